"""Debian's Firefox, which playwright cannot drive, through its own Marionette protocol.

`Page` has the few methods of playwright's page that the tests in both browsers use.
"""

import json
import socket
import subprocess
import time
from base64 import b64decode
from contextlib import contextmanager

from examples import needs

KEYS = {
    "Space": " ",
    "PageUp": "\ue00e",
    "PageDown": "\ue00f",
    "End": "\ue010",
    "Home": "\ue011",
    "ArrowLeft": "\ue012",
    "ArrowUp": "\ue013",
    "ArrowRight": "\ue014",
    "ArrowDown": "\ue015",
}


@contextmanager
def launched(profile):
    (profile / "user.js").write_text('user_pref("marionette.port", 0);')  # any that is free
    command = [needs("firefox-esr"), "--headless", "--marionette", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            with (
                socket.create_connection(("127.0.0.1", _port(profile)), 120) as connection,
                connection.makefile("rwb") as stream,
            ):
                yield Page(stream)
        finally:
            process.terminate()


def _port(profile):
    file = profile / "MarionetteActivePort"
    for _ in range(1200):
        if file.exists() and (port := file.read_text().strip()):
            return int(port)
        time.sleep(0.1)
    raise TimeoutError("Firefox did not start")


class Page:
    def __init__(self, stream):
        self._stream, self.keyboard = stream, self
        self._receive()  # its greeting
        self._ask("NewSession")

    def goto(self, url):
        self._ask("Navigate", url=url)

    def reload(self):
        self._ask("Refresh")

    def go_back(self):
        self._ask("Back")

    def evaluate(self, expression):
        return self._ask("ExecuteScript", script=f"return {expression}", args=[])["value"]

    def evaluate_in_frame(self, expression):
        self._ask("SwitchToFrame", id=0, focus=False)
        value = self.evaluate(expression)
        self._ask("SwitchToFrame", id=None, focus=False)
        return value

    def press(self, key):
        strokes = [{"type": way, "value": KEYS.get(key, key)} for way in ("keyDown", "keyUp")]
        self._ask("PerformActions", actions=[{"type": "key", "id": "keys", "actions": strokes}])

    def screenshot(self):
        return b64decode(self._ask("TakeScreenshot", full=False)["value"])

    def set_viewport_size(self, size):
        wider, taller = self.evaluate("[outerWidth - innerWidth, outerHeight - innerHeight]")
        self._ask("SetWindowRect", width=size["width"] + wider, height=size["height"] + taller)

    def _ask(self, command, **parameters):
        message = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(message), message))
        self._stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result

    def _receive(self):
        length = b""
        while (digit := self._stream.read(1)).isdigit():
            length += digit
        return json.loads(self._stream.read(int(length)))
