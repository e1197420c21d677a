"""Frames, stops or tables to files. The suffix picks the writer, which is imported when used."""

from collections.abc import Sequence
from contextlib import ExitStack
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

from ..errors import InputError, listing, quoted
from ..upgrades import check_matplotlib_is_whole
from .source import Source
from .targets.drafts import Drafts, check_target, reported
from .targets.series import check_apart, files_of, is_numbered


class Format(NamedTuple):
    module: str
    takes: str  # "frames" through `recorder`; "stops" or "tables" through `write`
    numbered: bool = False  # whether a name like step-%03d.png gives every stop
    has_video: bool = False


FORMATS = {
    ".gif": Format("gif", "frames"),
    ".mp4": Format("mp4", "frames", has_video=True),
    ".pptx": Format("deck", "frames", has_video=True),
    ".html": Format("player", "frames", has_video=True),
    ".png": Format("png", "stops", numbered=True),
    ".svg": Format("svg", "stops", numbered=True),
    ".pdf": Format("pdf", "stops", numbered=True),
    ".srt": Format("subtitles", "stops"),
    ".vtt": Format("subtitles", "stops"),
    ".json": Format("trace", "tables"),
    ".csv": Format("spreadsheet", "tables"),
    ".md": Format("markdown", "tables"),
    ".tex": Format("latex", "tables"),
    ".py": Format("script", "tables"),
}


def format_of(target: Path) -> Format:
    found = FORMATS.get(target.suffix.lower())
    if not found:
        suffixes = listing(FORMATS, "or")
        raise InputError(f"the output {quoted(target.name)} must end in {suffixes}")
    if is_numbered(target) and not found.numbered:
        raise InputError(f"{target.name} is numbered, which only .png, .svg and .pdf can be")
    return found


def check(targets: Sequence[Path], source: Source) -> None:
    """Refuse whatever can be known to fail, before any drawing."""
    for target in targets:
        found = format_of(target)
        check_target(target, source.inputs)
        if found.takes != "tables":
            check_matplotlib_is_whole()
            source.check_picture()
        if found.takes == "frames" and source.is_transparent:
            raise InputError(
                f"--background transparent is for .png, .svg and .pdf: for {target.name}, "
                "give your slide's colour instead"
            )
        if found.has_video:
            from .encoding.ffmpeg import find_ffmpeg
            from .encoding.h264 import check_level

            check_level(source.options.size, source.options.fps, target.suffix)
            find_ffmpeg()


def write(targets: Sequence[Path], source: Source) -> list[Path]:
    """The files written. Those that take frames share one drawing pass."""
    check(targets, source)
    if any(map(is_numbered, targets)):
        check_apart(targets, len(source.clip.stops))
    with Drafts() as drafts, ExitStack() as recorders:
        for target in targets:
            drafts.prepare(target)
        clips = [target for target in targets if format_of(target).takes == "frames"]
        for target in targets:
            if target not in clips:
                with reported(target):
                    _writer(target).write(target, drafts, source)
        adders = []
        for target in clips:
            with reported(target):
                recorders.enter_context(reported(target))  # a recorder can fail as it closes
                recorder = _writer(target).recorder(drafts.new(target), source)
                adders.append((target, recorders.enter_context(recorder)))
        if adders:
            for frame in source.clip.frames():
                for target, add in adders:
                    with reported(target):
                        add(frame)
    return [file for target in targets for file in files_of(target, drafts.written)]


def _writer(target: Path) -> ModuleType:
    return import_module(f".{format_of(target).module}", __name__)
