"""The settings of a fight, in Chromium."""
import pytest
from shapely.geometry import Polygon

from editor import INCH, same_place, until
from editor_support import DRAWN, FIELD, assert_shown, kinds


def test_the_fight_has_plain_controls(start, sandtable):
    page = start("# Mine\nmethod: none\n")
    page.fill("Title", "Dyke")
    page.fill("Ground scale", "1 in = 20 yd")
    page.choose("Table", "6 × 4 ft")
    page.fill("Name", "Saxons")
    page.choose("Landscape", "Swamp", 1)
    page.press("More: Low walls to lay")
    page.choose("Add a river or road", "River")
    page.choose("Runs", "Between the forces")
    page.choose("Add a river or road", "Road")
    page.choose("Zones", "Along each")
    page.fill("Zone depth", "9")
    page.fill("Objectives", "2")
    assert sorted(set(kinds(page)) - {"ford", "bridge"}) == ["objective", "river", "road", "sangar", "zone"]
    page.press("Pieces that you own")
    page.choose("Add a piece that you own", "Woods")
    page.fill("Size", "10 x 6")
    page.choose("Game", "Terrain cards")
    page.choose("Measure in", "Centimetres")
    table = sandtable.json("roll", sandtable.write("a.yaml", page.text))
    assert (table["title"], table["units"], table["scale"], table["table"]["width"]) == ("Dyke", "cm", 720, 1828.8)
    assert (table["forces"][0]["name"], table["forces"][1]["terrain"]) == ("Saxons", "swamp")
    assert Polygon(table["zones"][0]["outline"]).bounds[3] == pytest.approx(9 * INCH)
    assert len(table["objectives"]) == 2 and table["draws"] and page.text.startswith("# Mine\n")
    assert table["scenario"]["collection"][0]["kind"] == "woods" and "25.4" in str(table["scenario"]["collection"])
    assert_shown(page, sandtable)


def test_the_fight_takes_another_game_with_its_inputs_and_refuses_nonsense(start):
    page = start(DRAWN)
    page.choose("Game", "De Bellis")
    page.choose("Home", "Hilly")
    assert page.tree["method"] == {"name": "dba", "home": "hilly"}
    text = page.text
    page.fill("Or any size", "enormous")
    assert page.text == text and "to 40 ft" in page.words("#remark")


def test_choosing_rolls_again_round_what_is_locked(start, sandtable):
    page = start(DRAWN)
    page.press("The roll")
    cards = [draw["card"] for draw in sandtable.json("roll", "fight.yaml")["draws"]]
    assert page.count("#panel-cards .tile") == len(cards) and "Red drew" in page.words("#panel-cards")
    page.press("4 · Hill")
    page.press("Lock")
    hill, before = page.selected, page.pieces
    assert hill["kind"] == "hill" and hill["locked"]
    page.press("Roll again")
    assert str(page.tree["seed"]) != "30" and "rolled" not in page.text and len(page.tree["features"]) == 1
    assert [piece for piece in before if any(same_place(piece, other) for other in page.pieces)] == [hill]

    page.press("See a dozen…")
    until(lambda: page.count("button.glance") == 12)
    assert len(set(page.run("return [...document.querySelectorAll('.glance canvas')].map(c => c.toDataURL())"))) == 12
    seed, caption = page.tree["seed"], page.words(".glance:nth-child(7)")
    page.tap(page.spot("button.glance", 6))
    page.press("Advice")
    assert page.tree["seed"] != seed and any(same_place(hill, piece) for piece in page.pieces)
    assert f"is {caption.split()[-1]}:" in until(lambda: page.words("#balance"))


def test_typing_outlasts_a_look_at_another_window(start):
    page = start(FIELD)
    page.fill("Title", "Stamford", then=None)
    page.run("document.activeElement.dispatchEvent(new FocusEvent('blur'))")  # all that a box is told of it
    page.keys(*" Bridge", "Enter")
    assert page.tree["title"] == "Stamford Bridge"
