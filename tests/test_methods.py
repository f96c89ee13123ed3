"""The method format, symmetry, and what the other commands make of them."""
import collections
import json
import math
import re

import pytest
from shapely.geometry import Point, box

import games
import measure
from conftest import EXAMPLES, ROOT

BUILT_IN = list(games.GAMES)


def roll(sandtable, method, *flags, scenario="", warns=None):
    sandtable.write("club.yaml", method)
    done = sandtable("roll", "-", "--method", "club.yaml", "--json", *flags, input=scenario or "table: 6x4ft")
    assert warns in done.stderr if warns else done.stderr == ""
    return games.Table(json.loads(done.stdout))


def table_of(sandtable, scenario):
    return games.Table(json.loads(sandtable("roll", "-", "--json", input=scenario).stdout))


def words(sandtable, *arguments):
    sandtable(*arguments, "-o", "out.pdf")
    return " ".join(measure.text(*measure.opened(sandtable.folder / "out.pdf")).split()).lower()


def test_the_list_has_every_built_in_method_and_its_inputs(sandtable):
    listed = {entry["name"]: [each["name"] for each in entry["inputs"]] for entry in sandtable.json("methods")}
    assert set(listed) == {"chainmail", "none", *(path.stem for path in (ROOT / "data" / "methods").iterdir())}
    assert listed["dba"] == ["home", "bw"] and "style: alternating, scattered" in sandtable("methods").stdout


def test_too_many_inputs_are_blamed_where_they_are_written(sandtable):
    inputs = ", ".join(f"k{i}: 1" for i in range(30))
    sandtable.write("s.yaml", f"seed: 1\nmethod: {{name: dba, {inputs}}}")
    assert re.search(r"past the limit of 20\n +--> s.yaml:2:9", sandtable("roll", "s.yaml", status=1).stderr)


def test_a_copy_of_a_built_in_method_has_the_same_powers(sandtable):
    tables = [sandtable.json("roll", "--method", name) for name in ("dba", ROOT / "data" / "methods" / "dba.yaml")]
    assert tables[0]["features"] == tables[1]["features"] != []


@pytest.mark.parametrize("method, message, line", [
    ("steps:\n- place: {roll: 2d6, 2..6: woods, 8..12: hill}", "no row for 7", 2),
    ("steps: t\ntables:\n  t:\n    roll: d6\n    1..4: woods\n    4..6: hill", "two rows are for 4", 6),
    ("steps:\n- {roll: d6, 1..7: woods}", "D6 cannot give 7", 2),
    ("steps:\n- {draw: cards, ace..queen: woods}", "no row for king of hearts", 2),
    ("steps:\n- place: wods", "did you mean `woods`", 2),
    ("steps:\n- {place: woods, in: nort}", "did you mean `north`", 2),
    ("steps: woods\nrules:\n- {of: wet, most: 1}", "unknown terrain or tag `wet`", 3),
    ("steps: a\ntables:\n  a: {pick: [b]}\n  b: {roll: d2, 1: a, 2: [woods, b]}", "leads to other tables for ever", 4),
    ("steps: a\ntables:\n  a: {roll: d20, 1: nothing, other: [a, a, a]}", "does not come to an end", 3),
    ("steps:\n- {place: woods, count: 1000000}", "past the limit of 300", 2),
    ("steps:\n- {count: 100, place: {count: 100, place: {count: 100, place: nothing}}}", "20,000 steps", 2),
    ("steps:\n- {count: 100, place: {count: 100, place: woods}}", "limit of 300 pieces", 2),
    ("steps: t\ninputs: {land: [a, b]}\ntables:\n  t: {for: land, a: woods}", "no result for `b`", 4),
    ("steps: farm\ntables:\n  farm: [field, hedge]", "does not say how its row is chosen", 3),
    ("steps:\n- {place: woods, each: player, by: turns}", "says who lays; leave it out", 2),
    ("steps:\n- {place: woods, size: 6x4}", "with its unit", 2)])
def test_a_faulty_method_gets_one_located_error(sandtable, method, message, line):
    sandtable.write("club.yaml", method)
    said = sandtable("check", "--method", "club.yaml", status=1).stderr
    assert message in said and f"club.yaml:{line}:" in said and said.count("error:") == 1


def rows(count):
    return ", ".join(f"{total}: nothing" for total in range(2, count + 1))


