"""What the core makes of each gesture, asked for as the page asks. test_editor_map.py makes them by hand."""
import base64
import io
import math
import re
import subprocess
import zipfile

import fitz
import pytest
import yaml
from shapely.geometry import Point, Polygon

from conftest import ROOT, WEB_PAGE
from editor import INCH, Page, Server, open_chromium, same_place
from web.likeness import assert_alike

FARM = """# The farm
title: Farm   # for Friday
table: 6x4ft
method: none
features:
  - {kind: hill, name: Knoll, at: [20, 30], size: 14x10}
  # which the church stands on
  - {kind: building, at: [20, 30], size: 3x2, upon: Knoll}
  - {kind: river, path: [[50, 0], [54, 24], [50, 48]]}
  - {kind: ford, at: [54, 24]}
  - {kind: field, name: Acre, at: [20, 10], size: 10x6}
  - {kind: hedge, along: Acre}
"""
METHODS = ["dba", "old-world", "squares", "tournament", "kings-of-war", "one-page-rules"]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Or the core in the one file, which answers in the same way."""
    folder = tmp_path_factory.mktemp("editor")
    with open_chromium() if WEB_PAGE else Server(folder, "--no-browser") as started:
        if WEB_PAGE:
            started = Page(started, folder)
            started.open(WEB_PAGE.as_uri())
        yield started


class Work:
    def __init__(self, server, text):
        self.server = server
        self.take(server.ask("view", text=text, room=[60, 60]))

    def take(self, view):
        assert view.get("table"), view
        self.view, self.text, self.pieces = view, view["text"], view["table"]["pieces"]
        self.tree = yaml.safe_load(self.text)
        return self.pieces[view["selected"]] if view.get("selected", -1) >= 0 else None

    def attempt(self, verb, piece=None, **gesture):
        index = self.pieces.index(self.find(piece) if isinstance(piece, str) else piece) if piece else -1
        return self.server.ask("change", text=self.text, room=[60, 60], gesture={"is": verb, "piece": index, **gesture})

    def do(self, verb, piece=None, **gesture):
        """Gives the piece that it leaves in hand."""
        return self.take(self.attempt(verb, piece, **gesture))

    def set(self, key, value=""):
        self.do("set", key=key, value=value)

    def all(self, kind):
        return [piece for piece in self.pieces if piece["kind"] == kind]

    def find(self, kind):
        return self.all(kind)[0]

    def missing(self, pieces):
        return [piece for piece in pieces if not any(same_place(piece, other) for other in self.pieces)]


@pytest.mark.parametrize("source", ["new-battle", "river-crossing", "desert-outpost", "harvest-raid", "club-night",
                                    "landing", "border-raid", *METHODS])
def test_moving_or_removing_a_piece_that_the_engine_laid_moves_no_other(server, source):
    text = f"method: {source}\nseed: 3\n" if source in METHODS else server.ask("example", name=source)["text"]
    work = Work(server, text)
    before = [piece for piece in work.pieces if "move" in piece["can"]]
    piece = [piece for piece in before if "stretch" in piece["can"] and not piece["locked"]][-1]
    pair = [piece, *[work.pieces[piece["twin"]]] * (piece["twin"] >= 0)]
    moved = work.do("move", piece, shift=[INCH, -INCH])
    assert moved["at"] == pytest.approx([piece["at"][0] + INCH, piece["at"][1] - INCH], abs=1)
    assert [other for other in work.missing(before) if other not in pair] == []
    assert moved["locked"] and {entry.get("rolled") for entry in work.tree["features"]} == {True, None}
    count = len(work.pieces)
    work.do("remove", moved)
    assert [other for other in work.missing(before) if other not in pair] == []
    assert len(work.pieces) <= count - len(pair)
    assert not any("room" in warning["message"] for warning in work.view["diagnostics"])


def test_a_gesture_changes_only_its_own_words(server):
    work = Work(server, FARM)
    work.do("move", "field", shift=[2 * INCH, 0])
    assert work.text == FARM.replace("[20, 10]", "[22, 10]")
    work.set("title", "yes: #1")
    assert work.tree["title"] == "yes: #1" and "   # for Friday\n" in work.text


def test_what_belongs_to_a_piece_follows_it(server):
    work = Work(server, FARM)
    work.do("move", "river", shift=[-6 * INCH, 0])
    assert work.find("ford")["at"] == pytest.approx([48 * INCH, 24 * INCH], abs=3)
    work.do("type", "hill", key="name", value="Windmill Hill")
    assert work.tree["features"][1]["upon"] == "Windmill Hill"
    work.do("move", "building", shift=[16 * INCH, 0])
    assert "upon" not in work.tree["features"][1]
    assert "follows" in work.attempt("move", "hedge", shift=[INCH, 0])["refused"][0]["message"]
    work.do("remove", "field")
    work.do("remove", "river")
    assert [piece["kind"] for piece in work.pieces] == ["hill", "building"]
    assert "# which the church stands on" in work.text


@pytest.mark.parametrize("symmetry, image", [("turn", (50, 38)), ("mirror", (22, 38))])
def test_a_twin_follows_whichever_of_the_two_is_moved(server, symmetry, image):
    work = Work(server, f"table: 6x4ft\nmethod: none\nsymmetry: {symmetry}\nfeatures: [{{kind: woods, at: [20, 10]}}]")
    work.do("move", work.pieces[0], shift=[2 * INCH, 0])
    assert work.pieces[1]["at"] == pytest.approx([side * INCH for side in image], abs=0.5)
    work.do("move", work.pieces[1], shift=[0, -3 * INCH])
    assert work.tree["features"] == [{"kind": "woods", "at": [22, 13]}]


def test_objectives_and_zones_that_face_each_other_go_together(server):
    work = Work(server, "table: 6x4ft\nmethod: none\nsymmetry: turn\ndeployment: edges\nobjectives: [[36, 24]]")
    objective = work.do("add", sort="objective", points=[[10 * INCH, 10 * INCH]])
    objective = work.do("move", objective, shift=[2 * INCH, 0])
    assert [entry["at"] for entry in work.tree["objectives"]] == [[36, 24], [12, 10], [60, 38]]
    work.do("remove", work.pieces[objective["twin"]])
    assert work.tree["objectives"] == [{"at": [36, 24]}]
    zone = work.do("reshape", "zone", points=[[0, 0], [20 * INCH, 0], [0, 20 * INCH]])
    assert work.tree["deployment"][1]["outline"] == [[72, 48], [52, 48], [72, 28]]
    assert work.pieces[zone["twin"]] == work.all("zone")[1]
    work.do("remove", zone)
    assert "deployment" not in work.tree
    work.do("add", sort="zone", force=1, points=[[0, 0], [9 * INCH, 0], [0, 9 * INCH]])
    assert [(entry["force"], entry["outline"][0]) for entry in work.tree["deployment"]] == [
        ("North", [0, 0]), ("South", [72, 48])]


def test_the_first_touch_finds_the_right_one_of_two_pieces_that_share_a_mark(server):
    work = Work(server, "table: 6x4ft\ndraws: 1\nfeatures:\n- {kind: road, name: EW, path: [[0, 24], [72, 24]]}\n"
                        "- {kind: road, name: NS, path: [[36, 0], [36, 48]]}\n")
    assert math.dist(*(road["at"] for road in work.all("road"))) < 1
    work.do("remove", work.all("road")[1])
    assert "EW" in work.text and "NS" not in work.text


def test_other_units_move_no_objective(server):
    work = Work(server, "table: 6x4ft\nsymmetry: mirror\nseed: 2\nlines: [road]\nobjectives: 2\n")
    before = work.pieces
    work.set("units", "cm")
    assert work.missing(before) == []


def test_a_table_that_is_the_same_for_both_sides_is_even(server):
    assert server.ask("candidate", text="method: tournament", seed="11")["balance"]["imbalance"] == 0
    lopsided = "method: none\nsymmetry: turn\nfeatures: [{kind: woods, at: [20, 10], twin: no}]"
    assert server.ask("advise", text=lopsided)["balance"]["verdict"] == "Favours South"


def test_owning_a_piece_moves_nothing_that_is_held_and_a_setting_that_does_says_so(server):
    work = Work(server, "method: tournament\nseed: 3\n")
    work.do("remove", "ruin")
    before = work.pieces
    work.set("collection.add", "ruin")
    assert work.missing(before) == [] and len(work.pieces) == len(before) and not work.view["remark"]
    assert "This table uses none" in str(work.view["table"]["fight"])
    work.set("forces.0.terrain", "swamp")
    assert work.missing(before) == [] and "rolled" in work.attempt("set", key="symmetry", value="mirror")["remark"]
    work.set("seed", "4")
    assert not work.view["remark"] and "This table uses 1" in str(work.view["table"]["fight"])
    assert "you do not own: ruin" in str(work.view["table"]["fight"])


def test_a_landform_is_one_piece_to_make_however_many_contours_it_has(server):
    work = Work(server, "method: none\ncollection: [{kind: woods, size: 9x6in}]\nfeatures:\n"
                        "  - {kind: contour, outline: [[5, 5], [30, 5], [30, 30], [5, 30]]}\n"
                        "  - {kind: contour, outline: [[10, 10], [25, 10], [25, 25], [10, 25]]}\n"
                        "  - {kind: hollow, outline: [[15, 15], [20, 15], [20, 20], [15, 20]]}\n")
    assert "you do not own: landform." in str(work.view["table"]["fight"])


def test_owned_pieces_that_share_a_name_are_counted_apart(server):
    work = Work(server, "method: none\nfeatures: [{kind: woods, count: 2}, {kind: marsh}]\ncollection:\n"
                        "  - {kind: woods, size: 9x6in, count: 2, name: Felt}\n"
                        "  - {kind: marsh, size: 9x6in, count: 2, name: Felt}\n")
    assert re.findall(r"This table uses (\w+)", str(work.view["table"]["fight"])) == ["2", "1"]


def test_the_common_landscape_goes_once_each_force_has_its_own(server):
    work = Work(server, "terrain: forest\nseed: 3\n")
    work.set("forces.0.terrain", "swamp")
    assert yaml.safe_load(work.text)["terrain"] == "forest"
    work.set("forces.1.terrain", "hills")
    assert "terrain" not in yaml.safe_load(work.text)


def test_a_roll_after_one_objective_is_moved_puts_the_rest_where_the_game_wants_them(server):
    work = Work(server, "method: tournament\nseed: 3\n")
    work.do("move", work.all("objective")[1], shift=[0, INCH])
    before = work.all("objective")
    work.set("seed", "4")
    assert work.missing(before) == before[3:] and len(work.all("objective")) == 5
    for zone, objective in zip(work.all("zone"), work.all("objective")[3:], strict=True):
        assert Polygon(zone["outline"]).contains(Point(objective["at"]))


def test_new_zones_move_the_games_objectives_into_them_and_no_terrain(server):
    work = Work(server, "method: tournament\nseed: 3\n")
    work.do("move", "ruin", shift=[INCH, 0])
    ruins = work.all("ruin")
    work.set("deployment", "quarters")
    assert work.missing(ruins) == [] and len(work.all("ruin")) == 12
    for zone in work.all("zone"):
        assert any(Polygon(zone["outline"]).contains(Point(each["at"])) for each in work.all("objective"))


def test_an_event_has_the_table_that_is_shown_and_then_new_ones(server):
    work = Work(server, "method: tournament\nseed: 3\n")
    work.do("move", "ruin", shift=[INCH, 0])

    def places(count):
        printed = server.ask("print", text=work.text, part="setup", options={"count": count})
        return [{line for line in sheet.get_text().splitlines() if "″ from " in line}
                for sheet in fitz.open("pdf", base64.b64decode(printed["data"]))]

    _, first, second = places("2")
    assert [first] == places("1") and len(first & second) >= 2 and len(first - second) >= 8


def test_a_gesture_brings_no_other_piece_though_the_method_now_throws_differently(server):
    for seed in range(4):
        work = Work(server, f"method: old-world\nseed: {seed}\n"
                            "collection: [{kind: woods, size: 10x6, count: 2}, {kind: hill, size: 10x7}]\n")
        before = work.pieces
        added = work.do("add", sort="feature", kind="woods", points=[[900, 600]])
        work.do("duplicate", added)
        work.set("collection.add", "building")
        assert work.missing(before) == [] and len(work.pieces) == len(before) + 2


def told(table):
    """A method's story, with the place of each piece for its number."""
    places = {str(each["id"]): str([round(mm / INCH * 4) for mm in each["mark"]]) for each in table["features"]}
    return [re.sub(r"(?<=\xa0\()\d+(?=\))", lambda number: places[number[0]], text)
            for _, text in table["procedure"]["story"]]


