"""The club's own pieces keep their sizes, say why they go unused, and are shared out at an event."""
import random
import re

import pytest
import yaml
from shapely.geometry import LineString, Polygon

import measure
from conftest import CASES, ROOT
from measure import printed


def words_of(sandtable, *arguments):
    return measure.text(*printed(sandtable, "setup", *arguments))


def figure(text):
    return float(text.translate({ord("¼"): ".25", ord("½"): ".5", ord("¾"): ".75"}))


def test_a_count_is_never_taken_for_a_side(sandtable):
    sandtable.write("s.yaml", "table: 180x120cm\nmethod: none\nlines: [{kind: road, from: north, to: south}]\n"
                              "collection: [{kind: woods, size: 35x25cm, count: 2}, {kind: road, size: 30x6cm, "
                              "count: 9}, {kind: hill, size: 30x20cm, count: 2, name: Foam}]\n"
                              "features: [woods, woods, hill, hill]")
    words = words_of(sandtable, "s.yaml")
    assert "2 of the 35 × 25 cm woods" in words and "2 × Foam" in words
    assert words.count("of the 30 × 6 cm road") == 2 and not re.search(r"\d × \d+ × \d", words)


def test_a_piece_at_the_edge_is_never_cut(sandtable):
    said = sandtable("build", CASES / "owned-edge.yaml", "-o", "x.pdf").stderr
    assert "`Foam` overhangs the west edge by 5″" in said and "owned-edge.yaml:3:" in said
    for source in CASES / "owned-edge.yaml", "x.table.json", ROOT / "tests" / "fixtures" / "owned-edge-1.1.table.json":
        words = words_of(sandtable, source)
        assert "14 × 9″ Foam; overhangs the edge 2″ from west, 20″ from south" in words and "Foam, 14 × 9″" in words
        pinned = sandtable("pin", source, "--keep", "all").stdout
        assert "14 × 9″; Foam; overhangs" in sandtable("roll", "-", input=pinned).stdout


@pytest.mark.parametrize("kind, size", [("wall", (8, 1)), ("hedge", (12, 1)), ("gully", (14, 4)), ("road", (12, 2))])
def test_nor_is_one_length_of_a_line(sandtable, kind, size):
    sandtable.write("s.yaml", f"method: none\ncollection: [{{kind: {kind}, size: {size[0]}x{size[1]}in, name: Ours}}]\n"
                              f"features: [{{kind: {kind}, piece: Ours, at: [95, 10]}}]")
    said = sandtable("build", "s.yaml", "-o", "x.pdf").stderr
    assert f"`Ours` overhangs the east edge by {size[0] // 2 - 1}″" in said
    sandtable.write("p.yaml", sandtable("pin", "x.table.json", "--keep", "all").stdout)
    for source in "s.yaml", "x.table.json", "p.yaml":
        assert f"{size[0]} × {size[1]}″; Ours; overhangs the edge" in words_of(sandtable, source)


@pytest.mark.parametrize("kind", "hill low-hill high-hill wooded-hill impassable woods marsh pond rough gully dune "
                                 "oasis outcrop wadi village building ruin field orchard hedge wall fence".split())
def test_every_kind_is_listed_at_the_size_that_the_club_gave(sandtable, kind):
    chance = random.Random(kind)
    sizes = [(chance.randint(32, 48) / 4, chance.randint(8, 30) / 4) for _ in range(6)]
    sandtable.write("s.yaml", yaml.safe_dump({
        "method": "none",
        "collection": [{"kind": kind, "size": f"{x}x{y}in", "name": f"Ours{i}"} for i, (x, y) in enumerate(sizes)],
        "features": [{"kind": kind, "piece": f"Ours{i}", "at": [19 * i, 24], "angle": chance.randint(0, 359)}
                     for i in range(6)]}))
    listed = re.findall(r"(\S+) × (\S+)″; Ours(\d)", sandtable("roll", "s.yaml").stdout)
    assert {int(i): (figure(x), figure(y)) for x, y, i in listed} == dict(enumerate(sizes))


