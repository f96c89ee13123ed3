"""Tiled stencils, taped together by what is printed on them."""
import math
import re

import fitz
from pytest import approx
from shapely.geometry import MultiLineString, Point

import measure


def contours(strokes):
    """The heavy lines to cut, outermost first."""
    return [stroke for stroke in strokes if stroke.stroked and stroke.width > 0.47]


def rings(strokes, diameter):
    return [measure.centre(stroke.box) for stroke in strokes
            if "c" in stroke.kinds and stroke.stroked
            and math.dist(stroke.points[0], measure.centre(stroke.box)) == approx(diameter / 2, abs=0.03)]


class Tile:
    """One sheet of a tiled stencil, known only by what is printed on it."""

    def __init__(self, page):
        self.strokes, self.picture = measure.strokes(page), measure.Picture(page)
        words = measure.lines(page)
        self.name, = (line for line, _ in words if re.fullmatch(r"\w+-\d+", line))
        marks = [measure.centre(stroke.box) for stroke in self.strokes if stroke.kinds in ("lll", "llll", "r")
                 and not measure.is_rectangle(stroke)
                 and (stroke.box.width, stroke.box.height) == approx((6, 6), abs=0.05)]
        self.kept = fitz.Rect(0, 0, *measure.size(page))
        self.seams = {}
        for line, box in words:
            if line.startswith("joins "):
                axis, at = int(box.width > box.height), measure.centre(box)
                seam = self.seams[line.split()[1]] = sorted(mark for mark in marks if abs(mark[axis] - at[axis]) < 5)
                assert len(seam) == 3
                self.kept[axis + 2 * (at[axis] > 100)] = seam[0][axis]


def tape_together(tiles):
    """Each tile's offset, found by laying its marks on those of a neighbour."""
    offsets = {next(iter(tiles)): 0j}
    queue = list(offsets)
    for name in queue:
        for other, marks in tiles[name].seams.items():
            assert other in tiles, "a missing tile"
            for mine, theirs in zip(marks, tiles[other].seams[name]):
                offset = offsets[name] + complex(*mine) - complex(*theirs)
                if other not in offsets:
                    queue.append(other)
                assert abs(offsets.setdefault(other, offset) - offset) < 0.05
    assert offsets.keys() == tiles.keys(), "a tile that joins nothing"
    return offsets


def moved(point, by):
    return point[0] + by.real, point[1] + by.imag


def arrow_tips(strokes):
    return [stroke.points[1] for stroke in strokes if stroke.kinds == "l" and 0.42 < stroke.width <= 0.47]


def worst_error(tiles, offsets, saved):
    """How far the lines to cut stray from these rings, or the rings from them. Every tile must have some."""
    drawn = {}
    for name, tile in tiles.items():
        ends = [moved(point, offsets[name]) for line in contours(tile.strokes) for point in line.points]
        drawn[name] = MultiLineString(list(zip(ends[::2], ends[1::2])))
    errors = [min(ring.distance(Point(side.coords[0])) for ring in saved)
              for lines in drawn.values() for side in lines.geoms]

    # And the other way: walk each outline over what trimming leaves of the sheets. A path may be clipped away, so look
    # for its ink too, allowing for the 1.6 mm gaps between dashes.
    walked = set()
    for ring in saved:
        for point in map(ring.interpolate, range(0, int(ring.length), 2)):
            on_sheets = {name: moved(point.coords[0], -offsets[name]) for name in tiles}
            inked = {name for name, at in on_sheets.items()
                     if tiles[name].kept.contains(fitz.Point(at)) and tiles[name].picture.has_line_near(*at, 1)}
            assert inked, f"no line at {on_sheets}"
            errors += [drawn[name].distance(point) for name in inked]
            walked |= inked
    assert walked == tiles.keys(), "a blank tile"
    return max(errors)
