"""The page on each size of screen, and in browsers that lack what it needs, in Chromium."""
import base64
import contextlib
import hashlib
import time

import pytest

from conftest import WEB_PAGE
from editor import until
from editor_support import DRAWN, FIELD, PHONE, pages_of, served_only

PHONES = [(320, 568), (360, 640), PHONE, (568, 320), (640, 360), (844, 390)]
TABLETS = [(650, 960), (768, 1024), (960, 600), (1024, 768)]
DESKTOPS = [(1280, 800), (1920, 1080)]
one_file_only = pytest.mark.skipif(not WEB_PAGE, reason="it is of the one-file page")

# What scrolls sideways, lies off the screen, spills out of its button, or is too small for a finger.
MISFITS = """
const [width, least] = arguments, root = document.querySelector('dialog[open]') || document.documentElement;
const found = [], say = (each, what) => found.push(`${each.id || each.textContent.slice(0, 30) || each.name} ${what}`);
for (const each of [root, ...root.querySelectorAll('*')]) {
    if (!each.checkVisibility({visibilityProperty: true})) continue;
    const scrolls = each.matches('html, body, button') || /auto|scroll/.test(getComputedStyle(each).overflowX);
    if (scrolls && each.scrollWidth > each.clientWidth + 1) say(each, 'is wider than its place');
    if (!each.matches('button:not(.link), input, select, textarea, summary')) continue;
    const box = (each.closest('.switch, .box') || each).getBoundingClientRect();
    if (box.left < 0 || box.right > width + 0.5) say(each, 'is off the screen');
    if (Math.min(box.width, box.height) < least - 0.5) say(each, `is ${box.width} by ${box.height}`);
}
return found;"""


def resize(page, size):
    page.send("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1,
              mobile=page.touch)
    page.run("return new Promise(done => requestAnimationFrame(() => requestAnimationFrame(() => done())))")


def assert_fits(page):
    """At every size, ending on the upright tablet, where every button is in sight."""
    sizes = sorted(PHONES + TABLETS, key=(768, 1024).__eq__) if page.touch else DESKTOPS
    misfits = {}
    for size in sizes:
        resize(page, size)
        misfits[size] = page.run(MISFITS, size[0], 40 if page.touch else 0)
    assert {size: found for size, found in misfits.items() if found} == {}
    page.settle()


def assert_map_in_sight(page, least_width):
    """Nothing covers any corner of a 6 x 4 table."""
    corners = [page.pixel(at) for at in ((0, 0), (72, 0), (72, 48), (0, 48))]
    assert page.run("return arguments[0].every(at => document.elementFromPoint(...at)?.closest('#map'))", corners)
    assert corners[1][0] - corners[0][0] >= least_width


def front_tab(page):
    return page.words("[role=tab][aria-selected=true]")


@contextlib.contextmanager
def beforehand(page, script):
    """Reloads the page, with a script that runs before any of its own."""
    added = page.send("Page.addScriptToEvaluateOnNewDocument", source=script)
    try:
        page.chromium.refresh()
        yield
    finally:
        page.send("Page.removeScriptToEvaluateOnNewDocument", **added)


@pytest.mark.parametrize("tab, asks", [("Add", "palette"), ("The roll", "palette"), ("Advice", "advise")])
def test_a_slow_answer_moves_no_control_from_under_the_pointer(start, tab, asks):
    page = start(DRAWN)
    controls = """return [...document.querySelectorAll('button, input, select')].filter(each => each.checkVisibility())
                      .map(each => [each, each.textContent, each.getBoundingClientRect().toJSON()])"""
    for name in ("Saxons", "Normans"):  # the second time, the panel has an older answer
        page.fill("Name", name)
        with page.paused():
            page.press(tab, settle=False)
            until(lambda: asks in page.requests())
            offered = page.run(controls)
        page.settle()
        until(lambda: page.count("[role=tabpanel]:not([hidden]) :is(canvas, td)"))
        answered = page.run(controls)
        assert [each[1] for each in offered if each not in answered] == []
        page.press("Fight")


def test_every_control_has_an_accessible_name(start):
    page = start(DRAWN)
    page.tap_at((22, 35))
    named = set()
    for button in ("Add", "The roll", "Advice", "Text", "Fight", "Print…"):
        page.press(button)
        named.update(node["name"]["value"] for node in page.send("Accessibility.getFullAXTree")["nodes"]
                     if node.get("role", {}).get("value") in ("button", "textbox", "combobox", "checkbox", "tab"))
    assert {"Scenario text", "Download pack", "Undo", "From west"} <= named and "" not in named