@pytest.mark.parametrize("limit, method", [
    (300, lambda n: f"steps: [{{place: wall, count: 200}}, {{place: wall, count: {n - 200}}}]"),
    (300, lambda n: f"symmetry: turn\nsteps: [{{place: wall, count: 200}}, {{place: wall, count: {n - 200}}}]"),
    (200, lambda n: f"steps: {{count: 1, place: [{', '.join(f't{i}' for i in range(200))}]}}\ntables:\n"
                    + "".join(f"  t{i}: {{pick: [nothing]}}\n" for i in range(n))),
    (120, lambda n: f"steps: {{roll: 2d100, say: x, {rows(n)}, other: nothing}}"),
    (120, lambda n: f"steps: {{roll: 2d100, other: nothing, also: {{{rows(n)}}}}}"),
    (40, lambda n: f"steps: wall\nrules: [{', '.join(['{most: 9}'] * n)}]"),
    (20, lambda n: f"steps: nothing\ninputs: {{{', '.join(f'k{i}: 1' for i in range(n))}}}"),
    (150, lambda n: f"steps: {{place: nothing, each: {{grid: {n}x1}}}}"),
    (20, lambda n: f"steps: {{place: nothing, count: {n}d2}}"),
    (100, lambda n: f"steps: {{place: nothing, count: d{n}}}")])
def test_a_method_may_reach_each_limit_and_not_pass_it(sandtable, limit, method):
    sandtable("check", "--method", sandtable.write("club.yaml", "table: 40x40ft\n" + method(limit)))
    said = sandtable("check", "--method", sandtable.write("club.yaml", method(limit + 1)), status=1).stderr
    assert re.search(f"limit of .*{limit}", said)


@pytest.mark.parametrize("scenario, message", [
    ("method: dbaa", "did you mean `dba`"), ("method: {name: dba, home: hily}", "did you mean `hilly`"),
    ("method: {name: dba, hom: hilly}", "did you mean `home`"), ("method: lost.yaml", "lost.yaml"),
    ("steps: woods", "this file is a method")])
def test_a_faulty_choice_of_method_is_explained(sandtable, scenario, message):
    assert message in sandtable("check", "-", input=scenario, status=1).stderr


@pytest.mark.parametrize("method, rule, pieces", [
    ("rules: {gap: 90in}\nsteps: {place: ruin, count: 3}", "at least 90″ apart", 1),
    ("rules: {of: marsh, least: 1}\nsteps: ruin", "Marsh: at least 1", 1),
    ("rules: {of: ruin, most: 2}\nsteps: {place: ruin, count: 5}", "Ruin: at most 2", 2),
    ("rules: {most: 1, each: {grid: 24in}}\nsteps: {place: ruin, count: 100}", "at most 1 in each cell", 6),
    ("rules: {span: 6in}\nsteps: ruin", "no empty span wider than 6″", 1),
    ("rules: {cover: 50%}\nsteps: ruin", "cover about 50%", 1),
    ("rules: {of: objectives, gap: 60in}\nobjectives: 3\nsteps: ruin", "Objectives: at least 60″ apart", 1),
    ("steps: {place: {deck: {ruin: 2}}, spend: 5}", "this deck ran out", 2),
    ("steps: {place: ruin, size: 14x9in, spend: 2, costs: {8in: 1, larger: 3}}", "until 2 points are spent", 0)])
def test_a_rule_that_cannot_be_kept_gives_a_table_and_is_named(sandtable, method, rule, pieces):
    assert len(roll(sandtable, method, warns=rule).pieces) == pieces


def test_a_closing_fence_is_no_part_of_the_notes(sandtable):
    table = roll(sandtable, "```yaml\nsteps: woods\nnotes: >-\n  Unofficial.\n```\n")
    assert table.saved["procedure"]["notes"] == ["Unofficial."]


def test_a_limit_holds_for_each_player_in_each_quarter(sandtable):
    table = roll(sandtable, "rules: {most: 1, each: [player, quarter]}\nsteps: {place: ruin, count: 8, by: turns}")
    lots = {(piece.force, piece.shape.centroid.x < 36, piece.shape.centroid.y < 24) for piece in table.pieces}
    assert len(lots) == len(table.pieces) == 8


def test_a_piece_starts_at_its_cells_centre_and_scatters(sandtable):
    table = roll(sandtable, "steps: {each: {grid: 3x1}, place: ruin, size: 2x2in, at: centre, scatter: d6in}")
    starts = [Point(x, 24) for x in (12, 36, 60)]
    gone = [start.distance(piece.shape.centroid) for start, piece in zip(starts, table.pieces, strict=True)]
    assert gone == pytest.approx([int(throw["throw"]) for throw in table.throws("D6″")], abs=0.01)


