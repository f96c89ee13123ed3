"""A saved table prints what its scenario printed, opens in later versions, and is refused when damaged."""
import json

import measure
import pytest
from conftest import ROOT

SCENARIO = ROOT / "tests" / "fixtures" / "format-1.yaml"
TABLE = ROOT / "tests" / "fixtures" / "format-1.table.json"
SCENARIO_2 = ROOT / "tests" / "fixtures" / "format-2.yaml"
TABLE_2 = ROOT / "tests" / "fixtures" / "format-2.table.json"
TABLE_2_METHOD = ROOT / "tests" / "fixtures" / "format-2-method.table.json"


@pytest.mark.parametrize("line", [
    "build -o x.pdf", "setup --recon -o x.pdf", "setup --count 2 -o x.pdf", "layout -o x.svg", "cards -o x.pdf",
    "chart -o x.pdf", "stencils --pieces 4,5 -o x.pdf", "cut --sheet 900x900mm -o x.dxf", "markers -o x.pdf",
    "sight -o x.pdf", "compare --count 2 -o x.pdf", "deck -o x.txt", "roll -o x.txt",
])
@pytest.mark.parametrize("scenario", [SCENARIO, SCENARIO_2], ids=lambda path: path.stem)
def test_a_saved_table_prints_the_same_bytes_as_its_scenario(sandtable, line, scenario):
    sandtable("roll", scenario, "--json", "-o", "t.json")
    *arguments, name = line.split()
    printed = []
    for folder, source in [("a", scenario), ("b", "t.json")]:
        sandtable(*arguments, f"{folder}/{name}", source)
        printed.append({path.name: path.read_bytes() for path in (sandtable.folder / folder).iterdir()})
    assert name in printed[0] and printed[0] == printed[1]


@pytest.mark.parametrize("scenario", [SCENARIO, SCENARIO_2], ids=lambda path: path.stem)
def test_a_saved_table_gives_the_same_pins_as_its_scenario(sandtable, scenario):
    """Their texts differ, since only the scenario has comments to keep."""
    sandtable("roll", scenario, "--json", "-o", "t.json")
    texts = [sandtable("pin", source, "--keep", "4,7").stdout for source in (scenario, "t.json")]
    tables = [sandtable("roll", "-", "--json", "--seed", 5, input=text).stdout for text in texts]
    assert tables[0] == tables[1] and '"entry"' in tables[0]


def test_a_saved_table_needs_none_of_the_files_that_its_scenario_named(sandtable):
    named = [sandtable.write("house.yaml", "terrain: {woods: {name: Jungle}}\n"),
             sandtable.write("theme.yaml", "inks: {text: '#004000'}\n"),
             sandtable.write("club.yaml", "- {kind: woods, size: 10x7in, name: Pine base}\n"),
             sandtable.write("s.yaml", "rules: house.yaml\ntheme: theme.yaml\ncollection: club.yaml\n"
                                       "draws: 0\ncards: [woods]\n")]
    sandtable("build", "s.yaml", "--only", "setup", "-o", "a.pdf")
    for path in named:
        path.unlink()
    sandtable("build", "a.table.json", "--only", "setup", "-o", "b.pdf")
    assert (sandtable.folder / "a.pdf").read_bytes() == (sandtable.folder / "b.pdf").read_bytes()
    assert "Pine base" in sandtable("pin", "a.table.json", "--keep", "none").stdout


def test_format_1_opens_whole(sandtable):
    old = json.loads(TABLE.read_text())
    assert {"coast", "river", "road", "hill", "orchard", "woods", "sangar"} == {f["kind"] for f in old["features"]}
    sandtable("build", TABLE, "-o", "x.pdf")
    sandtable.proof("x.pdf")
    assert "Pine base" in sandtable("pin", TABLE, "--keep", "1,4,7").stdout


