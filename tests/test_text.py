"""A user's words print and save as typed, in any script, and never disturb the words round them."""
import json
import re
import unicodedata

import pytest
import yaml

import measure
from conftest import ROOT
from measure import printed

NAMED = """\
title: {title}
seed: {seed}
table: 6x4
terrain: arid
forces: [{{name: {first}, sangars: 1, contact: 5}}, {{name: {second}, terrain: {hex}, contact: 2}}]
cards: [{card}, hill, wadi]
collection: [{{kind: wadi, size: 12x3in, count: 20, name: {piece}}}]
rules:
  terrain: {{{card}: {{name: {terrain}, cover: yes, movement: {rule}}}}}
  hexes: {{{hex}: {{name: {hex}}}}}
  exchange: {{ours: {{hexes: {hex}, swap: {{out: blank, in: {card}}}}}}}
"""
LEFTWARD = dict(title="معركة الوادي", first="معركة الجسر", second="גדוד שני", hex="מישור", card="כרם",
                terrain="بستان نخيل", piece="تل كبير", rule="חצי מהירות")
# As long, and with no more of our own letters in them, but read from left to right.
RIGHTWARD = dict(title="Μαχη κοιλαδας", first="Μαχη γεφυρας", second="Ταγμα δυο", hex="καμπος", card="κημ",
                 terrain="Φοινικωνας", piece="Λοφος μεγας", rule="Μιση ταχυτητα")


def our_letters(pdf):
    """What is drawn, which within each line is from left to right, without spaces and with a § for each name."""
    drawn = "".join(chr(char[0]) for page in pdf for span in page.get_texttrace() for char in span["chars"])
    return re.sub("[\u0370-\u1fff\ufb00-\uffff]+", "§", re.sub(r"[\s\u2066-\u2069]", "", drawn))


def words_of(pdf):
    return re.findall(r"\w+", unicodedata.normalize("NFKC", measure.text(*pdf)))


@pytest.mark.parametrize("line", ["setup", "setup --recon", "setup --count 2", "layout", "chart", "cards", "markers",
                                  "stencils", "sight", "compare --count 2"])
def test_only_the_name_runs_right_to_left(sandtable, line):
    letters = []
    for names in LEFTWARD, RIGHTWARD:
        scenario = sandtable.write("s.yaml", NAMED.format(seed=4, **names))
        letters.append(our_letters(printed(sandtable, *line.split(), scenario, "--paper", "a3")))
    assert len(letters[0]) > 100 and letters[0] == letters[1]
    assert line != "setup" or "10points" in letters[0]


def test_no_mark_of_direction_is_saved_in_a_name(sandtable):
    table = sandtable.json("roll", sandtable.write("s.yaml", NAMED.format(seed="זרע", **LEFTWARD)))
    assert (table["title"], table["seed"]) == (LEFTWARD["title"], "זרע")
    assert [force["name"] for force in table["forces"]] == [LEFTWARD["first"], LEFTWARD["second"]]
    assert LEFTWARD["piece"] in [feature["owned"]["name"] for feature in table["features"] if "owned" in feature]


def test_the_sheets_put_words_together_only_as_prose():
    """Any other way lets a name that runs right to left carry its neighbours along."""
    plain = r"\b(g_strdup_printf|g_strconcat|g_strjoinv?|g_string_append_printf|g_snprintf)\("
    assert [path.name for path in (ROOT / "src" / "sheets").glob("*.c") if re.search(plain, path.read_text())] == []


def house_terrain(name):
    """A scenario that exchanges for a terrain, draws it, and fails to find a second."""
    return json.dumps({"terrain": "moor", "cards": ["ours"], "rules": {
        "terrain": {"ours": {"name": name, "like": "woods"}}, "hexes": {"moor": {}},
        "exchange": {"planting": {"hexes": "moor", "when": "any", "swap": [
            {"out": "blank", "in": "ours"}, {"out": "dune", "in": "ours"}]}}}}, ensure_ascii=False)


