"""The settings of a fight, in Chromium."""
import re

import pytest
from shapely.geometry import LineString, Polygon

from editor import INCH, Page, same_place, until
from editor_support import DRAWN, FIELD, assert_shown, kinds, new_battle, open_battle, opened, pages_of

# What the player sees of each field under Fight, by its key.
SHOWN = """return [...document.querySelectorAll('#panel-fight :is(input, select, textarea)')].map(each =>
    [each.name, each.type === 'checkbox' ? each.checked : each.value])"""
OWNED = "Pieces that you own"


def unfold(page, section=OWNED):
    if not page.run("return arguments[0].parentElement.open", page.control(section)):
        page.press(section)


def own(page, kind, **boxes):
    """Adds a piece, and fills in its Name, Size or Count."""
    unfold(page)
    page.choose("Add a piece that you own", kind)
    for key, words in boxes.items():
        change_piece(page, len(listed(page)) - 1, key, words)


def change_piece(page, row, key, words):
    unfold(page)
    page.tap(page.spot(f'[name^="collection."][name$=".{key}"]', row))
    page.keys("Control+a", *words, "Enter")


def remove_piece(page, row):
    unfold(page)
    page.tap(page.spot('[name^="collection."][name$=".remove"]', row))


def use_piece(page, name):
    page.run("return [...document.querySelector('select[name=piece]').options].find(o => o.text === arguments[0])",
             name).click()
    page.settle()


def listed(page):
    """The name, size and count of each piece in the form."""
    values = [value for key, value in page.run(SHOWN) if re.fullmatch(r"collection\.\d+\.\w+", key)]
    return [tuple(values[i:i + 3]) for i in range(0, len(values), 3)]


def written(page):
    return [(piece.get("name", piece["kind"]), piece.get("count", 1)) for piece in page.tree.get("collection", [])]


def new(page, title="A New Battle"):
    page.press("New…")
    page.press(title)
    until(lambda: page.words("#title") == title)
    page.settle()


def open_text(page, text, name):
    path = page.downloads.parent / name
    path.write_text(text)
    page.give_file("file-picker", path)
    until(lambda: page.text == text)
    page.settle()


def assert_same_map(before, after):
    """To the grain of the page's outlines, which is finer than a pin."""
    assert [piece["kind"] for piece in before] == [piece["kind"] for piece in after]
    for old, now in zip(before, after):
        assert old["at"] == pytest.approx(now["at"], abs=0.5)
        a, b = (LineString(piece["outline"] + piece["outline"][:1]) for piece in (old, now))
        assert a.buffer(2).contains(b) and b.buffer(2).contains(a), old["kind"]


def assert_form_is_of_the_text(page):
    """Each box shows what the core makes of the text by itself, whatever was typed in it or refused."""
    view = page.ask("view", text=page.text, room=[60, 60])
    fields = [field for section in view["table"]["fight"] for row in section["rows"] for field in row["fields"]]
    wanted = [field["value"] == field["states"][1] if field["type"] == "switch" else field["value"]
              for field in fields if field["type"] != "button"]
    assert [value for _, value in page.run(SHOWN)] == wanted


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


def test_owned_pieces_show_in_every_battle_and_join_its_text_when_they_matter(start, sandtable):
    page = start(DRAWN)
    own(page, "Woods", name="Pines", size="10x6", count="3")
    new(page)
    assert listed(page) == [("Pines", "10 x 6 in", "3")] and written(page) == [("Pines", 3)]

    open_text(page, FIELD, "field.yaml")
    before = page.pieces
    page.reload()
    assert listed(page) == [("Pines", "10 x 6 in", "3")] and page.text == FIELD
    page.fill("Title", "Meadow")
    assert "collection" not in page.tree
    page.tap_at((20, 30))
    use_piece(page, "Pines")
    assert page.tree["features"][0]["piece"] == "Pines" and same_place(before[0], page.pieces[0])
    assert_shown(page, sandtable)

    open_text(page, DRAWN.replace("Drawn", "Older"), "older.yaml")
    page.press("See a dozen…")
    page.tap(page.spot("button.glance"))
    assert written(page) == [("Pines", 3)]
    assert_shown(page, sandtable)


