"""Measures rendered pages with outside tools. Every length is in millimetres, right and down from the top left."""
import collections
import math
import re
import struct
import subprocess

import fitz
import yaml
from shapely.geometry import LinearRing, Point, Polygon

from conftest import ROOT

MM = 72 / 25.4
INCH = 25.4
PAPERS = {"letter": (215.9, 279.4), "a4": (210, 297), "a3": (297, 420)}
BARS = [100, 101.6] * 2
PAPER_WHITE = 250
DOCUMENTS = []  # a page does not keep its document open, so this does

# Tied throws, so that each force lays just one card.
TWO_CARDS = "draws: 1\nforces: [{name: Red, contact: 3}, {name: Blue, contact: 3}]\n"

# One high hill in mid-table, and nothing else.
HIGH_HILL = TWO_CARDS + """
terrain: mountains
cards: [{card: high-hill, at: [48, 24], angle: 25}, blank]
"""

# `kinds` has a letter for each part of the path: l for a line, c for a curve, r for a rectangle.
Stroke = collections.namedtuple("Stroke", "box points kinds filled stroked dashed width")


def strokes(page):
    """Every path on a page. Curves are given by their end points, and clipping is ignored."""
    found = []
    for path in page.get_cdrawings():
        points, kinds = [], ""
        for kind, *parts in path["items"]:
            if kind == "re":
                x0, y0, x1, y1 = parts[0]
                points += [(x0, y0), (x1, y0), (x1, y1), (x0, y1)]
            else:
                points += parts[0] if kind == "qu" else [parts[0], parts[-1]]
            kinds += "r" if kind == "qu" else kind[0]
        if path.get("closePath") and set(kinds) == {"l"}:
            points += [points[-1], points[0]]
        points = [(x / MM, y / MM) for x, y in points]
        if points:
            xs, ys = zip(*points)
            found.append(Stroke(fitz.Rect(min(xs), min(ys), max(xs), max(ys)), points, kinds, "f" in path["type"],
                                "s" in path["type"], "[]" not in (path.get("dashes") or "[]").replace(" ", ""),
                                (path.get("width") or 0) / MM))
    return found


def red_runs(page):
    """The points of each separate line or shape that is pure red. Curves are given by their end points."""
    runs = []
    for path in page.get_drawings():
        for kind, *points in path["items"] if (1, 0, 0) in (path.get("color"), path.get("fill")) else []:
            rectangle = points[0].quad if kind == "re" else points[0] if kind == "qu" else None
            ends = [rectangle.ul, rectangle.ur, rectangle.lr, rectangle.ll] if rectangle else [points[0], points[-1]]
            ends = [tuple(point / MM) for point in ends]
            if runs and not rectangle and math.dist(runs[-1][-1], ends[0]) < 0.01:
                runs[-1].append(ends[1])
            else:
                runs.append(ends)
    return runs


def is_rectangle(stroke):
    box = stroke.box
    return "c" not in stroke.kinds and len(stroke.points) >= 4 and len(stroke.kinds) <= 5 and all(
        min(x - box.x0, box.x1 - x) < 0.01 and min(y - box.y0, box.y1 - y) < 0.01 for x, y in stroke.points)


def frames(page):
    """The outlined, upright rectangles."""
    return [stroke.box for stroke in strokes(page) if stroke.stroked and is_rectangle(stroke)]


def centre(box):
    return (box.x0 + box.x1) / 2, (box.y0 + box.y1) / 2


def size(page):
    return page.rect.width / MM, page.rect.height / MM


def check_bars(page):
    """The lengths of the long, thin, solid bars: those across and then those down, each shortest first."""
    sides = [(stroke.box.width, stroke.box.height) for stroke in strokes(page)
             if stroke.filled and is_rectangle(stroke)]
    return [length for way in (1, -1)
            for length in sorted(long for long, short in (side[::way] for side in sides)
                                 if 0.3 < short < 0.4 and 85 < long < 115)]


def text(*pages):
    """The words of some pages, with single spaces between."""
    return " ".join(" ".join(page.get_text(flags=0) for page in pages).split())


def lines(page):
    """Each line of text, with its box."""
    return [(" ".join("".join(span["text"] for span in line["spans"]).split()), fitz.Rect(line["bbox"]) / MM)
            for block in page.get_text("dict", flags=0)["blocks"] for line in block["lines"]]


