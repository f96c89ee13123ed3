"""The map, worked by pointer, touch and keys, in Chromium."""
import math

import pytest
from shapely.geometry import Polygon

from editor import INCH, same_place, until
from editor_support import DRAWN, FIELD, assert_shown, either_hand, inches, kinds, sides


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


def test_the_piece_in_hand_and_its_boxes_stay_true(start):
    page = start("table: 6x4ft\nmethod: none\nfeatures:\n- {kind: road, name: EW, path: [[0, 24], [72, 24]]}\n"
                 "- {kind: road, name: NS, path: [[36, 0], [36, 48]]}\n")
    page.tap_at((9, 24))
    page.press("Name", within="#strip")
    page.keys("x", "Backspace")
    page.tap_at((36, 6))
    page.fill("Title", "Crossroads")
    assert page.control("Name", within="#strip").get_property("value") == "NS"
