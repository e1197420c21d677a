"""Listens on the loopback address until it is interrupted."""

import os
import socket
import threading
import webbrowser
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any

import uvicorn

from ...errors import InputError, quoted
from ...options.values import whole
from .launch import Launch
from .routes import Studio
from .turns import notices_collected

_LOOPBACK = "127.0.0.1"
_USUAL_PORT = 8957  # so that a page left open finds the studio when it is started again


class _Server(uvicorn.Server):
    def __init__(self, studio: Studio, ready: Callable[[], None]) -> None:
        settings = uvicorn.Config(
            studio.app, log_level="error", lifespan="off", ws="none", timeout_graceful_shutdown=5
        )
        super().__init__(settings)
        self._studio, self._ready = studio, ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup(sockets)
        self._ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._studio.cancel_all()
        await super().shutdown(sockets)


def serve(
    data: str | None,
    options: Mapping[str, Any],
    port: str | None,
    opens: bool,
    announce: Callable[[str], None],
) -> None:
    launch = Launch(data, options)
    with _listener(port) as listener, notices_collected(), suppress(KeyboardInterrupt):
        number = listener.getsockname()[1]
        address, studio = f"http://{_LOOPBACK}:{number}/", Studio(launch, number)

        def ready() -> None:
            announce(address)
            if opens:  # some browsers keep the caller waiting until they close
                threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

        try:
            _Server(studio, ready).run([listener])
        finally:
            studio.cancel_all()


def _listener(port: str | None) -> socket.socket:
    if port is None:
        with suppress(OSError):
            return _bound(_USUAL_PORT)
        return _bound(0)
    try:
        return _bound(whole(0, 65535)(port))
    except ValueError as problem:
        raise InputError(f"--port {quoted(port)} {problem}") from None
    except OSError as problem:
        reason = os.strerror(problem.errno or 0).lower()
        raise InputError(f"--port {port}: {reason}; choose another, or leave it out") from None


def _bound(port: int) -> socket.socket:
    listener = socket.create_server((_LOOPBACK, port))
    # Connections inherit this. Without it, a small answer is held back for 40 ms.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
