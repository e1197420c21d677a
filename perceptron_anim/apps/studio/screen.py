"""A document's clip: any of its pictures, and what the page must know about them."""

from bisect import bisect_right
from typing import Any, NamedTuple

from ...animation import Animation
from ...canvas import Clip, Scene
from ...canvas.contrast import is_dark
from ...canvas.raster import Canvas
from ...canvas.theme import hex_code
from ...data.files.content import Upload
from ...learning import Run
from ...options import PictureOptions
from ...story.moments import Moment, Phase
from .document import Document, Recipe
from .empty_plot import empty_plot
from .handles import handles
from .patches import Pixels
from .table import Table
from .turns import new_notices

# A drag may need only the first or the last picture, and these clips are far quicker to make.
SKETCHES: dict[str, dict[str, Any]] = {
    "": {},
    "start": {"duration": "3", "show": "last", "max_steps": "30"},
    "end": {"duration": "3", "show": "last"},
}


class Place(NamedTuple):
    """The end; or a tick, unless the `mark` of the picture that was there has moved."""

    tick: int
    mark: list[int]
    end: bool

    @classmethod
    def of(cls, given: dict[str, Any]) -> "Place":
        mark = [*map(int, given.get("mark", []))]
        return cls(int(given.get("tick", 0)), mark, bool(given.get("end")))


class Picture(NamedTuple):
    scene: Scene
    moment: Moment
    ticks: range

    @property
    def mark(self) -> list[int]:
        """Its place in the run, by which the same place is found after a change."""
        return [self.moment.step, self.moment.phase, self.moment.cue]


class Screen:
    _clip: Clip
    _setting: object = None

    def __init__(self, document: Document, side: int, sketch: str, before: "Screen | None") -> None:
        """The frame's shorter `side` is in pixels: it suits the window, and not --size."""
        self._document, self._runs, notices = document, list[Run](), new_notices()
        size = PictureOptions.of(document.options).size
        changes = {"size": [round(length * side / min(size)) for length in size]}
        if max(changes["size"]) > 3 * side:  # a strip
            changes = {}
        table, self._facts = document.data, dict[str, Any](isSketch=bool(sketch))
        if isinstance(table, Table) and table.lack:
            self._clip = empty_plot(table, document.options | changes)
            self._facts["lack"] = table.lack
        else:
            animation = self._trained(changes | SKETCHES[sketch], bool(sketch))
            self._setting = _setting_of(animation)
            if before and before._setting == self._setting:
                animation.look = before._clip.look  # with its fonts open, and its text measured
            self._clip = animation.clip
        self._facts["notices"] = list(dict.fromkeys(notices))
        self._pictures, tick = list[Picture](), 0
        for scene, moment, length in self._clip.moments():
            self._pictures.append(Picture(scene, moment, range(tick, tick + length)))
            tick += length
        self._stops = {self._at(stop.tick).ticks.start: stop for stop in self._clip.stops}
        look = self._clip.look
        self._canvas: Canvas = (
            before._canvas if before and before._clip.look is look else Canvas(look)
        )

    def _trained(self, changes: dict[str, Any], is_sketch: bool) -> Animation:
        document = self._document
        lesson, data, options = Recipe.of(document, is_sketch)
        used, animation = Recipe(lesson, data, options | changes).made()
        self._runs = list(animation.runs)
        unused = [name for name in document.options if name not in used.options]
        self._facts["unused"] = [*unused, "data"] if data is not used.data else unused
        self._facts["summary"] = "" if is_sketch else animation.summary
        if isinstance(document.data, Upload) and self._runs:
            read = self._runs[0].data
            self._facts["read"] = {"features": read.features, "label": read.class_column}
        return animation

    def draw(self, place: Place) -> tuple[Picture, Pixels]:
        picture = self._find(place)
        self._canvas.show(picture.scene, picture.moment)
        return picture, self._canvas.pixels

    def _at(self, tick: int) -> Picture:
        index = bisect_right(self._pictures, tick, key=lambda picture: picture.ticks.start)
        return self._pictures[max(0, index - 1)]

    def _find(self, place: Place) -> Picture:
        if place.end:
            return self._pictures[-1]
        found, mark = self._at(place.tick), place.mark
        if not mark or found.mark == mark:
            return found
        later = next((each for each in self._pictures if each.mark > mark), None)
        return self._at(later.ticks.start - 1) if later else self._pictures[-1]

    def facts_of(self, picture: Picture) -> dict[str, Any]:
        scene, moment, ticks = picture
        stop = self._stops.get(ticks.start)
        notes = stop.notes if stop else None
        return {
            "tick": ticks.start,
            "until": ticks.stop,
            "mark": picture.mark,
            "isStart": moment.phase == Phase.START,
            "isEnd": picture is self._pictures[-1] and len(self._pictures) > 1,
            "nextStep": self._next_step(moment),
            "heading": notes.title if notes else "",
            "text": list(notes.lines) if notes else [moment.caption or scene.verdict(moment)],
        }

    def _next_step(self, moment: Moment) -> int | None:
        """The first whose pick has not been seen, if it has a pick."""
        steps = max((run.steps for run in self._runs if run.has_picks), default=0)
        return moment.counted_step + 1 if moment.counted_step < steps else None

    def outline(self, scene: Scene) -> dict[str, Any]:
        clip, look = self._clip, self._clip.look
        return {
            **self._facts,
            "size": clip.size,
            "units": [look.frame.width, look.frame.height],
            "fps": clip.fps,
            "ticks": clip.ticks,
            "stops": [{"tick": tick, "step": s.moment.step} for tick, s in self._stops.items()],
            "hasPicks": not any(run.is_batch for run in self._runs),
            "isDark": is_dark(look.theme.paper),
            "paper": hex_code(look.theme.paper),
            "colours": list(map(hex_code, look.theme.classes)),
            "handles": handles(scene, self._runs, look, bool(self._document.lesson)),
        }


def _setting_of(animation: Animation) -> object:
    """All that its look depends on. A move of a drag changes none of it."""
    names = [(run.data.features, run.data.classes) for run in animation.runs]
    return animation.options, animation.story.narrowest, animation.title, names
