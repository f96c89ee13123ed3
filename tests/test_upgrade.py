"""What users stored with a release opens whole. The releases themselves wrote the tables in fixtures/1.0 and
fixtures/1.1, and printed each `.pack.txt` from its table, so those are never made again. A script added the user's own
keys, whose names are mostly those that later formats use."""
import json

import pytest
import yaml

import measure
from conftest import ROOT

FIXTURES = ROOT / "tests" / "fixtures"

# For each table, how the lines start that we now print otherwise, on purpose.
MENDED = {
    "1.0/scenario": (
        # Lines are laid by lettered points, and straight-sided pieces by their corners.
        "Lay the table in this order", "bends: W12", "Marked point", "59″, 2¾″ wide", "28″, 3¼″ wide", "49″, 1¾″ wide",
        "To make. From", "edge, 4″ from east", "10½″ from west, 14½″ from south",
        # The packing list has sizes, and the draw has the map's numbers.
        "A tape;", "To make: 60″", "standard hill G;", "Jarl threw 4",
        # The map is larger, with another key.
        "Map 1:9", "Laid card", "6 × 4 ft table · ground scale 1″ = 10 yd · contours",
        # These are only worded better.
        "after. No charges.", "A typical ruling", "Grade.", "1. Print at", "3. Trace", "copy the piece’s", "4. Cut."),
    "1.1/scenario": (
        # A building is laid by its corner, and two owned pieces of one name are listed apart.
        "Pieces. Measure to", "Its middle", "28″", "2 × Base"),
    "1.1/plain": ("2. Trace and mark.",),
}


@pytest.mark.parametrize("name", MENDED)
def test_a_pack_says_what_its_own_release_printed(sandtable, name):
    pack = measure.text(*measure.printed(sandtable, "build", FIXTURES / f"{name}.table.json")).casefold()
    lines = (FIXTURES / f"{name}.pack.txt").read_text().splitlines()
    assert [line for line in lines if line.casefold() not in pack and not line.startswith(MENDED[name])] == []
    assert "our nickname" not in pack


@pytest.mark.parametrize("name, number", [("1.0/scenario", 1), ("1.1/plain", 1), ("1.1/scenario", 2), ("format-3", 3)])
def test_saving_again_keeps_the_format_and_the_users_own_keys(sandtable, name, number):
    path = FIXTURES / f"{name}.table.json"
    sandtable("build", path, "--only", "markers,layout", "-o", "x.pdf")
    assert (sandtable.folder / "x.table.json").read_text() == path.read_text()
    assert json.loads(path.read_text())["format"] == number


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_a_releases_house_rules_and_theme_give_what_they_gave(sandtable, release):
    old = json.loads((FIXTURES / release / "scenario.table.json").read_text())
    new = sandtable.json("roll", FIXTURES / release / "scenario.yaml")
    assert [key for key in ("rules", "theme", "deck", "exchanges") if new[key] != old[key]] == []
    assert [draw["card"] for draw in new["draws"]] == [draw["card"] for draw in old["draws"]]


@pytest.mark.parametrize("release, later", [
    ("1.0", {"roof": {"shade": "#406080"}, "ruin": {"line": "#303050"}, "masonry": {"line": "#303050"},
             "fence": {"line": "#505070"}, "hedge": {"fill": "#c5d6cf", "shade": "#5f8577"},
             "heath": {"fill": "#fdfdff", "shade": "#e8eef4", "line": "#9fb2c4"}}),
    ("1.1", {"roof": {"shade": "#406080", "line": "#102040"}, "hedge": {"shade": "#c08030"},
             "heath": {"fill": "#f0e0f0", "line": "#b09060"}})])
def test_a_theme_colours_the_painters_that_it_does_not_name(sandtable, release, later):
    stored = FIXTURES / release / "theme.yaml"
    theme = yaml.safe_load(stored.read_text())
    sandtable.write("spelt.yaml", yaml.dump({**theme, "painters": {**theme["painters"], **later}}))
    sandtable.write("s.yaml", "{method: none, terrain: hills, features: [building, ruin, wall, fence, hedge]}")
    maps = [measure.printed(sandtable, "layout", "s.yaml", "--theme", path)[0].get_pixmap().samples
            for path in (stored, "spelt.yaml", "colour")]
    assert maps[0] == maps[1] != maps[2]


def test_format_1_of_version_1_1_keeps_its_entries(sandtable):
    """With no `entry`, the woods would be pinned beside the entry that places them already."""
    assert sandtable("pin", FIXTURES / "1.1" / "plain.table.json", "--keep", "all").stdout.count("kind: woods") == 1


def test_format_3_has_the_sizes_of_owned_pieces_without_its_scenario(sandtable):
    table = json.loads((FIXTURES / "format-3.table.json").read_text())
    del table["scenario"]
    sheet = measure.text(*measure.printed(sandtable, "setup", sandtable.write("t.json", json.dumps(table))))
    assert "Base (woods), 10 × 7″" in sheet and "Base (rough ground), 8 × 5″" in sheet


@pytest.mark.parametrize("old", json.loads((FIXTURES / "1.1" / "own-names.json").read_text()))
def test_a_clubs_own_jungle_or_trench_gives_the_table_that_it_gave(sandtable, old):
    """Each scenario has a terrain, hex, alias, tag or table of its own, by a name that is now built in as well."""
    new = sandtable.json("roll", sandtable.write("s.yaml", old["scenario"]))
    assert new["deck"] == old["deck"]
    assert [[each["kind"], *each["mark"], each["angle"]] for each in new["features"]] == old["features"]
