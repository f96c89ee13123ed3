"""`credits` and `country`: how they are read and kept, and what the pages do with them."""
import base64
import json
import math
import re

import fitz
import jsonschema
import pytest
import yaml
from pytest import approx

import measure
from conftest import ROOT
from editor import Server
from measure import printed

DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
CREDITS = "Heights: Rock & <i>Survey. Map data © OpenStreetMap contributors (ODbL)."
LONGEST = "Survey " + "of the WWW wide world, " * 42 + "and no more."
HEADING = "The country round about"
BATTLE = """table: 6x4ft
method: none
scale: "1:1800"
relief: {interval: 10m, base: 130m}
features:
  - {kind: contour, at: [30, 24], size: 40x26}
  - {kind: contour, at: [26, 24], size: 18x12}
  - {kind: woods, at: [60, 38], size: 9x6}
"""
SMALL = {"where": "No", "span": 2.5, "lowest": "-3.5m", "step": "7.62m", "heights": ["0010", "1e10", "null", "----"],
         "cover": ["~~~~", "....", ".wv.", "...."], "places": [{"name": "1066", "at": [0.21, 1]}]}


def rows(sign):
    """`sign` takes shares of the map, across and up."""
    return ["".join(sign(x / 60, 1 - y / 40) for x in range(61)) for y in range(41)]


def country(**changes):
    """One round hill, in the top left."""
    hill = rows(lambda x, y: DIGITS[round(61 * math.exp(-((x - 0.2) / 0.1) ** 2 - ((y - 0.7) / 0.15) ** 2))])
    return {"span": 3, "lowest": "100m", "step": "2m", "heights": hill, **changes}


def text_of(battle=BATTLE, **keys):
    return battle + yaml.safe_dump(keys, allow_unicode=True, sort_keys=False)


def scenario(sandtable, battle=BATTLE, **keys):
    return sandtable.write("s.yaml", text_of(battle, **keys))


def inset(sandtable, *flags, **keys):
    """The setup sheet's page that has the small map, and that map's frame."""
    [page] = [page for page in printed(sandtable, "setup", scenario(sandtable, **keys), *flags)
              if HEADING in measure.text(page)]
    [heading] = [box for text, box in measure.lines(page) if text == HEADING]
    return page, next(box for box in measure.frames(page) if math.dist(box.tl, heading.bl + (0.7, 1.7)) < 0.4)


def spot(frame, across, up, size=0):
    x, y = frame.x0 + across * frame.width, frame.y1 - up * frame.height
    return fitz.Rect(x - size / 2, y - size / 2, x + size / 2, y + size / 2)


@pytest.mark.parametrize("keep", ["none", "all"])
def test_both_keys_survive_saving_and_pinning(sandtable, keep):
    keys = {"credits": CREDITS + "\nA second line", "country": SMALL}
    saved = sandtable("roll", scenario(sandtable, **keys), "--json").stdout
    pins = [yaml.safe_load(sandtable("pin", source, "--keep", keep, input=saved).stdout) for source in ("s.yaml", "-")]
    for tree in json.loads(saved), json.loads(saved)["scenario"], *pins:
        assert {key: tree[key] for key in keys} == keys
    jsonschema.validate(pins[1], json.loads((ROOT / "data" / "scenario.schema.json").read_text()))


def test_a_cover_that_is_all_open_is_not_written(sandtable):
    saved = sandtable.json("roll", scenario(sandtable, country=SMALL | {"cover": ["...."] * 4}))
    assert set(SMALL) - set(saved["country"]) == {"cover"}


def test_a_saved_table_prints_the_same_bytes_as_its_scenario(sandtable):
    scenario(sandtable, credits=CREDITS, country=country(step="7.3ft", places=[{"name": "Etal", "at": [0.12345, 0.2]}]))
    sandtable.write("s.table.json", sandtable("roll", "s.yaml", "--json").stdout)
    first, second = (sandtable("setup", name, "-o", f"{name}.pdf") and (sandtable.folder / f"{name}.pdf").read_bytes()
                     for name in ("s.yaml", "s.table.json"))
    assert first == second


