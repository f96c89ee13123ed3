"""Rivers, coasts and roads share a table where they can. Where they cannot be as asked, the program says why."""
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
], ids=["two rivers", "river and wadi", "banks", "coast"])
def test_a_line_that_is_not_as_asked_is_a_warning(sandtable, text, says):
    sandtable.write("s.yaml", text + "\n")
    assert f"warning: {says}" in sandtable("roll", "s.yaml").stderr
