"""Cut files, read back by parsers that are not ours."""
import collections
import itertools
import math
import re
from xml.etree import ElementTree

import ezdxf
import pytest
from ezdxf.sections.headervars import HEADER_VAR_MAP
from pytest import approx
from shapely.geometry import LineString, MultiPoint, Point, Polygon, box
from shapely.geometry.polygon import orient

import measure

COLOURS = {"label": "#000000", "score": "#0000ff", "cut": "#ff0000"}
SVG = "{http://www.w3.org/2000/svg}"

# Each layer is a list of polygons, in millimetres with y down. `cut` is only the outlines.
Sheet = collections.namedtuple("Sheet", "size label score cut holes")


def sort_out(size, label, score, cut):
    """Takes the check bar and its name out of the labels, and the holes out of the cuts."""
    border = [line for line in label if line.bounds[1] > size[1] - 3]
    x0, y0, x1, y1 = border[0].bounds
    assert x1 - x0 == approx(100, abs=0.02) and y1 - y0 < 2
    assert all(box(0, 0, *size).contains(line.exterior) and not any(map(line.exterior.intersects, cut))
               for line in border)
    holes = [ring for ring in cut if ring.area < 10]
    for hole in holes:
        assert any(later.contains(hole) for later in cut[cut.index(hole) + 1:]), "a hole in a part that is cut free"
    return Sheet(size, label[len(border):], score, [ring for ring in cut if ring.area >= 10], holes)


def read_svg(path):
    root = ElementTree.parse(path).getroot()
    width, height = (float(re.fullmatch(r"([\d.]+)mm", root.get(side))[1]) for side in ("width", "height"))
    assert [float(number) for number in root.get("viewBox").split()] == [0, 0, width, height]
    assert [(group.tag, group.get("id"), group.get("stroke"), group.get("fill")) for group in root] == [
        (SVG + "g", name, colour, "none") for name, colour in COLOURS.items()]
    assert [group.get("stroke-width") for group in root] == ["0.025"] * 3, "a laser follows only a hairline"
    assert not any({"transform", "clip-path", "style"} & set(element.keys()) for element in root.iter())
    assert all(element.tag == SVG + "path" and re.fullmatch(r"M[^MZ]+Z", element.get("d"))
               for group in root for element in group)

    # The geometry is librsvg's reading, so this also measures the physical size.
    pdf = measure.opened(path)
    assert measure.size(pdf[0]) == approx((width, height), abs=0.05)
    shapes = iter(Polygon(stroke.points) for stroke in measure.strokes(pdf[0]))
    layers = [[next(shapes) for _ in group] for group in root]
    assert next(shapes, None) is None
    return sort_out((width, height), *layers)


def read_dxf(path):
    drawing = ezdxf.readfile(path)
    assert not drawing.audit().has_errors
    assert drawing.header["$INSUNITS"] == ezdxf.units.MM
    assert [drawing.layers.get(name).color for name in COLOURS] == [7, 5, 1]
    assert [drawing.layers.get(name).dxf.lineweight for name in COLOURS] == [0] * 3
    width, height = drawing.header["$LIMMAX"][:2]
    layers = {name: [] for name in COLOURS}
    for entity in drawing.modelspace():
        assert entity.dxftype() == "POLYLINE" and entity.is_closed
        layers[entity.dxf.layer].append(Polygon([(point.x, height - point.y) for point in entity.points()]))
    order = [list(COLOURS).index(entity.dxf.layer) for entity in drawing.modelspace()]
    assert order == sorted(order)
    return sort_out((width, height), **layers)


@pytest.fixture(params=["svg", "dxf"])
def cut(request, sandtable):
    """Runs `cut` and reads its sheets back, checking that the pieces lie on them without touching."""
    def run(*arguments):
        for old in sandtable.folder.glob("cut*"):
            old.unlink()
        done = sandtable("cut", *arguments, "-o", "cut." + request.param)
        read = read_svg if request.param == "svg" else read_dxf
        sheets = [read(path) for path in sorted(sandtable.folder.glob("cut*"))]
        for sheet in sheets:
            assert sheet.cut and all(piece.is_valid and box(0, 0, *sheet.size).contains(piece) for piece in sheet.cut)
            assert all(a.distance(b) > 1.5 for a, b in itertools.combinations(sheet.cut, 2))
            for line in sheet.score + sheet.label:
                assert any(piece.contains(line.exterior) for piece in sheet.cut)
            assert all(any(piece.contains(line.exterior) for line in sheet.label) for piece in sheet.cut)
        return sheets, done.stdout + done.stderr
    return run


def pieces(sheets):
    return sorted((piece for sheet in sheets for piece in sheet.cut), key=lambda piece: -piece.area)


