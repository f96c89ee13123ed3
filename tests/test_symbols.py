"""A terrain's art as data: what each part draws, and how a faulty symbol is refused."""
import itertools
import math
import textwrap

import pytest
from pytest import approx

import measure
from conftest import EXAMPLES, ROOT
from measure import INCH, printed, red_runs

MIDDLE = 12 * INCH, 9 * INCH
AREA = "outline: [[4, 4], [20, 4], [20, 14], [4, 14]]"
LINE = "path: [[2, 9], [22, 9]], width: 2"


def scenario(symbol, shape="plot", place=AREA, more=""):
    """On a table of 24 × 18 in, the symbol's `line` is the only red."""
    return (f"table: 24x18in\nmethod: none\nfeatures: [{{kind: own, {place}}}]\n"
            "theme: {texture: no, painters: {bunker: {line: '#f00'}}}\n"
            f"rules: {{terrain: {{own: {{name: Own, shape: {shape}, size: 12x8in, painter: bunker, "
            f"symbol: {symbol}}}}}}}\n{more}")


def mat(sandtable, text, *flags):
    return printed(sandtable, "layout", sandtable.write("s.yaml", text), "--bare", "--ratio", 1, *flags)[0]


def middles(page):
    return [tuple((min(axis) + max(axis)) / 2 for axis in zip(*run)) for run in red_runs(page)]


def steps(figures):
    distinct = sorted({round(figure) for figure in figures})
    return [after - before for before, after in itertools.pairwise(distinct) if after - before > 1]


def test_rows_have_their_spacing_and_size_at_full_size(sandtable):
    page = mat(sandtable, scenario("[{rows: {path: [[-10, 0], [10, 0]]}, every: [50mm, 30mm], size: 20mm}]"))
    xs, ys = zip(*middles(page))
    assert steps(xs) == approx([50] * 7, abs=1) and steps(ys) == approx([30] * 7, abs=1)
    assert [math.dist(*run) for run in red_runs(page)] == approx([20] * 64, abs=0.2)


def test_scattered_signs_keep_apart_and_inside_their_inset(sandtable):
    places = middles(mat(sandtable, scenario("[{scatter: tick, every: 25mm, size: 6mm, inset: 1in}]")))
    assert len(places) > 50 and min(itertools.starmap(math.dist, itertools.combinations(places, 2))) > 24.5
    assert all(abs(x - MIDDLE[0]) < 7.02 * INCH and abs(y - MIDDLE[1]) < 4.02 * INCH for x, y in places)


def test_hatching_has_its_pitch_and_turns_anticlockwise(sandtable):
    runs = red_runs(mat(sandtable, scenario("[{hatch: line, every: 20mm, angle: 30}]")))
    slopes = [math.degrees(math.atan((y0 - y1) / (x1 - x0))) for (x0, y0), (x1, y1) in runs]
    assert slopes == approx([30] * len(runs), abs=0.5)
    gaps = steps(x * math.sin(math.radians(30)) + y * math.cos(math.radians(30)) for (x, y), _ in runs)
    assert len(gaps) > 15 and gaps == approx([20] * len(gaps), abs=1)


def test_shares_are_of_a_lines_width(sandtable):
    rails = red_runs(mat(sandtable, scenario("[{stroke: line, aside: [-25%, 25%]}]", "hedge", LINE)))
    assert sorted(run[0][1] for run in rails) == approx([8.5 * INCH, 9.5 * INCH], abs=0.2)
    sleepers = red_runs(mat(sandtable, scenario("[{repeat: tick, every: 50%}]", "hedge", LINE)))
    assert [math.dist(*run) for run in sleepers] == approx([2 * INCH] * 20, abs=0.2)


@pytest.mark.parametrize("force, y", [("South", 8), ("North", 10)])
def test_aside_is_toward_the_enemy(sandtable, force, y):
    text = scenario("[{stroke: line, aside: 1in}]", "trench", f"{LINE}, force: {force}, curved: no")
    (run,) = red_runs(mat(sandtable, text))
    assert [point[1] for point in run] == approx([y * INCH] * len(run), abs=1)


