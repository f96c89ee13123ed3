"""Terrain laid by hand: what each key means, what is refused, and what the pages then say."""
import json
import math
import re

import ezdxf
import measure
import pytest
from conftest import CASES, EXAMPLES
from shapely.geometry import LineString, Point, Polygon, box

INCH = 25.4
TABLE = box(0, 0, 72 * INCH, 48 * INCH)
SETTLED = ["stream", "village", "building", "ruin", "field", "orchard", "hedge", "wall", "fence"]
RIVER = "{kind: river, name: Avon, path: [[0, 20], [30, 26], [72, 22]]}"


def write(sandtable, *features, head=""):
    """The first feature is on line 4."""
    return sandtable.write("s.yaml", "table: 6ft x 4ft\nmethod: none\nfeatures:\n"
                           + "".join(f"  - {feature}\n" for feature in features) + head).name


def lay(sandtable, *features, head=""):
    """The table, which must draw no warning."""
    said = sandtable("check", write(sandtable, *features, head=head)).stderr
    assert "warning" not in said, said
    return sandtable.json("roll", "s.yaml")


def of_kind(table, kind):
    return [feature for feature in table["features"] if feature["kind"] == kind]


def ring(thing):
    return Polygon(thing["outline"])


def at(x, y):
    return Point(x * INCH, y * INCH)


@pytest.mark.parametrize("feature, line, says", [
    ("{kind: woods, outline: [[10, 10], [20, 20], [20, 10], [10, 20]]}", 4, "crosses itself"),
    ("{kind: woods, outline: [[10, 10], [20, 20], [30, 30]]}", 4, "has no area"),
    ("{kind: woods, outline: [[10, 10], [20, 20]]}", 4, "three different points"),
    ("{kind: road, path: [[10, 10]]}", 4, "two different points"),
    ("{kind: road, path: [10, 10]}", 4, "two different points"),
    ("{kind: road, path: [[10, 10], [10, 10]]}", 4, "two different points"),
    ("{kind: river, path: [[0, 0], [30, 30], [30, 10], [5, 30]]}", 4, "crosses itself"),
    ("{kind: woods, upon: Senlac}", 4, "unknown name `Senlac`"),
    ("{kind: hill, name: Senlac}\n  - {kind: woods, upon: Senlak}", 5, "did you mean `Senlac`?"),
    ("{kind: hill, name: A, upon: A}", 4, "goes round in a circle"),
    ("{kind: hill, name: A, upon: B}\n  - {kind: hill, name: B, upon: A}", 5, "goes round in a circle"),
    ("{kind: woods, at: [100, 20]}", 4, "wholly off the table"),
    ("{kind: hill, outline: [[-30, 0], [-5, 0], [-10, 20]]}", 4, "wholly off the table"),
    ("{kind: road, path: [[0, 60], [72, 60]]}", 4, "wholly off the table"),
    ("{kind: wodos}", 4, "did you mean `woods`?"),
    ("{at: [1, 2]}", 4, "`kind`"),
    ("{kind: woods, path: [[1, 2], [3, 4]]}", 4, "does not apply to a `woods`"),
    ("{kind: woods, at: [9, 9], count: 2}", 4, "for a feature with no position"),
    ("{kind: hill, layers: 3}", 4, "a `high-hill` three"),
    ("{kind: woods, in: Narnia}", 4, "unknown region"),
    ("{kind: hill, piece: Z}", 4, "unknown piece"),
    ("{kind: woods, count: 1001}", 4, "1000"),
    ("{kind: woods, count: 600}\n  - {kind: hill, count: 401}", 3, "limit of 1,000"),
    ("{kind: road, path: %s}" % [[i / 16, 20] for i in range(1001)], 4, "limit of 1000"),
    ("{kind: road, count: 21}", 4, "limit of 20"),
], ids=lambda value: str(value)[:40])
def test_a_fault_is_located(sandtable, feature, line, says):
    said = sandtable("build", write(sandtable, feature), status=1).stderr
    assert said.count("error:") == 1 and says in said and re.search(r"--> s.yaml:(\d+)", said)[1] == str(line), said
    assert not (sandtable.folder / "out").exists()