class Picture:
    """A page as a printer would put it on paper, in grey."""

    def __init__(self, page, per_mm=5):
        self.per_mm = per_mm
        image = page.get_pixmap(matrix=fitz.Matrix(per_mm / MM, per_mm / MM), colorspace=fitz.csGRAY)
        samples = image.samples
        self.rows = [samples[y * image.stride:y * image.stride + image.width] for y in range(image.height)]

    def crop(self, box):
        x0, y0, x1, y1 = (max(0, round(side * self.per_mm)) for side in box)
        return [row[x0:x1] for row in self.rows[y0:y1]]

    def has_line_near(self, x, y, reach):
        return any(min(row, default=255) < 128 for row in self.crop((x - reach, y - reach, x + reach, y + reach)))

    def inked_area(self, box):
        white = bytes(range(PAPER_WHITE, 256))
        return sum(len(row.translate(None, white)) for row in self.crop(box)) / self.per_mm ** 2

    def ink_bounds(self, box):
        """The bounds of the ink within a box, or None."""
        inked = bytes(shade < PAPER_WHITE for shade in range(256))
        runs = [(y, row.find(1), row.rfind(1) + 1)
                for y, row in enumerate(row.translate(inked) for row in self.crop(box)) if 1 in row]
        if not runs:
            return None
        ys, starts, ends = zip(*runs)
        corner = [round(side * self.per_mm) for side in (box.x0, box.y0)]
        return (fitz.Rect(min(starts), ys[0], max(ends), ys[-1] + 1) + corner * 2) / self.per_mm


def printed(sandtable, *arguments, name="out.pdf"):
    """Runs a command, and opens the PDF that it writes."""
    sandtable(*arguments, "-o", name)
    return opened(sandtable.folder / name)


def opened(path):
    """A PDF; or an SVG, at the size at which librsvg would print it."""
    data = path.read_bytes()
    if path.suffix == ".svg":
        data = subprocess.run(["rsvg-convert", "-f", "pdf"], input=data, capture_output=True, check=True).stdout
    DOCUMENTS.append(fitz.open("pdf", data))
    return DOCUMENTS[-1]


def misprinted(page, across, down):
    """A page as it comes from a printer that makes these lengths of 100 mm."""
    DOCUMENTS.append(fitz.open())
    paper = DOCUMENTS[-1].new_page(width=page.rect.width * across / 100, height=page.rect.height * down / 100)
    paper.show_pdf_page(paper.rect, page.parent, page.number, keep_proportion=False)
    return paper


def apart(first, second):
    """How far either of two rings, given as points, strays from the other."""
    pairs = (LinearRing(first), second), (LinearRing(second), first)
    return max(ring.distance(Point(point)) for ring, points in pairs for point in points)


def standard_hills():
    """The rings of data/hills.yaml, bottom first, by letter."""
    hills = yaml.safe_load((ROOT / "data" / "hills.yaml").read_text(encoding="utf-8"))
    return {letter: [[tuple(map(float, point.split(","))) for point in hill[layer].split()]
                     for layer in ("foot", "body", "crown")] for letter, hill in hills.items()}


def high_hill(table):
    hill, = (feature for feature in table["features"] if feature["kind"] == "high-hill")
    assert [layer["name"] for layer in hill["layers"]] == ["foot", "body", "crown"]
    return hill


def laid_on(ring, hill, mark, tip):
    """A saved hill's ring as on paper, with its marked point at `mark` and its arrow towards `tip`."""
    along = complex(*tip) - complex(*mark)
    turn = along / abs(along) * 1j ** (hill["angle"] / 90)
    points = (complex(*mark) + turn * (complex(*point) - complex(*hill["mark"])).conjugate() for point in ring)
    return Polygon([(point.real, point.imag) for point in points])


def pixels(path):
    """A PNG's width and height."""
    return struct.unpack(">II", path.read_bytes()[16:24])


def boxes(path):
    """Each page's MediaBox, BleedBox and TrimBox, as poppler reads them."""
    said = subprocess.run(["pdfinfo", "-box", "-l", "2000", path], capture_output=True, text=True, check=True)
    assert said.stderr == ""
    found = [[float(number) / MM for number in line.split()]
             for line in re.findall(r"(?:Media|Bleed|Trim)Box: (.*)", said.stdout)]
    return [found[first:first + 3] for first in range(0, len(found), 3)]