@pytest.mark.parametrize("number", [1, 2])
def test_in_an_earlier_format_both_names_are_the_users_own(sandtable, number):
    table = json.loads((ROOT / "tests" / "fixtures" / f"format-{number}.table.json").read_text())
    sandtable.write("old.json", json.dumps(table | {"country": "Wessex", "credits": "Forty groats"}))
    words = measure.text(*printed(sandtable, "setup", "old.json"))
    assert HEADING not in words and "groats" not in words
    assert sandtable.json("roll", "old.json")["country"] == "Wessex"


SOUND = """country:
  where: Here
  span: 3
  lowest: 130m
  step: 2.5m
  heights:
    - ABC
    - DEF
  cover:
    - .w.
    - v.~
  places:
    - {name: Etal, at: [0.2, 0.6]}
"""


@pytest.mark.parametrize("old, new, line, says", [
    ("where: Here", "were: Here", 2, "did you mean `where`?"),
    ("Here", "x" * 121, 2, "limit of 120"),
    ("  span: 3\n", "", 1, "`span` is missing"),
    ("span: 3", "span: 0.5", 3, "1 to 20"),
    ("130m", "130", 4, "feet or metres?"),
    ("2.5m", "0m", 5, "`step` must be from"),
    ("  heights:\n    - ABC\n    - DEF\n", "", 1, "`heights` is missing"),
    ("    - DEF\n", "", 6, "a list of 2 to 200 rows"),
    ("    - DEF\n", "    - DEF\n" * 200, 6, "a list of 2 to 200 rows"),
    ("ABC", "A", 7, "must be 2 to 200 long, and this is 1"),
    ("ABC", "A" * 201, 7, "and this is 201"),
    ("DEF", "DEFG", 8, "this row is 4 long"),
    ("DEF", "DéF", 8, "character 2 of this row is `é`"),
    ("DEF", "[D, E, F]", 8, "not a list"),
    ("DEF", "", 8, "is empty"),
    ("    - v.~\n", "", 9, "a list of 2 rows"),
    ("v.~", "v.", 11, "this row is 2 long"),
    ("v.~", "v.-", 11, "`-`, which means nothing in `cover`"),
    ("name: Etal, ", "", 13, "`name` is missing"),
    ("Etal", "' '", 13, "a place needs a name"),
    ("0.6]", "6]", 13, "0 to 1"),
    ("[0.2, 0.6]", "0.2", 13, "two shares"),
    ("  places:\n", "  places:\n" + "    - {name: A, at: [0, 0]}\n" * 20, 12, "limit of 20"),
    (SOUND, "country: France\n", 1, "`key: value` pairs"),
    (SOUND, f"credits: {'x' * 1001}\n", 1, "limit of 1000")], ids=lambda value: str(value)[:20])
def test_a_fault_is_told_once_at_its_line(sandtable, old, new, line, says):
    said = sandtable("check", sandtable.write("s.yaml", SOUND.replace(old, new)), status=1).stderr
    assert re.findall(r"--> .*s\.yaml:(\d+):", said) == [str(line)] and says in said


def test_a_fault_in_a_saved_table_is_named(sandtable):
    table = sandtable.json("roll", scenario(sandtable, country=SMALL))
    table["country"]["heights"][2] = "nul"
    said = sandtable("setup", sandtable.write("t.json", json.dumps(table)), status=1).stderr
    assert "damaged at `country.heights[2]`" in said


@pytest.mark.parametrize("credits, paper", [(CREDITS, "letter"), (LONGEST, "a5")], ids=["usual", "longest"])
@pytest.mark.parametrize("command", [
    "setup", "setup --recon", "setup --count 2", "layout", "layout --single-page --ratio 1:6", "layout --ratio 1:6",
    "layout --bare --tiled --ratio 1:6", "sight", "compare --count 30", "stencils --plan", "build"])
