"""What a real hand does on the map: it shakes, overshoots, changes its mind, and puts one piece on another."""
import math
import random
import time

import pytest
from shapely.geometry import LineString, Point, Polygon

from editor_support import FIELD, PHONE, TABLET, assert_shown, either_hand, inches, kinds, sides

EMPTY = "table: 6x4ft\nmethod: none\n"
RIDGE = EMPTY + """features:
  - {kind: hill, name: Ridge, at: [24, 24], size: 30x16}
  - {kind: woods, name: Copse, at: [30, 24], size: 10x7, upon: Ridge}
  - {kind: building, name: Farm, at: [31, 24], size: 3x2, upon: Copse}
objectives: [[18, 27], {upon: Farm}, [60, 40]]
"""
CROSSING = EMPTY + """features:
  - {kind: river, path: [[36, 0], [36, 24], [36, 48]]}
  - {kind: road, path: [[0, 20], [36, 20], [72, 20]]}
"""
either_finger = pytest.mark.parametrize("screen", [{"size": size, "touch": True} for size in (TABLET, PHONE)],
                                        ids=["tablet", "phone"])


def take(page, name):
    page.press("Add")
    page.press(name)


def trace(page, pixels, lift=True):
    """With one move for each place, as a hand gives them."""
    page.pointer("down", pixels[0])
    for pixel in pixels[1:]:
        page.pointer("move", pixel)
    if lift:
        time.sleep(0.1 * page.touch)
        page.pointer("up", pixels[-1])
    page.settle()


def to_pixels(page, places, shake=0.0, seed=0):
    (x0, y0), (x1, _) = page.pixel((0, 0)), page.pixel((1, 0))
    luck = random.Random(seed)
    return [(x0 + x * (x1 - x0) + luck.uniform(-shake, shake), y0 - y * (x1 - x0) + luck.uniform(-shake, shake))
            for x, y in places]


def oval(middle, radii, laps=1.0, drift=0.0, start=0.0, steps=28):
    """It widens by `drift` of itself in each lap."""
    turns = [i / steps for i in range(round(abs(laps) * steps) + 1)]
    angles = [start + math.copysign(math.tau * turn, laps) for turn in turns]
    return [(middle[0] + radii[0] * (1 + drift * turn) * math.cos(angle),
             middle[1] + radii[1] * (1 + drift * turn) * math.sin(angle)) for turn, angle in zip(turns, angles)]


def with_curl(places, index, radius):
    x, y = places[index]
    return places[:index] + oval((x - radius, y), (radius, radius), steps=6) + places[index:]


def likeness(piece, places):
    made, meant = Polygon(map(inches, piece["outline"])), Polygon(places)
    return made.intersection(meant).area / made.union(meant).area


def named(page, name):
    return next(piece for piece in page.pieces if piece["title"].startswith(name))


def every(page, sort):
    return [piece for piece in page.pieces if piece["sort"] == sort]


def warnings(page):
    return page.peek("work.view.value.diagnostics.map(each => each.message)")


def test_saving_by_key_leaves_the_caret_where_it_is_and_sends_a_box_first(start):
    page = start(FIELD)
    page.tap_at((50, 14))
    page.fill("Name", "Knolls", within="#strip", then=None)
    page.keys("Control+s", "Backspace")
    assert page.tree["features"][1]["name"] == "Knolls"
    page.keys("Enter")
    assert page.tree["features"][1]["name"] == "Knoll"
    page.press("Text")
    page.press("Scenario text")
    page.keys("Control+End", "#", "a", "b", "Control+s", "Backspace")
    assert page.text.endswith("\n#a") and kinds(page) == ["hill", "woods"]


@either_hand
def test_a_piece_that_is_dropped_on_a_named_pond_is_not_taken_to_stand_upon_it(start, screen):
    page = start(EMPTY + "features: [{kind: pond, name: Mere, at: [36, 24], size: 30x24}]\n", **screen)
    for name, sinks in ("Woods", True), ("Building", False):
        take(page, name)
        page.tap_at((36, 24))
        assert "upon" not in page.text and len(warnings(page)) == 1
        assert ("is hidden under “Mere”" in page.words("#remark")) == sinks
        assert ("Meant to stand upon" in page.words("#strip")) != sinks
        page.press("Undo")
        assert page.words("#remark") == ""
    take(page, "Hill")
    page.tap_at((36, 24))
    assert "upon" not in page.text and warnings(page) == [], "it is an island"


