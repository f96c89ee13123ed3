"""The rule under "Your files" in docs/commands.md: nothing of the user's, and no saved table, is ever lost."""
import fcntl
import json
import os
import pathlib
import random
import shutil
import subprocess
import time

import measure
import pytest
from conftest import PROGRAM, files

# Each takes --ratio 1:7 to make several pages, and makes one without it.
LAYOUT = ("layout", "s.yaml")
TILED = ("--ratio", "1:7")
BUILD = ("build", "s.yaml", "--only", "layout")


@pytest.fixture(autouse=True)
def scenario(sandtable):
    return sandtable.write("s.yaml", "draws: 0\n")


def to(name):
    return ("-o", name, "--dpi", 10) if name.endswith(".png") else ("-o", name)


def seed_of(path):
    return json.loads(path.read_bytes())["seed"]


@pytest.mark.parametrize("command, extension", [(LAYOUT, "png"), (LAYOUT, "svg"), (("cut", "--pieces", "A"), "dxf")])
def test_a_copy_of_a_page_outlives_the_next_run(sandtable, command, extension):
    sandtable(*command, *to(f"map.{extension}"))
    shutil.copy(sandtable.folder / f"map.{extension}", sandtable.folder / f"map-1971.{extension}")
    sandtable(*command, *to(f"map-7.{extension}"))
    before = files(sandtable.folder)
    said = sandtable(*command, *to(f"map.{extension}")).stderr
    assert files(sandtable.folder) == before and said.count("\n") == 1


@pytest.mark.parametrize("extension", ["png", "svg"])
def test_old_pages_are_removed_by_name_unless_the_user_has_changed_them(sandtable, extension):
    sandtable(*LAYOUT, *TILED, *to(f"map.{extension}"))
    pages = sorted(set(files(sandtable.folder)) - {"s.yaml"})
    edited = sandtable.folder / pages.pop(1)
    edited.write_bytes(edited.read_bytes() + b"\n")
    said = sandtable(*LAYOUT, *to(f"map.{extension}")).stderr
    assert len(pages) > 1 and f"removed what an earlier run left: {', '.join(pages)}\n" in said
    assert set(files(sandtable.folder)) == {"s.yaml", edited.name, f"map.{extension}"}


@pytest.mark.parametrize("command, name", [
    (("build", "s.yaml", *to("map.png")), "map-01.png"), ((*BUILD, "-o", "map.pdf"), "map.table.json"),
    (BUILD, "out/s.pdf"), (("cut", "--pieces", "A"), "out/cut.svg")])
def test_a_file_that_the_user_did_not_name_is_set_aside_once(sandtable, command, name):
    (sandtable.folder / "out").mkdir()
    sandtable.write(name, "mine")
    said = sandtable(*command, "--quiet").stderr
    assert said.startswith(f"warning: `{name}`") and f"set aside as `{name}.bak`" in said
    assert (sandtable.folder / f"{name}.bak").read_text() == "mine"
    names = set(files(sandtable.folder))
    assert sandtable(*command, "--quiet", env={"SOURCE_DATE_EPOCH": "5"}).stderr == ""
    assert set(files(sandtable.folder)) == names


def test_a_link_under_a_pages_name_does_not_lead_to_the_users_file(sandtable):
    photograph = sandtable.write("holiday.png", "mine")
    (sandtable.folder / "map-01.png").symlink_to("holiday.png")
    sandtable(*LAYOUT, *TILED, *to("map.png"))
    assert photograph.read_text() == "mine" and (sandtable.folder / "map-01.png.bak").is_symlink()


def test_a_sealed_pdf_is_sound(sandtable):
    sandtable(*BUILD)
    check = subprocess.run(["qpdf", "--check", sandtable.folder / "out/s.pdf"], capture_output=True, text=True)
    assert check.returncode == 0, check.stdout + check.stderr


