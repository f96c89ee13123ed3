"""Straight-sided pieces, laid from the setup sheet's figures alone, as an event's players lay their ruins."""
import cmath
import math
import random
import re

import pytest
import yaml
from shapely.geometry import Polygon

import measure
from conftest import CASES
from measure import INCH, printed

FRACTIONS = {"¼": ".25", "½": ".5", "¾": ".75"}
FIGURE = r"([\d.]+[¼½¾]?|[¼½¾])"
UNIT = r"(?:″| cm)"
SPOT = rf"{FIGURE}{UNIT} from (west|east), {FIGURE}{UNIT} from (south|north)"
ROW = re.compile(rf"(\d+) Ruin {FIGURE} × {FIGURE}{UNIT} [^●]*● (?:([a-z-]+) corner: )?{SPOT}(?: ○ {SPOT})? "
                 rf"{FIGURE}{UNIT} side (?:runs|from ● to ○; piece to its) ([a-z-]+)")
COMPASS = {name: cmath.rect(1, i * math.pi / 4) for i, name in enumerate(
    "east north-east north north-west west south-west south south-east".split())}


def rows_of(sandtable, *arguments):
    """Each row as its number, its size, where its first corner and the next go, that side's length, and roughly the way
    from that side into the piece. Places are complex millimetres."""
    table = sandtable.json("roll", *arguments)
    unit = INCH if table["units"] == "in" else 10

    def mm(figure):
        return unit * float("".join(FRACTIONS.get(letter, letter) for letter in figure))

    def place(x, across, y, up):
        return complex(mm(x) if across == "west" else table["table"]["width"] - mm(x),
                       mm(y) if up == "south" else table["table"]["depth"] - mm(y))

    rows, words = [], measure.text(*printed(sandtable, "setup", *arguments))
    for number, long, short, corner, *spots, side, way in ROW.findall(words):
        first = place(*spots[:4])
        towards, inward = (first + COMPASS[way], -COMPASS[corner]) if corner else (place(*spots[4:]), COMPASS[way])
        rows.append((int(number), (mm(long), mm(short)), first, towards, mm(side), inward))
    sandtable.proof("out.pdf")
    return table, rows


def lay_rectangle(size, first, towards, side, inward):
    along = (towards - first) / abs(towards - first)
    across = along * 1j * math.copysign(1, (inward / along).imag)
    other = size[1] if side == size[0] else size[0]
    return [first, first + side * along, first + side * along + other * across, first + other * across]


def worst_corner(table, rows):
    assert [row[0] for row in rows] == [feature["id"] for feature in table["features"]]
    return max(min(abs(complex(*true) - laid) for laid in lay_rectangle(*row[1:]))
               for row, feature in zip(rows, table["features"]) for true in feature["outline"])


@pytest.mark.parametrize("seed", range(1, 7))
def test_twelve_ruins_have_every_corner_within_a_quarter_inch(sandtable, seed):
    table, rows = rows_of(sandtable, "--method", "tournament", "--seed", seed)
    assert len(rows) == 12 and worst_corner(table, rows) <= INCH / 4
    assert len(measure.opened(sandtable.folder / "out.pdf")) == 1


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("size, units, step", [("60x44in", "in", INCH / 4), ("152x112cm", "in", INCH / 4),
                                               ("150x110cm", "cm", 5)])
