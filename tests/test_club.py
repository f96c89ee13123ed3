"""The club's own table: owned pieces, house rules, and the sheets for choosing a table."""
import collections
import json
import re
import shutil

import fitz
import pytest
import yaml
from shapely.geometry import Point, Polygon

from conftest import EXAMPLES

SEEDS = range(1, 9)
FEW_PIECES = """\
table: 6ft x 4ft
terrain: [forest, hills]
draws: 7
collection:
  - {kind: woods, size: 10x7in, count: 2, name: Pine base}
  - {kind: hill, size: 11x8in, count: 1, name: Foam hill}
"""
FARMLAND = {"field": "Ploughed field", "orchard": "Orchard", "hamlet": "Hamlet"}


def text_of(sandtable, pdf):
    with fitz.open(sandtable.folder / pdf) as document:
        return " ".join(word for page in document for word in page.get_text().lower().split())


def pieces_used(table):
    used = collections.Counter()
    for feature in table["features"]:
        if "owned" in feature:
            used[feature["owned"]["name"]] += feature["owned"]["count"]
    return used


@pytest.mark.parametrize("example", sorted(EXAMPLES.glob("*.yaml")), ids=lambda path: path.stem)
def test_each_example_builds_a_clean_pack(sandtable, example):
    assert "warning" not in sandtable("build", example, "-o", "pack.pdf").stderr
    sandtable.proof("pack.pdf")


def test_a_table_uses_no_more_pieces_than_the_club_owns_and_lists_the_rest_to_make(sandtable):
    sandtable.write("club.yaml", FEW_PIECES)
    ran_out = 0
    for seed in SEEDS:
        table = sandtable.json("roll", "club.yaml", "--seed", seed)
        assert not pieces_used(table) - collections.Counter({"Pine base": 2, "Foam hill": 1})
        assert all(("owned" in feature) != feature.get("make", False) for feature in table["features"])
        woods = [feature for feature in table["features"] if feature["kind"] == "woods"]
        ran_out += len(woods) > pieces_used(table)["Pine base"] == 2
    assert ran_out, "no seed drew more woods than the club owns, so nothing was tested"


def test_the_example_cupboard_is_never_overdrawn(sandtable):
    cupboard = yaml.safe_load((EXAMPLES / "collections" / "cupboard.yaml").read_text())
    stock = collections.Counter({piece["name"]: piece["count"] for piece in cupboard})
    used = [pieces_used(sandtable.json("roll", EXAMPLES / "club-night.yaml", "--seed", seed)) for seed in SEEDS]
    assert any(pieces["River length"] for pieces in used)
    assert not any(pieces - stock for pieces in used)


def test_redraw_draws_only_cards_that_have_a_piece(sandtable):
    sandtable.write("club.yaml", FEW_PIECES.replace("draws: 7", "draws: 4\nshortage: redraw"))
    tables = [sandtable.json("roll", "club.yaml", "--seed", seed) for seed in SEEDS]
    for table in tables:
        drawn = collections.Counter(draw["card"] for draw in table["draws"])
        assert not drawn - collections.Counter(blank=8, woods=2, hill=1)
        assert drawn.total() >= 8
        assert all("owned" in feature for feature in table["features"])
    assert any("Set aside and redrawn" in table["notes"] for table in tables)


def test_redraw_leaves_a_methods_points_unspent_sooner_than_lay_what_is_not_owned(sandtable):
    sandtable.write("club.yaml", "method: old-world\nshortage: redraw\n"
                                 "collection: [{kind: woods, size: 10x6, count: 2}, {kind: building, size: 5x3}]\n")
    for seed in range(4):
        features = sandtable.json("roll", "club.yaml", "--seed", seed)["features"]
        assert sorted(feature["kind"] for feature in features) == ["building", "woods", "woods"]


def test_redraw_sets_aside_a_river_with_too_few_lengths(sandtable):
    sandtable.write("club.yaml", "collection: [{kind: river, size: 12x3in, count: 2}]\nshortage: redraw\ndraws: all\n")
    table = sandtable.json("roll", "club.yaml")
    assert [draw["card"] for draw in table["draws"]] == ["blank"] * 8
    assert table["unplaced"] == []


def test_owned_pieces_keep_their_size_are_named_and_need_no_stencil(sandtable):
    sandtable.write("club.yaml", FEW_PIECES.replace("draws: 7", "draws: 1\nforces: [{contact: 3}, {contact: 3}]")
                    + "cards: [{card: hill, angle: 0}, {card: woods, angle: 0}]\n")
    sizes = {}
    for feature in sandtable.json("roll", "club.yaml")["features"]:
        west, south, east, north = Polygon(feature["outline"]).bounds
        sizes[feature["owned"]["name"]] = pytest.approx([(east - west) / 25.4, (north - south) / 25.4], abs=0.05)
    assert sizes == {"Foam hill": [11, 8], "Pine base": [10, 7]}
    sandtable("setup", "club.yaml", "-o", "setup.pdf")
    assert "foam hill" in text_of(sandtable, "setup.pdf") and "pine base" in text_of(sandtable, "setup.pdf")
    sandtable("stencils", "club.yaml", "-o", "stencils.pdf")
    assert not (sandtable.folder / "stencils.pdf").exists()


