"""The text, the advice and the picture to trace, in Chromium."""
import time

import pytest
import yaml
from shapely.geometry import Polygon

from editor import INCH, until
from editor_support import DRAWN, FIELD, TABLET, elsewhere, inches, opened, pages_of, book_picture

TYPING_PAUSE_S = 1.1  # after which the page begins another step


def test_adding_lays_a_picture_to_trace_which_is_no_part_of_the_scenario(start, tmp_path):
    page = start(FIELD)
    art = page.art
    page.press("Add")
    page.give_file("trace-picker", book_picture(tmp_path))
    page.press("Move and size it")
    covered = page.art
    page.drag((36, 24), (50, 24))
    moved = page.art
    assert len({art, covered, moved}) == 3 and page.text == FIELD
    page.reload()
    until(lambda: page.count("#above:not([hidden])"))
    moved = page.art  # as it is kept
    page.press("Add")
    page.press("Remove the picture")
    assert page.art == art
    page.press("Undo")
    until(lambda: page.art == moved)
    for change in lambda: page.press("Fill the table"), lambda: page.drop_file(book_picture(tmp_path)):
        lie = page.peek("work.current().tracing.lie")
        change()
        until(lambda: page.peek("work.current().tracing.lie") != lie)
        page.press("Undo", within="header")
        assert page.peek("work.current().tracing.lie") == lie and page.text == FIELD
    page.keys("Control+z", "Control+z")
    assert page.art == art


def test_a_pinch_keeps_the_picture_in_hand(start, tmp_path):
    page = start(FIELD, size=TABLET, touch=True)
    page.drop_file(book_picture(tmp_path))
    page.press("Move and size it")
    x, y = page.pixel((36, 24))
    for phase, gap in ("down", 40), ("move", 50), ("up", 50):
        page.pointer(phase, (x - gap, y), (x + gap, y))
    page.drag((20, 30), (26, 30))
    assert page.text == FIELD and page.selected is None and page.count("#overlay .grip") > 0


def test_advice_measures_marks_faults_and_shades_what_is_hidden(start, sandtable):
    page = start(FIELD)
    page.press("Tape")
    page.drag((10, 4), (22, 20))
    assert page.words("#overlay .figure") == "20″" and page.text == FIELD
    page.press("Done")
    page.press("Advice")
    assert page.count("#overlay .trouble") == 0
    seen = sandtable.json("sight", "fight.yaml")["forces"][0]["seen"]
    woods = Polygon(page.pieces[1]["outline"]).area / (72 * 24 * INCH ** 2)
    shares = [int(cell.rstrip("%")) for cell in until(lambda: page.words("#balance td")).split()]
    assert shares[0] > shares[4] == 0 and (shares[1], shares[5]) == pytest.approx((0, 100 * woods), abs=1)
    art = page.art
    page.choose("Shade what is hidden from", "South")
    assert f"South sees {seen:.0%}" in until(lambda: page.words("#sight-words")) and page.art != art
    page.drag((20, 30), (42, 18))
    warning = sandtable("check", sandtable.write("a.yaml", page.text)).stderr.splitlines()[0]
    assert page.count("#overlay .trouble") == 2 and page.words("#advice-count") == "1"
    assert page.words("#warnings").lower() == warning.removeprefix("warning: ").lower() + "."
    page.drag((42, 18), (50, 14))
    page.press("Meant to stand upon hill 1", within="#warnings")
    assert page.words("#warnings") == "" and "upon" in page.tree["features"][0]


def test_text_keeps_in_step_and_while_it_is_broken_the_map_stays(start):
    page = start(FIELD)
    page.press("Text")
    page.fill("Scenario text", FIELD.replace("[20, 30]", "[24, 36]").replace("Field", "Meadow"), then=None)
    assert inches(page.pieces[1]["at"]) == pytest.approx([24, 36])
    page.drag((50, 14), (56, 12))
    good, pieces = page.text, page.pieces
    assert "at: [56, 12]" in good and page.words("#title") == "Meadow"
    page.press("Scenario text")
    page.keys("Control+End", *"seeed: 4")
    assert page.pieces == pieces and "last good map" in page.words("#broken")
    assert page.words("#faults").startswith("Line 8") and page.words("#text-lines .error") == "seeed: 4"
    page.drag((56, 12), (40, 12))
    page.press("Download pack")
    assert page.text == good + "seeed: 4" and "seeed" in page.words("#remark")
    until(lambda: page.keys("Control+z") or page.text == good)
    assert page.words("#faults") == page.words("#broken") == ""


