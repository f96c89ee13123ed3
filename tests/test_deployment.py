"""Zones, objectives and late arrivals: where they lie, and how they are printed."""
import itertools
import json
import math
import re

import measure
import pytest
from conftest import CASES
from shapely.affinity import rotate, scale
from shapely.geometry import LineString, Point, Polygon, box

INCH = 25.4
FIRST_ZONES = {
    "edges": box(0, 0, 60, 12),
    "ends": box(0, 0, 18, 44),
    "stepped": box(0, 0, 30, 8) | box(30, 0, 60, 14),
    "wedges": Polygon([(0, 0), (30, 0), (0, 44)]),
    "quarters": box(0, 0, 30, 22) - Point(30, 22).buffer(9, 64),
    "diagonal": Polygon([(0, 0), (60, 0), (0, 44)]) - LineString([(-60, 88), (120, -44)]).buffer(9),
    "baselines": box(0, 0, 60, 14.5),
}


def lay(sandtable, text):
    said = sandtable("check", sandtable.write("s.yaml", text)).stderr
    assert "warning" not in said, said
    return sandtable.json("roll", "s.yaml")


def in_inches(zone):
    return Polygon([(x / INCH, y / INCH) for x, y in zone["outline"]])


@pytest.mark.parametrize("name", FIRST_ZONES)
def test_each_map(sandtable, name):
    table = lay(sandtable, f"table: 60x44in\nforces: [Red, Blue]\ndeployment: {name}\n")
    first, second = map(in_inches, table["zones"])
    assert [zone["force"] for zone in table["zones"]] == ["Red", "Blue"]
    assert (first ^ FIRST_ZONES[name]).area < 0.1
    assert (second ^ rotate(first, 180, (30, 22))).area < 0.05
    assert table["forces"][0]["edge"] == ("west" if name in ("ends", "wedges") else "south")
    sandtable("build", "s.yaml", "--only", "setup,layout", "-o", "x.pdf")
    sandtable.proof("x.pdf")
    for page in measure.opened(sandtable.folder / "x.pdf"):
        assert re.search(r"Red: (within|on baselines) .*\d.* Blue: (within|on baselines) ", measure.text(page))


@pytest.mark.parametrize("name", ["ends", "stepped", "wedges", "diagonal"])
def test_a_drawn_map_scales_with_the_table(sandtable, name):
    zone = lay(sandtable, f"{{table: 90x55in, method: none, deployment: {name}}}")["zones"][0]
    assert in_inches(zone).symmetric_difference(scale(FIRST_ZONES[name], 1.5, 1.25, origin=(0, 0))).area < 0.1


@pytest.mark.parametrize("text, depth", [
    ("table: 8x4, deployment: edges", 12), ("table: 30x24in, deployment: edges", 8),
    ("table: 8x4, deployment: {map: edges, depth: 10in}", 10)])
def test_edges_keep_their_depth_up_to_a_third(sandtable, text, depth):
    assert in_inches(lay(sandtable, f"{{method: none, {text}}}")["zones"][0]).bounds[3] == pytest.approx(depth)


def test_the_zones_of_many_forces_do_not_overlap(sandtable):
    zones = [in_inches(zone) for zone in lay(sandtable, "{forces: [A, B, C, D, E], deployment: edges}")["zones"]]
    assert len(zones) == 5 and max((a & b).area for a, b in itertools.combinations(zones, 2)) < 0.01


def test_baselines_are_a_bowshot_apart(sandtable):
    south, north = lay(sandtable, "{table: 8x4, deployment: {map: baselines, bowshot: 18in}}")["zones"]
    assert [line[0][1] / INCH for line in south["lines"]] == pytest.approx([0, 3, 6, 9, 12, 15])
    assert [line[0][1] / INCH for line in north["lines"]] == pytest.approx([48, 45, 42, 39, 36, 33])