def test_the_player_hears_at_once_of_whatever_hides_a_piece_and_can_pick_it_up(start):
    page = start(EMPTY + "features:\n- {kind: pond, name: Mere, at: [16, 24], size: 16x12}\n"
                         "- {kind: field, at: [40, 24], size: 4x3}\n- {kind: river, path: [[46, 0], [46, 48]]}\n")
    page.drag((16, 24), (36, 24), (38, 24))
    assert "Field 3 is hidden under “Mere”" in page.words("#remark")
    page.drag((33, 24), (11, 24))
    assert page.words("#remark") == "" and inches(named(page, "Field")["at"]) == pytest.approx([40, 24])
    page.tap_at((46, 8))
    page.fill("Width", "22", within="#strip")
    assert "is hidden under river" in page.words("#remark")
    page.press("Pick it up")
    assert page.selected["kind"] == "field" and "is hidden under river" in page.words("#strip-words")
    page.press("Undo")
    page.press("Text")
    page.press("Scenario text")
    page.keys("Control+End")
    page.send("Input.insertText", text="- {kind: woods, at: [16, 24], size: 5x4, upon: Mere}\n")
    page.settle()
    assert "Woods 4 is hidden under “Mere”" in page.words("#remark")


@either_hand
def test_what_stands_on_a_ridge_goes_with_it(start, sandtable, screen):
    page = start(RIDGE, **screen)

    def places():
        return [mm for piece in page.pieces for mm in inches(piece["at"])]

    page.drag((14, 22), (18, 18))
    assert places() == pytest.approx([28, 20, 34, 20, 35, 20, 22, 23, 35, 20, 60, 40], abs=0.02)
    page.keys("ArrowUp", "ArrowUp")
    page.fill("From west", "30")
    page.fill("Angle", "90")
    assert places() == pytest.approx([30, 21, 30, 27, 30, 28, 27, 15, 30, 28, 60, 40], abs=0.02)
    page.fill("Length", "36")
    assert inches(named(page, "Copse")["at"]) == pytest.approx([30, 28.2], abs=0.02)
    assert sides(named(page, "Copse")) == pytest.approx((10, 7), abs=0.1) and named(page, "Farm")["angle"] == 90
    assert [entry.get("upon") for entry in page.tree["features"]] == [None, "Ridge", "Copse"]
    assert_shown(page, sandtable)


def test_an_unnamed_hill_takes_its_house_but_none_that_it_is_only_pushed_under(start):
    page = start(EMPTY + "features:\n- {kind: hill, at: [20, 24], size: 16x12}\n"
                         "- {kind: building, at: [20, 26], size: 3x2}\n- {kind: ruin, at: [40, 22], size: 3x2}\n")
    page.drag((15, 24), (35, 24))
    page.keys("Shift+ArrowRight", "Shift+ArrowRight", "Shift+ArrowRight")
    assert [mm for piece in page.pieces for mm in inches(piece["at"])] == pytest.approx([55, 24, 55, 26, 40, 22])


@either_hand
def test_a_bridge_stays_on_its_road_and_its_river(start, sandtable, screen):
    page = start(CROSSING, **screen)

    def assert_one_bridge():
        bridge, = every(page, "crossing")
        for line in every(page, "feature"):
            assert Polygon(line["outline"]).buffer(-12).contains(Point(bridge["at"]))

    take(page, "Bridge")
    page.tap_at((36.5, 21.5))
    assert_one_bridge()
    page.tap_at((36, 40))
    page.drag((36, 24), (48, 30))
    assert_one_bridge()
    page.tap_at((8, 20))
    page.drag((36, 20), (30, 10))
    assert_one_bridge()
    page.keys("Escape", "Shift+ArrowUp")
    assert_one_bridge()
    assert [entry["kind"] for entry in page.tree["features"]] == ["river", "road", "bridge"] and warnings(page) == []
    assert_shown(page, sandtable)


