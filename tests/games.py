"""What each game asks of a table, checked on the saved form with Shapely and NumPy alone. Lengths here are inches.

Each `check_` function asserts the game's rules, and returns any figures that are judged over many tables.
"""
import collections
import itertools
import math
import random
import re

import numpy
from shapely import affinity
from shapely.geometry import MultiPoint, Point, Polygon, box
from shapely.ops import polylabel, unary_union

INCH = 25.4
SLACK = 0.005
LINES = {"river", "road", "coast"}


def inches(points):
    return [(x / INCH, y / INCH) for x, y in points]


class Piece:
    def __init__(self, entry):
        self.entry, self.kind, self.id, self.force = entry, entry["kind"], entry["id"], entry.get("force")
        self.shape = Polygon(inches(entry["outline"]))
        x0, y0, x1, y1 = affinity.rotate(self.shape, -entry["angle"]).bounds
        self.size = (x1 - x0, y1 - y0)


class Table:
    def __init__(self, saved):
        self.saved = saved
        self.size = (round(saved["table"]["width"] / INCH, 3), round(saved["table"]["depth"] / INCH, 3))
        self.shape = box(0, 0, *self.size)
        self.pieces = [Piece(entry) for entry in saved["features"]]
        self.zones = [Polygon(inches(zone["outline"])) for zone in saved["zones"]]
        self.objectives = [Point(*inches([objective["at"]])) for objective in saved["objectives"]]
        self.dropped = [entry["kind"] for entry in saved["unplaced"]]
        self.kinds = collections.Counter([piece.kind for piece in self.pieces] + self.dropped)
        assert all(piece.shape.is_valid and self.shape.buffer(SLACK).contains(piece.shape) for piece in self.pieces)

    def throws(self, dice, table=None):
        return [throw for throw in self.saved["procedure"]["throws"]
                if throw["dice"] == dice and throw.get("table") == table]

    def cover(self):
        return unary_union([piece.shape for piece in self.pieces]).area / self.shape.area


def pairs(items):
    return itertools.combinations(items, 2)


def least_gap(shapes):
    return min((a.distance(b) for a, b in pairs(shapes)), default=math.inf)


def image_of(table, shape, symmetry):
    return affinity.scale(shape, -1 if symmetry == "turn" else 1, -1, origin=table.shape.centroid)


def check_twins(table, symmetry):
    pieces = {piece.id: piece for piece in table.pieces}
    for piece in table.pieces:
        twin = pieces[piece.entry["twin"]]
        assert twin.entry["twin"] == piece.id and twin.kind == piece.kind
        assert image_of(table, piece.shape, symmetry).hausdorff_distance(twin.shape) < 0.06
        for own, other in zip(piece.entry.get("layers", []), twin.entry.get("layers", []), strict=True):
            image = image_of(table, Polygon(inches(own["outline"])), symmetry)
            assert image.hausdorff_distance(Polygon(inches(other["outline"]))) < SLACK
    letters = [piece.entry["piece"] for piece in table.pieces if "piece" in piece.entry]
    assert len(letters) == len(set(letters))


# For each home: the lists that may be compulsory, and the optional kinds.
HOMES = {
    "arable": ([["village"], ["field"] * 2],
               "river difficult-hill gentle-hill woods field enclosures road coast scrub boggy-ground"),
    "forest": ([["woods"], ["woods"] * 2], "river marsh gentle-hill woods village"),
    "hilly": ([["difficult-hill"], ["difficult-hill"] * 2], "river woods village road difficult-hill"),
    "steppe": ([["gentle-hill"], ["gentle-hill"] * 2], "river rocky-ground scrub gully village"),
    "dry": ([list(kinds) for count in (1, 2) for kinds in itertools.product(["rocky-ground", "scrub"], repeat=count)],
            "dune difficult-hill oasis village"),
    "tropical": ([["woods"], ["woods"] * 2], "river marsh gully village enclosures road woods"),
    "littoral": ([["coast"]], "difficult-hill marsh woods dune village road river"),
}
DBA_SIZES = [(6, 3), (5, 4), (5, 3), (4, 4), (4, 3), (4, 2), (3, 3), (3, 2)]
DBA_CAPS = {"coast": 1, "river": 1, "oasis": 1, "gully": 1, "village": 1, "road": 2}


