"""Contours and hollows: one height on every page, the words for a turned map, and what is refused."""
import json
import re

import numpy
import pytest
from shapely.geometry import Point, Polygon

import measure
from conftest import CASES, EXAMPLES
from landforms import levels_of
from measure import INCH, MM, printed

HEAD = "table: 4x3ft\nmethod: none\n"


def box(west, south, east, north, kind="contour", more=""):
    return (f"{{kind: {kind}, curved: no, outline: [[{west}, {south}], [{east}, {south}], [{east}, {north}], "
            f"[{west}, {north}]]{more}}}")


def write(sandtable, *features, head=HEAD):
    return sandtable.write("s.yaml", head + "features:\n" + "".join(f"  - {feature}\n" for feature in features))


def steps(count):
    return [box(2 + 1.3 * step, 2 + 1.3 * step, 46 - 1.3 * step, 34 - 1.3 * step) for step in range(count)]


def height(table, x, y):
    return sum(part.contains(Point(x * INCH, y * INCH)) for level in levels_of(table) for part in level)


def test_the_order_of_the_entries_does_not_matter(sandtable):
    features = [*steps(3), box(20, 14, 28, 22, "hollow"), box(22, 16, 26, 20)]
    tables = [sandtable.json("roll", write(sandtable, *order)) for order in (features, features[::-1])]
    for table in tables:
        assert [height(table, x, 18) for x in (1, 2.5, 4, 10, 21, 24)] == [0, 1, 2, 3, 2, 3]


def test_a_hollow_never_goes_below_the_table(sandtable):
    scenario = write(sandtable, box(4, 4, 30, 30), box(8, 8, 24, 24, "hollow"), box(12, 12, 20, 20, "hollow"),
                     box(36, 10, 44, 20, "hollow"))
    table = sandtable.json("roll", scenario)
    assert [height(table, x, 16) for x in (6, 10, 16, 40)] == [1, 0, 0, 0]
    assert re.findall(r"s.yaml:(\d+):", sandtable("check", scenario).stderr) == ["6", "7"]


def test_a_hollow_round_a_contour_is_warned_of(sandtable):
    said = sandtable("check", write(sandtable, box(18, 14, 30, 22), box(8, 6, 40, 30, "hollow"))).stderr
    assert "nothing goes below the table" in said and re.findall(r"s.yaml:(\d+):", said) == ["5"]


def test_hills_that_only_overlap_do_not_raise_each_other(sandtable):
    scenario = write(sandtable, "{kind: low-hill, at: [20, 18], size: 14x10}",
                     "{kind: low-hill, at: [25, 18], size: 13x9}")
    level, = levels_of(sandtable.json("roll", scenario))
    assert len(level) == 1 and "10 ft" not in measure.text(*printed(sandtable, "setup", scenario))


def test_a_hill_across_a_step_is_built_in_unless_it_is_a_standard_one(sandtable):
    built, standard = (measure.text(*printed(sandtable, "setup", write(sandtable, box(17, 13, 29, 23), hill)))
                       for hill in ("{kind: hill, at: [27, 18], size: 16x12}", "{kind: hill, at: [28, 18], piece: B}"))
    assert "J: 3 layers" in built and "3 layers, 15 ft" in built and "2 layers" not in built
    assert "pack it up with offcuts" in standard and "offcuts" not in built


@pytest.mark.parametrize("hill, top", [("at: [24, 14.5], size: 12x8", 2), ("at: [24, 17.5], size: 12x8", 3),
                                       ("at: [24, 15.5], piece: C", 3)], ids=["below", "above", "standard"])
def test_a_hill_across_a_step_stays_level(sandtable, hill, top):
    scenario = write(sandtable, box(4, 16, 44, 32), f"{{kind: hill, {hill}}}")
    table = sandtable.json("roll", scenario)
    crown, = (Polygon(feature["layers"][-1]["outline"]) for feature in table["features"] if feature["kind"] == "hill")
    levels = levels_of(table)
    assert len(levels) == top and [part.symmetric_difference(crown).area < 1 for part in levels[-1]] == [True]
    effects = measure.text(*printed(sandtable, "setup", scenario))
    assert re.search(rf"Hill\. [^:]*(No\. \d: )?{top} layers( in all)?, {5 * top} ft", effects)


