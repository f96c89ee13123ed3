"""The editor's print forms offer what the commands take, and its messages name an option by its label."""
import re

import pytest
import yaml

from conftest import NONSENSE, hinted
from editor import Server

TEXT = "table: 3x2\nmethod: none\nfeatures: [{kind: hill, size: 8x6}]\n"
COMMANDS = {"pack": "build", "bare": "layout", "table": "roll"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("editor"), "--no-browser") as started:
        yield started


def forms_of(server, text):
    """Each form's fields, by their keys."""
    return {name: {field["key"]: field for field in fields}
            for name, fields in server.ask("print", text=text)["forms"].items()}


@pytest.fixture(scope="module")
def forms(server):
    """With what some fields need before they show."""
    return forms_of(server, TEXT + "print: {cards: {backs: duplex}, build: {backs: duplex}}")


def own_flags(sandtable, command):
    return set(re.findall(r"^  --([a-z-]+)", sandtable(command, "--help").stdout.split("Common flags")[0], re.M))


def test_a_form_has_a_control_for_each_flag_of_its_command(sandtable, forms):
    elsewhere = {"bare", "json", "ledge", "thickness", "figures"}  # a form, a kind of file, and keys of the scenario
    shown = {}
    for name, fields in forms.items():
        shown.setdefault(COMMANDS.get(name, name), set()).update(set(fields) - {"format"})
    assert len(shown) >= 10
    assert shown == {command: own_flags(sandtable, command) - elsewhere for command in shown}


def test_a_form_offers_every_choice_of_every_option_that_it_shows(sandtable, forms):
    compared = set()
    for name, fields in forms.items():
        for key in set(fields) - {"format"}:
            if fields[key]["type"] == "switch":
                continue
            done = sandtable(COMMANDS.get(name, name), "-", f"--{key}", NONSENSE, input=TEXT, status=2)
            if "hint: use " in done.stderr:
                offered = {value for value, _ in fields[key]["choices"]} - {""}
                assert offered == hinted(done) - ({"once"} if name == "pack" else set()), (name, key)
                compared.add(key)
    assert compared >= {"only", "set", "size", "backs", "creature"}


def choose(server, text, part, *choices):
    for key, value in choices:
        answer = server.ask("print", text=text, part=part, key=key, value=value)
        assert "text" in answer, (part, key, answer)
        text = answer["text"]
    return text


@pytest.mark.parametrize("text", [TEXT + "# The end\n",
                                  TEXT + "print:   # Mine\n  compare: {count: 3}   # too\nseed: 2\n"])
def test_every_choice_comes_back_and_leaves_no_trace_when_it_is_put_back(server, text):
    typed = {"bleed": "2 mm", "sheet": "24 x 12 in", "kerf": "0.2", "count": "3", "copies": "2", "only": "setup,cards"}
    made = 0
    for part, fields in forms_of(server, text).items():
        for key, field in fields.items():
            if key in ("calibrate", "recon"):  # the printer's; and one for a card draw
                continue
            others = [value for value, _ in field.get("choices", [("yes", "")]) if value != field["value"]]
            value = typed.get(key) or others[0]
            changed = choose(server, text, part, (key, value))
            assert changed != text and forms_of(server, changed)[part][key]["value"] == value, (part, key)
            assert choose(server, changed, part, (key, field["value"])) == text, (part, key)
            made += 1
    assert made > 35


@pytest.mark.parametrize("stored, part, choice, after", [
    ("{cards: {backs: duplex, bleed: 2, size: poker}}", "cards", ("deck-sheet", "yes"),
     {"cards": {"size": "poker", "deck-sheet": True}}),
    ("{cards: {each: yes, backs: once}}", "cards", ("each", ""), None),
    ("{setup: {no-effects: yes}}", "pack", ("no-effects", ""),
     {"setup": {"no-effects": True}, "build": {"no-effects": False}}),
    ("{layout: {grid: 1in}}", "pack", ("grid", ""), {"layout": {"grid": "1in"}, "build": {"grid": "default"}}),
    ("{bare: {paper: a3, ratio: 4}}", "bare", ("paper", ""), {"bare": {"ratio": 4}}),
    ("{cut: {pieces: Z}}", "cut", ("copies", "2"), {"cut": {"pieces": "Z", "copies": 2}})])
def test_a_choice_overrules_what_the_text_had(server, stored, part, choice, after):
    assert yaml.safe_load(choose(server, f"{TEXT}print: {stored}\n", part, choice)).get("print") == after


@pytest.mark.parametrize("stored, part", [("{bare: {format: png, tiled: yes}}", "bare"), ("{}", "bare"),
                                          ("{}", "chart"), ("{cards: {each: yes}}", "cards"),
                                          ("{build: {only: setup}}", "pack")])