@pytest.mark.parametrize("name", [
    "Hügel", "McAllister Woods", "eDesert NATO", "Непроходимые заболоченные лесопосадки Владимирской возвышенности",
    "Hochwasserrückhaltebeckenböschung"])
@pytest.mark.parametrize("paper", ["a4", "a5"])
@pytest.mark.slow
def test_a_terrains_name_is_as_typed_and_whole(sandtable, name, paper):
    scenario = sandtable.write("s.yaml", house_terrain(name))
    assert f"to exchange for {name}." in sandtable("deck", scenario).stdout
    words = words_of(printed(sandtable, "build", scenario, "--paper", paper, "--only", "setup,layout,chart,cards"))
    sandtable.proof("out.pdf")
    for word in name.split():
        starts = {found for found in words if found.lower().startswith(word[:5].lower())}
        assert starts - {"woods"} == {word}
    assert words.count(name.split()[0]) >= 6


def test_a_terrain_with_no_name_is_called_by_its_key_as_typed(sandtable):
    sandtable.write("s.yaml", "rules: {terrain: {McAllister Moor: {}}}\nsubstitute: {out: dune, in: mcallister-moor}\n"
                              "terrain: arid\ndraws: all\n")
    assert "McAllister Moor" in measure.text(*printed(sandtable, "setup", "s.yaml"))


def test_a_long_name_of_a_piece_is_kept_whole(sandtable):
    name = "Ё" * 120
    sandtable.write("s.yaml", house_terrain(name)[:-1] + ', "collection": [{"kind": "ours", "size": "10x7in"}]}')
    owned, = (feature["owned"] for feature in sandtable.json("roll", "s.yaml")["features"] if "owned" in feature)
    assert owned["name"].endswith(name)


EIGHT = [("The Thane of Glamis", "east"), ("The Orc King's Horde", "east"), ("Grand Army of the Vale", "east"),
         ("Red", "west"), ("Blue", "south"), ("Green", "south"), ("Gold", "north"), ("Grey", "north")]


@pytest.mark.parametrize("command", ["setup", "layout", "sight", "compare"])
@pytest.mark.slow
def test_eight_forces_on_a_narrow_table_are_all_named_without_overlap(sandtable, command):
    sandtable.write("s.yaml", json.dumps({"table": "120in x 24in", "paper": "139x200mm", "draws": 1,
                                          "forces": [{"name": name, "edge": edge} for name, edge in EIGHT]}))
    text = measure.text(*printed(sandtable, command, "s.yaml"))
    sandtable.proof("out.pdf")
    assert [name for name, _ in EIGHT if name not in text] == []


def test_a_contact_sheet_gives_long_names_and_seeds_whole(sandtable):
    names, seed = [f"Army of Northern Virginia, {corps} Corps" for corps in ("I", "II")], "Tuesday night at the Arms"
    sandtable.write("s.yaml", json.dumps({"forces": names, "seed": seed}))
    assert "warning" not in sandtable("compare", "s.yaml", "--count", 2, "-o", "out.pdf").stderr
    sandtable.proof("out.pdf")
    text = measure.text(*measure.opened(sandtable.folder / "out.pdf"))
    assert [words for words in [*names, f"Seed {seed}-2"] if words not in text] == []


def controls(text):
    return re.findall("[\0-\t\v-\x1f\x7f-\x9f\u202a-\u202e]", text)