@pytest.mark.parametrize("method, shortage", [("old-world", "make"), ("old-world", "redraw"), ("squares", "redraw")])
def test_the_record_of_a_roll_outlives_changes_to_what_the_dice_hung_on(server, sandtable, method, shortage):
    for seed in range(3):
        work = Work(server, f"method: {method}\nseed: {seed}\nshortage: {shortage}\ncollection:\n"
                            "- {kind: woods, size: 10x7, count: 2}\n- {kind: hill, size: 12x8, count: 2}\n"
                            "- {kind: building, size: 6x4}\n")
        rolled, before = sandtable.json("roll", sandtable.write("a.yaml", work.text)), work.pieces
        added = work.do("add", sort="feature", kind="woods", points=[[900, 600]])
        work.do("duplicate", added)
        work.set("collection.add", "marsh")
        work.do("move", work.do("add", sort="objective", points=[[900, 600]]), shift=[INCH, 0])
        table = sandtable.json("roll", sandtable.write("a.yaml", work.text))
        assert work.missing(before) == [] and len(work.pieces) == len(before) + 3
        assert len(table["unplaced"]) == len(rolled["unplaced"])
        assert told(table) == told(rolled) and ":." not in str(rolled["procedure"]["story"])
        work.set("seed", "9")
        assert "held" not in work.tree and "left-out" not in work.text


