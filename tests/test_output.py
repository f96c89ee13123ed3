"""Writing is safe: whatever goes wrong, earlier files stay whole and no temporary file is left."""
import json
import os
import resource
import select
import signal
import subprocess

import pytest
from conftest import PROGRAM, files

PIN = ("pin", "--keep", "none")
BUILD = ("build", "s.yaml", "--only", "layout")


@pytest.fixture(autouse=True)
def scenario(sandtable):
    return sandtable.write("s.yaml", "draws: 0\n")


def size_limit(most_bytes):
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (most_bytes, most_bytes))


@pytest.mark.parametrize("arguments, name", [(BUILD, "x.pdf"), (BUILD, "x.svg"), ((*BUILD, "--dpi", "20"), "x.png"),
                                             (("cut", "--pieces", "A"), "x.dxf"),
                                             (("roll", "s.yaml", "--json"), "x.table.json")])
def test_a_write_that_runs_out_of_room_changes_nothing(sandtable, arguments, name):
    sandtable.write(name, "old pages")
    sandtable.write("x.table.json", "old table")
    before = files(sandtable.folder)
    message = sandtable(*arguments, "-o", name, status=1, preexec_fn=size_limit(500)).stderr
    assert f"cannot write `{name}`: File too large" in message and "wrote" not in message
    assert files(sandtable.folder) == before


def test_a_pack_is_not_replaced_without_its_table(sandtable):
    sandtable.write("x.pdf", "old pages")
    (sandtable.folder / "x.table.json").mkdir()
    before = files(sandtable.folder)
    assert "cannot write `x.table.json`: Is a directory" in sandtable(*BUILD, "-o", "x.pdf", status=1).stderr
    assert files(sandtable.folder) == before


def test_a_full_disk(sandtable):
    (sandtable.folder / "x.pdf").symlink_to("/dev/full")
    assert "No space left on device" in sandtable(*BUILD, "-o", "x.pdf", status=1).stderr
    assert list(files(sandtable.folder)) == ["s.yaml"]
    with open("/dev/full", "w") as full:
        done = subprocess.run([PROGRAM, "deck", "--terrain", "clear"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert done.returncode == 1 and "standard output: No space left on device" in done.stderr


def test_no_table_is_saved_beside_a_device(sandtable):
    (sandtable.folder / "printer").symlink_to("/dev/null")
    assert "wrote printer" in sandtable(*BUILD, "-o", "printer").stderr
    assert list(files(sandtable.folder)) == ["s.yaml"]


@pytest.mark.parametrize("path", ["file/x.pdf", "file/deeper/x.pdf"])
def test_a_path_under_a_file(sandtable, path):
    sandtable.write("file", "old")
    before = files(sandtable.folder)
    assert f"cannot write `{path}`: Not a directory" in sandtable(*BUILD, "-o", path, status=1).stderr
    assert files(sandtable.folder) == before


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP])
def test_an_interrupt_while_writing_changes_nothing(sandtable, number):
    """The table goes to a pipe that is never drained, which holds the run with its pack in a temporary file."""
    sandtable.write("s.yaml", "draws: 0\nrules: {terrain: {sangar: {effects: " + "x" * 300000 + "}}}\n")
    sandtable.write("x.pdf", "old pages")
    before = files(sandtable.folder)
    os.mkfifo(sandtable.folder / "x.table.json")
    pipe = os.open(sandtable.folder / "x.table.json", os.O_RDONLY | os.O_NONBLOCK)
    run = subprocess.Popen([PROGRAM, *BUILD, "-o", "x.pdf"], cwd=sandtable.folder,
                           preexec_fn=lambda: signal.signal(number, signal.SIG_DFL))
    try:
        assert select.select([pipe], [], [], 60)[0]
        assert len(files(sandtable.folder)) == len(before) + 1
        run.send_signal(number)
        assert run.wait(30) == -number
    finally:
        run.kill()
        os.close(pipe)
    assert files(sandtable.folder) == before


@pytest.mark.parametrize("command, extension", [(("stencils",), "svg"), (("stencils", "--dpi", "10"), "png"),
                                                (("cut", "--sheet", "400x300mm"), "dxf")])
