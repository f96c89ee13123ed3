"""The web page's recipe refuses to go on without its tool or with a wrong source. `./dev web test` tries the rest."""
import shutil
import subprocess

from conftest import ROOT

RECIPE = ROOT / "src" / "wasm" / "recipe"


def refusal(script, folder, tools):
    """With only those tools on the path, and a compiler that does nothing."""
    (folder / "bin").mkdir()
    for tool in ["bash", "cat", "dirname", *tools.split()]:
        (folder / "bin" / tool).symlink_to(shutil.which(tool))
    (folder / "bin" / "emcc").symlink_to(shutil.which("true"))
    environment = {"PATH": folder / "bin", "WORK": folder, "PKG_CONFIG_LIBDIR": folder, "EMCC_CFLAGS": ""}
    done = subprocess.run([RECIPE / script, folder, folder / "index.html"], env=environment, capture_output=True,
                          text=True)
    assert done.returncode == 1
    return done.stderr


def test_it_says_how_to_get_micromamba(tmp_path):
    assert "Get it from https://" in refusal("build.sh", tmp_path, "realpath")


def test_a_source_that_is_not_the_pinned_one_is_not_built(tmp_path):
    first = next(line for line in (RECIPE / "libraries.tsv").read_text().splitlines() if not line.startswith("#"))
    (tmp_path / "downloads").mkdir()
    (tmp_path / "downloads" / first.split("\t")[4].split("/")[-1]).write_text("another")
    assert "does not have the SHA-256" in refusal("libraries.sh", tmp_path, "mkdir grep rm sha256sum")
