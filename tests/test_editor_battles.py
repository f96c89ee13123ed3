"""My battles: starting, keeping, finding and backing them up, in Chromium."""
import base64
import json
import math
import statistics

import fitz
import pytest

from conftest import ROOT, WEB_PAGE
from editor import Page, Server, open_chromium, until
from editor_support import (CLUB, DRAWN, FIELD, assert_shown, battles, elsewhere, kinds, new_battle, open_battle,
                            opened, book_picture, restarted, spare_port, tile, titles)

FIXTURES = ROOT / "tests" / "fixtures"


def test_start_shows_a_finished_table_and_a_gallery_of_examples(start, sandtable):
    page = start()
    assert {"river", "hill", "woods"} <= set(kinds(page))
    assert page.run("""
        const art = document.getElementById('art');
        return new Set(new Uint32Array(art.getContext('2d').getImageData(0, 0, art.width, art.height).data.buffer)).size
        """) > 1000
    fetched = page.run("return performance.getEntriesByType('resource').map(entry => entry.name)")
    assert fetched == [] if WEB_PAGE else fetched and all(name.startswith(page.address) for name in fetched)
    page.press("Roll again")
    unsaved = page.text
    page.press("New…")
    until(lambda: page.count(".glance.waiting") == 0)
    for index in range(page.count(".glance")):
        page.spot(".glance > :last-child", index)
    page.press("Hastings, 1066")
    assert page.text == (ROOT / "data" / "examples" / "hastings.yaml").read_text()
    assert_shown(page, sandtable)
    page.reload()
    assert page.words("#title") == "Hastings, 1066" and len(battles(page)) == 1  # to look is not to work
    open_battle(page, battles(page)[0])
    assert page.text == unsaved


def test_every_battle_is_kept_with_its_picture_title_and_date(start, sandtable):
    page, texts = start(), {}
    for number in range(10):
        opened(page, f"{number}.yaml", elsewhere(sandtable, f"{number}.yaml", FIELD.replace("Field", f"No. {number}")))
        page.drag((20, 30), (24 + number, 30))
        texts[f"No. {number}"] = page.text
    page.reload()
    page.press("My battles")
    assert titles(page) == list(reversed(texts)) and page.words("#banners") == ""
    until(lambda: page.count("#battles-list img") == 10)
    assert len(set(page.run("return [...document.querySelectorAll('#battles-list img')].map(each => each.src)"))) == 10
    today = page.run("return new Date().toLocaleDateString('en-GB', {dateStyle: 'long'})")
    assert page.words("#battles-list li").count(today) == 10
    page.fill("Find a battle", "no. 3")
    assert titles(page) == ["No. 3"]
    page.press("Close")
    for title in "No. 0", "No. 5":
        open_battle(page, title)
        assert page.text == texts[title]


def test_an_ink_saver_battle_is_pictured_on_white(start):
    page = start(FIELD + "theme: ink-saver\n")
    page.press("My battles")
    address = until(lambda: page.run("return (document.querySelector('#battles-list img') || {}).src"))
    assert statistics.median(fitz.Pixmap(base64.b64decode(address.split(",")[1])).samples) > 240


def test_each_battle_has_its_own_undo_and_its_own_picture_to_trace(start, tmp_path):
    page = start(FIELD)
    page.drag((20, 30), (24, 30))
    page.drop_file(book_picture(tmp_path))
    page.control("Fill the table")
    moved = page.text
    new_battle(page, "Second")
    second = page.text
    assert page.count("#above[hidden]") == 1
    page.keys(*["Control+z"] * 3)
    assert page.words("#title") == "An Empty Table" and page.count("#undo:disabled") == 1
    open_battle(page, "Field")
    page.reload()
    until(lambda: page.count("#above:not([hidden])"))
    assert page.text == moved
    page.keys("Control+z", "Control+z")
    assert page.text == FIELD and page.count("#above[hidden]") == 1
    page.drag((20, 30), (30, 30))
    open_battle(page, "An Empty Table")
    page.press("Redo")
    assert page.text == second and page.count("#above[hidden]") == 1