@pytest.mark.parametrize("touch", [True, False], ids=["touch", "mouse"])
def test_every_tab_and_the_strip_fit_every_screen(start, touch):
    text = (FIELD.replace("Field", "Field" * 20) + "  - {kind: building, at: [60, 40]}\n"
            "forces: [{name: Saxons of the Danelaw}, {name: Normans}]\n")
    page = start(text, size=(768, 1024) if touch else DESKTOPS[0], touch=touch)
    page.run("document.querySelectorAll('aside details').forEach(each => each.open = true)")
    for tab in ("Fight", "Add", "The roll", "Advice", "Text"):
        page.press(tab)
        assert_fits(page)
    for place in (50, 14), (60, 40):  # with Text, which leaves the strip the least room
        page.tap_at(place)
        assert page.selected
        assert_fits(page)
    page.press("Add")
    page.press("Woods")
    page.run("""document.getElementById('banners').innerHTML = `<p><span>${'long'.repeat(30)}.yaml has changed.</span>
        <button>Use the file’s</button><button>Save mine as…</button><button>Save mine over it…</button></p>`""")
    assert_fits(page)


def test_every_dialog_fits_every_screen(start):
    page = start(size=(768, 1024), touch=True)
    page.press("Roll again")
    for button in ["My battles", "Print…", "New…", "See a dozen…", "Help", "Save as…",
                   *["Share…", "About"] * bool(WEB_PAGE)]:
        page.press(button)
        until(lambda: page.count("dialog[open]") and not page.count(".waiting"))
        assert_fits(page)
        page.keys("Escape")


@pytest.mark.parametrize("size", [(320, 568), (360, 640), (640, 360)])
def test_a_phone_keeps_the_map_in_sight_and_in_place(start, size):
    page = start(FIELD, size=size, touch=True)
    corner = page.pixel((0, 0))
    page.fill("Notes for the setup sheet", "Hold the hill.", then="Tab")
    assert "Hold the hill." in page.text
    assert_map_in_sight(page, 0.72 * min(size))
    page.tap_at((20, 30))
    assert front_tab(page) == "Piece"
    page.fill("Angle", "45")
    assert page.tree["features"][0]["angle"] == 45
    assert_map_in_sight(page, 0.72 * min(size))
    assert page.pixel((0, 0)) == corner


def test_on_a_phone_the_strip_takes_turns_with_the_panels(start):
    page = start(FIELD, size=(360, 640), touch=True)
    page.press("Add")
    page.press("Woods")
    assert front_tab(page) == "Piece" and page.control("Cancel")
    page.tap_at((55, 38))
    assert len(page.pieces) == 3 and front_tab(page) == "Piece"
    page.press("Fight")
    page.fill("Title", "Ford")
    assert page.tree["title"] == "Ford" and front_tab(page) == "Fight"
    page.tap_at((20, 30))
    page.press("Delete")
    assert len(page.pieces) == 2 and front_tab(page) == "Fight"
    page.press("Piece", within="#tabs")
    page.choose("Piece", "Hill")
    assert page.selected["kind"] == "hill"
    resize(page, (1024, 768))
    until(lambda: front_tab(page) == "Fight")


def test_a_keyboard_leaves_the_map_and_the_box_in_sight(start):
    """Chromium has no keyboard to show, so the page is only told what one would leave of the screen."""
    page = start(FIELD, size=(360, 640), touch=True)
    leave = """Object.defineProperty(visualViewport, 'height', {value: arguments[0], configurable: true});
               visualViewport.dispatchEvent(new Event('resize'))"""
    page.tap_at((20, 30))
    corner = page.pixel((0, 0))
    page.press("Angle")
    page.run(leave, 340)
    page.settle()
    box = page.run("return document.activeElement.getBoundingClientRect().toJSON()")
    assert page.pixel((0, 0))[1] < box["top"] < box["bottom"] <= 340
    assert_map_in_sight(page, 180)
    page.run(leave, 640)
    until(lambda: page.pixel((0, 0)) == corner)


def test_under_the_map_a_swipe_scrolls_the_palette_and_a_held_tile_is_dragged(start):
    page = start(FIELD, size=(768, 1024), touch=True)
    page.press("Add")

    def carry(tile, rest_s):
        """The events bear their own times, however slow the machine is."""
        (x, y), end, now = page.middle(page.control(tile)), page.pixel((40, 36)), time.time()
        page.pointer("down", (x, y), timestamp=now - rest_s)
        for i, pixel in enumerate([(x, y - 30), (x, y - 60), end, end]):
            page.pointer("move", pixel, timestamp=now + i / 20)
        page.pointer("up", end, timestamp=now + 0.3)
        page.settle()

    carry("Woods", 0.4)
    assert page.tree["features"][2]["at"] == [40, 36]
    page.press("Add")
    carry("Hill", 0.01)
    assert len(page.pieces) == 3 and page.run("return document.getElementById('panel-add').scrollTop") > 50


