"""Rivers, coasts and roads share a table where they can. Where they cannot be as asked, the program says why."""
import json

import pytest
from shapely.geometry import LineString, Point, Polygon

WEST_SEA = "{kind: coast, edge: west, width: 20in}"
BETWEEN = "{kind: river, banks: opposite}"


def rolled(sandtable, lines, seed):
    sandtable.write("s.yaml", f"draws: 0\nlines: [{lines}]\n")
    return {feature["kind"]: feature for feature in sandtable.json("roll", "s.yaml", "--seed", seed)["features"]}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("lines", ["river, wadi", "wadi, river", f"{BETWEEN}, wadi"])
def test_a_wadi_runs_into_a_river_and_not_through_it(sandtable, lines, seed):
    features = rolled(sandtable, lines, seed)
    wadi, river = features["wadi"]["path"], features["river"]
    assert LineString(wadi).length > 300
    assert min(Polygon(river["outline"]).distance(Point(end)) for end in (wadi[0], wadi[-1])) < 1
    assert LineString(wadi).difference(Polygon(river["outline"])).geom_type == "LineString"


@pytest.mark.parametrize("kind", ["river", "road"])
def test_a_line_along_a_coast_runs_inland_of_it(sandtable, kind):
    features = rolled(sandtable, f"{{kind: coast, edge: west}}, {{kind: {kind}, edge: west}}", 3)
    _, south, _, north = LineString(features[kind]["path"]).bounds
    assert (south, north) == pytest.approx((0, 48 * 25.4), abs=1)
    assert not Polygon(features["coast"]["outline"]).intersects(Polygon(features[kind]["outline"]))


@pytest.mark.parametrize("width", ["0.25in", "1in"])
@pytest.mark.parametrize("line", ["wadi", BETWEEN, "{kind: road, from: west}"])
def test_a_line_may_end_at_a_narrow_coast(sandtable, line, width):
    features = rolled(sandtable, f"{line}, {{kind: coast, edge: west, width: {width}}}", 1)
    sea = Polygon(features.pop("coast")["outline"])
    other, = features.values()
    assert sea.distance(LineString(other["path"])) < other["width"]


def test_a_free_river_leaves_room_for_one_that_is_steered(sandtable):
    sandtable.write("s.yaml", "table: 4x4\nlines: [river, {kind: river, via: [[6, 34], [43, 13]]}]\n")
    assert {0, 1} <= {feature.get("line") for feature in sandtable.json("roll", "s.yaml")["features"]}


def test_a_wadi_keeps_both_forces_on_one_bank_if_asked(sandtable):
    west, south, east, north = LineString(rolled(sandtable, "{kind: wadi, banks: same}", 1)["wadi"]["path"]).bounds
    assert (south, north) == pytest.approx((0, 48 * 25.4), abs=1) and (east < 800 or west > 1600)
    assert "banks: same" in sandtable("pin", "s.yaml", "--keep", "none").stdout


def test_a_river_parts_the_forces_wherever_it_is_listed(sandtable):
    sandtable.write("s.yaml", f"lines: [{{kind: river, from: south}}, {BETWEEN}]\n")
    assert sandtable("roll", "s.yaml").stderr == ""


@pytest.mark.parametrize("seed, lines", [
    (190, "{kind: road, edge: north}, {kind: river, edge: north, width: 4in}, {kind: road, edge: east}, " + BETWEEN),
    (381, "{kind: road, edge: north}, {kind: river, from: west, to: north}, {kind: river, edge: south}, trail"),
], ids=["190", "381"])
def test_a_crowded_road_keeps_to_its_edge_or_says_so(sandtable, seed, lines):
    sandtable.write("s.yaml", f"seed: {seed}\ntable: 6x4\nlines: [{lines}]\n")
    done = sandtable("roll", "s.yaml", "--json")
    road, = (feature for feature in json.loads(done.stdout)["features"] if feature.get("line") == 0)
    strays = LineString(road["path"]).centroid.y < 0.6 * 48 * 25.4
    assert strays == ("this `road` has no room along the north edge" in done.stderr)


@pytest.mark.parametrize("lines, says", [
    ("{kind: river, via: [[10, 24], [86, 24]]}, {kind: wadi, via: [[48, 6], [48, 42]]}",
     "watercourses cannot cross, and it would have to cross the `river`, entry 1 of `lines`"),
    (f"{WEST_SEA}, {{kind: road, via: [[5, 10], [5, 40]]}}",
     "it needs ground that lies under the `coast`, entry 1 of `lines`"),
], ids=["crossing", "under the sea"])
def test_a_pair_that_cannot_be_is_refused_with_the_reason(sandtable, lines, says):
    text = f"lines: [{lines}]\n"
    sandtable.write("s.yaml", text)
    message = sandtable("roll", "s.yaml", status=1).stderr
    last_kind = text.rindex("kind: ") + len("kind: ")
    assert says in message and f"s.yaml:1:{last_kind + 1}\n" in message


@pytest.mark.parametrize("text, says", [
    ("lines: [{kind: river, from: west, to: east}, {kind: river, from: south, to: north}]",
     "this `river` does not reach the north edge"),
    ("lines: [{kind: river, from: west, to: east}, {kind: wadi, from: south, to: north}]",
     "this `wadi` does not reach the north edge"),
    (f"lines: [{BETWEEN}, {BETWEEN}, {BETWEEN}]", "this `river` does not put the forces on opposite banks"),
    (f"lines: [{WEST_SEA}]\ncards: [{{card: hill, at: [18, 24]}}]", "this `coast` is narrower than its `width`"),
    ("lines: [{kind: river, banks: same, from: west, to: east}]", "this `river` does not put the forces on the same"),
    ("lines: [{kind: coast, edge: north, width: 22in}, {kind: road, edge: north}]",
     "this `road` has no room along the north edge"),
    ("forces: [{name: A, afloat: yes}, B]\nlines: [{kind: coast, edge: north}]", "`A` is afloat, but there is no"),
    ("forces: [{name: A, afloat: yes}, B]", "`A` is afloat, but there is no"),
], ids=["two rivers", "river and wadi", "banks", "coast", "same bank", "edge", "wrong shore", "no water"])
def test_a_line_that_is_not_as_asked_is_a_warning(sandtable, text, says):
    sandtable.write("s.yaml", text + "\n")
    assert f"warning: {says}" in sandtable("roll", "s.yaml").stderr


def test_a_road_has_its_bridge_though_the_bank_is_a_hair_from_one_of_its_points(sandtable):
    sandtable.write("s.yaml", "{seed: 649, table: 3x3, terrain: [clear, hills], hills: unique, spacing: 4in, "
                              "lines: [{kind: river, banks: opposite}, road]}")
    assert "warning" not in sandtable("check", "s.yaml").stderr
    assert [crossing["kind"] for crossing in sandtable.json("roll", "s.yaml")["crossings"]].count("bridge") == 2