def test_the_limits_themselves_are_allowed(sandtable):
    points = [[36 + 9 * math.cos(i * math.tau / 200), 40 + 6 * math.sin(i * math.tau / 200)] for i in range(200)]
    fences = [f"{{kind: fence, at: [{1 + i % 40 * 1.75}, {1 + i // 40}], size: 1in}}" for i in range(999)]
    assert len(lay(sandtable, f"{{kind: woods, outline: {points}}}", *fences)["features"]) == 1000


@pytest.mark.parametrize("first, second, says", [
    ("{kind: hill, at: [30, 20]}", "{kind: pond, at: [33, 21]}", "overlaps"),
    ("{kind: woods, at: [30, 20], size: 8in}", "{kind: marsh, at: [38.5, 20], size: 8in}", "within 2″"),
    (RIVER, "{kind: hill, at: [30, 26]}", "runs over"),
    (RIVER, "{kind: stream, path: [[30, 0], [34, 48]]}", "crosses"),
    ("{kind: road, at: [30, 20]}", "{kind: building, at: [30, 20]}", "runs over"),
    ("{kind: hill, piece: C, at: [10, 10]}", "{kind: hill, piece: C, at: [50, 30]}", "same standard hill"),
])
def test_features_that_clash_are_laid_with_a_warning_at_both(sandtable, first, second, says):
    for command in "check", "roll":
        said = sandtable(command, write(sandtable, first, second)).stderr
        assert said.count("warning:") == 1 and says in said and sorted(re.findall(r"s.yaml:(\d+):", said)) == ["4", "5"]
    assert len(sandtable.json("roll", "s.yaml")["features"]) == 2


@pytest.mark.parametrize("line", ["road", "trail", "hedge", "wall", "fence"])
def test_built_lines_cross_passable_ground_freely(sandtable, line):
    table = lay(sandtable, "{kind: hill, at: [20, 24]}", "{kind: woods, at: [50, 24]}",
                f"{{kind: {line}, path: [[0, 24], [72, 24]]}}")
    assert all(ring(of_kind(table, line)[0]).intersects(ring(other)) for other in table["features"])


def test_points_are_measured_from_the_position_and_turned(sandtable):
    table = lay(sandtable, "{kind: field, at: [30, 20], angle: 90, outline: [[0, 0], [10, 0], [10, 4], [0, 4]]}")
    field, = table["features"]
    assert ring(field).symmetric_difference(box(26 * INCH, 20 * INCH, 30 * INCH, 30 * INCH)).area < 1


def test_table_positions_that_are_measured_from_a_position_are_warned_of(sandtable):
    said = sandtable("check", write(sandtable, "{kind: pond, at: [20, 14], outline: [[15, 10], [25, 11], [21, 18]]}"))
    assert "remove `at`" in said.stderr and "s.yaml:4:" in said.stderr


def test_an_everyday_word_gives_way_to_house_rules(sandtable):
    assert lay(sandtable, "ridge")["features"][0]["kind"] == "hill"
    assert lay(sandtable, "ridge", head="rules: {terrain: {down: {aliases: [ridge]}}}")["features"][0]["kind"] == "down"


def test_a_stencil_bears_its_hills_name(sandtable):
    write(sandtable, "{kind: hill, name: Caldbec Hill, at: [30, 20]}")
    guide, *sheets = measure.printed(sandtable, "stencils", "s.yaml")
    assert "Caldbec Hill" in measure.text(guide) and "Caldbec Hill" in measure.text(*sheets)


