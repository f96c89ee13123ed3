"""Times the editor in Chromium, and holds it to the bars in docs/performance.md. Exits 1 if one is missed.

Usage: editing.py RELEASE

It runs the program that $SANDTABLE names, by turns with RELEASE, which is the last release's program. It needs the
tests' folder in $PYTHONPATH.
"""
import contextlib
import dataclasses
import json
import pathlib
import random
import re
import statistics
import sys
import tempfile
import time
from collections.abc import Callable

import contours
from conftest import PROGRAM  # type: ignore[import]  # the tests' helpers are not annotated
from editor import INCH, Page, Server, open_chromium, until  # type: ignore[import]

FEATURES = 20
SCENARIO = """table: 8x4ft
seed: bench
method: none
forces: [{name: Red, terrain: forest}, {name: Blue, terrain: hills}]
lines: [river, road]
features:
  - {kind: hill, count: 4, size: 12x8}
  - {kind: woods, count: 5, size: 12x7}
  - {kind: marsh, size: 10x6}
  - {kind: rough, count: 2, size: 8x5}
  - {kind: field, count: 2, size: 8x6}
  - {kind: building, count: 4}
"""
ROUNDS, DROPS, STARTS, EDITS, WARM_EDITS = 31, 61, 9, 1000, 200
BATTLES, STEPS, MOST_LIST_MS = 200, 20, 300
LIST_ROW = f"My battles, to the list of {BATTLES} and its pictures"
MOST_GROWTH_MB = 2
MOST_DROP_RATIO = 0.7  # to the last release's time
MOST_RELIEF_RATIO = 2  # of a drop among contours, to one on the same table without them
QUIET_S = 0.3  # The page keeps the time. To ask for it sooner would take the processor from what is being timed.

# Notes the time from the lifting of the pointer, or the page's start, to the end of the frame that shows the new map.
STOPWATCH = """
window.times = [];
let since = 0;
addEventListener('pointerup', event => { since = event.timeStamp; }, true);
new MutationObserver(changes => {
    const map = document.getElementById('map'), from = since;
    if (changes.some(change => change.target === map) && map.ariaBusy === 'false' &&
            document.getElementById('title').textContent)
        requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - from)));
}).observe(document, {subtree: true, attributeFilter: ['aria-busy']});
"""
# The same for My battles: to the frame that shows the list, with every picture that is in sight.
LIST_STOPWATCH = """
addEventListener('pointerup', ({timeStamp}) => {
    const look = () => {
        const seen = [...document.querySelectorAll('#battles-list li')].slice(0, arguments[0]);
        if (seen.length && seen.map(tile => tile.querySelector('img')).every(image => image && image.complete))
            setTimeout(() => times.push(performance.now() - timeStamp));
        else requestAnimationFrame(look);
    };
    requestAnimationFrame(look);
}, {capture: true, once: true});
"""
TILES_IN_SIGHT = 15  # three rows of five


def lap_ms(page: Page) -> float:
    time.sleep(QUIET_S)
    return float(until(lambda: page.run("return times.splice(0)"))[-1])


def serve(folder: pathlib.Path, program: pathlib.Path) -> Server:
    return Server(folder, "bench.yaml", "--no-browser", program=program)


def first_map_ms(page: Page, folder: pathlib.Path, program: pathlib.Path) -> float:
    """From the start of the program, with the browser already open."""
    started = time.time()
    with serve(folder, program) as server:
        page.chromium.get(server.address)
        shown = lap_ms(page) + page.run("return performance.timeOrigin")
        page.chromium.get("about:blank")
    return float(shown - 1000 * started)


def drop_ms(page: Page, dice: random.Random, places: list[tuple[int, int]] | None = None) -> float:
    """Of any area; or of whatever is at one of those places."""
    x, y = dice.choice(places or [(piece["at"][0] / INCH, piece["at"][1] / INCH) for piece in page.pieces
                                  if "stretch" in piece["can"]])
    text, end = page.text, (x + (3 if x < 48 else -3), y + (2 if y < 24 else -2))
    page.keys("Escape")
    page.requests()
    page.drag((x, y), end, lift=False)
    assert page.requests() == [], "a drag must send no request"
    page.pointer("up", page.pixel(end))
    taken = lap_ms(page)
    assert page.text != text
    return taken