def test_every_saved_table_is_kept_and_none_piles_up(sandtable):
    said = [sandtable(*BUILD, "--seed", seed, "-o", "x.pdf").stderr for seed in (1, 2, 3)]
    assert {path.name: seed_of(path) for path in sandtable.folder.glob("x.table.json*")} == {
        "x.table.json": "3", "x.table.json.bak": "2", "x.table.json.1.bak": "1"}
    assert "set aside" not in said[0] and "set aside x.table.json as x.table.json.bak\n" in said[1]
    assert "set aside x.table.json.bak as x.table.json.1.bak\n" in said[2]
    for seed in (1, 2, 3) * 2:
        sandtable("roll", "s.yaml", "--json", "--seed", seed, "-o", "x.table.json")
    assert sorted(map(seed_of, sandtable.folder.glob("x.table.json.*.bak"))) == ["1", "2", "3"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_a_saved_table_is_kept_under_any_name_and_from_any_command(sandtable, encoding):
    table = sandtable("roll", "s.yaml", "--json", "--seed", "Crécy").stdout.encode(encoding, "replace")
    sandtable.write("friday", table)
    for seed in 1, 2:
        sandtable("deck", "s.yaml", "--json", "--terrain", "forest", "--seed", seed, "-o", "friday")
    assert {path.name: path.read_bytes() for path in sandtable.folder.glob("*.bak")} == {"friday.bak": table}


def test_building_from_a_backup_leaves_it_in_place(sandtable):
    for seed in 1, 2:
        sandtable(*BUILD, "--seed", seed, "-o", "x.pdf")
    for _ in range(2):
        sandtable("build", "x.table.json.bak", "--only", "layout", "-o", "x.pdf")
        assert {path.name: seed_of(path) for path in sandtable.folder.glob("x.table.json*")} == {
            "x.table.json": "1", "x.table.json.bak": "1", "x.table.json.1.bak": "2"}


@pytest.mark.parametrize("name", ["x.pdf", "x.svg"])
def test_a_build_with_no_pages_leaves_none_of_another_table(sandtable, name):
    sandtable(*BUILD, "-o", name)
    before = files(sandtable.folder)
    sandtable("build", "s.yaml", "--only", "markers", "-o", name)
    assert files(sandtable.folder) == before
    said = sandtable("build", "s.yaml", "--seed", 5, "--only", "markers", "-o", name).stderr
    assert seed_of(sandtable.folder / "x.table.json") == "5"
    assert not (sandtable.folder / name).exists() and name in said


@pytest.mark.parametrize("command, says", [
    ((*BUILD, "-o", "x.svg"), "`x.pdf` is older than the new `x.table.json`"),
    (("roll", "s.yaml", "--json", "-o", "x.table.json"), "`x.pdf` is older than the new `x.table.json`"),
    ((*LAYOUT, "-o", "x.pdf"), "`x.table.json` differs from the table on these pages")])
def test_renewing_half_of_a_pair_is_a_warning(sandtable, command, says):
    sandtable(*BUILD, "-o", "x.pdf")
    assert "warning" not in sandtable(*command).stderr
    assert says in sandtable(*command, "--seed", 5).stderr


@pytest.mark.parametrize("device", ["/dev/stdout", "/dev/fd/1", "link"])
@pytest.mark.parametrize("command", [("roll", "s.yaml"), ("roll", "s.yaml", "--json"), ("new", "--seed", 1)])
def test_standard_output_is_appended_to(sandtable, device, command):
    (sandtable.folder / "link").symlink_to("/dev/stdout")
    log = sandtable.write("log.txt", "earlier\n")
    with log.open("a") as end:
        sandtable(*command, "-o", device, stdout=end)
    assert log.read_text() == "earlier\n" + sandtable(*command).stdout
    assert sorted(os.listdir(sandtable.folder)) == ["link", "log.txt", "s.yaml"]


@pytest.mark.parametrize("command", ["setup", "build"])
def test_standard_output_takes_the_same_pdf_as_a_file_or_as_a_pipe(sandtable, command):
    with (sandtable.folder / "file").open("wb") as file, (sandtable.folder / "piped").open("wb") as piped:
        sandtable(command, "s.yaml", "-o", "/dev/stdout", stdout=file)
        with subprocess.Popen("cat", stdin=subprocess.PIPE, stdout=piped) as cat:
            sandtable(command, "s.yaml", "-o", "/dev/stdout", stdout=cat.stdin)
    written = files(sandtable.folder)
    assert written["file"].startswith(b"%PDF") and written["file"] == written["piped"] and len(written) == 3


@pytest.mark.parametrize("command, name", [(("cut",), "cutter"), ((*LAYOUT, *TILED), "printer.svg")])
@pytest.mark.parametrize("pipe", [False, True])
def test_several_files_are_refused_by_a_device(sandtable, command, name, pipe):
    if pipe:
        os.mkfifo(sandtable.folder / name)
    else:
        (sandtable.folder / name).symlink_to("/dev/null")
    assert "can take only one" in sandtable(*command, "-o", name, status=1).stderr
    assert set(os.listdir(sandtable.folder)) == {name, "s.yaml"}


def test_a_link_to_nothing_is_written_through(sandtable):
    (sandtable.folder / "club").mkdir()
    (sandtable.folder / "x.pdf").symlink_to("club/link.pdf")
    (sandtable.folder / "club/link.pdf").symlink_to("tonight.pdf")
    sandtable(*LAYOUT, "-o", "x.pdf")
    assert (sandtable.folder / "x.pdf").is_symlink()
    assert (sandtable.folder / "club/tonight.pdf").read_bytes().startswith(b"%PDF")
    (sandtable.folder / "loop.pdf").symlink_to("loop.pdf")
    assert "Too many levels of symbolic links" in sandtable(*LAYOUT, "-o", "loop.pdf", status=1).stderr
    assert (sandtable.folder / "loop.pdf").is_symlink()


STEMS = ["out/s", "out/s-01", "out/s-layout"]
ENDINGS = [".pdf", ".svg", ".png", ".dxf", "-01.svg", "-02.png", "-03.svg", "-02.dxf", "-1971.png", ".table.json",
           ".table.json.bak", ".table.json.1.bak", ".pdf.bak", "-01.svg.bak", ".json", ".txt"]


def random_command(chance):
    """Its arguments, and the file that it names, if any."""
    command, extensions = chance.choice([
        (BUILD, "pdf svg png"), (("build", "s.yaml", "--only", "setup,layout"), "pdf svg png"),
        (("build", "s.yaml", "--only", "markers"), "pdf svg png"), (LAYOUT, "pdf svg png"),
        ((*LAYOUT, *TILED), "svg png"), (("cut", "--pieces", "A"), "svg dxf"),
        (("cut", "--pieces", "A", "--sheet", "250x200mm"), "svg dxf"),
        (("roll", "s.yaml", "--json"), "table.json json"), (("deck", "s.yaml", "--json"), "json"),
        (("pin", "s.yaml", "--keep", "none"), "txt")])
    if "s.yaml" in command:
        command += ("--seed", chance.randrange(5))
    name = f"{chance.choice(STEMS)}.{chance.choice(extensions.split())}"
    return (command, None) if chance.random() < 0.2 else ((*command, *to(name)), name)


def meddle(folder, chance, step):
    """Does what a user might: writes a look-alike, copies a file to one, or edits one. Returns its name."""
    present = sorted(set(files(folder)) - {"s.yaml"})
    vacant = chance.choice([stem + ending for stem in STEMS for ending in ENDINGS if stem + ending not in present])
    source, action = chance.choice(present or [None]), chance.choice(["write", "copy", "copy", "edit"])
    name = source if source and action == "edit" else vacant
    content = (folder / source).read_bytes() if source and action != "write" else b"mine %d" % step
    (folder / name).write_bytes(content + b" " * (action == "edit"))
    return name


def is_table(content):
    return content.startswith(b'{\n  "format"')


@pytest.mark.parametrize("seed", range(int(os.environ.get("SANDTABLE_FOLDERS", 4))))
def test_no_run_of_commands_loses_a_users_file_or_a_saved_table(sandtable, seed):
    chance, folder = random.Random(seed), sandtable.folder
    (folder / "out").mkdir()
    own, written = set(), set()
    for step in range(30):
        own.add(meddle(folder, chance, step))
        command, named = random_command(chance)
        before = files(folder)
        said = sandtable(*command).stderr
        after = files(folder)
        for name, content in before.items():
            if after.get(name) == content:
                continue
            # A page that is put back under the very name that it was written to is the program's again.
            precious = is_table(content) or (name in own and name != named and (name, content) not in written)
            kept = {backup for backup in after if backup.endswith(".bak") and after[backup] == content}
            assert kept or not precious, (step, command, name)
            assert name in said or (name in after and not precious), (step, command, name)
        changed = {name for name in after if after[name] != before.get(name)}
        written |= {(name, after[name]) for name in changed if not name.endswith(".bak")}
        own = {name for name in after if name.endswith(".bak") or name in own - changed}
        if step % 3 == 0:
            said = sandtable(*command).stderr
            assert files(folder) == after and "set aside" not in said and "removed" not in said, (step, command)


def has_open(run, folder):
    """Whether the run has come to take the folder's lock."""
    try:
        return any(link.readlink() == folder for link in pathlib.Path(f"/proc/{run.pid}/fd").iterdir())
    except OSError:
        return False


def at_once(sandtable, *commands):
    """Starts them all while the folder is locked, so that each has made its files before any is written."""
    folder = os.open(sandtable.folder, os.O_RDONLY)
    fcntl.flock(folder, fcntl.LOCK_EX)
    runs = [subprocess.Popen([PROGRAM, *map(str, command)], cwd=sandtable.folder, stderr=subprocess.DEVNULL)
            for command in commands]
    while not all(run.poll() is not None or has_open(run, sandtable.folder) for run in runs):
        time.sleep(0.01)
    waited = all(run.poll() is None for run in runs)
    os.close(folder)
    statuses = [run.wait() for run in runs]
    assert waited
    return statuses


def test_builds_to_one_name_at_once_keep_every_table_and_leave_a_true_pair(sandtable):
    assert at_once(sandtable, *[(*BUILD, "--seed", seed, "-o", "x.pdf") for seed in (1, 2, 3)]) == [0, 0, 0]
    assert sorted(map(seed_of, sandtable.folder.glob("x.table.json*"))) == ["1", "2", "3"]
    assert f"seed {seed_of(sandtable.folder / 'x.table.json')}" in measure.text(
        *measure.opened(sandtable.folder / "x.pdf"))


def test_of_two_new_scenarios_with_one_name_the_second_is_refused(sandtable):
    statuses = at_once(sandtable, ("new", "n.yaml", "--seed", 1), ("new", "n.yaml", "--seed", 2))
    assert sorted(statuses) == [0, 1]
    assert f"seed: {statuses.index(0) + 1}" in (sandtable.folder / "n.yaml").read_text()


@pytest.mark.parametrize("line", ["roll s.yaml", "roll s.yaml --json", "deck s.yaml", "pin s.yaml --keep all",
                                  "sight s.yaml --json", "methods", "new"])
@pytest.mark.parametrize("name", ["h.pdf", "h.PNG", "h.svg", "h.dxf", "h.docx"])
def test_text_never_replaces_a_file_of_another_sort(sandtable, line, name):
    pack = sandtable.write(name, "%PDF-1.4")
    assert f"cannot write a `.{name[2:].lower()}` file" in sandtable(*line.split(), "-o", name, status=2).stderr
    assert pack.read_text() == "%PDF-1.4"


@pytest.mark.parametrize("command", ["roll", "deck", "sight"])
def test_a_name_that_ends_in_json_gets_json(sandtable, command):
    sandtable(command, "s.yaml", "-o", "x.json")
    assert json.loads((sandtable.folder / "x.json").read_text()) == sandtable.json(command, "s.yaml")
