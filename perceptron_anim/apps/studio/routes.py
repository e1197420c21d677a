"""The page's files, and its requests. Each request brings the whole document."""

import json
from functools import partial
from pathlib import Path
from typing import Any

import font_source_sans_pro
from starlette.applications import Starlette
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from ... import limits
from ...data.files.content import Upload
from ...data.sheets.sheet import tidy
from ...errors import InputError, OutputError
from ...options import DataOptions
from . import downloads
from .document import Document, well_formed
from .form import form
from .guard import Guard
from .launch import Launch
from .rehearsal import rehearse
from .screen import SKETCHES, Place, Screen
from .turns import Cancelled, Turns
from .uploads import Forgotten, choices_in
from .viewer import Viewer

_FONTS = Path(font_source_sans_pro.font_directory)
_FILES = {
    **{path.name: path for path in Path(__file__).with_name("page").iterdir()},
    "regular.ttf": _FONTS / "SourceSansPro-Regular.ttf",
    "semibold.ttf": _FONTS / "SourceSansPro-Semibold.ttf",
}
_TYPES = {  # Windows may have others in its registry
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
_SIDES = (360, 720, 1080)
_MOST_VIEWERS = 4  # any other page's clip is made again when it asks


class TooLarge(InputError):
    pass


_STATUSES: dict[type[Exception], int] = {
    Forgotten: 410,
    TooLarge: 413,
    InputError: 400,
    OutputError: 507,
    OSError: 507,
    MemoryError: 507,
    Cancelled: 409,
    ClientDisconnect: 409,
}


class Studio:
    def __init__(self, launch: Launch, port: int) -> None:
        self._launch, self._viewers = launch, dict[str, Viewer]()
        self._drawing, self._reading, self._saving = Turns(), Turns(), Turns()
        self._drawing.begin_with(rehearse)
        posts = [self.picture, self.upload, self.columns, self.download]
        routes = [Route(f"/api/{each.__name__}", each, methods=["POST"]) for each in posts]
        routes += [Route("/api/setup", self.setup), Route("/", _file), Route("/{name}", _file)]
        handlers = {kind: partial(_failure, status) for kind, status in _STATUSES.items()}
        self.app = Guard(Starlette(routes=routes, exception_handlers=handlers), port)

    def cancel_all(self) -> None:
        for turns in (self._drawing, self._reading, self._saving):
            turns.cancel_all()

    async def setup(self, _: Request) -> Response:
        own = {"document": self._launch.document, "files": self._launch.files}
        return Response(json.dumps(form() | own | {"mostBytes": limits.FILE_BYTES}))

    async def upload(self, request: Request) -> Response:
        name = tidy(request.query_params.get("name", ""))[:200] or "the file"
        content = await _body(request, limits.FILE_BYTES, name)
        return JSONResponse(self._launch.uploads.add(Upload(name, content)))

    async def columns(self, request: Request) -> Response:
        _, (_, file, options) = await self._asked(request)
        if not isinstance(file, Upload):
            raise InputError("only a file has columns to choose")
        work = partial(choices_in, file, DataOptions.of(options))
        return JSONResponse(await self._reading.take(_page(request), work, request.receive()))

    async def picture(self, request: Request) -> Response:
        asked, document = await self._asked(request)
        with well_formed():
            side, sketch = int(asked.get("side", 720)), asked.get("sketch", "")
            if side not in _SIDES or sketch not in SKETCHES:
                raise ValueError
            place, shown = Place.of(asked.get("place", {})), str(asked.get("shown", ""))
        page, key = _page(request), (asked["document"], side, sketch)

        def work() -> bytes:
            viewer = self._viewers.pop(page, Viewer())
            self._viewers[page] = viewer  # as the latest
            if len(self._viewers) > _MOST_VIEWERS:
                del self._viewers[next(iter(self._viewers))]
            viewer.turn_to(key, partial(Screen, document, side, sketch))
            return viewer.answer(place, shown)

        return _bytes(await self._drawing.take(page, work, request.receive()))

    async def download(self, request: Request) -> Response:
        asked, document = await self._asked(request)
        kind = str(asked.get("format"))
        if kind == "course":
            work = partial(downloads.course, document, self._launch.files)
        else:
            work = partial(downloads.output, document, kind, bool(asked.get("everyStop")))
        return _bytes(await self._saving.take(_page(request), work, request.receive()))

    async def _asked(self, request: Request) -> tuple[dict[str, Any], Document]:
        body = await _body(request, limits.REQUEST_BYTES, "the request")
        with well_formed():
            asked = json.loads(body)
            return asked, Document.of(asked["document"], self._launch)


def _page(request: Request) -> str:
    return request.headers["x-studio-page"]


def _bytes(content: bytes) -> Response:
    return Response(content, media_type="application/octet-stream")


async def _body(request: Request, limit: int, name: str) -> bytes:
    refusal = TooLarge(f"{name} is larger than {limit // 10**6:,} MB, the limit")
    if int(request.headers.get("content-length", 0)) > limit:
        raise refusal
    body = bytearray()
    async for chunk in request.stream():
        body += chunk
        if len(body) > limit:
            raise refusal
    return bytes(body)


async def _file(request: Request) -> Response:
    path = _FILES.get(request.path_params.get("name", "index.html"))
    if not path or path.suffix not in _TYPES:
        return Response("Not found", 404)
    return Response(path.read_bytes(), media_type=_TYPES[path.suffix])


async def _failure(status: int, _: Request, problem: Exception) -> Response:
    is_memory = isinstance(problem, MemoryError)
    message = "out of memory: use fewer points or steps" if is_memory else str(problem)
    return Response(json.dumps({"error": message}), status, media_type="application/json")