def test_a_piece_whose_start_is_taken_lies_as_near_as_it_can(sandtable):
    for seed in range(4):
        table = roll(sandtable, "steps: {place: ruin, size: 4x4in, angle: 0, at: centre, count: 3}", "--seed", seed)
        gone = [piece.shape.centroid.distance(Point(36, 24)) for piece in table.pieces]
        assert sorted(gone) == pytest.approx([0, 6.5, 6.5], abs=0.51)


@pytest.mark.parametrize("rules", ["", "rules: {most: 2, each: quarter}"])
def test_a_piece_lies_beside_the_one_from_its_own_throw(sandtable, rules):
    row = "[field, {place: hedge, beside: field}]"
    table = roll(sandtable, f"{rules}\nsteps: {{count: 4, place: {{roll: d2, other: {row}}}}}")
    pieces = {piece.id: piece.shape for piece in table.pieces}
    pairs = re.findall(r"field\s\((\d+)\), hedge\s\((\d+)\)", table.saved["procedure"]["story"][0][1])
    assert len(pairs) == 4 and all(pieces[int(a)].distance(pieces[int(b)]) <= 3.01 for a, b in pairs)


@pytest.mark.parametrize("first, scenario, kind", [
    ("road", "", "road"), ("nothing", "features: [{kind: pond, at: [20in, 20in]}]", "pond")])
def test_a_piece_lies_beside_a_line_or_a_feature_by_hand(sandtable, first, scenario, kind):
    table = roll(sandtable, f"steps: [{first}, {{place: building, count: 3, beside: {kind}}}]", scenario=scenario)
    [host] = [piece.shape for piece in table.pieces if piece.kind == kind]
    assert [piece.shape.distance(host) <= 3.01 for piece in table.pieces if piece.kind == "building"] == [True] * 3


def test_a_piece_with_no_room_beside_another_lies_elsewhere(sandtable):
    table = roll(sandtable, "rules: {of: hedge, from: field, gap: 9in}\nsteps: [field, {place: hedge, beside: field}]",
                 warns="`beside` does not hold for the hedge")
    assert table.dropped == [] and "moved aside to fit" in str(table.saved["procedure"]["story"])


def test_a_refused_throw_is_told_apart_from_the_one_before(sandtable):
    table = roll(sandtable, "rules: {of: ruin, most: 1}\nsteps: {count: 9, place: {roll: d2, 1: ruin, 2: wall}}",
                 "--seed", 1)
    story = table.saved["procedure"]["story"][0][1]
    assert "; 1 (not allowed)" in story and ", 1 (not allowed)" not in story


@pytest.mark.parametrize("step, kinds", [
    ("{count: 12, place: {roll: d2, 1: nothing, 2: ruin}}", {"1": None, "2": "ruin"}),
    ("{count: 12, place: {roll: d2, 1: pond, 2: ruin}}", {"1": None, "2": "ruin"}),
    ("{each: quarter, place: ruin, count: {roll: d2, 1: 0, 2: 1}}", {"1": None, "2": None})])
def test_a_throw_names_only_a_piece_that_came_of_it(sandtable, step, kinds):
    table = roll(sandtable, f"rules: {{of: pond, most: 1, else: drop}}\nsteps: [pond, {step}, woods]", "--seed", 1)
    laid = {piece.id: piece.kind for piece in table.pieces}
    named = {(throw["throw"], laid.get(throw.get("feature"))) for throw in table.throws("D2", "chart 1")}
    assert named == set(kinds.items())


def test_steps_with_no_name_are_told_under_one_heading(sandtable):
    table = roll(sandtable, "steps: [{place: ruin, count: 2}, {place: pond}, {name: Trees, place: woods}]")
    told = [(heading, re.sub(r"\s\(\d\)", "", text)) for heading, text in table.saved["procedure"]["story"]]
    assert told == [("Laid", "ruin, ruin; pond."), ("Trees", "woods.")]


def test_the_chart_shows_which_piece_of_a_row_lies_beside_another(sandtable):
    sandtable.write("club.yaml", "steps: {place: {roll: d2, 1: pond, 2: [field, {place: hedge, beside: field}]}}")
    assert "field and hedge (beside field)" in words(sandtable, "chart", "--method", "club.yaml")


