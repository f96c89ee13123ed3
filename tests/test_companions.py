"""The JSON Schema, the man page and the bash completion say what the program says of itself."""
import json
import re
import subprocess

import jsonschema
import pytest
import yaml

from conftest import EXAMPLES, PROGRAM, ROOT

SCHEMA = json.loads((ROOT / "data" / "scenario.schema.json").read_text())
MAN_PAGE = PROGRAM.parent / "tools" / "sandtable.1"
COMPLETION = PROGRAM.parent / "tools" / "sandtable"
NONSENSE = "qqqqqqqq"


def hinted(done):
    """The names in the hint that follows an unknown one."""
    return set(re.split(", | or ", re.search(r"hint: use (.*)", done.stderr)[1]))


def flags_in(help_text):
    return set(re.findall(r"^  (?:-\w, )?(--[a-z-]+)", help_text, re.M))


def commands_of(sandtable):
    return re.findall(r"^  (\w+)", sandtable("--help").stdout.split("Commands:")[1].split("\n\n")[0], re.M)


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
    assert offered(path, "properties") == hinted(refusal(sandtable, path, {NONSENSE: 1}))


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


def test_the_man_page_has_every_command_and_flag_and_no_other(sandtable):
    page = MAN_PAGE.read_text().replace("\\-", "-")
    commands = commands_of(sandtable)
    flags = {command: flags_in(sandtable(command, "--help").stdout) for command in commands}
    assert re.findall(r'^\.TP\n\.BI "(\w+)"', page, re.M) == commands
    assert set(re.findall(r"^\.TP\n.*?(--[a-z-]+)", page, re.M)) == set().union(*flags.values())
    takers = re.findall(r'^\.BI "(--[a-z-]+).*\n\((.*?)\)', page, re.M)
    assert takers
    for flag, listed in takers:
        assert listed.split(", ") == [command for command in commands if flag in flags[command]], flag


def test_the_man_page_formats_without_a_warning():
    done = subprocess.run(["groff", "-man", "-ww", "-Tutf8", MAN_PAGE], capture_output=True, text=True, check=True)
    assert done.stderr == "" and "print wargame terrain" in done.stdout


def completions(*words):
    """What Tab offers for the last word."""
    script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _sandtable "$1" "${@: -1}" "${@: -2:1}"; '
              'echo "${COMPREPLY[@]}"')
    return set(subprocess.run(["bash", "-c", script, COMPLETION, PROGRAM, *words],
                              capture_output=True, text=True, check=True).stdout.split())


def test_completion_offers_the_commands_and_each_ones_flags(sandtable):
    commands = commands_of(sandtable)
    assert completions("") == set(commands) and "build" in commands
    for command in commands:
        assert completions(command, "--") == flags_in(sandtable(command, "--help").stdout)


@pytest.mark.parametrize("command, flag, status", [
    ("build", "--terrain", 1), ("build", "--paper", 2), ("build", "--theme", 2), ("build", "--only", 2),
    ("cards", "--set", 2), ("cards", "--size", 2), ("cards", "--backs", 2), ("sight", "--creature", 2)])
def test_completion_offers_a_flags_values(sandtable, command, flag, status):
    done = sandtable(command, EXAMPLES / "mountain-pass.yaml", flag, NONSENSE, status=status)
    assert completions(command, flag, "") == hinted(done)


def test_completion_offers_the_methods(sandtable):
    assert completions("build", "--method", "") == {method["name"] for method in sandtable.json("methods")}


def test_completion_continues_a_list_and_leaves_files_to_bash():
    assert completions("build", "--terrain", "forest,hi") == {"forest,hills"}
    assert completions("build", "bat") == set()