def test_a_pond_on_a_headland_is_still_water(sandtable):
    ground = ["{kind: coast, path: [[0, 8], [48, 8]]}", box(10, 3, 38, 30), "{kind: pond, at: [24, 20], size: 10x8}"]
    scenario = write(sandtable, *ground,
                     head=HEAD + "objectives: [{at: [24, 20], reach: 1}, {at: [24, 5], reach: 1}]\n")
    said = sandtable("check", scenario).stderr
    assert said.count("only water") == 1 and "objective I " in said


def test_the_view_of_a_headland_has_no_water_on_it(sandtable):
    blues = []
    for shore in 8, 1:
        scenario = write(sandtable, f"{{kind: coast, path: [[0, {shore}], [48, {shore}]]}}", *steps(2))
        picture = printed(sandtable, "stencils", scenario, "--plan")[0].get_pixmap(dpi=50)
        colour = numpy.frombuffer(picture.samples, numpy.uint8).reshape(-1, 3).astype(int)
        blues.append((colour[:, 2] > colour[:, 0] + 15).sum())
    assert 0 < blues[0] < 6 * blues[1]


def test_equal_contours_have_equal_plies(sandtable):
    scenario = write(sandtable, *steps(4), head=HEAD + "relief: 10m\nthickness: 5mm\nfigures: 15mm\n")
    words = measure.text(*printed(sandtable, "stencils", scenario, "--plan"))
    assert re.findall(r"J(\d): cut (\d)", words) == [(level, "3") for level in "1234"]


def test_a_landform_has_one_number_and_anything_may_lie_on_it(sandtable):
    scenario = write(sandtable, *steps(3), "{kind: woods, at: [8, 18], size: 10x6}", "{kind: building, at: [24, 18]}",
                     "{kind: road, path: [[36, 0], [36, 36]]}", "{kind: rough, count: 2, size: 5x4}")
    assert "warning" not in sandtable("check", scenario).stderr
    assert re.findall(r"^   (\d)  ", sandtable("roll", scenario).stdout, re.M) == list("123456")


@pytest.mark.parametrize("second, says", [(box(20, 10, 40, 20), "crosses"), (box(4.5, 8, 20, 20), "within ½″"),
                                          (box(4.03, 8, 20, 20), "all but touches")])
def test_contours_that_cross_or_crowd_are_warned_of_and_can_still_be_cut(sandtable, second, says):
    done = sandtable("cut", write(sandtable, box(4, 4, 30, 30), second), "-o", "cut.svg")
    assert done.stderr.count("warning:") == 1 and says in done.stderr
    assert sorted(re.findall(r"s.yaml:(\d+):", done.stderr)) == ["4", "5"]
    assert height(sandtable.json("roll", "s.yaml"), 25 if says == "crosses" else 19.5, 15) == 2


@pytest.mark.parametrize("seed", range(3))
def test_a_stream_finds_the_valley_and_goes_round_a_pit(sandtable, seed):
    ground = [box(0, 0, 48, 36), box(0, 0, 26, 36), box(44, 0, 48, 36), box(29, 14, 36, 22, "hollow")]
    scenario = write(sandtable, *ground, head=f"{HEAD}seed: {seed}\nlines: [{{kind: stream, from: south}}]\n")
    table = sandtable.json("roll", scenario)
    stream, = (feature for feature in table["features"] if feature["kind"] == "stream")
    assert {height(table, x / INCH, y / INCH) for x, y in stream["path"][1:-1]} == {1}


def test_a_stream_that_must_climb_takes_the_pass_and_says_so(sandtable):
    ridge = [box(0, 12, 48, 24), box(0, 14, 34, 22), box(42, 14, 48, 22)]
    scenario = write(sandtable, *ridge, head=HEAD + "lines: [{kind: stream, from: south, to: north}]\n")
    done = sandtable("roll", scenario, "--json")
    table = json.loads(done.stdout)
    stream, = (feature for feature in table["features"] if feature["kind"] == "stream")
    assert max(height(table, x / INCH, y / INCH) for x, y in stream["path"]) == 1
    assert "climbs over high ground" in done.stderr and "s.yaml:3:" in done.stderr


def test_twelve_layers_are_the_limit(sandtable):
    assert len(levels_of(sandtable.json("roll", write(sandtable, *steps(12))))) == 12
    said = sandtable("roll", write(sandtable, *steps(13)), status=1).stderr
    assert "limit of 12 layers" in said and "s.yaml:16:" in said