def test_a_change_to_an_owned_piece_and_its_undoing_reach_other_tabs(start, chromium):
    page = start(DRAWN)
    first = chromium.current_window_handle
    chromium.switch_to.new_window("tab")
    second = chromium.current_window_handle

    def counts_in_the_other_tab_become(counts):
        chromium.switch_to.window(second)
        until(lambda: [count for _, _, count in listed(other)] == counts)
        chromium.switch_to.window(first)

    try:
        other = Page(chromium, page.downloads)
        other.open(page.address)
        new(other, "An Empty Table")
        counts_in_the_other_tab_become([])
        own(page, "Woods", count="2")
        counts_in_the_other_tab_become(["2"])
        page.reload()
        for press, counts in ("Undo", ["1"]), ("Undo", []), ("Redo", ["1"]):
            page.press(press)
            counts_in_the_other_tab_become(counts)
    finally:
        chromium.switch_to.window(second)
        chromium.close()
        chromium.switch_to.window(first)


def test_an_older_copy_of_a_piece_never_comes_back_and_what_used_it_stays(start, sandtable):
    page = start(DRAWN + "draws: 1\nfeatures: [{kind: woods, at: [12, 24]}, {kind: hill, at: [36, 24]},\n"
                         "           {kind: marsh, at: [60, 24]}]\n")
    for kind, name, at in ("Woods", "Pines", 12), ("Hill", "Foam", 36), ("Marsh", "Reeds", 60):
        own(page, kind, name=name)
        page.tap_at((at, 24))
        use_piece(page, name)
    older, before = page.text + "# Last month\n", [piece for piece in page.pieces if piece["locked"]]

    open_text(page, FIELD, "field.yaml")
    change_piece(page, 0, "name", "Firs")
    change_piece(page, 1, "size", "7x5")
    remove_piece(page, 2)
    open_text(page, older, "older.yaml")
    now = [("Firs", "12 x 8 in", "1"), ("Foam", "7 x 5 in", "1")]
    assert listed(page) == now
    page.press("Roll again")
    assert written(page) == [("Firs", 1), ("Foam", 1)]
    assert [feature.get("piece") for feature in page.tree["features"]] == ["Firs", None, None]
    assert_same_map(before, sorted((piece for piece in page.pieces if piece["locked"]),
                                   key=lambda piece: [old["kind"] for old in before].index(piece["kind"])))
    assert_shown(page, sandtable)
    page.press("Undo")
    assert page.text == older and listed(page) == now


def test_the_removal_of_a_piece_that_a_battle_never_had_can_be_undone(start):
    page = start(DRAWN)
    own(page, "Woods")
    open_text(page, FIELD, "field.yaml")
    page.drag((20, 30), (22, 30))
    text = page.text
    remove_piece(page, 0)
    assert listed(page) == [] and page.text == text
    page.press("Undo")
    assert len(listed(page)) == 1 and page.text == text


def test_a_clubmates_pieces_stay_in_their_battle_and_out_of_the_players_list(start):
    page = start(DRAWN)
    own(page, "Woods")
    remove_piece(page, 0)
    own(page, "Marsh", name="Reeds")
    open_text(page, DRAWN + "collection: [{kind: woods, size: 12x8in}, {kind: pond, size: 8x5, id: theirs}]\n",
              "theirs.yaml")
    page.press("Roll again")
    assert written(page) == [("woods", 1), ("pond", 1), ("Reeds", 1)]
    assert page.words("#panel-fight legend").count("in this battle only") == 2
    new(page)
    assert written(page) == [("Reeds", 1)] and len(listed(page)) == 1


