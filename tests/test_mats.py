"""Bare maps, grids, large papers and large pictures."""
import math
import os
import re
import subprocess
import sys

import fitz
import pytest
from pytest import approx

import measure
from conftest import PROGRAM
from measure import INCH, printed

PLAIN = "method: none\ntheme: {texture: no}\n"
POND = "features: [{kind: pond, name: The Mere, at: [12, 8], size: 8x6in}]\ndeployment: edges\nobjectives: 1\n"


def is_water(colour):
    return colour[2] > colour[0] + 10


@pytest.mark.parametrize("table, flags, pixels", [("6x4", ["--dpi", 70], (5040, 3360)),
                                                  ("100x60cm", ["--dpi", 50, "--ratio", "1:2"], (984, 591))])
def test_a_bare_picture_is_the_table_and_no_more(sandtable, table, flags, pixels):
    sandtable.write("s.yaml", f"{PLAIN}{POND}table: {table}\nunits: in")
    said = sandtable("layout", "s.yaml", "--bare", *flags, "-o", "map.png").stderr
    picture = fitz.Pixmap(str(sandtable.folder / "map.png"))
    assert (picture.width, picture.height) == pixels and "{} × {} pixels".format(*pixels) in said
    inch = flags[1] / (2 if "--ratio" in flags else 1)
    assert is_water(picture.pixel(round(12 * inch), pixels[1] - round(8 * inch)))
    right, bottom = pixels[0] - 1, pixels[1] - 1
    for x, y, dx, dy in (0, 0, 1, 1), (right, 0, -1, 1), (0, bottom, 1, -1), (right, bottom, -1, -1):
        assert picture.pixel(x, y) == approx(picture.pixel(x + 3 * dx, y + 3 * dy), abs=12), "a frame or a pale edge"


@pytest.mark.parametrize("table, flags, size, bleed", [
    ("6x4", [], (72 * INCH, 48 * INCH), 0), ("6x4", ["--single-page"], (72 * INCH, 48 * INCH), 0),
    ("120x90cm", ["--ratio", "1:3", "--bleed", "1cm"], (400, 300), 10)])
def test_a_bare_page_is_the_tables_size_and_has_no_words(sandtable, table, flags, size, bleed):
    sandtable.write("s.yaml", f"{PLAIN}{POND}table: {table}\nunits: in\npaper: a6")
    page, = printed(sandtable, "layout", "s.yaml", "--bare", *flags)
    whole = [0, 0, size[0] + 2 * bleed, size[1] + 2 * bleed]
    trim = [bleed, bleed, size[0] + bleed, size[1] + bleed]
    assert measure.boxes(sandtable.folder / "out.pdf") == [[approx(box, abs=0.01) for box in (whole, whole, trim)]]
    assert measure.text(page) == "" and page.get_fonts() == [] and page.get_image_info() == []


@pytest.mark.parametrize("flags, area", [(["--ratio", "1:1"], 24 * 18 * INCH ** 2),
                                         (["--ratio", "1:2", "--bleed", "1in"], 14 * 11 * INCH ** 2)])
def test_a_bare_map_is_tiled_on_the_paper_that_is_asked_for(sandtable, flags, area):
    sandtable.write("s.yaml", f"{PLAIN}{POND}table: 24x18in")
    tiles = printed(sandtable, "layout", "s.yaml", "--bare", "--paper", "a4", *flags)
    assert len(tiles) > 1 and all(measure.size(tile) == approx(measure.PAPERS["a4"], abs=0.01) for tile in tiles)
    assert 1 <= sum(measure.Picture(tile, per_mm=2).inked_area((8, 9, 210, 280)) for tile in tiles) / area < 1.2
    assert all(measure.check_bars(tile) == approx(measure.BARS, abs=0.02) for tile in tiles)
    assert "Mere" not in measure.text(*tiles)
    sandtable.proof("out.pdf")


