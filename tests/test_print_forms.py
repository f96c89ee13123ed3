"""The editor's print forms offer what the commands take, and its messages name an option by its label."""
import re

import pytest

from conftest import NONSENSE, hinted
from editor import Server

TEXT = "table: 3x2\nmethod: none\nfeatures: [{kind: hill, size: 8x6}]\n"
COMMANDS = {"pack": "build", "bare": "layout", "table": "roll"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("editor"), "--no-browser") as started:
        yield started


@pytest.fixture(scope="module")
def forms(server):
    """Each form's fields, by their keys."""
    return {form["id"]: {field["key"]: field for field in form["fields"]} for form in server.ask("start")["printables"]}


def own_flags(sandtable, command):
    return set(re.findall(r"^  --([a-z-]+)", sandtable(command, "--help").stdout.split("Common flags")[0], re.M))


def test_a_form_has_a_control_for_each_flag_of_its_command(sandtable, forms):
    elsewhere = {"bare", "json", "ledge", "thickness", "figures"}  # a form, a kind of file, and keys of the scenario
    shown = {}
    for name, fields in forms.items():
        shown.setdefault(COMMANDS.get(name, name), set()).update(set(fields) - {"tiled", "dpi"})
    assert len(shown) >= 10
    assert shown == {command: own_flags(sandtable, command) - elsewhere for command in shown}


def test_a_form_offers_every_choice_of_every_option_that_it_shows(sandtable, forms):
    compared = set()
    for name, fields in forms.items():
        for key in set(fields) - {"tiled"}:
            if fields[key]["type"] == "switch":
                continue
            done = sandtable(COMMANDS.get(name, name), "-", f"--{key}", NONSENSE, input=TEXT, status=2)
            if "hint: use " in done.stderr:
                offered = {value for value, _ in fields[key]["choices"]} - {""}
                assert offered == hinted(done), (name, key)
                compared.add(key)
    assert compared >= {"only", "set", "size", "backs", "creature"}


def test_every_form_prints_as_it_starts(server, forms):
    for name, fields in forms.items():
        options = {key: field["value"] for key, field in fields.items()}
        if name in ("cards", "bare"):  # the smallest of each
            options.update({"set": "desert", "ratio": "1:10"})
        assert "contents" in server.ask("print", text=TEXT, part=name, format="json" if name == "table" else "svg",
                                        options=options), name


def test_one_back_can_follow_single_cards(server):
    def pages(backs):
        options = {"set": "desert", "each": "yes", "backs": backs}
        return server.ask("print", text=TEXT, part="cards", preview=True, options=options)["count"]
    assert pages("once") == pages("none") + 1


def test_a_default_that_is_left_in_the_form_clashes_with_nothing(server):
    options = {"set": "desert", "deck-sheet": "yes", "backs": "none"}
    assert "data" in server.ask("print", text=TEXT, part="cards", format="svg", options=options)


@pytest.mark.parametrize("part, options, says", [
    ("cards", {"backs": "once"}, "`Backs: Only one, at the end` applies only with `One card to a page"),
    ("cards", {"each": "yes", "backs": "fold"}, "`Backs: On the other side` follows every card"),
    ("cut", {"kerf": "1in"}, "`Width of the cut` must be from 0 to 6.35 mm"),
    ("cut", {"kerf": "wide"}, "in `Width of the cut`, `wide` is not a length"),
    ("cards", {"set": "kit", "size": "20x20in"}, "a smaller `Size` or larger `Paper`"),
    ("stencils", {}, "`Pieces: Flat pieces too` adds flat ones")])
def test_a_message_names_an_option_by_its_label(server, part, options, says):
    answer = server.ask("print", text=TEXT if options else "method: none", part=part, preview=True, options=options)
    words = answer.get("remarks", "") + " ".join(f"{fault['message']} {fault.get('hint')}"
                                                 for fault in answer.get("refused", []))
    assert says in words and "--" not in words


def test_a_request_can_name_no_file(server):
    assert "data" in server.ask("print", text=TEXT, part="chart", format="pdf",
                                options={"rules": "lost.yaml", "theme": "lost.yaml", "method": "lost.yaml"})