def engraved_circle(sheet, piece, radius):
    centre, = (line.centroid.coords[0] for line in sheet.label if piece.contains(line.exterior) and all(
        math.dist(point, line.centroid.coords[0]) == approx(radius, abs=0.02) for point in line.exterior.coords))
    return centre


def arrow_tip(sheet, piece, mark):
    arrow, = (line for line in sheet.label if piece.contains(line.exterior) and len(set(line.exterior.coords)) == 7
              and line.distance(Point(mark)) == approx(3, abs=0.02))
    return max(arrow.exterior.coords, key=lambda point: math.dist(point, mark))


def test_a_high_hill_is_three_closed_paths_that_match_the_saved_table(sandtable, cut):
    scenario = sandtable.write("hill.yaml", measure.HIGH_HILL)
    hill = measure.high_hill(sandtable.json("roll", scenario))
    (sheet,), _ = cut(scenario, "--sheet", "1200x900mm")
    assert sheet.size == (1200, 900) and len(sheet.cut) == 3 and len(sheet.score) == 2 and not sheet.holes
    for index, piece in enumerate(pieces([sheet])):
        # Placed by the engraved marks, which also shows that it is not mirrored.
        mark = engraved_circle(sheet, piece, 2)
        marks = mark, arrow_tip(sheet, piece, mark)
        saved = [measure.laid_on(layer["outline"], hill, *marks) for layer in hill["layers"]]
        assert piece.area == approx(saved[index].area, rel=0.005)
        assert piece.hausdorff_distance(saved[index]) < 0.5
        guides = [line for line in sheet.score if piece.contains(line)]
        assert len(guides) == (index < 2)
        assert all(guide.hausdorff_distance(saved[index + 1]) < 0.5 for guide in guides)


def test_the_standard_set_uses_55_per_cent_of_all_but_the_last_sheet(cut):
    sheets, said = cut("--sheet", "900x600mm")
    areas = sorted((Polygon(ring).area for hill in measure.standard_hills().values() for ring in hill), reverse=True)
    assert len(areas) == 24
    assert [piece.area for piece in pieces(sheets)] == approx(areas, rel=0.005)
    used = 100 * sum(piece.area for piece in pieces(sheets[:-1])) / ((len(sheets) - 1) * 900 * 600)
    assert used >= 55
    assert f"24 layers on {len(sheets)} sheets" in said
    assert float(re.search(r"([\d.]+)% not counting", said)[1]) == approx(used, abs=0.1)


def test_a_dxf_header_agrees_with_its_release_and_its_drawing(sandtable):
    sandtable("cut", "--pieces", "A", "--sheet", "1200x900mm", "-o", "a.dxf")
    # The bare tags, since a reader supplies what is missing.
    lines = (sandtable.folder / "a.dxf").read_text().splitlines()
    tags = list(zip(map(int, lines[::2]), lines[1::2]))
    end = tags.index((0, "ENDSEC"))
    header = {value: [later for _, later in tags[index + 1:index + 3]]
              for index, (code, value) in enumerate(tags[:end]) if code == 9}
    release = header["$ACADVER"][0]
    assert release == ezdxf.DXF2000
    assert all(HEADER_VAR_MAP[name].mindxf <= release <= HEADER_VAR_MAP[name].maxdxf for name in header)

    points = [point.vec2 for ring in ezdxf.readfile(sandtable.folder / "a.dxf").modelspace() for point in ring.points()]
    assert [float(mm) for mm in header["$EXTMIN"] + header["$EXTMAX"]] == approx(
        MultiPoint(list(map(tuple, points))).bounds)

    handles = [int(value, 16) for code, value in tags[end:] if code in (5, 105)]
    assert len(set(handles)) == len(handles) and max(handles) < int(header["$HANDSEED"][0], 16)
    assert {int(value, 16) for code, value in tags if code in (330, 340, 350, 390)} <= {0, *handles}
    assert not ezdxf.readfile(sandtable.folder / "a.dxf").audit().has_fixes


def test_kerf_moves_each_cut_out_by_half_its_width(cut):
    sheets, _ = cut("--pieces", "A", "--kerf", "1mm")
    true = [Polygon(ring) for ring in measure.standard_hills()["A"]]
    assert [(piece.area - ring.area) / ring.length for piece, ring in zip(pieces(sheets), true)] == approx(
        [0.5] * 3, abs=0.02)


def hooks(piece):
    """How many corners turn through more than a right angle. A dovetail has four."""
    points = [complex(*point) for point in piece.simplify(0.05).exterior.coords]
    sides = [b - a for a, b in zip(points, points[1:])]
    turns = [after / before for before, after in zip(sides, sides[1:] + sides[:1])]
    return sum(turn.real < -0.2 * abs(turn) for turn in turns)


