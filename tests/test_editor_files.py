"""Opening and saving a battle's files, in Chromium."""
import json
import math

import pytest

from conftest import ROOT, WEB_PAGE
from editor import same_place, until
from editor_support import (CLUB, DRAWN, FIELD, battles, elsewhere, kinds, new_battle, open_battle, opened, restarted,
                            saved, served_only, spare_port, titles)

RAID = FIELD.replace("woods", "bramble").replace("Field", "Raid") + "rules: club.yaml\n"


def test_it_opens_a_scenario_or_a_saved_table_that_is_dropped(start, sandtable):
    page = start()
    page.give_file("file-picker", sandtable.write("field.yaml", FIELD))
    until(lambda: page.words("#title") == "Field")
    assert page.text == FIELD and page.words("#file-name") == "field.yaml"
    assert page.words("#file-state") == ("" if WEB_PAGE else "saved")
    fixture = ROOT / "tests" / "fixtures" / "format-1.table.json"
    page.drop_file(fixture)
    until(lambda: page.words("#title") not in ("Field", ""))
    features = json.loads(fixture.read_text())["features"]
    assert all(math.dist(piece["at"], feature["mark"]) < 2 for piece, feature in zip(page.pieces, features))
    assert kinds(page)[:len(features)] == [feature["kind"] for feature in features]
    text = page.text
    page.drop_file(sandtable.write("broken.table.json", '{"format": 1,'))
    assert "could not" in until(lambda: page.words("#remark")) and page.text == text


def test_save_keeps_the_table_itself_and_not_only_its_seed(start, sandtable):
    page = start(DRAWN)
    page.press("Roll again")
    pieces, seed = page.pieces, page.tree["seed"]
    text = saved(page).decode()
    assert text == page.text and page.words("#file-state") != "not saved"
    opened(page, "later.yaml", elsewhere(sandtable, "later.yaml", text.replace(f"seed: {seed}", "seed: another")))
    assert len(page.pieces) == len(pieces) and all(map(same_place, page.pieces, pieces))


@pytest.mark.parametrize("title, typed, name", [
    ("पानीपत की लड़ाई", None, "पानीपत-की-लड़ाई.yaml"), ("Ko\u0308niggra\u0308tz, 1866", None, "königgrätz-1866.yaml"),
    ("★", None, "battle.yaml"), ("関" * 100, None, "関" * 60 + ".yaml"), ("Lodi", "   ", "lodi.yaml"),
    ("Lodi", ".yaml", "lodi.yaml"), ("Lodi", " ..1/2: Lodi?. ", "1-2- Lodi-.yaml")])
def test_a_file_gets_a_sound_name(start, tmp_path, title, typed, name):
    page = start()
    page.fill("Title", title)
    page.press("Save")
    page.fill("File name", typed) if typed else page.keys("Enter")
    until(lambda: page.words("#file-name"))
    assert page.words("#file-name") == name
    assert page.downloaded()[0] == name if WEB_PAGE else (tmp_path / name).exists()


def test_a_scenario_and_a_backup_are_downloaded_with_their_media_types(start):
    page = start(FIELD)
    page.run("""
        const create = URL.createObjectURL;
        window.types = [];
        URL.createObjectURL = blob => window.types.push(blob.type) && create(blob);""")
    page.press("Save as…")
    page.press("Save" if WEB_PAGE else "Download it instead")
    page.downloaded()
    page.press("My battles")
    page.press("Back up all")
    page.downloaded()
    assert page.run("return types") == ["application/yaml", "application/json"]