def test_a_zone_that_is_given_a_size_stays_on_its_edge_and_is_scaled_with_the_table(server):
    work = Work(server, "table: 6x4ft\nmethod: none\ndeployment: [{force: North, depth: 8}]\n")
    work.set("table", "3x2ft")
    assert Polygon(work.find("zone")["outline"]).bounds == pytest.approx((0, 20 * INCH, 36 * INCH, 24 * INCH))
    work.do("type", "zone", key="width", value="6")
    assert Polygon(work.find("zone")["outline"]).bounds == pytest.approx((0, 18 * INCH, 36 * INCH, 24 * INCH))


def test_a_game_brings_its_own_table_unless_the_player_has_chosen_one(server):
    for table, size in ("6x4ft", [609.6, 609.6]), ("180x120cm", [1800, 1200]):
        work = Work(server, f"table: {table}\n")
        work.set("method", "dba")
        assert work.view["table"]["size"] == size and bool(work.view["remark"]) == (table == "6x4ft")


def test_a_piece_that_only_the_last_game_had_stays_as_its_plain_kind(server):
    work = Work(server, "method: dba\n")
    work.do("add", sort="feature", kind="gentle-hill", points=[[300, 300]])
    work.set("method", "none")
    assert [piece["kind"].endswith("hill") and piece["at"] == pytest.approx([300, 300], abs=1)
            for piece in work.pieces if piece["sort"] == "feature"] == [True]


