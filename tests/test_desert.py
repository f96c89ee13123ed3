"""Every desert rule reaches the players on paper, and the markers are true to size."""
import re

import pytest
from pytest import approx

import measure
from conftest import EXAMPLES, Sandtable
from measure import INCH, printed

OUTPOST = EXAMPLES / "desert-outpost.yaml"

CHART = [
    ("Dunes *", "very difficult", "hard", "yes", "–", "no fortifications"),
    ("Haze", "climate", "none", "no", "−1 / −2", "short / long range"),
    ("Oasis", "difficult", "soft", "yes", "−1", "as woods"),
    ("Open ground", "open", "none", "no", "0"),
    ("Rocky outcrop", "very difficult", "hard", "yes", "−2"),
    ("Sangar", "fortification", "hard", "yes", "−2", "AV 15"),
    ("Wadi", "difficult", "hard", "yes", "0"),
    ("Dust †", "climate", "none", "no", "−1", "blocks sight"),
    ("Rough ground †", "open", "–", "yes", "–"),
]

RULES = {
    "dunes footnote": ["* The chart calls dunes very difficult for all", "only for wheeled vehicles"],
    "added rows": ["† Taken from the text"],
    "open ground": ["Nothing may be dug in: no trenches, emplacements or hidden bunkers"],
    "rough ground": ["Scrub and stones. Open for movement; troops may hide"],
    "wadi": ["A steep dry gully", "Difficult to cross, open to move along",
             "Troops inside may hide from those outside, and have hard cover against them",
             "cannot hide from others in the same wadi"],
    "oasis": ["Plants round water, played as a small wood; difficult",
              "Figures within 1″ of its edge can shoot and be shot, in soft cover",
              "Deeper in they neither see nor are seen"],
    "outcrop": ["Wind-carved", "Very difficult; hard cover (−2 to hit) for troops behind it"],
    "dunes": ["Very difficult for wheeled vehicles, difficult for all others", "troops may hide in or behind them",
              "No ground fortifications in or behind them, and no buildings in them"],
    "sangar": ["A low wall of piled rocks", "10 points for each 2″", "against attacks across its front",
               "AV 15; a penetrating shot removes it"],
    "sangar ruling": ["Ruling: a sangar stands in its owner’s zone, or with none its half, "
                      "facing the enemy and clear of other features",
                      "“Behind a dune” is within 4″ of one, on the side away from the enemy"],
    "haze": ["−1 to hit at short range and −2 at long", "not played in sandstorms", "no rules for breakdown or heat"],
    "dust": ["Any move by a vehicle on wheels or tracks, a hovercraft or a skimmer",
             "For a walker, running or charging only", "vehicle’s width × the length of its move × 12″ high",
             "As its owner’s next turn begins", "Blocked through the cloud",
             "−1 to hit outward, for units within 1″ of the cloud", "−1 inward, at targets within 1″ of its edge"],
    "all-desert ruling": ["haze, dust and the ban on digging apply when every force is in a desert hex"],
}


@pytest.fixture(scope="module")
def pack(tmp_path_factory):
    """The outpost's pack: the pages of each part, by its bookmark."""
    pdf = printed(Sandtable(tmp_path_factory.mktemp("desert")), "build", OUTPOST, "--paper", "letter")
    starts = [(title, page - 1) for level, title, page in pdf.get_toc() if level == 1]
    ends = [page for _, page in starts[1:]] + [len(pdf)]
    return {title: [pdf[page] for page in range(start, end)] for (title, start), end in zip(starts, ends)}


def rows(pages):
    """The text at each height, from left to right."""
    for lines in map(measure.lines, pages):
        for _, box in lines:
            level = [(other.x0, line) for line, other in lines if abs(other.y1 - box.y1) < 1]
            yield " ".join(line for _, line in sorted(level))


def test_the_chart_has_the_published_values(pack):
    assert {" ".join(row) for row in CHART} - set(rows(pack["Reference charts"])) == set()


@pytest.mark.parametrize("rule", RULES)
def test_each_rule_is_printed(pack, rule):
    words = measure.text(*pack["Reference charts"])
    assert [phrase for phrase in RULES[rule] if phrase not in words] == []


def test_one_desert_hex_brings_the_whole_chart(sandtable):
    pdf = printed(sandtable, "chart", "--terrain", "dune-sea,forest")
    assert {" ".join(row) for row in CHART} - set(rows(pdf)) == set()