@pytest.mark.parametrize("text, says", [
    ("deployment: corners", "unknown deployment map"),
    ("deployment: {map: wedges, depth: 9}", "applies only to `edges` and `ends`"),
    ("deployment: {map: baselines, bowshot: 48in}", "no room to deploy"),
    ("deployment: {map: edges, depth: 30in}", "would overlap"),
    ("{deployment: quarters, forces: [A, B, C]}", "for two forces"),
    ("deployment: [{force: Nobody}]", "unknown force"),
    ("deployment: [{force: South, outline: [[0, 0], [9, 9], [9, 0], [0, 9]]}]", "crosses itself"),
    ("deployment: [{force: South, outline: [[0, 60], [9, 69], [9, 60]]}]", "wholly off the table"),
    ("objectives: 51", "50"),
    ("objectives: {upon: Mill}", "unknown name `Mill`"),
    ("objectives: {at: [3, 4], upon: Mill}", "cannot go with `at`"),
    ("objectives: [{count: 30}, {count: 21}]", "limit of 50"),
    ("objectives: [{at: [97, 3]}]", "off the table"),
    ("forces: [{enters: {at: [3, -1]}}, B]", "off the table"),
])
def test_a_fault_is_located(sandtable, text, says):
    said = sandtable("check", sandtable.write("s.yaml", text), status=1).stderr
    assert said.count("error:") == 1 and says in said and "/s.yaml:1:" in said, said


@pytest.mark.parametrize("count", range(1, 7))
@pytest.mark.parametrize("name", ["edges", "quarters"])
def test_objectives_on_bare_ground_serve_both_sides_alike(sandtable, name, count):
    table = lay(sandtable, f"{{table: 60x44in, method: none, deployment: {name}, objectives: {count}}}")
    places = [[mm / INCH for mm in objective["at"]] for objective in table["objectives"]]
    assert len(places) == count and all(math.dist(a, b) > 8 for a, b in itertools.combinations(places, 2))
    for x, y in places:
        assert min(math.dist((60 - x, 44 - y), other) for other in places) < 1.5
        assert not any(in_inches(zone).contains(Point(x, y)) for zone in table["zones"])


def test_sight_looks_from_the_zone(sandtable):
    def seen(zone):
        sandtable.write("s.yaml", "table: 6x4\nmethod: none\n"
                                  "features: [{kind: high-hill, at: [36, 20], size: 90x14in}]\n"
                                  f"deployment: [{{force: South, {zone}}}]\n")
        return sandtable.json("sight", "s.yaml")["forces"][0]["seen"]
    assert seen("depth: 8in") < 0.55 < 0.85 < seen("outline: [[0, 14], [72, 14], [72, 26], [0, 26]]")


def test_balance_counts_the_ground_round_each_zone(sandtable):
    def high_ground(deployment):
        sandtable.write("s.yaml", "table: 6x4\nmethod: none\nforces: [Red, Blue]\n"
                                  f"features: [{{kind: hill, at: [12, 36], size: 20x16in}}]\n{deployment}")
        words = measure.text(*measure.printed(sandtable, "compare", "s.yaml", "--count", 1))
        return re.findall(r"(Red|Blue) [1-9]", words)
    assert high_ground("") == ["Blue"]
    assert high_ground("deployment: [{force: Red, outline: [[0, 0], [9, 0], [9, 48], [0, 48]]},"
                       " {force: Blue, outline: [[72, 0], [63, 0], [63, 48], [72, 48]]}]") == ["Red"]


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("reach", [50, 76.2])
def test_a_markers_rim_is_its_reach(sandtable, paper, reach):
    sandtable.write("s.yaml", f"objectives: {{name: The well, reach: {reach}mm}}")
    page, = measure.printed(sandtable, "markers", "s.yaml", "--paper", paper)
    rim = max((stroke.box for stroke in measure.strokes(page) if "c" in stroke.kinds), key=lambda box: box.width)
    assert (rim.width, rim.height) == pytest.approx((2 * reach, 2 * reach), abs=0.1)
    assert "The well" in measure.text(page) and measure.check_bars(page) == pytest.approx(measure.BARS, abs=0.1)
    sandtable.proof("out.pdf")


