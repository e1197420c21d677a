"""What the lecturer gave a lesson."""

from collections.abc import Callable, Mapping
from fractions import Fraction
from typing import Any, TypeVar, overload

from ..data.builtin import is_generated
from ..errors import InputError, Unused, counted, listing, quoted, suggestion
from ..options import DataOptions, LessonOptions, PictureOptions, TrainingOptions, flag, values
from ..runs import Run, trained
from ..story import Cue, Phase
from ..words import Precision, Words

T = TypeVar("T")
_GROUP_OF = {
    name: group for group in (LessonOptions, TrainingOptions, DataOptions) for name in group.names()
}
_OF_A_RUN = {"data", *DataOptions.names(), *TrainingOptions.names()}
# Captions describe one rule, so a lesson takes these only if it gives them a default.
_OF_THE_RULE = {"learner", "dead_zone", "lift"}
_READERS: dict[type, Callable[[Any], Any]] = {
    bool: values.switch,
    int: values.whole(-(10**18), 10**18),
    float: lambda value: float(values.number(value)),
    Fraction: values.number,
    str: values.text,
}


class Brief:
    def __init__(self, given: Mapping[str, Any], picture: PictureOptions, y: Any = None) -> None:
        self.picture, self.say, self.precision = (
            picture,
            Words.of(picture),
            Precision(picture.digits),
        )
        self._given = {name: value for name, value in given.items() if value is not None}
        self._y, self._unused, self._declared = y, dict.fromkeys(self._given), list[str]()

    def has(self, name: str) -> bool:
        return name in self._given

    def is_generated(self, default: str) -> bool:
        """Whether the data, the lecturer's or else this, is drawn from a seed."""
        return is_generated(self._given.get("data", default))

    def value(self, name: str, default: Any) -> Any:
        """The lecturer's value for one of our options, or else the lesson's, read exactly."""
        if name not in _GROUP_OF:
            hint = suggestion(name, _GROUP_OF) or "; declare your own with brief.option"
            raise InputError(f"there is no data, training or lesson option {quoted(name)}{hint}")
        self._unused.pop(name, None)
        given = self._given.get(name, default)
        return None if given is None else _GROUP_OF[name].read(name, given)

    @overload
    def option(self, name: str, default: T) -> T: ...
    @overload
    def option(self, name: str, default: Any, read: Callable[[Any], T]) -> T: ...
    def option(self, name: str, default: Any, read: Callable[[Any], Any] | None = None) -> Any:
        """Declare an option of this lesson's own, and give its value.

        It is read as the default's type, or by `read`, whose ValueError says what is wrong.
        """
        if name == "data" or name in _GROUP_OF or name in PictureOptions.names():
            raise InputError(f"{quoted(name)} is already an option: give yours another name")
        self._declared.append(name)
        self._unused.pop(name, None)
        given, read = self._given.get(name, default), read or _READERS.get(type(default))
        try:
            return read(given) if read else given
        except (ValueError, TypeError) as problem:
            raise InputError(f"{name} {quoted(given)} {problem}") from None

    def train(self, data: Any, fixed: Mapping[str, Any] = {}, **defaults: Any) -> Run:
        """A run with the lecturer's options over the `defaults`, and the `fixed` ones over both."""
        if not isinstance(defaults.get("init", ""), str):
            if self.has("data") or self.has("features"):
                del defaults["init"]  # it was chosen for other data
            elif self.has("no_bias") or self.has("threshold"):
                defaults["init"] = defaults["init"][:2]
        if self.has("order") and not TrainingOptions(order=self.value("order", None)).ordered:
            defaults.pop("stop", None)
        open_to_change = _OF_A_RUN - {*fixed} - (_OF_THE_RULE - {*defaults})
        own = {name: value for name, value in self._given.items() if name in open_to_change}
        self._unused = {name: None for name in self._unused if name not in own}
        options = {"data": data, **defaults, **own, **fixed}
        preset = frozenset(options.keys() - own.keys())
        # A lesson's own example is worked as it is. The lecturer's data is treated as by render.
        pins = TrainingOptions.of(
            {name: own.get(name) for name in ("init", "threshold", "no_bias")}
        ).pins
        return trained(
            options.pop("data"), self._y, options, preset, "data" in preset or bool(pins)
        )

    def keep_to_the_plane(self, run: Run) -> None:
        """For a lesson whose captions describe that picture."""
        if self.picture.layout not in (None, "plane"):
            raise InputError("this lesson has a picture of its own: leave out --layout")
        if len(run.data.features) != 2:
            raise InputError("this lesson needs two features: choose them with --features")

    def example(self, inputs: str, weights: str) -> tuple[Any, Any, tuple[str, ...]]:
        """The inputs, a weight for each, and their names if the lecturer gave any."""
        x, w = self.value("inputs", inputs), self.value("weights", weights)
        if len(x) != len(w):
            raise InputError(
                f"there are {counted(len(x), 'input')} but {counted(len(w), 'weight')}: "
                "give --inputs and --weights with as many numbers each"
            )
        names = self.value("input_names", None) or ()
        if names and len(names) != len(x):
            raise InputError(f"--input-names needs a name for each of the {len(x)} inputs")
        return x, w, names

    def cue(self, key: str, move: float = 0, phase: Phase = Phase.MOVE, **values: object) -> Cue:
        """With the title and the caption that the catalogue has under this key."""
        title, caption = (self.say(f"{key}.{part}", **values) for part in ("title", "caption"))
        return Cue(title, caption, move, phase)

    def refuse_unused(self) -> None:
        known = ["data", *_GROUP_OF, *self._declared, *PictureOptions.names()]
        for name in self._unused:
            if name not in known and name not in ("vary", "history"):
                own = f"; its own are {listing(self._declared)}" if self._declared else ""
                hint = suggestion(name, known) or own
                raise InputError(f"this lesson has no option {quoted(name)}{hint}")
        if self._unused:
            flags = listing(name if name == "data" else flag(name) for name in self._unused)
            raise Unused(f"this lesson has no use for {flags}: leave that out", [*self._unused])
