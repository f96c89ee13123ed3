"""Bad input gets a located message that names the cause, and limits are refused by name."""
import os
import re
import resource

import pytest
from conftest import PROGRAM

MIB = 1 << 20
SIDES = "from 45 cm (about 18 in) to 40 ft"


def refused(sandtable, text, **options):
    sandtable.write("s.yaml", text)
    done = sandtable("deck", "s.yaml", status=1, **options)
    assert done.stdout == ""
    return done.stderr


@pytest.mark.parametrize("text, place, says", [
    ("table: 60x44", "1:8", ["inches or centimetres?", "20 or less are feet"]),
    ("table: 8in x 4in", "1:8", [SIDES, "did you mean feet?"]),
    ("table: 0x4", "1:8", [SIDES]),
    ("table: nan x 4", "1:8", [SIDES]),
    ("table: 1e9ft x 4ft", "1:8", [SIDES]),
    ("table: 41ft x 4ft", "1:8", [SIDES]),
    ("table: 44cm x 100cm", "1:8", [SIDES]),
    ("ledge: 1.7e308' 1.7e308", "1:8", ["is not a length"]),
    ("spacing: 1,200mm", "1:10", ["no comma between thousands"]),
    ("terrian: forest", "1:1", ["did you mean `terrain`?"]),
    ("terrain: forrest", "1:10", ["did you mean `forest`?"]),
    ("terrain: river", "1:10", ["lines: [river]"]),
    ("terrain: forest\nTerrain: hills", "2:1", ["duplicate key", "s.yaml:1:1 (first given here)"]),
    ("forces: [Red, red]", "1:15", ["two forces are called", "s.yaml:1:10 (first given here)"]),
    ("forces: [Red]", "1:1", ["a fight needs two"]),
    ("forces:\n\t- Red\n\t- Blue", "2:1", ["use spaces"]),
    ("title: Waterloo: the end", "1:16", ["quote the text"]),
    ("title: *Waterloo", "1:8", ["quote it"]),
    ("title: !Waterloo now", "1:8", ["quote the text"]),
    ("title: 'Tis war", "1:8", ["never closed"]),
    ("theme:\n  inks:\n    text: #aabbcc", "3:11", ["`#` starts a comment", "quote it"]),
    ("forces:\n  - {name: Battery #1}\n  - Blue", "2:5", ["`#` starts a comment", "quote it"]),
    ("cards: [impassable]", "1:9", ["this deck", "`substitute`"]),
    ("table: 6x4\ncards: [{card: hill, at: [200, 10]}]", "2:27", ["off the table"]),
    ("table: 6x4\nlines: {kind: road, via: [10, 49]}", "2:31", ["off the table"]),
    ("seed: 1\n---\nseed: 2", "3:1", ["a second document"]),
    ("forces: &a [*a, B]", "1:13", ["no finished anchor"]),
    ("rules: house.yaml", "1:8", ["cannot read `house.yaml`", "No such file"]),
])
def test_a_fault_is_located_and_explained(sandtable, text, place, says):
    message = refused(sandtable, text + "\n")
    assert message.count("error:") == 1 and f"--> s.yaml:{place}\n" in message
    for words in says:
        assert words in message


@pytest.mark.parametrize("size, meant", [
    ("8x4in", "8ft x 4ft"), ("72x48ft", "72in x 48in"), ("180x120mm", "180cm x 120cm"), ("2x1cm", "2m x 1m"),
    ("1800x1200cm", "1800mm x 1200mm"), ("17x11in", None), ("17x17in", None), ("40x30cm", None),
])
def test_another_unit_is_suggested_only_for_a_likely_table(sandtable, size, meant):
    message = refused(sandtable, f"table: {size}\n")
    assert SIDES in message and re.findall(r"did you mean .*`(.*)`", message) == ([meant] if meant else [])


def test_the_form_of_a_message(sandtable):
    assert refused(sandtable, "\n" * 6 + "forces:\n  - name: A\n    terrain: forrest\n  - B\n") == (
        "error: unknown terrain `forrest`\n"
        "  --> s.yaml:9:14\n"
        "   |\n"
        " 9 |     terrain: forrest\n"
        "   |              ^^^^^^^\n"
        "   = hint: did you mean `forest`?\n")


