"""No key of a method is ignored: each takes effect for every sort of piece, or is refused, or is named in a warning."""
import itertools
import json
import math
import re

import pytest
from shapely.geometry import LineString, Point, Polygon, box

import games
from test_editor_gestures import Work, server  # noqa: F401
from test_methods import roll, words

SEEDS = [1, 2, 3]
RUNNING = ["river", "stream", "road", "trail"]


def course(piece):
    return LineString(games.inches(piece.entry.get("path") or piece.entry["shore"]))


def swerve(piece, degrees):
    (x0, y0), *_, (x1, y1) = course(piece).coords
    return abs(math.remainder(math.degrees(math.atan2(y1 - y0, x1 - x0)) - degrees, 180))


def runs_across(table, piece):
    return all(table.shape.exterior.distance(end) < 0.01 for end in course(piece).boundary.geoms)


def of_kind(table, kind):
    return [piece for piece in table.pieces if piece.kind == kind]


def crossings(table, kind):
    return [Polygon(games.inches(each["outline"])) for each in table.saved["crossings"] if each["kind"] == kind]


def story(table):
    return " ".join(text for _, text in table.saved["procedure"]["story"]).replace("\xa0", " ")


@pytest.mark.parametrize("kind", RUNNING)
def test_a_line_with_a_size_is_that_long_and_lies_beside_its_neighbour(sandtable, kind):
    for seed in SEEDS:
        table = roll(sandtable, f"steps: {{place: [marsh, {{place: {kind}, size: 12in, beside: marsh}}]}}",
                     "--seed", seed)
        [line], [marsh] = of_kind(table, kind), of_kind(table, "marsh")
        assert course(line).length == pytest.approx(12, abs=0.02) and 0 < line.shape.distance(marsh.shape) <= 3.01


@pytest.mark.parametrize("kind", RUNNING + ["coast"])
def test_a_line_with_a_cell_lies_in_it(sandtable, kind):
    table = roll(sandtable, f"regions: {{square: {{grid: 24in}}}}\nsteps: {{place: {kind}, in: square 3}}")
    assert box(48, 24, 72, 48).buffer(games.SLACK).contains(table.pieces[0].shape)
    assert course(table.pieces[0]).length >= 11.99


def test_a_line_scatters_from_the_centre_of_its_cell(sandtable):
    table = roll(sandtable, "steps: {place: river, each: {grid: 1x1}, at: centre, scatter: 2d6in}")
    middle = course(table.pieces[0]).interpolate(0.5, normalized=True)
    assert middle.distance(Point(36, 24)) == pytest.approx(int(table.throws("2D6″")[0]["throw"]), abs=0.02)


@pytest.mark.parametrize("method", ["steps: {place: road, in: north-west}",
                                    "steps: {place: road, in: quarter 1, size: across}",
                                    "rules: {of: lines, size: across}\nsteps: {place: road, in: quarter 1}"])
def test_a_line_may_still_run_from_edge_to_edge_through_its_ground(sandtable, method):
    table = roll(sandtable, method)
    assert runs_across(table, table.pieces[0]) and table.pieces[0].shape.intersects(box(0, 24, 36, 48))


def test_a_clubs_own_line_has_its_own_size(sandtable):
    [brook] = roll(sandtable, "terrain: {rill: {like: stream, size: 15x1in}}\nsteps: rill").pieces
    assert course(brook).length == pytest.approx(15, abs=0.02)


@pytest.mark.parametrize("kind, size", itertools.product(RUNNING, ["", ", size: 18in"]))
def test_a_line_lies_at_its_place_and_angle(sandtable, kind, size):
    for seed, angle in enumerate([0, 45, 100]):
        [line] = roll(sandtable, f"steps: {{place: {kind}, at: [20in, 30in], angle: {angle}{size}}}",
                      "--seed", seed).pieces
        assert line.shape.distance(Point(20, 30)) <= 1 and swerve(line, angle) <= 10


