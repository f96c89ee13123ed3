"""A held table says everything, and is never rolled again: from the command line, and as the editor asks for it."""
import base64
import itertools
import json
import math

import fitz
import pytest
import yaml
from shapely.geometry import Point, Polygon

import measure
from conftest import EXAMPLES, ROOT
from editor import INCH, same_place
from test_editor_gestures import METHODS, Work, server  # noqa: F401 (a fixture)

FIXTURES = ROOT / "tests" / "fixtures"
CLUB = ("collection: [{kind: woods, size: 8x5in, count: 3}, {kind: hill, size: 9x7in, count: 3}, "
        "{kind: marsh, size: 7x5in}, {kind: river, size: 12x3in, count: 7}, {kind: building, size: 6x4in, count: 5}]\n")


@pytest.fixture
def edit(server):  # noqa: F811
    return lambda text: Work(server, text)


def roll(sandtable, text, *flags):
    return sandtable.json("roll", sandtable.write("rolled.yaml", text), *flags)


def hold(sandtable, text, *flags):
    return sandtable("pin", sandtable.write("s.yaml", text), "--keep", "all", *flags).stdout


def assert_same(table, again, within=2):
    """The ground, and all that the forces need."""
    assert again["table"] == table["table"] and again.get("zones", []) == table.get("zones", [])
    for key in "features", "crossings":
        assert [thing["kind"] for thing in again[key]] == [thing["kind"] for thing in table[key]]
        assert all(measure.apart(a["outline"], b["outline"]) <= within for a, b in zip(table[key], again[key]))
    assert [feature.get("owned", {}).get("name") for feature in again["features"]] == [
        feature.get("owned", {}).get("name") for feature in table["features"]]
    for a, b in zip(table.get("objectives", []), again["objectives"], strict=True):
        assert math.dist(a["at"], b["at"]) <= within and a["name"] == b["name"]
    assert [(draw["force"], draw["card"]) for draw in again["draws"]] == [
        (draw["force"], draw["card"]) for draw in table["draws"]]


def sheet(sandtable, text):
    return measure.text(*measure.printed(sandtable, "setup", sandtable.write("sheet.yaml", text)))


def test_no_seed_adds_a_piece_or_changes_the_draw(sandtable):
    text = "terrain: swamp\nseed: 1\n"
    table, held = roll(sandtable, text), hold(sandtable, text)
    for seed in range(2, 12):
        again = roll(sandtable, held, "--seed", seed)
        assert_same(table, again)
        assert all(again[key] == table[key] for key in ("seed", "deck", "exchanges", "forces", "notes"))
    assert "warning" not in sandtable("check", "rolled.yaml", "--seed", 2).stderr


@pytest.mark.parametrize("method", METHODS)
def test_no_method_takes_away_the_games_table_zones_or_terrain(sandtable, method):
    text = f"method: {method}\nseed: 3\n"
    table, held = roll(sandtable, text), hold(sandtable, text)
    for other in "none", "chainmail", "squares":
        again = roll(sandtable, held.replace(f"method: {method}", f"method: {other}", 1), "--seed", 8)
        assert_same(table, again)
        assert again["procedure"] == table["procedure"]
    assert "another method does not change it" in sandtable("check", "rolled.yaml", "--method", "chainmail").stderr


def test_a_clubs_method_is_held_whatever_becomes_of_its_file(sandtable):
    method = (EXAMPLES / "methods" / "magazine.yaml").read_text()
    held = hold(sandtable, f"method: {sandtable.write('ours.yaml', method).name}\n")
    scenario = yaml.safe_load(held) | {"method": "none"}
    assert_same(roll(sandtable, held), roll(sandtable, yaml.safe_dump(scenario)), within=0)


@pytest.mark.parametrize("symmetry", ["turn", "mirror"])
def test_a_stream_that_runs_into_a_twin_keeps_its_mouth(sandtable, symmetry):
    for seed in 5, 9, 13:
        text = f"seed: {seed}\nsymmetry: {symmetry}\nterrain: swamp\n"
        assert_same(roll(sandtable, text), roll(sandtable, hold(sandtable, text)))


