"""Printing from the editor, in Chromium."""
import io
import zipfile

import pytest

from editor import until
from editor_support import DRAWN, FIELD, pages_of, saved


def test_printing_downloads_the_pack_that_the_command_builds_of_the_saved_text(start, sandtable):
    page = start(DRAWN)
    page.drag((22, 35), (10, 8))
    page.press("Download pack")
    name, pdf = page.downloaded()
    assert name == "fight.pdf" and saved(page).decode() == page.text != DRAWN
    sandtable("build", "fight.yaml", "-o", "built.pdf")
    assert pages_of(pdf) == pages_of((sandtable.folder / "built.pdf").read_bytes())
    for name in ("Print…", "Map", "Charts", "Cards that this fight adds", "Hill stencils"):
        page.press(name, within="#print-options" if name != "Print…" else None)
    page.press("Close")
    page.press("Download pack")
    assert len(pages_of(page.downloaded()[1])) == 1


@pytest.mark.slow
def test_printing_previews_counts_and_downloads_each_part_with_its_options(start, sandtable):
    page = start(FIELD.replace("6x4ft", "5x3ft") + "objectives: 1\n")
    page.press("Print…")
    page.choose("Paper", "Letter")
    page.choose("Ink, on paper and on the screen", "Ink-saver")
    sandtable.write("a.yaml", page.text)
    assert (page.tree["paper"], page.tree["theme"]) == ("letter", "ink-saver")
    for part, choices, command in [
            ("Setup sheet", [], "setup"), ("Charts", [], "chart"), ("Markers", [], "markers"),
            ("Terrain cards", [("Which", "The base deck"), ("Size", "Poker")], "cards --set base --size poker"),
            ("Hill stencils", [], "stencils"),
            ("Bare map", [("Size", "1:10"), ("Grid", "6 in")], "layout --bare --ratio 1:10 --grid 6in"),
            ("Bare map", [("Size", "1:4"), ("Grid", "4 in hexes, flat"),
                          ("On sheets of your paper, to tape together", None)],
             "layout --bare --ratio 1:4 --grid hex-columns:4in --paper letter")]:
        page.press(part, within="#print-parts")
        for choice in choices:
            page.choose(*choice) if choice[1] else page.press(choice[0])
        page.press("Download")
        sandtable(*command.split(), "a.yaml", "-o", "part.pdf")
        built = pages_of((sandtable.folder / "part.pdf").read_bytes())
        assert pages_of(page.downloaded()[1]) == built, part
        assert page.count("#print-pages img") == len(built) == int(page.words("#print-count").split()[0]), part
        assert page.run("return [...document.querySelectorAll('#print-pages img')].every(page => page.naturalWidth)")
    page.press("Cut files", within="#print-parts")
    page.choose("Kind of file", "DXF")
    page.fill("Sheet of material", "400 x 300 mm")
    page.press("Download")
    sandtable("cut", "a.yaml", "--sheet", "400x300mm", "-o", "fight-cut.dxf")
    with zipfile.ZipFile(io.BytesIO(page.downloaded()[1])) as archive:
        assert archive.namelist() == sorted(path.name for path in sandtable.folder.glob("*.dxf"))
        assert len(archive.namelist()) == page.count("#print-pages img") > 1


def test_printing_makes_a_slow_file_once_however_often_it_is_asked_for(start):
    page = start(FIELD)
    with page.paused():
        for _ in range(2):
            page.press("Download pack", settle=False)
        until(lambda: "Making the file" in page.words("#remark"))
    page.settle()
    assert page.requests() == ["print"] and page.downloaded()[0] == "fight.pdf"