def test_pieces_that_are_only_in_a_battles_text_go_on_with_new_and_can_become_the_players(start):
    first = DRAWN + "collection: [{kind: woods, size: 10x6, count: 2, name: Pines}]\n"
    page = start(first)
    new(page)
    assert written(page) == [("Pines", 2)]
    own(page, "Marsh")
    new(page, "An Empty Table")
    assert written(page) == [("Pines", 2), ("marsh", 1)]
    page.press("Use these in every battle")
    page.press("Undo")
    assert "in this battle only" in page.words("#panel-fight")
    page.press("Redo")
    change_piece(page, 1, "count", "4")
    open_text(page, first + "# Last month\n", "older.yaml")
    page.press("Roll again")
    assert written(page) == [("Pines", 4), ("marsh", 1)] and "in this battle only" not in page.words("#panel-fight")


def test_a_copy_that_is_typed_over_is_that_battles_own(start):
    page = start(DRAWN)
    own(page, "Woods", count="2")
    open_text(page, page.text.replace("count: 2", "count: 5"), "typed.yaml")
    page.press("Roll again")
    assert written(page) == [("woods", 5)] and [count for _, _, count in listed(page)] == ["5"]
    new(page)
    assert written(page) == [("woods", 2)]


def test_a_piece_that_only_one_game_or_one_clubs_rules_know_waits_for_them(start):
    page = start(DRAWN + "rules: {terrain: {salt-pan: {like: marsh, name: Salt pan}}}\nmethod: dba\n")
    own(page, "Salt pan")
    own(page, "Gentle hill")
    page.choose("Game", "Terrain cards")
    assert written(page) == [("salt-pan", 1)]
    page.choose("Game", "De Bellis")
    assert written(page) == [("salt-pan", 1), ("gentle-hill", 1)]
    new(page)
    page.press("Roll again")
    assert written(page) == [] and page.words("#panel-fight legend").count("rules do not have") == 2


def test_to_rename_or_remove_an_owned_piece_changes_nothing_on_the_map(start, sandtable):
    page = start("""table: 6x4ft
method: none
collection:
  - {kind: woods, size: 12x8, count: 2}
  - {kind: hill, size: 14x9}
  - {kind: building, size: 6x4, name: Barn}
  - {kind: river, size: 12x5, count: 9, name: Felt}
features:
  - {kind: woods, piece: 12 × 8″ woods, at: [20, 30], angle: 30}
  - {kind: woods, piece: 12 × 8″ woods, at: [3, 10]}
  - {kind: hill, piece: 14 × 9″ hill, at: [40, 14], angle: 100}
  - {kind: building, piece: Barn, at: [40, 36]}
  - {kind: river, piece: Felt, path: [[60, 0], [64, 24], [60, 48]]}
""")
    before = page.pieces
    for row in range(4):
        change_piece(page, row, "name", f"P{row}")
    assert [feature["piece"] for feature in page.tree["features"][:5]] == ["P0", "P0", "P1", "P2", "P3"]
    assert_same_map(before, page.pieces)
    for _ in range(4):
        page.press("Undo")
    for _ in range(4):
        remove_piece(page, 0)
    assert "piece" not in page.text and "collection" not in page.tree
    assert_same_map(before, page.pieces)
    assert_shown(page, sandtable)


def test_centimetres_are_used_throughout_and_so_are_inches_again(start):
    page = start("table: 6x4ft\nscale: 1in = 20yd\nmethod: {name: old-world, style: scattered}\n"
                 "print: {layout: {grid: 'hex:4'}}\n")
    own(page, "Woods", size="10x6", count="3")
    unfold(page, "More choices")
    page.fill("Seed", "4")
    before = page.pieces

    def all_words():
        table = page.peek("work.table.value")
        for field in (field for section in table["fight"] for row in section["rows"] for field in row["fields"]):
            field["choices"] = [label for _, label in field.get("choices", [])]
            field["value"] = "" if field["key"] == "table" else field["value"]
        fields = [piece["fields"] for piece in table["pieces"]]
        return str([table["fight"], table["about"], table["story"], fields, page.tree.get("held"),
                    [feature.get("piece") for feature in page.tree.get("features", [])]])

    imperial, metric = r"″|\d ?(in|ft|yd)\b", r"\d(\\xa0| )?c?m\b"
    page.choose("Measure in", "Centimetres")
    assert re.search(metric, str(page.tree["held"])) and not re.search(imperial, all_words())
    assert page.tree["print"]["layout"]["grid"] == "hex:4in"
    assert listed(page) == [("25 × 15\xa0cm woods", "25.4 x 15.24 cm", "3")]
    assert all(map(same_place, before, page.pieces))
    page.choose("Measure in", "Inches")
    assert not re.search(metric, all_words()) and listed(page) == [("10 × 6″ woods", "10 x 6 in", "3")]
    assert all(map(same_place, before, page.pieces))

    page.fill("Or any size", "180 x 120 cm")
    assert not re.search(metric, all_words())
    new(page)
    page.choose("Measure in", "Centimetres")
    new(page)
    for name, choice in ("Table", "183 × 122"), ("Game", "Tournament"), ("Table", "90 × 90"):
        page.choose(name, choice)
        assert not re.search(imperial, all_words()), choice


