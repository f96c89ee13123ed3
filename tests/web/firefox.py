"""The page in Firefox, by WebDriver BiDi. Firefox speaks that itself, and Debian has no geckodriver."""
import base64
import json
import subprocess

import websocket

from editor import FIND, PATIENCE_S, Page, until


class FirefoxPage(Page):
    """It has a mouse, and no keys."""

    def __init__(self, folder):
        self.downloads, self.touch, self.last_tap = folder / "downloads", False, (0, (0, 0))
        self.sent, self.logged = 0, []
        profile = folder / "profile"
        for made in self.downloads, profile:
            made.mkdir()
        settings = {"browser.download.folderList": 2, "browser.download.dir": str(self.downloads),
                    "browser.download.alwaysOpenPanel": False, "pdfjs.disabled": True}
        (profile / "user.js").write_text("".join(f"user_pref({json.dumps(key)}, {json.dumps(value)});\n"
                                                 for key, value in settings.items()))
        self.process = subprocess.Popen(["firefox-esr", "--headless", "--no-remote", "--profile", profile,
                                         "--remote-debugging-port", "0"],
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        notice = profile / "WebDriverBiDiServer.json"
        port = json.loads(until(lambda: notice.exists() and notice.read_text()))["ws_port"]
        self.socket = websocket.create_connection(f"ws://127.0.0.1:{port}/session", PATIENCE_S, suppress_origin=True)
        self.send("session.new", capabilities={})
        self.send("session.subscribe", events=["log.entryAdded"])
        self.tab = self.send("browsingContext.create", type="tab")["context"]
        self.send("browsingContext.setViewport", context=self.tab, viewport={"width": 1280, "height": 800})

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.process.wait()

    def send(self, command, **parameters):
        self.sent += 1
        self.socket.send(json.dumps({"id": self.sent, "method": command, "params": parameters}))
        while (message := json.loads(self.socket.recv())).get("id") != self.sent:
            self.logged.append(message["params"])
        assert message["type"] == "success", message
        return message["result"]

    def evaluate(self, expression):
        answer = self.send("script.evaluate", expression=expression, target={"context": self.tab}, awaitPromise=True)
        assert answer["type"] == "success", answer
        return answer["result"]

    def run(self, script, *arguments):
        called = f"(async function () {{ {script} }})(...{json.dumps(arguments)})"
        return json.loads(self.evaluate(f"{called}.then(result => JSON.stringify([result]))")["value"])[0]

    def open(self, address):
        self.send("browsingContext.navigate", context=self.tab, url=address, wait="complete")
        self.await_start()

    def errors(self):
        return [entry["text"] for entry in self.logged if entry["level"] == "error"]

    def press(self, name):
        x, y, width, height = until(lambda: self.run(f"""
            const found = (function () {{ {FIND} }})(arguments[0], 0), box = found && found.getBoundingClientRect();
            return box && [box.x, box.y, box.width, box.height];""", name))
        self.tap((x + width / 2, y + height / 2))

    def pointer(self, phase, pixel, **_):
        actions = [{"type": "pointerMove", "x": round(pixel[0]), "y": round(pixel[1])}]
        if phase != "move":
            actions.append({"type": f"pointer{phase.title()}", "button": 0})
        self.send("input.performActions", context=self.tab,
                  actions=[{"type": "pointer", "id": "mouse", "actions": actions}])

    def give_file(self, picker, *paths):
        element = self.evaluate(f"document.getElementById('{picker}')")
        self.send("input.setFiles", context=self.tab, element=element, files=list(map(str, paths)))

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.send("browsingContext.captureScreenshot", context=self.tab)["data"]))