@pytest.mark.parametrize("escape", [r"\x9B", r"\e", r"\x7F", r"\x85", r"\u202E"])
@pytest.mark.parametrize("line", ["deck", "roll", "layout -o x.svg"])
def test_no_control_character_reaches_the_terminal(sandtable, escape, line):
    sandtable.write("s.yaml", f"""
        title: "A{escape}2J"
        seed: "7{escape}"
        forces: [{{name: "Red{escape}31m", terrain: forest}}, Blue]
        notes: "Dawn{escape}0m"
        cards: [woods]
        collection: [{{kind: woods, size: 10x7in, name: "Pine{escape}1m"}}]
        rules: {{terrain: {{woods: {{name: "Wald{escape}5m"}}}}, hexes: {{forest: {{name: "Forst{escape}7m"}}}}}}
    """)
    done = sandtable(*line.split(), "s.yaml")
    said = done.stdout + done.stderr
    assert said and controls(said) == []


def test_nor_does_one_in_a_file_name_or_a_fault(sandtable):
    sandtable.write("a\x9b\x1b.yaml", "draws: 0\n")
    sandtable.write("bad.yaml", 'terrain: "\\x9B2J"\n')
    said = (sandtable("layout", "a\x9b\x1b.yaml").stderr + sandtable("deck", "bad.yaml", status=1).stderr
            + sandtable("deck", "none\x9b.yaml", status=1).stderr + sandtable("de\x9bck", status=2).stderr)
    assert "wrote" in said and said.count("error:") == 3 and controls(said) == []


@pytest.mark.parametrize("text", ["No", "007", "1971", "on", "y", "Null", "~", "1e3", "0x1F", "1_000", "12:30", ".inf",
                                  "2026-12-26", "<<", "=", "True", "a\u00a0b", "関ヶ原\u3000合戦", "Red: #1"])
def test_pin_writes_text_that_any_reader_takes_for_text(sandtable, text):
    quoted = json.dumps(text)
    sandtable.write("s.yaml", f"title: {quoted}\nseed: {quoted}\nforces: [{{name: {quoted}}}, Blue]\ndraws: 0\n")
    sandtable("pin", "s.yaml", "--keep", "none", "-o", "pinned.yaml")
    for read in yaml.safe_load((sandtable.folder / "pinned.yaml").read_text()), sandtable.json("roll", "pinned.yaml"):
        assert [read["title"], read["seed"], read["forces"][0]["name"]] == [text] * 3


def test_pin_keeps_the_numbers_and_flags_of_house_rules_as_such(sandtable):
    rules = {"deck": {"blank": 10}, "hexes": {"clear": {"spread": 1.5}},
             "terrain": {"pond": {"name": "no", "aliases": ["15"], "cover": True, "screen": 15}}}
    sandtable("build", sandtable.write("s.yaml", json.dumps({"rules": rules})), "--only", "markers", "-o", "x.pdf")
    for source in "s.yaml", "x.table.json":
        assert yaml.safe_load(sandtable("pin", source, "--keep", "none").stdout)["rules"] == rules


def test_new_quotes_a_seed_that_is_no_plain_number(sandtable):
    seeds = [yaml.safe_load(sandtable("new", "--seed", seed).stdout)["seed"] for seed in ("7", "007", "No")]
    assert seeds == [7, "007", "No"]


def test_pin_keeps_a_hex_that_has_only_its_key(sandtable):
    sandtable.write("s.yaml", "terrain: moor\nrules:\n  hexes:\n    moor:\n")
    sandtable("pin", "s.yaml", "--keep", "1", "-o", "pinned.yaml")
    assert sandtable.json("roll", "pinned.yaml")["forces"][0]["terrain"] == "moor"


def test_a_wide_space_stays_between_japanese_words_but_not_in_an_indent(sandtable):
    sandtable.write("s.yaml", "title:\u3000関ヶ原\u3000合戦\nforces:\n\u3000- Red\n\u3000- Blue\n")
    assert sandtable.json("roll", "s.yaml")["title"] == "関ヶ原\u3000合戦"
    sandtable.write("s.yaml", "seed: >-\n  関ヶ原\u3000合戦\n  2\n")
    assert sandtable.json("roll", "s.yaml")["seed"] == "関ヶ原 合戦 2", "a seed keeps its deck"