@pytest.mark.parametrize("kind", RUNNING + ["coast"])
def test_a_line_from_edge_to_edge_passes_beside_its_neighbour(sandtable, kind):
    for seed in SEEDS:
        table = roll(sandtable, f"steps: [{{place: ruin, at: [12in, 12in]}}, {{place: {kind}, beside: ruin}}]",
                     "--seed", seed)
        [line], [ruin] = of_kind(table, kind), of_kind(table, "ruin")
        assert runs_across(table, line) and 0 < line.shape.distance(ruin.shape) <= 3.01


def test_a_coast_takes_its_size_place_and_angle(sandtable):
    [bay] = roll(sandtable, "steps: {place: coast, size: 20x6in, at: [30in, 47in]}").pieces
    assert bay.shape.bounds == pytest.approx((20, 42, 40, 48), abs=0.05)
    for seed in SEEDS:
        assert swerve(roll(sandtable, "steps: {place: coast, angle: 0}", "--seed", seed).pieces[0], 0) <= 10


def test_a_line_has_its_middle_in_its_region(sandtable):
    for seed in SEEDS:
        [road] = roll(sandtable, "steps: {place: road, in: north, measure: middle}", "--seed", seed).pieces
        assert course(road).interpolate(0.5, normalized=True).y >= 24


def test_a_gap_that_names_a_line_holds_for_it(sandtable):
    table = roll(sandtable, "rules: [{of: road, from: ruin, gap: 8in}, {of: road, gap: 9in}]\n"
                            "steps: [{place: road, count: 2}, {place: ruin, count: 4}]")
    roads, ruins = ([piece.shape for piece in of_kind(table, kind)] for kind in ("road", "ruin"))
    assert games.least_gap(roads) >= 8.99 and min(a.distance(b) for a in roads for b in ruins) >= 7.99


def test_a_length_of_line_slides(sandtable):
    [road] = roll(sandtable, "steps: [{place: road, size: 8in, at: centre}, {move: all, of: road, slide: 5in}]").pieces
    assert course(road).interpolate(0.5, normalized=True).distance(Point(36, 24)) == pytest.approx(5, abs=0.02)


def test_a_line_from_edge_to_edge_costs_the_most(sandtable):
    assert len(roll(sandtable, "steps: {place: trail, spend: 3, costs: {8in: 1, larger: 3}}").pieces) == 1


@pytest.mark.parametrize("kind, water", itertools.product(["bridge", "ford"], ["river", "stream", "gully"]))
def test_a_crossing_spans_the_water_of_its_own_throw(sandtable, kind, water):
    row = f"[{{place: {water}, size: 16in}}, {{place: {kind}, beside: {water}}}]"
    table = roll(sandtable, f"steps: {{count: 2, place: {row}}}")
    assert story(table).count(kind) == 2 and len(table.saved["crossings"]) == 2
    for piece in table.pieces:
        [crossing] = [each for each in crossings(table, kind) if each.intersects(piece.shape)]
        assert len(crossing.difference(piece.shape).geoms) == 2


def test_a_crossing_takes_its_region_size_and_company(sandtable):
    table = roll(sandtable, "steps: [{place: river, angle: 0}, {place: bridge, in: west, size: 7x3in},"
                            " {place: building, beside: bridge}]")
    [bridge] = crossings(table, "bridge")
    assert bridge.bounds[2] <= 36 and bridge.area == pytest.approx(21, abs=0.05)
    assert 0 < bridge.distance(of_kind(table, "building")[0].shape) <= 3.01


def test_a_bridge_beside_a_trail_carries_it(sandtable):
    for seed in SEEDS:
        table = roll(sandtable, "steps: [{place: river, angle: 0}, trail, {place: bridge, beside: trail}]",
                     "--seed", seed)
        meeting = course(of_kind(table, "river")[0]).intersection(course(of_kind(table, "trail")[0]))
        assert [each.contains(meeting) for each in crossings(table, "bridge")] == [True]
        assert not any(each.contains(meeting) for each in crossings(table, "ford"))


def test_rules_count_and_part_crossings(sandtable):
    table = roll(sandtable, "rules: [{of: bridge, most: 2, else: drop}, {of: bridge, gap: 20in}]\n"
                            "steps: [{place: river, angle: 0}, {place: bridge, count: 5}]")
    assert len(crossings(table, "bridge")) == 2 and games.least_gap(crossings(table, "bridge")) >= 19.9


