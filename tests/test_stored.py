"""The options that a scenario stores under `print`."""
import json

import fitz
import jsonschema
import pytest
import yaml

from conftest import NONSENSE, commands_of, files, hinted
from test_schema import SCHEMA, offered

FIGHT = "table: 3x2\nterrain: forest\ndraws: 0\nfeatures: [{kind: low-hill, at: [12, 12], size: 6x5}]\n"
STORED = {"build": {"only": ["setup", "cards"], "no-effects": True}, "cards": {"size": "poker", "backs": "duplex"},
          "cut": {"copies": 2, "format": "dxf"}}


def fight(sandtable, stored):
    return sandtable.write("a.yaml", FIGHT + (f"print: {stored}\n" if stored else "")).name


def made(sandtable, stored, line):
    """The pages of one run, without the saved table."""
    command, *flags = line.split()
    for path in sandtable.folder.glob("out/*"):
        path.unlink()
    sandtable(command, fight(sandtable, stored), *flags)
    pages = {name: page for name, page in files(sandtable.folder / "out").items() if not name.endswith(".json")}
    assert pages
    return pages


@pytest.mark.parametrize("stored, line, flags", [
    ("{build: {only: [setup, stencils], no-effects: yes}}", "build", "--only setup,stencils --no-effects"),
    ("{Build: {ONLY: 'Setup, Stencil', No_Effects: On}}", "build", "--only setup,stencils --no-effects"),
    ("{build: {only: chart, paper: US Letter, theme: Ink Saver}}", "build", "--only chart --paper letter --theme "
                                                                            "ink-saver"),
    ("{cards: {size: [60mm, 9cm], backs: fold, each: no, bleed: }}", "cards", "--size 60x90mm --backs fold"),
    ("{cards: {deck-sheet: yes, dpi: 20}}", "cards", "--deck-sheet --dpi 20"),
    ("{cut: {format: dxf, pieces: [1], thickness: 3mm, figures: 15, kerf: '0,2'}}", "cut",
     "-o out/a-cut.dxf --pieces 1 --thickness 3mm --figures 15mm --kerf 0.2mm"),
    ("{layout: {bare: yes, ratio: 1/4, paper: a4}}", "layout", "--bare --ratio 1:4 --paper a4"),
    ("{layout: {ratio: 1:4, grid: 1in}, bare: {tiled: yes, grid: none}}", "layout --bare", "--ratio 1:4 --paper a4"),
    ("{bare: {ratio: 1:4}}", "layout", ""),
    ("{compare: {count: 2}}", "compare", "--count 2"),
    # A flag wins, even over an option that only clashes with it or needs what it undoes.
    ("{cards: {size: poker, backs: duplex}}", "cards --size tarot --back-offset 1mm,1mm", "--backs duplex"),
    ("{cards: {each: yes, backs: once}}", "cards --each=no", ""),
    ("{cards: {each: yes, backs: once}}", "cards --paper a3", ""),
    ("{cards: {backs: fold}}", "cards --each", ""),
    ("{cards: {backs: duplex, bleed: 2mm}}", "cards --deck-sheet --dpi 20", ""),
    ("{layout: {bare: yes, bleed: 1in, ratio: 1:4}}", "layout --bare=no --ratio default", ""),
    ("{build: {only: setup, no-effects: yes}}", "build --no-effects=no", "--only setup"),
    ("{chart: {format: png}}", "chart -o out/a.pdf", ""),
    ("{chart: {format: png}}", "chart --dpi 20", "-o out/a-chart.png"),
    # What does not suit a run is passed over.
    ("{chart: {dpi: 300}, cards: {backs: once}, stencils: {pieces: Z}}", "chart", ""),
    ("{build: {no-effects: yes, thickness: 5mm}}", "build --only chart", ""),
    # The parts lend the pack how they are drawn, but not what is printed.
    ("{cards: {size: poker, backs: fold, set: kit}, layout: {grid: 1in, ratio: 1:2},"
     " setup: {no-effects: yes, count: 3}, stencils: {separate: yes, thickness: 5mm, paper: a3}}", "build",
     "--size poker --backs fold --grid 1in --no-effects --separate --thickness 5mm"),
    ("{cards: {size: poker, each: yes, backs: once}, build: {size: tarot}}", "build --only cards", "--size tarot"),
    ("{cards: {size: 8x12in, paper: a3}}", "build --only cards", "--size 3x5in"),
    ("{layout: {bare: yes, grid: 1in}}", "build --only layout", "")])
def test_stored_options_print_what_their_flags_do(sandtable, stored, line, flags):
    assert made(sandtable, stored, line) == made(sandtable, None, f"{line} {flags}")


def test_the_pack_has_the_cards_own_size_and_says_which_pages_have_backs(sandtable):
    said = sandtable("build", fight(sandtable, json.dumps(STORED))).stderr
    pack = fitz.open(sandtable.folder / "out" / "a.pdf")
    assert f"pages 2 to {len(pack)}, on both sides" in said and len(pack) % 2 == 1
    sandtable("cards", "a.yaml", "-o", "cards.pdf")
    assert [page.get_drawings() for page in fitz.open(sandtable.folder / "cards.pdf")] == [
        page.get_drawings() for page in pack][1:]