def is_dba_choice(kinds, home):
    choices, optional = HOMES[home]
    rests = [kinds - collections.Counter(choice) for choice in choices if not collections.Counter(choice) - kinds]
    return any(sum(rest.values()) in (2, 3) and set(rest) <= set(optional.split()) for rest in rests)


def swept(shape, corners):
    """The places from which a convex piece with these corners about its middle would meet the shape."""
    rim = list(shape.exterior.coords)
    return unary_union([shape] + [MultiPoint([(x - dx, y - dy) for x, y in side for dx, dy in corners]).convex_hull
                                  for side in zip(rim, rim[1:])])


def room_for(size, ground, middles, meets, barred, angles):
    """A middle and an angle at which a box of this size lies within `ground`, has its middle in `middles`, reaches
    `meets` if that is given, and is clear of all that is `barred`; or None."""
    for angle in angles:
        piece = affinity.rotate(box(-size[0] / 2, -size[1] / 2, size[0] / 2, size[1] / 2), angle)
        corners, (_, _, east, north) = piece.exterior.coords[:4], piece.bounds
        x0, y0, x1, y1 = ground.bounds
        if x1 - x0 <= 2 * east or y1 - y0 <= 2 * north:
            continue
        free = box(x0 + east, y0 + north, x1 - east, y1 - north).intersection(middles)
        free = free.intersection(swept(meets, corners)) if meets else free
        for shape in barred:
            free = free.difference(swept(shape, corners)) if shape.intersects(ground) and not free.is_empty else free
        # A sliver under 2 mm wide is finer than anyone could lay a piece to.
        if not free.buffer(-1 / INCH).is_empty:
            return free.representative_point().coords[0], angle
    return None


BASE = 40 / INCH
DBA_QUARTERS = [box(0, 0, 12, 12), box(0, 12, 12, 24), box(12, 12, 24, 24), box(12, 0, 24, 12)]


def dba_gap(kind, other):
    """The game's base width between areas, and what docs/methods.md leaves by a line."""
    if other not in ("river", "road"):
        return BASE + (3 / INCH if other == "coast" else 0)
    return {"oasis": 20, "gully": 30}.get(kind, 5) / INCH


def dba_room(table, angles=range(0, 180, 15)):
    """For each piece that was dropped though its least size fits where its die allows: its kind, and such a place."""
    story = " ".join(text for _, text in table.saved["procedure"]["story"])
    dropped = re.findall(r"([a-z][a-z ]*) \(no room\), (\d)", story)
    assert len(dropped) == len(table.dropped)
    found = []
    for word, die in dropped:
        kind = word.replace(" ", "-")
        size = (5 * BASE, BASE) if kind == "gully" else (3 * BASE, 2 * BASE)
        barred = [piece.shape.buffer(dba_gap(kind, piece.kind), 4).simplify(0.01) for piece in table.pieces]
        cloth = table.shape.buffer(-(20 if kind == "oasis" else 3) / INCH)
        for home in DBA_QUARTERS if int(die) > 4 else [DBA_QUARTERS[int(die) - 1]]:
            others = [other for other in DBA_QUARTERS if math.isclose(home.intersection(other).length, 12)]
            for other in others if kind in ("field", "gentle-hill", *LINES) else [home]:
                inner = [quarter.buffer(-12 / INCH) for quarter in (home, other)]
                ground = home.union(other).intersection(cloth)
                if kind in LINES:
                    place = dba_course(table, kind, home.union(other))
                else:
                    place = room_for(size, ground, inner[0], inner[1] if kind == "field" else None, barred, angles)
                found += [(kind, *place)] if place else []
    return found