def test_a_bridge_with_no_water_is_not_placed(sandtable):
    assert roll(sandtable, "steps: [woods, bridge]", warns="no water for it to cross").dropped == ["bridge"]
    assert "left-out" in sandtable("pin", "--method", "club.yaml", "--keep", "all").stdout
    assert len(crossings(roll(sandtable, "steps: [bridge, {place: river, size: 18in}]"), "bridge")) == 1


@pytest.mark.parametrize("rules, step, gap", [
    ("", "", 2), ("rules: {of: building, gap: 0.5in}", "", 0.5), ("rules: {span: 40in}", "", 2),
    ("", ", in: quarter", 2), ("", ", each: {grid: 3x1}, count: 1, at: centre, scatter: d6in", 2)])
def test_the_buildings_of_one_throw_lie_together(sandtable, rules, step, gap):
    step += "" if "count" in step else ", count: 3"
    row = "{place: building, count: 3, together: yes}"
    table = roll(sandtable, f"{rules}\nsteps: {{place: {{pick: [{row}]}}{step}}}")
    shapes = {piece.id: piece.shape for piece in table.pieces}
    laid = [shapes[int(number)] for number in re.findall(r"\((\d+)\)", story(table))]
    assert len(laid) == 9 and games.least_gap(laid) >= gap - games.SLACK
    for first, second, third in zip(laid[::3], laid[1::3], laid[2::3]):
        assert max(second.distance(first), min(third.distance(first), third.distance(second))) <= gap + 1.01


def test_a_piece_keeps_the_company_of_every_step_that_leads_to_it(sandtable):
    table = roll(sandtable, "steps: [{place: pond, size: 6x6in, at: [20in, 20in]}, {place: ruin, at: [34in, 20in]},"
                            " {beside: pond, place: {place: wall, size: 4x0.5in, beside: ruin}}]")
    [wall] = of_kind(table, "wall")
    assert max(wall.shape.distance(piece.shape) for piece in table.pieces) <= 3.01


def test_an_aim_does_not_part_a_piece_from_its_neighbour(sandtable):
    for seed in SEEDS:
        table = roll(sandtable, "rules: {span: 24in}\nsteps: {count: 5, place: [field, {place: hedge, beside: field}]}",
                     "--seed", seed)
        fields = [piece.shape for piece in of_kind(table, "field")]
        assert all(min(map(hedge.shape.distance, fields)) <= 3.01 for hedge in of_kind(table, "hedge"))


CORNERS = "outline: [[0, 0], [12in, 0], [4in, 9in], [0, 9in]]"


@pytest.mark.parametrize("method", [f"steps: {{place: ruin, {CORNERS}}}", f"rules: {{{CORNERS}}}\nsteps: field"])
def test_a_built_piece_has_just_its_outline(sandtable, method):
    [piece] = roll(sandtable, method).pieces
    assert games.squared(piece).hausdorff_distance(Polygon([(0, 0), (12, 0), (4, 9), (0, 9)])) < 0.01


@pytest.mark.parametrize("kind", ["hill", "woods"])
def test_a_natural_piece_curves_within_the_extent_of_its_outline(sandtable, kind):
    [piece] = roll(sandtable, f"steps: {{place: {kind}, {CORNERS}}}").pieces
    assert piece.size == pytest.approx((12, 9), abs=0.02) and not games.squared(piece).contains(Point(10, 7.5))


def test_pieces_with_a_place_may_touch(sandtable):
    table = roll(sandtable, "rules: {gap: 4in, touch: yes}\nsteps: {size: 6x4in, angle: 0, place: ["
                            "{place: ruin, at: [20in, 20in]}, {place: ruin, at: [26in, 20in]}]}")
    assert 0 < games.least_gap([piece.shape for piece in table.pieces]) < 0.03


def test_a_dune_keeps_to_its_angles_and_sets_the_wind(sandtable):
    assert roll(sandtable, "rules: {angles: 90}\nsteps: dune").pieces[0].entry["angle"] % 90 == 0
    table = roll(sandtable, "steps: [{place: dune, angle: 15}, dune]")
    assert [piece.entry["angle"] for piece in table.pieces] == [15, 15]


