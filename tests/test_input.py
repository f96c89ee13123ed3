"""Input as people type it: each form gives the same result as the clean one."""
import json
import subprocess

import pytest

SCENARIO = "title: Forêt Noire\nforces:\n  - {name: A, terrain: forest}\n  - {name: B, terrain: forest}\n"


def read(sandtable, text, *flags, **options):
    """The saved table. Nothing is drawn unless the text lists cards, which keeps the runs short."""
    sandtable.write("s.yaml", "draws: 0\n" + text + "\n")
    done = sandtable("roll", "s.yaml", "--json", *flags, **options)
    assert "error" not in done.stderr
    return json.loads(done.stdout)


FORMS = [
    ("table: {}", "8ft x 4ft", ["8x4", "4 x 8", "4' x 8'", "4’×8’", "8 by 4 feet", "96x48in", '48" X 96"',
                                "[96in, 48in]", "{width: 8ft, depth: 4ft}", "8 ft. * 4 ft."]),
    ("table: {}", "180cm x 120cm", ["1.8m x 1.2m", "1,8 x 1,2 m", "1800x1200mm", "180 x 120\nunits: cm"]),
    ("table: {}", "66in x 48in", ["5'6\" x 4'", "5½ x 4"]),
    ("ledge: {}", "1.5in", ['1.5"', "1½″", "1 1/2 in", "1-1/2in", "1.5 inches", "38.1mm", "3,81 cm", "1.5"]),
    ("scale: {}", "1in = 20yd", ['1":20yd', '1" = 20 yards', "1:720", "1/720"]),
    ("terrain: {}", "forested-hills", ["Forested Hills", "forested_hills", "FORESTED HILLS", "wooded hills"]),
    ("terrain: {}", "[mountains, arid, swamp, forest, clear, clear]",
     ["[mountain, desert, marsh, woods, plains, open]"]),
    ("terrain: arid\nprefer: []\ncards: {}", "[rough, outcrop, dune]", ["[rough ground, rocky outcrop, dunes]"]),
    ("cards: [{{card: {}}}]", "gully", ["gulley"]),
    ("forces: [{{edge: north}}, {{edge: {}}}]", "south", ["S"]),
    ("paper: {}", "letter", ["US Letter"]),
    ("thickness: {}", "10mm", ["10", "1 cm", "1,0cm"]),
    ("figures: {}", "25.4mm", ['1"', "25,4", "1/72", "1:72"]),
    ("theme: {}", "colour", ["color"]),
    ("{}", "title: T\nforces: [A, B]", ["Title: T\nFORCES: [A, B]"]),
    ("lines: {}", "[trail]", ["trail"]),
    ("forces: {}", "[{name: A}, {name: B}]", ["[A, B]"]),
    ("forces: [{{sangars: {}}}, B]", "3", ["30 points", "6in", "15 cm"]),
    ("collection: {}", "[{kind: woods, size: 10x7in}]", ["{Kind: Forest, SIZE: 7″ × 10″}"]),
    ("features: {}", "[{kind: field, count: 2, in: south-west}]",
     ["{Kind: Fields, COUNT: 2, in: South West}", "{kind: field., count: '2', in: SW}",
      "{kind: ｆｉｅｌｄ, count: 2, in: ｓｏｕｔｈ－ｗｅｓｔ}"]),
    ("features: {}", "[{kind: ruin, at: [30.5, 14], size: 6x4in, angle: 20}]",
     ["{kind: ruins, at: [30½″, 1'2\"], size: 6″ × 4″, angle: 20°}",
      "{kind: ruin, at: [77.47cm, 14], size: [6, 4], angle: 20}"]),
    ("features: [{{kind: road, name: Old Lane}}, {{kind: hedge, along: {}}}]", "Old Lane", ["old lane", "OLD_LANE"]),
    ("features: [{{kind: ruin, at: [30, 14], angle: {}}}]", "135", ["north-west", "North West"]),
    ("deployment: {}", "edges", ["Edges", "{map: edges}", "long edges", "edges."]),
    ("deployment: {{force: {}}}", "South", ["south", "South.", "Ｓｏｕｔｈ"]),
    ("objectives: {}", "[{at: [30, 14]}]", ["[[30, 14]]", "[30, 14]", "{at: [30in, 14in], reach: 3}"]),
    ("method: {}", "none", ["None", "by hand"]),
]


