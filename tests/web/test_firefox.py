"""The page's main jobs, in Debian's Firefox."""
import json

import pytest

from conftest import EXAMPLES, WEB_PAGE
from editor import INCH, until
from firefox import FirefoxPage
from likeness import assert_same_pages


def test_opening_rolling_dragging_downloading_and_sharing(sandtable, tmp_path):
    with FirefoxPage(tmp_path) as page:
        page.open(WEB_PAGE.as_uri())
        page.give_file("file-picker", EXAMPLES / "harvest-raid.yaml", EXAMPLES / "rules" / "farmland.yaml")
        until(lambda: page.words("#file-name") == "harvest-raid.yaml")
        seed, art = page.tree["seed"], page.art
        page.press("Roll again")
        assert page.tree["seed"] != seed and page.art != art

        page.give_file("file-picker", sandtable.write("a.yaml", "seed: 30\ntable: 6x4ft\nterrain: hills\n"))
        until(lambda: page.words("#file-name") == "a.yaml")
        page.settle()
        page.drag([mm / INCH for mm in next(piece["at"] for piece in page.pieces if piece["kind"] == "hill")], (10, 8))
        assert page.selected["at"] == pytest.approx([10 * INCH, 8 * INCH], abs=0.5)

        page.press("Save")
        text = page.text
        assert page.downloaded() == ("a.yaml", text.encode())
        page.press("Download pack")
        name, pdf = page.downloaded()
        paper = "letter" if page.run("return navigator.language") == "en-US" else "a4"
        assert name == "a.pdf"
        assert_same_pages(sandtable, pdf, "build", sandtable.write("a.yaml", text), "--paper", paper)

        page.press("Share…")
        link = until(lambda: page.run("return document.getElementById('share-link').value"))
        link = link.replace("sandtable.html", WEB_PAGE.as_uri())
        for address in WEB_PAGE.as_uri(), link:  # kept by the browser, and carried by the link
            page.send("browsingContext.navigate", context=page.tab, url="about:blank", wait="complete")
            page.open(address)
            assert page.text == text

        page.tab = page.send("browsingContext.create", type="tab")["context"]
        page.open(WEB_PAGE.as_uri())
        page.press("My battles")
        until(lambda: page.run("return document.querySelectorAll('#battles-list img').length") == 2)
        assert page.text == text and "rules/farmland.yaml" in page.words("#battles-list")
        page.press("Back up all")
        assert len(json.loads(page.downloaded()[1])["battles"]) == 2
        assert page.errors() == []
