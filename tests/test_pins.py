"""`pin` writes short entries into the user's own text, and what version 1.0 pinned still stands."""
import json
import math
import re

import measure
import pytest
import yaml
from conftest import EXAMPLES, ROOT
from shapely import wkt
from shapely.geometry import Polygon

# Written by version 1.0, and never made again.
OLD_PINS = ROOT / "tests" / "fixtures" / "pinned-1.0.yaml"
THREE_RIVERS = """\
seed: 13
table: 36in x 36in
terrain: [arid, forested-hills]
ledge: 3in
lines: [river, {kind: river, from: west, to: south, via: [[31, 26]]}, {kind: river, edge: west}]
"""
# An objective's best place is within a hair of too near a building.
ON_THE_BRINK = """\
seed: 1494
table: 1800x1200mm
units: in
method: none
terrain: mountains
objectives: 3
lines: [trail, stream]
features:
  - {kind: low-hill, at: [300mm, 300mm], angle: 184, size: 300x240mm}
  - {kind: orchard, at: [900mm, 300mm], angle: 76, shape: 526, size: 281x201mm,
     outline: [[-5, -3], [1, -4], [5, -2], [4, 3], [-1, 4], [-4, 2]]}
  - {kind: wooded-hill, at: [1500mm, 900mm], angle: 342, size: 312x227mm}
  - {kind: road, name: Way}
  - {kind: building, along: Way, count: 3}
"""
COMMENTED = """\
# Friday night
title:   The Ford   # three spaces, please
seed: 4

terrain: [forest,hills]  # as on the map
# features: to come
"""


def roll(sandtable, text, *flags):
    """The table, which must draw no warning."""
    done = sandtable("check", sandtable.write("rolled.yaml", text), *flags)
    assert "warning" not in done.stderr, done.stderr
    return sandtable.json("roll", "rolled.yaml", *flags)


def pin(sandtable, text, keep, *flags):
    sandtable("pin", sandtable.write("s.yaml", text), "--keep", keep, "-o", "pinned.yaml", *flags)
    return (sandtable.folder / "pinned.yaml").read_bytes().decode()


def apart(a, b):
    return measure.apart(a["outline"], b["outline"])


def has(table, feature):
    return any(other["kind"] == feature["kind"] and apart(other, feature) < 2 for other in table["features"])


def assert_same(table, again):
    assert again["deck"] == table["deck"] and again["exchanges"] == table["exchanges"]
    for key in "features", "crossings":
        assert [thing["kind"] for thing in again[key]] == [thing["kind"] for thing in table[key]]
        assert max(map(apart, table[key], again[key]), default=0) < 2


@pytest.mark.parametrize("by_number", [True, False])
def test_pinning_every_feature_changes_nothing(sandtable, by_number):
    text = "{terrain: [forest, hills], seed: 3}"
    table = roll(sandtable, text)
    keep = ",".join(str(feature["id"]) for feature in table["features"]) if by_number else "all"
    assert len(table["features"]) >= 4 and table["crossings"]
    assert_same(table, roll(sandtable, pin(sandtable, text, keep)))


@pytest.mark.parametrize("text, keep", [
    ("{terrain: [swamp, forested-hills], seed: 23, draws: all}", [3, 9, 10, 12]), (THREE_RIVERS, [6, 7, 8])],
    ids=["a card that other decks lack", "three rivers"])
def test_pins_are_valid_under_every_seed(sandtable, text, keep):
    table = sandtable.json("roll", sandtable.write("s.yaml", text))
    kept = [table["features"][number - 1] for number in keep]
    pin(sandtable, text, ",".join(map(str, keep)))
    for seed in [table["seed"], *range(10)]:
        again = sandtable.json("roll", "pinned.yaml", "--seed", seed)
        assert all(has(again, feature) for feature in kept), seed


def test_a_pin_stands_though_its_card_has_left_the_deck(sandtable):
    text = pin(sandtable, "draws: 0\ncards: [pond]\n", "1")
    table = roll(sandtable, text.replace("cards: [pond]", "substitute: {out: pond, in: hill}"))
    assert "pond" not in table["deck"] and "pond" in [feature["kind"] for feature in table["features"]]


@pytest.mark.parametrize("kind", ["woods", "hill", "marsh", "gully"])
def test_editing_a_pins_position_moves_the_feature(sandtable, kind):
    text = f"draws: 1\nforces: [{{contact: 3}}, {{contact: 3}}]\ncards: [{{card: {kind}, at: [40, 24]}}, blank]\n"
    pinned = yaml.safe_load(pin(sandtable, text, "1"))
    before, = roll(sandtable, yaml.safe_dump(pinned))["features"]
    x, y = pinned["features"][0]["at"]
    pinned["features"][0]["at"] = [x + 25, y - 2]
    after, = roll(sandtable, yaml.safe_dump(pinned))["features"]
    assert after["mark"] == pytest.approx([before["mark"][0] + 635, before["mark"][1] - 50.8], abs=0.1)
    assert measure.apart([(x + 635, y - 50.8) for x, y in before["outline"]], after["outline"]) < 1


