"""The functions that a script calls, and that the command line and batches are built on."""

import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, Unpack, overload

from . import learning
from .animation import Animation
from .data.builtin import is_generated
from .errors import InputError, quoted, suggestion
from .joined import Joined
from .options import (
    GROUPS,
    DataOptions,
    PictureOptions,
    RecordingOptions,
    TrainingOptions,
    VaryOptions,
    split,
)
from .options.keywords import DataKeywords, LessonKeywords, PictureKeywords, TrainKeywords
from .options.values import File, Number, is_json, path_of
from .pictures.layouts import run_story
from .runs import Recording, Run, recorded, refuse_unused, trained
from .words import Words
from .words.catalogue import english
from .words.run_names import data_name, run_names, setting

if TYPE_CHECKING:
    from .learning.recorded.trace_reading import Trace
    from .lessons import Storyboard

_Names = Callable[[Words], Sequence[str]]  # of runs side by side, in these words
_OF_A_RUN = (DataOptions, TrainingOptions, RecordingOptions)


def train(X: Any = "blobs", y: Any = None, **options: Unpack[TrainKeywords]) -> Run:
    """Train on arrays, lists, a data frame, a file or a built-in name.

    Without `y`, the classes are the last column. Options are those of the command line, with
    underscores: `train("and", rate=0.5, max_steps=20)`.
    """
    return trained(X, y, options)


def record(
    X: Any,
    y: Any = None,
    *,
    weights: Any = None,
    bias: Any = None,
    rows: Any = None,
    loss: Any = None,
    history: File | None = None,
    threshold: Number | None = None,
    tie: Literal["positive", "negative", "mistake"] | None = None,
    **options: Unpack[DataKeywords],
) -> Recording:
    """A recording of your own loop on this data. `add` its start, and then each step.

    Or give a finished history: `weights` with a row for the start and for each step, and any of
    `bias`, `rows` and `loss`; or a file of weights as `history`. A score above `threshold` is
    positive: 0 by default, and 0.5 suits probabilities. `tie` says what a score equal to it is:
    positive by default, or whatever an estimator predicts.
    """
    split(options, DataOptions)
    if weights is None and not (bias is None and rows is None and loss is None):
        raise InputError("bias, rows and loss go with weights: give those too, or add each step")
    if weights is not None and history is not None:
        raise InputError("the weights were given twice: leave out either weights or history")
    file = RecordingOptions.of({"history": history}).history
    recording = recorded(X, y, {**options, "threshold": threshold, "tie": tie}, file)
    if weights is not None:
        from .learning.recorded.history_file import add_arrays

        add_arrays(recording, weights, bias, rows, loss)
    return recording


def animate(
    *runs: learning.Run | Iterable[learning.Run] | Mapping[Any, learning.Run] | File,
    **options: Unpack[PictureKeywords],
) -> Animation:
    """One run, two to four side by side, or a saved trace, with any of the picture options."""
    given: dict[str, Any] = dict(options)
    first: Any = runs[0] if len(runs) == 1 else runs
    if isinstance(first, str | os.PathLike):
        if not is_json(first):
            raise InputError(
                f"animate takes runs or a .json trace: use train({str(first)!r}) first"
            )
        return _redrawn(first, given)
    if isinstance(first, Mapping):
        return _side_by_side(list(first.values()), {"labels": list(first), **given})
    is_list = isinstance(first, Iterable) and not isinstance(first, learning.Run)
    return _side_by_side(list(first) if is_list else [first], given)


@overload
def lesson(
    name: str, data: Any = None, y: Any = None, **options: Unpack[LessonKeywords]
) -> Animation: ...
@overload
def lesson(name: "Storyboard", data: Any = None, y: Any = None, **options: Any) -> Animation: ...
def lesson(name: "str | Storyboard", data: Any = None, y: Any = None, **options: Any) -> Animation:
    """A built-in lesson by name, or a storyboard of your own with any options that it declares."""
    from .lessons import Brief, tell

    picture = PictureOptions.of(options)
    given = {key: value for key, value in options.items() if key not in PictureOptions.names()}
    brief = Brief({"data": data, **given}, picture, y)
    return Animation(tell(name, brief), picture)