@pytest.mark.parametrize("reach", [5, 12, 15])
def test_a_short_reach_is_true_and_clear_of_the_lettering(sandtable, reach):
    sandtable.write("s.yaml", f"objectives: {{name: The old watchtower, reach: {reach}mm}}")
    page, = measure.printed(sandtable, "markers", "s.yaml")
    arc, = (stroke.box for stroke in measure.strokes(page) if stroke.dashed and stroke.width < 0.5)
    assert arc.width == pytest.approx(2 * reach, abs=0.1)
    assert arc.y1 < page.search_for("The old")[0].y0 / measure.MM


def test_a_reach_too_large_for_the_paper_gets_a_strip(sandtable):
    page, = measure.printed(sandtable, "markers", sandtable.write("s.yaml", "objectives: {reach: 6in, count: 2}"))
    assert [round(frame.width, 1) for frame in measure.frames(page) if 13 < frame.height < 15] == [152.4]


@pytest.mark.parametrize("reaches, told", [
    ([0], []), ([15], ["dotted"]), ([50], ["rim is"]), ([150], ["strip"]),
    ([15, 50, 150], ["rim is", "dotted", "strip"])])
def test_markers_explain_only_what_is_printed(sandtable, reaches, told):
    sandtable.write("s.yaml", "objectives:\n" + "".join(f"  - {{reach: {reach}mm}}\n" for reach in reaches))
    words = " ".join(measure.text(*measure.printed(sandtable, "markers", "s.yaml")).split())
    assert [way for way in ("rim is", "dotted", "strip") if way in words] == told


def test_arrivals_are_saved_and_printed(sandtable):
    table = lay(sandtable, "forces: [{name: Red, enters: [{at: [30, 0], turn: 3, name: Reserves}, {at: east}]}, Blue]")
    assert table["entries"] == [{"force": "Red", "at": [762, 0], "turn": 3, "name": "Reserves"},
                                {"force": "Red", "at": [2438.4, 609.6], "turn": 1, "name": ""}]
    for command in "setup", "layout":
        words = measure.text(*measure.printed(sandtable, command, "s.yaml"))
        assert "Reserves, turn 3" in words and "turn 3 at the south edge, 30″ from west" in words


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("objective", ["Mill", "{upon: mill}", "{at: Mill}"])
def test_an_objective_stands_upon_the_feature_that_it_names(sandtable, objective, seed):
    table = lay(sandtable, f"seed: {seed}\nlines: [river]\nfeatures: [{{kind: building, name: Mill}}, "
                           f"{{kind: ford, name: Wath}}]\nobjectives: [{objective}, {{name: Toll, upon: Wath}}]\n")
    mill, = (feature for feature in table["features"] if feature.get("name") == "Mill")
    ford, = (crossing for crossing in table["crossings"] if crossing.get("name") == "Wath")
    assert [(each["name"], each["at"]) for each in table["objectives"]] == [
        ("Mill", mill["mark"]), ("Toll", ford["at"])]


def test_objectives_take_one_namesake_each(sandtable):
    table = lay(sandtable, "features: [{kind: ruin, name: Cache, count: 3}]\nobjectives: {upon: Cache, count: 4}\n")
    places = [tuple(objective["at"]) for objective in table["objectives"]]
    assert len(set(places)) == 4 and set(places[:3]) == {
        tuple(feature["mark"]) for feature in table["features"] if feature["kind"] == "ruin"}


@pytest.mark.parametrize("text, kind, at", [
    ("lines: [{kind: coast, edge: south}]\nforces: [{afloat: yes, enters: {turn: 2}}, B]", "coast", (48, 0.1)),
    ("lines: [{kind: river, via: [[40, 24]]}]\nobjectives: [40, 24]", "river", (40, 24)),
    ("cards: [{card: hill, at: [40, 24]}]\nobjectives: [40, 24]", "hill", (40, 24)),
])
def test_a_place_that_is_kept_clear_gives_way_to_what_the_players_put_there(sandtable, text, kind, at):
    assert any(in_inches(feature).contains(Point(at))
               for feature in sandtable.json("roll", sandtable.write("s.yaml", text))["features"]
               if feature["kind"] == kind)