def test_a_battle_is_renamed_copied_and_deleted_in_the_list(start):
    page = start(FIELD)
    new_battle(page, "Second")
    page.press("My battles")
    for old, new in ("Field", "Meadow: <b>"), ("Second", "2"):
        page.press("Rename", within=tile(page, old))
        page.fill("Its title", new, within="#rename-dialog")
        until(lambda: new in titles(page))
    page.press("Copy", within=tile(page, "Meadow: <b>"))
    assert titles(page) == ["Meadow: <b> (copy)", "2", "Meadow: <b>"] and page.words("#title") == "2"
    for answer, left in ("Keep it", 3), ("Delete it", 2):
        page.press("Delete", within=tile(page, "2"))
        page.press(answer, within="#delete-dialog")
        until(lambda: len(titles(page)) == left)
    page.press("New…")
    page.control("An Empty Table")
    page.press("Close")
    assert page.words("#title") == "Meadow: <b> (copy)" and page.words("#file-name") == ""
    page.drag((20, 30), (24, 30))
    page.reload()
    open_battle(page, "Meadow: <b>")
    page.press("Undo")
    assert page.text == FIELD and sorted(battles(page)) == ["Field", "Meadow: <b> (copy)"]


def test_work_outlives_a_tab_that_is_closed_at_once(start, tmp_path):
    page = start(FIELD)
    page.drop_file(book_picture(tmp_path))
    page.control("Fill the table")
    page.press("Text")
    page.press("Scenario text")
    page.keys("Control+End")
    page.chromium.switch_to.new_window("tab")
    other = Page(page.chromium, page.downloads)
    page.to_front().send("Input.insertText", text="# The last word")
    page.close()
    other.to_front().open(page.address)
    assert other.text == FIELD + "# The last word"


def test_words_that_are_still_in_their_box_are_kept_and_go_to_their_own_battle(start, sandtable):
    page = start(FIELD)
    page.fill("Notes for the setup sheet", "Hold the hill, ", then=None)
    until(lambda: "Hold the hill" in page.text)
    page.keys(*"or die")
    page.reload()
    assert page.tree["notes"] == "Hold the hill, or die"
    page.tap_at((20, 30))
    page.fill("Name", "Copse", within="#strip", then=None)
    page.reload()
    assert page.tree["features"][0]["name"] == "Copse"
    page.fill("Title", "Ours", then=None)
    opened(page, "drawn.yaml", elsewhere(sandtable, "drawn.yaml", DRAWN))
    assert battles(page) == ["Drawn", "Ours"] and page.text == DRAWN


def test_save_as_leaves_the_first_battle_as_it_was_saved(start):
    page = start(FIELD)
    page.fill("Title", "Variant")
    page.press("Save as…")
    page.fill("File name", "variant")
    until(lambda: page.words("#file-name") == "variant.yaml")
    page.drag((20, 30), (24, 30))
    page.reload()
    page.press("My battles")
    until(lambda: titles(page) == ["Variant", "Field"])
    page.press("Close")
    assert "[24, 30]" in page.text
    open_battle(page, "Field")
    assert page.text == FIELD and page.words("#file-name") == "fight.yaml"


def test_two_tabs_hold_two_battles_or_share_one(start):
    page = start(FIELD)
    other = page.beside()
    other.drag((20, 30), (24, 30))
    moved = other.text
    until(lambda: page.to_front().text == moved)
    new_battle(page, "Second")
    other.to_front().drag((24, 30), (28, 30))
    for tab, title in (page, "Second"), (other, "Field"):
        tab.to_front().reload()
        assert tab.words("#title") == title and battles(tab) == ["Field", "Second"]
    other.press("My battles")
    other.press("Delete", within=tile(other, "Second"))
    other.press("Delete it", within="#delete-dialog")
    until(lambda: "deleted in another tab" in page.to_front().words("#remark"))
    assert battles(page) == ["Field"]
    page.fill("Title", "Back")
    assert battles(page) == ["Back", "Field"]


def test_two_tabs_that_change_one_battle_unknown_to_each_other_both_keep_their_work(start):
    page = start(FIELD)
    other = page.beside()
    for tab, title in (page, "Ours"), (other, "Theirs"):
        tab.to_front().run("BroadcastChannel.prototype.postMessage = () => {}")
        tab.fill("Title", title)
    for tab, title in (page, "Ours"), (other, "Theirs"):
        tab.to_front().reload()
        assert tab.words("#title") == title and battles(tab) == ["Theirs", "Ours"]


def backup_of(page, folder):
    page.press("My battles")
    page.press("Back up all", within="#battles-dialog")
    name, contents = page.downloaded()
    page.press("Close")
    (folder / name).write_bytes(contents)
    return folder / name


