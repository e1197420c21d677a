"""A studio in a process of its own, and requests to it as its page makes them."""

import json
import os
import subprocess
import sys
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import numpy as np

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


class Studio:
    def __init__(self, folder, *arguments, port=0):
        """It works in `folder`, which is also its place for temporary files."""
        command = ["-m", "perceptron_anim", "studio", "--no-open", "--port", port, *arguments]
        self.folder = folder
        self.process = subprocess.Popen(
            [sys.executable, *map(str, command)],
            cwd=folder,
            env={**os.environ, "TMPDIR": str(folder)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.address = self.process.stdout.readline().strip()
        assert self.address, self.process.communicate()
        self.port = urlsplit(self.address).port

    def __enter__(self):
        return self

    def __exit__(self, *_):
        if self.process.returncode is None:
            self.stop()

    def stop(self):
        self.process.terminate()
        _, errors = self.process.communicate(timeout=60)
        assert (self.process.returncode, errors) == (0, "")

    def send(self, path, body=None, headers=(), page="a test"):
        """The connection, without waiting for the answer."""
        connection = HTTPConnection("127.0.0.1", self.port, timeout=120)
        headers = ({"X-Studio-Page": page} if page else {}) | dict(headers)
        body = json.dumps(body) if isinstance(body, dict) else body
        connection.request("GET" if body is None else "POST", path, body, headers)
        return connection

    def request(self, *arguments, **settings):
        return answer_on(self.send(*arguments, **settings))

    def ask(self, name, document, **rest):
        status, body = self.request(f"/api/{name}", {"document": document, **rest})
        assert status == 200, body
        return body

    def refusal(self, document, name="picture", **rest):
        status, body = self.request(f"/api/{name}", {"document": document, **rest})
        assert status == 400, body[:200]
        return json.loads(body)["error"]

    def upload(self, name, content):
        return {"file": json.loads(self.request(f"/api/upload?name={name}", content)[1])}

    def picture(self, document, onto=None, **rest):
        """Its facts, and its RGBA pixels."""
        head, _, patches = self.ask("picture", document, **rest).partition(b"\n")
        facts, rest = json.loads(head), np.frombuffer(patches, np.uint8)
        pixels = np.zeros((*facts["outline"]["size"][::-1], 4), np.uint8) if onto is None else onto
        for left, top, right, bottom in facts["areas"]:
            patch, rest = np.split(rest, [4 * (right - left) * (bottom - top)])
            pixels[top:bottom, left:right] = patch.reshape(bottom - top, right - left, 4)
        return facts, pixels


def answer_on(connection):
    with closing(connection):
        response = connection.getresponse()
        return response.status, response.read()


def document(data="blobs", lesson=None, **options):
    return {"lesson": lesson, "data": data, "options": options}
