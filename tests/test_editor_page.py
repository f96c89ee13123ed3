"""The editor's page in Chromium, worked by pointer, touch and keys. `./dev web test` runs these on the one file too."""
import io
import json
import math
import random
import socket
import zipfile

import fitz
import pytest
import yaml
from shapely.geometry import Polygon

from conftest import ROOT, WEB_PAGE
from editor import INCH, Page, Server, same_place, until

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


def test_start_shows_a_finished_table_and_a_gallery_of_examples(start, sandtable):
    page = start()
    assert {"river", "hill", "woods"} <= set(kinds(page))
    assert page.run("""
        const art = document.getElementById('art');
        return new Set(new Uint32Array(art.getContext('2d').getImageData(0, 0, art.width, art.height).data.buffer)).size
        """) > 1000
    fetched = page.run("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched == [] if WEB_PAGE else fetched and all(name.startswith(page.address) for name in fetched)
    page.press("Roll again")
    unsaved = page.text
    page.press("New…")
    until(lambda: page.count(".glance.waiting") == 0)
    for index in range(page.count(".glance")):
        page.spot(".glance > :last-child", index)
    page.press("Hastings, 1066")
    assert page.text == (ROOT / "data" / "examples" / "hastings.yaml").read_text()
    assert_shown(page, sandtable)
    page.open(page.address)
    page.press("Go back to it")
    assert page.text == unsaved


def test_start_opens_a_scenario_or_a_saved_table_that_is_dropped(start, sandtable):
    page = start()
    page.give_file("file-picker", sandtable.write("field.yaml", FIELD))
    until(lambda: page.words("#title") == "Field")
    assert page.text == FIELD and page.words("#file-name") == "field.yaml"
    assert page.words("#file-state") == ("" if WEB_PAGE else "saved")
    fixture = ROOT / "tests" / "fixtures" / "format-1.table.json"
    page.drop_file(fixture)
    until(lambda: page.words("#title") != "Field")
    features = json.loads(fixture.read_text())["features"]
    assert all(math.dist(piece["at"], feature["mark"]) < 2 for piece, feature in zip(page.pieces, features))
    assert kinds(page)[:len(features)] == [feature["kind"] for feature in features]
    text = page.text
    page.drop_file(sandtable.write("broken.table.json", '{"format": 1,'))
    assert "could not" in until(lambda: page.words("#remark")) and page.text == text


def test_the_fight_has_plain_controls(start, sandtable):
    page = start("# Mine\nmethod: none\n")
    page.fill("Title", "Dyke")
    page.fill("Ground scale", "1 in = 20 yd")
    page.choose("Table", "6 × 4 ft")
    page.fill("Name", "Saxons")
    page.choose("Landscape", "Swamp", 1)
    page.press("More: Low walls to lay")
    page.choose("Add a river or road", "River")
    page.choose("Runs", "Between the forces")
    page.choose("Add a river or road", "Road")
    page.choose("Zones", "Along each")
    page.fill("Zone depth", "9")
    page.fill("Objectives", "2")
    assert sorted(set(kinds(page)) - {"ford", "bridge"}) == ["objective", "river", "road", "sangar", "zone"]
    page.press("Pieces that you own")
    page.choose("Add a piece that you own", "Woods")
    page.fill("Size", "10 x 6")
    page.choose("Game", "Terrain cards")
    page.choose("Measure in", "Centimetres")
    table = sandtable.json("roll", sandtable.write("a.yaml", page.text))
    assert (table["title"], table["units"], table["scale"], table["table"]["width"]) == ("Dyke", "cm", 720, 1828.8)
    assert (table["forces"][0]["name"], table["forces"][1]["terrain"]) == ("Saxons", "swamp")
    assert Polygon(table["zones"][0]["outline"]).bounds[3] == pytest.approx(9 * INCH)
    assert len(table["objectives"]) == 2 and table["draws"] and page.text.startswith("# Mine\n")
    assert table["scenario"]["collection"][0]["kind"] == "woods" and "25.4" in str(table["scenario"]["collection"])
    assert_shown(page, sandtable)


def test_the_fight_takes_another_game_with_its_inputs_and_refuses_nonsense(start):
    page = start(DRAWN)
    page.choose("Game", "De Bellis")
    page.choose("Home", "Hilly")
    assert page.tree["method"] == {"name": "dba", "home": "hilly"}
    text = page.text
    page.fill("Or any size", "enormous")
    assert page.text == text and "to 40 ft" in page.words("#remark")


def test_choosing_rolls_again_round_what_is_locked(start, sandtable):
    page = start(DRAWN)
    page.press("The roll")
    cards = [draw["card"] for draw in sandtable.json("roll", "fight.yaml")["draws"]]
    assert page.count("#panel-cards .tile") == len(cards) and "Red drew" in page.words("#panel-cards")
    page.press("4 · Hill")
    page.press("Lock")
    hill, before = page.selected, page.pieces
    assert hill["kind"] == "hill" and hill["locked"]
    page.press("Roll again")
    assert str(page.tree["seed"]) != "30" and "rolled" not in page.text and len(page.tree["features"]) == 1
    assert [piece for piece in before if any(same_place(piece, other) for other in page.pieces)] == [hill]

    page.press("See a dozen…")
    until(lambda: page.count("button.glance") == 12)
    assert len(set(page.run("return [...document.querySelectorAll('.glance canvas')].map(c => c.toDataURL())"))) == 12
    seed, caption = page.tree["seed"], page.words(".glance:nth-child(7)")
    page.tap(page.spot("button.glance", 6))
    page.press("Advice")
    assert page.tree["seed"] != seed and any(same_place(hill, piece) for piece in page.pieces)
    assert f"is {caption.split()[-1]}:" in until(lambda: page.words("#balance"))


@either_hand
def test_the_map_moves_one_piece_and_no_other_with_no_request_until_the_drop(start, sandtable, screen):
    page = start(DRAWN, **screen)
    before, art = page.pieces, page.art
    hill = next(piece for piece in before if piece["kind"] == "hill")
    page.drag(inches(hill["at"]), (30, 42), (10.1, 7.9), lift=False)
    assert page.requests() == [] and page.text == DRAWN and page.art != art
    assert page.words("#overlay .figure").split() == ["10″", "8″"]
    page.pointer("up", page.pixel((10.1, 7.9)))
    page.settle()
    assert page.requests() == ["change"] and inches(page.selected["at"]) == pytest.approx([10, 8], abs=0.02)
    assert [piece for piece in before if not any(same_place(piece, other) for other in page.pieces)] == [hill]
    assert [entry["kind"] for entry in page.tree["features"] if not entry.get("rolled")] == ["hill"]
    assert_shown(page, sandtable)
    page.press("Undo")
    assert page.text == DRAWN and page.art == art


# Inks the map again with its plates in no groups, and gives the share of its values that change by more than rounding.
UNGROUP = """
const canvas = document.getElementById('art'), {table} = sandtable.work, {picture} = table.value;
const pixels = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height).data;
const grouped = pixels();
table.set({...table.value, picture: {...picture, art: {...picture.art, groups: []}}});
return pixels().filter((value, i) => Math.abs(value - grouped[i]) > 16).length / grouped.length;
"""


@pytest.mark.parametrize("zooms", [0, 3])
def test_the_map_is_the_same_by_sprites_as_inked_whole_and_after_an_edit_as_opened_afresh(start, zooms):
    page = start(DRAWN + "lines: [river, road]\n")
    page.drag(inches(next(piece for piece in page.pieces if piece["kind"] == "hill")["at"]), (36, 24))
    art = page.art
    page.reload()
    assert page.art == art
    for _ in range(zooms):
        page.press("Zoom in")
    until(lambda: not page.run("return document.getElementById('art').style.transform"))
    assert page.peek("work.table.value.picture.art.groups.length") > 5 and page.run(UNGROUP) < 1e-4


@either_hand
def test_the_map_turns_sizes_reshapes_copies_names_and_deletes(start, sandtable, screen):
    page = start(FIELD, **screen)
    page.tap_at((20, 30))
    x, y = page.spot("#overlay .grip.size", 7)
    page.stroke((x, y), (x + page.pixel((4, 0))[0] - page.pixel((0, 0))[0], y))
    assert sides(page.selected) == pytest.approx((16, 8), abs=0.1)
    (x, y), (middle_x, middle_y) = page.spot("#overlay .badge.turn"), page.pixel(inches(page.selected["at"]))
    page.stroke((x, y), (middle_x + y - middle_y, middle_y - x + middle_x))
    assert page.tree["features"][0]["angle"] == 90
    page.press("Reshape")
    points = page.selected["points"]
    west = min(points)
    page.drag(inches(west), (10, 30))
    assert [10 * INCH, 30 * INCH] in page.selected["points"] and len(page.selected["points"]) == len(points)
    page.press("Remove point")
    assert len(page.selected["points"]) == len(points) - 1
    page.fill("Name", "Dark Wood", within="#strip")
    page.press("Duplicate")
    assert kinds(page).count("woods") == 2 and page.text.count("Dark Wood") == 1
    assert_shown(page, sandtable)
    page.press("Delete")
    assert sorted(piece["title"] for piece in page.pieces)[0].startswith("Dark Wood") and len(page.pieces) == 2
    assert page.text.startswith(FIELD[:FIELD.index("  - ")]) and FIELD.splitlines()[-1] in page.text


@either_hand
def test_the_map_shows_points_and_removes_one_at_a_double_tap_and_not_at_two_single_ones(start, screen):
    page = start(FIELD, **screen)
    page.tap_at((20, 30), (20, 30))
    assert page.control("Reshape").get_attribute("aria-pressed") == "false"
    page.double_tap(page.pixel((20, 30)))
    assert page.control("Reshape").get_attribute("aria-pressed") == "true"
    points = page.selected["points"]
    page.tap_at(*[inches(min(points))] * 2)
    assert page.text == FIELD
    page.double_tap(page.pixel(inches(min(points))))
    assert len(page.selected["points"]) == len(points) - 1 and min(page.selected["points"]) != min(points)


def test_the_map_takes_keys_and_typed_values_and_snapping_can_be_off(start):
    page = start(FIELD + "symmetry: turn\n")
    page.tap_at((20, 30))
    page.keys("ArrowRight", "ArrowRight", "Shift+ArrowDown", "r", "r")
    assert page.tree["features"][0] == {"kind": "woods", "at": [21, 25], "size": "12x8", "angle": 30}
    page.fill("From west", "50 cm")
    page.fill("Length", "9 1/2")
    assert page.selected["at"][0] == pytest.approx(500, abs=0.2)
    assert sides(page.selected)[0] == pytest.approx(9.5, abs=0.1)
    page.drag(inches(page.selected["at"]), (15.2, 36.2))
    assert page.tree["features"][0]["at"] == [15, 36]
    assert inches(page.pieces[page.selected["twin"]]["at"]) == pytest.approx([57, 12], abs=0.02)
    page.press("Snap")
    page.drag((15, 36), (25.25, 38.25))
    assert page.tree["features"][0]["at"] == pytest.approx([25.25, 38.25], abs=0.1)
    text = page.text
    page.drag((25, 38), (40, 24), lift=False)
    page.keys("Escape")
    page.pointer("up", page.pixel((40, 24)))
    page.keys("Escape", "n", "n", "n")
    assert page.text == text and page.selected == page.pieces[2]
    page.keys("Delete")
    assert len(page.pieces) == 2


@either_hand
def test_the_map_fills_the_window_and_zooms_and_pans(start, screen):
    page = start(FIELD, **screen)
    corners = page.pixel((0, 0)), page.pixel((72, 48))
    width, height = page.run("return [innerWidth, innerHeight]")
    assert corners[1][0] - corners[0][0] > 0.55 * width and corners[0][1] - corners[1][1] > 0.55 * height
    x, y = page.pixel((36, 24))
    page.stroke((x, y), (x, y + 200))
    assert page.pixel((0, 0))[1] < corners[0][1] + 80
    page.press("Show the whole table")
    if page.touch:
        for phase, gap in ("down", 40), ("move", 60), ("move", 80), ("up", 80):
            page.pointer(phase, (x - gap, y), (x + gap, y))
    else:
        page.send("Input.dispatchMouseEvent", type="mouseWheel", x=x, y=y, deltaX=0, deltaY=-347)
    page.settle()
    assert page.pixel((36, 24)) == pytest.approx([x, y], abs=2)
    assert x - page.pixel((0, 0))[0] == pytest.approx(2 * (x - corners[0][0]), rel=0.02)
    page.stroke((x, y), (x + 90, y + 30))
    assert page.pixel((36, 24)) == pytest.approx([x + 90, y + 30], abs=2)
    page.drag((20, 30), (26, 30))
    assert page.tree["features"][0]["at"] == [26, 30]
    page.press("Show the whole table")
    assert (page.pixel((0, 0)), page.pixel((72, 48))) == corners


@either_hand
def test_adding_drops_pieces_and_draws_lines_outlines_and_zones(start, sandtable, screen):
    page = start("table: 6x4ft\nmethod: none\n", **screen)
    page.press("Add")
    page.stroke(page.middle(page.control("Hill")), page.pixel((6, 40)), page.pixel((12, 36)))
    assert page.count("#palette canvas") > 25
    for name, *places in [("River", (36, 0), (40, 24), (36, 48)), ("Road", (0, 20), (72, 20)),
                          ("Hedge", (50, 40), (60, 40), (60, 32)), ("Zone of North", (0, 48), (30, 48), (0, 26))]:
        page.press(name)
        page.tap_at(*places)
        page.press("Finish")
    page.press("Woods")
    page.press("Draw its outline instead")
    page.tap_at((50, 4), (64, 4), (64, 14), (50, 14), (50, 4))
    for name, at in ("Ford", (38, 38)), ("Objective", (20, 8)):
        page.press(name)
        page.tap_at(at)
    tree = page.tree
    assert [(entry["kind"], entry.get("path") or entry.get("outline") or entry["at"]) for entry in tree["features"]
            if entry["kind"] not in ("ford", "bridge")] == [
        ("hill", [12, 36]), ("river", [[36, 0], [40, 24], [36, 48]]), ("road", [[0, 20], [72, 20]]),
        ("hedge", [[50, 40], [60, 40], [60, 32]]), ("woods", [[50, 4], [64, 4], [64, 14], [50, 14]])]
    table = sandtable.json("roll", sandtable.write("a.yaml", page.text))
    assert any(math.dist(inches(crossing["at"]), (38, 38)) < 1 for crossing in table["crossings"])
    assert inches(table["objectives"][0]["at"]) == pytest.approx([20, 8]) and table["zones"][0]["force"] == "North"
    assert Polygon(table["zones"][0]["outline"]).area == pytest.approx(30 * 22 / 2 * INCH ** 2)
    assert_shown(page, sandtable)


def test_adding_takes_a_box_or_a_stroke_and_keeps_a_drawing_that_is_left(start):
    page = start("table: 6x4ft\nmethod: none\n")
    page.press("Add")
    for name, *places in [("Field", (10, 40), (16, 30)), ("Zone of South", (0, 12), (36, 6), (72, 0)),
                          ("Stream", (30, 48), (36, 36), (48, 30), (72, 30))]:
        page.press(name)
        page.drag(*places)
    for leave in ("Cancel", "Building"):
        page.press("Road")
        page.tap_at((0, 20), (72, 20))
        page.press(leave)
    page.tap_at((50, 40))
    field, stream, road, building = (entry for entry in page.tree["features"] if entry["kind"] != "ford")
    assert (field["at"], field["size"], field["angle"]) == ([13, 35], "10x6in", 90)
    assert page.tree["deployment"] == [{"force": "South", "outline": [[0, 12], [72, 12], [72, 0], [0, 0]]}]
    assert (stream["path"][0], stream["path"][-1]) == ([30, 48], [72, 30]) and [48, 30] in stream["path"]
    assert road["path"] == [[0, 20], [72, 20]] and building["at"] == [50, 40]


@either_hand
def test_adding_takes_a_loop_as_the_outline_and_a_bowed_drag_as_a_box(start, screen):
    page = start("table: 6x4ft\nmethod: none\n", **screen)
    loop = [(10, 30), (20, 40), (40, 40), (50, 30), (40, 24), (20, 24), (11, 29)]
    page.press("Add")
    page.press("Hill")
    page.drag(*loop)
    drawn = Polygon(map(inches, page.selected["outline"]))
    assert drawn.symmetric_difference(Polygon(loop)).area < 0.15 * drawn.area
    page.press("Woods")
    page.drag((10, 16), (24, 14), (30, 4))
    assert page.tree["features"][1] == {"kind": "woods", "at": [20, 10], "size": "20x12in"}


def test_adding_lays_a_picture_to_trace_which_is_no_part_of_the_scenario(start, tmp_path):
    page = start(FIELD)
    art = page.art
    page.press("Add")
    page.give_file("trace-picker", red_picture(tmp_path))
    page.press("Move and size it")
    covered = page.art
    page.drag((36, 24), (50, 24))
    moved = page.art
    assert len({art, covered, moved}) == 3 and page.text == FIELD
    page.reload()
    until(lambda: page.count("#above:not([hidden])"))
    page.press("New…")
    page.press("An Empty Table")
    assert page.count("#above[hidden]") == 1
    page.press("Undo")
    page.press("Add")
    page.press("Remove the picture")
    assert page.art == art


def test_a_pinch_keeps_the_picture_in_hand(start, tmp_path):
    page = start(FIELD, size=TABLET, touch=True)
    page.drop_file(red_picture(tmp_path))
    page.press("Move and size it")
    x, y = page.pixel((36, 24))
    for phase, gap in ("down", 40), ("move", 50), ("up", 50):
        page.pointer(phase, (x - gap, y), (x + gap, y))
    page.drag((20, 30), (26, 30))
    assert page.text == FIELD and page.selected is None and page.count("#overlay .grip") > 0


def test_advice_measures_marks_faults_and_shades_what_is_hidden(start, sandtable):
    page = start(FIELD)
    page.press("Tape")
    page.drag((10, 4), (22, 20))
    assert page.words("#overlay .figure") == "20″" and page.text == FIELD
    page.press("Done")
    page.press("Advice")
    assert page.count("#overlay .trouble") == 0
    seen = sandtable.json("sight", "fight.yaml")["forces"][0]["seen"]
    woods = Polygon(page.pieces[1]["outline"]).area / (72 * 24 * INCH ** 2)
    shares = [int(cell.rstrip("%")) for cell in until(lambda: page.words("#balance td")).split()]
    assert shares[0] > shares[4] == 0 and (shares[1], shares[5]) == pytest.approx((0, 100 * woods), abs=1)
    art = page.art
    page.choose("Shade what is hidden from", "South")
    assert f"South sees {seen:.0%}" in until(lambda: page.words("#sight-words")) and page.art != art
    page.drag((20, 30), (42, 18))
    warning = sandtable("check", sandtable.write("a.yaml", page.text)).stderr.splitlines()[0]
    assert page.count("#overlay .trouble") == 2 and page.words("#advice-count") == "1"
    assert page.words("#warnings").lower() == warning.removeprefix("warning: ").lower() + "."


def test_text_keeps_in_step_and_while_it_is_broken_the_map_stays(start):
    page = start(FIELD)
    page.press("Text")
    page.fill("Scenario text", FIELD.replace("[20, 30]", "[24, 36]").replace("Field", "Meadow"), then=None)
    assert inches(page.pieces[1]["at"]) == pytest.approx([24, 36])
    page.drag((50, 14), (56, 12))
    good, pieces = page.text, page.pieces
    assert "at: [56, 12]" in good and page.words("#title") == "Meadow"
    page.press("Scenario text")
    page.keys("Control+End", *"seeed: 4")
    assert page.pieces == pieces and "last good map" in page.words("#broken")
    assert page.words("#faults").startswith("Line 8") and page.words("#text-lines .error") == "seeed: 4"
    page.drag((56, 12), (40, 12))
    page.press("Download pack")
    assert page.text == good + "seeed: 4" and "seeed" in page.words("#remark")
    until(lambda: page.keys("Control+z") or page.text == good)
    assert page.words("#faults") == page.words("#broken") == ""


def test_a_slow_answer_neither_freezes_the_page_nor_replaces_a_newer_text(start):
    page = start(FIELD)
    page.press("Text")
    page.press("Scenario text")
    with page.paused():
        for phase, at in ("down", (20, 30)), ("move", (30, 30)), ("up", (30, 30)):
            page.pointer(phase, page.pixel(at))
        until(lambda: "change" in page.requests())
        page.run("document.getElementById('text').select()")
        page.send("Input.insertText", text="title: Newer\nmethod: none\n")
        assert page.text == "title: Newer\nmethod: none\n" and page.count("#map[aria-busy=true]") == 1
    page.settle()
    assert page.text == "title: Newer\nmethod: none\n" and page.pieces == []
    page.keys("Control+z", "Control+s")
    assert page.text == FIELD and len(page.pieces) == 2


@pytest.mark.parametrize("tab, asks", [("Add", "palette"), ("The roll", "palette"), ("Advice", "advise")])
def test_a_slow_answer_moves_no_control_from_under_the_pointer(start, tab, asks):
    page = start(DRAWN)
    controls = """return [...document.querySelectorAll('button, input, select')].filter(each => each.checkVisibility())
                      .map(each => [each, each.textContent, each.getBoundingClientRect().toJSON()])"""
    for name in ("Saxons", "Normans"):  # the second time, the panel has an older answer
        page.fill("Name", name)
        with page.paused():
            page.press(tab, settle=False)
            until(lambda: asks in page.requests())
            offered = page.run(controls)
        page.settle()
        until(lambda: page.count("[role=tabpanel]:not([hidden]) :is(canvas, td)"))
        answered = page.run(controls)
        assert [each[1] for each in offered if each not in answered] == []
        page.press("Fight")


def test_a_dropped_picture_has_its_controls_in_sight_however_slow_the_palette(start, tmp_path):
    page = start(FIELD)
    with page.paused():
        page.drop_file(red_picture(tmp_path))
        until(lambda: "palette" in page.requests())
    until(lambda: page.count("#palette canvas"))
    top = page.run("return arguments[0].getBoundingClientRect().top / innerHeight", page.control("Fill the table"))
    assert 0 < top < 1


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


@served_only
def test_keeping_saves_and_saves_as(start, tmp_path):
    page = start(FIELD.replace("\n", "\r\n"))
    page.drag((20, 30), (24, 30))
    assert page.words("#file-state") == "not saved"
    page.keys("Control+s")
    first = FIELD.replace("[20, 30]", "[24, 30]").replace("\n", "\r\n").encode()
    assert (tmp_path / "fight.yaml").read_bytes() == first and page.words("#file-state") == "saved"
    page.drag((24, 30), (28, 30))
    page.press("Save as…")
    page.fill("File name", "Second try")
    until(lambda: page.words("#file-name") == "Second try.yaml")
    assert (tmp_path / "Second try.yaml").read_text() == page.text and (tmp_path / "fight.yaml").read_bytes() == first


def test_keeping_outlives_a_reload_and_a_closed_tab(start, chromium):
    page = start(FIELD)
    page.drag((20, 30), (24, 30))
    moved = page.text
    page.reload()
    assert page.text == moved != FIELD
    page.press("Undo")
    assert page.text == FIELD
    page.press("Redo")
    chromium.switch_to.new_window("tab")
    chromium.switch_to.window(chromium.window_handles[0])
    chromium.close()
    chromium.switch_to.window(chromium.window_handles[0])
    other = Page(chromium, page.downloads)
    other.open(page.address)
    assert other.text == moved


def test_keeping_offers_work_that_was_left_in_every_tab_until_it_is_taken_up(start, chromium, sandtable):
    page = start(FIELD)
    page.drag((20, 30), (24, 30))
    first = chromium.current_window_handle
    until(lambda: "[24, 30]" in page.run("return JSON.stringify(localStorage)"))
    chromium.switch_to.new_window("tab")
    other = Page(chromium, page.downloads)
    other.open(page.address)
    other.give_file("file-picker", sandtable.write("drawn.yaml", DRAWN))
    until(lambda: "drawn.yaml" in other.run("return JSON.stringify(localStorage)"))
    chromium.close()
    chromium.switch_to.window(first)
    until(lambda: page.text == DRAWN)
    for button, offered in ("Undo", False), ("Redo", True), ("Undo", False):
        page.press(button)
        assert ("fight.yaml has changes" in page.words("#banners")) == offered
    page.drag((24, 30), (28, 30))
    assert page.words("#banners") == "" and "[28, 30]" in page.text


def test_printing_makes_a_slow_file_once_however_often_it_is_asked_for(start):
    page = start(FIELD)
    with page.paused():
        for _ in range(2):
            page.press("Download pack", settle=False)
        until(lambda: "Making the file" in page.words("#remark"))
    page.settle()
    assert page.requests() == ["print"] and page.downloaded()[0] == "fight.pdf"


@served_only
def test_keeping_outlives_the_server(start, chromium, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]  # not the usual one, which another test would take as soon as it was free
    page = start(FIELD, "--port", port)
    page.drag((20, 30), (24, 30))
    moved = page.text
    page.server.stop()
    page.drag((24, 30), (30, 30))
    assert "has stopped" in page.words("#banners") and page.text == moved
    page.press("Download the scenario")
    assert page.downloaded() == ("fight.yaml", moved.encode())
    chromium.get("about:blank")
    assert all("net::ERR_CONNECTION" in error for error in page.errors())
    with Server(tmp_path, "fight.yaml", "--no-browser", "--port", port) as again:
        page.open(again.address)
        assert page.text == moved and "unsaved work" in page.words("#remark")
        chromium.get("about:blank")


@served_only
def test_keeping_takes_up_a_changed_file_and_never_overwrites_it_unasked(start, tmp_path):
    page, path = start(FIELD), tmp_path / "fight.yaml"
    path.write_text(FIELD.replace("Field", "Theirs"))
    until(lambda: page.words("#title") == "Theirs")
    page.drag((20, 30), (24, 30))
    mine, theirs = page.text, FIELD.replace("Field", "Theirs again")
    path.write_text(theirs)
    assert "changed on disk" in until(lambda: page.words("#banners")) and page.text == mine
    page.press("Save")
    page.press("Cancel")
    assert path.read_text() == theirs
    page.press("Save")
    page.press("Replace it")
    until(lambda: page.words("#file-state") == "saved")
    assert (path.read_text(), (tmp_path / "fight.yaml.bak").read_text()) == (mine, theirs)


@served_only
def test_keeping_asks_before_a_changed_file_takes_the_place_of_steps_that_were_undone(start, tmp_path):
    page = start(FIELD)
    page.drag((20, 30), (24, 30))
    mine = page.text
    page.press("Undo")
    (tmp_path / "fight.yaml").write_text("title: Theirs\n")
    until(lambda: page.words("#banners"))
    page.press("Redo")
    assert page.text == mine


def test_the_piece_in_hand_and_its_boxes_stay_true(start):
    page = start("table: 6x4ft\nmethod: none\nfeatures:\n- {kind: road, name: EW, path: [[0, 24], [72, 24]]}\n"
                 "- {kind: road, name: NS, path: [[36, 0], [36, 48]]}\n")
    page.tap_at((9, 24))
    page.press("Name", within="#strip")
    page.keys("x", "Backspace")
    page.tap_at((36, 6))
    page.fill("Title", "Crossroads")
    assert page.control("Name", within="#strip").get_property("value") == "NS"


def test_typing_outlasts_a_look_at_another_window(start):
    page = start(FIELD)
    page.fill("Title", "Stamford", then=None)
    page.run("document.activeElement.dispatchEvent(new FocusEvent('blur'))")  # all that a box is told of it
    page.keys(*" Bridge", "Enter")
    assert page.tree["title"] == "Stamford Bridge"


def test_markup_in_a_name_stays_text(start):
    markup = "<img src=x onerror=alert(1)><b>&amp;</b>"
    page = start(yaml.safe_dump({
        "title": markup, "table": "4x4ft", "draws": 1, "forces": [{"name": markup}, "B"], "deployment": "edges",
        "objectives": [markup + "!"], "rules": {"terrain": {"bramble": {"like": "woods", "name": markup}}},
        "features": [{"kind": "bramble", "name": markup, "at": [24, 24]}, {"kind": "pond", "at": [25, 25]}]}))
    for tab, panel in ("Add", "#palette"), ("The roll", "#panel-cards"), ("Advice", "#balance"):
        page.press(tab)
        until(lambda: markup in page.words(panel))
    page.choose("Piece", "1 · ")
    page.fill("From west", markup)
    assert all("<img src=x" in page.words(place) for place in ("#title", "#piece-chooser", "#warnings", "#remark"))
    page.press("Download pack")
    assert markup in pages_of(page.downloaded()[1])[0][1]
    assert page.count("img, [onerror]") == 0


def test_every_control_has_an_accessible_name(start):
    page = start(DRAWN)
    page.tap_at((22, 35))
    named = set()
    for button in ("Add", "The roll", "Advice", "Text", "Fight", "Print…"):
        page.press(button)
        named.update(node["name"]["value"] for node in page.send("Accessibility.getFullAXTree")["nodes"]
                     if node.get("role", {}).get("value") in ("button", "textbox", "combobox", "checkbox", "tab"))
    assert {"Scenario text", "Download pack", "Undo", "From west"} <= named and "" not in named


def test_an_upright_tablet_shows_the_piece_in_hand_and_the_palette(start):
    page = start(FIELD, size=(768, 1024), touch=True)
    page.tap_at((20, 30))
    page.fill("Angle", "45")
    assert page.tree["features"][0]["angle"] == 45 and page.run("return scrollY") == 0
    page.press("Add")
    page.stroke(page.middle(page.control("Woods")), page.pixel((36, 8)), page.pixel((40, 36)))
    assert page.tree["features"][2]["at"] == [40, 36]


def test_a_phone_can_roll_and_download(start):
    page = start(size=PHONE, touch=True)
    seed = page.tree["seed"]
    page.press("Roll again")
    page.press("Download pack")
    assert page.tree["seed"] != seed and f"seed {page.tree['seed']}" in pages_of(page.downloaded()[1])[0][1]
    assert page.run("return document.documentElement.scrollWidth") == PHONE[0]


def make_gesture(page, dice):
    """Any one thing that a player might do. It may be refused, or change nothing."""
    def anywhere():
        return dice.uniform(1, 47), dice.uniform(1, 35)

    # A remark lies over the map until it fades, so with one there a gesture would depend on the machine's speed.
    page.run("document.querySelectorAll('#remark [aria-label=Dismiss]').forEach(button => button.click())")
    pieces = page.pieces
    verb = dice.choice("drag drag drag grip grip key key key type add draw set".split()) if pieces else "add"
    if verb in ("add", "draw"):
        page.press("Add")
        page.press(dice.choice(["Hill", "Woods", "Pond", "Building", "Ford", "Objective"] if verb == "add"
                               else ["Stream", "Road", "Hedge", "Zone of Red"]))
        page.tap_at(*[anywhere() for _ in range(1 if verb == "add" else 3)])
        if verb == "draw":
            page.keys("Enter")
        page.keys("Escape")
    elif verb == "set":
        page.press("Fight")
        dice.choice([lambda: page.fill("Seed", str(dice.randrange(1000))),
                     lambda: page.press("More: Objectives"),
                     lambda: page.choose("Landscape", dice.choice(["Forest", "Swamp", "Hills"])),
                     lambda: page.choose("Zones", dice.choice(["None", "Along", "Wedges"]))])()
    elif verb == "drag":
        page.drag(inches(dice.choice(pieces)["at"]), anywhere())
    elif not page.selected or dice.random() < 0.2:
        page.tap_at(inches(dice.choice(pieces)["at"]))
    else:
        grips = page.count("#overlay .grip, #overlay .badge.turn")
        if verb == "grip" and grips:
            x, y = page.spot("#overlay .grip, #overlay .badge.turn", dice.randrange(grips))
            page.stroke((x, y), (x + dice.uniform(-40, 40), y + dice.uniform(-40, 40)))
        elif verb == "type" and page.count("#strip [name=name]"):
            page.fill("Name", dice.choice(["no", "a: b", "#1", "Hügel ", "'", "[x]", ""]), within="#strip")
        else:
            page.tap(page.spot("#title"))
            page.keys(dice.choice(["Delete"] * 6 + ["d", "l", "r", "ArrowUp", "Shift+ArrowLeft"]))


@pytest.mark.slow
def test_two_hundred_random_gestures_each_leave_a_sound_text_and_all_undo(start, sandtable):
    first = "# Kept\n" + DRAWN.replace("6x4ft", "4x3ft   # and this").replace("seed: 30", "seed:   '30'\ndraws: 2")
    page, dice, texts = start(first, size=TABLET), random.Random(17), [first]
    page.press("More choices")
    while len(texts) <= 200:
        make_gesture(page, dice)
        if page.text != texts[-1]:
            texts.append(page.text)
            assert_shown(page, sandtable)
    page.tap(page.spot("#title"))
    for text in reversed(texts[:-1]):
        page.keys("Control+z")
        assert page.text == text
    assert saved(page) == first.encode()
    assert page.peek("work.history.value.at") == 1 if WEB_PAGE else page.count("#undo:disabled") == 1  # 1: the opening
    assert_shown(page, sandtable)