def test_hedges_that_hang_finely_on_their_neighbours_stay_and_those_can_still_be_moved(sandtable, edit):
    text = ("seed: 0\ntable: 6x4ft\nterrain: hills\nmethod: none\nlines: [{kind: river, name: Wye, banks: opposite}, "
            "{kind: road, name: Way}]\nfeatures: [{kind: hedge, along: Way}, {kind: fence, along: Wye},\n"
            "  {kind: field, name: Acre, count: 3}, {kind: wall, along: Acre}]\n")
    held = next(held for held in (hold(sandtable, text, "--seed", seed) for seed in range(20)) if "saved:" in held)
    scenario, before = yaml.safe_load(held), roll(sandtable, held)
    assert_same(roll(sandtable, text, "--seed", scenario["seed"]), before, within=1.5)

    entry = next(entry for entry in scenario["features"] if "saved" in entry and entry["kind"] == "field")
    entry |= {"at": [36, 24], "angle": (entry["angle"] + 90) % 360}
    moved = next(each for each in roll(sandtable, yaml.safe_dump(scenario))["features"]
                 if each.get("entry") == scenario["features"].index(entry))
    assert moved["mark"] == pytest.approx([36 * INCH, 24 * INCH]) and Polygon(moved["outline"]).contains(
        Point(moved["mark"]))
    assert Polygon(moved["outline"]).area == pytest.approx(Polygon(entry["saved"]["outline"]).area, rel=0.001)
    entry["at"] = [0, 0]
    assert "cannot run off" in sandtable("roll", "-", input=yaml.safe_dump(scenario), status=1).stderr

    work = edit(held)
    work.do("move", "road", shift=[INCH, 0])
    assert "saved:" not in work.text and "move" not in work.find("hedge")["can"]


def test_a_piece_that_is_pinned_in_full_keeps_its_place_in_the_story_when_the_editor_takes_it_up(sandtable, edit):
    scenario = yaml.safe_load(hold(sandtable, "method: old-world\nseed: 1\n"))
    hill = roll(sandtable, yaml.safe_dump(scenario))["features"][0]
    scenario["features"][0] = {"kind": hill["kind"], "counted": True, "number": 1, "saved": hill}
    work = edit(yaml.safe_dump(scenario))
    work.do("move", "hill", shift=[INCH, 0])
    assert "saved:" not in work.text and "taken off" not in str(work.view["table"]["story"])


def test_what_the_text_newly_asks_for_is_laid_round_a_held_table(sandtable):
    text = "terrain: hills\nseed: 2\nfeatures:\n  - {kind: field, count: 1, size: 6x4in}\n"
    held = hold(sandtable, text)
    before, after = roll(sandtable, held), roll(sandtable, held.replace("count: 1", "count: 2"))
    assert len(after["features"]) == len(before["features"]) + 1
    outlines = [feature["outline"] for feature in after["features"]]
    assert all(feature["outline"] in outlines for feature in before["features"])


def test_a_deleted_entry_stays_gone_and_the_story_says_so(sandtable):
    scenario = yaml.safe_load(hold(sandtable, "method: old-world\nseed: 1\n"))
    first, second = scenario["features"][:2]
    scenario["features"][0] = {"kind": "river", "path": [[0, 2], [72, 2]]}
    scenario["features"].append({"kind": "road", "path": [[0, 46], [72, 46]]})
    table = roll(sandtable, yaml.safe_dump(scenario))
    story = str(table["procedure"]["story"]).replace("\\xa0", " ")
    assert (first["number"], second["number"]) == (1, 2) and table["features"][2]["kind"] == second["kind"]
    assert "hill (taken off)" in story and "low hill (3)" in story


@pytest.mark.parametrize("old, new, words", [
    ("contact: [", "contact: [9, ", "1 to 6"), ("card: blank", "card: blanc", "blanc"),
    ("  skipped:", "  story: no\n  skipped:", "list"), ("  skipped:", "  skiped:", "skiped"),
    ("force: South, card: blank", "force: Suoth, card: blank", "Suoth")])
def test_a_damaged_record_is_pointed_at(sandtable, old, new, words):
    held = hold(sandtable, "terrain: forest\n")
    said = sandtable("roll", sandtable.write("a.yaml", held.replace(old, new, 1)), status=1).stderr
    line = held[:held.index(old)].count("\n") + 1
    assert words in said and f"a.yaml:{line}:" in said


