"""Times the one file in Chromium, and holds it to the bars in docs/performance.md. Exits 1 if one is missed.

It opens the page that $SANDTABLE_PAGE names, compares it with $SANDTABLE, and needs the tests' folder in $PYTHONPATH.
"""
import pathlib
import random
import statistics
import sys
import tempfile
import time

from conftest import EXAMPLES, WEB_PAGE, Sandtable  # type: ignore[import]  # the tests' helpers are not annotated
from editing import (BATTLES, LIST_ROW, MOST_LIST_MS, ROUNDS, SCENARIO, STARTS, STOPWATCH, Entrant, drop_ms, fill_list,
                     in_turns, lap_ms, list_ms, report, roll_ms)
from editor import Page, open_chromium, until  # type: ignore[import]

PACK = EXAMPLES / "mountain-pass.yaml"
PACKS, ROLLS, WARM_ROLLS, RETURNS = 15, 200, 40, 20
MOST_GROWTH_MB = 2
MOST_PACK_RATIO = 3

# Notes the size of the core's memory, which comes with each answer.
GAUGE = """
window.Worker = class extends Worker {
    constructor(script) {
        super(script);
        this.addEventListener('message', ({data}) => { window.coreBytes = data.memory; });
    }
};
"""
PRINT = """
const from = performance.now();
return sandtable.host.send({do: 'print', part: 'pack', format: 'pdf', text: arguments[0]})
    .then(answer => answer.data && performance.now() - from);
"""


def first_map_ms(folder: pathlib.Path) -> float:
    """In a new browser, which has nothing of the page in its caches. It is left a moment to finish starting."""
    with open_chromium() as chromium:
        page = Page(chromium, folder)
        page.send("Page.addScriptToEvaluateOnNewDocument", source=STOPWATCH)
        time.sleep(2)
        chromium.get(WEB_PAGE.as_uri())
        return lap_ms(page)


def return_ms(page: Page) -> float:
    """To the first map, in a browser that has had the page before."""
    page.chromium.get("about:blank")
    time.sleep(1)
    page.chromium.get(WEB_PAGE.as_uri())
    return lap_ms(page)


def time_a_season(folder: pathlib.Path) -> list[tuple[str, list[float], int]]:
    """Two browsers come back to the same battle by turns, and one of them has a long list."""
    with open_chromium() as one, open_chromium() as other:
        pages = Page(one, folder), Page(other, folder)
        for page in pages:
            page.send("Page.addScriptToEvaluateOnNewDocument", source=STOPWATCH)
            page.open(WEB_PAGE.as_uri())
            page.fill("Title", "Tonight")
        fill_list(pages[1], folder)
        few, many = in_turns([Entrant(WEB_PAGE, page) for page in pages], RETURNS, lambda each: return_ms(each.page))
        lists = [list_ms(pages[1]) for _ in range(STARTS)]
    return [("coming back to one battle", few, 2000), (f"coming back to {BATTLES} more", many, 2000),
            (LIST_ROW, lists, MOST_LIST_MS)]


def native_pack_ms(sandtable: Sandtable) -> float:
    started = time.perf_counter()
    sandtable("build", PACK, "-o", "pack.pdf")
    return 1000 * (time.perf_counter() - started)


def memory_mb(page: Page) -> tuple[float, float]:
    """The core's, and the page's own after collecting its garbage."""
    page.send("HeapProfiler.collectGarbage")
    return page.run("return coreBytes") / 1e6, page.send("Runtime.getHeapUsage")["usedSize"] / 1e6


def main(folder: pathlib.Path) -> int:
    sandtable, dice = Sandtable(folder), random.Random(1)
    starts = [first_map_ms(folder) for _ in range(STARTS)]
    with open_chromium() as chromium:
        page = Page(chromium, folder / "downloads")
        page.send("Page.addScriptToEvaluateOnNewDocument", source=STOPWATCH + GAUGE)
        page.open(WEB_PAGE.as_uri())
        packs = [(page.run(PRINT, PACK.read_text()), native_pack_ms(sandtable)) for _ in range(PACKS)]
        page.reload()
        page.give_file("file-picker", sandtable.write("bench.yaml", SCENARIO))
        until(lambda: page.words("#file-name"))
        lap_ms(page)
        drops = [drop_ms(page, dice) for _ in range(ROUNDS)]
        page.give_file("file-picker", sandtable.write("again.yaml", SCENARIO + "# Again\n"))
        until(lambda: page.words("#file-name") == "again.yaml")
        lap_ms(page)
        rolls = [roll_ms(page) for _ in range(WARM_ROLLS)]
        warm = memory_mb(page)
        rolls += [roll_ms(page) for _ in range(ROLLS)]
        last = memory_mb(page)
    met = report([("opening the file", starts, 2000), ("a drop", drops, 200), ("a new roll", rolls, 0),
                  *time_a_season(folder)])
    ours, native = (statistics.median(times) for times in zip(*packs))
    quick = ours <= MOST_PACK_RATIO * native
    print(f"\nA pack takes {ours:.0f} ms, and the first {packs[0][0]:.0f}, against {native:.0f} ms natively:",
          f"{ours / native:.2f}×; {MOST_PACK_RATIO}×", "met" if quick else "MISSED")
    flat = sum(last) - sum(warm) < MOST_GROWTH_MB
    print(f"The core and the page hold {warm[0]:.1f} and {warm[1]:.1f} MB after {WARM_ROLLS} rolls,",
          f"and {last[0]:.1f} and {last[1]:.1f} MB after {ROLLS} more:", "flat" if flat else "GROWING")
    return int(not (met and quick and flat))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(main(pathlib.Path(name)))