def test_each_battle_has_its_own_files_and_the_page_lists_them(start, sandtable):
    sandtable.write("club.yaml", CLUB["rules"].replace("Thorns", "The folder’s"))
    page = start()
    opened(page, "raid.yaml", elsewhere(sandtable, "raid.yaml", RAID), elsewhere(sandtable, "club.yaml", CLUB["rules"]))
    assert "Thorns" in page.pieces[1]["title"] and "with club.yaml" in page.words("#remark")
    opened(page, "raid (1).yaml", elsewhere(sandtable, "raid (1).yaml", RAID))
    assert "needs its file club.yaml" in page.words("#banners") and page.peek("work.table.value") is None
    page.drop_file(elsewhere(sandtable, "club (1).yaml", CLUB["rules"].replace("Thorns", "Briars")))
    until(lambda: page.words("#title") == "Raid")
    page.reload()
    assert "Briars" in page.pieces[1]["title"]
    page.press("Text")
    page.press("Download club.yaml")
    assert b"Briars" in page.downloaded()[1] and "house rules" in page.words("#named-list")
    page.press("My battles")
    assert titles(page) == ["Raid", "Raid"] and page.words("#battles-list").count(", club.yaml") == 2
    page.tap(page.spot("#battles-list .glance", 1))
    until(lambda: page.words("#file-name") == "raid.yaml")
    page.settle()
    assert "Thorns" in page.pieces[1]["title"]


def test_of_two_scenarios_that_are_opened_together_one_never_takes_the_others_rules(start, sandtable):
    page = start()
    opened(page, "b.yaml", elsewhere(sandtable, "a.yaml", RAID), elsewhere(sandtable, "club.yaml", CLUB["rules"]),
           elsewhere(sandtable, "b.yaml", RAID.replace("club.yaml", "theirs.yaml")))
    assert "needs its file theirs.yaml" in page.words("#banners")


def give_sought(page, path):
    page.press("Open that file…")
    page.give_file("named-picker", path)


def test_a_file_is_known_by_what_it_holds_and_joins_its_scenario_in_any_order(start, sandtable):
    text = "title: Ours\nfeatures: [{kind: bramble, at: [9, 9]}]\n" + "".join(f"{key}: {key}/x.yaml\n" for key in CLUB)
    page = start(FIELD)
    page.drop_file(elsewhere(sandtable, "x.yaml", CLUB["method"]))
    assert "holds a method" in until(lambda: page.words("#remark")) and page.text == FIELD
    opened(page, "z.yaml", elsewhere(sandtable, "z.yaml", text))
    assert "needs its file rules/x.yaml" in page.words("#banners")
    give_sought(page, elsewhere(sandtable, "blue.yaml", CLUB["theme"]))
    until(lambda: "now uses blue.yaml" in page.words("#remark"))
    page.drop_file(elsewhere(sandtable, "shelf.yaml", CLUB["collection"]))
    until(lambda: "now uses shelf.yaml" in page.words("#remark"))
    give_sought(page, elsewhere(sandtable, "drawn.yaml", DRAWN))
    until(lambda: "holds a scenario" in page.words("#remark"))
    assert "needs its file rules/x.yaml" in page.words("#banners")
    give_sought(page, elsewhere(sandtable, "ours.txt", CLUB["rules"]))
    until(lambda: page.words("#title") == "Ours")
    assert page.text == text and battles(page) == ["Ours", "Field"] and page.words("#banners") == ""


@pytest.mark.parametrize("kind", CLUB)
def test_a_file_that_the_battle_does_not_name_can_be_written_into_it(start, sandtable, kind):
    page = start(DRAWN)
    pieces = page.pieces
    page.drop_file(elsewhere(sandtable, "club.yaml", CLUB[kind]))
    page.press("Use it in this battle")
    until(lambda: kind in page.tree)
    page.settle()
    sandtable("check", sandtable.write("whole.yaml", page.text))
    assert len(page.pieces) == len(pieces) and all(map(same_place, page.pieces, pieces))


def test_a_newer_copy_of_a_named_file_takes_its_place(start, sandtable):
    page = start()
    opened(page, "a.yaml", elsewhere(sandtable, "a.yaml", RAID), elsewhere(sandtable, "club.yaml", CLUB["rules"]),
           elsewhere(sandtable, "stray.yaml", CLUB["theme"]))
    assert "no use for stray.yaml" in page.words("#remark")
    page.drop_file(elsewhere(sandtable, "club (1).yaml", CLUB["rules"].replace("Thorns", "Briars")))
    until(lambda: "Briars" in page.pieces[1]["title"])
    page.press("Undo")
    assert "Thorns" in page.pieces[1]["title"]
    if WEB_PAGE:
        page.press("Save")
        assert "needs club.yaml" in page.words("#remark")
        opened(page, "a (1).yaml", sandtable.write("a (1).yaml", page.downloaded()[1]))
        assert "Thorns" in page.pieces[1]["title"] and page.words("#banners") == ""
    page.drop_file(elsewhere(sandtable, "club.yaml", "#" * (2 << 20)))
    assert "limit of 1 MiB" in until(lambda: page.words("#faults"))


