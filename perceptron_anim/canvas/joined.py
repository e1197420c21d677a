"""Clips one after another, on one clock."""

from collections.abc import Iterator, Sequence

from .clip import Clip, Colours, Frame, Section


class JoinedClip(Clip):
    """Each part is drawn as it would be alone, so a stop's moment keeps its part's own time."""

    def __init__(self, title: str, parts: Sequence[Clip], names: Sequence[str]) -> None:
        first, self._parts = parts[0], parts
        self.title, self.look = title, first.look
        self.size, self.fps, self.loop = first.size, first.fps, first.loop
        self.beats = [beat for part in parts for beat in part.beats]
        self.stops, self.sections, self.ticks = [], [], 0
        for part, name in zip(parts, names, strict=True):
            stops = range(len(self.stops), len(self.stops) + len(part.stops))
            self.sections.append(Section(name, stops, range(self.ticks, self.ticks + part.ticks)))
            self.stops += [stop._replace(tick=self.ticks + stop.tick) for stop in part.stops]
            self.ticks += part.ticks

    def colours(self) -> Colours:
        each = [part.colours() for part in self._parts]
        return Colours(
            {colour for colours in each for colour in colours.of_shapes},
            {colour for colours in each for colour in colours.veiled},
            [theme for colours in each for theme in colours.themes],
            [logo for colours in each for logo in colours.of_logos],
        )

    def _drawn(self) -> Iterator[Frame]:
        for part in self._parts:
            yield from part._drawn()