def test_a_backup_opens_in_another_browser_with_each_battles_files_undo_and_picture(start, sandtable, tmp_path):
    text = FIELD.replace("woods", "bramble") + "rules: club.yaml\n"
    sandtable.write("club.yaml", CLUB["rules"])
    page = start(text)
    if WEB_PAGE:
        page.drop_file(tmp_path / "club.yaml")
        until(lambda: page.words("#title") == "Field")
    page.drag((20, 30), (24, 30))
    page.press("Snap")
    page.drop_file(book_picture(tmp_path))
    page.control("Fill the table")
    new_battle(page, "Second 🎲")
    backup = backup_of(page, tmp_path)
    elsewhere(sandtable, "club.yaml", CLUB["rules"].replace("Thorns", "Briars"))
    with open_chromium() as chromium, Server(tmp_path / "elsewhere", "--no-browser") as server:
        other = Page(chromium, page.downloads)
        other.open(WEB_PAGE.as_uri() if WEB_PAGE else server.address)
        other.fill("Title", "Its own")
        for added in 2, 0:
            other.give_file("file-picker", backup)
            until(lambda: f"Added {added} battles" in other.words("#remark"))
            assert titles(other) == ["Its own", "Second 🎲", "Field"]
        other.press("Close")
        open_battle(other, "Field")
        until(lambda: other.count("#above:not([hidden])"))
        other.keys("Control+z", "Control+z")
        assert other.text == text and "Thorns" in other.pieces[1]["title"]
        assert other.count("#snap[aria-pressed=false]") == 1 and other.errors() == []


def test_an_older_backup_takes_the_place_of_no_later_work(start, tmp_path):
    page = start(FIELD)
    backup = backup_of(page, tmp_path)
    page.fill("Title", "Later")
    for added in "1 battle", "0 battles":
        page.give_file("file-picker", backup)
        until(lambda: f"Added {added}" in page.words("#remark"))
        assert titles(page) == ["Later", "Field"]


@pytest.mark.parametrize("failures, words", [(1, "with 1 battle"), (2, "only the 0 battles")])
def test_a_backup_tries_a_failed_read_again_and_says_if_it_is_not_whole(start, failures, words):
    page = start(FIELD)
    page.press("My battles")
    until(lambda: page.count("#battles-list img"))
    page.run(f"""
        const getAll = IDBObjectStore.prototype.getAll;
        let failures = {failures};
        IDBObjectStore.prototype.getAll = function () {{
            if (failures-- > 0) throw new DOMException('', 'UnknownError');
            return getAll.call(this);
        }};""")
    page.press("Back up all", within="#battles-dialog")
    assert words in until(lambda: page.words("#remark"))
    assert ("last backup" in page.words("#battles-storage")) == (failures == 1)


def test_a_battle_is_deleted_though_a_gesture_on_it_is_still_on_its_way(start):
    page = start(DRAWN)
    with page.paused():
        for name in "Roll again", "My battles", "Delete":
            page.press(name, settle=False)
        page.press("Delete it", within="#delete-dialog", settle=False)
    until(lambda: page.words("#title") == "A New Battle")
    page.reload()
    assert battles(page) == []


def test_a_backup_of_format_1_opens(start):
    page = start()
    page.drop_file(FIXTURES / "battles-1.json")
    until(lambda: titles(page) == ["Second 🎲", "Field"])
    page.press("Close")
    open_battle(page, "Field")
    until(lambda: page.count("#above:not([hidden])"))
    assert "Thorns" in page.pieces[1]["title"] and "[24, 30]" in page.text


@pytest.mark.parametrize("spoil, words", [
    (lambda text: text[:-40], "cut short"),
    (lambda text: text.replace('battles": 1', 'battles": 2'), "later sandtable"),
    (lambda text: text.replace('"head":0', '"head":9', 1), "1 damaged battle"),
    (lambda text: text.replace("data:image/jpeg", "https://a"), "1 damaged battle"),
    (lambda text: "\ufeff" + json.dumps(json.loads(text), indent=4).replace("\n", "\r\n"), "Added 2 battles")],
    ids=["cut", "later", "step", "picture", "saved again"])
def test_a_backup_that_was_tampered_with_says_what_came_of_it(start, sandtable, spoil, words):
    page = start(DRAWN)
    page.drop_file(sandtable.write("backup.txt", spoil((FIXTURES / "battles-1.json").read_text())))
    assert words in until(lambda: page.words("#remark")) and page.text == DRAWN


def plant(page, name, folder):
    """Gives the browser what version 1.1 left in it. Returns the battles that it showed."""
    old = json.loads((FIXTURES / f"store-1.1-{name}.json").read_text().replace("FOLDER", str(folder)))
    page.run("Object.assign(localStorage, arguments[0])", old["localStorage"])
    return {battle["title"]: battle for battle in old["shown"]}