def test_a_scatter_leaves_only_the_region_that_it_starts_in(sandtable):
    table = roll(sandtable, "steps: {place: ruin, count: 4, in: north, at: [36in, 28in], scatter: 12in}")
    assert all(piece.shape.bounds[1] >= 24 for piece in table.pieces)


def test_cover_stretches_a_length_whose_width_is_fixed(sandtable):
    table = roll(sandtable, "rules: {cover: 10%}\nsteps: {place: ruin, count: 4, size: 6..30 x 4in}")
    assert table.cover() == pytest.approx(0.1, abs=0.004) and {round(piece.size[1], 2) for piece in table.pieces} == {4}


def test_a_piece_from_the_collection_has_the_steps_size(sandtable):
    table = roll(sandtable, "steps: {place: {collection: ruin}, count: 3, size: 6x4in}",
                 scenario="collection: [{kind: woods, size: 14x9in, count: 9}, {kind: pond, size: 6x4in}]")
    assert table.kinds == {"pond": 1, "ruin": 2}


def test_rules_may_differ_by_an_input_and_cap_the_kinds(sandtable):
    method = ("inputs: {land: [plain, mixed]}\nrules: {for: land, plain: {of: [ruin, wall], kinds: 1}}\n"
              "steps: {count: 12, place: {pick: [ruin, wall]}}\n")
    assert [len(roll(sandtable, f"{method}with: {{land: {land}}}").kinds) for land in ("plain", "mixed")] == [1, 2]


@pytest.mark.parametrize("method, key", [
    ("steps: {place: hedge, beside: field}", "beside"), ("steps: {place: coast, angle: 45}", "angle"),
    ("rules: {of: field, cross: must}\nsteps: field", "cross"),
    (f"steps: {{place: [ruin, wall], {CORNERS}}}", "outline"),
    ("steps: [road, {move: 1, of: road, slide: 3in}]", "move")])
def test_a_key_that_the_table_does_not_keep_is_named(sandtable, method, key):
    assert "does not keep to" in str(roll(sandtable, method, warns=f"`{key}` does not hold").saved["notes"])


@pytest.mark.parametrize("method, warning", [
    ("inputs: {woods: 3}\nsteps: ruin", "nothing uses the input `woods`"),
    ("regions: {plot: {grid: 24in}}\nsteps: ruin", "nothing uses the region `plot`"),
    ("rules: {of: hill, size: 8in}\nsteps: ruin", "no step lays what it is `of`"),
    ("steps: {place: ruin, each: zones}", "this table has no zones")])
def test_what_does_nothing_here_is_warned_of(sandtable, method, warning):
    roll(sandtable, method, warns=warning)


@pytest.mark.parametrize("entry, message", [
    ("steps: {place: woods, measure: middle}", "no region or gap"),
    ("rules: {of: woods, most: 2, measure: middle}", "no region or gap"),
    ("steps: {place: woods, beside: objectives}", "laid last"),
    ("steps: {move: 1, of: objectives, slide: 3in}", "cannot slide"),
    ("steps: {move: 1, of: coast, slide: 3in}", "cannot slide"),
    ("rules: {of: woods, gap: 3in, touch: yes}", "between buildings or ruins"),
    ("rules: {from: enemy, gap: 3in}", "no step says who lays"),
    ("steps: {place: woods, size: {roll: d2, other: 6in, also: {1: 8in}}}", "two sizes"),
    ("steps: {draw: cards, other: woods, also: {joker: pond}}", "no jokers"),
    ("objectives: {reach: 40in}", "taken as 36″")])
def test_a_method_with_a_key_that_could_do_nothing_still_rolls_and_says_so(sandtable, entry, message):
    sandtable.write("club.yaml", entry if entry.startswith("steps") else f"{entry}\nsteps: woods")
    said = sandtable("roll", "--method", "club.yaml").stderr
    assert message in said and "club.yaml:1:" in said


@pytest.mark.parametrize("entry, message", [
    ("steps: {place: woods, size: across}", "is for a river"),
    (f"steps: {{place: road, {CORNERS}}}", "is for an area"),
    (f"steps: {{place: ruin, size: 6in, {CORNERS}}}", "cannot go with `outline`"),
    ("steps: {place: ruin, outline: [[0, 0], [4in, 4in], [4in, 0], [0, 4in]]}", "crosses itself"),
    ("steps: {place: ruin, outline: [0, 4in]}", "a list of corners"),
    ("rules: {for: land, wet: {most: 1}}\ninputs: {land: [dry]}", "not one of the choices")])