def test_a_margin_for_all_pieces_lets_a_line_reach_the_edges(sandtable):
    table = roll(sandtable, "rules: {outside: {within: 9in, of: edges}}\nsteps: [road, {place: woods, count: 3}]")
    inside = [(piece.kind, box(9, 9, 63, 39).buffer(games.SLACK).contains(piece.shape)) for piece in table.pieces]
    assert sorted(inside) == [("road", False)] + [("woods", True)] * 3


def test_a_slide_stops_short_of_breaking_a_rule(sandtable):
    table = roll(sandtable, "rules: [{in: south}, {gap: 5in}]\n"
                            "steps: [{place: ruin, count: 6}, {move: all, slide: 40in}]")
    assert max(piece.shape.bounds[3] for piece in table.pieces) <= 24
    assert 5 - games.SLACK <= games.least_gap([piece.shape for piece in table.pieces]) < 5.2


def test_a_fixed_drawing_is_laid_as_written(sandtable):
    table = roll(sandtable, "rules: {gap: 0in}\nsymmetry: turn\nsteps:\n"
                            "- {place: ruin, size: 12x6in, at: [6in, 3in], angle: 0}\n"
                            "- {place: ruin, size: 6x4in, at: [14in, 3in], angle: 90}\n"
                            "- {place: hill, size: 10x8in, at: centre}")
    hill, *ruins = table.pieces
    assert "twin" not in hill.entry and hill.shape.contains(Point(36, 24))
    for piece, wanted in zip(ruins, [(0, 0, 12, 6), (60, 42, 72, 48), (12, 0, 16, 6), (56, 42, 60, 48)], strict=True):
        assert piece.shape.hausdorff_distance(box(*wanted)) < 0.03


def test_a_line_keeps_to_its_regions(sandtable):
    [river] = roll(sandtable, "steps: {place: river, outside: centre}").pieces
    assert not river.shape.intersects(box(18, 12, 54, 36))


def test_the_scenario_overrides_the_methods_defaults(sandtable):
    scenario = "method: tournament\ntable: 6x4ft\nsymmetry: none\ndeployment: none\nobjectives: 2"
    saved = sandtable("roll", "-", "--json", input=scenario).stdout
    again = sandtable("roll", "-", "--json", input=sandtable("pin", "-", "--keep", "none", input=saved).stdout).stdout
    for table in games.Table(json.loads(saved)), games.Table(json.loads(again)):
        assert (table.size, table.zones, len(table.objectives), len(table.pieces)) == ((72, 48), [], 2, 12)
        assert not any("twin" in piece.entry for piece in table.pieces)


def test_an_input_follows_the_hex_and_the_ground_follows_the_input(sandtable):
    assert "home: dry" in sandtable("roll", "--method", "dba", "--terrain", "arid").stdout
    assert sandtable.json("roll", "--method", "{name: squares, country: desert}")["forces"][0]["terrain"] == "arid"
    table = games.Table(sandtable.json("roll", "--method", "{name: dba, home: forest, bw: 1in}"))
    woods = [piece.size for piece in table.pieces if piece.kind == "woods"]
    assert woods and all(any(math.dist(size, given) < 0.05 for given in games.DBA_SIZES) for size in woods)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_pack_is_clean_and_has_nothing_of_chainmail(sandtable, name):
    paper, theme = [("a4", "colour"), ("letter", "ink-saver")][BUILT_IN.index(name) % 2]
    text = words(sandtable, "build", "--method", name, "--paper", paper, "--theme", theme, "--only",
                 "setup,layout,chart,cards")
    sandtable.proof("out.pdf")
    assert "how it was chosen" in text and "steps" in text and "unofficial" in text
    assert not re.search(r"chainmail|ground scale|\byd\b|half speed|no charges|contact|blank|\d′|ogres", text)


@pytest.mark.parametrize("method", BUILT_IN + ["{name: old-world, style: scattered}", "{name: dba, bw: 1in}"])
def test_a_methods_words_keep_to_the_tables_units(sandtable, method):
    for table, foreign in ("180x120cm", r"″|\d\s(in|ft)\b(?! each)"), ("60x45cm", "″"), ("6x4ft", r"\d\scm"):
        scenario = sandtable.write("s.yaml", f"table: {table}\nmethod: {method}")
        done = sandtable("roll", scenario, "--json")
        saved = json.loads(done.stdout)
        told = [saved["procedure"][key] for key in ("inputs", "steps", "rules", "charts", "notes", "story", "throws")]
        said = str([told, saved.get("notes"), saved["unplaced"], re.findall("^warning: .*", done.stderr, re.M)])
        assert not re.search(foreign, said.replace("\\xa0", " "))