def test_a_pinned_hill_given_the_rivers_outline_is_a_clash(sandtable):
    text = "draws: 0\ncards: [hill]\nlines: [river]\n"
    river = roll(sandtable, text)["features"][0]
    pinned = yaml.safe_load(pin(sandtable, text, "1,2"))
    points = [[f"{x}mm", f"{y}mm"] for x, y in river["outline"][::3]]
    pinned["features"][1] = {"kind": "hill", "card": 1, "outline": points}
    said = sandtable("check", sandtable.write("s.yaml", yaml.safe_dump(pinned))).stderr
    warning = said[said.index("warning: hill 2 is hidden under river 1"):]
    assert re.findall(r"\| +kind: (\w+)", warning)[:2] == ["hill", "river"]


@pytest.mark.parametrize("start, end", [("", "\n"), ("", "\r\n"), ("\ufeff", "\r\n")])
def test_the_text_is_kept_and_a_line_or_two_added_for_each_feature(sandtable, start, end):
    text = start + COMMENTED.replace("\n", end)
    pinned = pin(sandtable, text, "all")
    count = len(roll(sandtable, text)["features"])
    assert re.sub(r"^(features:|held:|  ).*\n", "", pinned, flags=re.M) == text
    assert pinned.index("held:") - len(text) < 600 * count
    assert pinned.count("\n") == pinned.count(end) and "mm" not in pinned


def test_pins_are_in_the_scenarios_units(sandtable):
    text = "table: 180x120cm\ndraws: 0\ncards: [hill]\n"
    hill, = roll(sandtable, text)["features"]
    entry, = yaml.safe_load(pin(sandtable, text, "1"))["features"]
    assert entry["at"] == pytest.approx([mm / 10 for mm in hill["mark"]], abs=0.01) and entry["piece"] == hill["piece"]


def test_pinning_again_keeps_what_is_named_and_what_was_written_by_hand(sandtable):
    text = COMMENTED + "features:\n  - {kind: ruin, at: [10, 10]}  # ours\n"
    whole = pin(sandtable, text, "all")
    assert pin(sandtable, whole, "all") == whole != text
    assert pin(sandtable, whole, "none") == text


def test_flags_and_named_files_are_written_in(sandtable):
    named = [sandtable.write("house.yaml", "terrain: {woods: {name: Jungle}}\n"),
             sandtable.write("theme.yaml", "inks: {text: '#004000'}\n"),
             sandtable.write("club.yaml", "- {kind: woods, size: 10x7in, name: Pine base}\n")]
    text = "seed: 1  # one\nrules: house.yaml  # two\ntheme: theme.yaml\ncollection: club.yaml  # three\n"
    flags = "--seed", 8, "--terrain", "forest,swamp"
    table = roll(sandtable, text, *flags)
    pinned = pin(sandtable, text, "all", *flags)
    for path in named:
        path.unlink()
    again = roll(sandtable, pinned)
    assert_same(table, again)
    assert all(again[key] == table[key] for key in ("seed", "rules", "theme", "forces"))
    assert re.findall(r"# (\w+)", pinned) == ["one", "two", "three"] and "Pine base" in pinned


def test_where_an_anchor_is_in_the_way_the_text_is_fresh_and_says_so(sandtable):
    sandtable.write("s.yaml", "seed: &year 1066\ntitle: *year\n")
    assert sandtable("pin", "s.yaml", "--keep", "1").stdout.startswith("seed: &year 1066\ntitle: *year\n")
    done = sandtable("pin", "s.yaml", "--keep", "1", "--seed", 5)
    table = roll(sandtable, done.stdout)
    assert "without its comments" in done.stderr and (table["title"], table["seed"]) == ("1066", "5")


@pytest.mark.parametrize("name", ["mountain-pass", "river-crossing", "desert-outpost", "club-night", "harvest-raid"])
def test_pinned_features_survive_new_seeds(sandtable, name):
    example = EXAMPLES / f"{name}.yaml"
    first = sandtable.json("roll", example)
    kept = [first["features"][0], first["features"][-1]]
    sandtable("pin", example, "--keep", ",".join(str(feature["id"]) for feature in kept), "-o", "pinned.yaml")
    tables = [sandtable.json("roll", "pinned.yaml", "--seed", seed) for seed in (101, 102, 103)]
    for feature in kept:
        copies = [min(table["features"], key=lambda other: math.dist(other["mark"], feature["mark"]))
                  for table in tables]
        assert apart(copies[0], feature) < 2
        for key in "kind", "outline", "art", "piece", "owned":
            assert copies[0].get(key) == copies[1].get(key) == copies[2].get(key)
            assert key == "outline" or copies[0].get(key) == feature.get(key)
    assert len({str(table["features"]) for table in tables}) == len(tables), "the rest should change"


