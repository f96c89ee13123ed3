"""Other periods on paper: their terrain, the seasons, and buildings that suit the figures."""
import collections
import re

import pytest
import yaml
from shapely.geometry import LinearRing, Polygon
from shapely.ops import unary_union

import measure
from conftest import EXAMPLES, ROOT
from measure import printed

PERIODS = yaml.safe_load((ROOT / "data" / "periods.yaml").read_text())
KINDS = ["railway", "trench", "wire", "minefield", "crater", "bunker", "city-block", "container", "jungle", "paddy",
         "pine-wood", "ice", "island", "shoal", "camp", "redoubt"]
LANDSCAPES = ["jungle", "city", "open-sea", "no-mans-land"]
STYLES = {"town": "village", "church": "building", "tower": "building", "barn": "building", "mill": "building"}
GREEN = ("table: 8x6ft\nterrain: [forest, swamp]\nmethod: none\nlines: [river, road]\n"
         "features: [hill, wooded-hill, woods, marsh, pond, rough, gully, village, town, church, field, orchard, "
         "hedge, paddy, camp, redoubt]\n")


def picture(sandtable, text, dpi=40):
    page = printed(sandtable, "layout", sandtable.write("s.yaml", text), "--bare", "--ratio", 8)[0]
    return page.get_pixmap(dpi=dpi).samples


def share(samples, wanted):
    return sum(map(wanted, *[iter(samples)] * 3)) * 3 / len(samples)


def is_green(red, green, blue):
    return green - blue > 20 and green > red


def places(table):
    return [(each["kind"], each["outline"]) for each in table["features"]]


@pytest.mark.parametrize("kind", KINDS)
def test_each_terrain_has_its_effects_its_legend_its_chart_row_and_its_card(sandtable, kind):
    terrain = PERIODS["terrain"][kind]
    sandtable.write("s.yaml", f"{{method: none, features: [{kind}], rules: {{deck: {{{kind}: 1}}}}}}")
    words = terrain["movement"].replace("'", "’")
    assert f"{terrain['name']} No. 1" in measure.text(*printed(sandtable, "layout", "s.yaml"))
    for command in ["setup"], ["chart"], ["cards", "--set", "periods"]:
        said = measure.text(*printed(sandtable, command[0], "s.yaml", *command[1:]))
        assert terrain["name"] in said and words in said, command


@pytest.mark.parametrize("landscape", LANDSCAPES)
def test_the_set_of_cards_and_the_kit_make_each_landscapes_deck(sandtable, landscape):
    rules = yaml.safe_load((ROOT / "data" / "rules.yaml").read_text())
    printable = sum(map(collections.Counter, (rules["deck"], rules["sets"]["replacements"], PERIODS["set"])),
                    collections.Counter())
    deck = sandtable.json("deck", "--terrain", landscape)["deck"]
    assert sum(deck.values()) == 20 and collections.Counter(deck) - printable == {}


@pytest.mark.parametrize("theme", ["colour", "ink-saver"])
@pytest.mark.parametrize("landscape", LANDSCAPES)
def test_each_landscapes_pack_prints_cleanly(sandtable, landscape, theme):
    assert "warning" not in sandtable("build", "--terrain", landscape, "--theme", theme, "-o", "x.pdf").stderr
    sandtable.proof("x.pdf")


@pytest.mark.parametrize("method", ["dba", "old-world", "tournament", "kings-of-war", "one-page-rules", "squares"])
def test_under_a_game_a_landscape_changes_the_ground_and_not_the_pieces(sandtable, method):
    plain, city = (sandtable.json("roll", "--method", method, "--terrain", hexes) for hexes in ("clear", "city"))
    assert places(plain) == places(city)
    lawn, paving = (share(picture(sandtable, f"{{method: {method}, terrain: {hexes}}}"), is_green)
                    for hexes in ("clear", "city"))
    assert lawn > 0.5 and paving < lawn - 0.35


@pytest.mark.parametrize("season", ["autumn", "winter"])
def test_a_season_changes_the_look_and_never_the_table(sandtable, season):
    text = (EXAMPLES / "mountain-pass.yaml").read_text()
    summer, other = (sandtable.json("roll", sandtable.write("s.yaml", text + more))
                     for more in ("", f"season: {season}"))
    assert (other.pop("season"), other.pop("scenario")["season"]) == (season, season)
    assert other == {key: value for key, value in summer.items() if key != "scenario"}
    assert picture(sandtable, text) != picture(sandtable, text + f"season: {season}")


def test_winter_leaves_nothing_green_even_of_a_clubs_own_colours(sandtable):
    own = "theme: {painters: {grass: {fill: '#6c4'}}}\nrules: {terrain: {woods: {colour: '#7a6'}}}\n"
    assert share(picture(sandtable, GREEN), is_green) > 0.6
    for more in "", own:
        assert share(picture(sandtable, GREEN + more + "season: winter"), is_green) < 0.002