@pytest.mark.parametrize("text, says", [
    ("objectives: [48, 1]", "only water or impassable ground within its reach"),
    ("deployment: [{force: South, depth: 3in}]", "zone of `South` is nearly all water"),
])
def test_what_lies_out_at_sea_is_warned_of(sandtable, text, says):
    said = sandtable("check", sandtable.write("s.yaml", text + "\nlines: [{kind: coast, edge: south, width: 20in}]"))
    assert says in said.stderr and "/s.yaml:1:" in said.stderr


BY_HAND = "method: none\ntable: 6x4\n"
POND = "features: [{kind: pond, name: Mere, at: [36, 24], size: 5x4in}]\n"


@pytest.mark.parametrize("text, says", [
    ((CASES / "arrive-in-river.yaml").read_text(), "the troops of `A` who enter on turn 4 arrive in river 1"),
    (BY_HAND + "features: [{kind: impassable, at: [36, 2]}]\nforces: [{enters: {}}, B]", "arrive in impassable 1"),
    (BY_HAND + POND + "objectives: [36, 24]", "objective I lies in `Mere`"),
    (BY_HAND + "deployment: [{force: South, depth: 30in}, {force: North, depth: 20in}]",
     "the zones of `South` and `North` overlap"),
    (BY_HAND + "deployment: edges\nfeatures: [{kind: sangar, at: [30, 20]}]", "sangar 1 is not in its owner’s zone")])
def test_a_place_that_troops_cannot_use_is_warned_of_in_a_scenario_and_its_saved_table(sandtable, text, says):
    said = sandtable("build", sandtable.write("s.yaml", text), "--only", "setup", "-o", "x.pdf").stderr
    assert said.count("warning:") == 1 and says in said and "s.yaml:" in said
    assert says in sandtable("check", "x.table.json").stderr


@pytest.mark.parametrize("text", [
    POND + "objectives: Mere", "lines: [{kind: coast, edge: south}]\nforces: [{afloat: yes, enters: {}}, B]",
    "features: [{kind: river, path: [[0, 24], [72, 24]]}, {kind: ford, at: [36, 24]}]\nobjectives: [36, 24]",
    "forces: [{name: A, edge: south}, {name: B, edge: south}, {name: C, edge: north}]\n"
    "deployment: [{force: A, outline: &ours [[0, 0], [72, 0], [72, 9]]}, {force: B, outline: *ours}]"])
def test_a_place_that_is_meant_draws_no_warning(sandtable, text):
    assert lay(sandtable, BY_HAND + text)["format"] == 3


def test_a_road_whose_bridge_is_gone_is_warned_of(sandtable):
    table = lay(sandtable, (CASES / "no-bridge.yaml").read_text())
    table["crossings"] = [crossing for crossing in table["crossings"] if crossing["kind"] != "bridge"]
    said = sandtable("check", sandtable.write("t.json", json.dumps(table))).stderr
    assert "road 2 has no bridge or ford where it crosses river 1" in said


@pytest.mark.parametrize("deployment", ["edges", "quarters", "baselines",
                                        "[{force: Guard, outline: [[40, 20], [70, 20], [70, 44], [40, 44]]}]"])
@pytest.mark.parametrize("seed", range(4))
def test_sangars_stand_in_their_owners_zone(sandtable, deployment, seed):
    text = (CASES / "sangars.yaml").read_text().replace("edges", deployment).replace("seed: 12", f"seed: {seed}")
    table = lay(sandtable, text)
    zone, = (in_inches(zone) for zone in table["zones"] if zone["force"] == "Guard")
    walls = [in_inches(feature) for feature in table["features"] if feature["kind"] == "sangar"]
    assert len(walls) == 6 and all(zone.buffer(0.05).contains(wall) for wall in walls)