def test_the_sea_runs_on_through_the_bleed_with_no_line_at_the_cut(sandtable):
    sandtable.write("s.yaml", PLAIN + "table: 24x18in\nlines: [coast]")
    sea, = sandtable.json("roll", "s.yaml")["features"]
    page, = printed(sandtable, "layout", "s.yaml", "--bare", "--bleed", "10mm")
    picture = page.get_pixmap(matrix=fitz.Matrix(4 / measure.MM, 4 / measure.MM))
    xs, ys = zip(*sea["outline"])
    middle = 4 * (10 + (min(xs) + max(xs)) / 2), 4 * (10 + 18 * INCH - (min(ys) + max(ys)) / 2)
    axis = int(max(xs) - min(xs) > 23 * INCH)
    far = (picture.width, picture.height)[axis] - 1
    steps = range(48) if middle[axis] < far / 2 else range(far - 47, far + 1)
    colours = [picture.pixel(*((round(middle[0]), step) if axis else (step, round(middle[1])))) for step in steps]
    assert is_water(colours[0]) and colours == [approx(colours[0], abs=6)] * 48


def grid_sides(page, frame):
    """The sides of the last see-through line that lie wholly within a box, measured from its bottom left corner."""
    *_, path = (path for path in page.get_cdrawings() if path["type"] == "s" and path["stroke_opacity"] < 1)
    sides = [[(x / measure.MM - frame.x0, frame.y1 - y / measure.MM) for x, y in ends] for _, *ends in path["items"]]
    return [side for side in sides if all(-1 < x < frame.width + 1 and -1 < y < frame.height + 1 for x, y in side)]


def gridded(sandtable, grid, bare):
    """A 36 × 24 in table's grid, in inches on the table."""
    sandtable.write("s.yaml", PLAIN + "table: 36x24in")
    page, = printed(sandtable, "layout", "s.yaml", "--grid", grid, "--ratio", "1:4", *["--bare"] * bare)
    frame = page.rect / measure.MM if bare else next(
        box for box in measure.frames(page) if (box.width, box.height) == approx((9 * INCH, 6 * INCH), abs=0.05))
    return page, [[(4 * x / INCH, 4 * y / INCH) for x, y in side] for side in grid_sides(page, frame)]


@pytest.mark.parametrize("bare", [True, False])
@pytest.mark.parametrize("grid, side", [("1in", 1), ("5", 5)])
def test_squares_start_at_the_south_west_corner(sandtable, grid, side, bare):
    page, lines = gridded(sandtable, grid, bare)
    for axis, extent in enumerate((36, 24)):
        places = sorted(a[axis] for a, b in lines if abs(a[axis] - b[axis]) < 0.01)
        assert places == approx(range(side, extent, side), abs=0.005)
    assert bare or f"{side}″ squares" in measure.text(page)


@pytest.mark.parametrize("grid, across, bare", [("hex:4in", 4, True), ("Hex 5cm", 50 / INCH, False),
                                                ("hex-columns:4in", 4, True), ("Hex columns 5cm", 50 / INCH, False)])
def test_hexes_are_regular_and_the_same_from_both_sides(sandtable, grid, across, bare):
    _, sides = gridded(sandtable, grid, bare)
    assert [math.dist(*side) for side in sides] == approx([across / math.sqrt(3)] * len(sides), abs=0.005)
    level = any(abs(a[1] - b[1]) < 0.001 for a, b in sides)
    assert level == ("columns" in grid), "only those in columns have flat tops"
    middles = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in sides]
    assert 0.8 < len(sides) / (3 * 36 * 24 / (across ** 2 * math.sqrt(3) / 2)) < 1.1, "each side is drawn once"
    assert sorted(math.dist(middle, (18, 12)) for middle in middles)[:6] == approx([across / 2] * 6, abs=0.005)
    assert all(min(math.dist((36 - x, 24 - y), other) for other in middles) < 0.01 for x, y in middles)


def test_a_bare_map_has_no_grid_unasked_and_a_layout_can_lose_its_own(sandtable):
    sandtable.write("s.yaml", PLAIN + "table: 36x24in")
    lines = [sum(stroke.width == approx(0.09, abs=0.005)
                 for stroke in measure.strokes(printed(sandtable, "layout", "s.yaml", "--ratio", "1:4", *flags)[0]))
             for flags in ([], ["--grid", "none"], ["--bare"])]
    assert lines == [1, 0, 0]