def dba_course(table, kind, half):
    """Whether a half of the table has a way from end to end for a line, between the pieces that it may not cross."""
    width = {"coast": 3, "river": 1.5, "road": 1.25}[kind]
    barred = [piece.shape.buffer(BASE / 2) for piece in table.pieces if kind != "road" or piece.kind not in LINES]
    ways = half.buffer(-width / 2, join_style=2).difference(unary_union(barred).buffer(width / 2))
    whole = [way for way in getattr(ways, "geoms", [ways])
             if not way.is_empty and max(numpy.subtract(way.bounds[2:], way.bounds[:2])) > 24 - width - SLACK]
    return (whole[0].representative_point().coords[0], 0) if whole else None


def check_dba(table, home):
    assert table.size == (24, 24) and is_dba_choice(table.kinds, home)
    assert all(count <= DBA_CAPS.get(kind, 3) for kind, count in table.kinds.items())
    assert not {"difficult-hill", "marsh"} <= set(table.kinds) and not {"woods", "dune"} <= set(table.kinds)
    assert dba_room(table) == []
    assert {piece.kind for piece in table.pieces} - {"village", "field", "gentle-hill", "road"}
    areas = [piece for piece in table.pieces if piece.kind not in LINES]
    assert least_gap([piece.shape for piece in areas]) >= BASE - SLACK
    thrown = {throw.get("feature"): int(throw["throw"]) for throw in table.throws("D6", "quarters")}
    for piece in table.pieces:
        lies_in = [i + 1 for i, quarter in enumerate(DBA_QUARTERS) if quarter.buffer(-SLACK).intersects(piece.shape)]
        assert piece.force == "South" and (thrown[piece.id] in lies_in or thrown[piece.id] > 4)
        assert len(lies_in) in ((2,) if piece.kind in {"field", *LINES} else (1, 2) if piece.kind == "gentle-hill"
                                else (1,))
    for piece in areas:
        length, width = (side / BASE for side in piece.size)
        assert (length >= 3 * width if piece.kind == "gully"
                else any(math.dist((length, width), size) < 0.05 for size in DBA_SIZES)), piece.size
    return {}


def check_old_world(table, style):
    assert table.size == (72, 48)
    starts = {slide["feature"]: inches([slide["from"]])[0] for slide in table.saved["procedure"].get("slides", [])}
    thrown = {throw["feature"]: int(throw["throw"]) for throw in table.throws("2D6″") if "feature" in throw}
    points = 0
    for piece in table.pieces:
        across = max(math.dist(a, b) for a, b in pairs(piece.shape.convex_hull.exterior.coords))
        points += 1 if across <= 8 else 2 if across <= 12 else 3
        mark = inches([piece.entry["mark"]])[0]
        start = starts.get(piece.id, mark)
        laid = affinity.translate(piece.shape, start[0] - mark[0], start[1] - mark[1])
        assert across >= 2 and laid.distance(table.shape.centroid) >= 12 - SLACK
        slid = math.dist(start, mark)
        assert slid <= thrown.get(piece.id, 0) + SLACK
        # One that stopped short met an edge, or a piece; that may have slid on since.
        others = [other.shape for other in table.pieces if other is not piece] + [table.shape.exterior]
        assert (slid > thrown.get(piece.id, 0) - SLACK or len(starts) > 1
                or min(map(piece.shape.distance, others)) < 0.35)
    assert points == 6 or table.dropped
    assert least_gap([piece.shape for piece in table.pieces]) > 0
    laid_by = collections.Counter(piece.force for piece in table.pieces)
    if style == "alternating":
        assert not starts and (abs(laid_by["South"] - laid_by["North"]) <= 1 or table.dropped)
        assert all(a.shape.distance(b.shape) >= 12 - SLACK for a, b in pairs(table.pieces) if a.force != b.force)
    else:
        assert len(laid_by) == 1 and len(starts) == min(int(table.throws("D3")[0]["throw"]), len(table.pieces))
    return {"sliders": len(starts), "stayed": len(starts) - len(thrown)}


SQUARES = {"green": "pond marsh field hedge hill woods woods low-hill ruin building village".split(),
           "desert": "oasis wadi wadi rough rough dune outcrop outcrop dune dune outcrop".split()}


