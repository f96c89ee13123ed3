"""Random landforms, as levels, stencils, cut files and solids. They are measured with tools that are not ours."""
import itertools
import random
import re
import subprocess

import numpy
import pytest
from pytest import approx
from shapely.geometry import LinearRing, Point, Polygon
from shapely.ops import unary_union

import landforms
import measure
from conftest import CASES, EXAMPLES
from landforms import face_up, levels_of, parts_of, rings_of
from taping import Tile, contours, moved, tape_together, worst_error
from test_cut import read_dxf, read_svg

KINDS = [landforms.sound, landforms.careless]
LAYER_MM = 10


def seeds(quick, slow):
    return pytest.mark.parametrize("seed", [*range(quick), *(pytest.param(seed, marks=pytest.mark.slow)
                                                             for seed in range(quick, quick + slow))])


def rolled(sandtable, text):
    scenario = sandtable.write("ground.yaml", text)
    return scenario, sandtable.json("roll", scenario)


@seeds(12, 0)
@pytest.mark.parametrize("kind", KINDS)
def test_levels_are_sound_and_nest(sandtable, kind, seed):
    _, table = rolled(sandtable, kind(seed))
    levels = levels_of(table)
    assert len(levels) >= 2
    for level in levels:
        assert level and all(part.is_valid and landforms.TABLE.buffer(0.01).contains(part) for part in level)
        assert all(one.intersection(other).area < 0.01 for one, other in itertools.combinations(level, 2))
    for lower, upper in zip(levels, levels[1:]):
        assert all(any(under.buffer(0.02).contains(part) for under in lower) for part in upper)


@seeds(12, 0)
def test_the_height_is_the_count_of_contours_less_hollows(sandtable, seed):
    scenario, table = rolled(sandtable, landforms.sound(seed))
    lines = [LinearRing(feature["outline"]).intersection(landforms.TABLE.buffer(-0.1)) for feature in table["features"]]
    gap = min(one.distance(other) for one, other in itertools.combinations(lines, 2))
    assert 19 < gap < 20 or ("than the ledge" in sandtable("check", scenario).stderr) == (gap < 20)
    levels, dice = levels_of(table), random.Random(seed)
    assert any(part.interiors for part in levels[0])
    for at in ((dice.uniform(0, 1200), dice.uniform(0, 900)) for _ in range(200)):
        assert sum(part.contains(Point(at)) for level in levels for part in level) == \
            landforms.height_by_outlines(table, at)


def sections_of(sheet):
    """What falls out of a sheet, less the waste from its holes, in which other parts may lie."""
    rings = sorted(sheet.cut, key=lambda ring: -ring.area)
    depths = [sum(outer.contains(ring) for outer in rings[:index]) for index, ring in enumerate(rings)]
    return [Polygon(ring.exterior, [hole.exterior for hole, within in zip(rings, depths)
                                    if within == depth + 1 and ring.contains(hole)])
            for ring, depth in zip(rings, depths) if depth % 2 == 0]


@seeds(2, 6)
@pytest.mark.parametrize("kind", KINDS)
def test_cut_files_reassemble_to_the_saved_levels(sandtable, record_property, kind, seed):
    scenario, table = rolled(sandtable, kind(seed))
    suffix, read = [("dxf", read_dxf), ("svg", read_svg)][seed % 2]
    sandtable("cut", scenario, "--sheet", "700x500mm", "-o", f"cut.{suffix}")
    sections = [face_up(section) for path in sandtable.folder.glob("cut*") for section in sections_of(read(path))]
    assert kind is landforms.careless or all(
        sum(part.area > 200 for part in parts_of(section.buffer(-2.5))) <= 1 for section in sections), "a thin neck"
    levels = levels_of(table)
    laid = landforms.assemble(sections, levels)
    errors, joints = [], []
    for level, own in zip(levels, laid):
        saved, cuts = unary_union(level), unary_union([section.boundary for section in own])
        assert sum(section.area for section in own) == approx(saved.area, rel=0.001)
        assert saved.symmetric_difference(unary_union(own)).buffer(-0.25).is_empty
        errors += [cuts.distance(Point(corner)) for ring in rings_of(saved) for corner in ring.coords]
        joints.append(cuts.difference(saved.boundary.buffer(1)))
    record_property("worst_error_mm", max(errors))
    assert max(errors) < 0.5
    assert kind is landforms.careless or joints[0].length > 100, "it is too large for one sheet"
    for lower, upper in zip(joints, joints[1:]):
        assert upper.intersection(lower.buffer(3)).length <= 0.25 * upper.length, "the joints are not staggered"


@seeds(1, 3)
def test_tiled_stencils_reassemble_to_the_saved_levels(sandtable, record_property, seed):
    scenario, table = rolled(sandtable, landforms.sound(seed))
    pages = [page for page in measure.printed(sandtable, "stencils", scenario, "--paper", "a3")
             if "joins " in measure.text(page)]
    tiles = {tile.name: tile for tile in map(Tile, pages)}
    offsets = tape_together(tiles)
    levels = levels_of(table)
    longest = max(([moved(point, offsets[name]) for point in line.points]
                   for name, tile in tiles.items() for line in contours(tile.strokes)),
                  key=lambda points: Polygon(points).area)
    _, turn, shift = max(landforms.motions(face_up(Polygon(longest)), unary_union(levels[0])), key=lambda way: way[0])
    saved = [LinearRing([(at.real, -at.imag) for at in ((complex(*point) - shift) / turn for point in ring.coords)])
             for level in levels for part in level for ring in rings_of(part)]
    error = worst_error(tiles, offsets, saved)
    record_property("worst_error_mm", error)
    assert error < 0.5