def test_a_bridge_that_came_with_its_road_can_be_named(start):
    page = start(CROSSING)
    page.tap_at((36, 20))
    page.fill("Name", "Old bridge", within="#strip")
    assert page.selected["title"].startswith("Old bridge")
    page.drag((8, 20), (8, 30))
    bridge, = every(page, "crossing")
    assert bridge["title"].startswith("Old bridge") and inches(bridge["at"])[1] == pytest.approx(30, abs=0.2)


@either_hand
def test_a_loop_that_runs_past_its_start_is_an_outline(start, screen):
    page = start(EMPTY, **screen)
    for name, middle, drift in ("Hill", (14, 30), 0), ("Woods", (36, 30), -0.15), ("Zone of South", (58, 14), 0.15):
        take(page, name)
        trace(page, to_pixels(page, oval(middle, (8, 6), laps=1.08, drift=drift), shake=1))
        assert likeness(page.selected, oval(middle, (8 + 4 * drift, 6 + 3 * drift))) > 0.85
    assert kinds(page) == ["hill", "woods", "zone"] and page.words("#remark") == ""


@pytest.mark.parametrize("table, width, zooms", [("6x4ft", 72, 0), ("2x2ft", 24, 0), ("12x6ft", 144, 3)])
def test_any_sloppy_loop_is_a_sound_outline_near_what_was_drawn(start, table, width, zooms):
    page = start(f"table: {table}\nmethod: none\n")
    luck = random.Random(width)
    for _ in range(zooms):
        page.press("Zoom in")
    middle = [side / 2 for side in inches(page.peek("work.table.value.size"))]
    pixel = 1 / (page.pixel((1, 0))[0] - page.pixel((0, 0))[0])
    for seed, name in enumerate(["Hill", "Woods", "Field", "Zone of North"]):
        radii = [luck.uniform(35, 160) * pixel for _ in "xy"]
        drift = luck.uniform(-0.12, 0.12)
        places = oval(middle, radii, luck.choice([-1, 1]) * luck.uniform(0.92, 1.6), drift, luck.uniform(0, 6))
        take(page, name)
        trace(page, to_pixels(page, with_curl(places, luck.randrange(3, 22), 5 * pixel), shake=1.5, seed=seed))
        assert Polygon(page.selected["outline"]).is_valid
        assert likeness(page.selected, oval(middle, [radius * (1 + drift / 2) for radius in radii])) > 0.8
        page.press("Undo")


def test_a_line_loses_its_curls_and_a_hedge_may_come_right_round(start):
    page = start(EMPTY)
    course = [(-1 + 2 * i, 10 + 3 * math.sin(i / 4)) for i in range(38)]
    take(page, "River")
    trace(page, to_pixels(page, with_curl(course[:20] + course[18:], 9, 0.7), shake=1.5))
    path = page.tree["features"][0]["path"]
    assert (path[0][0], path[-1][0]) == (0, 72) and LineString(course).buffer(0.8).contains(LineString(path))
    take(page, "Hedge")
    trace(page, to_pixels(page, oval((36, 32), (10, 7), laps=1.15), shake=1))
    hedge = LineString(page.tree["features"][-1]["path"])
    assert hedge.is_simple and hedge.length > 0.9 * LineString(oval((36, 32), (10, 7))).length
    take(page, "Zone of North")
    page.tap_at((2, 46), (16, 46), (2, 34), (16, 34))
    page.press("Finish")
    assert likeness(page.selected, [(2, 46), (16, 46), (16, 34), (2, 34)]) > 0.99


def test_a_drawing_that_is_refused_comes_back_to_hand(start):
    page = start(EMPTY)
    take(page, "Zone of North")
    page.tap_at((10, 24), (20, 24), (30, 24))
    page.press("Finish")
    assert "could not be done" in page.words("#remark") and page.count("#overlay .grip.point") == 3
    page.tap_at((20, 40))
    page.press("Finish")
    assert likeness(page.selected, [(10, 24), (30, 24), (20, 40)]) > 0.99


@either_hand
def test_undo_takes_back_a_point_and_no_key_loses_a_drawing(start, screen):
    page = start(EMPTY, **screen)
    take(page, "Hill")
    page.tap_at((12, 36))
    text = page.text
    take(page, "Road")
    page.tap_at((0, 20), (30, 24), (50, 10), (60, 40))
    page.press("Undo")
    page.keys("Control+z", "n", "p", "d", "l", "r")
    assert page.text == text and page.count("#overlay .grip.point") == 2
    page.press("Redo")
    page.press("Finish")
    assert page.tree["features"][1]["path"] == [[0, 20], [30, 24], [50, 10]]