def test_the_saved_table_and_pins_keep_them(sandtable):
    sandtable("build", fight(sandtable, json.dumps(STORED).replace("true", "Yes")), "-o", "first.pdf")
    assert json.loads((sandtable.folder / "first.table.json").read_text())["print"] == STORED
    sandtable("build", "first.table.json", "-o", "again/first.pdf")
    assert (sandtable.folder / "again" / "first.pdf").read_bytes() == (sandtable.folder / "first.pdf").read_bytes()
    for line in ("a.yaml", "a.yaml --again", "first.table.json"):
        pinned = yaml.safe_load(sandtable("pin", *line.split(), "--keep", "all").stdout)
        assert pinned["print"] == STORED
        jsonschema.validate(pinned, SCHEMA)


def test_in_an_older_saved_table_the_key_is_the_users_own(sandtable):
    table = {**sandtable.json("roll", fight(sandtable, None)), "print": {"build": {"output": "x"}}}
    assert "damaged at `print.build`" in sandtable("check", "-", status=1, input=json.dumps(
        {**table, "print": {"build": 3}})).stderr
    sandtable("check", "-", input=json.dumps(table), status=1)
    old = sandtable.write("old.table.json", json.dumps({**table, "format": 2}))
    sandtable("build", old, "--only", "chart", "-o", "x.pdf")
    assert json.loads((sandtable.folder / "x.table.json").read_text())["print"] == table["print"]


@pytest.mark.parametrize("stored, at, says", [
    ("poker", "poker", "`key: value` pairs"),
    ("{biuld: {}}", "biuld", "did you mean `build`?"),
    ("{cards: {sise: poker}}", "sise", "did you mean `size`?"),
    ("{cards: {size: pokr}}", "pokr", "did you mean `poker`?"),
    ("{cards: {each: perhaps}}", "perhaps", "use no or yes"),
    ("{build: {only: [setup, chrat]}}", "chrat", "did you mean `chart`?"),
    ("{build: {only: []}}", "only", "needs a part"),
    ("{build: {kerf: 1mm}}", "kerf", "put it under `cut`"),
    ("{layout: {ratio: [1, 4]}}", "ratio", "one value"),
    ("{cut: {format: pdf}}", "pdf", "cannot write a `.pdf`"),
    ("{build: {calibrate: 99mm}}", "calibrate", "belongs to a printer"),
    ("{cards: {backs: duplex, back-offset: 1mm}}", "back-offset", "belongs to a printer"),
    ("{stencils: {ledge: 2in}}", "ledge", "changes the table"),
    ("{build: {quiet: yes}}", "quiet", "command line alone"),
    # Those that need the table, or are in how options go together.
    ("{layout: {grid: 1mm}}", "1mm", "must be from"),
    ("{bare: {grid: [1]}}", "grid", "one value"),
    ("{build: {grid: fine}}", "fine", "not a grid"),
    ("{cards: {bleed: wide}}", "wide", "for `bleed`, `wide` is not a length"),
    ("{cards: {size: 8x12in}}", "8x12", "does not fit on A4"),
    ("{cards: {backs: fold, paper: a6}}", "fold", "with its folding back does not fit"),
    ("{build: {size: 8x12in}}", "8x12", "does not fit on A4"),
    ("{cards: {backs: once}}", "once", "only with `--each`"),
    ("{cards: {each: on, deck-sheet: yes}}", "on,", "does not go with"),
    ("{cut: {pieces: [Z]}}", "pieces", "no piece `Z`"),
    ("{sight: {creature: orge}}", "orge", "did you mean `ogre`?")])
def test_check_locates_each_fault(sandtable, stored, at, says):
    said = sandtable("check", fight(sandtable, stored), status=1).stderr
    assert says in said and f"a.yaml:5:{len('print: ') + stored.index(at) + 1}\n" in said


@pytest.mark.parametrize("option", ["output: x.pdf", "o: x.pdf", "format: ../x.pdf", "theme: own.yaml",
                                    "theme: {extends: own.yaml}", "rules: own.yaml", "method: own.yaml"])
def test_no_stored_option_names_a_file(sandtable, option):
    sandtable.write("own.yaml", f"{NONSENSE}: 1\n")
    said = sandtable("build", fight(sandtable, f"{{build: {{{option}}}}}"), status=1).stderr
    assert said.count("error:") == 1 and "a.yaml:5:" in said and NONSENSE not in said
    assert set(files(sandtable.folder)) == {"a.yaml", "own.yaml"}


def test_the_schema_and_the_reader_have_the_same_sections_and_keys(sandtable):
    def keys(stored):
        return hinted(sandtable("check", fight(sandtable, stored), status=1))
    sections = keys(f"{{{NONSENSE}: 1}}")
    assert sections == offered("print", "properties") and sections - set(commands_of(sandtable)) == {"bare"}
    for name in sections:
        assert keys(f"{{{name}: {{{NONSENSE}: 1}}}}") == offered(f"print.{name}", "properties")


@pytest.mark.parametrize("line, says", [("cards --each=perhaps", "use no or yes"),
                                        ("cards --quiet=no", "takes no value"),
                                        ("chart --format png -o x.pdf", "`-o` names a `.pdf` file"),
                                        ("cut --format pdf", "cannot write a `.pdf`")])
def test_bad_usage(sandtable, line, says):
    assert says in sandtable(*line.split(), status=2).stderr


@pytest.mark.parametrize("bare, clean", [("3.98, 4.02", "3.98in,4.02in"), ("9.9", "99mm"),
                                         ("99.6, 101", "99.6mm,101mm")])
def test_a_bare_calibration_is_of_the_bar_that_it_is_near(sandtable, bare, clean):
    def page(measured):
        sandtable("stencils", fight(sandtable, None), "--calibrate", measured, "-o", "x.pdf")
        return (sandtable.folder / "x.pdf").read_bytes()
    assert page(bare) == page(clean)
