"""Card sheets, measured as they are printed."""
import re
import subprocess

import fitz
import pytest
from pytest import approx

import measure
from measure import PAPERS, printed

SIZES = {"3x5in": (76.2, 127), "poker": (63.5, 88.9), "bridge": (57.15, 88.9), "tarot": (69.85, 120.65),
         "50x80mm": (50, 80)}


@pytest.fixture
def five(sandtable):
    """The arguments that print five cards."""
    sandtable.write("house.yaml", "sets: {desert: {wadi: 1, outcrop: 1, dune: 1, oasis: 1, rough: 1}}")
    return "cards", sandtable.write("five.yaml", "rules: house.yaml"), "--set", "desert"


def cards_on(page, size):
    """The cut lines of roughly this size, either way up."""
    return [box for box in measure.frames(page) if sorted((box.width, box.height)) == approx(sorted(size), abs=2)]


def bounds(boxes):
    return fitz.Rect(min(box.x0 for box in boxes), min(box.y0 for box in boxes),
                     max(box.x1 for box in boxes), max(box.y1 for box in boxes))


def crop_marks(page, block):
    """Where the marks above, below, left and right of a block lie along their sides. Each is at least 2 mm long."""
    ticks = [stroke.box for stroke in measure.strokes(page) if stroke.kinds == "l" and not stroke.dashed
             and 2 <= stroke.box.width + stroke.box.height < 6]
    return (sorted(box.x0 for box in ticks if box.width < 0.01 and box.y0 < block.y0 - 0.5),
            sorted(box.x0 for box in ticks if box.width < 0.01 and box.y1 > block.y1 + 0.5),
            sorted(box.y0 for box in ticks if box.height < 0.01 and box.x0 < block.x0 - 0.5),
            sorted(box.y0 for box in ticks if box.height < 0.01 and box.x1 > block.x1 + 0.5))


@pytest.mark.parametrize("theme", ["colour", "ink-saver"])
@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("size, counts", [("3x5in", [4] * 10 + [2]), ("poker", [9] * 4 + [6])])
def test_the_kit_fills_its_sheets_with_true_cards(sandtable, size, counts, paper, theme):
    pdf = printed(sandtable, "cards", "--size", size, "--paper", paper, "--theme", theme)
    sheets = [cards_on(page, SIZES[size]) for page in pdf]
    assert [len(cards) for cards in sheets] == counts
    for card in sum(sheets, []):
        assert sorted((card.width, card.height)) == approx(SIZES[size], abs=0.02)
    assert measure.size(pdf[0]) == approx(PAPERS[paper], abs=0.01)
    assert measure.centre(bounds(sheets[0])) == approx([side / 2 for side in PAPERS[paper]], abs=0.02)
    assert measure.check_bars(pdf[0]) == approx(measure.BARS, abs=0.02)
    assert "print at 100%" in measure.text(pdf[0])
    sandtable.proof("out.pdf")


@pytest.mark.parametrize("size", ["bridge", "tarot", "50x80mm"])
def test_other_sizes_are_true(sandtable, five, size):
    cards = [card for page in printed(sandtable, *five, "--size", size) for card in cards_on(page, SIZES[size])]
    assert [sorted((card.width, card.height)) for card in cards] == [approx(SIZES[size], abs=0.02)] * 5


def test_twenty_cards_take_five_pages_and_no_more(sandtable):
    pdf = printed(sandtable, "cards", "--set", "base", "--paper", "letter")
    assert [len(cards_on(page, SIZES["3x5in"])) for page in pdf] == [4] * 5


def test_an_svg_has_the_physical_size_of_the_pdf(sandtable, five):
    pdf = printed(sandtable, *five, "--paper", "letter")
    sandtable(*five, "--paper", "letter", "-o", "cards.svg")
    svg = measure.opened(sandtable.folder / "cards-01.svg")
    assert measure.size(svg[0]) == approx(PAPERS["letter"], abs=0.05)
    cards = [tuple(card) for card in cards_on(svg[0], SIZES["3x5in"])]
    assert cards == [approx(tuple(card), abs=0.05) for card in cards_on(pdf[0], SIZES["3x5in"])]
    assert [(x1 - x0, y1 - y0) for x0, y0, x1, y1 in cards] == [approx(SIZES["3x5in"], abs=0.05)] * 4


