"""A library that fails, or a host that sets the locale, never changes an answer unnoticed."""
import os
import subprocess

import pytest

from conftest import EXAMPLES, ROOT
from editor import Server

PASS = EXAMPLES / "mountain-pass.yaml"
TABLE = ROOT / "tests" / "fixtures" / "format-1.table.json"


@pytest.fixture(scope="module")
def meddler(tmp_path_factory):
    """The environment that loads tools/meddle.c into the program."""
    library = tmp_path_factory.mktemp("meddle") / "meddle.so"
    subprocess.run(["cc", "-shared", "-fPIC", "-D_GNU_SOURCE", ROOT / "tests" / "tools" / "meddle.c", "-o", library],
                   check=True)
    return {"LD_PRELOAD": str(library),
            "ASAN_OPTIONS": os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"}


@pytest.mark.parametrize("line", ["pin --keep 1", "roll --json", "roll", "deck", "sight --json", "cut -o x.dxf",
                                  "build --only setup,layout,chart,stencils -o x.svg"])
def test_a_host_with_a_decimal_comma_changes_nothing(sandtable, meddler, comma, line):
    sandtable.write("s.yaml", "table: 1527.18mm x 1100.5mm\nledge: 2.25cm\nscale: 1:72.5\nterrain: hills\n"
                              "units: in\ncollection: [{kind: woods, size: 10.5x7.25cm}]\n")
    runs = []
    for environment in {}, {**meddler, **comma}:
        done = sandtable(*line.split(), "s.yaml", env=environment)
        written = sorted(sandtable.folder.glob("x*"))
        runs.append((done.stdout, done.stderr, [path.read_bytes() for path in written]))
        for path in written:
            path.unlink()
    assert runs[0] == runs[1]
    assert "pin" not in line or "1527.18mm" in runs[1][0]


@pytest.mark.parametrize("function", ["GEOSIntersection_r", "GEOSDifference_r", "GEOSBuffer_r",
                                      "GEOSisValid_r", "GEOSisEmpty_r", "GEOSPreparedDistance_r"])
def test_a_failure_in_geos_stops_the_run(sandtable, meddler, function):
    said = sandtable("build", PASS, "-o", "x.pdf", status=1, env={**meddler, "MEDDLE": function}).stderr
    assert said.count("error:") == 1 and "the geometry library, GEOS, failed" in said
    assert os.listdir(sandtable.folder) == []


@pytest.mark.parametrize("function, line", [("GEOSisValid_r", "roll"), ("GEOSBuffer_r", "layout")])
def test_a_failure_in_geos_is_not_blamed_on_a_saved_table(sandtable, meddler, function, line):
    done = sandtable(line, TABLE, status=1, env={**meddler, "MEDDLE": function})
    assert "GEOS, failed" in done.stderr and "damaged" not in done.stderr and done.stdout == ""


@pytest.mark.parametrize("request_", [{"do": "view"}, {"do": "palette"}, {"do": "candidate", "seed": "2"}],
                         ids=lambda request: request["do"])
def test_a_failure_in_geos_while_the_editor_paints_is_an_error(sandtable, meddler, request_):
    """Only the art grows regions, and the map's is painted on a thread of its own."""
    with Server(sandtable.folder, "--no-browser", env={**meddler, "MEDDLE": "GEOSBuffer_r"}) as server:
        answer = server.ask(text="method: none\nfeatures: [{kind: pond, at: [20, 20]}]", **request_)
    assert list(answer) == ["refused"] and "GEOS, failed" in answer["refused"][0]["message"]


@pytest.mark.parametrize("function, after", [("yaml_emitter_emit", 0), ("yaml_emitter_emit", 4),
                                             ("yaml_emitter_flush", 0)])
@pytest.mark.parametrize("arguments", [("pin", PASS, "--keep", "1"), ("new",)], ids=["pin", "new"])
def test_a_failure_in_libyaml_writes_no_part_of_a_file(sandtable, meddler, function, after, arguments):
    meddling = {**meddler, "MEDDLE": function, "MEDDLE_AFTER": str(after)}
    assert "cannot write the YAML" in sandtable(*arguments, "-o", "x.yaml", status=1, env=meddling).stderr
    assert os.listdir(sandtable.folder) == []


def test_a_run_outlasts_the_threads_in_which_pango_sorts_fonts(sandtable, meddler):
    sandtable("cut", "--pieces", "A", "-o", "x.svg", env={**meddler, "MEDDLE": "FcFontSetSort"})
    assert (sandtable.folder / "x.svg").exists()