@pytest.mark.parametrize("text", ["method: tournament\nseed: 3\n", "terrain: [forest, hills]\nseed: 3\n"])
def test_later_tables_roll_what_is_not_locked_as_the_editor_does(sandtable, edit, text):
    work = edit(text)
    work.do("move", [piece for piece in work.pieces if "stretch" in piece["can"]][0], shift=[INCH, 0])
    held, locked = work.text, [piece for piece in work.pieces if piece["locked"] and piece["sort"] == "feature"]
    sandtable("setup", sandtable.write("held.yaml", held), "--count", 3, "-o", "event.pdf")
    pages = [{line for line in page.get_text().splitlines() if "″ from " in line}
             for page in fitz.open(sandtable.folder / "event.pdf")]
    first, second, third = [lines for lines in pages if lines][:3]
    assert len(first - second) >= 2 and len(second - third) >= 2 and len(first & second & third) >= len(locked)

    work.set("seed", "4")
    assert work.missing(locked) == [] and "held" not in work.tree
    assert roll(sandtable, held, "--again", "--seed", 4) == roll(sandtable, work.text)
    assert all(line in sheet(sandtable, work.text).replace("\xa0", " ") for line in
               (" ".join(line.split()) for line in second))
    assert "--again" in sandtable("roll", "held.yaml", "--seed", 4).stderr


def test_a_saved_table_of_a_held_one_is_held_still(sandtable, edit):
    work = edit("method: squares\nseed: 2\n")
    work.do("remove", work.pieces[0])
    table = roll(sandtable, work.text)
    again = roll(sandtable, sandtable("pin", sandtable.write("t.json", json.dumps(table)), "--keep", "all").stdout)
    assert_same(table, again, within=0)
    assert again["procedure"] == table["procedure"]


def distances(pieces):
    return [math.dist(a["at"], b["at"]) for a, b in itertools.combinations(pieces, 2)]


def homes(work):
    """How many objectives lie in each zone."""
    return [sum(Polygon(zone["outline"]).contains(Point(each["at"])) for each in work.all("objective"))
            for zone in work.all("zone")]


@pytest.mark.parametrize("count", [6, 4, 7, 2])
def test_more_or_fewer_objectives_than_the_game_has_are_fair_and_roll(edit, count):
    work = edit("method: tournament\nseed: 3\n")
    ruins = work.all("ruin")
    work.set("objectives", str(count))
    assert work.missing(ruins) == []
    seen = set()
    for seed in range(4, 8):
        objectives = work.all("objective")
        assert len(objectives) == count and min(distances(objectives)) > 6 * INCH and homes(work) == [1, 1]
        assert all(each["twin"] >= 0 for each in objectives)
        seen.add(str([each["at"] for each in objectives]))
        work.set("seed", str(seed))
    assert len(seen) == 4


def test_a_game_that_throws_for_its_objectives_does_so_again_until_the_players_choose(edit):
    work, counts = edit("method: one-page-rules\nseed: 1\n"), set()
    for seed in range(2, 10):
        work.do("move", [piece for piece in work.pieces if not piece["locked"]][0], shift=[1, 0])
        work.set("seed", str(seed))
        counts.add(len(work.all("objective")))
    work.do("remove", "objective")
    left = len(work.all("objective"))
    for seed in range(4):
        work.set("seed", str(seed))
        assert len(counts) > 1 and len(work.all("objective")) == left


@pytest.mark.parametrize("symmetry", ["turn", "mirror"])
@pytest.mark.parametrize("game", ["terrain: [forest, swamp]", "method: old-world", "method: squares"])
def test_only_owned_pieces_are_rolled_under_a_symmetry(sandtable, game, symmetry):
    laid = 0
    for seed in range(6):
        features = roll(sandtable, f"{game}\nsymmetry: {symmetry}\nshortage: redraw\nseed: {seed}\n{CLUB}")["features"]
        assert [feature["kind"] for feature in features if "owned" not in feature] == []
        laid += len(features)
    assert laid >= 12