def test_so_have_ruins_at_any_place_and_angle(sandtable, seed, size, units, step):
    chance = random.Random(seed)
    ruins = [{"kind": "ruin", "at": [f"{8 + 14 * cell + chance.uniform(-1, 1):.3f}in" for cell in (i % 4, i // 4)],
              "angle": round(chance.choice([0, 90, chance.uniform(0, 360), chance.uniform(0, 360)]), 2),
              "size": f"{chance.randint(8, 36) * step:.2f}x{chance.randint(8, 24) * step:.2f}mm"} for i in range(12)]
    scenario = yaml.safe_dump({"method": "none", "table": size, "units": units, "features": ruins})
    table, rows = rows_of(sandtable, sandtable.write("s.yaml", scenario))
    assert len(rows) == 12 and worst_corner(table, rows) <= INCH / 4


def test_a_piece_that_lies_square_is_laid_by_one_corner_and_sized_as_players_say(sandtable):
    _, rows = rows_of(sandtable, CASES / "corners.yaml")
    assert [([round(side / INCH, 3) for side in size], first / INCH, towards - first)
            for _, size, first, towards, _, _ in rows] == [
        ([11.5, 7], pytest.approx(13 + 3.25j), pytest.approx(1)),
        ([11.5, 8], pytest.approx(30 + 16j), pytest.approx(1j))]
    assert "11½ × 8″" in measure.text(printed(sandtable, "stencils", CASES / "corners.yaml", "--pieces", 2)[0])


@pytest.mark.parametrize("angle", [20, 45, 133.3, 270, 301])
def test_a_trapezoid_goes_only_one_way(sandtable, angle):
    shape = [[0, 0], [8, 0], [2, 11.5], [0, 11.5]]
    table, [(_, size, first, towards, side, inward)] = rows_of(sandtable, sandtable.write(
        "s.yaml", f"method: none\nfeatures: [{{kind: ruin, at: [30.1, 20.2], angle: {angle}, outline: {shape}}}]"))
    assert size == pytest.approx((11.5 * INCH, 8 * INCH))
    piece = [complex(*corner) * INCH for corner in shape]
    ways = [[first + (corner - start) / (end - start) * abs(end - start) * (towards - first) / abs(towards - first)
             for corner in piece] for i, start in enumerate(piece) for end in (piece[i - 1], piece[(i + 1) % 4])
            if abs(abs(end - start) - side) < INCH / 8]
    along = towards - first
    laid, = (way for way in ways if ((sum(way) / 4 - first) / along).imag * (inward / along).imag > 0)
    true = Polygon(table["features"][0]["outline"])
    assert Polygon([(at.real, at.imag) for at in laid]).hausdorff_distance(true) <= INCH / 4


def test_a_size_is_called_overall_where_the_named_side_is_neither_of_its_figures(sandtable):
    plots = [{"kind": "field", "at": [12 + 16 * i, 20], "angle": 20, "outline": outline} for i, outline in enumerate(
        [[[0, 0], [10, 0], [10, 6], [0, 6]], [[0, 0], [9, 0], [10, 6], [1, 6]], [[0, 0], [8, 0], [0, 6]]])]
    scenario = sandtable.write("s.yaml", yaml.safe_dump({"method": "none", "features": plots}))
    rows = re.findall(rf"{FIGURE} × {FIGURE}″( overall)? flat .*?{FIGURE}″ side",
                      measure.text(*printed(sandtable, "setup", scenario)))
    assert [bool(overall) for _, _, overall, _ in rows] == [False, True, True]
    assert all(bool(overall) == (side not in (long, short)) for long, short, overall, side in rows)


def test_the_map_marks_each_corner_that_the_list_gives(sandtable):
    _, rows = rows_of(sandtable, "--method", "tournament", "--seed", 3)
    page, = measure.opened(sandtable.folder / "out.pdf")
    frame = max((box for box in measure.frames(page) if box.width / box.height == pytest.approx(60 / 44, abs=0.002)),
                key=lambda box: -box.get_area())
    marks = [complex(x - frame.x0, frame.y1 - y) * 60 * INCH / frame.width
             for x, y in (measure.centre(stroke.box) for stroke in measure.strokes(page) if stroke.stroked
                          and "c" in stroke.kinds and stroke.box.width == pytest.approx(1.6, abs=0.02))]
    wanted = [row[2] for row in rows] + [towards for _, _, first, towards, _, _ in rows if abs(towards - first) > 2]
    assert len(wanted) > 12 and all(min(abs(at - mark) for mark in marks) < 3 for at in wanted)