def check_squares(table, country):
    assert table.size == (72, 48)
    squares = [box(x, y, x + 24, y + 24).buffer(SLACK) for y in (24, 0) for x in (0, 24, 48)]
    pieces = {piece.id: piece for piece in table.pieces}
    throws = iter(table.throws("2D6", "terrain"))
    for square, count in zip(squares, table.throws("D3"), strict=True):
        for throw in itertools.islice(throws, int(count["throw"])):
            piece = pieces.pop(throw["feature"]) if "feature" in throw else None
            kind = SQUARES[country][int(throw["throw"]) - 2]
            assert not piece or (square.contains(piece.shape) and piece.kind == kind)
    assert not pieces and sum(table.kinds.values()) == sum(int(count["throw"]) for count in table.throws("D3"))
    return {}


def places_in(zone):
    """An inch apart, and a little off the round figures at which pieces lie."""
    x0, y0, x1, y1 = zone.bounds
    places = itertools.product(numpy.arange(x0 + 0.47, x1), numpy.arange(y0 + 0.47, y1))
    return numpy.array([place for place in places if zone.contains(Point(place))])


def are_clear(starts, ends, ruins):
    """For each line, whether it misses every footprint, by clipping it to each side of that in turn."""
    clear = numpy.arange(len(starts))
    for ruin in ruins:
        corners = numpy.array(ruin.convex_hull.exterior.coords)  # clockwise
        start, way = starts[clear], ends[clear] - starts[clear]
        enter, leave = numpy.zeros(len(clear)), numpy.ones(len(clear))
        for corner, side in zip(corners, numpy.diff(corners, axis=0)):
            inward = numpy.array([side[1], -side[0]])
            depth, rate = (start - corner) @ inward, way @ inward + 1e-12
            enter = numpy.where(rate > 0, numpy.maximum(enter, -depth / rate), enter)
            leave = numpy.where(rate < 0, numpy.minimum(leave, -depth / rate), leave)
        clear = clear[enter > leave]
    return numpy.isin(numpy.arange(len(starts)), clear)


RUIN_GAPS = {10: 4, 11: 3}
RUINS = {10: {(12, 6): 6, (10, 5): 2, (6, 4): 4}, 11: {(11.5, 7): 4, (8, 11.5): 2, (6, 4): 4, (10, 2.5): 2, (6, 2): 4}}
TRAPEZOID = Polygon([(0, 0), (8, 0), (2, 11.5), (0, 11.5)])


def squared(piece):
    """Its shape turned back to 0°, with the corner of its extent on the origin."""
    shape = affinity.rotate(piece.shape, -piece.entry["angle"])
    return affinity.translate(shape, -shape.bounds[0], -shape.bounds[1])


def check_tournament(table, edition):
    ruins = [piece.shape for piece in table.pieces]
    assert table.size == (60, 44) and set(table.kinds) == {"ruin"} and not table.dropped
    sizes = collections.Counter(tuple(round(side, 2) for side in piece.size) for piece in table.pieces)
    assert sizes == RUINS[edition] and round(table.cover(), 2) == 0.24
    assert all(squared(piece).hausdorff_distance(TRAPEZOID if piece.size[1] > 11 else box(0, 0, *piece.size)) < 0.01
               for piece in table.pieces)
    check_twins(table, "turn")
    touching = [(a, b) for a, b in pairs(table.pieces) if a.shape.distance(b.shape) < RUIN_GAPS[edition] - SLACK]
    assert all(0 < a.shape.distance(b.shape) < 0.01 for a, b in touching)
    assert len({piece.id for pair in touching for piece in pair}) == 2 * len(touching)
    assert [round(objective["reach"] / INCH, 3) for objective in table.saved["objectives"]] == [3] * 5
    assert min(map(table.shape.centroid.distance, table.objectives)) < SLACK
    assert all(min(map(image_of(table, objective, "turn").distance, table.objectives)) < SLACK
               for objective in table.objectives)

    own, other = map(places_in, table.zones)
    clear = are_clear(numpy.repeat(own, len(other), axis=0), numpy.tile(other, (len(own), 1)), ruins)
    hidden, outside = ~clear.reshape(len(own), -1).any(axis=1), are_clear(own, own + 1e-6, ruins)
    blocked = unary_union(ruins)
    # A ruin on the rim of a zone closes a lane. One that lies against another is a seam's width off the tape's marks.
    seam = SLACK if edition == 11 else 0
    lanes = [box(x - 0.5, 12 - seam, x + 0.5, 32 + seam) for x in numpy.arange(20.5, 39.6, 0.125)]
    return {"hidden": hidden.mean(), "hidden in the open": hidden[outside].mean(),
            "lane": any(not blocked.intersects(lane) for lane in lanes)}