def join(
    *animations: Animation | Iterable[Animation] | Mapping[str, Animation],
    title: str | None = None,
    names: Sequence[str | None] | None = None,
) -> Animation:
    """Animations one after another, as one clip, deck, PDF or player with a section for each.

    A section goes by its animation's title, unless `names` or a dictionary's keys say otherwise.
    `title` names the whole, in the files' properties. All must have the same size and fps.
    """
    first: Any = animations[0] if len(animations) == 1 else animations
    if isinstance(first, Mapping):
        return join(first.values(), title=title, names=list(first) if names is None else names)
    is_list = isinstance(first, Iterable) and not isinstance(first, learning.Run)
    parts = list(first) if is_list else [first]
    if not all(isinstance(part, Animation) for part in parts):
        raise InputError("join takes animations, each made by animate, lesson or join")
    return Joined(parts, title, names)


def compose(
    data: Any, lesson_name: Any, options: Mapping[str, Any], only_check: bool = False
) -> Animation:
    """What one command, or one clip of a batch, asks for. `only_check` takes no steps."""
    if lesson_name is not None:
        return lesson(lesson_name, data, **options)
    *parts, picture, varied = split(options, *_OF_A_RUN, PictureOptions, VaryOptions)
    given = {name: value for part in parts for name, value in part.items()}
    vary = VaryOptions.of(varied).vary
    if is_json(data):
        refuse_unused([*given, *varied], "a trace")
        return _redrawn(data, picture)
    given["data"] = "blobs" if data is None else data
    if not vary:
        return _side_by_side([_run_of(given, frozenset(), only_check)], picture)
    name, values = vary
    known = ["data", *(name for group in _OF_A_RUN for name in group.names())]
    if name not in known:
        hint = suggestion(name, known)
        raise InputError(f"--vary takes a data or training option, not {quoted(name)}{hint}")

    def names(say: Words) -> list[str]:
        return [_name_of(name, value, say) for value in values]

    # Naming them now refuses a bad value or words file before any training.
    names(Words.of(PictureOptions.of(picture)))
    if name == "seed" and is_generated(given["data"]) and PictureOptions.of(picture).overlay:
        given.setdefault("data_seed", values[0])  # one plot has one set of points
    runs = [_run_of(given | {name: value}, frozenset([name]), only_check) for value in values]
    return _side_by_side(runs, picture, names)


def _run_of(given: Mapping[str, Any], varied: frozenset[str], only_check: bool) -> learning.Run:
    options = {name: value for name, value in given.items() if name not in ("data", "history")}
    source, history = given["data"], RecordingOptions.of(given).history
    if is_json(source):
        refuse_unused([name for name in given if name != "data"], "a trace")
        runs = _redrawn(source, {}).runs
        if len(runs) != 1:
            raise InputError(
                f"{source} holds {len(runs)} runs, but --vary takes one from each trace"
            )
        return runs[0]
    if history:
        return recorded(source, None, options, history)
    return trained(source, None, options, varied, only_check=only_check)


def _name_of(option: str, value: Any, say: Words) -> str:
    if option in ("data", "history"):
        if not isinstance(value, str | Path):
            return say("title.given_data")
        return Path(value).stem if Path(value).suffix else data_name(Path(value).stem, say)
    group = next(group for group in GROUPS if option in group.names())
    return setting(option, group.read(option, value), say)


def _side_by_side(
    runs: Sequence[Any], options: Mapping[str, Any], names: _Names | None = None
) -> Animation:
    if not 1 <= len(runs) <= 4 or not all(isinstance(run, learning.Run) for run in runs):
        raise InputError("animate takes one to four runs, each made by train or record")
    picture = PictureOptions.of(*split(options, PictureOptions))
    runs = [Run.of(run.so_far()) if isinstance(run, Recording) else run for run in runs]
    names = names or partial(run_names, runs)
    story = run_story(runs, picture, labels=names(Words.of(picture)))
    return Animation(story, picture, names(english()))


def _redrawn(path: Any, options: Mapping[str, Any]) -> Animation:
    from .learning.recorded.trace_reading import read_trace

    return _animation_of(read_trace(str(path_of(path))), path, options)


def _animation_of(trace: "Trace", path: Any, options: Mapping[str, Any]) -> Animation:
    if trace.parts:
        parts = [_animation_of(part, path, options) for part in trace.parts]
        return Joined(parts, options.get("title") or trace.title, trace.names)
    if trace.runs:
        runs = list(map(Run.of, trace.runs))
        if len(runs) > 4:  # from a lesson of several scenes
            return Joined([_side_by_side([run], options) for run in runs], None, trace.names)
        if not trace.names or list(trace.names) == run_names(runs, english()):
            return _side_by_side(runs, options)  # our own names, which any language has
        return _side_by_side(runs, options, lambda _: trace.names)
    picture = PictureOptions.of(*split(options, PictureOptions))
    return Animation.of_tables(trace.tables, str(path), picture, trace.sources)