@pytest.mark.parametrize("pattern, clean, forms", FORMS, ids=[f"{p.split(':')[0]} {c}" for p, c, _ in FORMS])
def test_a_value_may_be_typed_in_many_ways(sandtable, pattern, clean, forms):
    expected = read(sandtable, pattern.format(clean))
    for form in forms:
        assert read(sandtable, pattern.format(form)) == expected, form


def test_lengths_have_their_true_values(sandtable):
    table = read(sandtable, "table: 1,8 x 1,2 m\nledge: 1½″\nscale: 1in = 20yd")
    assert (table["table"], table["ledge"], table["scale"]) == ({"width": 1800, "depth": 1200}, 38.1, 720)
    assert read(sandtable, "table: 6x4")["table"] == {"width": 1828.8, "depth": 1219.2}


SAVED_AS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "dashes": lambda text: f"---\n{text}---\n",
    "fence": lambda text: f"```yaml\n{text}```\n",
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "decomposed": lambda text: text.replace("ê", "e\u0302"),
}
FILES = {
    "s.yaml": SCENARIO + "draws: 0\nrules: rules.yaml\ntheme: theme.yaml\ncollection: club.yaml\n",
    "rules.yaml": "terrain:\n  woods:\n    name: Forêt\n",
    "theme.yaml": "# Forêt\npage:\n  margin: 15mm\n",
    "club.yaml": "- kind: woods\n  size: 10x7in\n  name: Forêt\n",
}


@pytest.mark.parametrize("how", SAVED_AS)
def test_every_kind_of_file_may_be_saved_in_many_ways(sandtable, how):
    for name, text in FILES.items():
        sandtable.write(name, text)
    clean = sandtable("roll", "s.yaml", "--json")
    for name, text in FILES.items():
        sandtable.write(name, SAVED_AS[how](text))
    done = sandtable("roll", "s.yaml", "--json")
    assert done.stdout == clean.stdout and clean.stdout.count("Forêt") == 4


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("encoding, place", [("cp1252", "2:4"), ("cp1251", "2:4"), ("shift-jis", "2:4"),
                                             ("utf-16", "1:1"), ("utf-16-le", "1:2"), ("utf-16-be", "1:1")])
def test_a_file_in_another_encoding_is_refused_with_the_way_to_mend_it(sandtable, name, encoding, place):
    for other, text in FILES.items():
        sandtable.write(other, text)
    sandtable.write(name, "# a\r\n# b§\r\n".encode(encoding))
    said = sandtable("roll", "s.yaml", status=1).stderr
    assert f"`{name}` is not UTF-8 text\n  --> {name}:{place}\n" in said and "set the encoding to UTF-8" in said
    assert said.count("error:") == 1


def test_anchors_and_merges(sandtable):
    merged = "title: Forêt Noire\nforces:\n  - &a {name: A, terrain: forest}\n  - {<<: *a, name: B}"
    assert read(sandtable, merged) == read(sandtable, SCENARIO)


def test_names_are_text_whatever_they_look_like(sandtable):
    names = ["No", "1066", "Rock & <i>Scrub", "010", "1.50", "y"]
    sandtable.write("s.yaml", "draws: 0\nforces:\n" + "".join(f"  - name: {name}\n" for name in names))
    assert [force["name"] for force in sandtable.json("roll", "s.yaml")["forces"]] == names
    sandtable("setup", "s.yaml", "-o", "s.pdf")
    assert "Rock & <i>Scrub" in text_of(sandtable.folder / "s.pdf")


