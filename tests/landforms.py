"""Random landforms, and the means to fit their cut parts together again. Lengths are millimetres."""
import math
import random

import numpy
import yaml
from shapely.affinity import affine_transform, scale
from shapely.geometry import Point, Polygon, box
from shapely.geometry.polygon import orient
from shapely.ops import unary_union

TABLE = box(0, 0, 1200, 900)


def parts_of(region):
    return [part for part in getattr(region, "geoms", [region]) if part.area > 0]


def rings_of(region):
    return [ring for part in parts_of(region) for ring in (part.exterior, *part.interiors)]


def blob(dice, at, radius):
    waves = [(dice.uniform(0, 0.3 / order), dice.uniform(0, 7), order) for order in (2, 3, 5)]
    angles = [step * math.pi / 24 for step in range(48)]
    reaches = [radius * (1 + sum(size * math.sin(order * angle + phase) for size, phase, order in waves))
               for angle in angles]
    return Polygon([(at[0] + reach * math.cos(angle), at[1] + reach * math.sin(angle))
                    for angle, reach in zip(angles, reaches)])


def entry(kind, ring):
    outline = [[round(x / 10, 2), round(y / 10, 2)] for x, y in ring.coords[1:]]
    return {"kind": kind, "curved": False, "outline": outline}


def scenario(features):
    return yaml.safe_dump({"table": "120x90cm", "ledge": "2cm", "method": "none", "features": features})


def sound(seed):
    """One landform, with a hole right through it, that may run off the table. Its entries are in any order."""
    dice = random.Random(seed)
    middle = dice.uniform(450, 750), dice.uniform(330, 570)
    lobes = [blob(dice, (middle[0] + 250 * math.cos(angle), middle[1] + 210 * math.sin(angle)), dice.uniform(170, 240))
             for angle in (2 * math.pi * (step + dice.uniform(0, 0.4)) / 5 for step in range(5))]
    level = unary_union([blob(dice, middle, 260), *lobes]).difference(blob(dice, middle, dice.uniform(45, 80)))
    features = []
    for _ in range(dice.randint(3, 6)):
        level = level.buffer(15).buffer(-40).buffer(25).simplify(0.7)
        for part in parts_of(level):
            if part.intersection(TABLE).area > 2500:
                features += [entry("contour", part.exterior), *(entry("hollow", hole) for hole in part.interiors)]
        level = level.buffer(-dice.uniform(34, 48))
    dice.shuffle(features)
    return scenario(features)


def careless(seed):
    """Contours and hollows that cross and crowd one another."""
    dice = random.Random(seed)
    return scenario([entry("hollow" if index % 4 == 3 else "contour",
                           blob(dice, (dice.gauss(600, 130), dice.gauss(450, 110)), dice.uniform(60, 260)).exterior)
                     for index in range(8)])


def levels_of(table):
    """A saved table's, lowest first."""
    return [[Polygon(part["outline"], part["holes"]) for part in level] for level in table["relief"]["levels"]]


def height_by_outlines(table, at):
    """As the manual has it, for contours that do not cross: those round a point, less the hollows."""
    return sum({"contour": 1, "hollow": -1}[feature["kind"]] for feature in table["features"]
               if Polygon(feature["outline"]).contains(Point(at)))


def face_up(shape):
    """From a sheet, where y runs down, to the table."""
    return orient(scale(shape, 1, -1, origin=(0, 0)))


def corners(ring):
    points = numpy.array([complex(*point) for point in ring.coords[:-1]])
    return points[abs(points - numpy.roll(points, 1)) > 0.02]


def motions(shape, region):
    """Each turn and shift, with no mirroring, that puts many corners of a shape's rim on those of a region."""
    own = corners(orient(shape).exterior)
    bends = numpy.roll(own, -2) - numpy.roll(own, -1), numpy.roll(own, -1) - own
    for ring in (ring for part in parts_of(region) for ring in rings_of(orient(part))):
        theirs = corners(ring)
        after, before = numpy.roll(theirs, -2) - numpy.roll(theirs, -1), numpy.roll(theirs, -1) - theirs
        alike = ((abs(abs(bends[0])[:, None] - abs(after)) < 0.04) & (abs(abs(bends[1])[:, None] - abs(before)) < 0.04)
                 & (abs(numpy.angle((bends[0] / bends[1])[:, None] * before / after)) < 0.02))
        for mine, other in zip(*alike.nonzero()):
            pairs = numpy.roll(own, -mine)[:3], numpy.roll(theirs, -other)[:3]
            for reach in 1, 0.3, 0.1:
                centred = [points - points.mean() for points in pairs]
                turn = (centred[1] * centred[0].conjugate()).sum()
                turn /= abs(turn)
                shift = pairs[1].mean() - turn * pairs[0].mean()
                gaps = abs((turn * own + shift)[:, None] - theirs)
                near = gaps.min(axis=1) < reach
                pairs = own[near], theirs[gaps.argmin(axis=1)[near]]
                if near.sum() < 3:
                    break
            else:
                yield near.sum(), turn, shift


def moved_by(shape, turn, shift):
    return affine_transform(shape, [turn.real, -turn.imag, turn.imag, turn.real, shift.real, shift.imag])


def assemble(sections, levels):
    """Lays each section where it fits, as in a jigsaw. Gives those of each level."""
    laid, waiting = [[] for _ in levels], sorted(sections, key=lambda section: -section.area)
    room = [unary_union(level) for level in levels]
    while waiting:
        before = len(waiting)
        for section in list(waiting):
            tries = sorted(((count, index, turn, shift) for index, region in enumerate(room)
                            for count, turn, shift in motions(section, region)), key=lambda each: -each[0])
            for _, index, turn, shift in tries[:40]:
                placed = moved_by(section, turn, shift)
                if room[index].buffer(0.25).contains(placed):
                    laid[index].append(placed)
                    room[index] = unary_union([part for part in parts_of(room[index].difference(placed))
                                               if not part.buffer(-0.1).is_empty])
                    waiting.remove(section)
                    break
        assert len(waiting) < before, f"{before} sections fit nowhere"
    return laid