def fed_through(page, short, long):
    """From a printer that makes these lengths of 100 mm along the sheet's sides, whichever way up the page reads."""
    return measure.misprinted(page, *((long, short) if page.rect.width > page.rect.height else (short, long)))


def test_one_calibration_serves_a_landscape_map_and_its_upright_tiles(sandtable):
    sandtable.write("s.yaml", PLAIN + "table: 6x4")
    key, *tiles = printed(sandtable, "layout", "s.yaml", "--ratio", "1:4", "--calibrate", "98mm,102mm")
    assert key.rect.width > key.rect.height and measure.size(key) == approx((297, 210), abs=0.01)
    frame = max(measure.frames(fed_through(key, 98, 102)), key=lambda box: abs(box.width / box.height - 1.5) < 0.005)
    assert frame.width / frame.height == approx(1.5, abs=0.001)
    assert all(measure.check_bars(fed_through(tile, 98, 102)) == approx(measure.BARS, abs=0.02) for tile in tiles)


@pytest.mark.parametrize("flags", [["--single-page"], ["--ratio", "1:1", "--paper", "a3"], ["--paper", "a1"]])
def test_a_calibrated_map_comes_true_from_that_printer(sandtable, flags):
    sandtable.write("s.yaml", PLAIN + "table: 24x18in")
    pdf = printed(sandtable, "layout", "s.yaml", *flags, "--calibrate", "98mm,101mm")
    page = fed_through(pdf[-1], 98, 101)
    assert measure.check_bars(page) == approx(measure.BARS, abs=0.02)
    assert any(sorted((box.width, box.height)) == approx((18 * INCH, 24 * INCH), abs=0.05)
               for box in measure.frames(page))
    sandtable.proof("out.pdf")


def test_a_calibrated_pack_changes_only_its_true_size_pages(sandtable):
    scenario = sandtable.write("s.yaml", measure.HIGH_HILL + "objectives: 1")
    pdf = printed(sandtable, "build", scenario, "--calibrate", "109mm,91mm")
    true = [page for page in pdf if "print at 100%" in measure.text(page)]
    assert {title for _, title, first in pdf.get_toc() if first - 1 in (page.number for page in true)} >= {
        "Terrain cards", "Markers"}
    assert all(measure.check_bars(measure.misprinted(page, 109, 91)) == approx(measure.BARS, abs=0.02) for page in true)
    plain = printed(sandtable, "build", scenario, "--only", "setup,layout,chart", name="plain.pdf")
    assert [page.read_contents() for page in plain] == [pdf[page.number].read_contents() for page in plain]
    assert [page.number for page in pdf if re.search("calibrated (for 109|·)", measure.text(page))] == [
        page.number for page in true]
    sandtable.proof("out.pdf")


def test_a_calibrated_mat_grows_to_match(sandtable):
    sandtable.write("s.yaml", PLAIN + "table: 50x50cm")
    page, = printed(sandtable, "layout", "s.yaml", "--bare", "--calibrate", "99,6mm,4.04in")
    assert measure.size(page) == approx((500 / 0.996, 500 / 1.01), abs=0.01)


@pytest.mark.parametrize("paper, size", [
    ("A0", (841, 1189)), ("a2", (420, 594)), ("A6", (105, 148)), ("B4", (250, 353)), ("b5", (176, 250)),
    ("ARCH D", (24 * INCH, 36 * INCH)), ("arch_e1", (30 * INCH, 42 * INCH)), ("ANSI-C", (17 * INCH, 22 * INCH)),
    ("ansi b", (11 * INCH, 17 * INCH))])
def test_a_plotters_papers_are_known_by_name(sandtable, paper, size):
    pdf = printed(sandtable, "cards", "--terrain", "clear,forest", "--size", "poker", "--paper", paper)
    assert measure.size(pdf[0]) == approx(size, abs=0.01)
    sandtable.proof("out.pdf")


def test_a_paper_that_is_given_by_its_size_gets_its_name(sandtable):
    saved = sandtable("roll", "-", "--json", input="draws: 0\npaper: 609.6x914.4mm").stdout
    assert '"paper": "arch-d"' in saved
    assert "on ARCH D" in sandtable("chart", "-", input=saved).stderr