def test_hills_upon_hills_have_no_such_limit(sandtable):
    hills = [f"{{kind: high-hill, name: H{i}, at: [24, 18], size: {44 - 7 * i}x{35 - 6 * i}, shape: 1"
             f"{f', upon: H{i - 1}' if i else ''}}}" for i in range(5)]
    scenario = write(sandtable, *hills, "{kind: gully, upon: H0, path: [[5, 0], [5, 36]]}", head=HEAD + "ledge: 5mm\n")
    assert len(levels_of(sandtable.json("roll", scenario))) > 12
    assert measure.text(*printed(sandtable, "stencils", scenario, "--plan"))


def test_a_tangle_is_refused(sandtable):
    across = [box(1, 2 + step, 47, 2.5 + step) for step in range(30)]
    up = [box(2 + step, 1, 2.5 + step, 35) for step in range(30)]
    assert "limit of 1,000 times" in sandtable("roll", write(sandtable, *across, *up), status=1).stderr


@pytest.mark.parametrize("text, says", [
    ("relief: 15", "feet or metres"), ("relief: {interval: 0m}", "interval"), ("relief: {base: high}", "high"),
    ("relief: {step: 5m}", "unknown key"), ("facing: 400", "360"), ("facing: left", "not a bearing"),
    ("relief: 10mm", "cardboard"), ("features: [{kind: hollow, path: [[0, 9], [9, 9]]}]", "`gully`"),
    ("features: [{kind: woods, name: W}, {kind: contour, at: [9, 9], upon: W}]", "`upon` does not apply"),
    ("features: [contour]", "needs an `outline`"), ("features: [{kind: hollow, at: [9, 9], piece: A}]", "`piece`")])
def test_a_fault_is_located(sandtable, text, says):
    said = sandtable("check", sandtable.write("s.yaml", HEAD + text), status=1).stderr
    assert says in said and "s.yaml:3:" in said


def test_heights_are_written_from_the_interval_and_base(sandtable):
    scenario = write(sandtable, *steps(3), head=HEAD + "relief: {interval: 15m, base: 150m}\n")
    words = measure.text(*printed(sandtable, "layout", scenario)).replace("\xa0", " ")
    assert all(figure in words for figure in ("every 15 m", "165 m", "180 m", "195 m")) and "210" not in words
    assert "45 m" in measure.text(*printed(sandtable, "setup", scenario))


def test_the_cards_have_the_battles_own_heights(sandtable):
    scenario = sandtable.write("s.yaml", "terrain: mountains\nrelief: 20m\n")
    for words in (measure.text(*printed(sandtable, *job))
                  for job in (["cards", scenario], ["build", scenario, "--only", "cards"])):
        assert "3 layers, 60 m: blocks sight for every creature" in words and "15 ft" not in words


def test_a_knoll_on_a_ridge_has_one_height(sandtable):
    layout, setup = (measure.text(*printed(sandtable, page, CASES / "stacked-height.yaml"))
                     for page in ("layout", "setup"))
    assert "20′" in layout and "4 layers in all, 20 ft" in setup and not re.search(r"\b5 ft", setup)


@pytest.mark.parametrize("method", ["chainmail", "dba", "tournament", "kings-of-war"])
def test_no_compass_word_lies_on_a_turned_map(sandtable, method):
    scenario = sandtable.write("s.yaml", f"method: {method}\nfacing: 90\nobjectives: 2\n"
                               "lines: [{kind: road, from: left, to: right}]\n"
                               "features: [{kind: contour, at: [12, 12], size: 10x8}, {kind: field}]\n")
    words = measure.text(*printed(sandtable, "build", scenario)) + sandtable("roll", scenario).stdout
    assert "from left" in words and not re.findall(r"(?i).{30}\b(?:north|south|east|west)\b.{20}", words)


def test_the_new_words_for_edges_give_the_same_table(sandtable):
    text = "forces: [{{name: A, edge: {0}}}, {{name: B, edge: {1}}}]\nfeatures: [{{kind: woods, in: {2}-{0}}}]\n"
    old, new = (sandtable.json("roll", sandtable.write("s.yaml", text.format(*words)))["features"]
                for words in (("west", "east", "north"), ("left", "right", "top")))
    assert old == new