def test_a_comment_that_cuts_a_name_short_is_a_warning(sandtable):
    sandtable.write("s.yaml", "forces:\n  - name: Battery #1\n  - name: Foot  # a real comment\n")
    message = sandtable("deck", "s.yaml").stderr
    assert message.count("warning: `#` starts a comment") == 1 and "s.yaml:2:19" in message and "quote it" in message


@pytest.mark.parametrize("key, text, faults", [
    ("rules", "dek: {}\ndeck: {hil: 2, pond: 1, pond: 2}\nterrain:\n  woods:\n    colour: #aabbcc\n",
     [("1:1", "`deck`?"), ("2:8", "`hill`?"), ("2:25", "duplicate key"), ("5:13", "starts a comment")]),
    ("theme", "fnt: X\ninks:\n  text: #aabbcc\npage: {margin: 9ft}\n",
     [("1:1", "`font`?"), ("3:9", "starts a comment"), ("4:16", "from 8 to 26 mm")]),
    ("collection", "- {kind: wods, size: 10x7in}\n- {kind: pond, size: big, cont: 1}\n",
     [("1:10", "`woods`?"), ("2:22", "takes a size"), ("2:27", "`count`?")]),
])
def test_faults_in_a_named_file_are_located_there(sandtable, key, text, faults):
    sandtable.write("other.yaml", text)
    messages = refused(sandtable, f"{key}: other.yaml\n").split("\n\n")
    assert len(messages) == len(faults)
    for message, (place, says) in zip(messages, faults):
        assert f"other.yaml:{place}\n" in message and says in message


def test_every_fault_is_reported_in_order_and_nothing_is_written(sandtable):
    sandtable.write("s.yaml", "paper: a44\nledge: wide\nterrain: forrest\ntable: 60x44\ncolour: red\nlines: [rod]\n"
                              "theme: gaudy\ndraws: -1\n")
    message = sandtable("build", "s.yaml", status=1).stderr
    assert re.findall(r"--> s.yaml:(\d+)", message) == list("12345678")
    assert os.listdir(sandtable.folder) == ["s.yaml"]


@pytest.mark.parametrize("role", ["scenario", "rules", "theme", "collection"])
def test_the_wrong_kind_of_file_is_called_what_it_is(sandtable, role):
    sandtable.write("empty.yaml", "# nothing\n")
    sandtable.write("pack.pdf", b"%PDF-1.4\n%\xb5\xed\n")
    sandtable.write("program.yaml", b"\x7fELF\0\0\0")
    sandtable.write("notepad.yaml.txt", "seed: 1\n")
    (sandtable.folder / "folder.yaml").mkdir()
    for name, says in [("empty.yaml", "is empty"), ("pack.pdf", "is a PDF"), ("program.yaml", "is not UTF-8 text"),
                       ("folder.yaml", "is a folder"), ("notepad.yaml", "did you mean `notepad.yaml.txt`?")]:
        message = (sandtable("deck", name, status=1).stderr if role == "scenario"
                   else refused(sandtable, f"{role}: {name}\n"))
        assert f"`{name}`" in message and says in message


def test_messages_pass_on_no_terminal_controls(sandtable):
    message = refused(sandtable, 'terrain: "\\e[2J"\n') + refused(sandtable, "terrain: \x1b[2J\n")
    assert message.count("error:") == 2 and "\x1b" not in message