def test_a_theme_with_white_grass_has_no_green_banks(sandtable):
    text = "method: none\nlines: [river]\ntheme: {painters: {grass: {fill: white, shade: '#e8eef4', line: '#9fb2c4'}}}"
    assert share(picture(sandtable, text), is_green) < 0.002


def test_a_theme_has_the_last_word_on_a_season(sandtable):
    text = "method: none\ntheme: {texture: no, winter: {grass: {fill: '#f0f', shade: '#f0f'}}}\nseason: "
    pink = [share(picture(sandtable, text + season), lambda red, green, blue: red - green > 150)
            for season in ("winter", "autumn")]
    assert pink[0] > 0.9 and pink[1] == 0


@pytest.mark.parametrize("season", ["autumn", "winter"])
def test_ink_saver_has_no_colour_in_any_season(sandtable, season):
    samples = picture(sandtable, GREEN + f"theme: ink-saver\nseason: {season}")
    assert share(samples, lambda *channels: len(set(channels)) > 1) == 0


@pytest.mark.parametrize("style, kind", STYLES.items())
def test_a_style_keeps_its_kind_and_size_and_has_its_own_name_and_art(sandtable, style, kind):
    texts = [f"{{method: none, table: 2x2ft, features: [{{kind: {word}, at: [12, 12]}}]}}" for word in (kind, style)]
    plain, styled = (sandtable.json("roll", sandtable.write("s.yaml", text)) for text in texts)
    assert places(plain) == places(styled) and styled["features"][0]["style"] == style
    assert f"{style.title()} No. 1" in measure.text(*printed(sandtable, "build", "s.yaml", "--only", "layout"))
    assert f"kind: {style}" in sandtable("pin", "out.table.json", "--keep", "all").stdout
    assert picture(sandtable, texts[0]) != picture(sandtable, texts[1])


def test_a_rolled_style_and_its_twin_stay_so_when_pinned(sandtable):
    sandtable.write("s.yaml", "{symmetry: turn, method: none, features: [church]}")
    sandtable.write("p.yaml", sandtable("pin", "s.yaml", "--keep", "all").stdout)
    assert [each.get("style") for each in sandtable.json("roll", "p.yaml")["features"]] == ["church"] * 2


def roofs(sandtable, text):
    """This theme makes them the only pure red."""
    text += "\ntheme: {tints: no, texture: no, painters: {houses: {shade: '#f00'}, town: {shade: '#f00'}}}"
    page = printed(sandtable, "layout", sandtable.write("s.yaml", text), "--bare", "--ratio", 1)[0]
    return unary_union([Polygon(run).buffer(0.3) for run in measure.red_runs(page) if len(run) > 2]).geoms


def houses(sandtable, text):
    return len(roofs(sandtable, text))


def test_the_larger_the_figures_the_fewer_the_houses(sandtable):
    def counts(figures):
        return [houses(sandtable, f"table: 2x2ft\nmethod: none\nfigures: {figures}\n"
                                  f"features: [{{kind: village, at: [12, 12], shape: {shape}}}]") for shape in range(5)]

    assert set(counts("28mm")) <= {3, 4, 5} and min(counts("6mm")) > 18


@pytest.mark.parametrize("road, size", [(2, "7x5"), (2, "8x6"), (3, "9x7"), (3, "12x8")])
def test_a_small_village_on_a_road_has_smaller_houses_and_not_none(sandtable, road, size):
    assert houses(sandtable, f"table: 2x2ft\nmethod: none\nfigures: 28mm\nfeatures: [{{kind: village, at: [12, 12], "
                             f"size: {size}}}, {{kind: road, path: [[0, 12], [24, 12]], width: {road}}}]") >= 3


@pytest.mark.parametrize("kind", ["village", "town"])
@pytest.mark.parametrize("path", [[[12, 0], [12, 24]], [[0, 12], [24, 12]], [[2, 0], [22, 24]], [[22, 0], [2, 24]]])
def test_houses_stand_on_both_sides_of_a_road_whichever_way_it_runs(sandtable, kind, path):
    built = roofs(sandtable, f"table: 2x2ft\nmethod: none\nfigures: 6mm\nfeatures: [{{kind: {kind}, at: [12, 12], "
                             f"size: 14x14}}, {{kind: road, path: {path}, width: 1}}]")
    ends = [(x * 25.4, (24 - y) * 25.4) for x, y in path]
    one_side = sum(roof.area for roof in built if LinearRing([*ends, roof.centroid.coords[0]]).is_ccw)
    assert 0.3 < one_side / sum(roof.area for roof in built) < 0.7


@pytest.mark.parametrize("kinds, said", [("ccc", "1–3"), ("cccccccbcbbcccc", "1–7, 9, 12–15"),
                                         ("ccbcc", "1, 2, 4, 5"), ("cb" * 7, "1, 3, 5, 7, 9, 11 and more")])