def test_such_a_piece_takes_the_plain_kinds_layers(server):
    work = Work(server, "method: dba\nfeatures: [{kind: gentle-hill, at: [12, 12], size: 8x6, layers: 1}]\n")
    work.set("method", "none")
    assert work.tree["features"] == [{"kind": "hill", "at": [12, 12], "size": "8x6"}]


def test_a_force_keeps_its_name_when_new_zones_send_it_to_another_edge(server):
    work = Work(server, "draws: 2\n")
    work.set("deployment", "wedges")
    assert work.view["table"]["forces"] == ["South", "North"] and len(work.all("zone")) == 2


def test_reserves_can_be_added_moved_timed_and_removed(server):
    work = Work(server, "table: 6x4ft\nmethod: none\nforces: [Red, {name: Blue, enters: {at: west, turn: 3}}]\n")
    work.do("type", work.do("move", "arrival", shift=[INCH, 6 * INCH]), key="turn", value="5")
    assert work.tree["forces"][1]["enters"] == {"at": [0, 30], "turn": 5}
    added = work.do("add", sort="arrival", force=1, points=[[40 * INCH, 46 * INCH]])
    work.do("type", added, key="name", value="Horse")
    work.do("remove", "arrival")
    assert work.tree["forces"][1]["enters"] == [{"at": [40, 48], "turn": 2, "name": "Horse"}]


def test_a_new_battle_keeps_what_is_the_players_own(server):
    work = Work(server, "title: Old\nunits: cm\npaper: a3\ncollection: [{kind: woods, size: 20x10}]\n")
    work.set("thickness", "5")
    fresh = yaml.safe_load(server.ask("example", name="empty-table", text=work.text)["text"])
    assert (fresh["table"], fresh["paper"], fresh["thickness"]) == ("180x120cm", "a3", "5mm")
    assert fresh["collection"] == work.tree["collection"] and fresh["title"] != "Old"
    assert "paper" not in server.ask("example", name="hastings", text=work.text)["text"]


def test_a_map_by_hand_is_scaled_whole_and_covers_as_much_ground(server, sandtable):
    work = Work(server, "table: 240x120cm\nmethod: none\nscale: 1cm = 20m\n"
                        "features: [{kind: field, count: 2, size: 30x20}, {kind: woods, at: [60, 60]}]\n")
    before = work.pieces
    work.set("table", "120x60")
    for old, new in zip(before, work.pieces, strict=True):
        assert new["at"] == pytest.approx([mm / 2 for mm in old["at"]], abs=1)
    assert "1 cm = 40 m" in work.view["remark"].replace("\xa0", " ")
    assert work.tree["scale"] == "1 cm = 40 m"
    work.set("table", "90x60")
    assert "from south to north are 33% longer" in work.view["remark"]
    work.set("table", "90x45")
    assert "from south to north are 25% shorter" in work.view["remark"]
    work.set("table", "5 by 3")
    assert work.view["table"]["unit"]["mm"] == 10


@pytest.mark.parametrize("text", [FARM, "seed: 30\ntable: 6x4ft\nterrain: [forest, hills]\n", "method: kings-of-war"],
                         ids=["by hand", "a card", "a method"])
def test_a_hill_can_be_made_higher_where_it_stands(server, text):
    work = Work(server, text)
    before, old = work.pieces, work.find("hill")
    hill = work.do("type", old, key="piece", value="kind: high-hill")
    assert hill["kind"] == "high-hill" and hill["locked"] and Polygon(hill["outline"]).contains(Point(old["at"]))
    assert work.missing(before) == [old] and len(work.pieces) == len(before)


@pytest.mark.parametrize("kind", ["low-hill", "hill", "high-hill"])
def test_a_standard_hill_is_offered_at_the_size_that_it_will_have(server, kind):
    work = Work(server, f"method: none\nfeatures: [{{kind: {kind}, at: [40, 24], size: 16x12}}]\n")
    offers = dict(next(field for field in work.find(kind)["fields"] if field["key"] == "piece")["choices"])
    x0, y0, x1, y1 = work.do("type", kind, key="piece", value="F")["extent"]
    assert offers["F"].split()[3:] == [f"{(x1 - x0) / INCH:.0f}", "×", f"{(y1 - y0) / INCH:.0f}″"]