def test_a_sign_with_no_size_fills_its_piece(sandtable):
    (run,) = red_runs(mat(sandtable, scenario("[{place: {path: [[-10, -10], [10, 10]]}}]")))
    assert [*run[0], *run[1]] == approx([4 * INCH, 14 * INCH, 20 * INCH, 4 * INCH], abs=0.3)


def test_chance_keeps_that_share_of_the_signs(sandtable):
    counts = [len(red_runs(mat(sandtable, scenario(f"[{{rows: tick, every: 10mm, chance: {chance}}}]"))))
              for chance in ("100%", "30%", "0%")]
    assert counts[0] > 700 and counts[1] / counts[0] == approx(0.3, abs=0.06) and counts[2] == 0


def test_clumps_add_no_signs_and_take_none_where_nothing_is_left_to_chance(sandtable):
    counts = [len(red_runs(mat(sandtable, scenario(f"[{{rows: tick, every: 20mm{more}}}]"))))
              for more in ("", ", clumps: 2in", ", clumps: 2in, chance: 0%")]
    assert counts[0] == counts[1] > counts[2] == 0


@pytest.mark.parametrize("only, season, drawn", [
    ("winter", "winter", True), ("winter", "summer", False), ("[autumn, winter, close-up]", "autumn", True),
    ("[winter, map]", "winter", False), ("ink", "summer", False), ("colour", "summer", True)])
def test_only_says_when_a_part_is_drawn(sandtable, only, season, drawn):
    text = scenario(f"[{{stroke: line, only: {only}}}]", more=f"season: {season}\n")
    text = text.replace("texture: no", "texture: no, autumn: &red {bunker: {line: '#f00'}}, winter: *red")
    assert bool(red_runs(mat(sandtable, text))) == drawn


def test_lengths_follow_the_figures_only_where_a_part_says_so(sandtable):
    def size(part):
        text = scenario(f"[{{place: tick, size: 30mm, {part}}}]", more="figures: 30mm\n")
        return math.dist(*red_runs(mat(sandtable, text))[0])

    assert (size("figures: 15mm"), size("chance: 100%")) == approx((60, 30), abs=0.2)


def test_a_symbol_is_black_and_white_in_ink_saver(sandtable):
    text = scenario("[{fill: water fill}, {scatter: [tree, palm], every: 1in}, {paint: reeds}, {stroke: shade + line}]")
    page = mat(sandtable, text.replace("painter: bunker", "colour: '#a3c'"), "--theme", "ink-saver")
    inks = {ink for path in page.get_drawings() for ink in (path.get("color"), path.get("fill")) if ink}
    assert {(0, 0, 0), (1, 1, 1)} <= inks and all(red == green == blue for red, green, blue in inks)


def test_a_symbol_serves_the_map_the_card_and_the_saved_table(sandtable):
    sandtable.write("s.yaml", scenario("[{stroke: line}]").replace("rules: {", "rules: {deck: {own: 1}, "))
    pack = printed(sandtable, "build", "s.yaml", "--only", "layout")
    assert len(red_runs(pack[0])) == 2  # on the map, and in its legend
    assert red_runs(printed(sandtable, "layout", "out.table.json", name="again.pdf")[0]) == red_runs(pack[0])
    assert ["Own" in measure.text(page) for page in printed(sandtable, "cards", "s.yaml", "--set", "base")
            if red_runs(page)] == [True]


def test_a_fine_symbol_on_a_vast_piece_is_thinned(sandtable):
    text = scenario("[{scatter: tick, every: 1mm}]", place="at: [240, 240], size: 470x470")
    sandtable.write("s.yaml", text.replace("24x18in", "40x40ft"))
    sandtable("layout", "s.yaml", "--bare", "--ratio", 4, "-o", "x.pdf")
    assert (sandtable.folder / "x.pdf").stat().st_size < 5e6


STAR = "{star: [[9, 0], [4, 2]], copies: 36}"


