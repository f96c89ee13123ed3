"""Scenarios and checks that the tests of the editor's page share."""
import fitz
import pytest

from conftest import WEB_PAGE
from editor import INCH, same_place

FIELD = """# Friday's game
title: Field   # a comment to keep
table: 6x4ft
method: none
features:
  - {kind: woods, at: [20, 30], size: 12x8}
  - {kind: hill, at: [50, 14], size: 14x10}
"""
DRAWN = "title: Drawn\nseed: 30\ntable: 6x4ft\nforces: [{name: Red, terrain: forest}, {name: Blue, terrain: hills}]\n"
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
    laid = [(each.get("kind", sort), each) for sort, key in [("", "features"), ("", "crossings"),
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


def red_picture(folder):
    fitz.Pixmap(fitz.csRGB, 30, 20, b"\xff\0\0" * 600, False).save(str(folder / "book.png"))
    return folder / "book.png"