def test_the_pack_plans_a_large_landform_unless_it_is_told_not_to(sandtable):
    scenario = write(sandtable, *steps(3), head=HEAD + "paper: a4\n")
    planned, whole = (printed(sandtable, "build", scenario, "--only", "stencils", *flags)
                      for flags in ([], ["--plan=no"]))
    assert len(re.findall(r"Plan of layer \d", measure.text(*planned))) == 3 and len(planned) < 6
    assert len(whole) > 13 and "Plan of layer" not in measure.text(*whole)
    small = write(sandtable, box(4, 4, 18, 14), box(6, 6, 12, 12))
    assert "Plan of layer" not in measure.text(*printed(sandtable, "build", small))
    assert "Plan of layer 2" in measure.text(*printed(sandtable, "stencils", small, "--plan"))


def test_the_steps_suit_a_pack_of_plans_and_stencils(sandtable):
    scenario = write(sandtable, *steps(3), "{kind: hill, piece: A, at: [24, 18]}",
                     head=HEAD + "thickness: 10mm\nfigures: 28mm\n")
    words = measure.text(*printed(sandtable, "build", scenario, "--only", "stencils"))
    assert all(step in words for step in ("from its bevel line", "A plan has no such line", "Where they have holes"))


def test_a_plan_is_true_to_its_grid(sandtable):
    scenario = write(sandtable, box(4, 4, 44, 28), box(12, 8, 20, 24))
    pages = list(printed(sandtable, "stencils", scenario, "--plan"))[-2:]
    for page, corners in zip(pages, [(4, 28, 44, 4), (12, 24, 20, 8)]):
        part, = (stroke.box for stroke in measure.strokes(page) if stroke.stroked and 0.49 < stroke.width < 0.51)
        figures = [(float(word[4]), (word[0] + word[2]) / 2 / MM, (word[1] + word[3]) / 2 / MM)
                   for word in page.get_text("words") if word[4].isdigit() and 17 < word[1] / MM < 195]
        top, left = min(y for _, _, y in figures), min(x for _, x, _ in figures)
        across = numpy.polyfit(*zip(*((x, inches) for inches, x, y in figures if y < top + 0.5)), 1)
        up = numpy.polyfit(*zip(*((y, inches) for inches, x, y in figures if x < left + 1)), 1)
        read = [numpy.polyval(ruler, side) for ruler, side in zip([across, up] * 2, part)]
        assert read == pytest.approx(corners, abs=0.1)


@pytest.mark.parametrize("theme", ["colour", "ink-saver"])
@pytest.mark.parametrize("text", ["terrain: hills\nhills: landscape\nlines: [river]\nseed: 4\nthickness: 10mm\n",
                                  (EXAMPLES / "stirling-bridge.yaml").read_text()], ids=["rolled", "drawn"])
def test_a_pack_with_landforms_is_clean_and_the_same_from_its_saved_table(sandtable, text, theme):
    sandtable("build", sandtable.write("s.yaml", f"{text}theme: {theme}\n"), "-o", "first.pdf")
    sandtable.proof("first.pdf")
    sandtable("build", "first.table.json", "-o", "again.pdf")
    first, again = ([page.read_contents() for page in measure.opened(sandtable.folder / name)]
                    for name in ("first.pdf", "again.pdf"))
    assert first == again


@pytest.mark.parametrize("kind", ["contour", "hill"])
@pytest.mark.parametrize("symmetry", ["none", "mirror", "turn"])
def test_a_landform_its_hills_and_its_twin_are_kept_together(sandtable, symmetry, kind):
    scenario = sandtable.write("s.yaml", f"method: none\nhills: landscape\nsymmetry: {symmetry}\n"
                               "features: [{kind: hill, count: 2, in: south-west}]\n")
    before = sandtable.json("roll", scenario)
    number = next(feature["id"] for feature in before["features"] if feature["kind"] == kind)
    kept = sandtable.write("kept.yaml", sandtable("pin", scenario, "--keep", number).stdout)
    after = levels_of(sandtable.json("roll", kept, "--seed", "9"))
    for level, again in zip(levels_of(before), after):
        assert all(any(part.hausdorff_distance(other) < 2 for other in again) for part in level)
    assert len(after) >= 4


