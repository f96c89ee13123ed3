"""From an extract of OpenStreetMap to a table's features."""
import gzip
import random

import pytest
from osgeo import gdal
from shapely.geometry import LineString, Point, Polygon

from earth import INCH, PLACE, Extract, country, crowded, in_degrees, parish, take_ground
from landforms import levels_of


@pytest.fixture(scope="module")
def heights(tmp_path_factory):
    path = tmp_path_factory.mktemp("heights") / "a.tif"
    in_degrees(country(), path)
    return path


def traced(sandtable, heights, extract, *flags):
    return take_ground(sandtable, heights, sandtable.write("map.osm", extract.text), "--centre", PLACE, *flags)


def on_table(east, north):
    return Point((36 + east / 22.86) * INCH, (24 + north / 22.86) * INCH)


def others(table):
    return [feature for feature in table["features"] if feature["kind"] not in ("contour", "hollow")]


def of_kind(table, kind):
    return [Polygon(feature["outline"]) for feature in table["features"] if feature["kind"] == kind]


def test_a_parish_becomes_a_few_named_features_in_their_places(sandtable, heights):
    table = traced(sandtable, heights, parish())
    wanted = {("stream", "Mühlbach"): (-665, 50), ("road", "High Street"): (200, -275), ("road", None): (-70, -60),
              ("pond", "The Mere"): (-420, -400), ("village", 'Nether "Stow" & <Sons>'): (-150, -280),
              ("building", "Hill Farm"): (480, 220), ("woods", "Great Wood"): (-320, 170)}
    found = {(feature["kind"], feature.get("name")): Polygon(feature["outline"]) for feature in others(table)}
    assert len(others(table)) == len(wanted) and set(found) == set(wanted)
    assert all(found[name].contains(on_table(*at)) for name, at in wanted.items())
    assert [crossing["kind"] for crossing in table["crossings"]] == ["bridge"]
    beacon, = (Polygon(feature["outline"]) for feature in table["features"] if feature.get("name") == "Beacon")
    assert beacon.contains(on_table(380, -110))
    assert table["credits"].endswith("© OpenStreetMap contributors.") and "Nether" in table["title"]
    pond = found["pond", "The Mere"]
    assert not any(part.boundary.crosses(pond) for level in levels_of(table) for part in level)


def test_the_features_turn_with_the_table(sandtable, heights):
    wood, = of_kind(traced(sandtable, heights, parish(), "--facing", 90), "woods")
    assert wood.centroid.distance(on_table(-170, -365)) < INCH / 2


@pytest.mark.parametrize("take, kinds", [
    ("woods", ["woods"]), ("water,buildings", ["building", "pond", "stream", "village"]),
    ("motorways,railways", ["railway", "street"])])
def test_only_what_is_asked_for_is_taken(sandtable, heights, take, kinds):
    table = traced(sandtable, heights, parish(), "--take", take)
    assert sorted(feature["kind"] for feature in others(table)) == kinds


def test_a_wood_of_several_ways_keeps_its_clearing(sandtable, heights):
    extract = Extract()
    extract.relation([extract.way([(-400, -300), (400, -300), (400, 300)]), extract.patch(100, 0, 250, 250),
                      extract.way([(-400, -300), (-400, 300), (400, 300)])], type="multipolygon", landuse="forest")
    wood, = of_kind(traced(sandtable, heights, extract), "woods")
    assert wood.contains(on_table(-250, 0)) and not wood.contains(on_table(100, 0))
    assert not wood.contains(on_table(600, 0))


def test_a_wood_whose_far_side_is_outside_the_extract_is_on_the_right_side(sandtable, heights):
    extract = Extract(900)
    extract.relation([extract.way([(-300, 950), (-200, 0), (950, -100)]), 999], type="multipolygon", natural="wood")
    wood, = of_kind(traced(sandtable, heights, extract), "woods")
    assert wood.contains(on_table(780, 500)) and not wood.contains(on_table(-500, -300))


def test_a_clearing_whose_wood_is_all_round_the_extract_is_no_wood(sandtable, heights):
    extract = Extract()
    extract.relation([999, extract.patch(0, 0, 500, 400)], type="multipolygon", natural="wood")
    sandtable.write("map.osm", extract.text.replace('ref="1" role=""', 'ref="1" role="inner"'))
    wood, = of_kind(take_ground(sandtable, heights, "map.osm", "--centre", PLACE), "woods")
    assert wood.contains(on_table(600, 0)) and not wood.contains(on_table(0, 0))


