"""Whole packs and maps: print faults, PDF manners and scale."""
import json
import re
import subprocess

import fitz
import pytest
from pytest import approx

import measure
from conftest import EXAMPLES
from measure import INCH, PAPERS, printed

SCENARIOS = sorted(EXAMPLES.glob("*.yaml"))
each_example = pytest.mark.parametrize("scenario", SCENARIOS, ids=lambda path: path.stem)
BOTH_SIDES = {"normandy", "eylau", "ruined-city"}  # each has a score of pieces, of many kinds, to place and explain


def setup_pages(scenario):
    return 2 if scenario.stem in BOTH_SIDES else 1


def parts(pdf):
    """The first page of each part, by its bookmark."""
    return {title: page for level, title, page in pdf.get_toc() if level == 1}


@each_example
def test_each_example_builds_cleanly_with_a_setup_sheet_of_one_leaf(sandtable, scenario):
    pdf = printed(sandtable, "build", scenario, "--paper", "letter")
    sandtable.proof("out.pdf")
    assert list(parts(pdf).items())[:2] == [("Setup sheet", 1), ("Layout diagram", 1 + setup_pages(scenario))]


@each_example
def test_each_examples_setup_sheet_is_one_clean_a4_leaf_in_ink_saver(sandtable, scenario):
    pdf = printed(sandtable, "setup", scenario, "--paper", "a4", "--theme", "ink-saver")
    assert [sorted(measure.size(page)) for page in pdf] == [approx(PAPERS["a4"], abs=0.01)] * setup_pages(scenario)
    sandtable.proof("out.pdf")


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_one_line_is_a_whole_scenario(sandtable, paper):
    pdf = printed(sandtable, "build", sandtable.write("forest.yaml", "terrain: forest"), "--paper", paper)
    sandtable.proof("out.pdf")
    assert parts(pdf)["Layout diagram"] == 2


def test_a_pack_has_bookmarks_a_title_and_no_print_scaling(sandtable):
    title = "Rock & <i>Scrub (Forêt)"
    scenario = sandtable.write("hill.yaml", measure.HIGH_HILL + f"title: {title}\nseed: 77\nconditions: [dust]")
    pdf = printed(sandtable, "build", scenario)
    assert pdf.metadata["title"] == title
    assert pdf.xref_get_key(pdf.pdf_catalog(), "ViewerPreferences/PrintScaling") == ("name", "/None")
    starts = parts(pdf)
    assert list(starts) == ["Setup sheet", "Layout diagram", "Reference charts", "Terrain cards", "Stencils", "Markers"]
    assert list(starts.values()) == sorted(set(starts.values()))
    for part in "Setup sheet", "Layout diagram", "Reference charts", "Stencils":
        assert part in measure.text(pdf[starts[part] - 1])
    for page in pdf:
        words = measure.text(page)
        assert title in words and "seed 77" in words and f"page {page.number + 1}" in words
    check = subprocess.run(["qpdf", "--check", sandtable.folder / "out.pdf"], capture_output=True, text=True)
    assert check.returncode == 0, check.stdout + check.stderr


def test_the_declared_version_covers_the_print_preferences(sandtable):
    pdf = printed(sandtable, "cards", "--terrain", "forest", "--backs", "duplex")
    assert pdf.xref_get_key(pdf.pdf_catalog(), "ViewerPreferences/Duplex") == ("name", "/DuplexFlipLongEdge")
    assert pdf.xref_get_key(pdf.pdf_catalog(), "Version") == ("name", "/1.7")


def test_the_outline_and_the_date_are_as_pdf_requires(sandtable):
    pdf = printed(sandtable, "build", "--terrain", "forest")
    assert pdf.xref_get_key(pdf.pdf_catalog(), "Outlines/Count") == ("int", str(len(parts(pdf))))
    assert re.fullmatch("D:20231114221320[+]00'00'?", pdf.metadata["creationDate"]) and not pdf.is_repaired


def test_one_seed_gives_one_table_on_any_paper_and_as_svg(sandtable):
    tables = []
    for paper, name in ("letter", "letter.pdf"), ("a4", "a4.pdf"), ("a3", "drawing.svg"):
        sandtable("build", "--terrain", "forest,mountains", "--seed", 9, "--only", "setup",
                  "--paper", paper, "-o", name)
        table = json.loads((sandtable.folder / name).with_suffix(".table.json").read_text(encoding="utf-8"))
        tables.append({key: table[key] for key in ("table", "forces", "deck", "draws", "features", "crossings")})
    assert tables[0]["features"] and tables[0] == tables[1] == tables[2]


@pytest.mark.parametrize("command", ["setup", "layout"])
@pytest.mark.parametrize("paper", ["letter", "a3"])
def test_the_scale_bar_agrees_with_the_map(sandtable, command, paper):
    pdf = printed(sandtable, command, sandtable.write("map.yaml", "table: 72in x 44in"), "--paper", paper)
    frames, lines = measure.frames(pdf[0]), measure.lines(pdf[0])
    table = max((box for box in frames if box.width == approx(box.height * 72 / 44, abs=0.05)),
                key=lambda box: box.width)
    ratio = 72 * INCH / table.width
    (stated, beside), = ((float(match[1]), box) for line, box in lines if (match := re.search(r"Map 1:([\d.]+)", line)))
    assert stated == approx(ratio, rel=0.001)

    bar = max((box for box in frames if beside.y0 < box.y0 < box.y1 < beside.y1), key=lambda box: box.width)
    words = [(word[4], measure.centre(fitz.Rect(word[:4]) / measure.MM)) for word in pdf[0].get_text("words")]
    over, under = ([word for word, (x, y) in words if abs(x - bar.x1) < 4 and 0 < side * (y - bar.y0) < 4]
                   for side in (-1, 1))
    inches = bar.width * ratio / INCH
    assert float(over[0].rstrip("″")) == approx(inches, rel=0.002)
    assert (float(under[0]), under[1]) == (approx(10 * inches, rel=0.002), "yd")


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_a_tiled_layout_covers_the_table_with_no_blank_tile(sandtable, paper):
    scenario = sandtable.write("sand.yaml", "table: 60in x 44in\nterrain: arid")
    _, *tiles = printed(sandtable, "layout", scenario, "--ratio", "1:3", "--paper", paper)
    width, height = PAPERS[paper]
    # The whole table is tinted, so a tile's share of it is the ink above its foot.
    areas = [measure.Picture(tile, per_mm=2).inked_area((0, 0, width, height - 17)) for tile in tiles]
    assert len(tiles) > 1 and min(areas) > 0.1 * width * height
    assert 1 <= sum(areas) / (60 * 44 * (INCH / 3) ** 2) < 1.2, "the table, and the overlaps"
    names = {f"Map-{number + 1}" for number in range(len(tiles))}
    assert set(re.findall(r"joins (Map-\d+)", measure.text(*tiles))) == names
    assert all(measure.check_bars(tile) == approx(measure.BARS, abs=0.02) for tile in tiles)
    sandtable.proof("out.pdf")