def test_a_rerun_leaves_no_old_pages_and_spares_other_files(sandtable, command, extension):
    def pages(pieces):
        said = sandtable(*command, "--pieces", pieces, "-o", f"p/x.{extension}").stderr
        assert (sandtable.folder / "p" / f"x-99.{extension}").read_text() == "the user's own"
        names = sorted(set(os.listdir(sandtable.folder / "p")) - {f"x-99.{extension}"})
        assert said.startswith(f"wrote p/{names[0]}") and f"p/{names[-1]}:" in said
        return names

    (sandtable.folder / "p").mkdir()
    sandtable.write(f"p/x-99.{extension}", "the user's own")
    many = pages("A,B,C")
    assert many == [f"x-{page + 1:02}.{extension}" for page in range(len(many))]
    assert len(pages("A")) < len(many)


def test_one_page_and_numbered_pages_replace_each_other(sandtable):
    for flags, single in [((), True), (("--ratio", "1:6"), False), ((), True)]:
        sandtable("layout", "s.yaml", *flags, "-o", "p/x.svg")
        names = os.listdir(sandtable.folder / "p")
        assert names == ["x.svg"] if single else "x.svg" not in names and "x-02.svg" in names


def test_a_saved_table_that_differs_is_kept(sandtable):
    table, backup = sandtable.folder / "out/s.table.json", sandtable.folder / "out/s.table.json.bak"
    sandtable(*BUILD)
    first = table.read_bytes()
    sandtable(*BUILD)
    assert not backup.exists()
    for _ in range(2):
        sandtable(*BUILD, "--seed", "2")
        assert backup.read_bytes() == first and json.loads(table.read_bytes())["seed"] == "2"
    second = table.read_bytes()
    assert "the name of a saved table" in sandtable("deck", "s.yaml", "-o", table, status=2).stderr
    assert table.read_bytes() == second


@pytest.mark.parametrize("output", ["s.yaml", "./link.yaml", "hard.yaml", "house.yaml", "theme.yaml", "club.yaml"])
def test_nothing_that_was_read_is_overwritten(sandtable, output):
    scenario = sandtable.write("s.yaml", "rules: house.yaml\ntheme: theme.yaml\ncollection: club.yaml\n")
    for name, text in [("house.yaml", "deck: {pond: 2}"), ("theme.yaml", "tints: no"), ("club.yaml", "[]")]:
        sandtable.write(name, text)
    (sandtable.folder / "link.yaml").symlink_to("s.yaml")
    os.link(scenario, sandtable.folder / "hard.yaml")
    before = files(sandtable.folder)
    assert "would overwrite the input" in sandtable(*PIN, "s.yaml", "-o", output, status=1).stderr
    assert files(sandtable.folder) == before


def test_the_input_is_known_on_standard_input_and_under_any_name(sandtable, scenario):
    with scenario.open() as source:
        assert "would overwrite the input" in sandtable(*PIN, "-", "-o", "s.yaml", stdin=source, status=1).stderr
    latin = sandtable.write("for\udceat.yaml", "draws: 0\n")
    assert "would overwrite the input" in sandtable(*PIN, latin, "-o", latin, status=1).stderr
    assert scenario.read_text() == latin.read_text() == "draws: 0\n"


def test_building_a_saved_table_again_leaves_it_alone(sandtable):
    sandtable(*BUILD)
    before = files(sandtable.folder)
    sandtable("build", "out/s.table.json", "--only", "layout")
    assert files(sandtable.folder) == before


def test_no_text_in_a_scenario_steers_a_path(sandtable):
    sandtable.write("s.yaml", "title: ../up\nseed: ../seed\nforces: [../a, b/c]\ndraws: 0\n")
    sandtable(*BUILD)
    assert sorted(files(sandtable.folder)) == ["out/s.pdf", "out/s.table.json", "s.yaml"]


def test_a_link_stays_a_link_and_a_private_file_stays_private(sandtable):
    target = sandtable.write("target.txt", "old")
    target.chmod(0o600)
    (sandtable.folder / "link.txt").symlink_to("target.txt")
    sandtable("deck", "s.yaml", "-o", "link.txt")
    assert (sandtable.folder / "link.txt").is_symlink()
    assert "Exchange" in target.read_text() and target.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("extension", ["pdf", "svg", "png"])
def test_bytes_repeat_under_one_source_date_epoch(sandtable, extension):
    sandtable.write("s.yaml", "draws: 0\ncards: [hill, woods]\n")
    for folder, zone in [("a", "UTC0"), ("b", "JST-9")]:
        sandtable(*BUILD, "-o", f"{folder}/x.{extension}", env={"TZ": zone})
    first = files(sandtable.folder / "a")
    assert len(first) == 2 and first == files(sandtable.folder / "b")