def roll_ms(page: Page) -> float:
    button = page.middle(page.control("Roll again"))
    page.pointer("down", button)
    page.pointer("up", button)
    return lap_ms(page)


def close_list(page: Page) -> None:
    """Not by the button's name: that search asks 800 buttons for their labels, which slows the page from then on."""
    page.keys("Escape")
    until(lambda: page.count("#battles-list li") == 0)


def fill_list(page: Page, folder: pathlib.Path) -> None:
    """Opens a backup of a season's battles, each held and with steps to undo, and looks at them all."""
    battles = []
    for number in range(BATTLES):
        text = page.ask("hold", text=f"title: Battle {number}\nseed: {number}\nterrain: [forest, hills]\n")["text"]
        steps = [{"head": 0, "text": f"{text}# {step}\n", "tail": 0} for step in range(STEPS)]
        battles.append({"id": str(number), "title": f"Battle {number}", "changed": 1e12 + number, "folder": "",
                        "home": {"name": "", "folder": "", "stamp": "", "saved": ""},
                        "steps": steps, "at": STEPS - 1})
    (folder / "backup.json").write_text(json.dumps({"sandtable-battles": 1, "battles": battles}))
    page.give_file("file-picker", folder / "backup.json")
    until(lambda: page.count("#battles-list li") >= BATTLES)
    for index in range(0, BATTLES, 5):
        page.spot("#battles-list li", index)
        page.settle()
    until(lambda: page.count("#battles-list img") >= BATTLES)
    close_list(page)


def list_ms(page: Page) -> float:
    button = page.middle(page.control("My battles"))
    page.run("times.length = 0;" + LIST_STOPWATCH, TILES_IN_SIGHT)
    page.pointer("down", button)
    page.pointer("up", button)
    taken = lap_ms(page)
    assert page.count("#battles-list li") >= BATTLES
    close_list(page)
    return taken


def undone(page: Page, taken_ms: float) -> float:
    """Undoes the step that was timed, so that the programs keep the same table."""
    page.press("Undo")
    lap_ms(page)
    return taken_ms