def test_each_copy_takes_a_place_of_its_own(server):
    work = Work(server, "table: 8x4ft\nmethod: none\nfeatures: [{kind: building, at: [10, 10], size: 4x3}]\n"
                        "objectives: [[10, 40]]")
    for kind in ("building", "objective"):
        for _ in range(3):
            work.do("duplicate", kind)
        assert len({round(piece["at"][0]) for piece in work.all(kind)}) == 4


def test_every_line_that_the_engine_laid_can_be_copied(server):
    work = Work(server, server.ask("example", name="new-battle")["text"])
    text, lines = work.text, [piece for piece in work.pieces if piece["line"]]
    assert len(lines) == 3
    for line in lines:
        work = Work(server, text)
        assert work.do("duplicate", line)["kind"] == line["kind"] and work.missing([line]) == []


def test_everything_in_the_palette_can_be_added_and_house_rules_are_in_it(server):
    text = ("table: 4x4ft\nmethod: none\nfeatures: [{kind: river, path: [[24, 0], [24, 48]]}]\n"
            "rules: {terrain: {bramble: {like: woods, name: Bramble}}}\n")
    work, items = Work(server, text), server.ask("palette", text=text)["items"]
    assert {"bramble", "hill", "road", "hedge", "bridge", "objective", "zone"} <= {item["kind"] for item in items}
    for item in items:
        points = [[610, 300]] if item["drops"] else [[0, 900], [200, 950], [300, 1219]]
        view = work.attempt("add", sort=item["sort"], kind=item["kind"], force=item.get("force"), points=points)
        assert view["table"]["pieces"][view["selected"]]["kind"] == item["kind"]
        assert item["group"] == "The mission" or item["art"]["plates"]


def test_a_river_that_is_pushed_inland_still_leaves_the_table(server):
    work = Work(server, FARM)
    river = work.do("move", "river", shift=[0, 8 * INCH])
    assert Polygon(river["outline"]).bounds[1::2] == pytest.approx((0, 48 * INCH), abs=0.5)


def test_a_standard_hill_that_is_stretched_gets_a_stencil_of_its_own(server, sandtable):
    work = Work(server, "method: none\nfeatures: [{kind: hill, piece: A, at: [30, 24]}]")
    x0, _, x1, _ = work.pieces[0]["extent"]
    hill = work.do("move", "hill", stretch=[1.5, 1])
    assert hill["extent"][2] - hill["extent"][0] == pytest.approx(1.5 * (x1 - x0), rel=0.03)
    assert sandtable.json("roll", sandtable.write("a.yaml", work.text))["features"][0]["piece"] not in "ABCDEFGH"


def test_other_units_or_another_table_keep_the_pieces_in_their_places(server):
    work = Work(server, FARM + "  - {kind: woods, outline: [[32, 20], [42, 20], [42, 30], [32, 28]]}\n")
    before = work.pieces
    work.set("units", "cm")
    assert work.missing(before) == [] and work.view["table"]["size"] == pytest.approx([72 * INCH, 48 * INCH])
    work.set("table", "91.44 x 60.96")
    for piece in (piece for piece in before if "stretch" in piece["can"]):
        area = Polygon(work.find(piece["kind"])["outline"]).area
        assert area == pytest.approx(Polygon(piece["outline"]).area / 4, rel=0.1), piece["kind"]
    assert {piece["kind"] for piece in work.pieces} >= {"hill", "building", "river", "field"}
    assert work.find("hill")["at"] == pytest.approx([10 * INCH, 15 * INCH], abs=1)


@pytest.mark.parametrize("key, value", [("collection.0.name", "Big wood"), ("collection.0.size", "9x5"),
                                        ("collection.0.remove", ""), ("units", "cm")])
def test_a_feature_outlives_a_change_to_the_owned_piece_that_it_names(server, key, value):
    work = Work(server, "method: none\ncollection: [{kind: woods, size: 10x6}]\n")
    woods = work.do("add", sort="feature", kind="woods", points=[[600, 600]])
    assert work.tree["features"][0]["piece"]
    work.set(key, value)
    assert Polygon(work.find("woods")["outline"]).contains(Point(woods["at"]))
    assert ("piece" in work.tree["features"][0]) == (key != "collection.0.remove")
    x0, _, x1, _ = work.find("woods")["extent"]
    assert x1 - x0 == pytest.approx((9 if value == "9x5" else 10) * INCH, rel=0.05)


@pytest.mark.parametrize("gesture, words", [
    ({"verb": "type", "piece": "hill", "key": "east", "value": "far"}, "far"),
    ({"verb": "set", "key": "table", "value": "100x100ft"}, "40 ft"),
    ({"verb": "add", "sort": "crossing", "kind": "bridge", "points": [[100, 100]]}, "needs water"),
    ({"verb": "reshape", "piece": "field", "points": [[0, 0], [300, 300], [300, 0], [0, 300]]}, "cross"),
    ({"verb": "set", "key": "rules", "value": "house.yaml"}, "no setting")])