@pytest.fixture(scope="module")
def capped():
    """Options that hold a run to 2 GiB. AddressSanitizer reserves terabytes of addresses, so it must cap itself."""
    if b"__asan_init" in PROGRAM.read_bytes():
        return {"env": {"ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":hard_rss_limit_mb=2048"}}
    return {"preexec_fn": lambda: resource.setrlimit(resource.RLIMIT_AS, (2048 * MIB, 2048 * MIB))}


def laughs(leaf):
    return f"a0: &a0 {leaf}\n" + "".join(f"a{i + 1}: &a{i + 1} [{f'*a{i},' * 9}]\n" for i in range(12))


FILE_LIMITS = {
    "size": ("#" * MIB + "\n", "limit of 1 MiB"),
    "depth": ("a: " + "[" * 100000, "limit of 32"),
    "nodes": ("a: [" + "1," * 100000 + "]", "limit of 100,000 nodes"),
    "aliases": (laughs("x"), "limit of 100,000 nodes"),
    "aliased text": (laughs("x" * 100000), "limit of 1 MiB"),
}


@pytest.mark.parametrize("role", ["scenario", "rules", "theme", "collection"])
@pytest.mark.parametrize("limit", FILE_LIMITS)
def test_file_limits(sandtable, capped, role, limit):
    text, says = FILE_LIMITS[limit]
    sandtable.write("other.yaml", text)
    assert says in refused(sandtable, text if role == "scenario" else f"{role}: other.yaml\n", **capped)


SAVED_LIMITS = {
    "limit of 1 MiB for a scenario, or 32 MiB": lambda: '{"format": 1' + " " * 32 * MIB + "}",
    "limit of 64": lambda: '{"format": ' + "[" * 100000,
    "limit of 2,000,000": lambda: '{"format": [' + "1," * 2000000 + "1]}",
}


@pytest.mark.parametrize("says", SAVED_LIMITS)
def test_saved_table_limits(sandtable, capped, says):
    table = sandtable.write("t.json", SAVED_LIMITS[says]())
    assert says in sandtable("deck", table, status=1, **capped).stderr
    table.unlink()


def test_an_endless_input_is_refused(sandtable, capped):
    assert "larger than the limit" in sandtable("deck", "/dev/zero", status=1, **capped).stderr


@pytest.mark.parametrize("text, arguments, status, says", [
    ("rules: {deck: {blank: 489}}", ["deck"], 1, "501 cards, past the limit of 500"),
    ("cards: [" + "blank," * 501 + "]", ["deck"], 1, "limit of 500"),
    ("forces: [a, b, c, d, e, f, g, h, i]", ["deck"], 1, "limit of 8"),
    ("title: " + "x" * 301, ["deck"], 1, "limit of 300"),
    ("rules: {hexes: {clear: {aliases: [" + "x," * 21 + "]}}}", ["deck"], 1, "limit of 20"),
    ("rules: {terrain: {hill: {name: " + "x" * 121 + "}}}", ["deck"], 1, "limit of 120"),
    ("seed: 1", ["setup", "--count", "501"], 2, "1 to 500"),
    ("seed: 1", ["compare", "--count", "501"], 2, "1 to 500"),
    ("table: 40ft x 40ft\ndraws: 0", ["layout", "--ratio", "1:1"], 1, "limit of 2,000 pages"),
], ids=lambda value: str(value)[:24])
def test_other_limits(sandtable, capped, text, arguments, status, says):
    sandtable.write("s.yaml", text)
    assert says in sandtable(*arguments, "s.yaml", status=status, **capped).stderr
    assert os.listdir(sandtable.folder) == ["s.yaml"]


@pytest.mark.parametrize("text", ["table: 60cm x 40ft", "rules: {deck: {blank: 488}}", "seed: 1\n" + "#" * (MIB - 8)],
                         ids=["sides", "cards", "size"])
def test_a_limit_itself_is_allowed(sandtable, text):
    sandtable.write("s.yaml", text)
    assert sandtable("deck", "s.yaml").stderr == ""


def test_a_long_run_of_like_warnings_is_one_message(sandtable):
    sandtable.write("s.yaml", "{table: 2x2, draws: all, title: a #b\n, rules: {deck: {hill: 40}}}")
    done = sandtable("roll", "s.yaml")
    left_out = done.stdout.count("no room is left")
    assert left_out > 20 and done.stderr.count("no room is left") == 1
    assert f"and {left_out - 1} more like it" in done.stderr and "starts a comment" in done.stderr


def test_a_misplaced_card_is_not_lost_among_those_left_over(sandtable):
    cards = "[{card: hill, at: [9, 9]}, {card: hill, at: [9, 9.5]}]"
    sandtable.write("s.yaml", "{table: 2x2, draws: all, rules: {deck: {hill: 40}}, cards: " + cards + "}")
    said = sandtable("roll", "s.yaml").stderr
    assert re.search(r"too near card \d \(hill\)\n", said) and "more like it" in said


def test_errors_and_a_few_like_warnings_are_each_told(sandtable):
    swaps = "".join("\n  - {out: oasis, in: hill}" for _ in range(8))
    assert sandtable("deck", sandtable.write("s.yaml", "substitute:" + swaps)).stderr.count("is skipped") == 8
    cards = "".join("\n  - nothing" for _ in range(20))
    assert sandtable("deck", sandtable.write("s.yaml", "cards:" + cards), status=1).stderr.count("unknown card") == 20
