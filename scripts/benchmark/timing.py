"""Times whole processes in turn, so that a noisy machine treats them alike."""

import os
import shlex
import subprocess
import sys
import time
from collections.abc import Iterable, Sequence
from statistics import median
from typing import NamedTuple

RUNS = int(os.environ.get("RUNS", "3"))
Command = Sequence[str]


class Timing(NamedTuple):
    times: list[float]
    megabytes: float  # the peak of the largest single process

    @property
    def seconds(self) -> float:
        return median(self.times)

    def over(self, other: "Timing") -> float:
        """The median of the ratios within each turn."""
        return median(a / b for a, b in zip(self.times, other.times, strict=True))


def ours(arguments: str) -> Command:
    return [sys.executable, "-m", "perceptron_anim", *shlex.split(arguments)]


def in_turn(commands: Sequence[Command], runs: int = RUNS) -> list[Timing]:
    turns = [list(map(_measure, commands)) for _ in range(runs)]
    each = zip(*turns, strict=True)
    return [Timing([s for s, _ in results], max(mb for _, mb in results)) for results in each]


def table(head: str, rows: Iterable[Iterable[object]]) -> None:
    """Prints Markdown, a row at a time."""
    print(f"\n| {head} |\n|{'---|' * (head.count('|') + 1)}")
    for row in rows:
        print(
            "|",
            " | ".join(f"{c:.2f}" if isinstance(c, float) else str(c) for c in row),
            "|",
            flush=True,
        )


def _measure(command: Command) -> tuple[float, float]:
    # A child's peak memory starts from its parent's, so this process must stay small.
    start = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"failed: {shlex.join(command)}")
    return time.perf_counter() - start, usage.ru_maxrss / (
        2**20 if sys.platform == "darwin" else 1024
    )