def solids(sandtable, *arguments):
    """The triangles of each file that `cut` writes, once admesh has found nothing in it to repair."""
    sandtable("cut", *arguments, "-o", "solid.stl")
    found = []
    for path in sorted(sandtable.folder.glob("solid*.stl")):
        said = subprocess.run(["admesh", path], capture_output=True, text=True, errors="replace", check=True).stdout
        faults = re.findall(r"^(Total disconnected facets|Degenerate facets|Edges fixed|Facets removed|Facets added|"
                            r"Facets reversed|Backwards edges|Normals fixed) *: *(\d+)", said, re.M)
        assert len(faults) == 8 and all(count == "0" for _, count in faults), said
        facets = numpy.frombuffer(path.read_bytes()[84:], [("points", "<f4", (4, 3)), ("spare", "<u2")])
        found.append(facets["points"][:, 1:].astype(float))
    return found


def level_area(blocks, height):
    """Of what faces straight up at that height, or at 0 straight down."""
    triangles = numpy.concatenate(blocks)
    flat = triangles[(abs(triangles[:, :, 2] - height) < 0.001).all(axis=1)]
    return abs(numpy.cross(flat[:, 1] - flat[:, 0], flat[:, 2] - flat[:, 0])[:, 2].sum()) / 2


@seeds(2, 6)
@pytest.mark.parametrize("kind", KINDS)
def test_solids_are_closed_and_fit_the_bed(sandtable, kind, seed):
    scenario, table = rolled(sandtable, kind(seed))
    blocks, levels = solids(sandtable, scenario, "--sheet", "250x210mm"), levels_of(table)
    for block in blocks:
        assert (block.min(axis=(0, 1)) > -0.001).all() and (block.max(axis=(0, 1))[:2] < (250.001, 210.001)).all()
    assert level_area(blocks, 0) == approx(unary_union(levels[0]).area, rel=0.002)
    assert max(block[:, :, 2].max() for block in blocks) <= LAYER_MM * len(levels)
    if kind is landforms.sound:  # the slope takes at most 0.4 of the ledge, and figures stand on the rest
        for index, (lower, upper) in enumerate(zip(levels, [*levels[1:], []])):
            standing = unary_union(lower).buffer(-8.1).difference(unary_union(upper))
            assert 0.99 * standing.area < level_area(blocks, LAYER_MM * (index + 1)) < \
                unary_union(lower).difference(unary_union(upper)).area


@pytest.mark.parametrize("arguments", [
    [], [CASES / "sunken-road.yaml"], [CASES / "stacked-height.yaml", "--thickness", "4mm"],
    [EXAMPLES / "dune-sea.yaml"], [EXAMPLES / "stirling-bridge.yaml", "--pieces", "all"],
    pytest.param([EXAMPLES / "hastings.yaml"], marks=pytest.mark.slow),
    pytest.param([EXAMPLES / "waterloo.yaml"], marks=pytest.mark.slow)], ids=lambda given: str(given[:1])[-24:])
def test_every_other_solid_is_closed(sandtable, arguments):
    assert solids(sandtable, *arguments)


@pytest.mark.parametrize("keys, tall", [("", 30), ("thickness: 4mm", 12), ("figures: 18mm", 45),
                                        ("thickness: 10mm\nfigures: 28mm", 70)])
def test_a_solid_is_as_tall_as_its_figures_and_material_make_it(sandtable, keys, tall):
    scenario = sandtable.write("s.yaml", f"method: none\nfeatures: [{{kind: high-hill, piece: F}}]\n{keys}\n")
    assert max(block[:, :, 2].max() for block in solids(sandtable, scenario)) == approx(tall, abs=0.01)
    if "thickness" in keys:
        assert f"{tall} mm" in measure.text(measure.printed(sandtable, "stencils", scenario)[0])


def test_a_sunken_road_is_cut_out_of_its_hill(sandtable):
    table = sandtable.json("roll", CASES / "sunken-road.yaml")
    road = Polygon(next(feature for feature in table["features"] if feature["kind"] == "gully")["outline"])
    levels = levels_of(table)
    assert [len(parts_of(unary_union(level))) for level in levels] == [1, 2]
    assert not any(part.intersects(road.buffer(-0.1)) for part in levels[1])
    sandtable("cut", CASES / "sunken-road.yaml", "-o", "cut.dxf")
    areas = [section.area for path in sandtable.folder.glob("cut*") for section in sections_of(read_dxf(path))]
    assert sorted(areas) == approx(sorted(part.area for level in levels for part in level), rel=0.002)
    words = measure.text(*measure.printed(sandtable, "stencils", CASES / "sunken-road.yaml"))
    assert "J2a" in words and "J2b" in words
