"""An encoder as another program. It never outlives its block, and its failure is raised."""

import os
import subprocess
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from tempfile import TemporaryFile
from typing import IO, cast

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
