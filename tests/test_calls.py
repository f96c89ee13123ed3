"""No source files call each other in a circle. A shared header can hide one from tests/test_layers.py, so this asks the
object files that the program was built from."""
import collections
import graphlib
import json
import pathlib
import subprocess

import pytest

from conftest import PROGRAM, ROOT


def objects() -> dict[str, str]:
    """From each of the program's object files to its source in src/. The build's own list has none that are stale."""
    commands = json.loads((PROGRAM.parent / "compile_commands.json").read_text())
    sources = {command["output"]: (PROGRAM.parent / command["file"]).resolve() for command in commands
               if pathlib.Path(command["output"]).parent.name in ("libcore.a.p", "sandtable.p")}
    return {name: str(path.relative_to(ROOT)) for name, path in sources.items() if path.is_relative_to(ROOT / "src")}


def uses() -> dict[str, dict[str, list[str]]]:
    """For each source, the others that it uses, with the names that it takes from each."""
    sources = objects()
    listing = subprocess.check_output(["nm", "--portability", "--print-file-name", "--extern-only", *sources],
                                      cwd=PROGRAM.parent, text=True)
    symbols = [(sources[file.rstrip(":")], name, kind) for file, name, kind, *_ in map(str.split, listing.splitlines())]
    homes = {name: source for source, name, kind in symbols if kind != "U"}
    found: dict[str, dict[str, list[str]]] = {source: collections.defaultdict(list) for source in sources.values()}
    for source, name, kind in symbols:
        if kind == "U" and name in homes:
            found[source][homes[name]].append(name)
    return found


def test_no_files_call_each_other_in_a_circle() -> None:
    graph = uses()
    assert "read_map" in graph["src/method/read.c"]["src/yaml/read.c"] and "src/cli/main.c" in graph
    try:
        graphlib.TopologicalSorter(graph).prepare()
    except graphlib.CycleError as error:
        circle = error.args[1]
        pytest.fail("\n".join(f"{user} uses {', '.join(graph[user][used])} of {used}"
                              for used, user in zip(circle, circle[1:])))
