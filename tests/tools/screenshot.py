"""Takes the manual's pictures of the editor, starting from what a newcomer first sees.

Usage: screenshot.py FOLDER, with the tests' folder in $PYTHONPATH.
"""
import pathlib
import sys
import tempfile

from editor import INCH, Page, Server, open_chromium, until  # type: ignore[import]  # the helper is not annotated

KEPT = ("Hastings, 1066", "Stonefall Pass", "Outpost Seven", "A New Battle")


def main(pictures: pathlib.Path) -> None:
    pictures.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, open_chromium() as chromium, Server(folder, "--no-browser") as server:
        page = Page(chromium, pathlib.Path(folder), (1280, 780))
        page.open(server.address)
        page.screenshot(pictures / "start.png")

        page.press("Print…")
        page.screenshot(pictures / "print.png")
        page.press("Close")

        page.press("Add")
        page.control("Hill")
        woods = next(piece for piece in page.pieces if piece["kind"] == "woods")
        page.tap_at([mm / INCH for mm in woods["at"]])
        page.screenshot(pictures / "editor.png")

        for title in KEPT:
            page.press("New…")
            page.press(title)
            page.press("Download pack")  # an example is listed only once it has been used
            page.downloaded()
        page = Page(chromium, pathlib.Path(folder), (1080, 390))
        page.press("My battles")
        until(lambda: page.count("#battles-list img") == len(KEPT))
        page.settle()
        page.screenshot(pictures / "battles.png")


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]))
