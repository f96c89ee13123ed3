"""Runs the manual's examples, page by page and in order.

A `yaml` block that starts with `# NAME.yaml` is written to that file, and any other is checked as a scenario. Each
`sandtable` line of an `sh` block must succeed without a warning. A `console` block shows a refusal, word for word.
"""
import json
import re
import shlex

import fitz
import pytest

from conftest import EXAMPLES, ROOT, commands_of, hinted

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"^```(yaml|sh|console)\n(.*?)^```", re.M | re.S)


def name_of(page):
    return page.name


def runs(page):
    return [(kind, text) for kind, text in EXAMPLE.findall(page.read_text())
            if kind == "yaml" or re.search(r"^(\$ )?sandtable ", text, re.M)]


def code_words(name):
    """Every word that a page sets as code."""
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`\n]+)`", (ROOT / "docs" / name).read_text()))))


@pytest.mark.parametrize("page", filter(runs, PAGES), ids=name_of)
def test_the_examples_run(sandtable, page):
    (sandtable.folder / "data").symlink_to(ROOT / "data")
    for kind, text in runs(page):
        if kind == "console":
            command, shown = text.split("\n", 1)
            assert sandtable(*shlex.split(command)[2:], status=1).stderr.strip() == shown.strip()
        elif kind == "sh":
            for line in re.findall(r"^sandtable (.*)", text, re.M):
                assert "warning" not in sandtable(*shlex.split(line, comments=True)).stderr, line
        elif name := re.match(r"# (\S+\.yaml)\n", text):
            sandtable.write(name[1], text)
        else:
            assert "warning" not in sandtable("check", "-", input=text).stderr, text


def anchors(page):
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", page.read_text(), re.M)}


def test_every_link_and_picture_leads_somewhere():
    broken = []
    for page in PAGES:
        for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', page.read_text()):
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            if not target.exists() or (anchor and anchor not in anchors(target)):
                broken.append(f"{page.name}: {link}")
    assert broken == []


def test_every_picture_is_shown_on_some_page():
    shown = {(page.parent / name).resolve() for page in PAGES for name in re.findall(r'src="([^"]+)', page.read_text())}
    assert {*ROOT.glob("out/samples/*.png"), *ROOT.glob("docs/pictures/*")} - shown == set()


def test_the_readme_lists_every_page():
    assert [page.name for page in PAGES[1:] if f"](docs/{page.name})" not in PAGES[0].read_text()] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_first_page_describes_the_pack_that_a_newcomer_gets(sandtable, paper):
    sandtable("build", EXAMPLES / "new-battle.yaml", "--paper", paper, "-o", "pack.pdf")
    with fitz.open(sandtable.folder / "pack.pdf") as pack:
        pages = [" ".join(page.get_text().split()) for page in pack]
    headings = ["Setup sheet", "Layout diagram", "Reference charts", "Reference charts", "Woods", "What to cut",
                "joins F-2", "joins F-1"]
    assert len(pages) == len(headings) and all(heading in page for heading, page in zip(headings, pages))
    manual = (ROOT / "docs" / "getting-started.md").read_text().replace("'", "’")
    for words in "22″ from west, 13″ from north", "arrow to 10 o’clock":
        assert words in manual and words in pages[0]
    assert "4 Hill 12 × 8″ F: body, crown" in pages[0]


@pytest.mark.parametrize("name, scenario", [
    ("scenario.md", "qqqqqq: 1"), ("scenario.md", "forces: [{qqqqqq: 1}, B]"), ("scenario.md", "lines: {qqqqqq: 1}"),
    ("scenario.md", "terrain: qqqqqq"), ("scenario.md", "cards: qqqqqq"), ("themes.md", "theme: {qqqqqq: 1}"),
    ("themes.md", "theme: {type: {qqqqqq: 1}}"), ("themes.md", "theme: {inks: {qqqqqq: 1}}"),
    ("house-rules.md", "rules: {terrain: {x: {qqqqqq: 1}}}"), ("house-rules.md", "rules: {hexes: {x: {qqqqqq: 1}}}"),
    ("house-rules.md", "rules: {terrain: {x: {shape: qqqqqq}}}"),
    ("house-rules.md", "rules: {terrain: {x: {painter: qqqqqq}}}")])
def test_a_page_names_everything_that_the_reader_takes(sandtable, name, scenario):
    assert hinted(sandtable("check", "-", input=scenario, status=1)) - code_words(name) == set()


def test_the_commands_page_names_every_command_and_flag(sandtable):
    commands = commands_of(sandtable)
    flags = {flag for command in commands for flag in re.findall(r"--[a-z-]+", sandtable(command, "--help").stdout)}
    assert "build" in commands and {*commands, *flags} - code_words("commands.md") == set()


def test_the_saved_table_page_names_every_key(sandtable):
    keys = set()
    for example in EXAMPLES.glob("*.yaml"):
        table = json.loads(sandtable("roll", example, "--json").stdout)
        keys.update(table, *table["features"], *table["forces"], *table["draws"], *table["crossings"])
    assert "outline" in keys and keys - code_words("saved-table.md") == set()