def test_natural_terrain_curves_through_its_points(sandtable):
    points = [[20, 10], [40, 12], [38, 26], [22, 24]]
    woods, = sandtable.json("roll", write(sandtable, f"{{kind: woods, outline: {points}}}"))["features"]
    assert len(woods["outline"]) > 40 and max(ring(woods).exterior.distance(at(*point)) for point in points) < 0.1
    straight, = lay(sandtable, f"{{kind: woods, curved: no, outline: {points}}}")["features"]
    assert len(straight["outline"]) == 4


def test_an_outline_that_curves_far_out_says_so_and_its_hint_mends_it(sandtable):
    said = sandtable("roll", CASES / "bulge.yaml").stderr
    assert "span 30 × 20″" in said and "38½ × 28½″" in said and "bulge.yaml:2:25" in said
    hinted = re.search(r"`(size: .*?)`", said)[1]
    hill, = lay(sandtable, f"{{kind: hill, outline: [[10, 10], [40, 10], [40, 30], [10, 30]], {hinted}}}")["features"]
    x0, y0, x1, y1 = ring(hill).bounds
    assert (x1 - x0, y1 - y0) == pytest.approx((30 * INCH, 20 * INCH), abs=0.1)


@pytest.mark.parametrize("line, key", [("road", "outline"), ("hedge, curved: yes", "outline"), ("road", "path")])
def test_so_does_a_line_round_some_ground(sandtable, line, key):
    points = f"{key}: [[10, 10], [40, 10], [40, 30], [10, 30]]"
    said = sandtable("roll", write(sandtable, f"{{kind: {line}, {points}}}")).stderr
    assert "span 30 × 20″" in said and "`curved: no`" in said and "size:" not in said
    assert sandtable("roll", write(sandtable, f"{{kind: {line.split(',')[0]}, curved: no, {points}}}")).stderr == ""


@pytest.mark.parametrize("feature, key", [
    ("{kind: hedge, path: [[5, 5], [20, 5]], angle: 30}", "angle"),
    ("{kind: building, along: Avon, angle: 30}", "angle"),
    ("{kind: ford, upon: Avon, angle: 30}", "angle"), ("{kind: bridge, upon: Avon, size: 9x2in}", "size"),
    ("{kind: blank, angle: 30}", "angle"), ("{kind: woods, at: [50, 8], curved: no}", "curved"),
    ("{kind: road, shape: 4}", "shape"), ("{kind: coast, path: [[0, 44], [72, 44]], width: 9in}", "width"),
    ("{kind: woods, at: [50, 8], force: North}", "force"), ("{kind: woods, twin: yes}", "twin"),
    ("{kind: stream, branch: yes}", "branch"), ("{kind: woods, shrunk: yes}", "shrunk")])
def test_a_key_that_can_do_nothing_says_so_where_it_stands(sandtable, feature, key):
    said = sandtable("roll", write(sandtable, RIVER, feature)).stderr
    assert re.search(rf"warning: .*`{key}`.*\n +--> s.yaml:5:{feature.index(key + ':') + 5}\n", said), said


def test_a_throw_or_a_side_that_can_do_nothing_says_so(sandtable):
    said = sandtable("roll", write(sandtable, "{kind: field, name: Acre, at: [30, 20]}",
                                   "{kind: hedge, along: Acre, side: left}", head="forces: [{contact: 3}, B]")).stderr
    assert "`contact` does nothing with `method: none`" in said and "`Acre` is no line" in said


@pytest.mark.parametrize("head, key", [
    ("terrain: forest\nforces: [{terrain: hills}, {terrain: swamp}]", "terrain"), ("balance: fair", "balance"),
    ("placement: random", "placement")])
def test_a_setting_that_can_do_nothing_says_so(sandtable, head, key):
    said = sandtable("roll", write(sandtable, "{kind: woods, at: [30, 20]}", head=head)).stderr
    assert re.search(rf"warning: `{key}` does nothing here: .*\n +--> s.yaml:\d:1\n", said), said
    head = head.replace("{terrain: swamp}", "B")
    assert sandtable("roll", write(sandtable, "{kind: woods}", head=head)).stderr == ""