def test_the_credits_are_on_every_page_with_a_map_and_no_other(sandtable, command, credits, paper):
    battle = BATTLE.replace("method: none", "draws: 1")
    pdf = printed(sandtable, *command.split(), scenario(sandtable, battle, credits=credits, country=country(),
                                                        paper=paper))
    sandtable.proof("out.pdf")
    signs = ["Map 1:", HEADING, "joins Map-", "obstacles sight", "Plan of layer", "from the bottom up", "that follow"]
    mapped = [any(sign in measure.text(page) for sign in signs) for page in pdf]
    assert any(mapped) and [measure.text(page).count(credits) for page in pdf] == mapped


@pytest.mark.parametrize("ratio, bleed", [("1:1", 0), ("1:12", 10)])
def test_a_bare_map_has_the_credits_in_a_corner_inside_its_bleed(sandtable, ratio, bleed):
    [page] = printed(sandtable, "layout", scenario(sandtable, credits=CREDITS), "--bare", "--ratio", ratio,
                     "--bleed", f"{bleed}mm")
    [(words, box)], (width, height) = measure.lines(page), measure.size(page)
    assert words == CREDITS and 1 < width - bleed - box.x1 < 9 and 1 < height - bleed - box.y1 < 9


def test_a_table_with_empty_credits_prints_as_one_with_none(sandtable):
    for name, text in ("a", BATTLE), ("b", BATTLE + "credits: ''"):
        sandtable("build", sandtable.write("s.yaml", text), "-o", f"{name}.pdf")
    assert (sandtable.folder / "a.pdf").read_bytes() == (sandtable.folder / "b.pdf").read_bytes()


@pytest.mark.parametrize("units, wide", [("in", "6.1 miles"), ("cm", "9.9 km")])
def test_the_words_give_the_place_the_width_and_the_layers(sandtable, units, wide):
    page, _ = inset(sandtable, battle=re.sub(r"(?s)features:.*", "", BATTLE), units=units,
                    country=country(where="55.6° N & <b>"))
    assert (f"55.6° N & <b> The map is {wide} wide, and its own contours are 10 m apart. "
            "The box is the table. "
            "One layer stands for 10 m, and the bare table lies at 130 m.") in measure.text(page)


def test_feet_are_spelt_one_way_in_the_words(sandtable):
    battle = re.sub(r"(?s)features:.*", "", re.sub(r"relief:.*", "relief: {interval: 30ft, base: 860ft}", BATTLE))
    page, _ = inset(sandtable, battle=battle, country=country())
    assert "One layer stands for 30 ft, and the bare table lies at 860 ft." in measure.text(page)


@pytest.mark.parametrize("span", [2, 3])
def test_the_table_is_a_box_in_the_middle(sandtable, span):
    page, frame = inset(sandtable, country=country(span=span))
    boxes = [box for box in measure.frames(page) if math.dist(measure.centre(box), measure.centre(frame)) < 0.05]
    assert frame.width / frame.height == approx(1.5, abs=0.01)
    assert min((box.width, box.height) for box in boxes) == approx((frame.width / span, frame.height / span), abs=0.05)


def test_a_round_hill_has_round_contours_in_its_place(sandtable):
    page, frame = inset(sandtable, "--theme", "ink-saver", country=country())
    top = measure.centre(spot(frame, 0.2, 0.7))
    contours = [stroke for stroke in measure.strokes(page) if stroke.stroked and stroke.box.contains(fitz.Point(top))
                and not measure.is_rectangle(stroke)]
    assert len(contours) >= 11  # from 110 m to 210 m
    for contour in contours:
        reaches = [math.dist(point, top) for point in contour.points]
        assert max(reaches) - min(reaches) < 0.3


def test_cover_differs_by_pattern_and_what_is_unknown_is_blank(sandtable):
    land = country(heights=rows(lambda x, y: "-" if x > 0.8 else "5"),
                   cover=rows(lambda x, y: "wv~.."[min(4, int(5 * x))]))
    inks = {}
    for theme in "colour", "ink-saver":
        page, frame = inset(sandtable, "--theme", theme, country=land)
        picture = measure.Picture(page, per_mm=20)
        inks[theme] = [picture.inked_area(spot(frame, across, 0.15, 6)) / 36 for across in (0.1, 0.3, 0.5, 0.7, 0.9)]
    assert inks["colour"] == approx([1, 1, 1, 1, 0], abs=0.01)
    assert all(0.05 < ink < 0.5 for ink in inks["ink-saver"][:3]) and inks["ink-saver"][3:] == [0, 0]