def test_a_piece_keeps_its_size_and_its_way_as_it_goes_over_the_edge(sandtable):
    wests = []
    for x in 87, 87.7, 87.9, 88.9, 90, 96:
        sandtable.write("s.yaml", (CASES / "owned-edge.yaml").read_text().replace("[2, 20]", f"[{x}, 20]"))
        assert "14 × 9″; Foam" in sandtable("roll", "s.yaml").stdout
        wests.append(Polygon(sandtable.json("roll", "s.yaml")["features"][0]["outline"]).bounds[0] - x * measure.INCH)
    assert wests == pytest.approx([wests[0]] * 6, abs=0.1)


def test_a_field_that_is_owned_is_laid_by_its_corners(sandtable):
    said = sandtable("roll", "-", input="method: none\ncollection: [{kind: field, size: 12x8in, name: Felt}]\n"
                                        "features: [{kind: field, piece: Felt, at: [20, 14]}]").stdout
    assert "south-west corner: 14″ from west, 10″ from south; 12″ side runs east" in said


@pytest.mark.parametrize("kind, at, says", [
    ("woods", "[-2, 20]", "2″ past the west edge, 20″ from south"),
    ("building", "[1, 1]", "north-east corner: 6″ from west, 4¾″ from south")])
def test_so_is_any_kind_and_its_twin(sandtable, kind, at, says):
    sandtable.write("s.yaml", f"method: none\nsymmetry: turn\nfeatures: [{{kind: {kind}, piece: Ours, at: {at}}}]\n"
                              f"collection: [{{kind: {kind}, size: 10x7.5in, name: Ours, count: 2}}]")
    words = words_of(sandtable, "s.yaml")
    assert says in words and "2 × Ours, 10 × 7½″" in words
    for feature in sandtable.json("roll", "s.yaml")["features"]:
        assert Polygon(feature["owned"]["outline"]).buffer(0.1).contains(Polygon(feature["outline"]))


def test_a_piece_is_listed_to_the_quarter_inch_and_a_length_of_hedge_is_not_shortened(sandtable):
    words = words_of(sandtable, sandtable.write("s.yaml", """method: none
collection: [{kind: woods, size: 10.25x6.75in, name: Pines}, {kind: hedge, size: 12x0.75in, name: Bocage}]
features: [{kind: woods, piece: Pines}, {kind: hedge, piece: Bocage, path: [[10, 10], [15, 10]]}]"""))
    assert "Pines, 10¼ × 6¾″" in words and "Bocage, 12 × ¾″" in words


@pytest.mark.parametrize("text, says", [
    ((CASES / "owned-unused.yaml").read_text(),
     "Big wood (14 × 10″) is not used for the woods (3) or the woods (4): it is larger"),
    ("method: tournament\ncollection: [{kind: ruin, size: 2x2in, name: Shed}]", "it is smaller than the method allows"),
    ("table: 2x2\ndraws: 0\ncards: [woods]\ncollection: [{kind: woods, size: 30x30in, name: Wold}]", "no room for it"),
    ("method: none\nlines: [road]\ncollection: [{kind: road, size: 6x2in, count: 2}]", "more lengths"),
    ("method: none\nfeatures: [{kind: pond, at: [20, 20]}]\ncollection: [{kind: pond, size: 6x4in}]",
     "without naming")])
def test_a_spare_piece_that_does_not_serve_says_why(sandtable, text, says):
    scenario = sandtable.write("s.yaml", text)
    assert says in sandtable("roll", scenario).stdout and says in words_of(sandtable, scenario)


def test_nothing_is_said_of_a_piece_that_is_in_use(sandtable):
    said = sandtable("roll", "-", input="method: none\nfeatures: [{kind: woods, count: 2}]\n"
                                        "collection: [{kind: woods, size: 9x6in}]").stdout
    assert "to make" in said and "not used" not in said


