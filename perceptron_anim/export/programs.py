"""An encoder as another program. It never outlives its block, and its failure is raised."""

import os
import shutil
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from typing import IO, cast

from ..errors import OutputError
from . import cores

# Windows gives a program a console window of its own, if its parent has none.
_NO_WINDOW = getattr(subprocess, "CREATE_NO_WINDOW", 0)


class Program:
    def __init__(self, name: str, process: "subprocess.Popen[bytes]", log: IO[bytes]) -> None:
        self._name, self._process, self._log = name, process, log
        self._input = cast(IO[bytes], process.stdin)

    def feed(self, packet: bytes) -> None:
        with suppress(OSError, ValueError):  # a broken pipe: the program's status says why
            self._input.write(packet)
            self._input.flush()
            return
        self.finish()

    def finish(self) -> None:
        with suppress(OSError):
            self._input.close()
        if status := self._process.wait():
            self._log.seek(0)
            said = self._log.read().decode(errors="replace").strip().splitlines()
            reason = said[-1].rpartition("] ")[2] if said else f"it was stopped (status {status})"
            raise OSError(f"{self._name} failed: {reason}")


def find_ffmpeg() -> str:
    needed = "ffmpeg is needed for .mp4, .pptx and .html, but"
    try:
        from imageio_ffmpeg import get_ffmpeg_exe

        program: str = get_ffmpeg_exe()
    except (ImportError, RuntimeError):
        raise OutputError(
            f"{needed} none was found: run pip install --force-reinstall imageio-ffmpeg, "
            "or install ffmpeg and set IMAGEIO_FFMPEG_EXE to its path"
        ) from None
    if not any(map(shutil.which, [program, f"{program}.exe"])):
        raise OutputError(
            f"{needed} IMAGEIO_FFMPEG_EXE names {program}, which is no program: correct or unset it"
        )
    return program


@contextmanager
def running(
    name: str, command: Sequence[str], settings: Mapping[str, str] = {}
) -> Iterator[Program]:
    """`settings` are added to its environment."""
    room = 1 << 20 if cores.spare() else -1  # a wide pipe is quicker, but a user has few
    with (
        TemporaryFile() as log,
        subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=log,
            env={**os.environ, **settings},
            pipesize=room,
            creationflags=_NO_WINDOW,
        ) as process,
    ):
        program = Program(name, process, log)
        try:
            yield program
            program.finish()
        finally:
            process.kill()
            with suppress(OSError):
                program.finish()