def test_a_key_that_makes_no_sense_is_refused(sandtable, entry, message):
    sandtable.write("club.yaml", entry if entry.startswith("steps") else f"{entry}\nsteps: woods")
    said = sandtable("check", "--method", "club.yaml", status=1).stderr
    assert message in said and "club.yaml:1:" in said and said.count("error:") == 1


@pytest.mark.parametrize("method, told", [
    ("steps: {place: ruin, angle: 30, at: [12in, 30in]}", "turned to 30°; each piece starts 12″ from the west edge"),
    ("steps: [woods, {move: 1, of: woods, slide: 3in}]", "slide 1 of the woods pieces"),
    ("steps: {roll: d2, other: {name: Hamlet, place: building}}", "hamlet: building"),
    ("steps: {place: ruin, spend: 2, costs: {8in: 1}}", "up to 8″ costs 1, as does any larger"),
    ("steps: ruin\nobjectives: {count: 3, in: centre}", "3 between the forces, the first at the centre"),
    ("inputs: {land: [dry]}\nsteps: {for: land, dry: ruin, say: some rubble}", "lay some rubble"),
    ("rules: {gap: 3in}\nsteps: road", "keeps only the gaps that name it"),
    ("rules: {size: 6x4in}\nsteps: {place: ruin, size: 5x5in}", "a step’s holds"),
    ("rules: {most: 1}\nsteps: ruin\nsymmetry: turn", "even if it passes a cap by one")])
def test_the_chart_tells_each_key_as_it_acts(sandtable, method, told):
    assert told in words(sandtable, "chart", "--method", sandtable.write("club.yaml", method))


def test_the_story_has_a_rows_name_and_moves_no_piece_that_is_not_there(sandtable):
    table = roll(sandtable, "steps: [{roll: d2, other: {name: Keep, place: ruin, size: 90x90in, at: centre,"
                            " scatter: 3in}}, {move: all, slide: 3in}]", warns="is not placed")
    assert "Keep: ruin (no room)" in story(table) and not re.search("scatters|slides", story(table))


@pytest.mark.parametrize("method, size", [
    ("steps: {place: ruin, size: 47.7x47.7in}", 47.7), ("steps: {place: ruin, size: [90in, 20in], count: 2}", 20),
    ("steps: {place: ruin, size: 30..99 x 30in, in: west}", 30),
    ("steps: {place: ruin, size: 30..99in, in: west, spend: 1, costs: {larger: 1}}", 30),
    ("steps: [{place: ruin, size: 20x20in, in: quarter, count: 4}]", 20),
    ("steps: [{place: ruin, size: 35x35in, in: {pick: [north, south, west]}}]", 35),
    ("rules: {of: ruin, gap: 0.5in}\n"
     "steps: {size: 40x35.4in, angle: 90, place: [{place: ruin, at: [18in, 24in]}, ruin]}", 35.4)])
def test_a_piece_is_dropped_only_if_nothing_that_it_may_do_would_fit(sandtable, method, size):
    for seed in SEEDS:
        table = roll(sandtable, method, "--seed", seed)
        assert table.dropped == [] and max(table.pieces[-1].size) >= size - 0.01


def test_a_piece_with_no_room_in_its_cell_takes_one_that_its_cap_allows(sandtable):
    method = ("rules: {of: ruin, most: 1, each: quarter}\n"
              "steps: [{place: field, size: 46x35in, angle: 90, at: [18in, 24in]}, {place: ruin, count: %d}]")
    for seed in SEEDS:
        for count, warning in (2, None), (3, "one `ruin` is not placed"):
            ruins = of_kind(roll(sandtable, method % count, "--seed", seed, warns=warning), "ruin")
            assert sorted(ruin.shape.centroid.y < 24 for ruin in ruins) == [False, True]


