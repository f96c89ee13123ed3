"""The page's core gives what the native program does, though its compiler, C library and word size all differ."""
import base64
import io
import json
import re
import subprocess
import zipfile

import fitz
import pytest

from conftest import EXAMPLES, PROGRAM, ROOT
from likeness import assert_alike, assert_same_pages

VARIED, BATCH = 500, 50
METHODS = {"chainmail", "none", "dba", "old-world", "squares", "tournament", "kings-of-war", "one-page-rules",
           "house method"}


def encoded(contents):
    return base64.b64encode(contents).decode()


NAMED = {str(path.relative_to(EXAMPLES)): encoded(path.read_bytes()) for path in EXAMPLES.glob("*/*.yaml")}


def printed(page, text, part, format, **options):
    answer = page.ask("print", text=text, part=part, format=format, options=options, files=NAMED, stem="x")
    assert "data" in answer, answer
    return base64.b64decode(answer["data"])


def assert_same_tables(page, sandtable, scenarios):
    """Byte for byte, as saved. Gives their methods."""
    tables = [sandtable("roll", "-", "--json", input=text).stdout for text in scenarios]
    for text, table in zip(scenarios, tables):
        assert printed(page, text, "table", "json").decode() == table, text
    return {json.loads(table).get("method", "chainmail") for table in tables}


def test_the_seed_catalogue(start, sandtable):
    lines = (ROOT / "tests" / "catalogue.tsv").read_text().splitlines()
    scenarios = [line.split("\t")[1] for line in lines if not line.startswith("#")]
    assert assert_same_tables(start(), sandtable, scenarios) == METHODS


@pytest.mark.parametrize("first", range(0, VARIED, BATCH))
def test_varied_tables(start, sandtable, first):
    tool = PROGRAM.parent / "tests" / "digest-tables"
    scenarios = subprocess.check_output([tool, str(first + BATCH), "--scenarios"], text=True).split("---\n")[first:-1]
    assert len(scenarios) == BATCH and len(assert_same_tables(start(), sandtable, scenarios)) > 3


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_the_pack_of_each_example(start, sandtable, example):
    pdf = printed(start(), example.read_text(), "pack", "pdf")
    assert_same_pages(sandtable, pdf, "build", example)
    sandtable.proof(sandtable.write("page.pdf", pdf))


def test_every_other_part_and_kind_of_file(start, sandtable):
    page, text = start(), "features: [{kind: hill, size: 14x10}]\ntable: 5x3ft\npaper: letter\ntheme: ink-saver\n"
    sandtable.write("a.yaml", text)
    for part, options, command in [("sight", {}, "sight"), ("setup", {"count": "3"}, "setup --count 3"),
                                   ("cards", {"set": "kit", "backs": "duplex"}, "cards --set kit --backs duplex"),
                                   ("layout", {"ratio": "1:4"}, "layout --ratio 1:4")]:
        assert_same_pages(sandtable, printed(page, text, part, "pdf", **options), *command.split(), "a.yaml")
    sandtable("layout", "a.yaml", "--dpi", 60, "-o", "map.png")
    assert_alike(fitz.Pixmap(printed(page, text, "layout", "png", dpi="60")),
                 fitz.Pixmap(str(sandtable.folder / "map.png")))
    sandtable("cut", "a.yaml", "--sheet", "400x300mm", "-o", "x-cut.svg")
    with zipfile.ZipFile(io.BytesIO(printed(page, text, "cut", "svg", sheet="400x300mm"))) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == {
            path.name: re.sub(rb"<!-- sandtable \w+ -->\n", b"", path.read_bytes())  # the command line's seal
            for path in sandtable.folder.glob("x-cut*.svg")}


@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_a_file_is_read_however_it_was_saved(start, mark):
    text = "title: Lützen – “1632” €\r\n"
    opened = start().ask("open", name="a.yaml", data=encoded((mark + text).encode()))
    assert opened["text"].removeprefix("\ufeff") == text