def test_the_chart_restates_a_clubs_own_words_and_its_dice(sandtable):
    sandtable.write("s.yaml", """table: 180x120cm
method:
  tables: {t: {roll: d2, 1: {place: wall, say: a wall of 6″}, 2: {place: ruin, size: 12x6in}}}
  steps: [t, {move: all, slide: d6+2in}]""")
    text = words(sandtable, "chart", "s.yaml")
    assert "a wall of 15 cm" in text and "30 × 15 cm" in text and "(d6+2) × 2.5 cm" in text


@pytest.mark.parametrize("effects, cited", [("none", False), ("chainmail", True)])
def test_stencils_judge_a_hill_by_chainmails_heights_only_where_they_apply(sandtable, effects, cited):
    sandtable.write("s.yaml", f"method: {{effects: {effects}, steps: low-hill}}\nfigures: 6mm\nthickness: 10mm")
    assert ("hides the `Ogre`" in sandtable("stencils", "s.yaml", "-o", "guide.pdf").stderr) == cited
    text = words(sandtable, "stencils", "s.yaml")
    assert ("the rules" in text) == cited and ("a layer looks right at about 5 mm" in text) != cited


def test_the_chart_has_the_tables_and_a_saved_table_needs_no_file(sandtable):
    text = (EXAMPLES / "methods" / "magazine.yaml").read_text()
    method = sandtable.write("club.yaml", text.replace("tarn", "Lava Pit"))
    first = words(sandtable, "build", "--method", "{name: club.yaml, country: highland}", "--only", "setup,chart")
    assert "card farmland highland ★ ace village lava pit 2–4 field and hedge a throw on “height”" in first
    assert "d6 terrain 1–3 low hill 4–5 hill 6 high hill" in first
    pinned = sandtable("pin", "--method", "{name: club.yaml, country: highland}", "--keep", "none").stdout
    method.unlink()
    sandtable.write("pinned.yaml", pinned)
    (sandtable.folder / "out.table.json").rename(sandtable.folder / "saved.json")
    assert words(sandtable, "build", "saved.json", "--only", "setup,chart") == first
    assert words(sandtable, "build", "pinned.yaml", "--only", "setup,chart") == first
    assert "seed 2" in words(sandtable, "compare", "saved.json", "--count", 2)


@pytest.mark.parametrize("scenario", [f"method: {name}\nseed: 3" for name in BUILT_IN] + [
    "method: {name: old-world, style: scattered}", "terrain: hills\nlines: [road]\nsymmetry: mirror",
    "method: {symmetry: turn, steps: [{place: woods, at: centre}, {place: hedge, size: 1..2in, count: 2}]}"])
def test_pinning_everything_gives_the_table_again(sandtable, scenario):
    first = sandtable("roll", "-", "--json", input=scenario).stdout
    pinned = sandtable("pin", "-", "--keep", "all", input=first)
    again = sandtable("roll", "-", "--json", input=pinned.stdout)
    assert pinned.stderr == again.stderr == ""
    for a, b in zip(*(games.Table(json.loads(text)).pieces for text in (first, again.stdout)), strict=True):
        assert a.kind == b.kind and a.shape.hausdorff_distance(b.shape) < 2 / games.INCH


def test_a_pin_takes_the_place_of_its_like_under_a_new_seed(sandtable):
    pinned = sandtable("pin", "--method", "tournament", "--keep", "8").stdout
    first, table = (games.Table(sandtable.json("roll", *given)) for given in (
        ("--method", "tournament"), (sandtable.write("pinned.yaml", pinned), "--seed", 9)))
    assert collections.Counter(round(piece.size[0]) for piece in table.pieces) == {12: 6, 10: 2, 6: 4}
    assert min(first.pieces[7].shape.hausdorff_distance(piece.shape) for piece in table.pieces) < 0.02
    games.check_twins(table, "turn")


def test_a_method_uses_the_clubs_pieces(sandtable):
    owned = "collection: [{kind: pond, size: 10x6in, count: 2}, {kind: hill, size: 6x4.5in, count: 9}]\n"
    table = table_of(sandtable, owned + "method: old-world")
    assert all("owned" in piece.entry for piece in table.pieces) and table.kinds["pond"] <= 2
    table = table_of(sandtable, owned + "method: {name: dba, home: steppe}")
    assert [piece for piece in table.pieces if piece.kind == "gentle-hill" and "owned" in piece.entry]