@pytest.mark.parametrize("name", ["1", "2", "2-method"])
def test_an_old_saved_table_can_be_pinned_whole(sandtable, name):
    saved = ROOT / "tests" / "fixtures" / f"format-{name}.table.json"
    sandtable("pin", saved, "--keep", "all", "-o", "pinned.yaml")
    assert_same(json.loads(saved.read_text()), sandtable.json("roll", "pinned.yaml"))


@pytest.mark.parametrize("seed", [4, 5, 6])
def test_what_the_first_release_pinned_stays_exactly(sandtable, seed):
    text = OLD_PINS.read_text()
    pins = yaml.safe_load(text)["pinned"]
    assert [entry["kind"] for entry in pins] == ["river", "hill", "woods", "sangar"]
    features = roll(sandtable, text, "--seed", seed)["features"]
    for entry in pins:
        wanted = {key: value for key, value in entry.items() if key != "card"}
        assert any(wanted.items() <= feature.items() for feature in features), entry["kind"]


def test_old_pins_can_be_pinned_again_or_freed(sandtable):
    text = OLD_PINS.read_text()
    whole = pin(sandtable, text, "all")
    before, after = roll(sandtable, text), roll(sandtable, whole)
    assert whole.startswith(text[:text.index("pinned:\n")]) and "pinned" not in yaml.safe_load(whole)
    assert_same(before, after)
    assert before["features"][0]["outline"] == after["features"][0]["outline"]
    assert [entry["kind"] for entry in yaml.safe_load(pin(sandtable, text, "1"))["features"]] == ["river", "ford"]


def test_an_old_pinned_hill_keeps_its_ledge_and_says_so(sandtable):
    sandtable.write("pinned.yaml", OLD_PINS.read_text().replace("ledge: 1in", "ledge: 1.5in"))
    said = sandtable("roll", "pinned.yaml").stderr
    assert "was pinned without a 1½″ ledge" in said and "--> pinned.yaml:" in said


def test_an_old_pin_whose_mark_is_moved_off_it_is_pointed_at(sandtable):
    scenario = yaml.safe_load(OLD_PINS.read_text())
    scenario["pinned"][2]["mark"] = [100, 100]
    said = sandtable("roll", sandtable.write("s.yaml", yaml.safe_dump(scenario))).stderr
    assert re.search(r"this `woods` does not cover its `mark`.*\n +--> .*s.yaml:", said)


def test_a_fault_in_an_old_pin_is_pointed_at(sandtable):
    lines = OLD_PINS.read_text().replace("mark: [852, 780]", "mark: [852, 7800]").splitlines()
    said = sandtable("roll", sandtable.write("s.yaml", "\n".join(lines)), status=1).stderr
    assert f"s.yaml:{lines.index('  mark: [852, 7800]') + 1}:" in said


def test_with_no_method_a_deleted_pin_stays_gone(sandtable):
    text = pin(sandtable, COMMENTED, "all")
    kinds = [feature["kind"] for feature in roll(sandtable, text)["features"]]
    scenario = yaml.safe_load(text) | {"method": "none", "seed": 99}
    kinds.remove(scenario["features"].pop(1)["kind"])
    table = roll(sandtable, yaml.safe_dump(scenario))
    assert [feature["kind"] for feature in table["features"]] == kinds


@pytest.mark.parametrize("angle", [", angle: 48", ""])
def test_a_dune_without_room_keeps_the_wind(sandtable, angle):
    text = ("seed: 2\nterrain: dune-sea\nfeatures: [{kind: pond, at: [20, 20], size: 14x14in}]\n"
            f"cards: [{{card: dune, at: [20, 20]{angle}}}]\n")
    table = sandtable.json("roll", sandtable.write("s.yaml", text))
    pinned = pin(sandtable, text, "all")
    assert "left-out" in pinned
    assert sandtable.json("roll", "pinned.yaml")["wind"] == table["wind"]


def test_an_objective_whose_best_place_is_on_the_brink_stays(sandtable):
    pin(sandtable, ON_THE_BRINK, "all")
    before, after = (sandtable.json("roll", name)["objectives"] for name in ("s.yaml", "pinned.yaml"))
    assert len(before) == 3 and max(math.dist(a["at"], b["at"]) for a, b in zip(before, after, strict=True)) < 1


def test_a_shape_number_keeps_its_outline(sandtable):
    fixtures = ROOT / "tests" / "fixtures"
    features = sandtable.json("roll", fixtures / "shapes.yaml")["features"]
    for feature, line in zip(features, (fixtures / "shapes.wkt").read_text().splitlines(), strict=True):
        assert wkt.loads(line).hausdorff_distance(Polygon(feature["outline"])) < 1, feature["kind"]


def test_pieces_from_other_dice_withhold_their_own_throws_but_not_those_for_the_objectives(sandtable):
    told = sandtable("roll", "-", input="method: kings-of-war\nseed: 2\nfeatures:\n"
                     "- {kind: orchard, at: [30, 24], counted: yes, rolled: yes}\n").stdout
    assert "The throws: not given" in told and "Objectives: D3+2 gave 3." in told