def check_kings_of_war(table, _):
    kinds = table.kinds
    assert table.size == (72, 48) and not table.dropped and len(table.pieces) == 10
    assert kinds["hill"] == kinds["woods"] == kinds["building"] == kinds["field"] + kinds["marsh"] == 2
    obstacles = [piece.size for piece in table.pieces if piece.kind in ("wall", "hedge")]
    assert len(obstacles) == 2 and all(math.dist(size, (6, 1)) < 0.02 for size in obstacles)
    assert all(15 <= piece.shape.centroid.y <= 33 for piece in table.pieces if piece.kind == "hill")
    everything = unary_union([piece.shape for piece in table.pieces])
    for symmetry in "turn", "mirror":
        assert image_of(table, everything, symmetry).intersection(everything).area < 0.75 * everything.area
    assert len(table.objectives) >= 3 and least_gap(table.objectives) >= 12
    barred = [table.shape.exterior] + [piece.shape for piece in table.pieces if piece.kind == "building"]
    assert all(objective.distance(shape) >= 3 for objective in table.objectives for shape in barred)
    centres = [piece.shape.centroid for piece in table.pieces]
    return {"nearest": [min(a.distance(b) for b in centres if b is not a) for a in centres]}


SCENERY = "ruin ruin building woods woods hill hill rough marsh wall".split()
SCENERY_FLOORS = {"ruin building woods hill": 2, "ruin woods rough wall": 3, "woods rough marsh": 3}


def meets_floors(kinds):
    return all(share * sum(map(kinds.count, group.split())) >= len(kinds) for group, share in SCENERY_FLOORS.items())


def ways_of_scenery():
    """A missed floor starts the method afresh, which weights the throws that are kept. So this plays it many times."""
    chance, ways = random.Random(1), collections.Counter()
    for _ in range(50000):
        count, kinds, faces = chance.randint(15, 20), [], []
        while len(kinds) < count:
            faces.append(chance.randint(1, 10))
            kind = SCENERY[faces[-1] - 1]
            if kind not in ("hill", "building", "wall") or kinds.count(kind) < 4:
                kinds.append(kind)
        ways.update(faces if meets_floors(kinds) else [])
    return ways


def check_one_page_rules(table, _):
    assert table.size == (72, 48) and 15 <= len(table.pieces) <= 20 and 0.2 <= table.cover() <= 0.3
    assert meets_floors([piece.kind for piece in table.pieces])
    # A circle over 12 in across would have its centre in what this leaves.
    left = table.shape.buffer(-6).difference(unary_union([piece.shape.buffer(6 + SLACK, 32) for piece in table.pieces]))
    assert left.is_empty, polylabel(left) if left.geom_type == "Polygon" else left.bounds
    assert len(table.objectives) == int(table.throws("D3+2", "objectives")[0]["throw"]) in (3, 4, 5)
    assert least_gap(table.objectives) > 9 and all(12 < objective.y < 36 for objective in table.objectives)
    return {"cover": table.cover()}


# For each method: its check, and the input that the seeds go round, with its choices.
GAMES = {
    "dba": (check_dba, "home", list(HOMES)),
    "old-world": (check_old_world, "style", ["alternating", "scattered"]),
    "squares": (check_squares, "country", list(SQUARES)),
    "tournament": (check_tournament, "edition", [10, 11]),
    "kings-of-war": (check_kings_of_war, None, [None]),
    "one-page-rules": (check_one_page_rules, None, [None]),
}
