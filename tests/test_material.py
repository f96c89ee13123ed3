"""`thickness` and `figures`: what the guide and the stencils make of a material."""
import json
import re

import pytest
from pytest import approx
from shapely.geometry import Polygon

import measure
from measure import printed

# The tallest creature that each class hides, and the shortest that it does not, in feet.
SIGHT = {"Low": (4, 6), "Medium": (9, 14), "High": (14, 18)}


def guide(sandtable, *flags):
    return measure.text(printed(sandtable, "stencils", "--pieces", "A", *flags)[0])


@pytest.mark.parametrize("thickness, figures", [(10, 15), (4, 28), (2, 6), (12, 28), (1, 10), (6.5, 20)])
def test_the_plies_hide_what_the_rules_hide(sandtable, thickness, figures):
    words = guide(sandtable, "--thickness", f"{thickness}mm", "--figures", f"{figures}mm")
    foot, body, crown = map(int, re.search(r"foot (\d+) pl\w+; body (\d+) pl\w+; crown (\d+) pl", words).groups())
    for (name, (hidden, seen)), plies in zip(SIGHT.items(), (body, body + crown, foot + body + crown)):
        assert hidden * figures / 6 <= plies * thickness < seen * figures / 6
        assert re.search(rf"{name} · \d+ ft · {plies * thickness:g} mm tall", words)
    assert f"{plies} shapes" in words and "cross the flutes" in words
    assert 5 <= int(re.search(r"skewers (\d+) mm long", words)[1]) - plies * thickness <= 15


def test_thickness_alone_gives_heights_in_its_own_units(sandtable):
    words = guide(sandtable, "--thickness", "3/16in")
    assert "5 ft · 3/16″ tall" in words and "10 ft · ⅜″ tall" in words and "skewers 1″ long" in words
    assert "31/32″ tall" in guide(sandtable, "--thickness", "1/32in", "--figures", "15mm")
    assert "3 shapes" in words and "evel" not in words


def test_figures_alone_give_the_thickness_to_look_for(sandtable):
    assert "5 ft layer is 23.3 mm" in guide(sandtable, "--figures", "28")
    assert "give `--thickness`" in sandtable("cut", "--pieces", "A", "--figures", "28").stderr


@pytest.mark.parametrize("thickness, ledge, slope", [(8, "1in", 8), (20, "20mm", 8), (10, "30mm", 10)])
def test_foam_gets_a_bevel_line_inside_each_layer(sandtable, thickness, ledge, slope):
    pdf = printed(sandtable, "stencils", "--pieces", "D", "--paper", "a2", "--thickness", thickness, "--ledge", ledge)
    lines = [line for line in measure.strokes(pdf[1]) if line.stroked and len(line.kinds) > 20]
    cuts, bevels = ([Polygon(line.points) for line in lines if (line.width > 0.47) == heavy] for heavy in (True, False))
    assert len(cuts) == len(bevels) == 3 and "top of the bevel" in measure.text(pdf[0])
    for cut, bevel in zip(cuts, bevels):
        assert cut.contains(bevel) and cut.exterior.distance(bevel) == approx(slope, abs=0.2)
        assert bevel.area == approx(cut.buffer(-slope).area, rel=0.01)
    sandtable.proof("out.pdf")


def test_plies_too_thick_for_the_figures_are_warned_of(sandtable):
    said = sandtable("stencils", "--pieces", "A", "--thickness", "20mm", "--figures", "15mm", "-o", "out.pdf").stderr
    assert "warning: a `Low` hill of this material stands 20\u00a0mm, and hides the `Man`" in said
    assert "Low hides the Man" in measure.text(measure.opened(sandtable.folder / "out.pdf")[0])


def test_the_keys_reach_the_pack_the_saved_table_and_the_pins_and_flags_override_them(sandtable):
    scenario = sandtable.write("s.yaml", measure.HIGH_HILL + "thickness: 1cm\nfigures: 15")
    pack = measure.text(*printed(sandtable, "build", scenario, "--only", "stencils"))
    assert "40 mm tall" in pack and "crown: cut 2" in pack
    saved = json.loads((sandtable.folder / "out.table.json").read_text())
    assert (saved["format"], saved["thickness"], saved["figures"]) == (3, "10mm", "15mm")
    assert "thickness: 10mm\nfigures: 15mm" in sandtable("pin", "out.table.json", "--keep", "none").stdout
    assert "in 4 plies" in sandtable("cut", "out.table.json").stderr
    assert "in 8 plies" in sandtable("cut", "out.table.json", "--thickness", "5mm").stderr


@pytest.mark.parametrize("text, says", [
    ("thickness: 1/2", "needs a unit"), ("thickness: foam", "is not a length"), ("figures: 1/2", "a man is not from"),
    ("figures: 6ft", "from 2 to 200 mm"), ("thickness: 0.5mm\nfigures: 28mm", "past the limit of 24")])
def test_a_faulty_material_is_located(sandtable, text, says):
    said = sandtable("check", sandtable.write("s.yaml", text), status=1).stderr
    assert says in said and "s.yaml:1:" in said


def test_too_many_plies_stop_only_what_would_cut_them(sandtable):
    scenario = sandtable.write("s.yaml", measure.HIGH_HILL + "thickness: 1mm\nfigures: 32mm")
    assert "27 plies" in sandtable("cut", scenario, status=1).stderr
    assert sandtable("roll", scenario).stderr == ""


def test_a_layer_is_glued_and_pared_before_it_is_stacked(sandtable):
    steps = re.findall(r"\d\. ([A-Z][\w ]+)\.", guide(sandtable, "--thickness", "10mm", "--figures", "15mm"))
    assert steps[-4:] == ["Cut", "Glue the plies", "Bevel", "Stack"]
