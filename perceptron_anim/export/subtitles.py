"""Subtitles as SubRip (.srt) or WebVTT (.vtt), timed to the clip's frames."""

import html
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from ..canvas import Clip, Scene
from ..story.moments import Moment, Phase
from .source import Source
from .targets.drafts import Drafts

_BRIEFEST = 0.8  # seconds
_JOINER = "\u2060"  # invisible


class _Subtitle(NamedTuple):
    start: int  # in ticks
    end: int
    text: str
    moments: list[Moment]


def write(target: Path, drafts: Drafts, source: Source) -> None:
    clip, is_vtt = source.clip, target.suffix.lower() == ".vtt"
    blocks = ["WEBVTT\n"] if is_vtt else []
    for number, (start, end, text, _) in enumerate(_readable(clip), 1):
        times = " --> ".join(
            _clock(tick / clip.fps, "." if is_vtt else ",") for tick in (start, end)
        )
        lines = "\n".join(line for line in text.splitlines() if line.strip())
        escaped = html.escape(lines, quote=False) if is_vtt else _without_markup(lines)
        blocks.append(f"{number}\n{times}\n{escaped}\n")
    drafts.new(target).write_text("\n".join(blocks) + "\n", encoding="utf-8", newline="\n")


def _readable(clip: Clip) -> Iterator[_Subtitle]:
    """Every caption. Of verdicts that pass too quickly to be read, only which steps they cover."""

    def is_brief(each: _Subtitle) -> bool:
        return not each.moments[0].caption and each.end - each.start < _BRIEFEST * clip.fps

    said: list[_Subtitle] = []
    for each in _said(clip):
        if said and each.moments[0].phase == Phase.REST and is_brief(each):
            said[-1] = said[-1]._replace(end=each.end)  # a step's verdict stays to its end
        else:
            said.append(each)
    for brief, group in groupby(said, is_brief):
        subtitles = list(group)
        if not brief:
            yield from (each for each in subtitles if each.text.strip())
            continue
        moments = [moment for each in subtitles for moment in each.moments]
        first, last = max(1, moments[0].span[0] or moments[0].step), moments[-1].step
        key = "subtitles.steps" if first < last else "subtitles.step"
        text = clip.look.say(key, first=first, last=last)
        merged = _Subtitle(subtitles[0].start, subtitles[-1].end, text, moments)
        if last and not is_brief(merged):
            yield merged


def _said(clip: Clip) -> Iterator[_Subtitle]:
    def text_of(scene: Scene, moment: Moment) -> str:
        return moment.caption or scene.verdict(moment)

    start = 0
    for text, group in groupby(clip.beats, lambda each: text_of(each[0], each[1].moment)):
        beats = list(group)
        end = start + sum(ticks for _, _, ticks in beats)
        yield _Subtitle(start, end, text, [beat.moment for _, beat, _ in beats])
        start = end


def _clock(seconds: float, mark: str) -> str:
    whole, thousandths = divmod(round(1000 * seconds), 1000)
    return f"{whole // 3600:02}:{whole // 60 % 60:02}:{whole % 60:02}{mark}{thousandths:03}"


def _without_markup(text: str) -> str:
    """SubRip has no escapes, so whatever a player would take for a tag or a time is broken up."""
    return re.sub(r"<(?! ?[\d−θ])|[{\\]|--(?=>)", lambda match: match[0] + _JOINER, text)
