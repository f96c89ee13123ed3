"""Starting, keeping, opening and saving battles, in Chromium."""
import json
import math
import socket

from conftest import ROOT, WEB_PAGE
from editor import Page, Server, until
from editor_support import DRAWN, FIELD, assert_shown, kinds, served_only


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
    page.open(page.address)
    page.press("Go back to it")
    assert page.text == unsaved


def test_start_opens_a_scenario_or_a_saved_table_that_is_dropped(start, sandtable):
    page = start()
    page.give_file("file-picker", sandtable.write("field.yaml", FIELD))
    until(lambda: page.words("#title") == "Field")
    assert page.text == FIELD and page.words("#file-name") == "field.yaml"
    assert page.words("#file-state") == ("" if WEB_PAGE else "saved")
    fixture = ROOT / "tests" / "fixtures" / "format-1.table.json"
    page.drop_file(fixture)
    until(lambda: page.words("#title") != "Field")
    features = json.loads(fixture.read_text())["features"]
    assert all(math.dist(piece["at"], feature["mark"]) < 2 for piece, feature in zip(page.pieces, features))
    assert kinds(page)[:len(features)] == [feature["kind"] for feature in features]
    text = page.text
    page.drop_file(sandtable.write("broken.table.json", '{"format": 1,'))
    assert "could not" in until(lambda: page.words("#remark")) and page.text == text


@served_only
def test_keeping_saves_and_saves_as(start, tmp_path):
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


def test_keeping_outlives_a_reload_and_a_closed_tab(start, chromium):
    page = start(FIELD)
    page.drag((20, 30), (24, 30))
    moved = page.text
    page.reload()
    assert page.text == moved != FIELD
    page.press("Undo")
    assert page.text == FIELD
    page.press("Redo")
    chromium.switch_to.new_window("tab")
    chromium.switch_to.window(chromium.window_handles[0])
    chromium.close()
    chromium.switch_to.window(chromium.window_handles[0])
    other = Page(chromium, page.downloads)
    other.open(page.address)
    assert other.text == moved


def test_keeping_offers_work_that_was_left_in_every_tab_until_it_is_taken_up(start, chromium, sandtable):
    page = start(FIELD)
    page.drag((20, 30), (24, 30))
    first = chromium.current_window_handle
    until(lambda: "[24, 30]" in page.run("return JSON.stringify(localStorage)"))
    chromium.switch_to.new_window("tab")
    other = Page(chromium, page.downloads)
    other.open(page.address)
    other.give_file("file-picker", sandtable.write("drawn.yaml", DRAWN))
    until(lambda: "drawn.yaml" in other.run("return JSON.stringify(localStorage)"))
    chromium.close()
    chromium.switch_to.window(first)
    until(lambda: page.text == DRAWN)
    for button, offered in ("Undo", False), ("Redo", True), ("Undo", False):
        page.press(button)
        assert ("fight.yaml has changes" in page.words("#banners")) == offered
    page.drag((24, 30), (28, 30))
    assert page.words("#banners") == "" and "[28, 30]" in page.text


@served_only
def test_keeping_outlives_the_server(start, chromium, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]  # not the usual one, which another test would take as soon as it was free
    page = start(FIELD, "--port", port)
    page.drag((20, 30), (24, 30))
    moved = page.text
    page.server.stop()
    page.drag((24, 30), (30, 30))
    assert "has stopped" in page.words("#banners") and page.text == moved
    page.press("Download the scenario")
    assert page.downloaded() == ("fight.yaml", moved.encode())
    chromium.get("about:blank")
    assert all("net::ERR_CONNECTION" in error for error in page.errors())
    with Server(tmp_path, "fight.yaml", "--no-browser", "--port", port) as again:
        page.open(again.address)
        assert page.text == moved and "unsaved work" in page.words("#remark")
        chromium.get("about:blank")


@served_only
def test_keeping_takes_up_a_changed_file_and_never_overwrites_it_unasked(start, tmp_path):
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
def test_keeping_asks_before_a_changed_file_takes_the_place_of_steps_that_were_undone(start, tmp_path):
    page = start(FIELD)
    page.drag((20, 30), (24, 30))
    mine = page.text
    page.press("Undo")
    (tmp_path / "fight.yaml").write_text("title: Theirs\n")
    until(lambda: page.words("#banners"))
    page.press("Redo")
    assert page.text == mine