@pytest.mark.parametrize("way, ends", [("across", (0, 2)), ("up", (1, 3))])
def test_unlocked_pieces_give_way_to_a_river_that_is_asked_for(edit, way, ends):
    for seed in range(4):
        work = edit(f"table: 6x4ft\nterrain: hills\ndraws: 6\nseed: {seed}\n")
        hill = work.do("lock", [piece for piece in work.pieces if "hill" in piece["kind"]][0], locked=True)
        work.set("lines.add", "river")
        work.set("lines.0.way", way)
        bounds = Polygon(work.find("river")["outline"]).bounds
        assert work.missing([hill]) == [] and "reach" not in str(work.view["diagnostics"])
        assert [bounds[end] for end in ends] == pytest.approx([0, work.view["table"]["size"][ends[0]]], abs=1)


def test_a_river_that_is_asked_for_rolls_until_it_is_locked_as_the_help_says(edit):
    work = edit("table: 6x4ft\nterrain: clear\n")
    work.set("lines.add", "river")
    river = work.find("river")
    work.set("seed", "2")
    assert not river["locked"] and work.missing([river]) == [river]
    assert "ask for under Fight rolls with the rest, until you lock it" in (ROOT / "src/web/index.html").read_text()


@pytest.mark.parametrize("verb, gesture", [("lock", {"locked": True}), ("move", {"shift": [INCH, 0]})])
def test_a_locked_river_keeps_its_fords_through_a_roll(edit, verb, gesture):
    work = edit("table: 6x4ft\nterrain: clear\nlines: [{kind: river, banks: opposite}]\n")
    work.do(verb, "river", **gesture)
    river = work.find("river")
    fords = [ford for ford in work.all("ford") if Polygon(river["outline"]).contains(Point(ford["at"]))]
    for seed in range(2, 6):
        work.set("seed", str(seed))
        assert fords and work.missing([river, *fords]) == []
    work.do("lock", "river", locked=False)
    work.set("seed", "6")
    assert "features" not in work.tree


@pytest.mark.parametrize("aside, kinds", [(4, ["bridge", "ford"]), (0, ["ford"])])
def test_a_ford_stays_when_a_road_is_drawn_by_it_or_through_it(edit, aside, kinds):
    work = edit("table: 6x4ft\nmethod: none\nfeatures: [{kind: river, path: [[36, 0], [36, 48]]}]\n")
    ford = work.find("ford")
    north = ford["at"][1] + aside * INCH
    work.do("add", sort="feature", kind="road", points=[[0, north], [72 * INCH, north]])
    assert [piece["kind"] for piece in work.pieces[2:]] == kinds and same_place(work.find("ford"), ford)


def test_a_held_story_follows_a_forces_new_name_and_the_units(edit):
    work = edit("method: kings-of-war\nforces: [Red, Blue]\nseed: 2\n")
    work.set("units", "cm")
    work.set("forces.0.name", "Rebels")
    assert "held" in work.tree and "″" not in str(work.view["table"]["story"])
    work = edit("method: old-world\nforces: [Red, Blue]\nseed: 2\n")
    work.do("move", work.pieces[0], shift=[1, 0])
    work.set("forces.0.name", "Rebels")
    story = str(work.view["table"]["story"])
    assert "Rebels:" in story and "Red" not in story and "Blue:" in story


@pytest.mark.parametrize("forces", ["", "forces: [Red, Blue]\n"])
@pytest.mark.parametrize("zones", ["ends", "wedges"])
@pytest.mark.parametrize("verb, gesture", [("move", {"shift": [INCH, 0]}), ("remove", {})])
def test_touching_a_zone_leaves_the_forces_on_their_edges(sandtable, edit, forces, zones, verb, gesture):
    work = edit(f"seed: 3\ntable: 6x4ft\nterrain: forest\nsymmetry: mirror\ndeployment: {zones}\n{forces}")
    terrain = [piece for piece in work.pieces if piece["sort"] == "feature"]
    work.do(verb, "zone", **gesture)
    assert [force["edge"] for force in roll(sandtable, work.text)["forces"]] == ["west", "east"]
    assert terrain and not work.missing(terrain)


def test_zones_that_turn_a_mirror_roll_the_table_and_others_do_not(sandtable, edit):
    text = "seed: 3\ntable: 6x4ft\nterrain: forest\nsymmetry: mirror\n"
    work = edit(text)
    terrain = list(work.pieces)
    work.set("deployment", "edges")
    assert not work.missing(terrain)
    work.set("deployment", "ends")
    assert_same(roll(sandtable, text + "deployment: ends\nforces: [South, North]\n"), roll(sandtable, work.text))
    assert "rolled the table again" in work.view["remark"]


