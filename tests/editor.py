"""The editor's server, and its page in Chromium, for the tests and the benchmark."""
import base64
import contextlib
import http.client
import json
import math
import os
import shutil
import signal
import subprocess
import time
import urllib.parse

import yaml
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from shapely.geometry import LineString

from conftest import PROGRAM

INCH = 25.4
PATIENCE_S = 60
DOUBLE_TAP_S, DOUBLE_TAP_PIXELS = 0.45, 25  # a little more than the page allows


def until(find):
    """The first true value that `find` gives."""
    end = time.monotonic() + PATIENCE_S
    while not (found := find()):
        assert time.monotonic() < end, "it did not happen in time"
        time.sleep(0.01)
    return found


def same_place(piece, other):
    """Whether two of the page's pieces are one, to the 2 mm that a pin keeps and the grain of their outlines."""
    if piece["kind"] != other["kind"] or math.dist(piece["at"], other["at"]) > 2:
        return False
    a, b = (LineString(each["outline"] + each["outline"][:1]) for each in (piece, other))
    return a.buffer(3.5).contains(b) and b.buffer(3.5).contains(a)


class Server:
    def __init__(self, folder, *arguments, env=None, program=PROGRAM):
        environment = {**os.environ, "LC_ALL": "C", "SOURCE_DATE_EPOCH": "1700000000", **(env or {})}
        self.process = subprocess.Popen([program, "edit", *map(str, arguments)], cwd=folder, env=environment,
                                        stdout=subprocess.PIPE, stderr=subprocess.PIPE, encoding="utf-8")
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.stderr.read()
        self.url = urllib.parse.urlsplit(self.address)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()

    def fetch(self, method, path, body=None, headers=None):
        """The response, with its `body`."""
        connection = http.client.HTTPConnection(self.url.hostname, self.url.port, timeout=300)
        connection.request(method, path, body, headers or {})
        response = connection.getresponse()
        response.body = response.read()
        connection.close()
        return response

    def ask(self, do, **request):
        response = self.fetch("POST", self.url.path + "ask", json.dumps({"do": do, **request}))
        assert response.status == 200
        return json.loads(response.body)

    def stop(self):
        """As by Ctrl-C, which must end it cleanly."""
        if self.process.returncode is None:
            self.process.send_signal(signal.SIGINT)
            said = self.process.communicate(timeout=PATIENCE_S)[1]
            assert self.process.returncode == 0, said
            assert not any(word in said for word in ("Sanitizer", "runtime error", "CRITICAL", "WARNING")), said


def open_chromium(**logs):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    for flag in ("headless=new", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
                 "disable-component-update", "disable-sync", "disable-dev-shm-usage"):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.add_argument("--accept-lang=en-GB")  # for A4, which the program has in the C locale
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", **logs})
    options.set_capability("timeouts", {"script": 1000 * PATIENCE_S})
    return webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)


# A control by its accessible name, among those that can be seen.
FIND = """
const [name, index, scope] = arguments;
const root = document.querySelector(scope || 'dialog[open]') || document;
const nameOf = each => each.getAttribute('aria-label') || (each.labels && each.labels[0] || each).textContent;
return [...root.querySelectorAll('button, input, select, textarea, summary')]
    .filter(each => each.checkVisibility() && nameOf(each).trim().replace(/^Advice\\d+$/, 'Advice') === name)[index];
"""
# A browser promises to keep the data of a page that the player often visits.
LASTING = "if (navigator.storage) navigator.storage.persist = navigator.storage.persisted = async () => true;"
KEYS = {"Enter": 13, "Escape": 27, "Tab": 9, "Delete": 46, "Backspace": 8, "ArrowLeft": 37, "ArrowUp": 38,
        "ArrowRight": 39, "ArrowDown": 40, "Home": 36, "End": 35}
MODIFIERS = {"Alt": 1, "Control": 2, "Shift": 8}