@pytest.mark.parametrize("table, units", [("6x4ft", "inches"), ("180x120cm", "centimetres")])
def test_a_bare_size_in_a_shared_file_says_which_unit_was_taken(sandtable, table, units):
    sandtable.write("club.yaml", "- {kind: hill, size: 9x6in}\n- {kind: woods, size: 12x8}\n")
    said = sandtable("check", sandtable.write("s.yaml", f"table: {table}\ncollection: club.yaml")).stderr
    assert said.count("warning") == 1 and f"taken to be in {units}" in said and "club.yaml:2:23" in said
    inline = sandtable.write("s.yaml", f"table: {table}\ncollection: [{{kind: woods, size: 12x8}}]")
    assert "warning" not in sandtable("check", inline).stderr


def booked(pages, name):
    """How many rows of each table's sheet are laid with that piece."""
    return [len(re.findall(rf"″ {name}(?: |;)", words)) for words in map(measure.text, pages) if "Setup sheet" in words]


def test_an_event_shares_out_a_stock_that_is_short(sandtable):
    pdf = printed(sandtable, "setup", CASES / "event-stock.yaml", "--count", 2)
    assert booked(pdf, "Pine base") == [1, 1] and "Pine base 10 × 7″ 2 2 1–2" in measure.text(pdf[0])


@pytest.mark.parametrize("more", ["", "symmetry: turn", "method: squares"])
def test_no_table_of_an_event_is_left_bare_while_the_first_take_all(sandtable, more):
    sandtable.write("s.yaml", f"table: 6x4\nterrain: forest\nshortage: redraw\n{more}\ncollection:\n"
                              "- {kind: woods, size: 8x6in, count: 8, name: Pines}\n"
                              "- {kind: hill, size: 9x7in, name: Foam}\n")
    pdf = printed(sandtable, "setup", "s.yaml", "--count", 4)
    assert booked(pdf, "Pines") == [2] * 4 and sum(booked(pdf, "Foam")) <= 1
    sandtable.proof("out.pdf")


def test_a_stock_that_is_enough_leaves_each_seed_its_own_table(sandtable):
    sandtable.write("s.yaml", "table: 6x4\nshortage: redraw\n"
                              "collection: [{kind: woods, size: 8x6in, count: 4, name: Pines}]")
    _, *sheets = printed(sandtable, "setup", "s.yaml", "--count", 2)
    places = re.compile(r"\S+ from \w+, \S+ from \w+").findall
    for seed, sheet in enumerate(sheets, 1):
        assert places(measure.text(sheet)) == places(words_of(sandtable, "s.yaml", "--seed", seed)) != []


def test_an_event_that_shares_has_the_stencils_that_no_seed_would_give(sandtable):
    sandtable.write("s.yaml", "method: none\nhills: unique\nshortage: redraw\nfeatures: [hill]\n"
                              "collection: [{kind: hill, size: 9x7in, name: Foam}]")
    pdf = printed(sandtable, "setup", "s.yaml", "--count", 2)
    assert booked(pdf, "Foam") == [1, 0] and "Hill, no. 1 on the map" in measure.text(pdf[3])
    assert "Table 2 · Stencils" in measure.text(pdf[3])


@pytest.mark.parametrize("held", [False, True])
def test_the_packing_list_says_where_the_stencils_are_and_names_no_command(sandtable, held):
    scenario = sandtable.write("s.yaml", "table: 3x2\nhills: unique\ndraws: 0\ncards: [hill]\n")
    if held:
        sandtable.write("s.yaml", sandtable("pin", scenario, "--keep", "all").stdout)
    pdf = printed(sandtable, "setup", scenario, "--count", 2)
    words = measure.text(pdf[0])
    assert "run sandtable" not in words and ("give the battle the seed" in words) != held
    assert ("stencils follow the last table" in words) == held == (len(pdf) > 3)


def test_a_piece_that_the_scenario_names_is_on_every_table_and_listed_to_borrow(sandtable):
    sandtable.write("s.yaml", (CASES / "owned-edge.yaml").read_text() + "shortage: redraw")
    pdf = printed(sandtable, "setup", "s.yaml", "--count", 2)
    assert booked(pdf, "Foam") == [1, 1] and "Foam 14 × 9″ 2 1 1 1–2" in measure.text(pdf[0])