def test_the_legend_gives_runs_of_numbers_as_ranges(sandtable, kinds, said):
    features = [{"kind": {"c": "crater", "b": "bunker"}[kind], "at": [6 + 10 * (i % 8), 12 + 20 * (i // 8)]}
                for i, kind in enumerate(kinds)]
    sandtable.write("s.yaml", yaml.safe_dump({"method": "none", "features": features}))
    assert f"Crater No. {said} " in measure.text(*printed(sandtable, "layout", "s.yaml"))


def test_an_outcrop_is_red_only_in_a_desert(sandtable):
    def redness(landscape):
        text = "table: 18x18in\nmethod: none\nfeatures: [{kind: outcrop, at: [9, 9], size: 16}]\nterrain: "
        return share(picture(sandtable, text + landscape), lambda red, green, blue: red - green > 30)

    assert redness("arid") > 0.2 and redness("mountains") < 0.02


def test_label_no_keeps_a_name_off_the_map_and_in_the_lists(sandtable):
    sandtable.write("s.yaml", """
        method: none
        features:
          - {kind: woods, name: Shown, at: [20, 30]}
          - {kind: woods, name: Hidden, label: no, at: [70, 30]}
          - {kind: river, name: Unsaid, label: no, path: [[0, 10], [96, 10]]}
          - {kind: ford, name: Secret, label: no, at: [40, 10]}""")
    setup, layout = printed(sandtable, "build", "s.yaml", "--only", "setup,layout")
    sandtable.write("p.yaml", sandtable("pin", "out.table.json", "--keep", "all").stdout)
    for page in layout, *(printed(sandtable, "layout", name)[0] for name in ("out.table.json", "p.yaml")):
        assert re.findall("Shown|Hidden|Unsaid|Secret", measure.text(page)) == ["Shown"]
    assert all(name in measure.text(setup) for name in ("Hidden", "Unsaid", "Secret"))


def test_a_clubs_hex_lays_its_pieces_once_for_each_of_two_forces(sandtable):
    sandtable.write("s.yaml", "{terrain: farms, draws: 0, forces: [A, B, C], "
                              "rules: {hexes: {farms: {lays: {building: 2}}}}}")
    features = sandtable.json("roll", "s.yaml")["features"]
    assert sorted((each["kind"], each["force"]) for each in features) == [("building", force) for force in "AABB"]


def test_a_method_may_ask_for_a_church(sandtable):
    table = sandtable.json("roll", sandtable.write("s.yaml", "method: {steps: [{place: [church, building]}]}"))
    assert [(each["kind"], each.get("style")) for each in table["features"]] == [
        ("building", "church"), ("building", None)]


@pytest.mark.parametrize("symmetry", ["turn", "mirror"])
@pytest.mark.parametrize("seed", range(4))
def test_a_symmetrical_city_has_its_streets(sandtable, symmetry, seed):
    table = sandtable.json("roll", sandtable.write("s.yaml", f"{{terrain: city, symmetry: {symmetry}, seed: {seed}}}"))
    streets = [each for each in table["features"] if each["kind"] == "street"]
    assert len(streets) >= 2 and all("twin" in street for street in streets)


@pytest.mark.parametrize("seed", range(4))
def test_a_port_keeps_its_street_ashore_and_its_sheet_tells_of_the_shore(sandtable, seed):
    sandtable.write("s.yaml", f"{{terrain: [open-sea, city], seed: {seed}}}")
    table = sandtable.json("roll", "s.yaml")
    (street,) = (each for each in table["features"] if each["kind"] == "street")
    assert min(y for _, y in street["path"]) > table["table"]["depth"] / 2
    sandtable.write("p.yaml", sandtable("pin", "s.yaml", "--keep", "all").stdout)
    assert measure.text(*printed(sandtable, "setup", "p.yaml")).count("Ships keep to the sea") == 1


def test_a_landscapes_piece_is_not_laid_again_when_its_pin_has_a_name(sandtable):
    sandtable.write("s.yaml", "{terrain: open-sea, draws: 0}")
    pinned = yaml.safe_load(sandtable("pin", "s.yaml", "--keep", "1").stdout)
    pinned["features"][0]["name"] = "Skerry"
    table = sandtable.json("roll", sandtable.write("p.yaml", yaml.dump(pinned)))
    assert [each["kind"] for each in table["features"]] == ["island"] * 2


def test_a_force_at_sea_needs_no_other_water_to_be_afloat(sandtable):
    assert "warning" not in sandtable("check", "-", input="forces: [{terrain: open-sea, afloat: yes}, B]").stderr


@pytest.mark.parametrize("seed", [2, 21, 23])
def test_the_words_above_the_list_of_pieces_stay_with_it(sandtable, seed):
    """These leave room on the first page for the words, but for no row."""
    sandtable.write("s.yaml", f"seed: {seed}\ntable: 6x4ft\nterrain: [city, no-mans-land]\nlines: [railway, river]")
    first, second = map(measure.text, printed(sandtable, "setup", "s.yaml", "--paper", "a4"))
    assert "Pieces." not in first and "Pieces. Measure" in second
