"""Fixtures for the editor in Chromium: against its own server, or as the one file that $SANDTABLE_PAGE names."""
import pytest

from conftest import WEB_PAGE
from editor import Page, Server, open_chromium, until


@pytest.fixture(scope="session")
def chromium():
    browser = open_chromium()
    yield browser
    browser.quit()


@pytest.fixture
def start(chromium, tmp_path):
    """Starts the editor on this text, as fight.yaml; or with no file. A console error fails the test."""
    pages = []

    def start(text=None, *flags, **screen):
        if text is not None:
            (tmp_path / "fight.yaml").write_bytes(text.encode())
        page = Page(chromium, tmp_path / "downloads", **screen)
        page.server = None if WEB_PAGE else Server(tmp_path, *["fight.yaml"] * (text is not None), "--no-browser",
                                                   *flags)
        page.address = WEB_PAGE.as_uri() if WEB_PAGE else page.server.address
        pages.append(page)
        page.open(page.address)
        if WEB_PAGE and text is not None:
            page.give_file("file-picker", tmp_path / "fight.yaml")
            until(lambda: page.words("#file-name") == "fight.yaml")
            page.settle()
            page.requests()
        return page

    yield start
    errors = pages[-1].errors()
    used = chromium.window_handles  # a tab remembers its battle, so the next test needs a new one
    chromium.switch_to.new_window("tab")
    spare = chromium.current_window_handle
    for tab in used:
        chromium.switch_to.window(tab)
        chromium.close()
    chromium.switch_to.window(spare)
    for page in pages:
        if page.server:
            page.server.stop()
        page.send("Storage.clearDataForOrigin", storageTypes="all",
                  origin=f"http://{page.server.url.netloc}" if page.server else "file://")
    assert errors == []
