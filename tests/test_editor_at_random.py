"""Moves at random, in Chromium."""
import itertools
import random

import pytest

from editor import same_place, until
from editor_support import DRAWN, TABLET, assert_shown, elsewhere, inches, new_battle, opened, titles

SMALL = DRAWN.replace("6x4ft", "4x3ft\ndraws: 2").replace("Drawn", "Drawn   # a comment")


def dismiss_remarks(page):
    """One lies over the map until it fades, so with one there a move would depend on the machine's speed."""
    page.run("document.querySelectorAll('#remark [aria-label=Dismiss]').forEach(button => button.click())")


def make_gesture(page, dice):
    """Any one thing that a player might do. It may be refused, or change nothing."""
    def anywhere():
        return dice.uniform(1, 47), dice.uniform(1, 35)

    dismiss_remarks(page)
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
    assert page.text == first and page.count("#undo:disabled") == 1
    assert_shown(page, sandtable)


def assert_settings_agree(page, sandtable):
    """The boxes under Fight say what the command line makes of the text."""
    table, tree = sandtable.json("roll", sandtable.write("shown.yaml", page.text)), page.tree
    shown = page.run("""return Object.fromEntries([...document.querySelectorAll('#panel-fight [name]')].reverse()
        .map(box => [box.name, box.type === 'checkbox' ? box.checked : box.value]))""")
    wanted = {"title": tree.get("title", ""), "seed": str(table["seed"]), "symmetry": table.get("symmetry", "none"),
              "objectives": str(len(table.get("objectives", []))), "units": table["units"],
              "balance": tree.get("balance") == "fair"}
    for index, force in enumerate(table["forces"]):
        wanted.update({f"forces.{index}.{key}": force[key] for key in ("name", "terrain", "edge")})
    assert {name: shown[name] for name in wanted} == wanted
    assert page.words("#title") == table["title"]
    assert page.peek("work.table.value.size") == pytest.approx([table["table"][side] for side in ("width", "depth")])


class Season:
    """A player's evenings, with a record of what each battle should be."""

    def __init__(self, page, sandtable, dice):
        self.page, self.other, self.sandtable, self.dice = page, None, sandtable, dice
        self.texts = {}  # of each battle, by its id: those that Undo and Redo should give
        self.places = {}  # in those
        self.pieces = {}
        self.listed = set()
        self.serial = itertools.count(1)

    @property
    def battle(self):
        return self.page.peek("work.battle.value.id")

    @property
    def table(self):
        """Its pieces, without their boxes, which offer whatever the player owns by now."""
        return [{**piece, "fields": None} for piece in self.page.pieces]

    def note_new(self, listed):
        assert self.battle not in self.texts
        self.texts[self.battle], self.places[self.battle] = [self.page.text], 0
        self.pieces[self.battle] = self.table
        self.listed.update([self.battle] * listed)

    def note_step(self):
        battle, text = self.battle, self.page.text
        if text != self.texts[battle][self.places[battle]]:
            self.places[battle] += 1
            self.texts[battle][self.places[battle]:] = [text]
            self.pieces[battle] = self.table
            self.listed.add(battle)

    def check(self):
        page, battle = self.page, self.battle
        until(lambda: page.text == self.texts[battle][self.places[battle]])  # another tab's change is on its way
        page.settle()
        assert self.table == self.pieces[battle] and page.peek("work.view.value.text") == page.text
        assert_shown(page, self.sandtable)
        assert_settings_agree(page, self.sandtable)

    def gesture(self):
        make_gesture(self.page, self.dice)
        self.note_step()

    def setting(self):
        page, pick = self.page, self.dice.choice
        page.press("Fight")
        pick([lambda: page.fill("Title", f"Battle {next(self.serial)}"),
              lambda: page.choose("Measure in", pick(["Inches", "Centimetres"])),
              lambda: page.choose("Same for both sides", pick(["No", "half a turn"])),
              lambda: page.choose("Game", pick(["Chainmail", "Kings of War", "By hand"])),
              lambda: page.choose("Add a piece that you own", pick(["Woods", "Hill"])),
              lambda: page.press("Look for an even table")])()
        self.note_step()

    def roll(self):
        self.page.run("const value = arguments[0]; Math.random = () => value", self.dice.random())  # for its seed
        self.page.press("Roll again")
        self.note_step()

    def new(self):
        new_battle(self.page, example=self.dice.choice(["A New Battle", "An Empty Table"]))
        self.note_new(listed=False)

    def open_file(self):
        name = f"{next(self.serial)}.yaml"
        opened(self.page, name, elsewhere(self.sandtable, name, SMALL.replace("Drawn", name)))
        self.note_new(listed=True)

    def open_listed(self, index=None):
        self.page.press("My battles")
        assert len(titles(self.page)) == len(self.listed)
        index = self.dice.randrange(len(self.listed)) if index is None else index
        self.page.tap(self.page.spot("#battles-list .glance", index))
        assert self.battle in self.listed

    def travel(self, by):
        battle, place = self.battle, self.places[self.battle] + by
        self.page.tap(self.page.spot("#title"))
        self.page.keys("Control+z" if by < 0 else "Control+y")
        if 0 <= place < len(self.texts[battle]):
            self.places[battle], self.pieces[battle] = place, self.table

    def undo(self):
        self.travel(-1)

    def redo(self):
        self.travel(1)

    def print(self):
        """This holds the table, which is no step."""
        battle = self.battle
        self.page.press("Download pack")
        self.page.downloaded()
        assert len(self.table) == len(self.pieces[battle])
        assert all(map(same_place, self.table, self.pieces[battle]))
        self.texts[battle][self.places[battle]], self.pieces[battle] = self.page.text, self.table
        self.listed.add(battle)

    def reload(self):
        battle = self.battle
        self.page.reload()
        unfold(self.page)
        assert self.battle == battle

    def second_tab(self):
        if self.other and self.dice.random() < 0.3:
            self.page.close()
            self.page, self.other = self.other.to_front(), None
        elif self.other:
            self.page, self.other = self.other.to_front(), self.page
        else:
            self.page, self.other = self.page.beside(), self.page
            unfold(self.page)
            assert self.battle in self.listed


def unfold(page):
    for section in "More choices", "Pieces that you own":
        page.press(section)


@pytest.mark.slow
def test_five_hundred_random_moves_lose_no_battle_and_keep_the_settings_map_and_text_in_step(start, sandtable):
    season = Season(start(SMALL, size=TABLET), sandtable, random.Random(30))
    season.note_new(listed=True)
    unfold(season.page)
    odds = {season.gesture: 26, season.setting: 18, season.roll: 8, season.new: 4, season.open_file: 3,
            season.open_listed: 8, season.undo: 12, season.redo: 4, season.print: 2, season.reload: 5,
            season.second_tab: 10}
    for move in season.dice.choices(list(odds), odds.values(), k=500):
        dismiss_remarks(season.page)
        move()
        season.check()
    found = set()
    for index in range(len(season.listed)):
        season.open_listed(index)
        season.check()
        found.add(season.battle)
    assert found == season.listed and len(found) > 20