class Page:
    """It acts only by pointer, touch and key events. Places on the table are in inches."""

    def __init__(self, chromium, downloads, size=(1280, 800), touch=False, lasting=True):
        self.chromium, self.downloads, self.touch = chromium, downloads, touch
        self.size, self.tab = size, chromium.current_window_handle
        self.last_tap = (-math.inf, (0, 0))
        downloads.mkdir(exist_ok=True)
        self.catch_downloads()
        self.send("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=1,
                  mobile=touch)
        self.send("Emulation.setTouchEmulationEnabled", enabled=touch)
        self.send("Emulation.setFocusEmulationEnabled", enabled=True)
        if lasting:
            self.send("Page.addScriptToEvaluateOnNewDocument", source=LASTING)

    def catch_downloads(self):
        self.send("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def send(self, command, **parameters):
        return self.chromium.execute_cdp_cmd(command, parameters)

    def run(self, script, *arguments):
        return self.chromium.execute_script(script, *arguments)

    def peek(self, expression):
        """Reads the page's own state, from `work` and `camera`."""
        return json.loads(self.run(f"const {{work, camera}} = sandtable; return JSON.stringify({expression})"))

    def open(self, address):
        self.chromium.get(address)
        self.await_start()

    def beside(self, address=None):
        """The editor in a new tab, which comes to the front."""
        self.chromium.switch_to.new_window("tab")
        other = Page(self.chromium, self.downloads, self.size, self.touch)
        other.address = address or self.address
        other.open(other.address)
        return other

    def to_front(self):
        self.chromium.switch_to.window(self.tab)
        return self

    def close(self):
        self.to_front().chromium.close()
        self.chromium.switch_to.window(self.chromium.window_handles[0])
        self.catch_downloads()  # the browser forgets that with any tab which has asked for it

    def reload(self):
        self.chromium.refresh()
        self.await_start()

    def await_start(self):
        until(lambda: self.run("return !window.asked && window.sandtable && sandtable.work.view.value !== null"))
        self.run("""
            const send = sandtable.host.send;
            window.asked = [];
            sandtable.host.send = async request => {
                window.asked.push(request.do);
                await window.gate;
                return send(request);
            };""")
        self.settle()

    @contextlib.contextmanager
    def paused(self):
        """Every answer waits for the end of the block, as if it were very slow."""
        self.run("window.gate = new Promise(resolve => window.openGate = resolve)")
        yield
        self.run("openGate()")

    def ask(self, do, **request):
        return json.loads(self.run("return sandtable.host.send(JSON.parse(arguments[0])).then(JSON.stringify)",
                                   json.dumps({"do": do, **request})))

    def settle(self):
        """Waits until all that was asked for is on the screen, or the page has a question for the player."""
        self.run("""return new Promise(done => {
            const look = () => document.querySelector('dialog[open]:not(.wide)') === null &&
                    (document.querySelector('[aria-busy=true]') || document.fonts.status === 'loading')
                ? setTimeout(look, 5) : requestAnimationFrame(() => done());
            requestAnimationFrame(look);
        })""")

    def errors(self):
        return [entry["message"] for entry in self.chromium.get_log("browser") if entry["level"] == "SEVERE"]

    @property
    def text(self):
        return self.run("return document.querySelector('[aria-label=\"Scenario text\"]').value")

    @property
    def pieces(self):
        return self.peek("work.table.value.pieces")

    @property
    def selected(self):
        return self.peek("work.selection.value")

    @property
    def tree(self):
        return yaml.safe_load(self.text)

    @property
    def art(self):
        """A digest of the map's pixels."""
        return hash(self.run("return [...document.querySelectorAll('#map canvas:not([hidden])')]"
                             ".map(canvas => canvas.toDataURL()).join()"))

    def requests(self):
        """What has been asked since the last call, but for the watch that is kept on the disk."""
        return [name for name in self.run("return window.asked.splice(0)") if name != "watch"]

    def words(self, selector):
        return self.run("return [...document.querySelectorAll(arguments[0])].map(each => each.textContent).join('\\n')",
                        selector)

    def count(self, selector):
        return len(self.chromium.find_elements(By.CSS_SELECTOR, selector))

    def control(self, name, index=0, within=None):
        return until(lambda: self.run(FIND, name, index, within))

    def middle(self, element):
        """Scrolls to it, and gives its middle. Nothing may cover it there."""
        x, y, clear = self.run("""return (async element => {
            element.scrollIntoView({block: 'nearest', inline: 'nearest'});
            // A new tile of a list has nothing in it until it is drawn.
            for (let frame = 0; frame < 3 && !element.checkVisibility({contentVisibilityAuto: true}); frame++)
                await new Promise(requestAnimationFrame);
            const box = element.getBoundingClientRect(), at = [box.x + box.width / 2, box.y + box.height / 2];
            return [...at, element.contains(document.elementFromPoint(...at)) || element.closest('#overlay') !== null];
        })(arguments[0])""", element)
        assert clear, "something covers this control"
        return x, y

    def spot(self, selector, index=0):
        return self.middle(until(lambda: self.chromium.find_elements(By.CSS_SELECTOR, selector)[index:])[0])

    def pixel(self, at):
        return self.peek(f"(([x, y], box) => [x + box.x, y + box.y])(camera.toScreen([{at[0] * INCH}, {at[1] * INCH}]),"
                         "document.getElementById('map').getBoundingClientRect())")

    def pointer(self, phase, *pixels, **event):
        """`phase` is down, move, up; or for a mouse, hover."""
        if self.touch:
            fingers = [{"x": x, "y": y, "id": i} for i, (x, y) in enumerate(pixels) if phase != "up"]
            self.send("Input.dispatchTouchEvent", touchPoints=fingers, **event,
                      type={"down": "touchStart", "move": "touchMove", "up": "touchEnd"}[phase])
        else:
            self.send("Input.dispatchMouseEvent", x=pixels[0][0], y=pixels[0][1], clickCount=1, **event,
                      type={"down": "mousePressed", "up": "mouseReleased"}.get(phase, "mouseMoved"),
                      button="none" if phase == "hover" else "left", buttons=int(phase in ("down", "move")))

    def tap(self, pixel, settle=True):
        """Always a single tap, however fast the machine is."""
        if math.dist(pixel, self.last_tap[1]) < DOUBLE_TAP_PIXELS:
            time.sleep(max(0, self.last_tap[0] + DOUBLE_TAP_S - time.monotonic()))
        for phase in ("down", "up"):
            self.pointer(phase, pixel)
        self.last_tap = (time.monotonic(), pixel)
        if settle:
            self.settle()

    def double_tap(self, pixel):
        """The events bear their own times, however slow the machine is."""
        time.sleep(DOUBLE_TAP_S)
        now = time.time()
        for phase, ago_s in ("down", 0.03), ("up", 0.02), ("down", 0.01), ("up", 0):
            self.pointer(phase, pixel, timestamp=now - ago_s)
        self.last_tap = (time.monotonic(), pixel)
        self.settle()

    def stroke(self, *pixels, lift=True, modifiers=0):
        self.pointer("down", pixels[0], modifiers=modifiers)
        for (x0, y0), (x1, y1) in zip(pixels, pixels[1:]):
            self.pointer("move", ((x0 + x1) / 2, (y0 + y1) / 2), modifiers=modifiers)
            self.pointer("move", (x1, y1), modifiers=modifiers)
        if lift:
            time.sleep(0.1 * self.touch)  # Lifted as it moves, a finger flings; and the next tap only stops that.
            self.pointer("up", pixels[-1], modifiers=modifiers)
        self.settle()

    def tap_at(self, *places):
        for at in places:
            self.tap(self.pixel(at))

    def drag(self, *places, **options):
        self.stroke(*map(self.pixel, places), **options)

    def press(self, name, index=0, within=None, settle=True):
        self.tap(self.middle(self.control(name, index, within)), settle)

    def keys(self, *chords):
        """Each is like `r`, `Enter` or `Control+z`."""
        for chord in chords:
            *held, key = chord.split("+") if len(chord) > 1 else [chord]
            typed = {"Enter": "\r"}.get(key, key if len(key) == 1 and "Control" not in held else "")
            event = {"key": key, "modifiers": sum(MODIFIERS[name] for name in held),
                     "windowsVirtualKeyCode": KEYS.get(key) or (ord(key.upper()) if key.isalnum() or key == " " else 0)}
            self.send("Input.dispatchKeyEvent", type="keyDown" if typed else "rawKeyDown", text=typed, **event)
            self.send("Input.dispatchKeyEvent", type="keyUp", **event)
        self.settle()

    def fill(self, name, words, index=0, within=None, then="Enter"):
        self.press(name, index, within)
        self.keys("Control+a")
        self.send("Input.insertText", text=words) if words else self.keys("Delete")
        self.keys(*[then] * bool(then))

    def choose(self, name, label, index=0, within=None):
        """Chromium draws an open list outside the page, so this is the driver's own click on the option."""
        self.run("return [...arguments[0].options].find(option => option.text.includes(arguments[1]))",
                 self.control(name, index, within), label).click()
        self.settle()

    def give_file(self, picker, *paths):
        self.chromium.find_element(By.ID, picker).send_keys("\n".join(map(str, paths)))

    def drop_file(self, *paths):
        x, y = self.spot("#map")
        for phase in ("dragEnter", "dragOver", "drop"):
            self.send("Input.dispatchDragEvent", type=phase, x=x, y=y,
                      data={"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1})

    def downloaded(self):
        """The name and bytes of the one file that has come since the last."""
        path, = until(lambda: [path for path in self.downloads.iterdir()
                               if path.suffix not in (".crdownload", ".part") and path.name[0] != "."
                               and path.stat().st_size])
        contents = path.read_bytes()
        path.unlink()
        return path.name, contents

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.send("Page.captureScreenshot")["data"]))
