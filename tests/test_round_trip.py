"""Whatever we save, we open. SANDTABLE_SCENARIOS says how many scenarios to draw: the manual's figure is for 2,000."""
import itertools
import json
import os

import pytest

import measure
from conftest import CASES, ROOT, files
from scenarios import scenario_text, scenario_tree

SCHEMA = json.loads((ROOT / "data" / "scenario.schema.json").read_text())
# Only `pin` writes these, so the test has it do so.
OF_PINS = {"pinned", "held", "saved", "reserved", "number", "line", "counted", "left-out", "branch", "shrunk", "rolled"}


def keys_in(tree):
    parts = tree.values() if isinstance(tree, dict) else tree if isinstance(tree, list) else []
    return set(tree if isinstance(tree, dict) else []).union(*map(keys_in, parts))


def test_the_scenarios_use_every_key_of_the_schema():
    documented = set(SCHEMA["properties"]).union(*(
        form.get("properties", []) for name, definition in SCHEMA["definitions"].items() if name != "pin"
        for form in [definition, *definition.get("anyOf", [])]))
    assert len(documented) > 60 and documented - OF_PINS <= keys_in([scenario_tree(seed) for seed in range(200)])


def sound_scenario(sandtable, number):
    """The first of a run of scenarios that is not refused, for a line with no way through or the like."""
    for seed in itertools.count(100 * number):
        sandtable.write("s.yaml", scenario_text(seed))
        done = sandtable("check", "s.yaml", status=None)
        if done.returncode == 0:
            return
        assert done.returncode == 1 and "error: " in done.stderr and seed % 100 < 10, done.stderr


def assert_prints_the_same_when_saved(sandtable, scenario):
    sandtable("build", scenario, "-o", "first/x.pdf")
    sandtable("build", "first/x.table.json", "-o", "again/x.pdf")
    first = files(sandtable.folder / "first")
    assert set(first) == {"x.pdf", "x.table.json"}
    again = files(sandtable.folder / "again")
    assert [name for name in first if again[name] != first[name]] == []


@pytest.mark.parametrize("number", range(int(os.environ.get("SANDTABLE_SCENARIOS", 10))))
def test_a_saved_table_opens_and_prints_the_same_pack(sandtable, number):
    sound_scenario(sandtable, number)
    if number % 5 == 4:
        sandtable.write("s.yaml", sandtable("pin", "s.yaml", "--keep", "all").stdout)
    assert_prints_the_same_when_saved(sandtable, "s.yaml")
    assert "title" in sandtable("pin", "first/x.table.json", "--keep", "none").stdout, "its scenario opens too"


@pytest.mark.parametrize("text", [
    (CASES / "baselines.yaml").read_text(),
    "method: none\nfeatures: [{kind: coast, outline: [[-5, -5], [99, -5], [99, 50], [-5, 50]], curved: no}]",
    "draws: 0\ndeployment: [{force: South, outline: [[0, 0], [0.01, 0], [0, 0.01]]}]",
    "table: 18x18in\ndraws: 0\nforces: [{edge: south}, {edge: south}, {edge: south}, {edge: west}, {edge: east}]\n"
    "deployment: {map: edges, depth: 9in}"])
def test_so_does_one_with_lines_or_outlines_of_no_size(sandtable, text):
    assert_prints_the_same_when_saved(sandtable, sandtable.write("s.yaml", text))


def test_so_does_one_whose_labels_hang_on_the_last_bit_of_a_reach(sandtable):
    sandtable.write("s.yaml", "seed: 105347\ntable: 36x36in\nmethod: {name: tournament, edition: 11}\nforces:\n"
                              "- {name: F0, enters: [{turn: 999, name: Болото}]}\n- {name: Болото 1, edge: south}\n"
                              "- {name: F2, terrain: swamp}\n")
    assert_prints_the_same_when_saved(sandtable, "s.yaml")


@pytest.mark.parametrize("name", ["baselines", "all-sea", "specks"])
def test_a_table_that_its_own_version_called_damaged_prints(sandtable, name):
    """test_reading.c sees that all of it is read."""
    path = ROOT / "tests" / "fixtures" / f"{name}-1.1.table.json"
    assert json.loads(path.read_text())["title"] in measure.text(*measure.printed(sandtable, "build", path))


def test_a_table_may_have_more_features_than_a_scenario(sandtable):
    sandtable.write("s.yaml", "method: none\nfeatures: [{kind: hedge, at: [9, 9], size: 1in}]")
    table = sandtable.json("roll", "s.yaml")
    table["features"] = [{**table["features"][0], "id": number + 1} for number in range(5001)]
    assert "no cards" in sandtable("deck", sandtable.write("t.json", json.dumps(table))).stdout