def test_a_gesture_that_would_spoil_the_text_is_refused_with_its_reason(server, gesture, words):
    assert words in str(Work(server, FARM).attempt(**gesture)["refused"][0])


@pytest.mark.parametrize("name", ["format-1", "format-2", "format-2-method"])
def test_a_saved_table_opens_as_a_scenario_of_the_same_table(server, sandtable, name):
    path = ROOT / "tests" / "fixtures" / f"{name}.table.json"
    opened = server.ask("open", name=path.name, data=base64.b64encode(path.read_bytes()).decode())
    saved, laid = sandtable.json("roll", path), sandtable.json("roll", sandtable.write("a.yaml", opened["text"]))
    assert opened["converted"] and len(saved["features"]) == len(laid["features"]) > 0
    for old, new in zip(saved["features"], laid["features"]):
        assert old["kind"] == new["kind"] and math.dist(old["mark"], new["mark"]) < 2


def test_several_files_come_as_one_zip_of_what_the_command_writes(server, sandtable):
    printed = server.ask("print", text=FARM, part="stencils", format="svg", stem="farm")
    sandtable("stencils", sandtable.write("farm.yaml", FARM), "-o", "farm-stencils.svg")
    with zipfile.ZipFile(io.BytesIO(base64.b64decode(printed["data"]))) as archive:
        assert printed["name"] == "farm-stencils.zip" and archive.testzip() is None
        assert archive.namelist() == sorted(path.name for path in sandtable.folder.glob("*.svg"))
        for name in archive.namelist():
            ours, commands = (fitz.Pixmap(subprocess.check_output(["rsvg-convert", "-b", "white"], input=svg))
                              for svg in (archive.read(name), (sandtable.folder / name).read_bytes()))
            assert_alike(ours, commands)
            assert min(ours.samples) < 128


@pytest.mark.parametrize("more", ["", "symmetry: turn\n", "symmetry: mirror\n", "units: cm\n"])
@pytest.mark.parametrize("host, border", [
    ("{kind: road, name: Host, path: [[0in, 8in], [36in, 12in], [72in, 6in]]}", "hedge"),
    ("{kind: road, name: Host, path: [[36in, 0in], [36in, 48in]]}", "hedge"),
    ("{kind: river, name: Host, path: [[0in, 8in], [36in, 12in], [72in, 6in]]}", "trail"),
    ("{kind: field, name: Host, count: 3, size: 8x6in}", "hedge")])
def test_deleting_one_stretch_along_something_leaves_the_others(server, host, border, more):
    text = f"table: 6x4ft\nmethod: none\n{more}features:\n- {host}\n- {{kind: {border}, name: Edge, along: Host}}\n"
    first = Work(server, text)
    assert len(first.all(border)) > 1
    for stretch in first.all(border):
        work = Work(server, text)
        gone = [piece for i, piece in enumerate(first.pieces) if piece == stretch or i == stretch["twin"]]
        work.do("remove", stretch)
        assert work.missing(first.pieces) == gone and len(work.pieces) == len(first.pieces) - len(gone)
        spared = work.all(border)
        assert work.view["diagnostics"] == [] and sorted(piece["title"] for piece in spared) == sorted(
            piece["title"] for piece in first.all(border) if piece not in gone)
        work.set("seed", "2")
        hosts = [Polygon(piece["outline"]) for piece in work.pieces if host.startswith("{kind: " + piece["kind"])]
        assert work.missing(spared) == []
        assert all(min(Polygon(piece["outline"]).distance(each) for each in hosts) < 10 for piece in spared)


def test_a_request_may_bring_the_files_that_its_text_names_and_sharing_writes_them_in(server):
    text = ("# Ours\nrules: club/rules.yaml\nseed: 4\n"
            "features: [{kind: bramble, at: [9, 9]}, {kind: hill, at: [40, 9], rolled: yes}]\n")
    assert server.ask("view", text=text)["lacking"] == ["club/rules.yaml"]
    assert server.ask("named", text=text)["files"] == [{"path": "club/rules.yaml", "kind": "rules"}]
    for name in "Thorns", "Briars":
        rules = f"terrain: {{bramble: {{like: woods, name: {name}}}}}"
        files = {"club/rules.yaml": base64.b64encode(rules.encode()).decode()}
        view, shared = (server.ask(do, text=text, files=files) for do in ("view", "share"))
        assert view["lacking"] == [] and name in [piece["title"] for piece in view["table"]["pieces"]]
        assert shared["text"].startswith("# Ours\n") and shared["text"].endswith(text[text.index("seed"):])
        assert server.ask("view", text=shared["text"])["table"]["pieces"] == view["table"]["pieces"]
    assert "refused" in server.ask("share", text=text) and server.ask("share", text=FARM)["text"] == FARM


