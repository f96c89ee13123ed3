"""Printing from the editor, in Chromium."""
import io
import zipfile

import pytest

from editor import same_place, until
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
    page.fill("Sheet of material, or printer’s bed", "400 x 300 mm")
    page.press("Download")
    sandtable("cut", "a.yaml", "--sheet", "400x300mm", "-o", "fight-cut.dxf")
    with zipfile.ZipFile(io.BytesIO(page.downloaded()[1])) as archive:
        assert archive.namelist() == sorted(path.name for path in sandtable.folder.glob("*.dxf"))
        assert len(archive.namelist()) == page.count("#print-pages img") > 1


def test_a_previews_notes_name_the_files_that_the_download_will_have(start):
    page = start(DRAWN)
    for name in "Print…", "Terrain cards", "Deck sheet for Tabletop Simulator", "Download":
        page.press(name)
    with zipfile.ZipFile(io.BytesIO(page.downloaded()[1])) as archive:
        assert all(name in page.words("#print-notes") for name in archive.namelist())


def test_undo_says_when_it_takes_back_a_choice_that_the_map_does_not_show(start):
    page = start(FIELD)
    for name in "Print…", "Leave terrain rules off the setup sheet", "Close", "Undo":
        page.press(name)
    assert page.text == FIELD and "took back a choice under Print" in page.words("#remark")


def test_printing_makes_a_slow_file_once_however_often_it_is_asked_for(start):
    page = start(FIELD)
    with page.paused():
        for _ in range(2):
            page.press("Download pack", settle=False)
        until(lambda: "Making the file" in page.words("#remark"))
    page.settle()
    assert page.requests() == ["hold", "print"] and page.downloaded()[0] == "fight.pdf"


def value_of(page, name):
    return page.run("return arguments[0].type === 'checkbox' ? arguments[0].checked : arguments[0].value",
                    page.control(name))


def pack_of(page):
    page.press("Download pack")
    return pages_of(page.downloaded()[1])


@pytest.mark.parametrize("table, measured", [("6x4ft", "3.96, 4.02"), ("180x120cm", "99mm, 100.5mm")])
def test_the_parts_card_size_and_calibration_give_the_same_pack_when_it_is_reopened(start, sandtable, table, measured):
    page = start(DRAWN.replace("6x4ft", table) + "# The end\n")
    pieces = page.pieces
    page.press("Print…")
    for name in ("Map", "Charts", "Hill stencils"):
        page.press(name, within="#print-options")
    page.fill("Check bars measured", measured)
    page.press("Terrain cards", within="#print-parts")
    assert value_of(page, "Check bars measured") == measured
    page.choose("Size", "Poker")
    page.press("Close")
    assert page.tree["print"] == {"build": {"only": ["setup", "cards", "markers"]}, "cards": {"size": "poker"}}
    assert "# The end" in page.text and all(same_place(*pair) for pair in zip(pieces, page.pieces, strict=True))
    pack = pack_of(page)
    assert f"calibrated for your printer, whose check bars measured {measured}" in page.words("#remark")

    sandtable.write("kept.yaml", saved(page))
    sandtable("build", "kept.yaml", "--calibrate", measured, "-o", "built.pdf")
    assert pack == pages_of((sandtable.folder / "built.pdf").read_bytes()) and "calibrated" in pack[-1][1]

    # Another battle has the printer's calibration, and none of those choices.
    page.reload()
    page.give_file("file-picker", sandtable.write("other.yaml", FIELD))
    until(lambda: "title: Field" in page.text)
    page.press("Print…")
    assert (value_of(page, "Terrain cards: Size"), value_of(page, "Check bars measured")) == ("3x5in", measured)
    assert page.count("#print-options .several :checked") == 6
    page.press("Close")
    page.give_file("file-picker", sandtable.folder / "kept.yaml")
    until(lambda: "title: Drawn" in page.text)
    assert pack_of(page) == pack


def test_a_print_choice_is_one_step_and_the_bare_map_keeps_its_own(start, sandtable):
    page = start(FIELD)
    page.press("Print…")
    text = page.text
    page.press("Bare map", within="#print-parts")
    page.choose("Size", "1:10")
    page.press("On sheets of your paper, to tape together")
    page.choose("Kind of file", "PNG")
    page.fill("Dots to the inch", "20")
    page.press("Map", within="#print-parts")
    assert [value_of(page, name) for name in ("Size", "Kind of file")] == ["", "pdf"]
    page.press("Close")
    page.reload()
    page.press("Print…")
    page.press("Bare map", within="#print-parts")
    assert [value_of(page, name) for name in ("Size", "On sheets of your paper, to tape together", "Kind of file",
                                              "Dots to the inch")] == ["1:10", True, "png", "20"]
    page.press("Download")
    assert page.downloaded()[0] == "fight-mat.png"
    assert "a-layout.png: 1 page on A4" in sandtable("layout", "--bare", sandtable.write("a.yaml", page.text)).stderr
    page.press("Close")
    page.keys(*["Control+z"] * 3)
    assert page.tree["print"] == {"bare": {"ratio": "1:10"}}
    page.press("Print…")
    page.choose("Size", "Full size")
    assert page.text == text


def test_a_calibration_that_is_refused_is_not_kept(start):
    page = start(FIELD)
    page.press("Print…")
    page.fill("Check bars measured", "5 in")
    assert "Check bars measured must be from 3.6 to 4.4 in" in page.words("#remark")
    assert value_of(page, "Check bars measured") == ""


def test_every_kind_of_file_is_downloaded_with_its_media_type(start):
    page = start("table: 2x2\nmethod: none\nfeatures: [{kind: low-hill, at: [9, 9], size: 6x5}]\n"
                 "print: {setup: {dpi: 20}, stencils: {format: svg, separate: yes, paper: a5}}\n")
    page.run("""const make = URL.createObjectURL;
                URL.createObjectURL = blob => { window.lastType = blob.type; return make(blob); };""")
    page.press("Print…")
    got = {}
    for part, kind in [("Setup sheet", "PDF"), ("Setup sheet", "SVG"), ("Setup sheet", "PNG"), ("Cut files", "DXF"),
                       ("Hill stencils", "SVG"), ("Saved table", None)]:
        page.press(part, within="#print-parts")
        if kind:
            page.choose("Kind of file", kind)
        page.press("Download")
        extension = page.downloaded()[0].split(".")[-1]
        got[extension] = page.run("return window.lastType")
    assert got == {"pdf": "application/pdf", "svg": "image/svg+xml", "png": "image/png", "dxf": "image/vnd.dxf",
                   "zip": "application/zip", "json": "application/json"}


def test_hints_are_in_the_pages_own_words_and_units(start):
    page = start(FIELD.replace("features:", "deployment: edges\nfeatures:"))
    page.fill("Zone depth", "40")
    assert "must be from 0.4 to 36 in, and this is 40 in" in page.words("#remark")
    page.fill("Zone depth", "deep")
    assert "Zone depth, deep is not a length" in page.words("#remark")
    page.press("Print…")
    page.press("Terrain cards", within="#print-parts")
    assert "choose Which: The whole kit" in page.words("#print-notes")
    page.choose("Backs", "Only one")
    assert "applies only with One card to a page, for a print shop" in page.words("#remark")
    page.press("Setup sheet", within="#print-parts")
    page.fill("Tables, for an event", "900")
    assert "the limits of Tables, for an event: 1 to 500" in page.words("#remark") and "print" not in page.tree
