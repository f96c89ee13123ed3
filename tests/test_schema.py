"""The JSON Schema and the manual's table of keys say what the reader of scenarios says."""
import json
import re

import jsonschema
import pytest
import yaml

from conftest import EXAMPLES, NONSENSE, ROOT, hinted

SCHEMA = json.loads((ROOT / "data" / "scenario.schema.json").read_text())


def alternatives(schema):
    """Every schema that may apply to one value, or to the items of its list."""
    yield schema
    if "$ref" in schema:
        yield from alternatives(SCHEMA["definitions"][schema["$ref"].split("/")[-1]])
    for part in schema.get("anyOf", []) + schema.get("allOf", []) + ([schema["items"]] if "items" in schema else []):
        yield from alternatives(part)


def offered(path, keyword):
    """The `properties` or `enum` that the schema has at a path such as `forces.edge`."""
    schemas = [SCHEMA]
    for key in filter(None, path.split(".")):
        schemas = [part for schema in schemas if key in schema.get("properties", {})
                   for part in alternatives(schema["properties"][key])]
    return {name for schema in schemas for name in schema.get(keyword, [])}


def refusal(sandtable, path, value):
    """Checks a scenario that has `value` at the path."""
    top, _, inner = path.partition(".")
    if inner:
        value = {**{"lines": {"kind": "river"}, "substitute": {"out": "pond", "in": "woods"},
                    "features": {"kind": "river"}}.get(top, {}), inner: value}
    scenario = {top: [value, "Blue"] if top == "forces" else value} if top else value
    return sandtable("check", "-", input=yaml.safe_dump(scenario), status=1)


@pytest.mark.parametrize("path", [
    "", "forces", "lines", "substitute", "cards", "collection", "pinned", "rules", "theme", "features", "objectives",
    "forces.enters"])
def test_the_schema_has_the_readers_keys(sandtable, path):
    upgraded = set() if path else {"pinned"}  # which is read, but never suggested
    assert offered(path, "properties") - upgraded == hinted(refusal(sandtable, path, {NONSENSE: 1}))


@pytest.mark.parametrize("path", [
    "units", "terrain", "placement", "balance", "hills", "shortage", "conditions", "paper", "theme", "lines", "cards",
    "forces.terrain", "forces.edge", "lines.kind", "lines.banks", "lines.from", "substitute.in", "cards.card",
    "method", "symmetry", "deployment", "deployment.map", "features", "features.kind", "features.from"])
def test_the_schema_has_the_readers_choices(sandtable, path):
    assert offered(path, "enum") == hinted(refusal(sandtable, path, NONSENSE))


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_schema_accepts_each_example_and_its_pinned_form(sandtable, example):
    jsonschema.validate(yaml.safe_load(example.read_text()), SCHEMA)
    jsonschema.validate(yaml.safe_load(sandtable("pin", example, "--keep", "all").stdout), SCHEMA)
    saved = sandtable("roll", example, "--json").stdout
    jsonschema.validate(yaml.safe_load(sandtable("pin", "-", "--keep", "all", input=saved).stdout), SCHEMA)


def test_the_schema_accepts_the_starter(sandtable):
    jsonschema.validate(yaml.safe_load(sandtable("new").stdout), SCHEMA)


@pytest.mark.parametrize("but", ["method", "draws"])
def test_the_starters_lines_can_be_switched_on(sandtable, but):
    text = re.sub(rf"^# (?!{but})(?=[a-z]+:|  )", "", sandtable("new", "--seed", 1).stdout, flags=re.M)
    assert {"features", "deployment", "objectives"} < set(yaml.safe_load(text))
    jsonschema.validate(yaml.safe_load(text), SCHEMA)
    assert "warning" not in sandtable("check", "-", input=text).stderr


@pytest.mark.parametrize("text", [
    "titel: A", "forces: [Alone]", "forces: [{name: A, edge: up}, B]", "draws: 501", "lines: [{banks: same}]",
    "cards: [{card: hill, at: [1]}]", "collection: [{kind: woods}]", "substitute: [{out: pond}]",
    "features: [{at: [1, 2]}]", "features: [{kind: road, path: [[1, 2]]}]", "deployment: corners", "objectives: 51",
    "deployment: [{depth: 8}]", "forces: [{enters: {turn: 0}}, B]"])
def test_the_schema_and_the_reader_refuse_the_same_faults(sandtable, text):
    sandtable("check", "-", input=text, status=1)
    assert not jsonschema.Draft7Validator(SCHEMA).is_valid(yaml.safe_load(text))


def test_the_manual_lists_every_key_and_no_other():
    table = (ROOT / "docs" / "scenario.md").read_text().split("\n## Keys\n")[1].split("\n## ")[0]
    assert sorted(re.findall(r"^\| `([a-z-]+)` \|", table, re.M)) == sorted(SCHEMA["properties"])


def test_the_schema_gives_no_key_twice():
    def check(pairs):
        assert len(dict(pairs)) == len(pairs), [name for name, _ in pairs]

    json.loads((ROOT / "data" / "scenario.schema.json").read_text(), object_pairs_hook=check)