@pytest.mark.parametrize("name, traced", [("served", "Field"), ("page", "Raid")])
def test_work_that_version_1_1_left_in_the_browser_is_in_the_list(start, tmp_path, name, traced):
    page = start()
    shown = plant(page, name, tmp_path)
    for _ in "once", "and no more":
        page.reload()
        page.press("My battles")
        until(lambda: page.count("#battles-list img") == page.count("#battles-list li"))
        assert sorted(titles(page)) == sorted(shown)
        page.press("Close")
    for title, battle in shown.items():
        open_battle(page, title)
        assert page.text == battle["text"] and kinds(page) == [piece["kind"] for piece in battle["pieces"]]
        assert all(math.dist(now["at"], then["at"]) < 2 for now, then in zip(page.pieces, battle["pieces"]))
        until(lambda: page.count("#above:not([hidden])") == (title == traced))
    open_battle(page, "Field")
    page.keys("Control+z", "Control+z")
    assert page.text == FIELD and page.count("#snap[aria-pressed=false]") == (name == "served")


def test_the_first_start_after_version_1_1_shows_the_table_that_was_left(start, tmp_path):
    (tmp_path / "fight.yaml").write_text(FIELD)
    page = start(None, *spare_port())
    shown = plant(page, "page" if WEB_PAGE else "served", tmp_path)
    if WEB_PAGE:
        assert page.beside().text == shown["Raid"]["text"]
    else:
        again = restarted(page, "fight.yaml")
        assert again.text == shown["Field"]["text"] and "not saved" in again.words("#remark")


def test_a_battle_that_the_player_went_back_to_in_version_1_1_is_one_battle(start):
    page = start()
    homes = [{"name": "", "linked": False, "stamp": "", "saved": ""}] * 2
    steps = [[FIELD, 0], [DRAWN, 1], [FIELD, 0], [FIELD + "notes: Rain\n", 0]]
    page.run("localStorage['sandtable work page'] = JSON.stringify(arguments[0])",
             {"homes": homes, "steps": steps, "at": 3})
    other = page.beside()
    other.press("Undo")
    assert other.text == FIELD and len(battles(other)) == 2


def before_start(page, script):
    page.send("Page.addScriptToEvaluateOnNewDocument", source=script)
    page.reload()


@pytest.mark.parametrize("promises", [False, True])
def test_it_asks_for_lasting_storage_and_warns_where_there_is_none(start, promises):
    page = start()
    before_start(page, f"""
        navigator.storage.persisted = async () => false;
        navigator.storage.persist = async () => window.promised = {json.dumps(promises)};""")
    assert page.count("#battles.doubtful") == 1 and page.run("return window.promised") is None
    page.press("Roll again")
    assert page.run("return window.promised") == promises and page.count("#battles.doubtful") == (not promises)
    assert ("may not keep it" in page.words("#remark")) == (not promises)
    page.press("My battles")
    assert ("seven days" in page.words("#battles-storage")) == (not promises)
    page.press("Back up all")
    page.downloaded()
    assert page.count(".doubtful") == 0 and "last backup was on" in page.words("#battles-storage")


@pytest.mark.parametrize("script", [
    "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
    "for (const name of ['localStorage', 'sessionStorage'])"
    "    Object.defineProperty(window, name, {get() { throw new DOMException('', 'SecurityError'); }});",
    "const open = indexedDB.open.bind(indexedDB); indexedDB.open = name => {"
    "    const opening = open(name + ' shut', 1);"
    "    opening.addEventListener('upgradeneeded', () => opening.transaction.abort());"
    "    return {set onerror(then) { opening.onerror = then; }}; };"], ids=["forbidden", "failing"])
def test_a_browser_that_keeps_nothing_says_so_at_once_and_the_page_loses_nothing(start, tmp_path, script):
    page = start()
    before_start(page, script)
    assert "will not keep your battles" in page.words("#banners")
    page.fill("Title", "First")
    new_battle(page, "Second")
    open_battle(page, "First")
    assert page.run("return dispatchEvent(new Event('beforeunload', {cancelable: true}))") is False
    backup = json.loads(backup_of(page, tmp_path).read_text())
    assert [each["title"] for each in backup["battles"]] == ["Second", "First"]


def test_a_browser_that_is_full_says_so_and_keeps_the_work_once_there_is_room(start):
    page = start(FIELD)
    new_battle(page, "Spare")
    open_battle(page, "Field")
    page.run("""
        const put = IDBObjectStore.prototype.put;
        window.isFull = true;
        IDBObjectStore.prototype.put = function (...values) {
            if (!window.isFull) return put.apply(this, values);
            throw new DOMException('', 'QuotaExceededError');
        };""")
    page.drag((20, 30), (24, 30))
    moved = page.text
    assert "no room" in page.words("#banners")
    page.run("window.isFull = false")
    page.press("My battles")
    page.press("Delete", within=tile(page, "Spare"))
    page.press("Delete it", within="#delete-dialog")
    until(lambda: page.words("#banners") == "")
    assert page.beside().text == moved