@pytest.mark.parametrize("table, flags, inches", [("6x4", ["--bare", "--dpi", 600], (72, 48)),
                                                  ("40ft x 4ft", ["--bare"], (480, 48)),
                                                  ("6x4", ["--paper", "arch-e", "--dpi", 1200], (48, 36))])
def test_a_picture_too_large_is_refused_with_the_largest_dpi_that_fits(sandtable, table, flags, inches):
    sandtable.write("s.yaml", f"{PLAIN}table: {table}")
    said = sandtable("layout", "s.yaml", *flags, "-o", "map.png", status=1 + ("--dpi" in flags)).stderr
    most = int(re.search(r"`--dpi (\d+)`", said)[1])
    assert [max(inches) * dpi <= 30000 and math.prod(inches) * dpi ** 2 <= 320e6 for dpi in (most, most + 1)] == [
        True, False]
    assert said.count("error") == 1 and os.listdir(sandtable.folder) == ["s.yaml"]


def test_memory_grows_by_less_than_twice_the_pixels(sandtable):
    def peak_bytes(dpi):
        # From a fresh process, since a child's peak starts at its parent's.
        meter = ("import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
                 "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)")
        return 1024 * int(subprocess.check_output(
            [sys.executable, "-c", meter, PROGRAM, "layout", "s.yaml", "--bare", "--dpi", str(dpi), "-qo", "map.png"],
            cwd=sandtable.folder, env={**os.environ, "ASAN_OPTIONS": "quarantine_size_mb=0"}))
    sandtable.write("s.yaml", f"{PLAIN}{POND}table: 30x20in")
    colour_bytes = 3 * 4500 * 3000
    assert colour_bytes < peak_bytes(150) - peak_bytes(10) < 2 * colour_bytes


@pytest.mark.parametrize("flag", ["--bare", "--single-page"])
def test_a_pdf_page_over_200_in_gets_a_warning(sandtable, flag):
    sandtable.write("s.yaml", "method: none\ntheme: ink-saver\ntable: 201x18in")
    assert "warning: this page is over 200 in" in sandtable("layout", "s.yaml", flag, "-o", "out.pdf").stderr
    assert measure.size(measure.opened(sandtable.folder / "out.pdf")[0])[0] >= 201 * INCH - 0.01
    assert "warning" not in sandtable("layout", "s.yaml", flag, "--ratio", "1:2", "-o", "out.pdf").stderr


@pytest.mark.parametrize("line, says", [
    ("layout s.yaml --ratio 1:3", "trim one sheet along its dashes, match the diamonds, and tape"),
    ("layout s.yaml --ratio 1:3 --paper a5", "match the diamonds"), ("layout s.yaml --bare --paper letter", "and tape"),
    ("layout s.yaml --single-page", ""), ("cards --set base", "Cut from mark to mark"),
    ("cards --set base --size poker --paper letter", "Cut from mark to mark"),
    ("cards --set base --size poker --backs fold", "Fold on the dashes"), ("stencils --pieces A", ""),
    ("markers s.yaml", "")])
def test_a_page_with_check_bars_says_what_to_do(sandtable, line, says):
    sandtable.write("s.yaml", PLAIN + "table: 36x24in\nobjectives: 1")
    pages = [page for page in printed(sandtable, *line.split()) if measure.check_bars(page)]
    assert pages
    for page in pages:
        assert "Measure the bars. If one is off, print at 100%" in measure.text(page)
        assert says in measure.text(page)
    sandtable.proof("out.pdf")


@pytest.mark.parametrize("paper, guide", [("a0", "a4"), ("arch-d", "letter"), ("a3", "a3")])
def test_the_stencils_guide_takes_none_of_a_plotters_paper(sandtable, paper, guide):
    pdf = printed(sandtable, "stencils", "--pieces", "A,B", "--paper", paper)
    assert measure.size(pdf[0]) == approx(measure.PAPERS[guide], abs=0.01) and measure.size(pdf[-1])[0] > 296