def test_the_scenarios_are_found_among_files_that_are_broken_foreign_or_of_a_name_in_use(start, sandtable):
    page, rules = start(), elsewhere(sandtable, "club.yaml", CLUB["rules"])
    opened(page, "bad.yaml", rules, elsewhere(sandtable, "bad.yaml", "rules: club.yaml\ntitle: [\n"))
    opened(page, "a.yaml", elsewhere(sandtable, "pack.pdf", "%PDF-1.4"), elsewhere(sandtable, "theme.json", "{}"),
           rules, elsewhere(sandtable, "b.yaml", DRAWN), elsewhere(sandtable, "a.yaml", RAID + "theme: theme.json\n"))
    assert page.words("#title") == "Raid" and "no use for pack.pdf." in page.words("#remark")
    opened(page, "club.yaml", elsewhere(sandtable, "club.yaml", FIELD))
    page.drop_file(page.downloads)
    until(lambda: "if it is a folder" in page.words("#remark").lower())
    assert page.text == FIELD and battles(page) == ["Field", "Raid", "Drawn", "bad.yaml"]


@served_only
def test_what_is_saved_in_the_folder_gives_the_same_table_there(start, sandtable):
    page = start(RAID)
    page.drop_file(elsewhere(sandtable, "club.yaml", CLUB["rules"]))
    until(lambda: page.words("#title") == "Raid")
    page.press("Save")
    assert "Thorns" in sandtable("roll", "fight.yaml").stdout
    sandtable.write("club.yaml", CLUB["rules"])
    opened(page, "raid.yaml", elsewhere(sandtable, "raid.yaml", RAID),
           elsewhere(sandtable, "club.yaml", CLUB["rules"].replace("Thorns", "Briars")))
    page.press("Save")
    page.keys("Enter")
    until(lambda: page.words("#file-state") == "saved")
    assert "Briars" in sandtable("roll", "raid.yaml").stdout
    page.press("Undo")
    page.reload()
    assert page.text == RAID and "Briars" in page.pieces[1]["title"]


@served_only
def test_save_holds_the_table_that_a_changed_file_has_given(start, sandtable):
    method = "name: ours\nsteps: [{place: woods, count: 2}]\n"
    sandtable.write("ours.yaml", method)
    page = start("method: ours.yaml\n")
    page.press("Print…")
    page.press("Close")
    sandtable.write("ours.yaml", method.replace("woods", "marsh"))
    until(lambda: kinds(page) == ["marsh"] * 2)
    page.press("Save")
    assert kinds(page) == ["marsh"] * 2


def test_what_is_done_while_another_battle_is_on_its_way_never_lands_on_that_one(start, sandtable):
    page = start(FIELD)
    opened(page, "drawn.yaml", elsewhere(sandtable, "drawn.yaml", DRAWN))
    page.drop_file(elsewhere(sandtable, "club.yaml", CLUB["rules"]))
    page.control("Use it in this battle")
    with page.paused():
        for name in "Use it in this battle", "My battles":
            page.press(name, settle=False)
        page.tap(page.spot("#battles-list .glance", 1), settle=False)
        for name in "Roll again", "Download pack":
            page.press(name, settle=False)
    page.settle()
    assert page.text == FIELD and "just left" in page.words("#remark") and not list(page.downloads.iterdir())
    open_battle(page, "Drawn")
    assert "bramble" in page.text and page.tree["seed"] == 30


