"""Other periods, the seasons and the palette's groups in the editor, in Chromium."""
from editor import same_place
from editor_support import assert_shown, either_hand, kinds

EMPTY = "table: 6x4ft\nmethod: none\n"


def shown(page, selector):
    return page.run("return [...document.querySelectorAll(arguments[0])].filter(each => each.checkVisibility())"
                    ".map(each => each.textContent)", f"#palette {selector}")


@either_hand
def test_a_piece_is_found_by_its_group_or_any_of_its_names(start, sandtable, screen):
    page = start(EMPTY, **screen)
    page.press("Add")
    assert len(shown(page, ".tile")) > 50 and len(shown(page, "h2")) == 9
    page.choose("Group of pieces", "Defences")
    assert shown(page, "h2") == ["Defences"] and {"Trench", "Barbed wire", "Redoubt"} < set(shown(page, ".tile"))
    page.fill("Find a piece", "zeppelin")
    assert shown(page, ".tile") == [] and page.count("#palette-none:not([hidden])")
    page.fill("Find a piece", "PILL")
    assert shown(page, ".tile") == ["Bunker"]
    page.press("Bunker")
    page.tap_at((30, 12))
    assert kinds(page) == ["bunker"]
    assert_shown(page, sandtable)


def test_no_group_is_long_and_a_club_may_have_its_own(start):
    text = EMPTY + "rules: {terrain: {reactor: {group: Science fiction}, hedgehogs: {shape: hedge, group: defences}}}"
    groups = {}
    for item in start(EMPTY).ask("palette", text=text)["items"]:
        groups.setdefault(item["group"], []).append(item["kind"])
    assert groups["Science fiction"] == ["reactor"] and "hedgehogs" in groups["Defences"]
    assert max(map(len, groups.values())) <= 10


def test_a_season_moves_nothing_and_outlasts_a_reload(start, sandtable):
    page = start("seed: 5\ntable: 6x4ft\nterrain: [city, jungle]\n")
    pieces, summer = page.pieces, page.art
    page.choose("Season", "Winter")
    winter = page.art
    assert winter != summer and page.pieces == pieces and page.tree["season"] == "winter"
    page.reload()
    assert page.art == winter
    page.keys("Control+z")
    assert page.art == summer and "season" not in page.tree
    assert_shown(page, sandtable)


def test_a_landscapes_pieces_are_held_moved_and_taken_off_like_any_other(start, sandtable):
    page = start("seed: 2\ntable: 6x4ft\nterrain: no-mans-land\n")
    before = page.pieces
    crater = next(piece for piece in before if piece["kind"] == "crater")
    page.tap_at([mm / 25.4 for mm in crater["at"]])
    page.keys("Delete")
    assert len(page.pieces) == len(before) - 1
    assert all(any(same_place(piece, old) for old in before) for piece in page.pieces)
    assert_shown(page, sandtable)
    page.press("Roll again")
    assert kinds(page).count("crater") >= 6 and kinds(page).count("trench") >= 4


def test_a_church_stays_one_under_symmetry_and_its_name_can_be_kept_off_the_map(start, sandtable):
    page = start(EMPTY + "symmetry: turn\n")
    page.press("Add")
    page.press("Church")
    page.tap_at((20, 12))
    page.drag((20, 12), (24, 14))
    page.fill("Name", "St Olaf")
    named = page.art
    page.press("Name on the map")
    (entry,) = page.tree["features"]
    assert kinds(page) == ["church"] * 2
    assert (entry["kind"], entry["name"], entry["label"]) == ("church", "St Olaf", False)
    assert page.art != named
    assert_shown(page, sandtable)


def test_a_drawn_trench_can_be_given_to_the_other_side(start, sandtable):
    page = start(EMPTY)
    page.press("Add")
    page.press("Trench")
    page.drag((10, 14), (25, 16), (40, 14))
    assert page.control("Held by").get_property("value") == "South"
    pieces, facing_north = page.pieces, page.art
    page.choose("Held by", "North")
    assert page.tree["features"][0]["force"] == "North" and page.art != facing_north
    assert same_place(page.pieces[0], pieces[0])
    assert_shown(page, sandtable)


def test_figures_can_be_given_where_there_is_no_hill_to_cut(start):
    page = start(EMPTY + "features: [{kind: village, at: [30, 24]}]\n")
    before = page.art
    page.fill("Height of your figures", "28")
    assert str(page.tree["figures"]).startswith("28") and page.art != before
