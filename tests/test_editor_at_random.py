"""Moves at random, in Chromium."""
import random

import pytest

from conftest import WEB_PAGE
from editor_support import DRAWN, TABLET, assert_shown, inches, saved


def make_gesture(page, dice):
    """Any one thing that a player might do. It may be refused, or change nothing."""
    def anywhere():
        return dice.uniform(1, 47), dice.uniform(1, 35)

    # A remark lies over the map until it fades, so with one there a gesture would depend on the machine's speed.
    page.run("document.querySelectorAll('#remark [aria-label=Dismiss]').forEach(button => button.click())")
    pieces = page.pieces
    verb = dice.choice("drag drag drag grip grip key key key type add draw set".split()) if pieces else "add"
    if verb in ("add", "draw"):
        page.press("Add")
        page.press(dice.choice(["Hill", "Woods", "Pond", "Building", "Ford", "Objective"] if verb == "add"
                               else ["Stream", "Road", "Hedge", "Zone of Red"]))
        page.tap_at(*[anywhere() for _ in range(1 if verb == "add" else 3)])
        if verb == "draw":
            page.keys("Enter")
        page.keys("Escape")
    elif verb == "set":
        page.press("Fight")
        dice.choice([lambda: page.fill("Seed", str(dice.randrange(1000))),
                     lambda: page.press("More: Objectives"),
                     lambda: page.choose("Landscape", dice.choice(["Forest", "Swamp", "Hills"])),
                     lambda: page.choose("Zones", dice.choice(["None", "Along", "Wedges"]))])()
    elif verb == "drag":
        page.drag(inches(dice.choice(pieces)["at"]), anywhere())
    elif not page.selected or dice.random() < 0.2:
        page.tap_at(inches(dice.choice(pieces)["at"]))
    else:
        grips = page.count("#overlay .grip, #overlay .badge.turn")
        if verb == "grip" and grips:
            x, y = page.spot("#overlay .grip, #overlay .badge.turn", dice.randrange(grips))
            page.stroke((x, y), (x + dice.uniform(-40, 40), y + dice.uniform(-40, 40)))
        elif verb == "type" and page.count("#strip [name=name]"):
            page.fill("Name", dice.choice(["no", "a: b", "#1", "Hügel ", "'", "[x]", ""]), within="#strip")
        else:
            page.tap(page.spot("#title"))
            page.keys(dice.choice(["Delete"] * 6 + ["d", "l", "r", "ArrowUp", "Shift+ArrowLeft"]))


@pytest.mark.slow
def test_two_hundred_random_gestures_each_leave_a_sound_text_and_all_undo(start, sandtable):
    first = "# Kept\n" + DRAWN.replace("6x4ft", "4x3ft   # and this").replace("seed: 30", "seed:   '30'\ndraws: 2")
    page, dice, texts = start(first, size=TABLET), random.Random(17), [first]
    page.press("More choices")
    while len(texts) <= 200:
        make_gesture(page, dice)
        if page.text != texts[-1]:
            texts.append(page.text)
            assert_shown(page, sandtable)
    page.tap(page.spot("#title"))
    for text in reversed(texts[:-1]):
        page.keys("Control+z")
        assert page.text == text
    assert saved(page) == first.encode()
    assert page.peek("work.history.value.at") == 1 if WEB_PAGE else page.count("#undo:disabled") == 1  # 1: the opening
    assert_shown(page, sandtable)