def test_a_shore_that_is_off_the_table_is_warned_of(sandtable):
    done = sandtable("roll", write(sandtable, "{kind: coast, path: [[-1, 0], [-0.75, 3], [-1, 6], [0, 8]]}"))
    assert "the sea covers all of it" in done.stderr and "72 × 48″" in done.stdout and "Shore" not in done.stdout


def test_an_outline_may_leave_the_edge_at_a_slant(sandtable):
    woods, = lay(sandtable, "{kind: woods, outline: [[0, 0], [20, 0], [19.9, 0.05], [15, 9], [0, 12]]}")["features"]
    assert ring(woods).is_valid and ring(woods).exterior.distance(at(19.9, 0)) < 0.1


def test_another_shape_has_the_same_size(sandtable):
    one, two = (ring(lay(sandtable, f"{{kind: marsh, at: [30, 20], size: 12x7in, shape: {shape}}}")["features"][0])
                for shape in (1, 2))
    assert one.bounds == pytest.approx(two.bounds, abs=1) and one.symmetric_difference(two).area > 0.05 * one.area


def test_standard_and_owned_pieces(sandtable):
    hill, woods = lay(sandtable, "{kind: high-hill, piece: C, at: [12, 10], angle: 45}",
                      "{kind: woods, piece: pine base, at: [50, 30]}",
                      head="collection: [{kind: woods, size: 10x7in, name: Pine base}]")["features"]
    assert (hill["piece"], hill["angle"], woods["owned"]["name"]) == ("C", 45, "Pine base")
    assert [ring(layer).area for layer in hill["layers"]] == pytest.approx(
        [Polygon(layer).area for layer in measure.standard_hills()["C"]], rel=0.001)
    assert ring(woods).envelope.area == pytest.approx(70 * INCH * INCH, rel=0.01)


@pytest.mark.parametrize("hill", [
    "outline: [[20, 10], [50, 10], [50, 20], [32, 21], [30, 38], [19, 38]]", "at: [2, 24], size: 24x16in",
    "outline: [[0, 48], [0, 30], [14, 33], [22, 48]]"], ids=["bent", "off the edge", "in a corner"])
def test_a_hill_of_any_outline_gets_layers_stencils_and_cut_files(sandtable, hill):
    hill, = lay(sandtable, f"{{kind: high-hill, {hill}}}")["features"]
    layers = [ring(layer) for layer in hill["layers"]]
    inland = TABLE.buffer(-0.1)
    assert len(layers) == 3 and TABLE.buffer(0.01).contains(layers[0])
    for below, above in zip(layers, layers[1:]):
        assert below.buffer(0.02).contains(above) and below.exterior.intersection(inland).distance(above) > INCH - 0.5
        assert inland.contains(below) == inland.contains(above), "a cut side has no ledge"
    _, *sheets = measure.printed(sandtable, "stencils", "s.yaml")
    assert {"foot", "body", "crown"} <= set(re.findall(r"\w+", measure.text(*sheets)))
    sandtable.proof("out.pdf")
    sandtable("cut", "s.yaml", "--sheet", "2000x2000mm", "-o", "cut.dxf")
    cuts = ezdxf.readfile(sandtable.folder / "cut.dxf").modelspace().query("*[layer=='cut']")
    assert sorted(Polygon([(point.x, point.y) for point in cut.points()]).area for cut in cuts) == pytest.approx(
        sorted(layer.area for layer in layers), rel=0.002)


def test_a_hedge_runs_beside_its_road_and_breaks_at_what_crosses(sandtable):
    table = lay(sandtable, RIVER, "{kind: road, name: Lane, path: [[30, 0], [34, 48]]}", "{kind: hedge, along: lane}")
    (river,), (road,), hedges = (of_kind(table, kind) for kind in ("river", "road", "hedge"))
    assert len(hedges) == 4 and [crossing["kind"] for crossing in table["crossings"]] == ["bridge"]
    for hedge in hedges:
        assert hedge["along"] == road["id"] and 0 < ring(hedge).distance(ring(road)) < 6
        assert ring(hedge).disjoint(ring(river))
    assert sum(LineString(hedge["path"]).length for hedge in hedges) > 2 * 42 * INCH


