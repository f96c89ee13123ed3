"""How high ground looks: what shows through what."""
import numpy
import pytest
from shapely.geometry import LineString, Point, Polygon

from conftest import CASES
from measure import INCH, printed
from test_relief import HEAD, box, steps, write


def colours(sandtable, scenario, *places):
    """Of the bare map, at those places in inches."""
    page = printed(sandtable, "layout", scenario, "--bare", "--ratio", "1:4")[0]
    picture = page.get_pixmap(dpi=100)
    return [picture.pixel(round(x * 25), picture.height - round(y * 25)) for x, y in places]


def pixels(page, dpi, clip=None):
    picture = page.get_pixmap(dpi=dpi, clip=clip)
    return numpy.frombuffer(picture.samples, numpy.uint8).reshape(picture.height, picture.width, 3).astype(int)


def patch(sandtable, scenario, west, south, east, north):
    """The pixels of the bare map within those inches."""
    whole = pixels(printed(sandtable, "layout", scenario, "--bare", "--ratio", "1:8")[0], 320)
    return whole[-40 * north:-40 * south, 40 * west:40 * east]


def test_an_island_stands_out_of_its_lake(sandtable):
    assert "warning" not in sandtable("check", CASES / "island.yaml").stderr
    lake, island = sandtable.json("roll", CASES / "island.yaml")["features"]
    water = Polygon(lake["outline"]).difference(Polygon(island["outline"])).buffer(-30).representative_point()
    top, wet = colours(sandtable, CASES / "island.yaml", *([mm / INCH for mm in at]
                                                           for at in (island["mark"], water.coords[0])))
    assert top[0] > top[2] and wet[2] > wet[0]


def test_water_on_a_headland_is_drawn(sandtable):
    scenario = write(sandtable, "{kind: coast, path: [[0, 8], [48, 8]]}", box(6, 3, 38, 30),
                     "{kind: pond, at: [14, 22], size: 6x4}", "{kind: stream, curved: no, path: [[30, 36], [30, 12]]}")
    wet = [blue > red for red, _, blue in colours(sandtable, scenario, (14, 22), (30, 20), (44, 4), (20, 5))]
    assert wet == [True, True, True, False]


def test_contours_show_through_woods(sandtable):
    hill, woods = sandtable.json("roll", CASES / "woods-on-hill.yaml")["features"]
    cover = Polygon(woods["outline"]).buffer(-15)
    for layer in hill["layers"][1:]:
        places = [[mm / INCH for mm in at] for at in layer["outline"] if cover.contains(Point(at))]
        seen = [red > green for red, green, _ in colours(sandtable, CASES / "woods-on-hill.yaml", *places)]
        assert len(seen) > 20 and sum(seen) > 0.9 * len(seen)


def test_contours_show_across_a_road(sandtable):
    scenario = write(sandtable, box(8, 8, 40, 28), "{kind: road, path: [[24, 0], [24, 36]], width: 4}")
    rows = patch(sandtable, scenario, 23, 7, 25, 9).mean(axis=(1, 2))
    assert rows.argmin() == pytest.approx(40, abs=2) and rows.min() < numpy.median(rows) - 30


@pytest.mark.parametrize("kind", ["rough", "marsh"])
def test_hachures_show_through_flat_terrain(sandtable, kind):
    cover, head = box(12, 2, 36, 20, kind), HEAD + "theme: ink-saver\n"
    slope, flat = (patch(sandtable, write(sandtable, ground, cover, head=head), 14, 8, 34, 9)
                   for ground in (box(4, 9.5, 44, 30), box(4, 24, 44, 30)))
    assert slope.mean() < flat.mean() - 10


def test_a_summit_at_the_edge_has_no_hachures(sandtable):
    scenario = write(sandtable, "{kind: contour, outline: [[10, 37], [24, 34], [38, 37], [24, 44]]}",
                     box(0, 0, 48, 12), box(0, 0, 48, 6), head=HEAD + "theme: ink-saver\n")
    assert patch(sandtable, scenario, 19, 35, 29, 36)[:-6].min() > 200


def test_woods_look_alike_on_a_slope_and_off_it(sandtable):
    scenario = write(sandtable, box(0, 0, 12, 36), box(4, 6, 20, 30, "woods"), box(28, 6, 44, 30, "woods"))
    sloping, flat = (patch(sandtable, scenario, west, 8, west + 3, 28).mean(axis=(0, 1)) for west in (16, 40))
    assert sloping == pytest.approx(flat, abs=3)


def test_no_hachure_shows_between_the_words_of_a_name(sandtable):
    named = "{kind: rough, name: Cold Law, at: [24, 5], size: 20x7}"
    page, = printed(sandtable, "layout", write(sandtable, *steps(8), named, head=HEAD + "theme: ink-saver\n"))
    first, second = (min((word for word in page.get_text("words") if word[4] == wanted), key=lambda word: word[0])
                     for wanted in ("Cold", "Law"))
    middle = (first[1] + first[3]) / 2
    assert pixels(page, 600, (first[2] + 0.7, middle - 2, second[0] - 0.2, middle + 2)).min() > 240


def test_rolled_contours_do_not_ripple(sandtable):
    scenario = sandtable.write("s.yaml", "method: none\nhills: landscape\nfeatures: [{kind: hill, count: 2}]\n")
    jerks = []
    for seed in range(6):
        features = sandtable.json("roll", scenario, "--seed", seed)["features"]
        for line in (LineString(feature["outline"]) for feature in features if feature["kind"] == "contour"):
            runs = numpy.diff([complex(*line.interpolate(mm).coords[0]) for mm in range(0, int(line.length), 20)])
            jerks.extend(abs(numpy.diff(numpy.angle(runs[1:] / runs[:-1]))))
    assert numpy.median(jerks) < 0.063, "in radians: the change of bend from one step to the next"
