"""Stencils, taped together and measured as someone with a knife would."""
import hashlib
import json
import math
import re

import fitz
import pytest
from pytest import approx
from shapely.geometry import LineString, Point, Polygon

import measure
from conftest import CASES
from measure import INCH, printed
from taping import Tile, arrow_tips, contours, moved, rings, tape_together, worst_error


@pytest.mark.parametrize("paper, hills, printer", [
    ("letter", "standard", None), ("a4", "standard", None), ("letter", "unique", None), ("a4", "unique", None),
    ("a5", "standard", None), ("a4", "standard", (99.6, 100.4)), ("letter", "unique", (103, 96))])
@pytest.mark.slow
def test_a_tiled_high_hill_reassembles_to_the_saved_outlines(sandtable, record_property, paper, hills, printer):
    scenario = sandtable.write("hill.yaml", measure.HIGH_HILL + f"hills: {hills}")
    table = sandtable.json("roll", scenario)
    hill = measure.high_hill(table)
    guide, *pages = printed(sandtable, "stencils", sandtable.write("saved.json", json.dumps(table)), "--paper", paper,
                            *(["--calibrate", "{}mm,{}mm".format(*printer)] if printer else []))
    pages = [measure.misprinted(page, *printer) for page in pages] if printer else pages
    tiles = {tile.name: tile for tile in map(Tile, pages)}
    assert len(pages) > 1 and list(tiles) == [f"{hill['piece']}-{i + 1}" for i in range(len(pages))]
    offsets = tape_together(tiles)

    mark, tip = ([moved(at, offsets[name]) for name, tile in tiles.items() for at in find(tile.strokes)
                  if tile.kept.contains(fitz.Point(at))][0] for find in (lambda strokes: rings(strokes, 4), arrow_tips))
    saved = [measure.laid_on(layer["outline"], hill, mark, tip).exterior for layer in hill["layers"]]
    error = worst_error(tiles, offsets, saved)
    record_property("worst_error_mm", error)
    assert error < 0.5
    assert f"on the {len(pages)} sheets" in measure.text(guide)
    sandtable.proof("out.pdf")


def test_a_high_hill_with_a_12_by_8_in_body_takes_at_most_four_letter_sheets(sandtable):
    x0, y0, x1, y1 = Polygon(measure.standard_hills()["F"][1]).bounds
    assert (x1 - x0, y1 - y0) == approx((12 * INCH, 8 * INCH), abs=1)
    _, *sheets = printed(sandtable, "stencils", "--pieces", "F", "--paper", "letter")
    assert 1 <= len(sheets) <= 4
    assert "foot, body, crown" in measure.text(*sheets)


@pytest.mark.parametrize("paper, theme", [("letter", "colour"), ("a4", "ink-saver")])
@pytest.mark.slow
def test_the_standard_set_is_listed_with_its_pages_and_has_check_bars_throughout(sandtable, paper, theme):
    guide, *sheets = printed(sandtable, "stencils", "--paper", paper, "--theme", theme)
    assert len(sheets) <= 19
    for sheet in sheets:
        assert measure.check_bars(sheet) == approx(measure.BARS, abs=0.02)
        assert "print at 100%" in measure.text(sheet)
    listed = re.findall(r"\b([A-H]) [A-Z]\w+ foot .*?crown [^″]*″ (\d+)(?:–(\d+))?", measure.text(guide))
    assert [letter for letter, *_ in listed] == list("ABCDEFGH")
    for letter, first, last in listed:
        assert letter in measure.text(*sheets[int(first) - 2:int(last or first) - 1]).split()
    assert all(words in measure.text(guide) for words in ("Cardboard", "24 shapes", "Low", "Medium", "High"))
    sandtable.proof("out.pdf")


def test_an_svg_stencil_is_true_to_size(sandtable):
    sandtable("stencils", "--pieces", "A", "--paper", "a4", "-o", "hill.svg")
    svg = measure.opened(sandtable.folder / "hill-02.svg")
    assert measure.size(svg[0]) == approx((210, 297), abs=0.05)
    assert measure.check_bars(svg[0]) == approx(measure.BARS, abs=0.05)
    areas = [Polygon(line.points).area for line in contours(measure.strokes(svg[0]))]
    assert areas == approx([Polygon(ring).area for ring in measure.standard_hills()["A"]], rel=0.002)


def test_nested_lines_differ_without_colour(sandtable):
    pdf = printed(sandtable, "stencils", "--pieces", "A", "--theme", "ink-saver")
    patterns = [path["dashes"] for path in pdf[1].get_cdrawings() if len(path["items"]) > 20]
    assert len(patterns) == len(set(patterns)) == 3