def test_the_story_says_where_a_free_choice_had_room(sandtable):
    method = "steps: {place: ruin, size: 35x35in, in: {roll: d2, other: {pick: [north, west]}}}"
    stories = [story(roll(sandtable, method, "--seed", seed)) for seed in range(6)]
    assert {text.split("→ ")[1] for text in stories} == {
        "in the west half.", "in the north half, but has room only in the west half."}


@pytest.mark.parametrize("scenario, asked", [
    ("method: tournament\ntable: 30x22in", 12),
    ("method: none\ntable: 30x22in\nsymmetry: turn\nfeatures: {kind: ruin, size: 12x6in, count: 6}", 12)])
def test_what_is_not_placed_is_counted_with_its_twins_and_told_once(sandtable, scenario, asked):
    path = sandtable.write("s.yaml", scenario)
    table = games.Table(sandtable.json("roll", path))
    missing = asked - len(table.pieces)
    assert len(table.dropped) == missing > 2
    sandtable.write("saved.json", json.dumps(table.saved))
    for given in path, "saved.json":
        done = sandtable("roll", given)
        assert re.findall(r"(\w+) × `ruin` is not placed", done.stderr) == [str(missing)]
        assert re.findall(r"Not placed: (\w+)", done.stdout) == [str(missing)]
        assert re.findall(r"not placed: (\w+)", words(sandtable, "setup", given)) == [str(missing)]
    again = sandtable("roll", "-", input=sandtable("pin", "saved.json", "--keep", "all").stdout)
    assert re.findall(r"Not placed: (\w+)", again.stdout) == [str(missing)]


NEW_PIECES = """method:
  rules: {of: building, gap: 0.5in}
  steps:
    - {place: [{place: river, size: 18in}, {place: bridge, beside: river}], in: west}
    - {place: coast, size: 20x5in, in: east}
    - {place: road, size: 10in}
    - {place: building, count: 3, together: yes}
    - {place: [ruin, hill], outline: [[0, 0], [10in, 0], [4in, 8in], [0, 8in]]}
    - {place: trail, beside: ruin}
    - ford
"""


@pytest.mark.parametrize("scenario", [
    NEW_PIECES, NEW_PIECES + "symmetry: turn", "method: {name: tournament, edition: 11}"])
def test_the_new_pieces_are_sound_and_can_be_saved_and_pinned(sandtable, scenario):
    first = words(sandtable, "build", sandtable.write("s.yaml", scenario), "--only", "setup,chart")
    sandtable.proof("out.pdf")
    saved = (sandtable.folder / "out.table.json").rename(sandtable.folder / "saved.json")
    assert words(sandtable, "build", saved, "--only", "setup,chart") == first
    assert "warning" not in sandtable("check", saved).stderr
    again = sandtable("roll", "-", "--json", input=sandtable("pin", saved, "--keep", "all").stdout)
    tables = [games.Table(json.loads(text)) for text in (saved.read_text(), again.stdout)]
    assert again.stderr == "" and len(tables[0].saved["crossings"]) == len(tables[1].saved["crossings"])
    for a, b in zip(*(table.pieces for table in tables), strict=True):
        assert a.kind == b.kind and a.shape.hausdorff_distance(b.shape) < 2 / games.INCH


def test_the_editor_offers_the_edition_and_holds_its_trapezoids(server):  # noqa: F811
    work = Work(server, "method: tournament\nseed: 3\n")
    assert "method.edition" in str(work.view)
    work.set("method.edition", "11")
    before = work.all("ruin")
    trapezoid = next(ruin for ruin in before if 57 < Polygon(ruin["outline"]).area / games.INCH ** 2 < 58)
    moved = work.do("move", trapezoid, shift=[games.INCH / 2, 0])
    assert Polygon(moved["outline"]).area == pytest.approx(Polygon(trapezoid["outline"]).area, rel=0.01)
    assert len(before) == len(work.all("ruin")) == 16 and len(work.missing(before)) == 2


def test_the_editor_holds_a_methods_lengths_and_crossings(server):  # noqa: F811
    work = Work(server, NEW_PIECES)
    before = work.pieces
    work.do("move", "building", shift=[games.INCH, 0])
    assert len(work.pieces) == len(before) and len(work.missing(before)) == 1
    work.do("remove", "bridge")
    assert work.all("bridge") == [] and len(work.pieces) == len(before) - 1