def test_format_2_opens_whole(sandtable):
    old = json.loads(TABLE_2.read_text())
    assert old["format"] == 2 and old["zones"][0]["lines"] and old["objectives"] and old["entries"]
    assert {"name", "upon", "along", "entry"} < {key for feature in old["features"] for key in feature}
    sandtable("build", TABLE_2, "-o", "x.pdf")
    sandtable.proof("x.pdf")
    words = measure.text(*measure.opened(sandtable.folder / "x.pdf"))
    named = [thing.get("name") for key in ("features", "crossings", "objectives", "entries") for thing in old[key]]
    assert [name for name in named if name and name not in words] == []


def test_format_2_opens_whole_with_a_method(sandtable):
    old = json.loads(TABLE_2_METHOD.read_text())
    assert old["symmetry"] == "turn" and old["procedure"]["throws"] and old["procedure"]["slides"]
    sandtable("build", TABLE_2_METHOD, "-o", "x.pdf")
    sandtable.proof("x.pdf")
    words = " ".join(measure.text(*measure.opened(sandtable.folder / "x.pdf")).split())
    due = ["Drift", "Farmland", "No entry.", "Agree the tarn", "twin of 1"]
    assert [told for told in due if told not in words] == []


def test_in_format_1_the_names_of_format_2_are_the_users_own(sandtable):
    table = sandtable.json("roll", TABLE)
    table.update(method="by ear", zones="two", objectives=["win"], entries=7, thickness="ask Sam", figures=[120, 80])
    table["features"][3].update(name="Our nickname", upon="a whim", along=[], twin=True, entry="free")
    assert saved_again(sandtable, table) == table
    assert sandtable("roll", "t.json").stdout == sandtable("roll", TABLE).stdout


@pytest.mark.parametrize("scenario", ["terrain: forest", "method: none"])
def test_every_new_table_is_of_format_3(sandtable, scenario):
    table = sandtable.json("roll", sandtable.write("s.yaml", scenario))
    assert table["format"] == 3
    assert {"method", "deck", "exchanges", "skipped", "draws", "unplaced", "features", "crossings", "zones",
            "objectives", "entries"} < set(table)


def test_a_saved_table_survives_an_editor_and_a_pipe(sandtable):
    text = json.dumps(json.loads(TABLE.read_text()), indent="\t", sort_keys=True).replace("\n", "\r\n")
    sandtable.write("t.json", text.encode("utf-8-sig"))
    assert sandtable("roll", "t.json").stdout == sandtable("roll", "-", input=TABLE.read_text()).stdout


def saved_again(sandtable, table, **style):
    sandtable.write("t.json", json.dumps(table, **style))
    sandtable("build", "t.json", "--only", "markers", "-o", "again.pdf")
    again = json.loads((sandtable.folder / "again.table.json").read_text())
    assert again == sandtable.json("roll", "t.json")
    return again


def test_a_users_own_keys_are_kept_at_any_depth(sandtable):
    table = sandtable.json("roll", TABLE)
    table["Club Night"] = {"score": [3, 0.1 + 0.2, -1e-9, 2 ** 60 + 1], "won": True, "umpire": None, "": "007", "x": {}}
    for place in table["table"], table["forces"][1], table["draws"][0], table["features"][3]["layers"][0]:
        place["my_note"] = "Tab\there, \x1b, e\u0301"
    assert saved_again(sandtable, table) == table


@pytest.mark.parametrize("escaped", [False, True])
@pytest.mark.parametrize("text", ["10\u00a0points", "thin\u2009space", "zero\u200bwidth", "Fore\u0302t", "a\tb"])
def test_saving_again_changes_no_text(sandtable, text, escaped):
    table = sandtable.json("roll", TABLE)
    table["notes"] = table["title"] = table["exchanges"][0]["cause"] = table["scenario"]["notes"] = text
    assert saved_again(sandtable, table, ensure_ascii=escaped) == table