@pytest.mark.parametrize("measured, zoom", [("99.2mm", 100 / 99.2), ("4.1in", 4 / 4.1)])
def test_calibration_scales_the_bars_and_the_hill_alike(sandtable, measured, zoom):
    pdf = printed(sandtable, "stencils", "--pieces", "A", "--calibrate", measured)
    assert measure.check_bars(pdf[1]) == approx([bar * zoom for bar in measure.BARS], abs=0.02)
    foot = Polygon(contours(measure.strokes(pdf[1]))[0].points)
    assert foot.length == approx(zoom * Polygon(measure.standard_hills()["A"][0]).length, rel=0.0005)
    sandtable.proof("out.pdf")


def test_separate_layers_share_sheets_and_carry_glue_guides(sandtable):
    _, *sheets = printed(sandtable, "stencils", "--pieces", "A", "--separate", "--paper", "a4")
    assert len(sheets) == 2
    cuts, guides = [], []
    for strokes in map(measure.strokes, sheets):
        shapes = [Polygon(line.points) for line in contours(strokes)]
        assert all(a.distance(b) > 2 for i, a in enumerate(shapes) for b in shapes[:i])
        assert [sum(shape.contains(Point(at)) for at in rings(strokes, 4) + rings(strokes, 2.6))
                for shape in shapes] == [2] * len(shapes)
        cuts += [shape.area for shape in shapes]
        guides += [Polygon(line.points).area for line in strokes if line.dashed and len(line.kinds) > 20]
    areas = sorted(Polygon(ring).area for ring in measure.standard_hills()["A"])
    assert sorted(cuts) == approx(areas, rel=0.002)
    assert sorted(guides) == approx(areas[:2], rel=0.002)
    assert "glue the crown here" in measure.text(*sheets)
    sandtable.proof("out.pdf")


def test_the_pin_holes_are_as_far_apart_as_the_crown_allows(sandtable):
    strokes = measure.strokes(printed(sandtable, "stencils", "--paper", "a0")[1])
    crowns = [Polygon(line.points) for line in contours(strokes)[2::3]]
    assert len(crowns) == 8
    for crown in crowns:
        (cross,), (dot,) = ([at for at in rings(strokes, size) if crown.contains(Point(at))] for size in (4, 2.6))
        assert crown.exterior.distance(Point(dot)) > 5.5
        assert math.dist(cross, dot) > max(math.dist(cross, at) for at in crown.buffer(-6).exterior.coords) - 1


def test_a_side_on_the_tables_edge_is_named_and_has_no_bevel(sandtable):
    scenario = sandtable.write("s.yaml", "method: none\nfeatures: [{kind: low-hill, at: [1, 20], size: 12x9in}]")
    page = printed(sandtable, "stencils", scenario, "--paper", "a3", "--thickness", "8mm")[1]
    outline, = contours(measure.strokes(page))
    side = LineString(max(zip(outline.points, outline.points[1:]), key=lambda ends: math.dist(*ends)))
    words, = (Point(measure.centre(box)) for line, box in measure.lines(page) if line == "table edge")
    assert side.distance(words) < 5 and Polygon(outline.points).contains(words)
    bevel, = (Polygon(line.points) for line in measure.strokes(page) if line.width < 0.2 and len(line.kinds) > 20)
    assert bevel.distance(side.centroid) < 0.2 and bevel.area < 0.9 * Polygon(outline.points).area


def test_a_wider_ledge_keeps_the_body(sandtable):
    pdf = printed(sandtable, "stencils", "--pieces", "F", "--ledge", "1.5in", "--paper", "600x600mm")
    foot, body, crown = (Polygon(line.points) for line in contours(measure.strokes(pdf[1])))
    assert body.area == approx(Polygon(measure.standard_hills()["F"][1]).area, rel=0.002)
    assert foot.contains(body) and body.contains(crown)
    assert min(foot.exterior.distance(body), body.exterior.distance(crown)) > 1.5 * INCH - 0.5


def test_a_hill_too_small_for_its_ledge_is_named(sandtable):
    assert "hill A is too small" in sandtable("stencils", "--pieces", "A", "--ledge", "2in", "-o", "out.pdf").stderr


def test_all_pieces_adds_flat_templates_and_rivers_in_lengths(sandtable):
    scenario = sandtable.write("flat.yaml", measure.TWO_CARDS + "lines: [river]\ncards: [pond, blank]")
    river, = (feature for feature in sandtable.json("roll", scenario)["features"] if feature["kind"] == "river")
    guide, *sheets = printed(sandtable, "stencils", scenario, "--pieces", "all")
    assert "Pond" in measure.text(guide) and "Pond" in measure.text(*sheets)
    sheets = printed(sandtable, "stencils", scenario, "--pieces", river["id"], name="river.pdf")
    lengths = [Polygon(stroke.points) for sheet in list(sheets)[1:] for stroke in measure.strokes(sheet)
               if stroke.width > 0.55]
    assert len(lengths) == math.ceil(LineString(river["path"]).length / 215)
    assert sum(length.area for length in lengths) == approx(Polygon(river["outline"]).area, rel=0.005)
    sandtable.proof("out.pdf")