def test_a_wall_runs_round_its_field_and_leaves_a_gate(sandtable):
    field, wall = lay(sandtable, "{kind: field, name: Acre, at: [30, 20]}", "{kind: wall, along: Acre}")["features"]
    assert ring(wall).disjoint(ring(field)) and ring(wall).convex_hull.contains(ring(field))
    assert math.dist(wall["path"][0], wall["path"][-1]) == pytest.approx(INCH, abs=1)


@pytest.mark.parametrize("others", [[], ["{kind: field, name: Acre, at: [10, 20]}"]])
def test_a_wall_that_the_edge_barely_breaks_is_still_laid_with_a_gate(sandtable, others):
    table = lay(sandtable, "{kind: field, name: Acre, outline: [[36, 0.45], [42, 6], [36, 12], [30, 6]]}", *others,
                "{kind: wall, along: Acre}")
    fields, walls = of_kind(table, "field"), of_kind(table, "wall")
    assert sorted(wall["along"] for wall in walls) == [field["id"] for field in fields]
    assert all(LineString(wall["path"]).length > ring(fields[wall["along"] - 1]).length for wall in walls)


def test_a_field_that_gets_no_wall_is_told_of_though_its_namesake_gets_one(sandtable):
    name = write(sandtable, "{kind: field, name: Acre, outline: [[10, 0], [20, 0], [20, 8], [10, 8]]}",
                 "{kind: field, name: Acre, at: [40, 20]}", "{kind: wall, along: Acre, side: south}")
    assert "one `wall` is not placed: no room is left for it along part of Acre" in sandtable("check", name).stderr
    table = sandtable.json("roll", name)
    assert len(of_kind(table, "wall")) == 1 and [each["kind"] for each in table["unplaced"]] == ["wall"]


def test_a_field_that_its_neighbours_hedges_enclose_lacks_nothing(sandtable):
    corners = [(30, 9.8), (30, 26.2), (21.8, 18), (38.2, 18), (30, 18)]
    table = lay(sandtable, *(f"{{kind: field, name: Acre, outline: [[{x}, {y}], [{x + 8}, {y}], [{x + 8}, {y + 8}], "
                             f"[{x}, {y + 8}]]}}" for x, y in corners), "{kind: hedge, along: Acre}")
    assert len({hedge["along"] for hedge in of_kind(table, "hedge")}) == 4 and table["unplaced"] == []


@pytest.mark.parametrize("kind, more", [("hedge", "along: Acre"), ("sangar", "force: South")])
def test_a_border_or_sangar_that_is_left_out_is_not_laid(sandtable, kind, more):
    table = lay(sandtable, "{kind: field, name: Acre, at: [30, 20]}", f"{{kind: {kind}, {more}}}",
                f"{{kind: {kind}, {more}, counted: yes, left-out: yes}}")
    assert of_kind(table, kind) == [] and [each["kind"] for each in table["unplaced"]] == [kind]


def test_what_stands_upon_a_hill_or_road_lies_on_it(sandtable):
    table = lay(sandtable, "{kind: woods, upon: Ridge, size: 5x3in}",
                "{kind: hill, name: Ridge, size: 24x12in, in: north}",
                "{kind: village, upon: Lane}", "{kind: road, name: Lane, path: [[0, 9], [72, 10]]}")
    (woods,), (hill,), (village,), (road,) = (of_kind(table, kind) for kind in ("woods", "hill", "village", "road"))
    assert woods["upon"] == hill["id"] and ring(hill).contains(ring(woods)) and hill["mark"][1] > 24 * INCH
    assert village["upon"] == road["id"] and ring(road).contains(Point(village["mark"]))


