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
from .shapes import Colour, Fill, Shape, colours_of
from .theme import Theme, mix
from .transcript import Passage, transcript, unsaid


class Frame(NamedTuple):
    pixels: NDArray[np.uint32]  # RGBA rows, valid only until the next frame is drawn
    changed: NDArray[np.int32]  # flat indices; the other pixels are as in the frame before
    ticks: int


class Stop(NamedTuple):
    scene: Scene
    moment: Moment
    before: Moment | None
    tick: int  # the last one of its beat
    look: Look
    held: int  # the ticks, up to `tick`, for which its picture stands still

    @property
    def notes(self) -> Notes:
        return self.scene.notes(self.moment, self.before)

    @property
    def transcript(self) -> list[Passage]:
        """What its picture says, but for the lines that its notes have already."""
        return unsaid(transcript(self.scene, self.moment, self.look.theme), self.notes)


class Section(NamedTuple):
    """A part of a joined clip."""

    name: str
    stops: range  # indices
    ticks: range


class Colours(NamedTuple):
    """All that a palette has to serve."""

    of_shapes: set[Colour]
    veiled: set[Colour]  # of flat areas, seen through others
    themes: list[Theme]
    of_logos: list[NDArray[np.uint8]]  # a row for each pixel


class Clip:
    def __init__(self, title: str, scenes: Sequence[Scene], look: Look, longest: float) -> None:
        self.title, self.look, options = title, look, look.options
        self.size, self.fps, self.loop = options.size, options.fps, options.loop
        beats = [(scene, beat) for scene in scenes for beat in scene.beats]
        seconds, exactly = options.duration or longest, options.duration is not None
        lengths = allot([beat for _, beat in beats], self.fps, seconds, exactly)
        self.beats = [(*each, ticks) for each, ticks in zip(beats, lengths, strict=True) if ticks]
        self.stops: list[Stop] = []
        self.sections: list[Section] = []
        self.ticks, latest = 0, dict[Scene, Beat]()
        for scene, beat, ticks in self.beats:
            self.ticks += ticks
            if beat.stop:
                before = next((s.moment for s in self.stops[-1:] if s.scene is scene), None)
                began = self.ticks - (1 if beat.moves else ticks)  # its last picture
                moment = beat.moment._replace(time=began / self.fps)
                *_, (_, held) = moments(beat, latest.get(scene), ticks, self.fps)
                self.stops.append(Stop(scene, moment, before, self.ticks - 1, look, held))
            latest[scene] = beat

    def moments(self) -> Iterator[tuple[Scene, Moment, int]]:
        tick, latest = 0, dict[Scene, Beat]()
        for scene, beat, ticks in self.beats:
            for moment, length in moments(beat, latest.get(scene), ticks, self.fps):
                yield scene, moment._replace(time=tick / self.fps), length
                tick += length
            latest[scene] = beat

    def colours(self) -> Colours:
        """Shapes are sampled from the first and last beat of each kind, and of each caption."""
        samples: dict[object, list[tuple[Scene, Moment]]] = {}
        for scene, beat, _ in self.beats:
            halfway = beat.moment._replace(progress=0.5, seconds=beat.seconds)
            kind = scene, beat.moment.phase, beat.moment.cue, beat.moves
            if beat.stop and not beat.moves:
                samples[scene, beat.moment.caption] = [(scene, beat.moment)]
            first = samples.get(kind, [])[:1]
            samples[kind] = [*first, (scene, halfway if beat.moves else beat.moment)]
        drawn, veiled = set[Colour](), set[Colour]()
        for scene, moment in dict.fromkeys(each for kind in samples.values() for each in kind):
            shapes = [shape for layer, _ in scene.layers(moment) for shape in layer]
            drawn.update(colour for shape in shapes for colour in colours_of(shape))
            if moment.progress == 1:
                veiled |= _veiled(shapes)
        theme, logo = self.look.theme, self.look.logo
        return Colours(drawn, veiled, [theme], [logo.colours(theme.paper)] if logo else [])

    def frames(self) -> Iterator[Frame]:
        done = 0
        for frame in self._drawn():
            yield frame
            done += frame.ticks
            progress.report("Drawing", done, self.ticks)

    def _drawn(self) -> Iterator[Frame]:
        from .raster import Canvas

        canvas = Canvas(self.look)
        for scene, moment, ticks in self.moments():
            yield Frame(canvas.pixels, canvas.show(scene, moment), ticks)

    def stills(self, stops: Sequence[Stop]) -> Iterator[NDArray[np.uint32]]:
        from .raster import Canvas

        canvas = Canvas(self.look)
        for done, stop in enumerate(stops, 1):
            if stop.look is not canvas.look:
                canvas = Canvas(stop.look)
            canvas.show(stop.scene, stop.moment)
            yield canvas.pixels
            progress.report("Drawing", done, len(stops))


def _veiled(shapes: Sequence[Shape]) -> set[Colour]:
    fills = {shape.colour for shape in shapes if isinstance(shape, Fill)}
    grounds, veils = [c for c in fills if c[3] == 1], [c for c in fills if 0 < c[3] < 1]
    return {mix(ground, (*veil[:3], 1), veil[3]) for ground in grounds for veil in veils}
