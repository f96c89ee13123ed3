"""Takes the manual's picture of the editor.

Usage: screenshot.py SCENARIO PNG, with the tests' folder in $PYTHONPATH.
"""
import pathlib
import sys
import tempfile

from editor import INCH, Page, Server, open_chromium  # type: ignore[import]  # the tests' helper is not annotated


def main(scenario: pathlib.Path, picture: pathlib.Path) -> None:
    with tempfile.TemporaryDirectory() as folder, open_chromium() as chromium:
        with Server(folder, scenario.resolve(), "--no-browser") as server:
            page = Page(chromium, pathlib.Path(folder), (1280, 780))
            page.open(server.address)
            page.press("Add")
            page.control("Hill")
            woods = next(piece for piece in page.pieces if piece["kind"] == "woods")
            page.tap_at([mm / INCH for mm in woods["at"]])
            page.screenshot(picture)


if __name__ == "__main__":
    main(*map(pathlib.Path, sys.argv[1:]))