@pytest.mark.parametrize("step, lengths, inches", [("{place: road, size: 18in}", 3, 18),
                                                   ("{place: road, size: 20..26in}", 4, 24)])
def test_a_methods_road_is_joined_from_the_clubs_lengths(sandtable, step, lengths, inches):
    sandtable.write("s.yaml", f"method: {{steps: [{step}, {step}]}}\n"
                              "collection: [{kind: road, size: 6x2in, count: 5, name: Cobbles}]")
    said = sandtable("roll", "s.yaml").stdout
    assert said.count("Cobbles\n") == 1 and f"{inches}″ long, 2″ wide; {lengths} × Cobbles" in said
    assert said.count("to make") == 1 and "the lengths that are left do not add up" in said


def test_a_throw_that_is_left_out_for_want_of_a_piece_is_told(sandtable):
    sandtable.write("s.yaml", "method: {steps: {name: Wet, count: 2, place: {roll: d2, 1: pond, 2: marsh}}}\n"
                              "shortage: redraw\ncollection: [{kind: woods, size: 9x6in}]")
    assert "Wet: 2 left out, as the club has no piece to use" in words_of(sandtable, "s.yaml")


def test_the_packing_list_keeps_namesakes_apart_and_gives_each_its_size(sandtable):
    sandtable.write("s.yaml", """
        method: none
        collection: [{kind: woods, size: 8x6in, name: Base}, {kind: marsh, size: 8x6in, name: Base},
                     {kind: hedge, size: 8x1in, count: 2, name: Bit}, {kind: hedge, size: 4x1in, name: Bit}]
        features: [woods, marsh, {kind: hedge, count: 3}]""")
    words = measure.text(printed(sandtable, "setup", "s.yaml", "--count", 2)[0])
    for row in "Base (marsh) 8 × 6″ 2 1 1", "Base (woods) 8 × 6″ 2 1 1", "Bit 8 × 1″ 4 2 2", "Bit 4 × 1″ 2 1 1":
        assert row in words
    sandtable("build", "s.yaml", "-o", "x.pdf")
    assert "2 × Bit, 8 × 1″" in words_of(sandtable, "x.table.json")


@pytest.mark.parametrize("wanted", ["cards: [gully]\nshortage: redraw",
                                    "method: none\nfeatures: [{kind: gully, piece: Ditch}]"])
@pytest.mark.parametrize("seed", range(1, 6))
def test_a_gully_of_one_piece_is_as_long_as_that_piece(sandtable, wanted, seed):
    sandtable.write("s.yaml", f"table: 6x4ft\ncollection: [{{kind: gully, size: 14x3in, name: Ditch}}]\n{wanted}")
    gully, = (feature for feature in sandtable.json("roll", "s.yaml", "--seed", seed)["features"] if "owned" in feature)
    assert LineString(gully["path"]).length == pytest.approx(14 * measure.INCH, abs=13)


def test_a_twin_is_not_said_to_lack_room(sandtable):
    sandtable.write("s.yaml", "method: none\nsymmetry: turn\nfeatures: [{kind: woods, piece: A, at: [20, 12]}]\n"
                              "collection: [{kind: woods, size: 9x6in, name: A}, {kind: woods, size: 8x5in, name: B}]")
    assert "not used for the woods (2): a twin must match" in sandtable("roll", "s.yaml").stdout


@pytest.mark.parametrize("count", [2, 4, 5, 7])
def test_squares_share_out_a_collection_that_is_too_small_for_them_all(sandtable, count):
    text = f"method: squares\nshortage: redraw\ncollection: [{{kind: woods, size: 9x6in, count: {count}}}]\n"
    for seed in range(8):
        table = sandtable.json("roll", sandtable.write("s.yaml", text), "--seed", seed)
        north = sum(feature["mark"][1] > table["table"]["depth"] / 2 for feature in table["features"])
        laid = len(table["features"])  # a square may throw fewer than its share, but never none
        assert min(count, 6) <= laid <= count and abs(2 * north - laid) <= 1