def test_a_saved_landform_that_has_lost_its_letter_gets_another(sandtable):
    table = sandtable.json("roll", write(sandtable, *steps(2)))
    del table["features"][0]["piece"]
    assert "Z1: 2" in sandtable("roll", sandtable.write("saved.json", json.dumps(table))).stdout


def test_a_clubs_own_hollow_stays_its_own(sandtable):
    scenario = write(sandtable, "{kind: hollow, at: [12, 20], size: 8x6}", "{kind: dip, at: [35, 12], size: 8x6}",
                     head=HEAD + "rules: {terrain: {hollow: {like: rough}, dip: {like: marsh}}}\n")
    table = sandtable.json("roll", scenario)
    assert [feature["kind"] for feature in table["features"]] == ["hollow", "dip"] and not levels_of(table)
    assert "warning" not in sandtable("check", sandtable.write("saved.json", json.dumps(table))).stderr


@pytest.mark.parametrize("own", ["contour", "hollow"])
def test_a_landscape_never_uses_a_clubs_own_terrain_for_its_contours(sandtable, own):
    scenario = sandtable.write("s.yaml", "hills: landscape\nterrain: hills\n"
                               f"rules: {{terrain: {{{own}: {{like: rough}}}}}}\n")
    kinds = {feature["kind"] for seed in range(3)
             for feature in sandtable.json("roll", scenario, "--seed", seed)["features"]}
    assert "hill" in kinds and own not in kinds


@pytest.mark.parametrize("symmetry", ["turn", "mirror"])
def test_a_symmetrical_landscape_can_be_pinned_whole(sandtable, symmetry):
    scenario = sandtable.write("s.yaml", f"method: none\nhills: landscape\nsymmetry: {symmetry}\n"
                               "features: [{kind: hill, in: south-west}, {kind: hill, in: south-east}]\n")
    assert "warning" not in sandtable("pin", scenario, "--keep", "all").stderr


def numbers(sandtable, scenario):
    return [feature["kind"] for feature in sandtable.json("roll", scenario)["features"]]


@pytest.mark.parametrize("island", ["{kind: low-hill, at: [24, 18], size: 8x6}", box(20, 15, 28, 21)])
def test_a_pond_is_laid_before_its_island(sandtable, island):
    assert numbers(sandtable, write(sandtable, island, "{kind: pond, at: [24, 18], size: 28x22}"))[0] == "pond"


def test_a_landform_comes_before_what_is_built_into_it_and_its_size_takes_that_in(sandtable):
    scenario = write(sandtable, "{kind: hill, at: [24, 14], size: 12x8}", box(4, 16, 44, 32))
    landform, hill = sandtable.json("roll", scenario)["features"]
    depth = round(2 * (32 - Polygon(hill["outline"]).bounds[1] / INCH)) / 2
    words = measure.text(*printed(sandtable, "setup", scenario))
    assert landform["kind"] == "contour" and depth > 20 and words.count(f"40 × {depth:g}″".replace(".5", "½")) == 2


def test_the_setup_sheet_tells_how_lines_and_pieces_meet_a_landform(sandtable):
    scenario = write(sandtable, box(4, 4, 44, 32, more=", name: Down"), box(30, 20, 40, 28, more=", name: Cap"),
                     "{kind: gully, path: [[12, 20], [12, 1]]}", "{kind: stream, path: [[22, 20], [22, 0]]}",
                     "{kind: field, at: [34, 10], size: 8x6, angle: 20}",
                     head=HEAD + "facing: 90\nobjectives: [Cap]\n")
    words = measure.text(*printed(sandtable, "setup", scenario))
    assert "already cut where it crosses no. 1" in words and "contour 1" not in words
    assert "piece toward the map’s" in words
    assert measure.text(*printed(sandtable, "layout", scenario)).count("Cap") == 2, "on the map, and in its list"
    assert "as well" not in sandtable("pin", scenario, "--keep", "3").stderr


def test_a_contours_name_keeps_off_a_summit_with_another(sandtable):
    scenario = write(sandtable, box(4, 4, 44, 32, more=", name: Down"), box(12, 10, 36, 26, more=", name: Cap"))
    page, = printed(sandtable, "layout", scenario, "--ratio", "1:8")
    down, cap = (page.search_for(name)[0] for name in ("Down", "Cap"))
    away = (down.tl + down.br - cap.tl - cap.br) / 2 / MM * 8 / INCH
    assert abs(away.x) > 10 or abs(away.y) > 7