@pytest.mark.parametrize("paper", ["letter", "a4"])
@pytest.mark.parametrize("size", ["3x5in", "poker"])
def test_every_cut_has_a_crop_mark_at_each_end(sandtable, size, paper):
    pdf = printed(sandtable, "cards", "--set", "base", "--size", size, "--paper", paper)
    cards = cards_on(pdf[0], SIZES[size])
    xs = sorted({round(x, 1) for card in cards for x in (card.x0 + 0.013, card.x1 + 0.013)})
    ys = sorted({round(y, 1) for card in cards for y in (card.y0 + 0.013, card.y1 + 0.013)})
    assert (len(xs) - 1) * (len(ys) - 1) == len(cards), "neighbours share their cut lines"
    assert list(crop_marks(pdf[0], bounds(cards))) == [approx(cuts, abs=0.08) for cuts in (xs, xs, ys, ys)]


@pytest.mark.parametrize("paper, size", [("a4", "poker"), ("a4", "bridge"), ("a3", "poker"), ("letter", "3x5in")])
def test_where_the_margin_allows_a_crop_mark_lies_wholly_outside_the_cards(sandtable, paper, size):
    page = printed(sandtable, "cards", "--set", "base", "--size", size, "--paper", paper)[0]
    block = bounds(cards_on(page, SIZES[size]))
    outside = [stroke.box.width + stroke.box.height for stroke in measure.strokes(page)
               if stroke.kinds == "l" and stroke.width == approx(0.15, abs=0.005)
               and not any(block.contains(fitz.Point(end)) for end in stroke.points)
               and stroke.box.width + stroke.box.height < 6]
    assert len(outside) == sum(map(len, crop_marks(page, block))) >= 12 and min(outside) >= 2


@pytest.mark.parametrize("paper, size, count, printer", [("letter", "poker", 9, (99.6, 99.6)),
                                                         ("a4", "3x5in", 4, (104, 97))])
def test_calibrated_cards_come_true_from_that_printer(sandtable, paper, size, count, printer):
    pdf = printed(sandtable, "cards", "--terrain", "mountains", "--set", "deck", "--size", size, "--paper", paper,
                  "--calibrate", "{}mm,{}mm".format(*printer))
    page = measure.misprinted(pdf[0], *printer)
    assert measure.size(pdf[0]) == approx(PAPERS[paper], abs=0.01)
    cards = cards_on(page, SIZES[size])
    assert [(card.width, card.height) for card in cards] == [approx(SIZES[size], abs=0.03)] * count
    assert measure.check_bars(page) == approx(measure.BARS, abs=0.02) and "calibrated" in measure.text(page)
    sandtable.proof("out.pdf")


@pytest.mark.parametrize("paper, bars", [("a6", [100]), ("a5", [100, 100])])
def test_small_paper_has_the_bars_that_fit(sandtable, five, paper, bars):
    page = printed(sandtable, *five, "--size", "poker", "--paper", paper)[0]
    assert [bar for bar in measure.check_bars(page) if bar < 101] == approx(bars, abs=0.02)
    assert "100 mm" in measure.text(page)
    sandtable.proof("out.pdf")


def test_a_back_has_no_bar_that_could_stray_on_to_a_card(sandtable, five):
    front, back = printed(sandtable, *five, "--size", "poker", "--paper", "letter", "--backs", "duplex")
    assert len(measure.check_bars(front)) == 4 and measure.check_bars(back) == []


@pytest.mark.parametrize("size, bleed, dpi, pixels", [("poker", "0.125in", 300, (825, 1125)),
                                                      ("tarot", "0", 100, (275, 475))])