def test_a_phone_has_the_chief_buttons_in_its_bar_and_the_rest_under_menu(start):
    page = start(DRAWN, size=(320, 568), touch=True)
    assert page.middle(page.control("My battles"))
    page.press("Roll again")
    assert page.tree["seed"] != 30
    page.press("Undo")
    page.press("Download pack")
    assert "seed 30" in pages_of(page.downloaded()[1])[0][1]
    page.press("Menu")
    assert page.spot("#file-name") and page.run(MISFITS, 320, 40) == []
    assert all(page.middle(page.control(name)) for name in ("New…", "Open…", "Save", "Save as…", "See a dozen…"))
    page.press("Print…")
    assert page.count("#print-dialog[open]") and page.count("#menu[aria-expanded=false]")


def test_a_browser_with_no_offscreen_canvas_draws_and_edits_the_map(start):
    page = start(FIELD)
    ground = "return [...document.getElementById('art').getContext('2d').getImageData(480, 300, 1, 1).data]"
    colour = page.run(ground)
    with beforehand(page, "delete window.OffscreenCanvas; delete window.OffscreenCanvasRenderingContext2D"):
        page.await_start()
    assert colour[3] == 255 and page.run(ground) == pytest.approx(colour, abs=4)
    art = page.art
    page.drag((20, 30), (16, 12))
    assert page.art != art and page.tree["features"][0]["at"] == [16, 12]


def test_a_browser_that_lacks_anything_is_told_what_it_needs_and_loses_nothing(start):
    page = start()
    page.fill("Title", "Kept")
    lacks = [f"delete window.{name}" for name in ("HTMLDialogElement", "ResizeObserver", "PointerEvent",
                                                  "BroadcastChannel", "IDBFactory", "CSS")]
    lacks += ["delete Element.prototype.replaceChildren", "delete HTMLScriptElement.prototype.noModule",
              "CSS.supports = name => name !== 'aspect-ratio'", "CSS.supports = name => name !== 'inset'"]
    if WEB_PAGE:
        lacks += [f"delete window.{name}" for name in ("WebAssembly", "Worker", "CompressionStream",
                                                       "DecompressionStream")]
        lacks += ["WebAssembly.Module = function () { throw new WebAssembly.CompileError('no exceptions') }"]
    for lack in lacks:
        with beforehand(page, lack):
            said = page.run("return document.body.innerText")
        assert said.startswith("This browser is too old") and "Nothing has been lost" in said, lack
        assert ("Firefox 113" if WEB_PAGE else "Firefox 98") in said
        assert page.run("return window.sandtable") is None and page.errors() == []
    page.reload()
    assert page.tree["title"] == "Kept"


@pytest.mark.parametrize("fault", [
    "document.getElementById = (get => id => id === 'art' ? null : get(id))(document.getElementById.bind(document))",
    "window.ResizeObserver = function () { throw new Error('out of order') }",
], ids=["as it is read", "as it starts"])
def test_a_script_that_fails_at_the_start_ends_in_a_message(start, fault):
    page = start()
    with beforehand(page, fault):
        until(lambda: "sandtable could not start" in page.words("#banners"))
    assert "Nothing has been lost" in page.words("#banners") and page.errors()
    assert page.run("return getComputedStyle(document.getElementById('title'), '::before').content") == "none"


def test_a_fault_after_the_start_is_not_called_a_failure_to_start(start):
    page = start()
    page.run("dispatchEvent(new ErrorEvent('error', {error: new Error('late')}))")
    assert "could not start" not in page.words("#banners")


@served_only
def test_a_script_that_does_not_load_ends_in_a_message(start):
    page = start()
    page.send("Network.enable")
    page.send("Network.setBlockedURLs", urls=["*/editor.js"])
    try:
        page.chromium.refresh()
    finally:
        page.send("Network.setBlockedURLs", urls=[])
        page.send("Network.disable")
    assert "a script did not load" in page.words("#banners")
    page.errors()


@one_file_only
def test_a_copy_that_cannot_be_read_or_run_says_why(start, tmp_path):
    page = start()
    whole = WEB_PAGE.read_bytes()
    script = whole.rpartition(b"<script>")[2].partition(b"</script>")[0]
    old, new = (base64.b64encode(hashlib.sha256(each).digest()) for each in (script, b"(" + script))
    for copy, words in [(whole[:len(whole) // 2], "cut short"), (whole[:-1000], "cut short"),
                        (whole.replace(script, b"(" + script).replace(old, new), "SyntaxError"),
                        (whole.replace(b" 'wasm-unsafe-eval'; worker", b"; worker", 1), "too old")]:
        (tmp_path / "copy.html").write_bytes(copy)
        page.chromium.get((tmp_path / "copy.html").as_uri())
        assert words in page.words("#banners, .unfit")
    page.errors()


def test_with_scripts_turned_off_the_page_says_that_it_needs_them(start):
    page = start()
    page.send("Emulation.setScriptExecutionDisabled", value=True)
    try:
        page.chromium.refresh()
        assert "needs JavaScript" in page.run("return document.elementFromPoint(640, 400).innerText")
    finally:
        page.send("Emulation.setScriptExecutionDisabled", value=False)