def test_sangars_that_a_zone_cannot_hold_stand_close_by_and_the_sheet_says_so(sandtable):
    sandtable.write("s.yaml", BY_HAND + "forces: [{name: A, sangars: 4}, B]\n"
                                        "deployment: [{force: A, outline: [[1, 1], [4, 1], [4, 2.5], [1, 2.5]]}]")
    done = sandtable("roll", "s.yaml", "--json")
    table = json.loads(done.stdout)
    assert len(table["features"]) == 4 and "is not in its owner’s zone" in done.stderr
    assert all(in_inches(table["zones"][0]).buffer(6.1).contains(in_inches(wall)) for wall in table["features"])
    assert "too little open ground" in measure.text(*measure.printed(sandtable, "setup", "s.yaml"))


@pytest.mark.parametrize("own, other, way", [((0, 36, 72, 48), (0, 0, 72, 12), -90),
                                             ((0, 0, 12, 48), (60, 0, 72, 48), 0),
                                             ((26, 17, 46, 31), (0, 42, 72, 48), 90)])
def test_sangars_face_the_enemys_zone_wherever_their_own_is_drawn(sandtable, own, other, way):
    zones = [{"force": force, "outline": [list(at) for at in box(*bounds).exterior.coords[:4]]}
             for force, bounds in (("A", own), ("B", other))]
    sandtable.write("s.yaml", BY_HAND + f"forces: [{{name: A, sangars: 6}}, B]\ndeployment: {json.dumps(zones)}")
    walls = sandtable.json("roll", "s.yaml")["features"]
    assert len(walls) == 6 and all(abs(math.remainder(wall["angle"] + 90 - way, 360)) < 30.1 for wall in walls)
    assert all(box(*own).buffer(0.05).contains(in_inches(wall)) for wall in walls)
    assert "warning" not in sandtable("check", "s.yaml").stderr
    by_hand = f"features: [{{kind: sangar, force: A, at: [{own[0] + 6}, {own[1] + 6}]}}]"
    wall, = lay(sandtable, BY_HAND + f"forces: [A, B]\ndeployment: {json.dumps(zones)}\n{by_hand}")["features"]
    assert math.remainder(wall["angle"] + 90 - way, 360) == 0


def test_sangars_take_a_blanks_open_ground_before_they_leave_their_zone(sandtable):
    sandtable.write("s.yaml", "method: none\nforces: [{name: A, sangars: 3}, B]\n"
                              "features: [{kind: blank, at: [20, 8]}]\n"
                              "deployment: [{force: A, outline: [[17, 6], [23, 6], [23, 10], [17, 10]]}]")
    done = sandtable("roll", "s.yaml", "--json")
    table = json.loads(done.stdout)
    walls = [in_inches(feature) for feature in table["features"]]
    assert len(walls) == 3 and all(in_inches(table["zones"][0]).buffer(0.05).contains(wall) for wall in walls)
    assert done.stderr == ""


def test_every_force_on_a_shared_edge_has_all_six_baselines(sandtable):
    zones = lay(sandtable, (CASES / "baselines.yaml").read_text())["zones"]
    for zone in zones:
        lines = [LineString(line) for line in zone["lines"]]
        assert len(lines) == 6 and all(line.length > 6 * INCH for line in lines)
        assert all(Polygon(zone["outline"]).buffer(0.1).contains(line) for line in lines)


@pytest.mark.parametrize("seed", [1, 3])
def test_an_event_has_one_count_of_objectives_and_each_seeds_own_terrain(sandtable, seed):
    def read(sheet):
        words = measure.text(sheet)
        return len(re.findall(r"\b[IV]+\. ", words)), re.findall(r"(?<![IV]\.) \S+ from \w+, \S+ from \w+", words)

    _, *sheets = measure.printed(sandtable, "setup", "--method", "kings-of-war", "--seed", seed, "--count", 6)
    alone = [read(measure.printed(sandtable, "setup", "--method", "kings-of-war", "--seed", seed + i)[0])
             for i in range(6)]
    assert len({count for count, _ in alone}) > 1 and all(places for _, places in alone)
    assert [read(sheet) for sheet in sheets] == [(alone[0][0], places) for _, places in alone]