def test_a_text_with_no_table_never_shows_another_tables_map_or_balance(start, sandtable):
    def shown():
        return page.words("#title, #balance, #panel-cards, #panel-fight").strip(), page.run("""
            const art = document.getElementById('art');
            return art.getContext('2d').getImageData(0, 0, art.width, art.height).data.some(Boolean)""")

    page = start(DRAWN)
    for tab in "The roll", "Advice", "Text":
        page.press(tab)
    page.fill("Scenario text", FIELD, then=None)
    page.keys(*"seeed: 4")
    page.press("Advice")
    assert page.words("#title") == "Field" and page.words("#balance") == "" and "amiss" not in page.words("aside")
    page.press("Text")
    time.sleep(TYPING_PAUSE_S)
    page.fill("Scenario text", DRAWN, then=None)
    page.press("Undo")
    assert "seeed" in page.text and shown() == ("", False)
    page.press("Redo")
    page.press("Advice")
    page.drag((22, 35), (26, 30))
    assert page.count("#overlay *")
    opened(page, "bad.yaml", elsewhere(sandtable, "bad.yaml", "title: Bad\ntable: 0x0\n"))
    assert shown() == ("", False) and "has a mistake" in page.words("#broken") and not page.count("#overlay *")


def test_the_caret_keeps_its_place_when_saving_holds_the_table(start):
    page = start("lines: [road]\nfeatures:\n  - {kind: hill}\ntitle: Our")
    page.press("Text")
    page.press("Scenario text")
    page.keys("Control+End", "Control+s")
    until(lambda: "held" in page.tree)
    page.keys("s")
    assert page.tree["title"] == "Ours" and page.count("#text-held:not([hidden])") == 1


def test_a_slow_answer_neither_freezes_the_page_nor_replaces_a_newer_text(start):
    page = start(FIELD)
    page.press("Text")
    page.press("Scenario text")
    with page.paused():
        for phase, at in ("down", (20, 30)), ("move", (30, 30)), ("up", (30, 30)):
            page.pointer(phase, page.pixel(at))
        until(lambda: "change" in page.requests())
        page.run("document.getElementById('text').select()")
        page.send("Input.insertText", text="title: Newer\nmethod: none\n")
        assert page.text == "title: Newer\nmethod: none\n" and page.count("#map[aria-busy=true]") == 1
    page.settle()
    assert page.text == "title: Newer\nmethod: none\n" and page.pieces == []
    page.keys("Control+z", "Control+s")
    assert page.text == FIELD and len(page.pieces) == 2


def test_a_dropped_picture_has_its_controls_in_sight_however_slow_the_palette(start, tmp_path):
    page = start(FIELD)
    with page.paused():
        page.drop_file(book_picture(tmp_path))
        until(lambda: "palette" in page.requests())
    until(lambda: page.count("#palette canvas"))
    top = page.run("return arguments[0].getBoundingClientRect().top / innerHeight", page.control("Fill the table"))
    assert 0 < top < 1


def test_markup_in_a_name_stays_text(start):
    markup = "<img src=x onerror=alert(1)><b>&amp;</b>"
    page = start(yaml.safe_dump({
        "title": markup, "table": "4x4ft", "draws": 1, "forces": [{"name": markup}, "B"], "deployment": "edges",
        "objectives": [markup + "!"], "rules": {"terrain": {"bramble": {"like": "woods", "name": markup}}},
        "features": [{"kind": "bramble", "name": markup, "at": [24, 24]}, {"kind": "pond", "at": [25, 25]}]}))
    for tab, panel in ("Add", "#palette"), ("The roll", "#panel-cards"), ("Advice", "#balance"):
        page.press(tab)
        until(lambda: markup in page.words(panel))
    page.choose("Piece", "1 · ")
    page.fill("From west", markup)
    assert all("<img src=x" in page.words(place) for place in ("#title", "#piece-chooser", "#warnings", "#remark"))
    page.press("Download pack")
    assert markup in pages_of(page.downloaded()[1])[0][1]
    assert page.count("img, [onerror]") == 0