def text_of(pdf):
    return subprocess.run(["pdftotext", pdf, "-"], capture_output=True, encoding="utf-8", check=True).stdout


@pytest.mark.parametrize("name", ["Болото", "森林", "وادي"])
def test_other_scripts_print_or_are_named_in_a_warning(sandtable, name):
    sandtable.write("s.yaml", f"draws: 0\ntitle: {name}\n")
    warnings = sandtable("layout", "s.yaml", "-o", "s.pdf", "--quiet").stderr
    printed = text_of(sandtable.folder / "s.pdf")
    assert all(letter in printed or letter in warnings for letter in name)


def test_house_rules_and_themes_forgive_as_scenarios_do(sandtable):
    clean = ("rules: {terrain: {low-hill: {size: 10x7.5in}}, deck: {gully: 3, rough: 2}}\n"
             "theme: {extends: ink-saver, page: {margin: 12.7mm}, inks: {accent: '#224488'}}")
    typed = ("Rules: {TERRAIN: {Low Hill: {Size: 7½″ by 10″}}, Deck: {Gully: 3, ROUGH: 2}}\n"
             "Theme: {Extends: Ink Saver, Page: {Margin: 1/2 in}, Inks: {Accent: '248'}}")
    for name, text in (("clean", clean), ("typed", typed)):
        sandtable.write("s.yaml", f"terrain: swamp\ndraws: 0\ncards: [low-hill]\n{text}\n")
        sandtable("setup", "s.yaml", "-o", f"{name}.pdf")
    assert (sandtable.folder / "clean.pdf").read_bytes() == (sandtable.folder / "typed.pdf").read_bytes()


@pytest.mark.parametrize("command, clean, typed", [
    ("deck", ["--terrain", "forested-hills,arid"], ["--terrain", "Wooded Hills, DESERT"]),
    ("cut", ["--pieces", "A", "--ledge", "0.75in", "--sheet", "600x400mm", "--kerf", "0.2mm"],
     ["--pieces", "a", "--ledge", "¾″", "--sheet", "60 × 40 cm", "--kerf", "0,2 mm"]),
    ("stencils", ["--pieces", "A", "--paper", "letter", "--theme", "colour", "--calibrate", "99.2mm"],
     ["--pieces=A", "--paper", "US Letter", "--theme", "Color", "--calibrate", "9,92 cm"]),
    ("stencils", ["--pieces", "A", "--calibrate", "99.6mm,100.4mm"],
     ["--pieces", "A", "--calibrate", "99,6 mm, 100,4"]),
    ("stencils", ["--pieces", "A", "--calibrate", "99.6mm,99.6mm"], ["--pieces", "A", "--calibrate", "99,6mm"]),
])
def test_flag_values_forgive_as_files_do(sandtable, command, clean, typed):
    output = sandtable.folder / {"deck": "x.txt", "cut": "x.svg", "stencils": "x.pdf"}[command]
    sandtable(command, *clean, "-o", output)
    expected = output.read_bytes()
    output.unlink()
    sandtable(command, *typed, "-o", output)
    assert output.read_bytes() == expected


def test_a_decimal_comma_locale_changes_nothing(sandtable, comma):
    text = "title: Forêt\ntable: 1.85m x 1,25m\nledge: 2.5cm\ncards: [pond]"
    assert read(sandtable, text, env=comma) == read(sandtable, text)


def test_named_files_are_found_beside_the_scenario_in_any_folder(sandtable):
    folder = "for\udceat"  # not UTF-8
    (sandtable.folder / folder / "packs").mkdir(parents=True)
    sandtable.write(f"{folder}/packs/house.yaml", "deck: {pond: 7}\n")
    sandtable.write(f"{folder}/s.yaml", "rules: packs\\house.yaml\n")
    assert sandtable.json("deck", f"{folder}/s.yaml")["deck"]["pond"] == 7