def test_a_look_at_other_games_and_back_leaves_the_battle_as_it_was(start):
    page = start(DRAWN + "draws: 6\nprefer: [marsh]\ndeployment: {map: edges, depth: 9}\n")
    own(page, "Woods", count="3")
    page.press("Roll only what I own, unless the game insists")
    tree, pieces = page.tree, page.pieces
    page.choose("Game", "Tournament")
    assert page.peek("work.table.value.size") == pytest.approx([60 * INCH, 44 * INCH])
    assert not any("does nothing" in each["message"] for each in page.peek("work.view.value.diagnostics"))
    page.choose("Game", "De Bellis")
    page.choose("Home", "Steppe")
    page.choose("Game", "Terrain cards")
    assert page.tree == {**tree, "method": "chainmail"} and page.pieces == pieces
    page.choose("Game", "De Bellis")
    assert page.tree["method"] == {"name": "dba", "home": "steppe"}
    new(page)
    assert page.tree["shortage"] == "redraw" and ["shortage", True] in page.run(SHOWN)


def test_a_clubs_own_game_is_still_there_after_a_look_at_another(start):
    text = "table: 5x3ft\nmethod: {name: ours, steps: [{place: woods, count: 2}]}\n"
    page = start(text)
    tree = page.tree
    page.choose("Game", "Tournament")
    page.choose("Game", "own game")
    assert page.tree == tree and "#" not in page.text and kinds(page) == ["woods", "woods"]


def test_a_table_with_none_of_the_players_pieces_says_what_is_wanted(start):
    page = start(DRAWN)
    own(page, "Woods", count="3")
    page.press("Roll only what I own, unless the game insists")
    page.choose("Landscape", "Arid", 0)
    page.choose("Landscape", "Arid", 1)
    assert page.pieces == []
    for place in "#remark", "#panel-fight":
        assert re.search("only what you own is rolled, and you have no .*dunes", page.words(place))
    assert "untick" in page.words("#remark")
    page.choose("Game", "Kings of War")
    for place in "#remark", "#panel-fight":
        assert re.search("this game wants a piece of about .*, and yours is 12 × 8″", page.words(place))
    assert "woods (2\xa0pieces of another size)" in page.words("#panel-fight")


def test_after_any_setting_the_form_shows_what_the_text_says(start):
    page = start(DRAWN + "collection: [{kind: woods, size: 10x6}]\nlines: [river]\ndeployment: edges\ndraws: 1\n")
    unfold(page)
    unfold(page, "More choices")
    for name, words in [("Title", "  Two   words "), ("Or any size", "5 x 3"), ("Ground scale", "far"),
                        ("Name", "Blue"), ("Low walls to lay", "30 points"), ("Zone depth", "20cm"),
                        ("Objectives", "some"), ("Size", "6x9"), ("How many", ""), ("Seed", "")]:
        page.fill(name, words)
        assert_form_is_of_the_text(page)
    for name, choice in [("Runs", "West to east"), ("Add a river or road", "Road"), ("Zones", "Wedges"),
                         ("Edge", "North"), ("Same for both sides", "mirrored"), ("Measure in", "Centimetres"),
                         ("Game", "Tournament"), ("Table", "90 × 90"), ("Zones", "None"), ("Game", "By hand")]:
        page.choose(name, choice)
        assert_form_is_of_the_text(page)
    for name in "Add a force", "Look for an even table", "Undo", "Undo", "Redo":
        page.press(name)
        assert_form_is_of_the_text(page)


