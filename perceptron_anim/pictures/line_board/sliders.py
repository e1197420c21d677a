"""A, B and C as they count from one line to the next: in the equation, and on three sliders."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import chain
from typing import NamedTuple

from ...canvas import CENTRE, SMALLEST, Box, Card, Look, Shape, count, fade, mix, stage
from ...decimals import magnitude, spell
from ...learning import Weights
from ...story.moments import ease
from ...words.figures import Figures, Precision
from ..slider import Slider
from .line import added, line_of, term, terms

_EDGE = 0.1  # of a movement, at each end, in which the equation makes room for more digits
_SAMPLES = 0, _EDGE + 1e-9, 0.37, 0.61, 1 - _EDGE - 1e-9, 1  # to find the longest numbers
_GAP = 0.22  # between pieces of the equation, at size 1
Notes = Sequence[Sequence[str]]  # a text for each number, in forms from the fullest to the barest


class Change(NamedTuple):
    """Part of the way from one line to another."""

    old: Weights
    new: Weights
    progress: float

    @property
    def line(self) -> Weights:
        """The one source of the line on screen and of its numbers."""
        share = ease(stage(self.progress, _EDGE, 1 - _EDGE))
        if not share:
            return self.old
        pairs = zip(terms(self.old), terms(self.new), strict=True)
        places = self.places
        return line_of(*(a if a == b else count(a, b, share, places) for a, b in pairs))

    @property
    def places(self) -> int:
        """Enough decimals for a hundred values on the way, so that the line glides."""
        (a, b), (new_a, new_b) = self.old.w, self.new.w
        travel = max(abs(new_a - a), abs(new_b - b)) or abs(self.new.b - self.old.b)
        return max(0, 2 - magnitude(travel))


class Sliders:
    def __init__(
        self, box: Box, changes: Sequence[Change], notes: Notes, look: Look, is_wide: bool
    ) -> None:
        """`notes` has what the last change does to each number."""
        self._look, self._note_size = look, 24 if is_wide else SMALLEST
        self._general, self._equation, rest = box.rows(*((40, 78) if is_wide else (0, 50)), None)
        self._cells = rest.grid(1, 3, gap=24) if is_wide else rest.grid(3, 1, gap=8)
        room = self._cells[0].width - 8
        fitting = (form for form in notes if look.pen.widest(form, self._note_size) <= room)
        self._notes, self._sliders = next(fitting, notes[-1]), []
        stops = [Fraction(0), *(value for change in changes for value in terms(change.new))]
        spare = (max(stops) - min(stops)) / 12
        low, high = min(stops) - spare, max(stops) + spare
        for k, cell in enumerate(self._cells):
            # One zero for all, and one scale too, unless a knob would then hardly move.
            reach = max(abs(terms(change.new)[k]) for change in changes)
            zoom = max(Fraction(1), (high - low) / reach / 20) if reach else Fraction(1)
            track = cell.inset(14 if is_wide else 2, 0).shifted(0, cell.height / 14)
            self._sliders.append(Slider(track, low / zoom, high / zoom))
        for figures in (7, 4, 3):
            self._precision = Precision(look.options.digits).at_most(figures)
            samples = {
                (each.old, each.new): [self._numbers(each._replace(progress=at)) for at in _SAMPLES]
                for each in changes
            }
            self._widest = {
                ends: list(map(max, *map(self._widths, found))) for ends, found in samples.items()
            }
            widest = max(map(sum, self._widest.values()))
            self._size = min(46 if is_wide else 32, int((box.width - 4) / widest))
            values = (f"A = {text}" for found in samples.values() for text in chain(*found))
            fitting_size = int((room - 6) / look.pen.widest(values, 1, True))
            self._value_size = min(32 if is_wide else 24, fitting_size)
            if min(self._size, self._value_size) >= SMALLEST:
                break

    def draw(self, change: Change, lit: Sequence[float], noted: float) -> list[Shape]:
        """`lit` is how far each number is picked out, and `noted` how far the notes are in."""
        pen, theme = self._look.pen, self._look.theme
        inks = [mix(theme.ink, theme.accent, share) for share in lit]
        numbers = self._numbers(change)
        slots = self._slots(change, numbers)
        shapes: list[Shape] = []
        if self._general.height:
            shapes.append(pen.line("z = Ax + By + C", self._general, 28, theme.muted, CENTRE))
        x, y = self._equation.x - sum(slots) * self._size / 2, self._equation.y - 4
        for text, slot, ink in zip(_pieces(numbers), slots, [*inks, theme.ink], strict=True):
            shapes.append(pen.at(text, x + slot * self._size / 2, y, self._size, ink, CENTRE, True))
            x += slot * self._size
        for k, value in enumerate(terms(change.line)):
            cell, slider = self._cells[k], self._sliders[k]
            is_exact = self._is_counting(change, k) or numbers[k] == spell(value)
            text = f"{'ABC'[k]} {'=' if is_exact else '≈'} {numbers[k]}"
            left, top = slider.box.left + 8, cell.top + cell.height / 4
            foot = Box.around(cell.x, cell.bottom - cell.height / 6, cell.width - 6, 0)
            zero = pen.at("0", slider.x(Fraction(0)), foot.y, SMALLEST, theme.muted, CENTRE)
            note = pen.line(self._notes[k], foot, self._note_size, theme.accent, CENTRE)
            shapes += [
                Card(cell, mix(theme.tint(theme.muted), theme.tint(theme.accent), lit[k])),
                pen.at(text, left, top, self._value_size, inks[k], bold=True),
                *slider.draw(value, inks[k], theme),
                *fade([zero], 1 - 2 * noted),
                *fade([note], 2 * noted - 1),
            ]
        return shapes

    def _is_counting(self, change: Change, k: int) -> bool:
        return terms(change.old)[k] != terms(change.new)[k] and _EDGE < change.progress < 1 - _EDGE

    def _numbers(self, change: Change) -> list[str]:
        """One that is counting keeps its decimals, so that its digits stand still."""
        n = Figures(self._precision)
        return [
            spell(value, change.places) if self._is_counting(change, k) else n(value)
            for k, value in enumerate(terms(change.line))
        ]

    def _slots(self, change: Change, numbers: Sequence[str]) -> list[float]:
        """The width of each piece of the equation, at size 1."""
        opened = min(1, change.progress / _EDGE, (1 - change.progress) / _EDGE)
        pairs = zip(self._widths(numbers), self._widest[change.old, change.new], strict=True)
        return [now + opened * max(0, most - now) for now, most in pairs]

    def _widths(self, numbers: Sequence[str]) -> list[float]:
        return [self._look.pen.width(text, 1, True) + _GAP for text in _pieces(numbers)]


def _pieces(numbers: Sequence[str]) -> list[str]:
    a, b, c = numbers
    return [term(a, "x"), added(term(b, "y")), added(c), "= 0"]