def test_a_name_that_would_collide_or_overflow_is_left_off(sandtable):
    places = [{"name": name, "at": at} for name, at in [
        ("Etal", [0.1, 0.1]), ("Ford", [0.1, 0.1]), ("Long" * 25, [0.5, 0.9]), ("Norham", [0.97, 0.2])]]
    page, frame = inset(sandtable, country=country(places=places))
    names = {text: box for text, box in measure.lines(page) if frame.intersects(box)}
    assert set(names) == {"N", "Etal", "Norham"} and all(map(frame.contains, names.values()))
    assert math.dist(names["Etal"].tl, spot(frame, 0.1, 0.1).tl) < 3


def test_the_needle_follows_the_facing(sandtable):
    def letter(facing):
        page, frame = inset(sandtable, facing=facing, country=country())
        [box] = [box for text, box in measure.lines(page) if text == "N" and frame.contains(box)]
        return complex(*measure.centre(box)) - complex(*frame.tr)

    north, east, south = map(letter, [0, 90, 180])
    assert north.imag < south.imag - 3 and east == approx((north + south) / 2 - abs(north - south) / 2, abs=0.1)


@pytest.mark.parametrize("table, paper", [("18x18in", "a5"), ("40ft x 18in", "a4"), ("6x4ft", "a3")])
@pytest.mark.parametrize("changes", [
    {"heights": ["--", "--"]}, {"heights": ["00", "00"], "span": 1}, {"heights": ["0z", "z0"], "step": "1000m"},
    {"heights": ["00", "00"], "cover": ["~~", "~~"], "span": 20},
    {"heights": ["0z" * 100, "z-" * 100] * 100, "cover": ["wv~." * 50] * 200}], ids=range(5))
def test_odd_countries_print_cleanly(sandtable, table, paper, changes):
    page, _ = inset(sandtable, "--paper", paper, battle=f"table: {table}\nmethod: none\n", country=country(**changes))
    sandtable.proof("out.pdf")
    assert "nan" not in measure.text(page).split()


@pytest.mark.parametrize("table, shown", [("8x4ft", False), ("8x2ft", True)])
def test_the_layout_shows_it_only_in_room_that_the_main_map_leaves(sandtable, table, shown):
    plain, page = (printed(sandtable, "layout", scenario(sandtable, f"table: {table}\nmethod: none\n", seed=1, **keys),
                           "--paper", "a4")[0] for keys in ({}, {"country": country()}))
    sandtable.proof("out.pdf")
    assert (HEADING in measure.text(page)) == shown
    assert max(measure.frames(page), key=fitz.Rect.get_area) == max(measure.frames(plain), key=fitz.Rect.get_area)


def test_the_editor_leaves_the_countrys_text_alone(sandtable):
    block = SOUND.replace("span: 3", "span:   3  # tables")
    text = BATTLE + block
    with Server(sandtable.folder, "--no-browser") as server:
        for gesture in [{"is": "move", "piece": 0, "shift": [30, 9]}, {"is": "set", "key": "units", "value": "cm"},
                        {"is": "set", "key": "table", "value": "240x120cm"},
                        {"is": "set", "key": "credits", "value": "1066"}]:
            before, text = text, server.ask("change", text=text, room=[60, 60], gesture=gesture)["text"]
            assert text != before and block in text
        saved = sandtable("roll", "-", "--json", input=text).stdout
        opened = server.ask("open", name="s.table.json", data=base64.b64encode(saved.encode()).decode())["text"]
    assert yaml.safe_load(opened)["country"] == yaml.safe_load(SOUND)["country"]
    assert yaml.safe_load(opened)["credits"] == "1066"