@pytest.mark.parametrize("in_file", [False, True])
@pytest.mark.parametrize("key, value", [("units", "in"), ("table", "5x4ft")])
def test_an_owned_piece_with_no_name_stays_whatever_changes_the_units(server, in_file, key, value):  # noqa: F811
    pieces = "[{kind: woods, size: 20x13cm}, {kind: marsh, size: 20x13cm}]"
    text = (f"method: none\ntable: 180x120cm\ncollection: {'ours.yaml' if in_file else pieces}\n"
            "features: [{kind: woods, at: [50, 50], piece: 20 × 13\u00a0cm woods}]\n")
    woods, = server.ask("change", text=text, files={"ours.yaml": base64.b64encode(pieces.encode()).decode()},
                        room=[60, 60], gesture={"is": "set", "key": key, "value": value})["table"]["pieces"]
    name = "8 × 5″ woods" if key == "units" else "20 × 13\u00a0cm woods"
    assert [field["value"] for field in woods["fields"] if field["key"] == "piece"] == [name]
    assert woods["extent"][2] - woods["extent"][0] == pytest.approx(200, abs=1)


def test_a_rolled_piece_stays_while_something_locked_needs_its_name(sandtable, edit):
    work = edit("method: none\nfeatures:\n- {kind: hill, name: Knoll, at: [20, 20], rolled: yes}\n"
                "- {kind: marsh, at: [60, 20], rolled: yes}\nobjectives: [{upon: Knoll}]\n")
    assert [feature["kind"] for feature in roll(sandtable, work.text, "--again")["features"]] == ["hill"]
    work.set("seed", "2")
    assert [piece["kind"] for piece in work.pieces] == ["hill", "objective"]


# Each was written by the release that its folder names, and so was the table beside it.
STORED = ["1.1/held-cards", "1.1/held-tournament", "1.1/held-never-rolled", "1.1/held-other-dice",
          "1.1/pins-cards", "1.1/pins-method"]


@pytest.mark.parametrize("scenario, saved", [*((name, name) for name in STORED), ("pinned-1.0", "1.1/pinned")])
def test_what_a_release_pinned_or_held_gives_the_table_that_it_gave(sandtable, edit, scenario, saved):
    text = (FIXTURES / f"{scenario}.yaml").read_text()
    table = json.loads((FIXTURES / f"{saved}.table.json").read_text())
    again = roll(sandtable, text)
    assert_same(table, again, within=0)
    assert [each["reason"] for each in again["unplaced"]] == [each["reason"] for each in table["unplaced"]]
    assert again.get("procedure", {}).get("story") == table.get("procedure", {}).get("story")
    assert_same(table, roll(sandtable, hold(sandtable, text), "--seed", 99))

    work = edit(text)
    before, locked = work.pieces, [piece for piece in work.pieces if piece["locked"] and piece["sort"] == "feature"]
    piece = [piece for piece in before if "stretch" in piece["can"]][0]
    work.do("move", piece, shift=[0, INCH])
    assert len(work.pieces) == len(before) and 1 <= len(work.missing(before)) <= 1 + (piece["twin"] >= 0)
    locked = [each for each in locked if each not in work.missing(before)]
    work.set("seed", "99")
    assert work.missing(locked) == [] and "left-out" not in work.text and "count: 0" not in work.text


@pytest.mark.parametrize("name", ["format-1", "format-2", "format-2-method", "1.0/pinned", "1.1/pinned", *STORED])
def test_an_old_saved_table_is_held_whole_by_pin_and_by_the_editor(sandtable, server, name):  # noqa: F811
    path = FIXTURES / f"{name}.table.json"
    table = json.loads(path.read_text())
    opened = server.ask("open", name=path.name, data=base64.b64encode(path.read_bytes()).decode())["text"]
    for text in sandtable("pin", path, "--keep", "all").stdout, opened:
        again = roll(sandtable, text, "--seed", 99)
        assert_same(table, again)
        assert [feature.get("make") for feature in again["features"]] == [
            feature.get("make") for feature in table["features"]]
        assert again.get("procedure", {}).get("story") == table.get("procedure", {}).get("story")
