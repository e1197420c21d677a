"""What each command does with its arguments."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from ...errors import InputError, counted
from .terminal import complain, say


def render(given: dict[str, Any]) -> int:
    from ...api import compose
    from ...export import format_of
    from ...export.targets.series import unnumbered

    data, name = given.pop("data", None), given.pop("name", None)
    stem = name or {None: "demo", "-": "input"}.get(data) or Path(data).stem
    outputs = given.pop("output", [Path("outputs", f"{unnumbered(stem)}.gif")])
    for output in outputs:
        format_of(Path(output))
    animation = compose(data, name, given)
    written = animation.save(*outputs)
    say(f"{animation.summary}; wrote {_sizes(written)}")
    return 0


def lesson(given: dict[str, Any]) -> int:
    from ...lessons import LESSONS

    if "name" in given:
        return render(given)
    if given:
        raise InputError("name a lesson; perceptron-anim lesson, alone, lists them")
    for name, about in LESSONS.items():
        say(f"{name:17}{about}")
    return 0


def batch(given: dict[str, Any]) -> int:
    from ..batches import Result, results

    def tell(result: Result) -> None:
        names = ", ".join(map(str, result.outputs))
        if result.status == "failed":
            complain("error", f"{names}: {result.message}")
        elif result.status == "made":
            say(f"{result.message}; wrote {_sizes(result.outputs)}")
        elif result.status == "to make":
            say(f"would make {names}")

    tally: dict[str, int] = {}
    for _, result in results(**given):
        tell(result)
        tally[result.status] = tally.get(result.status, 0) + 1
    counts = ", ".join(f"{number:,} {status}" for status, number in sorted(tally.items()))
    say(f"{counted(sum(tally.values()), 'clip')}: {counts}")
    return int("failed" in tally)


def studio(given: dict[str, Any]) -> int:
    from ..studio import serve

    def announce(address: str) -> None:
        say(address)
        say("The studio is at this address. Press Ctrl-C to stop it.")

    data, port, no_open = (given.pop(name, None) for name in ("data", "port", "no_open"))
    serve(data, given, port, not no_open, announce)
    return 0


def words(given: dict[str, Any]) -> int:
    from .words_file import write_words

    write_words(**given)
    return 0


def _sizes(files: Sequence[Path]) -> str:
    if len(files) > 12:
        total = sum(file.stat().st_size for file in files)
        return f"{len(files)} files, {files[0]} to {files[-1]} ({_size(total)})"
    return ", ".join(f"{file} ({_size(file.stat().st_size)})" for file in files)


def _size(size: int) -> str:
    return f"{size / 1e6:.1f} MB" if size >= 1e6 else f"{max(1, round(size / 1e3))} kB"


COMMANDS: dict[str, Callable[[dict[str, Any]], int]] = {
    "render": render,
    "lesson": lesson,
    "batch": batch,
    "studio": studio,
    "words": words,
}
