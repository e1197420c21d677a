"""Scenes on a clock: the frames and the stops that writers take."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from .. import progress
from ..story.moments import Beat, Moment
from ..story.ticks import allot, moments
from .look import Look
from .scene import Notes, Scene
from .shapes import Colour, colours_of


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
                began = self.ticks - (1 if beat.moves else ticks)  # its last picture
                moment = beat.moment._replace(time=began / self.fps)
                self.stops.append(Stop(scene, moment, before, self.ticks - 1))

    def moments(self) -> Iterator[tuple[Scene, Moment, int]]:
        tick, latest = 0, dict[Scene, Beat]()
        for scene, beat, ticks in self.beats:
            for moment, length in moments(beat, latest.get(scene), ticks, self.fps):
                yield scene, moment._replace(time=tick / self.fps), length
                tick += length
            latest[scene] = beat

    def colours(self) -> set[Colour]:
        """Those of the shapes, from the first and last beat of each kind, and halfway through."""
        samples: dict[object, list[tuple[Scene, Moment]]] = {}
        for scene, beat, _ in self.beats:
            halfway = beat.moment._replace(progress=0.5, seconds=beat.seconds)
            kind = scene, beat.moment.phase, beat.moment.cue, beat.moves
            first = samples.get(kind, [])[:1]
            samples[kind] = [*first, (scene, halfway if beat.moves else beat.moment)]
        layers = (each for kind in samples.values() for s, m in kind for each in s.layers(m))
        return {colour for shapes, _ in layers for shape in shapes for colour in colours_of(shape)}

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
