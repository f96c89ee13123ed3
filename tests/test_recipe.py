"""How the web page's recipe finds its sources, and what it refuses. `./dev web test` tries the rest."""
import functools
import hashlib
import http.server
import re
import shutil
import subprocess
import tarfile
import threading

import pytest

from conftest import ROOT

RECIPE = ROOT / "src" / "wasm" / "recipe"
PINNED = "pool/main/z/zlib/zlib_1+dfsg.orig.tar.gz"
ARCHIVES = ["mirror", "archive.debian.org/debian", "snapshot.debian.org/archive/debian/DAY"]


def run(script, folder, tools, **settings):
    """With only those tools on the path, and compilers that do nothing."""
    (folder / "bin").mkdir()
    for tool in ["bash", "cat", "dirname", *tools.split()]:
        (folder / "bin" / tool).symlink_to(shutil.which(tool))
    for tool in "emcc", "emconfigure", "make", "apt-get":
        (folder / "bin" / tool).symlink_to(shutil.which("true"))
    environment = {"PATH": folder / "bin", "WORK": folder, "PKG_CONFIG_LIBDIR": folder, "EMCC_CFLAGS": "", **settings}
    return subprocess.run([script, folder, folder / "index.html"], env=environment, capture_output=True, text=True)


class Archives:
    """A copy of the recipe with one small library, whose every address leads to a folder on this server."""

    def __init__(self, folder, address):
        self.folder, self.address = folder, address
        with tarfile.open(folder / "source.tar.gz", "w:gz") as source:
            source.add(ROOT / "LICENSE", "zlib/LICENSE")
        self.source = (folder / "source.tar.gz").read_bytes()
        recipe = shutil.copytree(RECIPE, folder / "recipe")
        (recipe / "libraries.tsv").write_text(
            f"zlib\t1\tMIT\tLICENSE\t{PINNED}\t{hashlib.sha256(self.source).hexdigest()}\n")
        self.script = recipe / "libraries.sh"
        self.script.write_text(re.sub(r"\d{8}T\d{6}Z", "DAY", re.sub("https?://", address, self.script.read_text())))

    def hold(self, archive, contents):
        path = self.folder / archive / PINNED
        path.parent.mkdir(parents=True)
        path.write_bytes(contents)

    def build(self, mirror="mirror/"):
        return run(self.script, self.folder, "grep gzip id mkdir mv nproc rm sed sha256sum tar xargs",
                   DEBIAN_MIRROR=mirror and self.address + mirror)

    def downloads(self):
        return [path.read_bytes() for path in (self.folder / "downloads").iterdir()]


@pytest.fixture
def archives(tmp_path):
    handler = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield Archives(tmp_path, f"http://127.0.0.1:{server.server_port}/")
        server.shutdown()


def test_it_says_how_to_get_micromamba(tmp_path):
    done = run(RECIPE / "build.sh", tmp_path, "realpath")
    assert done.returncode == 1 and "Get it from https://" in done.stderr


@pytest.mark.parametrize("archive", ARCHIVES)
def test_a_source_is_found_in_whichever_archive_still_has_it(archives, archive):
    archives.hold(archive, archives.source)
    done = archives.build()
    assert done.returncode == 0, done.stderr
    assert archives.downloads() == [archives.source]
    assert (archives.folder / "prefix" / "licences" / "zlib").read_bytes() == (ROOT / "LICENSE").read_bytes()


def test_it_needs_no_mirror_where_apt_knows_none(archives):
    archives.hold(ARCHIVES[-1], archives.source)
    assert archives.build(mirror="").returncode == 0 and archives.downloads() == [archives.source]


def test_an_archive_with_another_file_of_that_name_is_passed_over(archives):
    archives.hold(ARCHIVES[0], b"another")
    archives.hold(ARCHIVES[1], archives.source)
    assert archives.build().returncode == 0 and archives.downloads() == [archives.source]


def test_it_says_what_to_do_when_no_archive_has_a_source(archives):
    archives.hold(ARCHIVES[-1], b"another")
    done = archives.build()
    assert done.returncode == 1 and "no archive gave zlib_1+dfsg.orig.tar.gz; set DEBIAN_MIRROR" in done.stderr
    assert archives.downloads() == []


def test_a_source_that_is_not_the_pinned_one_is_not_built(archives):
    (archives.folder / "downloads").mkdir()
    (archives.folder / "downloads" / PINNED.split("/")[-1]).write_text("another")
    done = archives.build()
    assert done.returncode == 1 and "does not have the SHA-256" in done.stderr