@pytest.mark.parametrize("more", ["", "  - {kind: fence, outline: [[30, 26], [40, 25], [41, 33], [31, 33]]}\n"
                                      "  - {kind: coast, path: [[0, 3], [4, 3], [6, 0]]}\n"
                                      "  - {kind: sangar, at: [16, 6]}\n"])
def test_all_pieces_leaves_out_nothing_that_is_on_the_table(sandtable, more):
    scenario = sandtable.write("s.yaml", (CASES / "flat-pieces.yaml").read_text() + more)
    table = sandtable.json("roll", scenario)
    things = table["features"] + table["crossings"]
    guide, *sheets = printed(sandtable, "stencils", scenario, "--pieces", "all")
    kinds = [thing["kind"].replace("coast", "sea") for thing in things]
    assert [kind for kind in kinds if kind not in measure.text(guide).lower()] == []
    cut = [Polygon(stroke.points) for sheet in sheets for stroke in measure.strokes(sheet) if stroke.width > 0.55]
    whole = sum(Polygon(thing["outline"]).area for thing in things)
    assert sum(piece.area for piece in cut) == approx(whole, rel=0.005)
    names = re.findall(r"\b(?:\d[a-z]\b|X\d|\d Sea|\d Sangar)", measure.text(*sheets))
    assert len(names) == len(cut), "each bears its name"
    sandtable.proof("out.pdf")


@pytest.mark.parametrize("line", ["build --thickness 5mm", "stencils --pieces X1 --ledge 2in", "cut --figures 15mm"])
def test_a_flag_for_hills_says_when_there_are_none(sandtable, line):
    said = sandtable(*line.split(), CASES / "flat-pieces.yaml").stderr
    assert f"`{line.split()[-2]}` does nothing here" in said


@pytest.mark.parametrize("kind, east, north", [("fence", 9, 4), ("hedge", 16, 12), ("wall", 9, 4)])
def test_an_enclosure_comes_in_clean_lengths_though_a_cut_falls_on_a_corner(sandtable, kind, east, north):
    corners = [[3, 13], [3 + east, 13], [3 + east, 13 + north], [3, 13 + north]]
    scenario = sandtable.write("s.yaml", f"method: none\nfeatures: [{{kind: {kind}, outline: {corners}}}]")
    _, *sheets = printed(sandtable, "stencils", scenario, "--pieces", "all")
    cut = [Polygon(stroke.points) for sheet in sheets for stroke in measure.strokes(sheet) if stroke.width > 0.55]
    assert len(cut) >= 2 * (east + north - 1) * 25.4 / 215
    assert all(piece.buffer(0.2).buffer(-0.2).length == approx(piece.length, abs=2) for piece in cut), "it has a slit"


def test_all_pieces_says_that_it_leaves_out_what_is_owned(sandtable):
    said = sandtable("stencils", CASES / "owned-edge.yaml", "--pieces", "all", "-o", "out.pdf").stderr
    assert "the pieces that you own are left out: no. 1 on the map" in said


@pytest.mark.parametrize("feature", ["{kind: hill, at: [96, 20], size: 14x9in, angle: 0}",
                                     "{kind: hill, at: [0, 0], size: 9x9in, angle: 135}",
                                     "{kind: low-hill, at: [30, 47.8], size: 6x5in, angle: 90}",
                                     "{kind: woods, at: [96, 20], size: 7x5in}"])
def test_the_arrow_and_dots_lie_on_the_piece(sandtable, feature):
    scenario = sandtable.write("s.yaml", f"method: none\nfeatures: [{feature}]")
    strokes = measure.strokes(printed(sandtable, "stencils", scenario, "--pieces", 1, "--paper", "a3")[1])
    piece = Polygon(contours(strokes)[0].points)
    arrow = [stroke for stroke in strokes if stroke.width == approx(0.45, abs=0.01)]
    assert arrow and all(piece.contains(Point(point)) for stroke in arrow for point in stroke.points)
    assert all(piece.contains(Point(dot)) for dot in rings(strokes, 2.6))


def test_the_standard_outlines_never_change():
    """People own these in cardboard. If this fails, restore data/hills.yaml: do not update the hash."""
    digest = hashlib.sha256(json.dumps(measure.standard_hills(), sort_keys=True).encode()).hexdigest()
    assert digest == "815dbf0eebd49a4dbeb32db0f1c13ee1001fdbd832b47a8bc3adccd9e2b161d9"