def test_the_setup_sheet_has_the_weather_the_ban_and_the_sangars_cost(pack):
    words = measure.text(*pack["Setup sheet"])
    assert [phrase for phrase in ("Haze", "Dust", "Nothing may be dug in", "40 points") if phrase not in words] == []


def test_the_setup_sheet_names_weather_that_house_rules_give_no_effects(sandtable):
    scenario = sandtable.write("s.yaml", "seed: 5\nterrain: arid\nconditions: [haze]\n"
                                         "rules: {weather: {haze: {effects: ''}}}")
    assert "Haze." in measure.text(*printed(sandtable, "setup", scenario))


def test_lying_across_the_wind_does_not_put_a_card_on_sand(sandtable):
    def pictures(windward):
        rules = sandtable.write("rules.yaml", "deck: {shelter-belt: 1}\nterrain:\n  shelter-belt: "
                                              f"{{like: woods, traits: {{grows: no, windward: {windward}}}}}")
        pdf = printed(sandtable, "cards", "--set", "base", "--rules", rules)
        assert "shelter" in measure.text(*pdf).lower()
        return [page.get_pixmap(dpi=20).samples for page in pdf]

    assert pictures("yes") == pictures("no")


def test_a_pure_desert_fight_prints_desert_effects(pack):
    assert "Open for movement" in measure.text(*pack["Terrain cards"])
    assert "No charges" not in measure.text(*pack["Terrain cards"], *pack["Setup sheet"])


def test_each_sangar_bought_has_a_marker_2_in_long(pack):
    widths = []
    for page in pack["Markers"]:
        names = [box for line, box in measure.lines(page) if re.fullmatch(r"Sangar \d+ · Garrison", line)]
        widths += [frame.width for name in names for frame in measure.frames(page) if frame.contains(name)]
    assert widths == approx([2 * INCH] * 4, abs=0.02)


def test_markers_have_check_bars(pack):
    for page in pack["Markers"]:
        assert measure.check_bars(page) == approx(measure.BARS, abs=0.02)


def test_dust_strips_are_as_wide_as_they_say_with_a_1_in_band(pack):
    found = set()
    for page in pack["Markers"]:
        strokes = [stroke for stroke in measure.strokes(page) if stroke.stroked and stroke.box.width > 5 * INCH]
        for line, box in measure.lines(page):
            if said := re.match(r"Dust, (\d)″ wide", line):
                strip, = (stroke.box for stroke in strokes if stroke.box.contains(box))
                edges = [stroke.box.y0 - strip.y0 for stroke in strokes if strip.y0 < stroke.box.y0 < strip.y1]
                inches = int(said[1])
                assert [*edges, strip.height] == approx([INCH, (inches + 1) * INCH, (inches + 2) * INCH], abs=0.02)
                found.add(inches)
    assert found == {2, 3, 4}


def test_the_height_gauge_is_12_in_in_two_parts(pack):
    parts = [stroke.box.width for page in pack["Markers"] for line, box in measure.lines(page) if "Dust height" in line
             for stroke in measure.strokes(page) if stroke.filled and stroke.box.contains(box)]
    assert parts == approx([6 * INCH] * 2, abs=0.02)


def test_a_strip_too_wide_for_the_paper_is_left_out_with_a_warning(sandtable):
    sandtable.write("house.yaml", "weather: {dust: {widths: [2in, 4.5in], edge: 1.5in}}")
    scenario = sandtable.write("wide.yaml", "terrain: arid\nrules: house.yaml")
    assert "4½″ wide does not fit" in sandtable("markers", scenario, "--paper", "a5", "-o", "out.pdf").stderr
    sandtable.proof("out.pdf")


def test_a_green_fight_writes_no_markers(sandtable):
    done = sandtable("markers", "--terrain", "forest", "-o", "out.pdf")
    assert "needs no markers" in done.stdout + done.stderr
    assert not (sandtable.folder / "out.pdf").exists()


@pytest.mark.parametrize("text, has", [("method: none\nfeatures: [outcrop]", {"Rocky outcrop"}),
                                       ("draws: 0\nforces: [{sangars: 2}, B]", {"Sangar"}),
                                       ("substitute: {out: pond, in: oasis}", {"Oasis"}),
                                       ("method: {name: dba, home: dry}\nseed: 2", set())])
def test_away_from_the_desert_rules_the_chart_has_only_what_the_table_does(sandtable, text, has):
    words = measure.text(*printed(sandtable, "chart", sandtable.write("s.yaml", text)))
    rows = {"Rocky outcrop", "Sangar", "Wadi", "Haze", "Dust", "sandstorms"} | has
    assert {row for row in rows if row in words} == has