def test_a_saved_table_knows_the_players_pieces_again(start, sandtable):
    page = start(DRAWN)
    page.press("Pieces that you own")
    page.choose("Add a piece that you own", "Woods")
    sandtable("roll", sandtable.write("a.yaml", page.text), "-o", "a.table.json")
    opened(page, "a-table.yaml", sandtable.folder / "a.table.json")
    page.press("Roll again")
    assert len(page.tree["collection"]) == 1 and "in this battle only" not in page.words("#panel-fight")


@pytest.mark.parametrize("choices, travels, units", [
    (["Centimetres"], ["Undo"], "in"), (["Centimetres", "Inches"], ["Undo"], "cm"),
    (["Centimetres"], ["Undo", "Redo"], "cm")])
def test_a_choice_that_is_undone_does_not_go_on_to_a_new_battle(start, choices, travels, units):
    page = start(FIELD)
    for choice in choices:
        page.choose("Measure in", choice)
    for travel in travels:
        page.press(travel)
    new(page)
    assert dict(page.run(SHOWN))["units"] == units


def test_a_new_battle_has_the_players_own_choices_though_a_clubmates_is_open(start, sandtable):
    page = start(DRAWN)
    page.choose("Measure in", "Centimetres")
    page.press("Pieces that you own")
    page.choose("Add a piece that you own", "Woods")
    page.press("Roll only what I own, unless the game insists")
    opened(page, "theirs.yaml", sandtable.write("theirs.yaml", FIELD + "paper: a3\n"))
    page.press("Print…")
    page.choose("Paper", "Letter")
    page.press("Close")
    opened(page, "other.yaml", sandtable.write("other.yaml", FIELD + "paper: legal\n"))
    new_battle(page, example="A New Battle")
    assert [page.tree[key] for key in ("table", "paper", "shortage")] == ["180x120cm", "letter", "redraw"]
    page.choose("Landscape", "Arid")
    page.choose("Landscape", "Arid", 1)
    page.press("See a dozen…")
    until(lambda: page.count(".waiting") == 0)
    assert "none of your pieces" in page.words("#gallery-words")


def test_an_older_battle_says_that_it_uses_a_piece_which_has_since_changed_or_gone(start):
    page = start(DRAWN)
    page.press("Pieces that you own")
    page.choose("Add a piece that you own", "Woods")
    page.press("Roll only what I own, unless the game insists")
    assert "This table uses 1." in page.words("#panel-fight")
    for change, words in (lambda: page.fill("Size", "5 x 4"), "before, 12 × 8″"), (
            lambda: page.press("Remove"), "which you have removed"):
        new_battle(page)
        change()
        open_battle(page, "Drawn")
        assert words in page.words("#panel-fight")


def test_it_advises_no_roll_for_a_piece_that_the_game_never_lays(start):
    page = start("method: tournament\n")
    own(page, "Woods")
    assert "lays no such terrain" in page.words("#panel-fight") and "Roll again" not in page.words("#panel-fight")


def test_it_never_says_that_the_player_owns_none_of_a_kind_that_they_have(start):
    page = start("method: kings-of-war\ncollection: [{kind: woods, size: 30x20in}, {kind: hill, size: 10x7in}]\n")
    said = page.words("#panel-fight")
    assert all(words in said for words in ("woods (2\xa0pieces of another size)", "hill (1\xa0more)"))


def test_a_roll_says_when_the_game_insists_and_the_pack_gives_a_true_reason(start):
    page = start("method: kings-of-war\nshortage: redraw\n"
                 "collection: [{kind: woods, size: 30x20in}, {kind: hill, size: 10x7in, count: 2}]\n")
    page.press("Roll again")
    assert re.search("insists on more than you own. For woods, this game wants .* building", page.words("#remark"))
    page.press("Download pack")
    words = [word for _, text, _ in pages_of(page.downloaded()[1]) for word in text.split()]
    assert "has a smaller piece there" in " ".join(words)