@served_only
def test_it_saves_and_saves_as(start, tmp_path):
    page = start(FIELD.replace("\n", "\r\n"))
    page.drag((20, 30), (24, 30))
    assert page.words("#file-state") == "not saved"
    page.keys("Control+s")
    first = FIELD.replace("[20, 30]", "[24, 30]").replace("\n", "\r\n").encode()
    assert (tmp_path / "fight.yaml").read_bytes() == first and page.words("#file-state") == "saved"
    page.drag((24, 30), (28, 30))
    page.press("Save as…")
    page.fill("File name", "Second try")
    until(lambda: page.words("#file-name") == "Second try.yaml")
    assert (tmp_path / "Second try.yaml").read_text() == page.text and (tmp_path / "fight.yaml").read_bytes() == first


@served_only
def test_changes_that_were_not_saved_are_there_when_the_file_is_next_edited(start, tmp_path):
    page = start(None, *spare_port())
    new_battle(page, "Ours")
    page.press("Save as…")
    page.fill("File name", "a")
    until(lambda: page.words("#file-state") == "saved")
    page.fill("Title", "Ours, changed")
    new_battle(page, "Another")
    restarted(page, "a.yaml")
    assert page.words("#title") == "Ours, changed" and "not saved" in page.words("#remark")
    page.press("Use the saved file")
    assert page.text == (tmp_path / "a.yaml").read_text()
    page.chromium.get("about:blank")
    (tmp_path / "a.yaml").write_text(FIELD)
    assert restarted(page, "a.yaml").text == FIELD and battles(page)[0] == "Field"
    page.chromium.get("about:blank")
    (tmp_path / "a.yaml").write_text(FIELD + "notes: Rain\n")
    assert "Rain" in restarted(page, "a.yaml").text and battles(page) == ["Field", "Ours", "Another"]


@served_only
def test_a_battle_whose_file_was_replaced_opens_as_it_was_last_seen(start):
    page = start(FIELD)
    new_battle(page, "Second")
    page.press("Save as…")
    page.fill("File name", "fight")
    page.press("Replace it")
    until(lambda: page.words("#file-state") == "saved")
    open_battle(page, "Field")
    assert "changed on disk" in until(lambda: page.words("#banners")) and page.text == FIELD


@served_only
def test_a_server_that_has_stopped_says_so_and_loses_nothing(start, chromium, tmp_path):
    page = start(FIELD + "lines: [stream]\n", *spare_port())
    page.drag((20, 30), (24, 30))
    page.press("Print…")
    page.press("Close")
    moved = page.text
    page.server.stop()
    for name in "Print…", "New…", "See a dozen…":
        page.press(name)
        until(lambda: page.count("dialog[open]") == 0)
        assert "has stopped" in page.words("#banners")
    page.drag((24, 30), (30, 30))
    page.press("Download the scenario")
    assert page.downloaded() == ("fight.yaml", moved.encode()) and battles(page) == ["Field"]
    chromium.get("about:blank")
    assert all("net::ERR_CONNECTION" in error for error in page.errors())
    assert restarted(page, "fight.yaml").text == moved


@served_only
def test_it_takes_up_a_changed_file_and_never_overwrites_it_unasked(start, tmp_path):
    page, path = start(FIELD), tmp_path / "fight.yaml"
    path.write_text(FIELD.replace("Field", "Theirs"))
    until(lambda: page.words("#title") == "Theirs")
    page.drag((20, 30), (24, 30))
    mine, theirs = page.text, FIELD.replace("Field", "Theirs again")
    path.write_text(theirs)
    assert "changed on disk" in until(lambda: page.words("#banners")) and page.text == mine
    page.press("Save")
    page.press("Cancel")
    assert path.read_text() == theirs
    page.press("Save")
    page.press("Replace it")
    until(lambda: page.words("#file-state") == "saved")
    assert (path.read_text(), (tmp_path / "fight.yaml.bak").read_text()) == (mine, theirs)


@served_only
def test_it_asks_before_a_changed_file_takes_the_place_of_steps_that_were_undone(start, tmp_path):
    page = start(FIELD)
    page.drag((20, 30), (24, 30))
    mine = page.text
    page.press("Undo")
    (tmp_path / "fight.yaml").write_text("title: Theirs\n")
    until(lambda: page.words("#banners"))
    page.press("Redo")
    assert page.text == mine