@pytest.mark.parametrize("size", ["300x200mm", "150x150mm"])
def test_oversize_pieces_are_split_with_keys_and_nothing_is_dropped(cut, size):
    sheets, said = cut("--pieces", "H", "--sheet", size)
    parts = pieces(sheets)
    assert len(parts) >= 6 and "3 too large" in said
    assert sum(part.area for part in parts) == approx(
        sum(Polygon(ring).area for ring in measure.standard_hills()["H"]), rel=0.001)
    assert min(map(hooks, parts)) >= 4
    assert parts[-1].area > 400, "a crumb"


@pytest.mark.parametrize("material, plies, kerf", [(("10mm", "15mm"), [1, 1, 2], 0), (("4mm", "10mm"), [2, 2, 2], 0.4)])
def test_every_ply_is_cut_after_its_pin_holes(cut, material, plies, kerf):
    sheets, said = cut("--pieces", "B", "--thickness", material[0], "--figures", material[1], "--kerf", f"{kerf}mm")
    layers = [Polygon(ring).buffer(kerf / 2) for ring in measure.standard_hills()["B"]]
    assert [piece.area for piece in pieces(sheets)] == approx(
        [layer.area for layer, count in zip(layers, plies) for _ in range(count)], rel=0.002)
    assert f"3 layers in {sum(plies)} plies" in said
    holes = [[hole for hole in sheet.holes if piece.contains(hole)] for sheet in sheets for piece in sheet.cut]
    spans = [first.centroid.distance(second.centroid) for first, second in holes]
    assert spans == approx([spans[0]] * sum(plies), abs=0.02) and spans[0] > 30
    assert [hole.length / math.pi + kerf for hole in sum(holes, [])] == approx([2] * 2 * sum(plies), abs=0.03)
    assert sum(len(sheet.score) for sheet in sheets) == 2 + 3 * (material[0] == "10mm"), "glue guides and bevels"


def joint_of(part, ring):
    """Where a half of this ring is joined, in the ring's own frame. It is found by fitting the half's rim to it."""
    def corners(polygon):
        return [complex(*point) for point in polygon.exterior.coords[:-1]]
    own, whole = corners(orient(part)), corners(orient(Polygon([(x, -y) for x, y in ring])))
    for start, other in itertools.product(range(0, len(own), 8), range(len(whole))):
        (a, b, probe), (c, d, mark) = ([points[(at + step) % len(points)] for step in (0, 24, 12)]
                                       for points, at in ((own, start), (whole, other)))
        turn = (d - c) / (b - a)
        if abs(abs(turn) - 1) > 0.0003 or abs(c + (probe - a) * turn - mark) > 0.02:
            continue
        laid = [c + (point - a) * turn for point in own]
        joint = [(point.real, point.imag) for point in laid if min(abs(point - corner) for corner in whole) > 0.3]
        if len(joint) < len(own) / 2:
            return MultiPoint(joint).convex_hull
    pytest.fail("this part is of no such layer")


@pytest.mark.parametrize("letter, size", [("H", "320x360mm"), ("E", "260x260mm")])
def test_the_joints_of_a_split_hill_are_staggered(sandtable, letter, size):
    sandtable("cut", "--pieces", letter, "--sheet", size, "-o", "cut.dxf")
    parts = pieces([read_dxf(path) for path in sandtable.folder.glob("cut*")])
    joints = []
    for ring in measure.standard_hills()[letter]:
        for first, second in itertools.combinations(parts, 2):
            if first.area + second.area == approx(Polygon(ring).area, rel=0.0002):
                joints.append(joint_of(first, ring))
    assert len(joints) >= 2
    assert all(lower.distance(upper) > 15 for lower, upper in zip(joints, joints[1:]))


def test_a_hill_that_the_tables_edge_halves_has_two_holes_and_no_bevel_there(sandtable, cut):
    scenario = sandtable.write("s.yaml", "method: none\nfeatures: [{kind: low-hill, at: [0, 20], size: 12x9in}]")
    (sheet,), _ = cut(scenario, "--thickness", "10mm", "--ledge", "6mm")
    (piece,), (bevel,), (first, second) = sheet.cut, sheet.score, sheet.holes
    assert first.distance(second) > 100
    corners = piece.exterior.coords
    edge = LineString(max(zip(corners, corners[1:]), key=lambda ends: math.dist(*ends)))
    assert bevel.distance(edge.centroid) < 0.3
    assert max(bevel.distance(Point(corner)) for corner in corners if edge.distance(Point(corner)) > 10) == approx(
        2.4, abs=0.2)