def test_each_card_is_a_picture_of_its_size_and_bleed(sandtable, five, size, bleed, dpi, pixels):
    sandtable(*five, "--each", "--size", size, "--bleed", bleed, "--dpi", dpi, "--backs", "once", "-o", "card.png")
    pictures = [fitz.Pixmap(str(path)) for path in sorted(sandtable.folder.glob("card*"))]
    assert [(picture.width, picture.height, picture.xres) for picture in pictures] == [(*pixels, dpi)] * 6
    ends = [[picture.pixel(pixels[0] * 6 // 10, y) != (255, 255, 255) for y in (0, pixels[1] - 1)]
            for picture in pictures]
    assert ends == [[True, True]] * 5 + [[False, False]], "the art reaches both ends of a face"


@pytest.mark.parametrize("size, bleed", [("poker", 3.175), ("3x5in", 2)])
def test_each_cards_page_tells_a_print_shop_where_to_cut(sandtable, five, size, bleed):
    flags = *five, "--size", size, "--bleed", f"{bleed}mm", "--backs", "duplex"
    pdf = printed(sandtable, *flags, "--each")
    width, height = (side + 2 * bleed for side in SIZES[size])
    whole, trim = [0, 0, width, height], [bleed, bleed, width - bleed, height - bleed]
    assert measure.boxes(sandtable.folder / "out.pdf") == [[approx(box, abs=0.01) for box in (whole, whole, trim)]] * 10
    assert subprocess.run(["qpdf", "--check", sandtable.folder / "out.pdf"], capture_output=True).returncode == 0
    safe = fitz.Rect(trim) + (3.1, 3.1, -3.1, -3.1)
    for page in pdf.pages(0, None, 2):
        ink = measure.Picture(page, per_mm=10).ink_bounds(fitz.Rect(whole))
        assert safe.x0 < ink.x0 and ink.x1 < safe.x1
        assert all(safe.y0 < box.y0 and box.y1 < safe.y1 for _, box in measure.lines(page))
    assert "100%" not in measure.text(*pdf) and measure.check_bars(pdf[0]) == []
    sandtable(*flags, "--paper", f"{width:g}x{height:g}mm", "-o", "same.pdf")
    assert (sandtable.folder / "same.pdf").read_bytes() == (sandtable.folder / "out.pdf").read_bytes()


@pytest.mark.parametrize("ponds, flags, card, counts", [
    (0, ["--size", "bridge", "--dpi", 50], (113, 175), [1]), (11, ["--size", "poker"], (375, 525), [12]),
    (74, ["--dpi", 20], (60, 100), [70, 5])])
def test_a_deck_sheet_is_cut_by_the_numbers_that_it_gives(sandtable, ponds, flags, card, counts):
    cards = f"wadi: 0, outcrop: 0, dune: 0, rough: 0, oasis: 1, pond: {ponds}"
    rules = sandtable.write("r.yaml", "sets: {desert: {" + cards + "}}")
    said = sandtable("cards", "--rules", rules, "--set", "desert", "--deck-sheet", *flags).stderr
    sheets = re.findall(r"Face: (\S+), with (\d+) columns.* (\d+) rows.* (\d+) card", said)
    back = fitz.Pixmap(str(sandtable.folder / re.search(r"Back: (\S+)", said)[1]))
    assert [int(count) for *_, count in sheets] == counts and (back.width, back.height) == card
    middles = []
    for name, *numbers in sheets:
        columns, rows, count = map(int, numbers)
        picture = fitz.Pixmap(str(sandtable.folder / name))
        assert 2 <= columns <= 10 and 2 <= rows <= 7
        assert (picture.width, picture.height) == (columns * card[0], rows * card[1])
        for place in range(columns * rows):
            x, y = place % columns * card[0] + card[0] * 6 // 10, place // columns * card[1]
            ends = [picture.pixel(x, y + down) != (255, 255, 255) for down in (0, card[1] - 1)]
            assert ends == [place < count] * 2, "a card's art runs from end to end of its place"
            middles.append(picture.pixel(x, y + card[1] // 3))
        assert count == 70 or middles[-1] == approx(back.pixel(card[0] * 6 // 10, card[1] // 3), abs=8)


def test_a_full_deck_sheet_fits_4096_pixels(sandtable):
    sandtable("cards", "--rules", sandtable.write("r.yaml", "deck: {blank: 57}"), "--set", "base", "--deck-sheet",
              "--theme", "ink-saver", "-o", "deck.png")
    assert 3900 < max(measure.pixels(sandtable.folder / "deck-01.png")) <= 4096


def test_bleed_parts_the_cards_and_leaves_only_crop_marks(sandtable, five):
    pdf = printed(sandtable, *five, "--bleed", "3mm", "--paper", "a4")
    assert cards_on(pdf[0], SIZES["3x5in"]) == []
    above, below, left, right = crop_marks(pdf[0], fitz.Rect(22.8, 15.5, 187.2, 281.5))
    assert above == below == approx([25.8, 102, 108, 184.2], abs=0.02)
    assert left == right == approx([18.5, 145.5, 151.5, 278.5], abs=0.02)
    sandtable.proof("out.pdf")


@pytest.mark.parametrize("size, paper, counts, offset", [
    ("3x5in", "letter", [4, 1], (0, 0)), ("3x5in", "a4", [4, 1], (0, 0)), ("poker", "letter", [5], (0, 0)),
    ("3x5in", "a4", [4, 1], (1.5, -1))])
def test_each_of_five_duplex_backs_is_behind_its_front(sandtable, five, size, paper, counts, offset):
    pdf = printed(sandtable, *five, "--backs", "duplex", "--size", size, "--paper", paper,
                  "--back-offset", "{}mm,{}mm".format(*offset))
    assert len(pdf) == 2 * len(counts)
    width = PAPERS[paper][0]
    block = bounds(cards_on(pdf[0], SIZES[size]))
    inks = []
    for sheet, count in enumerate(counts):
        fronts, picture = cards_on(pdf[2 * sheet], SIZES[size]), measure.Picture(pdf[2 * sheet + 1], per_mm=8)
        assert len(fronts) == count
        behind = [fitz.Rect(width - card.x1, card.y0, width - card.x0, card.y1) + offset * 2 for card in fronts]
        for cell in behind:
            ink = picture.ink_bounds(cell)
            assert measure.centre(ink) == approx(measure.centre(cell), abs=0.25)
            assert (cell + (2, 2, -2, -2)).contains(ink), "a border would give a drifting card away"
        inks += [picture.inked_area(cell) for cell in behind]
        assert picture.inked_area(block) == approx(sum(inks[-count:]), rel=0.001), "a back with no front"
    assert inks == approx([inks[0]] * 5, rel=0.01)
    assert "/DuplexFlipLongEdge" in pdf.xref_object(pdf.pdf_catalog())


def test_folding_backs_double_the_card_and_are_all_alike(sandtable, five):
    pdf = printed(sandtable, *five, "--backs", "fold", "--size", "poker", "--paper", "a4")
    backs = []
    for page in pdf:
        picture = measure.Picture(page)
        folds = [stroke.box for stroke in measure.strokes(page) if stroke.dashed and stroke.kinds == "l"]
        for cell in cards_on(page, (127, 88.9)):
            assert (cell.width, cell.height) == approx((88.9, 127), abs=0.02)
            middle = cell.y0 + 63.5
            assert approx((cell.x0, middle, cell.x1, middle), abs=0.02) in map(tuple, folds)
            backs.append(picture.inked_area((cell.x0 + 1, cell.y0 + 1, cell.x1 - 1, middle - 1)))
    assert backs[0] > 500 and backs == approx([backs[0]] * 5, rel=0.01)
    sandtable.proof("out.pdf")


def test_paper_of_the_cards_size_takes_one_bare_card_to_a_page(sandtable, five):
    pdf = printed(sandtable, *five, "--paper", "3x5in")
    assert [measure.size(page) for page in pdf] == [approx(SIZES["3x5in"], abs=0.01)] * 5
    assert "100%" not in measure.text(*pdf) and "Oasis" in measure.text(*pdf)
    sandtable.proof("out.pdf")


def test_a_card_too_large_for_the_paper_is_refused(sandtable):
    done = sandtable("cards", "--size", "8x11in", "--paper", "a5", "-o", "out.pdf", status=1)
    assert "does not fit on A5" in done.stderr
    assert not (sandtable.folder / "out.pdf").exists()


def test_a_fight_that_needs_no_cards_writes_none(sandtable):
    done = sandtable("cards", "--terrain", "clear", "-o", "out.pdf")
    assert "needs no new cards" in done.stdout + done.stderr
    assert not (sandtable.folder / "out.pdf").exists()


def test_200_words_on_a_poker_card_are_never_silently_cut(sandtable):
    words = [f"word{i}" for i in range(200)]
    sandtable.write("house.yaml", f"terrain: {{pond: {{effects: {' '.join(words)}}}}}")
    scenario = sandtable.write("wordy.yaml", "rules: house.yaml")
    done = sandtable("cards", scenario, "--set", "base", "--size", "poker", "-o", "out.pdf")
    whole = " ".join(words) in measure.text(*measure.opened(sandtable.folder / "out.pdf"))
    warned = any("warning" in line and "pond" in line.lower() for line in done.stderr.splitlines())
    assert whole != warned
    sandtable.proof("out.pdf")


def test_a_missing_font_is_warned_of_with_its_substitute(sandtable, five):
    done = sandtable(*five, "--theme", sandtable.write("mine.yaml", "font: Nonesuch Antiqua"), "-o", "out.pdf")
    warning, = (line for line in done.stderr.splitlines() if line.startswith("warning"))
    assert "Nonesuch Antiqua" in warning
    # PostScript names drop spaces and may shorten each word: Linux Libertine O is LinLibertineO.
    used = " ".join(font[3] for font in measure.opened(sandtable.folder / "out.pdf")[0].get_fonts())
    assert any(word.strip("`,.;") in used for word in warning.split() if len(word) > 5), (warning, used)