@pytest.mark.parametrize("line, words", [
    ("# X", None), ("title: Hügel", None), ("notes: X", "`X`"), ("rules: {terrain: {woods: {name: X}}}", "`X`"),
    ("collection: [{kind: woods, name: X, size: 8x5}]", "`X`"), ("theme: {font: Nonesuch}", "`Nonesuch`")])
def test_a_view_warns_of_what_the_fonts_lack(server, line, words):
    unassigned = "\U00050000"
    warnings = server.ask("view", text=f"method: none\n{line}\n".replace("X", unassigned))["lettering"]
    assert [words.replace("X", unassigned) in each["message"] for each in warnings] == [True] * bool(words)


RIDGE = """table: 6x4ft
method: none
features:
  - {kind: hill, name: Ridge, at: [18, 12], size: 26x16}
  - {kind: woods, name: Copse, at: [24, 12], size: 9x7, upon: Ridge}
  - {kind: building, at: [25, 12], size: 3x2, upon: Copse}
"""


def hosts(work):
    return [entry.get("upon") for entry in work.tree["features"]]


@pytest.mark.parametrize("symmetry", ["turn", "mirror"])
def test_what_stands_on_a_twin_goes_with_it(server, symmetry):
    work = Work(server, f"{RIDGE}objectives: [[12, 14]]\nsymmetry: {symmetry}\n")
    work.do("move", work.all("hill")[1], shift=[0, 2 * INCH])
    assert [entry["at"] for entry in work.tree["features"]] == [[18, 10], [24, 10], [25, 10]]
    assert work.find("objective")["at"] == pytest.approx([12 * INCH, 12 * INCH], abs=0.5)
    assert hosts(work) == [None, "Ridge", "Copse"] and len(work.all("building")) == 2


def test_a_guest_stops_at_the_edge_and_leaves_a_host_that_is_gone_from_under_it(server):
    work = Work(server, RIDGE)
    work.do("move", "hill", shift=[50 * INCH, 0])
    assert [entry["at"][0] for entry in work.tree["features"]] == [68, 72, 72]
    work = Work(server, RIDGE)
    work.do("duplicate", "hill")
    assert len(work.all("building")) == 1
    work = Work(server, RIDGE)
    work.do("remove", "woods")
    assert hosts(work) == [None, "Ridge"] and work.view["diagnostics"] == []
    work.do("reshape", "hill", points=[[x * INCH, y * INCH] for x, y in [(4, 6), (14, 6), (14, 18), (4, 18)]])
    assert hosts(work) == [None, None] and work.tree["features"][1]["at"] == [25, 12]


def test_what_stands_on_a_piece_is_locked_and_unlocked_with_it(server):
    work = Work(server, "table: 6x4ft\nmethod: none\nseed: 1\n"
                        "features: [{kind: hill, name: Ridge, size: 24x16}, {kind: building, size: 3x2, upon: Ridge}]")
    before = work.pieces
    work.do("lock", "hill", locked=True)
    work.set("seed", "2")
    assert work.missing(before) == []
    work.do("lock", "hill", locked=False)
    work.set("seed", "3")
    assert work.missing(before) == before


@pytest.mark.parametrize("entries, words", [
    ("features: [{kind: coast, name: Bay, path: [[0, 20], [72, 20]]}, {kind: woods, at: [30, 9], upon: Bay}]",
     "woods 2 is hidden under `Bay`"),
    ("features: [{kind: field, name: Acre, at: [30, 9], size: 5x4}, {kind: woods, at: [30, 9], upon: Acre}]",
     "`Acre` is hidden under woods 2"),
    ("features: [{kind: road, path: [[0, 9], [72, 9]]}, {kind: hedge, path: [[10, 9], [20, 9]]}]",
     "hedge 2 is hidden under road 1"),
    ("features: [{kind: river, path: [[0, 9], [72, 9]]}, {kind: ford, at: [9, 9]}, {kind: bridge, at: [9, 9]}]",
     "a ford is hidden under a bridge"),
    ("objectives: [[9, 9], [9, 9]]", "objective I is hidden under objective II")])
def test_a_piece_that_is_hidden_says_so_whatever_hides_it(server, entries, words):
    work = Work(server, f"table: 6x4ft\nmethod: none\n{entries}\n")
    assert [piece["hidden"] for piece in work.pieces if piece["hidden"]] == [words]
    assert words in [each["message"] for each in work.view["diagnostics"]]


def test_a_crossing_that_is_put_on_another_takes_its_place(server):
    work = Work(server, FARM)
    work.do("add", sort="crossing", kind="bridge", points=[[54 * INCH, 24.4 * INCH]])
    assert [piece["kind"] for piece in work.pieces if piece["sort"] == "crossing"] == ["bridge"]