@pytest.mark.parametrize("typed", [str(2 ** 70), "0.10000000000000000001", "1E2", r'"a\u0000b"', '{"a": 1, "a": 2}'])
def test_saving_again_changes_no_value(sandtable, typed):
    text = TABLE.read_text().replace("{", '{"mine": ' + typed + ",", 1)
    assert sandtable("roll", sandtable.write("t.json", text), "--json").stdout == text


def test_saving_again_sends_a_terminal_no_controls(sandtable):
    sandtable.write("t.json", TABLE.read_text().replace("{", '{"mine": "\x9b2J\x7f",', 1))
    assert sandtable("roll", "t.json", "--json").stdout.startswith(r'{"mine": "\u009b2J\u007f",')


@pytest.mark.parametrize("typed", ["1.2.3", "1-2", "--1", "1e", "NaN", "[1,]", "{a: 1}", r'"\ud83d"', "/* note */ 1",
                                   "'no'", '"a\tb"', r'"it\'s"', ".5", "007", "0x10"])
def test_what_is_not_json_is_refused_at_its_line(sandtable, typed):
    sandtable.write("t.json", TABLE.read_text().replace("{", '{\n\n"mine": ' + typed + ",", 1))
    assert "t.json:3:" in sandtable("roll", "t.json", status=1).stderr


def test_a_house_terrain_called_star_stays_apart_from_any_star_card(sandtable):
    sandtable.write("s.yaml", """
        terrain: forest
        rules:
          terrain: {star: {name: Star fort}}
          deck: {star: 1, marsh: 0, pond: 0, gully: 0, rough: 0}
        substitute: {out: star, in: pond}
    """)
    sandtable("build", "s.yaml", "--only", "setup", "-o", "a.pdf")
    told = sandtable("deck", "a.table.json").stdout
    assert "Star fort → pond" in told and "no ★ card was left" in told
    assert told == sandtable("deck", "s.yaml").stdout
    sandtable("build", "a.table.json", "--only", "setup", "-o", "b.pdf")
    assert (sandtable.folder / "a.pdf").read_bytes() == (sandtable.folder / "b.pdf").read_bytes()


def test_check_names_what_an_edit_broke(sandtable):
    assert "warning" not in sandtable("check", TABLE).stderr
    table = sandtable.json("roll", sandtable.write("s.yaml", "{draws: 0, cards: [hill, hill]}"))
    first, second = table["features"]
    second["outline"] = first["outline"]
    said = sandtable("check", sandtable.write("t.json", json.dumps(table))).stderr
    assert "warning: hill 1 is hidden under hill 2, which overlaps it" in said and "no errors in" in said


@pytest.mark.parametrize("key, says", [("layers", "bottom layer that is not"), ("path", "centre line that leaves")])
def test_check_finds_a_feature_at_odds_with_itself(sandtable, key, says):
    table = sandtable.json("roll", sandtable.write("s.yaml", "{draws: 0, cards: [hill, hill], lines: [road, road]}"))
    first, second = [feature for feature in table["features"] if key in feature]
    second[key] = first[key]
    assert says in sandtable("check", sandtable.write("t.json", json.dumps(table))).stderr


@pytest.mark.parametrize("seed", range(3))
def test_check_lets_a_dry_river_join_another(sandtable, seed):
    sandtable.write("s.yaml", "rules: {terrain: {lava: {shape: river, width: 2in}}, deck: {lava: 9}}")
    assert "warning" not in sandtable("check", "s.yaml", "--seed", seed).stderr


def test_check_points_at_a_pin_that_breaks_the_spacing(sandtable):
    pins = sandtable("pin", "-", "--keep", "1,2", input="{table: 3x3, draws: 0, cards: [hill, woods]}").stdout
    said = sandtable("check", sandtable.write("s.yaml", pins.replace("draws: 0", "draws: 0, spacing: 24in"))).stderr
    assert said.count("is within 24″ of") == 1 and said.count("/s.yaml:1:") == 2


