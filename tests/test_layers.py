"""The source includes what the table in docs/architecture.md says, which the compiler would not check."""
import re

import pytest

from conftest import ROOT

ROWS = re.findall(r"^\| `(\w+)` \|[^|]*\|([^|]*)\|([^|]*)\|$", (ROOT / "docs" / "architecture.md").read_text(), re.M)
USES = {folder: set(re.findall(r"`(\w+)`", uses)) for folder, uses, _ in ROWS}
LIBRARIES = {folder: set(re.findall(r"[\w-]+", libraries)) for folder, _, libraries in ROWS}
HEADERS = {"GLib": "glib", "GIO": "gio/", "libyaml": "yaml", "json-glib": "json-glib/", "GEOS": "geos", "Cairo": "cairo",
           "Pango": "pango/", "zlib": "zlib"}


def included(folder, pattern):
    return {name for path in (ROOT / "src" / folder).rglob("*.[ch]")
            for name in re.findall(f"^#include {pattern}", path.read_text(), re.M)}


def test_the_table_has_every_folder_and_no_cycle():
    assert set(USES) == {path.name for path in (ROOT / "src").iterdir() if path.is_dir()}
    for index, folder in enumerate(USES):
        assert USES[folder] <= set(list(USES)[:index]), f"{folder} may use only the rows above it"


@pytest.mark.parametrize("folder", USES)
def test_a_folder_includes_only_what_its_row_names(folder):
    assert included(folder, '"([^/"]*)') <= USES[folder] | {"base", folder}
    headers = included(folder, "<(.*)>")
    assert {name for name, start in HEADERS.items() if any(h.startswith(start) for h in headers)} <= LIBRARIES[folder]