def resident_mb(server: Server) -> float:
    status = pathlib.Path(f"/proc/{server.process.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) * 1024 / 1e6


def memory_mb(server: Server, dice: random.Random) -> list[float]:
    """After each edit. One in 20 is a new roll, and the rest are moves."""
    view, sizes = server.ask("view", text=SCENARIO), []
    for edit in range(EDITS):
        movable = [index for index, piece in enumerate(view["table"]["pieces"]) if "stretch" in piece["can"]]
        move = {"is": "move", "piece": dice.choice(movable), "shift": [dice.uniform(-9, 9), dice.uniform(-9, 9)]}
        view = server.ask("change", text=view["text"] if edit % 20 else SCENARIO,
                          gesture=move if edit % 20 else {"is": "set", "key": "seed", "value": str(edit)})
        sizes.append(resident_mb(server))
    return sizes


def report(rows: list[tuple[str, list[float], int]]) -> bool:
    """Each row has a name, its times and its bar, or 0 for none. Whether every bar is met."""
    print("\n| To the finished map, from | Median | Slowest | Bar |\n|---|---|---|---|")
    for name, times, bar in rows:
        median = statistics.median(times)
        verdict = f"{bar} ms {'MISSED' if median > bar else 'met'}" if bar else ""
        print(f"| {name} | {median:.0f} ms | {max(times):.0f} ms | {verdict} |")
    return not any(0 < bar < statistics.median(times) for _, times, bar in rows)


def compare(rival: str, rows: list[tuple[str, list[float], list[float], float]]) -> bool:
    """Each row has a name, our times, the rival's, and the bar for their ratio, or 0. Whether every bar is met."""
    print(f"\n| To the finished map, from | Median | {rival} | Ratio | Bar |\n|---|---|---|---|---|")
    met = True
    for name, ours, theirs, bar in rows:
        now, before = statistics.median(ours), statistics.median(theirs)
        ratio = statistics.median(own / other for own, other in zip(ours, theirs))  # turn by turn, as the speed drifts
        missed = 0 < bar < ratio
        verdict = f"{bar}× {'MISSED' if missed else 'met'}" if bar else ""
        print(f"| {name} | {now:.0f} ms | {before:.0f} ms | {ratio:.2f}× | {verdict} |")
        met = met and not missed
    return met


@dataclasses.dataclass
class Entrant:
    """A program, in a browser of its own. Each throws the same dice, and so drags the same pieces."""
    program: pathlib.Path
    page: Page
    dice: random.Random = dataclasses.field(default_factory=lambda: random.Random(1))


def in_turns(entrants: list[Entrant], rounds: int, job: Callable[[Entrant], float]) -> list[list[float]]:
    """Each one's times. They take turns, so that a change in the machine's speed falls on all alike."""
    times: list[list[float]] = [[] for _ in entrants]
    order = list(zip(entrants, times))
    for _ in range(rounds):
        for entrant, own in order:
            own.append(job(entrant))
        order.reverse()  # so that neither is always first
    return times


def among_contours(folder: pathlib.Path) -> bool:
    """Whether the bar is met. On the plain table, a piece is dropped in every turn."""
    with contextlib.ExitStack() as stack:
        entrants = []
        for name, text in ("relief.yaml", contours.scenario()), ("plain.yaml", contours.PLAIN):
            (folder / name).write_text(text)
            page = Page(stack.enter_context(open_chromium()), folder / "downloads")
            page.send("Page.addScriptToEvaluateOnNewDocument", source=STOPWATCH)
            page.open(stack.enter_context(Server(folder, name, "--no-browser")).address)
            lap_ms(page)
            entrants.append(Entrant(PROGRAM, page))
        pieces, summits = (
            in_turns(entrants, ROUNDS, lambda each: undone(each.page, drop_ms(
                each.page, each.dice, places if each is entrants[0] else contours.PIECES)))
            for places in (contours.PIECES, contours.SUMMITS))
    return compare("With no contours", [("a drop among 30 contours", pieces[0], pieces[1], MOST_RELIEF_RATIO),
                                        ("a drop of one of them", summits[0], summits[1], MOST_RELIEF_RATIO)])


def main(folder: pathlib.Path, release: pathlib.Path) -> int:
    (folder / "bench.yaml").write_text(SCENARIO)
    with contextlib.ExitStack() as stack:
        entrants = [Entrant(program, Page(stack.enter_context(open_chromium()), folder / "downloads"))
                    for program in (PROGRAM, release)]
        for each in entrants:
            each.page.send("Page.addScriptToEvaluateOnNewDocument", source=STOPWATCH)
        with serve(folder, PROGRAM) as server:
            entrants[0].page.open(server.address)
            fill_list(entrants[0].page, folder)
            entrants[0].page.reload()
            lists = [list_ms(entrants[0].page) for _ in range(STARTS)]
            entrants[0].page.chromium.get("about:blank")
        starts = in_turns(entrants, ROUNDS, lambda each: first_map_ms(each.page, folder, each.program))
        for each in entrants:
            each.page.open(stack.enter_context(serve(folder, each.program)).address)
            lap_ms(each.page)
            assert sum(piece["sort"] == "feature" for piece in each.page.pieces) == FEATURES
        firsts = in_turns(entrants, STARTS, lambda each: undone(each.page, drop_ms(each.page, each.dice)))
        rolls = in_turns(entrants, ROUNDS, lambda each: undone(each.page, roll_ms(each.page)))
        drops = in_turns(entrants, DROPS, lambda each: drop_ms(each.page, each.dice))
    with serve(folder, PROGRAM) as server:
        sizes = memory_mb(server, random.Random(1))
    rows = [(f"the first map, with {BATTLES} battles in the list", starts, 1000, 1), ("a new roll", rolls, 250, 0),
            ("a drop", drops, 100, MOST_DROP_RATIO),
            ("the first drop, which holds the table", firsts, 0, 0)]
    met = report([*((name, ours, bar_ms) for name, (ours, _), bar_ms, _ in rows), (LIST_ROW, lists, MOST_LIST_MS)])
    quicker = compare("The last release", [(name, ours, theirs, bar) for name, (ours, theirs), _, bar in rows])
    met = among_contours(folder) and met
    flat = sizes[-1] - sizes[WARM_EDITS] < MOST_GROWTH_MB
    print(f"\nThe server holds {sizes[WARM_EDITS]:.1f} MB after {WARM_EDITS} edits,",
          f"and {sizes[-1]:.1f} MB after {EDITS}:", "flat" if flat else "GROWING")
    return int(not (met and quicker and flat))


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as name:
        sys.exit(main(pathlib.Path(name), pathlib.Path(sys.argv[1]).resolve()))