def test_no_dice_are_rolled_for_a_saved_table(sandtable):
    table = json.loads(TABLE.read_text())
    sandtable.write("t.json", json.dumps({**table, "seed": "another"}))
    assert sandtable("roll", "t.json").stdout == sandtable("roll", TABLE).stdout.replace("seed autumn", "seed another")
    assert "cannot change a saved table" in sandtable("roll", TABLE, "--seed", "2", status=2).stderr


@pytest.mark.parametrize("damage", [
    lambda text: text[:len(text) // 2],
    lambda text: text[:-3],
    lambda text: text + text,
    lambda text: text + "junk",
    lambda text: text.replace('"seed":', '"seed"'),
    lambda text: "2[]\n{6form;at",
    lambda text: "[]",
    lambda text: '{"name": "some other JSON"}',
], ids=["half", "end", "twice", "junk", "colon", "several values", "list", "other"])
def test_a_broken_file_is_called_damaged(sandtable, damage):
    sandtable.write("t.json", damage(TABLE.read_text()))
    assert "damaged" in sandtable("roll", "t.json", status=1).stderr


@pytest.mark.parametrize("path, value, says", [
    ("format", 4, "made by a newer version"),
    ("title", "x" * 301, "limit of 300"),
    ("table.width", 1e9, "damaged at `table.width`"),
    ("forces", [], "two to eight forces"),
    ("forces.1.name", "the abbot", "two forces are called"),
    ("deck.hill", -1, "damaged at `deck.hill`"),
    ("draws.0.force", "Nobody", "damaged at `draws[0].force`"),
    ("features", None, "`features` is missing"),
    ("features.1.id", 1, "two features"),
    ("features.1.path", [], "damaged at `features[1].path`"),
    ("features.3.draws", [99], "damaged at `features[3].draws[0]`"),
    ("features.3.layers", [], "needs a layer"),
    ("features.4.kind", "volcano", "unknown terrain `volcano`"),
    ("features.4.outline", [[0, 0], [90, 90], [90, 0], [0, 50]], "crosses itself"),
    ("features.4.outline.0", [9000, 0], "damaged at `features[4].outline[0][0]`"),
    ("crossings.0.kind", "tunnel", "unknown crossing"),
    # A saved table may come from a stranger, and never sends the program to read another file.
    ("rules", "other.yaml", "damaged at `rules`"),
    ("theme", "other.yaml", "damaged at `theme`"),
    ("scenario.collection", "other.yaml", "damaged at `scenario.collection`"),
], ids=lambda value: str(value)[:24])
def test_a_wrong_value_is_named(sandtable, path, value, says):
    expect_refusal(sandtable, TABLE, path, value, says)


@pytest.mark.parametrize("path, value, says", [
    ("method", "dice", "unknown method"),
    ("zones", None, "`zones` is missing"),
    ("zones.0.force", "Nobody", "damaged at `zones[0].force`"),
    ("zones.0.lines.0", [], "damaged at `zones[0].lines[0]`"),
    ("objectives.0.at", [-50, 0], "damaged at `objectives[0].at[0]`"),
    ("entries.0.turn", 0, "damaged at `entries[0].turn`"),
    ("features.2.upon", 3, "no feature before this one"),
    ("features.2.name", "x" * 121, "limit of 120"),
], ids=lambda value: str(value)[:24])
def test_a_wrong_value_of_format_2_is_named(sandtable, path, value, says):
    expect_refusal(sandtable, TABLE_2, path, value, says)


def expect_refusal(sandtable, fixture, path, value, says):
    table = parent = json.loads(fixture.read_text())
    *way, last = [int(key) if key.isdigit() else key for key in path.split(".")]
    for key in way:
        parent = parent[key]
    parent[last] = value
    sandtable.write("t.json", json.dumps(table))
    assert says in sandtable("build", "t.json", status=1).stderr
    assert not (sandtable.folder / "out").exists()
