"""Scenes on a clock: the frames and the stops that writers take."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..story.moments import Moment
from ..story.ticks import allot, moments
from .look import Look
from .scene import Notes, Scene


class Frame(NamedTuple):
    pixels: NDArray[np.uint32]  # RGBA rows, valid only until the next frame is drawn
    changed: NDArray[np.intp]  # flat indices of the pixels that differ from the frame before
    ticks: int


class Stop(NamedTuple):
    scene: Scene
    moment: Moment
    before: Moment | None
    tick: int  # the last one of its beat

    @property
    def notes(self) -> Notes:
        return self.scene.notes(self.moment, self.before)


class Clip:
    def __init__(self, title: str, scenes: Sequence[Scene], look: Look, longest: float) -> None:
        self.title, self.look, options = title, look, look.options
        self.size, self.fps, self.loop = options.size, options.fps, options.loop
        beats = [(scene, beat) for scene in scenes for beat in scene.beats]
        seconds, exactly = options.duration or longest, options.duration is not None
        lengths = allot([beat for _, beat in beats], self.fps, seconds, exactly)
        self.beats = [(*each, ticks) for each, ticks in zip(beats, lengths, strict=True) if ticks]
        self.stops: list[Stop] = []
        self.ticks = 0
        for scene, beat, ticks in self.beats:
            self.ticks += ticks
            if beat.stop:
                before = next((s.moment for s in self.stops[-1:] if s.scene is scene), None)
                self.stops.append(Stop(scene, beat.moment, before, self.ticks - 1))

    def moments(self) -> Iterator[tuple[Scene, Moment, int]]:
        for scene, beat, ticks in self.beats:
            yield from ((scene, *each) for each in moments(beat, ticks, self.fps))

    def frames(self) -> Iterator[Frame]:
        from .raster import Canvas

        canvas, done = Canvas(self.look), 0
        for scene, moment, ticks in self.moments():
            canvas.show(scene, moment)
            yield Frame(canvas.pixels, canvas.changes(), ticks)
            done += ticks
            progress.report("Drawing", done, self.ticks)

    def stills(self, stops: Sequence[Stop]) -> Iterator[NDArray[np.uint32]]:
        from .raster import Canvas

        canvas = Canvas(self.look)
        for done, stop in enumerate(stops, 1):
            canvas.show(stop.scene, stop.moment)
            yield canvas.pixels
            progress.report("Drawing", done, len(stops))
