"""What the maps and cards show: slopes, grounds, and the use of the page."""
import re
import subprocess

import fitz
import pytest
from shapely.geometry import Point, Polygon

import measure
from measure import MM, printed

HEXES = ["clear", "forest", "hills", "forested-hills", "swamp", "mountains", "arid", "dune-sea"]


def map_frame(page):
    return sorted(measure.frames(page), key=lambda box: box.get_area())[-2]  # the largest is the band round it


def layout(sandtable, text, *flags):
    return printed(sandtable, "layout", sandtable.write("s.yaml", text), *flags)[0]


def tint(page, low=0.0, high=1.0):
    """The mean colour of a band of the map, by shares of its height from the top."""
    frame = map_frame(page) + (2, 2, -2, -2)
    band = fitz.Rect(frame.x0, frame.y0 + low * frame.height, frame.x1, frame.y0 + high * frame.height)
    samples = page.get_pixmap(dpi=20, clip=band * MM).samples
    return [sum(samples[channel::3]) * 3 / len(samples) for channel in range(3)]


def count_greens(pdf):
    return sum(green - blue > 30 and green > red for page in pdf
               for red, green, blue in zip(*[iter(page.get_pixmap(dpi=30).samples)] * 3))


def unlike(first, second):
    return max(abs(a - b) for a, b in zip(first, second))


@pytest.mark.parametrize("kind, size, outward", [("low-hill", "20x12in", True), ("outcrop", "20x12in", True),
                                                 ("gully", "30x4in", False)])
def test_strokes_taper_away_from_raised_ground_and_into_sunken(sandtable, kind, size, outward):
    layers = ", layers: 1" if kind == "outcrop" else ""
    text = f"method: none\nfeatures: [{{kind: {kind}, at: [48, 24], size: {size}{layers}}}]\n"
    page = layout(sandtable, text + "theme: {extends: ink-saver, texture: no}\n")
    frame, table = map_frame(page), sandtable.json("roll", "s.yaml")
    scale = frame.width / table["table"]["width"]
    outline = Polygon([(frame.x0 + x * scale, frame.y1 - y * scale) for x, y in table["features"][0]["outline"]])
    heart = outline.buffer(-4)
    # The engraver's stroke is a thin triangle, drawn from one corner of its base by way of its tip.
    plate = max((stroke for stroke in measure.strokes(page) if stroke.filled and not stroke.stroked
                 and set(stroke.kinds) == {"l"}), key=lambda stroke: len(stroke.points))
    sides = list(zip(plate.points[::2], plate.points[1::2]))
    tapers = [(Point(first[0]), Point(first[1])) for first, second in zip(sides, sides[1:]) if first[1] == second[0]
              and Point(first[0]).distance(Point(second[1])) < 0.6 < Point(first[0]).distance(Point(first[1]))]
    ways = [heart.distance(tip) > heart.distance(base) for base, tip in tapers]
    assert len(ways) > 100 and ways.count(outward) > 0.9 * len(ways)


def test_each_hex_has_a_ground_of_its_own_and_two_blend(sandtable):
    tints = {name: tint(layout(sandtable, f"terrain: {name}\ndraws: 0\n")) for name in HEXES}
    assert all(unlike(tints[a], tints[b]) > 4 for a in HEXES for b in HEXES if a < b)
    page = layout(sandtable, "terrain: [forest, arid]\ndraws: 0\n")
    assert unlike(tint(page, 0.9, 1), tints["forest"]) < 5 and unlike(tint(page, 0, 0.1), tints["arid"]) < 5
    assert all(unlike(tint(page, 0.45, 0.55), tints[name]) > 6 for name in ("forest", "arid"))


def test_an_older_theme_keeps_its_meaning_on_every_ground(sandtable):
    snow = "draws: 0\ntheme: {painters: {grass: {fill: white, shade: white, line: white}}}\n"
    assert all(min(tint(layout(sandtable, f"terrain: {name}\n{snow}"))) > 250 for name in ("forest", "swamp"))
    plain = [len(measure.strokes(layout(sandtable, f"terrain: {name}\ndraws: 0\ntheme: {{tints: no}}\n")))
             for name in ("forest", "mountains")]
    assert plain[0] == plain[1] < len(measure.strokes(layout(sandtable, "draws: 0\ntheme: ink-saver\n")))


@pytest.mark.parametrize("affinity, message", [
    ("{of: hil, near: water}", "`hil`"), ("{of: hill}", "needs one of `near`"), ("{toward: north}", "`north`"),
    ("{near: bog, flank: road}", "both `near` and `flank`"), ("{near: bog, weight: 11}", "10")])
def test_a_bad_affinity_is_a_located_error(sandtable, affinity, message):
    said = sandtable("roll", sandtable.write("s.yaml", f"rules:\n  affinities:\n    x: {affinity}\n"), status=1).stderr
    assert message in said and "s.yaml:3:" in said and said.count("error") == 1


@pytest.mark.parametrize("entry, message", [
    ("x: {of: woods, flank: hill}", "names no line"), ("x: {of: woods, astride: river}", "names no road"),
    ("x: {of: sangar, near: hill}", "only the areas"), ("x: {of: woods, before: hill}", "only sangars"),
    ("x: {of: pond, astride: road}", "a road may cross"), ("x: {near: []}", "names no terrain"),
    ("dowms: none", "no affinity `dowms`")])