@pytest.mark.parametrize("host", ["{kind: road, name: Host, path: [[36, 0], [36, 48]]}",
                                  "{kind: field, name: Host, at: [36, 24], size: 14x14}"])
@pytest.mark.parametrize("side, sign", [("east", 1), ("west", -1)])
def test_an_area_stands_on_the_side_that_it_asks_for(sandtable, host, side, sign):
    table = lay(sandtable, host, f"{{kind: building, along: Host, side: {side}, count: 3, size: 3x2}}")
    houses = of_kind(table, "building")
    assert len(houses) == 3 and all(sign * (ring(house).centroid.x - 36 * INCH) > INCH for house in houses)


@pytest.mark.parametrize("region, bridged", [("north", 36), ("south", 12)])
def test_a_crossing_upon_a_road_keeps_to_its_region(sandtable, region, bridged):
    table = lay(sandtable, "{kind: river, path: [[0, 12], [72, 12]]}", "{kind: river, path: [[0, 36], [72, 36]]}",
                "{kind: road, name: Way, path: [[36, 0], [36, 48]]}",
                f"{{kind: ford, name: Splash, upon: Way, in: {region}}}")
    (ford,) = (crossing for crossing in table["crossings"] if crossing.get("name") == "Splash")
    assert ring(ford).contains(at(36, bridged))


@pytest.mark.parametrize("twin, count", [("yes", 2), ("no", 1)])
def test_a_crossing_may_go_without_its_twin(sandtable, twin, count):
    table = lay(sandtable, "{kind: river, path: [[0, 24], [72, 24]], twin: no}",
                f"{{kind: ford, at: [20, 24], twin: {twin}}}", head="symmetry: rotate\n")
    assert len(table["crossings"]) == count


def test_a_river_with_no_position_is_laid_with_the_piece_that_it_names(sandtable):
    stock = ("collection: [{kind: river, name: Narrow, size: 12x2, count: 12},"
             " {kind: river, name: Broad, size: 12x4, count: 30}]\n")
    (river,) = of_kind(lay(sandtable, "{kind: river, piece: Narrow}", head=stock), "river")
    assert river["owned"]["name"] == "Narrow"


def test_crossings_lie_where_they_are_asked_for(sandtable):
    table = lay(sandtable, RIVER, "{kind: ford, at: [30, 26]}", "{kind: trail, name: Drove, path: [[50, 0], [52, 48]]}",
                "{kind: bridge, name: Old bridge, upon: Drove}")
    crossings = {crossing["kind"]: crossing for crossing in table["crossings"]}
    assert len(table["crossings"]) == 2 and Point(crossings["ford"]["at"]).distance(at(30, 26)) < 1
    assert crossings["bridge"]["name"] == "Old bridge" and ring(of_kind(table, "trail")[0]).contains(
        Point(crossings["bridge"]["at"]))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("key", ["lines", "features"])
def test_a_line_may_start_and_end_at_positions(sandtable, key, seed):
    sandtable.write("s.yaml", f"table: 6x4\nseed: {seed}\n{key}:\n  - {{kind: road, from: [10, 30], to: [50, 12]}}\n"
                              "  - {kind: stream, from: [60, 36], to: east}\n")
    assert "warning" not in sandtable("check", "s.yaml").stderr
    table = sandtable.json("roll", "s.yaml")
    (road,), (stream,) = of_kind(table, "road"), of_kind(table, "stream")
    for end, wanted in (road["path"][0], (10, 30)), (road["path"][-1], (50, 12)), (stream["path"][0], (60, 36)):
        assert Point(end).distance(at(*wanted)) < 1
    assert stream["path"][-1][0] == pytest.approx(72 * INCH)