def test_a_large_piece_costs_three_points(sandtable):
    table = table_of(sandtable, "collection: [{kind: woods, size: 13x6in, count: 9}]\nmethod: old-world")
    assert table.kinds == {"woods": 2}
    games.check_old_world(table, "alternating")


def test_sight_and_balance_serve_a_method(sandtable):
    south, north = sandtable.json("sight", "--method", "tournament")["forces"]
    assert south["seen"] == pytest.approx(north["seen"], abs=0.02) and south["seen"] < 0.8
    fair = table_of(sandtable, "method: kings-of-war\nbalance: fair")
    games.check_kings_of_war(fair, None)


@pytest.mark.parametrize("symmetry", ["turn", "mirror"])
def test_features_by_hand_get_twins_that_can_be_made(sandtable, symmetry):
    scenario = sandtable.write("twins.yaml", f"""
        method: none
        table: 6x4ft
        symmetry: {symmetry}
        objectives: 5
        collection: [{{kind: pond, size: 6x4in}}]
        features:
          - {{kind: hill, piece: C, name: Down, at: [16, 12], angle: 20}}
          - {{kind: woods, upon: Down}}
          - {{kind: field, name: Acre, at: [40, 8], size: 9x6in}}
          - {{kind: hedge, along: Acre}}
          - pond""")
    table = games.Table(sandtable.json("roll", scenario))
    games.check_twins(table, symmetry)
    assert table.kinds == dict.fromkeys(["hill", "woods", "field", "hedge", "pond"], 2)
    entries = {piece.id: piece.entry for piece in table.pieces}
    assert [entry["piece"] for entry in entries.values() if "piece" in entry] == ["C", "J"]
    assert sorted(entry["upon"] for entry in entries.values() if "upon" in entry) == [1, 2]
    assert [("owned" in entry, "make" in entry) for entry in entries.values() if entry["kind"] == "pond"] == [
        (True, False), (False, True)]
    assert all(min(map(games.image_of(table, objective, symmetry).distance, table.objectives)) < 0.01
               for objective in table.objectives)
    assert "warning" not in sandtable("check", scenario).stderr
    sandtable("stencils", scenario, "--pieces", "J", "-o", "twin.pdf")


def test_a_twins_row_says_all_that_its_originals_does(sandtable):
    sandtable.write("s.yaml", "method: none\nsymmetry: turn\nfeatures: [{kind: woods, at: [2, 12], size: 10x6in}]")
    assert "flat, cut off by the edge; twin of 1" in words(sandtable, "setup", "s.yaml")


def test_some_features_need_no_twin(sandtable):
    table = table_of(sandtable, """
        method: none
        table: 6x4ft
        symmetry: turn
        features:
          - {kind: hill, at: [36, 24]}
          - {kind: building, at: [10, 10], twin: no}
          - {kind: ruin, at: [20, 10]}
          - {kind: ruin, at: [52, 38]}""")
    assert [piece.entry.get("twin") for piece in table.pieces] == [None, None, 4, 3]


def test_quotas_count_twins(sandtable):
    table = roll(sandtable, "symmetry: turn\nrules: {least: 1, most: 1, each: quarter}\nsteps: {place: ruin, count: 4}")
    assert len({(piece.shape.centroid.x < 36, piece.shape.centroid.y < 24) for piece in table.pieces}) == 4


def test_an_event_opens_with_its_packing_list_and_numbers_its_tables(sandtable):
    sandtable("setup", "--method", "tournament", "--count", 3, "-o", "event.pdf")
    pages = [" ".join(measure.text(page).split()).lower() for page in measure.opened(sandtable.folder / "event.pdf")]
    assert "packing list" in pages[0] and "ruin 12 × 6″ 18 1–3 ruin 10 × 5″ 6 1–3 ruin 6 × 4″ 12 1–3" in pages[0]
    assert [re.search(r"table (\d) · setup", page)[1] for page in pages[1:]] == ["1", "2", "3"]


def test_the_packing_list_gathers_odd_sizes(sandtable):
    sandtable("setup", "--method", "kings-of-war", "--count", 8, "-o", "event.pdf")
    page = measure.text(measure.opened(sandtable.folder / "event.pdf")[0])
    assert 1 <= page.count("Marsh") <= 2 and page.count("Building") == 2


def test_the_legend_gives_a_long_run_of_numbers_by_its_ends(sandtable):
    assert "ruin no. 1–12" in words(sandtable, "layout", "--method", "tournament")