@pytest.mark.parametrize("seed", range(3))
def test_the_bridge_of_a_rolled_road_keeps_its_name_and_its_road(server, seed):
    work = Work(server, f"table: 6x4ft\nseed: {seed}\ndraws: 1\n"
                        "lines: [{kind: river, from: west, to: east}, {kind: road, from: south, to: north}]\n")
    before = work.pieces
    work.do("type", "bridge", key="name", value="Old bridge")
    assert work.missing(before) == []
    work.set("seed", "9")
    work.do("move", "river", shift=[0, 2 * INCH])
    bridge, = work.all("bridge")
    assert bridge["title"].startswith("Old bridge")
    assert Polygon(work.find("road")["outline"]).contains(Point(bridge["at"]))


@pytest.mark.parametrize("entry", ["kind: hill, at: [3, 24], size: 12x8",
                                   "kind: hill, at: [3, 24], piece: C, angle: 30",
                                   "kind: field, at: [2, 3], size: 12x8", "kind: marsh, at: [70, 30], angle: 100",
                                   "kind: woods, outline: [[-4, 20], [10, 18], [12, 26], [-3, 28]]"])
def test_a_typed_size_is_what_lies_on_the_table(server, entry):
    work = Work(server, f"table: 6x4ft\nmethod: none\nfeatures: [{{{entry}}}]\n")
    for length in (20, 6):
        x0, _, x1, _ = work.do("type", work.pieces[0], key="length", value=str(length))["extent"]
        assert (x1 - x0) / INCH == pytest.approx(length, abs=0.02)
    assert "cannot be" in work.attempt("type", work.pieces[0], key="length", value="100")["refused"][0]["message"]


def test_zones_that_were_typed_across_the_table_go_back_to_their_edges(server):
    work = Work(server, "table: 6x4ft\nmethod: none\nsymmetry: turn\ndeployment: edges\n")
    for width in ("60", "10"):
        work.do("type", "zone", key="width", value=width)
    assert [Polygon(zone["outline"]).bounds[1] / INCH for zone in work.all("zone")] == pytest.approx([0, 38])


@pytest.mark.parametrize("symmetry, at", [("turn", [52, 14]), ("mirror", [20, 14])])
def test_a_piece_on_the_twin_of_a_named_hill_stands_upon_it(server, symmetry, at):
    work = Work(server, f"table: 6x4ft\nmethod: none\nsymmetry: {symmetry}\n"
                        "features: [{kind: hill, name: Knoll, at: [20, 34], size: 14x10}]\n")
    work.do("add", sort="feature", kind="building", points=[[side * INCH for side in at]])
    assert work.view["diagnostics"] == [] and work.tree["features"][1]["upon"] == "Knoll"
    work.do("move", "hill", shift=[3 * INCH, 0])
    assert work.view["diagnostics"] == []
    assert sorted(piece["at"] for piece in work.all("building")) == sorted(piece["at"] for piece in work.all("hill"))


def test_the_hint_for_an_overlap_with_a_pond_leads_to_no_other_warning(server):
    text = ("table: 6x4ft\nmethod: none\nfeatures:\n- {kind: woods, name: Wold, at: [34, 20], size: 6x5}\n"
            "- {kind: pond, at: [30, 20], size: 11x9%s}\n")
    warning, = Work(server, text % "").view["diagnostics"]
    assert "put the pond `upon` or `along` the woods" in warning["hint"]
    assert Work(server, text % ", upon: Wold").view["diagnostics"] == []


@pytest.mark.parametrize("row, name", [(0, "large"), (1, "Small")])
def test_to_give_an_owned_piece_the_name_of_another_changes_nothing_on_the_map(server, row, name):
    work = Work(server, "method: none\nfeatures: [{kind: woods, piece: Large, at: [20, 20]}]\ncollection:\n"
                        "- {kind: woods, size: 6x4in, name: Small}\n- {kind: woods, size: 12x9in, name: Large}\n")
    before = Polygon(work.find("woods")["outline"])
    work.set(f"collection.{row}.name", name)
    assert before.symmetric_difference(Polygon(work.find("woods")["outline"])).area < before.area / 50


@pytest.mark.parametrize("grid, kept", [("2", "2in"), ("hex 4", "hex 4in"), ("Hex-columns=4", "Hex-columns=4in"),
                                        ("hex:10cm", "hex:10cm"), ("none", "none")])
def test_a_stored_grid_keeps_its_size_in_other_units(server, grid, kept):
    work = Work(server, f"method: none\nprint: {{layout: {{grid: '{grid}'}}}}\n")
    work.set("units", "cm")
    assert work.tree["print"]["layout"]["grid"] == kept


def test_only_the_paths_that_the_page_lacks_are_sent(server):
    def plates(**request):
        return server.ask("view", text=FARM, room=[250, 160], **request)["table"]["picture"]["art"]["plates"]

    whole = plates()
    paths = {plate["id"]: plate["path"] for plate in whole if "id" in plate}
    lacking = max(paths, key=lambda name: len(paths[name]))
    again = plates(known={name: 1 for name in paths if name != lacking})
    assert len(paths) > 10 and {plate["id"] for plate in again if "id" in plate and "path" in plate} == {lacking}
    assert [{"path": paths.get(plate.get("id")), **plate} for plate in again] == whole