def test_the_calibration_is_kept_from_what_is_not_for_that_printer(server, stored, part):
    text = f"table: 18x18in\nterrain: forest\ndraws: 0\nprint: {stored}"
    plain, calibrated = (server.ask("print", text=text, part=part, preview=True, options=options)
                         for options in ({}, {"calibrate": "95mm"}))
    assert "calibrate" not in forms_of(server, text)[part] and calibrated["printer"] == ""
    assert plain["contents"] == calibrated["contents"]


def test_one_back_can_follow_single_cards(server):
    def pages(backs):
        options = {"set": "desert", "each": "yes", "backs": backs}
        return server.ask("print", text=TEXT, part="cards", preview=True, options=options)["count"]
    assert pages("once") == pages("none") + 1


@pytest.mark.parametrize("part, options, says", [
    ("cards", {"backs": "once"}, "`Backs: Only one, at the end` applies only with `One card to a page"),
    ("cards", {"each": "yes", "backs": "fold"}, "`Backs: On the other side` follows every card"),
    ("cut", {"kerf": "1in"}, "`Width of the cut` must be from 0 to 0.25 in"),
    ("cut", {"kerf": "wide"}, "for `Width of the cut`, `wide` is not a length"),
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
    for key in ("rules", "theme", "method", "output"):
        assert "refused" in server.ask("print", text=TEXT, part="chart", key=key, value="lost.yaml")


@pytest.mark.parametrize("text, hint", [
    ("terrain: clear\ncards: [impassable]", "to bring the card in, see `substitute`"),
    ("steps: []", "name it under `method` in a scenario"),
    ("# Nothing yet", None),
    ("print: {build: {calibrate: 99mm}}", "give it as `Check bars measured` when you print"),
    ("print: {build: {output: x.pdf}}", "`format` picks the kind of file")])
def test_no_hint_tells_of_a_command_or_flag(server, text, hint):
    fault, = server.ask("view", text=text)["diagnostics"]
    assert fault.get("hint") == hint


def test_a_held_table_is_rolled_by_the_pages_own_button(server):
    held = server.ask("hold", text="seed: 30\nterrain: forest\n")["text"].replace("seed: 30", "seed: 31", 1)
    hint, = [fault["hint"] for fault in server.ask("view", text=held)["diagnostics"] if "is held" in fault["message"]]
    assert hint == "to roll whatever is not locked, press Roll again in the editor"


@pytest.mark.parametrize("table, part, options, says", [
    ("3x2ft", "bare", {}, "1 page of 36 × 24″"), ("90x60cm", "bare", {}, "1 page of 900 × 600 mm"),
    ("3x2ft", "cut", {"sheet": "24x12in"}, "of 24 × 12 in")])
def test_a_size_is_told_in_the_players_units(server, table, part, options, says):
    text = TEXT.replace("3x2", table).replace("8x6", "8x6in")
    assert says in server.ask("print", text=text, part=part, options=options)["contents"]


def test_a_bad_value_in_any_box_is_told_by_its_label_and_in_its_units(server):
    text = ("table: 6x4ft\nforces: [{name: A, enters: {turn: 2}}, B]\ncollection: [{kind: woods, size: 12x8}]\n"
            "deployment: edges\nobjectives: 1\ndraws: 0\nprint: {chart: {format: png}}\n"
            "features: [{kind: hill, at: [20, 20]}, {kind: road, path: [[0, 5], [72, 6]]}]\n")
    table = server.ask("view", text=text)["table"]
    settings = [field for section in table["fight"] for row in section["rows"] for field in row["fields"]]
    boxes = [(field, "change", {"is": "set"}) for field in settings + table["material"]]
    boxes += [(field, "change", {"is": "type", "piece": index})
              for index, piece in enumerate(table["pieces"]) for field in piece["fields"]]
    boxes += [(field, "print", {"part": part}) for part, form in forms_of(server, text).items()
              for field in form.values()]
    named = set()
    for field, request, about in boxes:
        for value in ("abc", "2000") if field["type"] in ("text", "words", "length", "count") else ():
            typed = {**about, "key": field["key"], "value": value}
            for fault in server.ask(request, text=text, gesture=typed, **typed).get("refused", []):
                names = set(re.findall("`(.*?)`", fault["message"])) - {value}
                assert names <= {field["label"]} and not (field.get("unit") == "in" and " mm" in fault["message"])
                named |= names
    assert named >= {"From west", "Zone depth", "How many", "On turn", "Height of your figures", "Width of the cut"}
