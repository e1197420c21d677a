"""Parsing and --help, built from the options' own declarations."""

import argparse
import re
from collections.abc import Sequence
from dataclasses import fields
from typing import Any, NoReturn

from ...errors import InputError, suggestion
from ...options import (
    DataOptions,
    LessonOptions,
    Options,
    PictureOptions,
    RecordingOptions,
    TrainingOptions,
    VaryOptions,
    flag,
)
from ...options.groups import LANGUAGES
from ...version import __version__

_EXAMPLES = """examples:
  perceptron-anim render -o trick.gif
  perceptron-anim render marks.csv --features cgpa,iq --label placed -o a.gif -o a.mp4
  perceptron-anim render or --init 0.1,0.3 --threshold 0.5 --rate 0.2 --order cyclic \\
      --layout lecture -o or.pptx -o or.tex
  perceptron-anim render blobs --vary rate=0.01,0.1,1 -o rates.gif
  perceptron-anim render marks.csv --history weights.csv -o mine.gif
  perceptron-anim lesson bias -o bias.gif
  perceptron-anim lesson xor --lang es -o xor.mp4 -o xor.srt
  perceptron-anim batch course.toml
  perceptron-anim studio marks.csv"""
_DATA = (
    "a CSV file or workbook, - for standard input, or built in: blobs, and, or, nand, nor, xor, "
    "overlap, narrow, offset, moons, circles, blobs3, iris"
)
_OUTPUT = (
    "may repeat; the suffix picks the format: .gif .mp4 .png .svg .pdf .pptx .html, subtitles as "
    ".srt .vtt, the worked table as .json .csv .md .tex, or the loop as .py; step-%%03d.png gives "
    "every stop "
    "(default: outputs/NAME.gif)"
)


class _Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        self.flags: dict[str, bool] = {}  # whether each takes a value
        super().__init__(
            formatter_class=argparse.RawDescriptionHelpFormatter,
            argument_default=argparse.SUPPRESS,
            allow_abbrev=False,
            epilog=_EXAMPLES,
            **settings,
        )

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{message}; see {self.prog} --help")

    def add_options(self, *groups: type[Options], writes: bool = True) -> None:
        if writes:
            self.add_argument("-o", "--output", action="append", metavar="FILE", help=_OUTPUT)
            self.flags["--output"] = True
        for group in groups:
            section = self.add_argument_group(group.heading)
            for each in fields(group):
                value, meaning = each.metadata["value"], each.metadata["meaning"]
                switch = "store_true" if each.default is False else argparse.BooleanOptionalAction
                kind = {"metavar": value} if value else {"action": switch}
                section.add_argument(flag(each.name), help=meaning, **kind)
                self.flags[flag(each.name)] = bool(value)

    def read(self, words: Sequence[str]) -> dict[str, Any]:
        joined: list[str] = []
        for word in words:  # argparse would take a value such as -1,2,0 for an option
            if joined and self.flags.get(joined[-1]) and re.match(r"-(?!-|[oh]$)", word):
                joined[-1] += f"={word}"
            else:
                joined.append(word)
        if sum(word.partition("=")[0] == "--vary" for word in joined) > 1:
            self.error("--vary can be given once; a batch file's sweep varies several options")
        given, unknown = self.parse_known_intermixed_args(joined)
        if unknown:
            word = unknown[0].partition("=")[0]
            kind = "there is no option" if word.startswith("-") else "nothing expects"
            self.error(f"{kind} {word}{suggestion(word, self.flags)}")
        return vars(given)


def parse(words: Sequence[str]) -> dict[str, Any]:
    """The command under "command", and only the options that were given."""
    about = "Lecture animations of the perceptron learning, exact to the last digit."
    parser = _Parser(prog="perceptron-anim", description=about)
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, usage: str, meaning: str) -> _Parser:
        usage = f"perceptron-anim {name} {usage}"
        return commands.add_parser(name, usage=usage, help=meaning, description=meaning)

    render = command("render", "[DATA] [-o FILE] [options]", "train a perceptron and show the run")
    render.add_argument(
        "data", nargs="?", metavar="DATA", help=f"{_DATA} (default: blobs); or a .json trace"
    )
    render.add_options(DataOptions, TrainingOptions, RecordingOptions, PictureOptions, VaryOptions)

    lesson = command("lesson", "[NAME] [DATA] [-o FILE] [options]", "make a captioned lesson")
    lesson.add_argument("name", nargs="?", metavar="NAME", help="leave out to list the lessons")
    lesson.add_argument(
        "data", nargs="?", metavar="DATA", help=f"for a lesson that trains: {_DATA}"
    )
    lesson.add_options(LessonOptions, DataOptions, TrainingOptions, PictureOptions)

    batch = command("batch", "FILE [options]", "make every clip of a course file")
    batch.add_argument("course", metavar="FILE", help="a TOML file of [defaults] and [[clip]]s")
    batch.add_argument("-j", "--jobs", metavar="N", help="cores to use (default: all)")
    batch.add_argument("--force", action="store_true", help="also make clips that are up to date")
    batch.add_argument("--dry-run", action="store_true", help="only list what would be made")
    batch.flags = {"--jobs": True, "--force": False, "--dry-run": False}

    studio = command("studio", "[DATA] [options]", "edit, play and download in your browser")
    studio.add_argument("data", nargs="?", metavar="DATA", help=f"{_DATA} (default: blobs)")
    studio.add_argument("--port", metavar="N", help="(default: 8957, or any that is free)")
    studio.add_argument("--no-open", action="store_true", help="only print the address")
    studio.flags = {"--port": True, "--no-open": False}
    studio.add_options(DataOptions, TrainingOptions, PictureOptions, VaryOptions, writes=False)

    wording = command("words", "[options]", "print the built-in words as a file for --words")
    wording.add_argument("--lang", metavar="|".join(LANGUAGES), help="(default: en)")
    wording.add_argument("--lesson", metavar="NAME", help="only this lesson's words")
    wording.add_argument("-o", "--output", metavar="FILE", help="write a new file instead")
    wording.flags = {"--lang": True, "--lesson": True, "--output": True}

    if not words or words[0] not in commands.choices:
        parser.parse_args(words or ["--help"])
    return {"command": words[0], **commands.choices[words[0]].read(words[1:])}
