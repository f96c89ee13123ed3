"""Scenarios and checks that the tests of the editor's page share."""
import random
import socket

import fitz
import pytest

from conftest import EXAMPLES, WEB_PAGE
from editor import INCH, Server, same_place, until

FIELD = """# Friday's game
title: Field   # a comment to keep
table: 6x4ft
method: none
features:
  - {kind: woods, at: [20, 30], size: 12x8}
  - {kind: hill, at: [50, 14], size: 14x10}
"""
DRAWN = "title: Drawn\nseed: 30\ntable: 6x4ft\nforces: [{name: Red, terrain: forest}, {name: Blue, terrain: hills}]\n"
CLUB = {"rules": "terrain: {bramble: {like: woods, name: Thorns}}\n", "theme": "inks: {accent: '#004488'}\n",
        "collection": "- {kind: woods, name: Old copse, size: 8x5in}\n",
        "method": (EXAMPLES / "methods" / "magazine.yaml").read_text()}
TABLET, PHONE = (1024, 768), (390, 844)
either_hand = pytest.mark.parametrize("screen", [{}, {"size": TABLET, "touch": True}], ids=["mouse", "touch"])
served_only = pytest.mark.skipif(bool(WEB_PAGE), reason="it is of the server, or of its folder")


def inches(point):
    return [mm / INCH for mm in point]


def kinds(page):
    return [piece["kind"] for piece in page.pieces]


def sides(piece):
    x0, y0, x1, y1 = inches(piece["extent"])
    return x1 - x0, y1 - y0


def assert_shown(page, sandtable):
    """The command line takes the text, and lays just the table that is on the page."""
    table, pieces = sandtable.json("roll", sandtable.write("shown.yaml", page.text)), page.pieces
    laid = [(each.get("style") or each.get("kind", sort), each) for sort, key in [("", "features"), ("", "crossings"),
            ("objective", "objectives"), ("zone", "zones"), ("arrival", "entries")]
            for each in table.get(key, [])]
    assert [kind for kind, _ in laid] == [piece["kind"] for piece in pieces]
    for (kind, each), piece in zip(laid, pieces):
        assert same_place(piece, {"kind": kind, "at": each.get("mark") or each.get("at") or piece["at"],
                                  "outline": each.get("outline", piece["outline"])})


def pages_of(pdf):
    """The one file's pictures may be a shade off the native program's, so web/likeness.py compares those."""
    return [(sheet.rect, sheet.get_text(), None if WEB_PAGE else sheet.get_pixmap(dpi=30).samples)
            for sheet in fitz.open("pdf", pdf)]


def saved(page):
    """The bytes of fight.yaml after a press on Save. A download takes the file's place, as a player would see to."""
    page.press("Save")
    path = page.downloads.parent / "fight.yaml"
    if WEB_PAGE:
        name, contents = page.downloaded()
        path.with_name(name).write_bytes(contents)
    return path.read_bytes()


def book_picture(folder):
    """As bulky as a photograph, since a browser stores a large value in another way."""
    fitz.Pixmap(fitz.csRGB, 900, 600, random.Random(1).randbytes(3 * 900 * 600), False).save(str(folder / "book.png"))
    return folder / "book.png"


def new_battle(page, title=None, example="An Empty Table"):
    page.press("New…")
    page.press(example)
    if title:
        page.press("Fight")
        page.fill("Title", title)


def titles(page):
    """Those that My battles shows. It must be open."""
    page.settle()
    return page.words("#battles-list li:not([hidden]) b").splitlines()


def battles(page):
    page.press("My battles")
    shown = titles(page)
    page.press("Close")
    return shown


def tile(page, title):
    """A selector for that battle's place in the list."""
    return f"#battles-list li:nth-child({titles(page).index(title) + 1})"


def open_battle(page, title):
    page.press("My battles")
    page.tap(page.spot(f"{tile(page, title)} .glance"))
    until(lambda: page.count("dialog[open]") == 0)
    page.settle()


def elsewhere(sandtable, name, text):
    """A file that is not in the server's folder."""
    (sandtable.folder / "elsewhere").mkdir(exist_ok=True)
    return sandtable.write(f"elsewhere/{name}", text)


def opened(page, name, *paths):
    page.drop_file(*paths)
    until(lambda: page.words("#file-name") == name)
    page.settle()


def restarted(page, *arguments):
    """Stops the server, and starts another on its port, as the next evening's would be."""
    page.chromium.get("about:blank")
    page.server.stop()
    page.server = Server(page.downloads.parent, *arguments, "--no-browser", "--port", page.server.url.port)
    page.address = page.server.address
    page.open(page.address)
    return page


def spare_port():
    """For a server that is to be restarted. Another test would take the usual one as soon as it was free."""
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return "--port", spare.getsockname()[1]