@pytest.mark.parametrize("symbol, at, says", [
    ("[{hatching: line}]", "hatching", "unknown part `hatching`"),
    ("[{hatch: line, every: 0mm}]", "0mm", "must be from 1 to 3000 mm"),
    ("[{hatch: line, every: 0%}]", "0%", "outside the limits of 1% to"),
    ("[{scatter: dot, every: -3mm}]", "-3mm", "must be from 1 to"),
    ("[{scatter: dot}]", "{scatter", "`every`"),
    ("[{scatter: dot, every: 5}]", "5}", "unit"),
    ("[{scatter: dott, every: 5mm}]", "dott", "did you mean `dot`?"),
    ("[{fill: fill}, {scatter: pine, every: 1mm}]", "1mm", "limit of 500,000 points"),
    ("[{divide: 10mm, parts: [{scatter: dot, every: 1%}]}]", "{divide", "limit of 500,000 points"),
    ("[{divide: 10mm, inset: -200%, parts: [{fill: fill}, {scatter: dot, every: 9%}]}]", "{divide", "limit of 500,000"),
    ("[{fill: fill, inset: -5000%}]", "-5000%", "outside the limits of -200%"),
    ("[{scatter: bell-tent, every: 7mm, size: 900mm}]", "7mm", "limit of 500,000"),
    ("[{rows: dot, every: []}]", "every", "`every` needs a length"),
    ("[{fill: purple}]", "purple", "not one of the theme’s colours"),
    ("[{fill: fill, every: 3mm}]", "every", "unknown key `every`"),
    ("[{stroke: line, dash: [3mm, 0mm]}]", "0mm]", "must be from 1 to"),
    ("[{stroke: line, only: sundays}]", "sundays", "unknown word for `only`"),
    ("[{fill: fill, only: bridge}]", "bridge", "goes only with"),
    ("[{place: {outline: [[0, 0], [1, 1]]}}]", "outline", "needs 3 points or more"),
    ("[{place: {circle: 3, copies: 1000000}}]", "1000000", "outside the limits"),
    ("[{place: {path: [[0, 0], [1, 1]], fill: shade}}]", "fill: shade", "needs a closed shape"),
    ("[{place: dot, at: [3, 3]}]", "at: [3", "needs a `size`"),
    ("[{divide: 2in, parts: [{divide: 1in, parts: [{fill: fill}]}]}]", "1in", "cannot be divided again"),
    ("[{paint: nothing}]", "nothing", "unknown painter"),
    ("[" + "{fill: fill}, " * 100 + "{stroke: line}]", "{stroke", "limit of 100"),
    ("[" + f"{{place: {STAR}}}, " * 69 + f"{{place: {STAR[:-1]}, pen: 2}}}}]",
     "place: " + STAR[:-1] + ", pen", "5,000 points"),
    ("trees", "trees", "a list of parts")], ids=lambda value: value[:40])
def test_a_fault_is_refused_at_its_place(sandtable, symbol, at, says):
    line = f"  own: {{symbol: {symbol}}}"
    sandtable.write("club.yaml", f"terrain:\n{line}\n")
    told = sandtable("roll", EXAMPLES / "new-battle.yaml", "--rules", "club.yaml", status=1).stderr
    assert says in told and f"club.yaml:2:{line.index(at) + 1}\n" in told and told.count("error:") == 1


@pytest.mark.parametrize("path", sorted((ROOT / "data" / "symbols").iterdir()), ids=lambda path: path.stem)
def test_a_copy_of_a_built_in_symbol_draws_as_its_painter_does(sandtable, path):
    def drawn(more):
        sandtable.write("rules.yaml", f"terrain:\n  own:\n    shape: plot\n    painter: {path.stem}\n{more}")
        text = "table: 18x18in\nmethod: none\nrules: rules.yaml\nfeatures: [{kind: own, at: [9, 9], size: 6x2}]"
        return mat(sandtable, text).get_pixmap(dpi=20).samples

    copied = "    symbol:\n" + textwrap.indent(path.read_text(), "      ")
    assert drawn("") == drawn(copied) != drawn("    symbol: [{stroke: line}]")