def test_undo_with_the_pointer_down_takes_back_only_what_is_under_way(start):
    page = start(EMPTY)
    take(page, "Hill")
    page.tap_at((12, 36))
    text = page.text
    page.drag((12, 36), (30, 36), lift=False)
    page.keys("d", "Control+z")
    page.pointer("up", page.pixel((30, 36)))
    take(page, "Road")
    page.drag((0, 20), (30, 20), (30, 10), lift=False)
    page.keys("n", "Enter", "Control+z")
    assert page.text == text
    page.pointer("up", page.pixel((30, 10)))
    page.settle()
    x, y = page.tree["features"][1]["path"][-1]
    assert x == 30 and 11 < y < 20 and page.text.startswith(text)


def test_a_second_finger_does_not_lose_a_stroke(start):
    page = start(EMPTY, size=TABLET, touch=True)
    take(page, "Road")
    page.drag((0, 20), (20, 24), (40, 20), lift=False)
    page.pointer("down", page.pixel((40, 20)), page.pixel((60, 8)))
    page.pointer("up")
    page.tap_at((72, 20))
    page.press("Finish")
    path = page.tree["features"][0]["path"]
    assert (path[0], path[-2], path[-1]) == ([0, 20], [40, 20], [72, 20])


def test_a_size_or_place_is_as_typed_at_the_edge_too(start):
    page = start(EMPTY + "deployment: edges\nfeatures: [{kind: woods, at: [4, 24], size: 12x8, angle: 20}]\n")
    page.tap_at((5, 24))
    page.fill("Length", "20")
    page.fill("Width", "11")
    assert sides(page.selected) == pytest.approx((20, 11), abs=0.03)
    page.fill("From south", "30")
    assert page.control("From south").get_property("value") == "30"
    page.tap_at((50, 3))
    for width, bounds in ("60", (0, 0, 72, 48)), ("10", (0, 0, 72, 10)):
        page.fill("Width", width)
        assert inches(Polygon(page.selected["outline"]).bounds) == pytest.approx(bounds)


@either_finger
def test_a_finger_traces_a_knoll_taps_close_points_and_drags_a_small_house(start, screen):
    page = start(EMPTY + "features:\n- {kind: hill, at: [54, 30], size: 20x16}\n"
                         "- {kind: building, at: [54, 30], size: 3x2}\n", **screen)
    take(page, "Hill")
    trace(page, to_pixels(page, oval((14, 30), (2.5, 2.5), laps=1.1, steps=16), shake=0.5))
    assert likeness(page.selected, oval((14, 30), (2.5, 2.5))) > 0.8
    take(page, "Hedge")
    points = [[10, 10], [12, 10], [14, 10], [14, 12], [14, 14]]
    page.tap_at(*points, points[-1])
    assert page.tree["features"][-1]["path"] == points
    page.tap_at((54, 30))
    for off, at in ((9, -9), (54, 24)), ((-11, 8), (54, 18)):
        (x0, y0), (x1, y1) = page.pixel(inches(page.selected["at"])), page.pixel(at)
        page.stroke((x0 + off[0], y0 + off[1]), (x1 + off[0], y1 + off[1]))
        assert page.tree["features"][1] == {"kind": "building", "at": list(at), "size": "3x2"}


@either_finger
def test_a_finger_takes_back_a_point_and_cancels_without_finishing(start, screen):
    page = start(EMPTY, **screen)
    take(page, "Road")
    page.tap_at((0, 20), (30, 24), (50, 10))
    page.press("Take back a point")
    assert page.count("#overlay .grip.point") == 2
    page.press("Cancel")
    assert page.text == EMPTY


def test_the_player_is_told_of_a_ford_that_comes_with_a_river(start):
    page = start(EMPTY)
    take(page, "River")
    page.drag((0, 24), (24, 28), (48, 20), (72, 24))
    assert "ford" in kinds(page) and "given a ford" in page.words("#remark")
