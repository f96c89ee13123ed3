"""The page on each size of screen, in Chromium."""
import pytest

from editor import until
from editor_support import DRAWN, FIELD, PHONE, pages_of


@pytest.mark.parametrize("tab, asks", [("Add", "palette"), ("The roll", "palette"), ("Advice", "advise")])
def test_a_slow_answer_moves_no_control_from_under_the_pointer(start, tab, asks):
    page = start(DRAWN)
    controls = """return [...document.querySelectorAll('button, input, select')].filter(each => each.checkVisibility())
                      .map(each => [each, each.textContent, each.getBoundingClientRect().toJSON()])"""
    for name in ("Saxons", "Normans"):  # the second time, the panel has an older answer
        page.fill("Name", name)
        with page.paused():
            page.press(tab, settle=False)
            until(lambda: asks in page.requests())
            offered = page.run(controls)
        page.settle()
        until(lambda: page.count("[role=tabpanel]:not([hidden]) :is(canvas, td)"))
        answered = page.run(controls)
        assert [each[1] for each in offered if each not in answered] == []
        page.press("Fight")


def test_every_control_has_an_accessible_name(start):
    page = start(DRAWN)
    page.tap_at((22, 35))
    named = set()
    for button in ("Add", "The roll", "Advice", "Text", "Fight", "Print…"):
        page.press(button)
        named.update(node["name"]["value"] for node in page.send("Accessibility.getFullAXTree")["nodes"]
                     if node.get("role", {}).get("value") in ("button", "textbox", "combobox", "checkbox", "tab"))
    assert {"Scenario text", "Download pack", "Undo", "From west"} <= named and "" not in named


def test_an_upright_tablet_shows_the_piece_in_hand_and_the_palette(start):
    page = start(FIELD, size=(768, 1024), touch=True)
    page.tap_at((20, 30))
    page.fill("Angle", "45")
    assert page.tree["features"][0]["angle"] == 45 and page.run("return scrollY") == 0
    page.press("Add")
    page.stroke(page.middle(page.control("Woods")), page.pixel((36, 8)), page.pixel((40, 36)))
    assert page.tree["features"][2]["at"] == [40, 36]


def test_a_phone_can_roll_and_download(start):
    page = start(size=PHONE, touch=True)
    seed = page.tree["seed"]
    page.press("Roll again")
    page.press("Download pack")
    assert page.tree["seed"] != seed and f"seed {page.tree['seed']}" in pages_of(page.downloaded()[1])[0][1]
    assert page.run("return document.documentElement.scrollWidth") == PHONE[0]