def test_a_tunnel_is_left_out_but_a_culvert_does_not_break_its_stream(sandtable, heights):
    extract = Extract()
    extract.way([(-1000, 300), (1000, 350)], highway="primary", tunnel="yes")
    for points, tunnel in ([(-1000, 0), (0, 0)], "no"), ([(0, 0), (20, 0)], "yes"), ([(20, 0), (1000, -90)], "no"):
        extract.way(points, waterway="stream", tunnel=tunnel)
    assert [feature["kind"] for feature in others(traced(sandtable, heights, extract))] == ["stream"]


def test_a_hamlet_keeps_its_name_from_the_lane_that_leads_to_it(sandtable, heights):
    extract = parish()
    extract.others = [way.replace("High Street", "Hill Farm") for way in extract.others]
    named = [feature["kind"] for feature in traced(sandtable, heights, extract)["features"]
             if feature.get("name") == "Hill Farm"]
    assert named == ["building"]


def test_a_stream_that_stops_just_short_of_a_lake_runs_into_it(sandtable, heights):
    extract = Extract()
    extract.way([(-1000, 100), (-400, 0), (-160, 0)], waterway="stream")
    extract.patch(0, 0, 200, 160, natural="water")
    table = traced(sandtable, heights, extract)
    assert of_kind(table, "stream")[0].intersects(of_kind(table, "pond")[0])


def test_a_way_that_lacks_some_nodes_is_not_joined_across_the_gap(sandtable, heights):
    extract = Extract()
    extract.way([(-900, -400), (-300, 200), (-250, 700), (0, 5000), (350, 700), (400, 200), (900, -400)],
                highway="primary")
    text = "\n".join(line for line in extract.text.split("\n") if '<node id="4"' not in line)
    packed = sandtable.write("map.osm.gz", gzip.compress(text.encode()))
    table = take_ground(sandtable, heights, packed, "--centre", PLACE)
    assert len(of_kind(table, "road")) == 2


def test_a_road_beside_a_stream_is_eased_off_it(sandtable, heights):
    extract = Extract()
    for kind, north in ({"waterway": "stream"}, 0), ({"highway": "tertiary"}, 9):
        extract.way([(-1000, north - 100), (0, north + 60), (1000, north - 50)], **kind)
    table = traced(sandtable, heights, extract)
    assert not of_kind(table, "road")[0].intersects(of_kind(table, "stream")[0])


@pytest.mark.parametrize("seed", range(8))
def test_a_crowded_map_gives_a_table_that_keeps_the_guarantees(sandtable, heights, seed):
    dice = random.Random(seed)
    extract = crowded(dice)
    table = traced(sandtable, heights, extract, "--facing", dice.randrange(360))
    assert 10 <= len(others(table)) <= 40
    assert all(LineString(feature["path"]).length > 6 * INCH for feature in others(table) if feature.get("path"))


@pytest.mark.parametrize("spoil, words", [
    (lambda text: text[:len(text) // 2], "`map.osm` is cut off at line"),
    (lambda text: text.replace("</way>", "</wya>", 1), "`map.osm` is damaged at line"),
    (lambda text: text.replace("</osm>", "<remark>runtime error</remark></osm>"), "is cut off"),
    (lambda text: text.replace("<osm ", '<!DOCTYPE osm [<!ENTITY a SYSTEM "a.txt">]><osm '), "has a DOCTYPE"),
    (lambda text: '<osm version="0.6"></osm>', "has nothing in it"),
    (lambda text: text.replace('lat="40.', 'lat="41.'), "is a map of another place")])
def test_a_faulty_extract_is_refused(sandtable, heights, spoil, words):
    sandtable.write("map.osm", spoil(parish().text))
    assert words in sandtable("ground", heights, "map.osm", "--centre", PLACE, status=1).stderr


def test_an_extract_needs_heights_that_are_on_the_globe(sandtable, heights):
    sandtable.write("map.osm", parish().text)
    assert "none of these files has any heights" in sandtable("ground", "map.osm", status=1).stderr
    gdal.Warp(str(sandtable.folder / "utm.tif"), str(heights), dstSRS="EPSG:32618")
    assert "cannot be laid on it" in sandtable("ground", "utm.tif", "map.osm", status=1).stderr


def test_a_table_that_is_partly_off_the_extract_is_warned_of(sandtable, heights):
    sandtable.write("map.osm", parish().text)
    said = sandtable("ground", heights, "map.osm", "--scale", "1in=50yd", "-q").stderr
    assert "% of the table is off `map.osm`" in said