@pytest.mark.parametrize("seed", range(4))
def test_an_owned_hill_has_no_cross_and_is_measured_to_its_middle(sandtable, seed):
    sandtable.write("club.yaml", f"seed: {seed}\nunits: cm\ntable: 180x120\ndraws: 0\ncards: [hill]\n"
                    f"collection: [{{kind: hill, size: {30 + seed}x20}}]\n")
    hill, = sandtable.json("roll", "club.yaml")["features"]
    sandtable("setup", "club.yaml", "-o", "setup.pdf")
    words = text_of(sandtable, "setup.pdf")
    (x, side), (y, end) = re.findall(r"(\d+)\scm from (west|east|south|north)", words)[:2]
    told = Point(10 * int(x) if side == "west" else 1800 - 10 * int(x),
                 10 * int(y) if end == "south" else 1200 - 10 * int(y))
    assert told.distance(Polygon(hill["outline"]).centroid) < 20
    assert "measure to the middle of each" in words and "arrow" not in words and "stencil" not in words


def owned_hill(sandtable, ledge, piece):
    """The narrowest ledge of the club's one hill, in inches, and what the program said."""
    sandtable.write("club.yaml", f"ledge: {ledge}\ndraws: 0\ncards: [hill]\ncollection:\n  - {{kind: hill, {piece}}}\n")
    done = sandtable("roll", "club.yaml", "--json")
    hill, = json.loads(done.stdout)["features"]
    body, crown = (Polygon(layer["outline"]).exterior for layer in hill["layers"])
    return body.distance(crown) / 25.4, done.stderr


def test_an_owned_hill_too_small_for_the_ledge_is_named(sandtable):
    ledge, said = owned_hill(sandtable, "3in", "size: 11x8in, name: Foam hill")
    assert ledge == pytest.approx(1.375, abs=0.06)
    assert "`Foam hill` is too small for a 3″ ledge, so it is shown with one of 1⅜″\n  --> club.yaml:5:" in said


def test_an_owned_hill_with_room_for_the_ledge_has_it(sandtable):
    ledge, said = owned_hill(sandtable, "2in", "size: 14x10in")
    assert ledge >= 1.99 and said == ""


def test_an_owned_dune_has_only_the_layers_that_it_has_room_for(sandtable):
    sandtable.write("club.yaml", "terrain: arid\ncollection: [{kind: dune, size: 12x6in, count: 3}]\n")
    runs = [sandtable("roll", "club.yaml", "--seed", seed) for seed in SEEDS]
    assert [done.stderr for done in runs if done.stderr] == [] and any("12 × 6″ dune" in done.stdout for done in runs)


@pytest.fixture
def farmland(sandtable):
    """A scenario that draws each of the example pack's terrains, beside a copy of the pack."""
    shutil.copy(EXAMPLES / "rules" / "farmland.yaml", sandtable.folder)
    return sandtable.write("farm.yaml", "rules: farmland.yaml\nterrain: farmland\ncards: [field, orchard, hamlet]\n")


def test_the_packs_hex_changes_the_deck_and_the_odds(sandtable, farmland):
    result = sandtable.json("deck", farmland)
    assert {kind: result["deck"][kind] for kind in FARMLAND} == {"field": 4, "orchard": 2, "hamlet": 1}
    assert sum(result["deck"].values()) == 20
    assert result["odds"]["hamlet"] == pytest.approx(result["draws"] / 20)


@pytest.mark.parametrize("command", ["cards", "chart", "layout", "setup"])
def test_the_packs_terrain_reaches_the_pages(sandtable, farmland, command):
    sandtable(command, farmland, "-o", "pages.pdf")
    text = text_of(sandtable, "pages.pdf")
    assert [name for name in FARMLAND.values() if name.lower() not in text] == []
    assert command == "layout" or "no mounted charges" in text
    sandtable.proof("pages.pdf")


def test_a_saved_table_prints_the_same_after_its_pack_is_deleted(sandtable, farmland):
    sandtable("build", farmland, "-o", "first/farm.pdf")
    (sandtable.folder / "farmland.yaml").unlink()
    farmland.unlink()
    sandtable("build", "first/farm.table.json", "-o", "second/farm.pdf")
    assert "hamlet" in text_of(sandtable, "second/farm.pdf")
    first, second = ((sandtable.folder / run / "farm.pdf").read_bytes() for run in ("first", "second"))
    assert first == second


@pytest.mark.parametrize("name, paper, theme", [
    ("mountain-pass", "letter", "colour"), ("landing", "a4", "ink-saver"), ("harvest-raid", "a4", "colour")])
@pytest.mark.parametrize("command", ["sight", "compare", "setup --count 3"])
def test_the_sheets_for_choosing_are_clean(sandtable, command, name, paper, theme):
    sandtable(*command.split(), EXAMPLES / f"{name}.yaml", "--paper", paper, "--theme", theme, "-o", "sheet.pdf")
    sandtable.proof("sheet.pdf")


def test_a_contact_sheet_names_each_seed_and_an_event_has_one_packing_list(sandtable):
    sandtable("compare", "--terrain", "hills", "--seed", 70, "--count", 4, "-o", "compare.pdf")
    assert [seed for seed in range(69, 76) if f"seed {seed}" in text_of(sandtable, "compare.pdf")] == [70, 71, 72, 73]
    sandtable("setup", EXAMPLES / "club-night.yaml", "--count", 3, "-o", "event.pdf")
    text = text_of(sandtable, "event.pdf")
    assert text.count("packing list") == 1 and text.count("what to bring") == 3
