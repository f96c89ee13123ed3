"""Contours, landscapes and heights in the editor, in Chromium."""
import io
import math
import zipfile

import pytest
from pytest import approx
from shapely.geometry import Point, Polygon

from editor import INCH, same_place
from editor_support import FIELD, assert_shown, book_picture, either_hand, inches, kinds, pages_of

EMPTY = "table: 6x4ft\nmethod: none\n"
RIDGE = EMPTY + """features:
  - {kind: contour, at: [36, 24], size: 60x40}
  - {kind: contour, at: [26, 24], size: 18x14}
  - {kind: contour, at: [26, 24], size: 8x6}
  - {kind: woods, at: [48, 24], size: 8x6}
"""
ROLLED = "seed: 4\ntable: 6x4ft\nterrain: hills\nlines: [river]\n"


def loop(x, y, length, width):
    """As a hand draws it, a little past its start."""
    return [(x + length * math.cos(turn * math.pi / 12), y + width * math.sin(turn * math.pi / 12))
            for turn in range(26)]


def titles(page):
    return [piece["title"] for piece in page.pieces]


@either_hand
def test_a_hill_rises_loop_after_loop_over_a_books_map(start, sandtable, tmp_path, screen):
    page = start(EMPTY, **screen)
    page.drop_file(book_picture(tmp_path))
    page.press("Add")
    page.press("Contour")
    for ring in loop(36, 24, 26, 17), loop(26, 24, 9, 8), loop(47, 24, 7, 7), loop(26, 24, 4, 4):
        page.drag(*ring)
    assert titles(page) == [f"Contour, at {feet}′" for feet in (5, 10, 10, 15)]
    assert Polygon(map(inches, page.pieces[0]["outline"])).hausdorff_distance(Polygon(loop(36, 24, 26, 17)[:24])) < 0.6
    page.keys("Control+z")
    page.press("Done")
    page.press("Add")
    page.press("Hollow")
    page.tap_at((45, 22), (49, 22), (49, 26), (45, 26))
    page.press("Finish")
    page.press("Done")
    assert titles(page)[3:] == ["Hollow, at 5′"] and {piece["label"] for piece in page.pieces} == {"1"}
    assert_shown(page, sandtable)


def test_a_loop_may_leave_the_table(start):
    page = start(EMPTY)
    page.press("Add")
    page.press("Contour")
    page.drag(*loop(66, 24, 9, 12))
    assert Polygon(map(inches, page.pieces[0]["outline"])).bounds == approx((57, 12, 72, 36), abs=0.5)


def test_a_contour_carries_what_lies_on_it_and_a_broad_one_must_be_picked_first(start):
    page = start(RIDGE)
    page.drag((26, 28.5), (29, 28.5))
    assert [inches(piece["at"])[0] for piece in page.pieces] == approx([36, 48, 29, 29])
    page.keys("Escape")
    text = page.text
    page.drag((40, 33), (42, 33))
    assert page.text == text
    page.tap_at((40, 33))
    page.drag((40, 33), (42, 33))
    assert [inches(piece["at"])[0] for piece in page.pieces] == approx([38, 50, 31, 31])
    assert "upon" not in page.text and page.peek("work.view.value.diagnostics") == []


def test_heights_and_facing_change_the_words_and_move_nothing(start, sandtable):
    page = start(ROLLED)
    before = page.pieces
    page.fill("One layer stands for", "15")
    assert "feet or metres" in page.words("body") and "relief" not in page.tree
    page.fill("One layer stands for", "15 m")
    page.fill("Altitude of the bare table", "100 m")
    page.fill("The top of the map faces", "east")
    assert page.tree["relief"] == {"interval": "15 m", "base": "100 m"} and page.tree["facing"] == "east"
    assert "Along the left edge" in page.words("select") and "the top faces 90°" in page.words("body")
    page.choose("Measure in", "Centimetres")
    page.fill("One layer stands for", "")
    page.fill("Altitude of the bare table", "")
    assert "relief" not in page.tree
    assert len(page.pieces) == len(before) and all(map(same_place, page.pieces, before))
    assert_shown(page, sandtable)


@pytest.mark.parametrize("kind", ["contour", "hill"])
def test_a_landscape_is_held_whole_and_locked_whole(start, sandtable, kind):
    page = start(ROLLED)
    page.choose("Rolled hills", "landscape")
    rolled = page.pieces
    page.choose("Zones", "Along each")
    assert "held" in page.tree and all(map(same_place, page.pieces, rolled))
    assert page.peek("work.view.value.diagnostics") == []
    inner = max(index for index, piece in enumerate(rolled) if piece["kind"] == kind)
    foot = next(piece for piece in rolled
                if piece["ground"] and Polygon(piece["outline"]).contains(Point(rolled[inner]["at"])))
    landform = [piece for piece in rolled if piece["ground"] and piece["label"] == foot["label"]]
    page.run("const list = document.querySelector('#strip select'); list.value = arguments[0];"
             "list.dispatchEvent(new Event('change'))", inner)
    page.press("Lock")
    page.press("Roll again")
    assert len(landform) > 1 and all(
        any(same_place(piece, other) and piece["title"] == other["title"] for other in page.pieces)
        for piece in landform)
    assert_shown(page, sandtable)


def test_a_contour_has_a_twin_and_keeps_its_place_on_another_table(start, sandtable):
    page = start(EMPTY + "symmetry: turn\n")
    page.press("Add")
    page.press("Contour")
    page.drag(*loop(18, 14, 12, 9))
    page.drag(*loop(18, 14, 6, 4))
    page.press("Done")
    assert sorted(titles(page)) == ["Contour, at 10′"] * 2 + ["Contour, at 5′"] * 2
    page.press("Fight")
    page.choose("Table", "8 × 4")
    assert kinds(page) == ["contour"] * 4 and page.pieces[0]["at"][0] == approx(24 * INCH, abs=INCH)
    assert_shown(page, sandtable)


def test_it_prints_plans_and_solids(start, sandtable):
    page = start(FIELD)
    page.press("Print…")
    page.press("Hill stencils")
    page.press("Small plans, to copy by squares")
    page.press("Download", within="dialog[open]")
    assert any("Plan of layer 2" in words for _, words, _ in pages_of(page.downloaded()[1]))
    page.press("Cut files")
    page.choose("Kind of file", "STL")
    shown = page.count("dialog[open] .page img")
    assert page.words("#print-count").startswith(f"{shown} solids for a bed of 220 × 220 mm")
    page.press("Download", within="dialog[open]")
    archive = zipfile.ZipFile(io.BytesIO(page.downloaded()[1]))
    assert len(archive.namelist()) == shown
    sandtable("cut", sandtable.write("shown.yaml", page.text), "-o", "own.stl")
    assert [len(archive.read(name)) for name in archive.namelist()] == [
        path.stat().st_size for path in sorted(sandtable.folder.glob("own*.stl"))]