def test_features_do_not_change_the_deal(sandtable):
    plain = sandtable.json("roll", sandtable.write("s.yaml", "terrain: [forest, hills]"))
    table = sandtable.json("roll", sandtable.write("s.yaml", "terrain: [forest, hills]\nfeatures: [village, dune]"))
    assert table["deck"] == plain["deck"] and len(table["features"]) == len(plain["features"]) + 2
    assert [(draw["force"], draw["card"]) for draw in table["draws"]] == [
        (draw["force"], draw["card"]) for draw in plain["draws"]]


def test_a_table_by_hand_tells_of_no_cards(sandtable):
    hastings = EXAMPLES / "hastings.yaml"
    assert "warning" not in sandtable("build", hastings, "-o", "pack.pdf").stderr
    words = measure.text(*measure.opened(sandtable.folder / "pack.pdf")) + sandtable("roll", hastings).stdout
    assert all(name in words for name in ("Senlac ridge", "London road", "Asten brook", "The standard", "Reserves"))
    assert re.findall(r"(?i)\b(?:contact|threw|exchange|deck|drew|cards|laid card)\b|★", words) == []


def test_a_table_by_hand_is_not_named_for_a_hex(sandtable):
    assert lay(sandtable, "{kind: woods}")["title"] == "Battlefield"


@pytest.mark.parametrize("size", ["22x30in", "45x45cm"])
def test_a_skirmish_board(sandtable, size):
    sandtable.write("s.yaml", f"table: {size}\ndeployment: edges\nobjectives: 3\nlines: [road]\nfeatures: [ruin]\n")
    assert "warning" not in sandtable("build", "s.yaml", "-o", "x.pdf").stderr
    sandtable.proof("x.pdf")
    assert len(json.loads((sandtable.folder / "x.table.json").read_text())["features"]) >= 4


@pytest.mark.parametrize("theme", ["colour", "ink-saver"])
@pytest.mark.parametrize("command", ["setup", "layout", "chart", "cards"])
def test_settled_country_reaches_every_page(sandtable, command, theme):
    sandtable.write("s.yaml", f"rules: {{deck: {dict.fromkeys(SETTLED, 1)}}}\ndraws: 0\ncards: {SETTLED}\n")
    pages = measure.printed(sandtable, command, "s.yaml", "--theme", theme, *["--set", "deck"] * (command == "cards"))
    words = measure.text(*pages).lower()
    assert [kind for kind in SETTLED if kind not in words] == []
    assert command == "layout" or "half a move to cross" in words
    sandtable.proof("out.pdf")


@pytest.mark.parametrize("own", ["wall: {shape: crag, painter: crags}", "cliff: {like: outcrop, aliases: [wall]}",
                                 "cliff: {like: outcrop, name: Wall}"])
def test_a_house_terrain_keeps_a_name_that_settled_country_has_too(sandtable, own):
    table = lay(sandtable, "{kind: wall, at: [30, 20], size: 14x10in}", head=f"rules: {{terrain: {{{own}}}}}")
    assert table["features"][0]["kind"] == own.split(":")[0] and table["features"][0]["layers"]
    assert "Half a move" not in measure.text(*measure.printed(sandtable, "setup", "s.yaml"))


def test_rules_that_fitted_the_limit_still_do(sandtable):
    def rules(count):
        return "rules: {terrain: {%s}}" % ", ".join(f"own{i}: {{}}" for i in range(count))
    assert len(lay(sandtable, "own79", "hedge", head=rules(80))["features"]) == 2
    assert "limit of 100" in sandtable("check", write(sandtable, "hedge", head=rules(81)), status=1).stderr


def test_an_older_theme_colours_settled_country(sandtable):
    write(sandtable, "hedge", head="theme: {painters: {trees: {line: '#123456'}}}")
    page = measure.printed(sandtable, "layout", "s.yaml")[0]
    inks = {tuple(round(255 * part) for part in path["color"]) for path in page.get_cdrawings() if path.get("color")}
    assert (0x12, 0x34, 0x56) in inks