def test_an_affinity_that_does_nothing_is_a_located_warning(sandtable, entry, message):
    said = sandtable("check", sandtable.write("s.yaml", f"rules:\n  affinities:\n    {entry}\n")).stderr
    assert message in said and "s.yaml:3:" in said and said.count("warning") == 1


@pytest.mark.parametrize("entry", ["street: {near: road}", "street: {astride: none, near: road}"])
def test_a_built_in_affinity_can_take_another_bond(sandtable, entry):
    fight = "method: none\nlines: [road]\nfeatures: [village]\nrules: {affinities: {%s}}\n" % entry
    road, village = (Polygon(feature["outline"])
                     for feature in sandtable.json("roll", sandtable.write("s.yaml", fight))["features"])
    assert 0 < road.distance(village) < 2 * 25.4  # beside it, within the spacing of pieces


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_no_affinity_puts_a_road_over_what_it_cannot_cross(sandtable, seed):
    fight = sandtable.write("s.yaml", "method: none\nlines: [road]\nfeatures: [pond, impassable, building]\n"
                            "rules: {affinities: {x: {astride: road, weight: 10}}}\n")
    saved = sandtable.write("t.json", sandtable("roll", fight, "--json", "--seed", seed).stdout)
    assert "warning" not in sandtable("check", saved).stderr


@pytest.mark.parametrize("kind", ["impassable", "high-hill", "rocks", "dunes"])
@pytest.mark.parametrize("table", ["6x4", "40x40ft"])
def test_a_sliver_of_raised_ground_is_painted(sandtable, kind, table):
    page = layout(sandtable, f"table: {table}\nmethod: none\n"
                  f"features: [{{kind: {kind}, curved: no, outline: [[10, 10], [70, 10], [70, 10.3]]}}]\n")
    assert "nan" not in page.read_contents().decode("latin-1").split() and "Map 1:" in measure.text(page)


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("table", ["8x4", "6x4", "60x44in", "4x4", "180x120cm"])
def test_the_layouts_map_fills_its_page(sandtable, table, paper):
    page = layout(sandtable, f"table: {table}\nterrain: [hills, swamp]\nlines: [road]\n", "--paper", paper)
    sandtable.proof("out.pdf")
    frame, (width, height) = map_frame(page), measure.size(page)
    assert len(page.parent) == 1 and max(frame.width / width, frame.height / height) > 0.72
    ratio = float(re.search(r"Map 1:([\d.]+)", measure.text(page))[1])
    assert frame.width * ratio == pytest.approx(sandtable.json("roll", "s.yaml")["table"]["width"], abs=0.5)


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_layer_is_a_labelled_contour(sandtable, seed):
    words = measure.text(layout(sandtable, "terrain: [mountains, arid]\nfeatures: [impassable]\n", "--seed", seed))
    features = sandtable.json("roll", "s.yaml", "--seed", seed)["features"]
    counts = [len(feature.get("layers", [])) for feature in features]
    for layer in range(3):
        assert len(re.findall(rf"\b{5 * (layer + 1)}′", words)) == sum(count > layer for count in counts)


def test_a_replacement_says_what_brings_it_in_and_effects_make_sense(sandtable):
    words = measure.text(*printed(sandtable, "cards"))
    assert words.count("Forest: replaces a ★ card or hill.") == 4 and words.count("Mountains: replaces marsh.") == 1
    assert words.count("Hills, forested hills or mountains: replaces a ★ card.") == 2
    assert "No entry. No charges." not in words and "Ruling" not in words
    assert subprocess.run(["qpdf", "--check", sandtable.folder / "out.pdf"], capture_output=True).returncode == 0
    own = sandtable.write("r.yaml", "terrain: {pond: {charge: Only fliers charge.}}\n")
    assert "No entry. Only fliers charge." in measure.text(*printed(sandtable, "cards", "--rules", own))


@pytest.mark.parametrize("flags", [[], ["--size", "poker", "--bleed", "2mm"], ["--backs", "fold"]])
def test_copies_that_share_a_picture_all_show_it(sandtable, flags):
    """Cairo can lose a recording after its first use, and says nothing."""
    deck = sandtable.write("r.yaml", "deck: {blank: 0, hill: 0, river: 0, woods: 3, marsh: 0, pond: 0, gully: 0, "
                                     "rough: 0}\n")
    greens = count_greens(printed(sandtable, "cards", "--set", "base", "--rules", deck, *flags))
    one = sandtable.write("r.yaml", deck.read_text().replace("woods: 3", "woods: 1"))
    single = count_greens(printed(sandtable, "cards", "--set", "base", "--rules", one, *flags))
    assert single > 500 and greens == pytest.approx(3 * single, rel=0.05)


@pytest.mark.parametrize("bleed", ["0mm", "1mm", "3mm"])
@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_every_crop_mark_is_two_millimetres_or_more(sandtable, paper, bleed):
    page = printed(sandtable, "cards", "--set", "base", "--size", "poker", "--paper", paper, "--bleed", bleed)[0]
    marks = [max(stroke.box.width, stroke.box.height) for stroke in measure.strokes(page)
             if stroke.kinds == "l" and stroke.width == pytest.approx(0.15, abs=0.005)]
    assert len([length for length in marks if length < 6]) >= 12 and min(marks) >= 2
