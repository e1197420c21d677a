"""The functions that a script calls, and that the command line and batches are built on."""

from collections.abc import Iterable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import learning as training
from .animation import Animation
from .data import load, needs_standardizing, standardized
from .errors import InputError, quoted, suggestion
from .options import DataOptions, LessonOptions, PictureOptions, TrainingOptions, VaryOptions, split
from .pictures.layouts.story import run_story
from .words import outcome
from .words.run_names import label, labels_of

if TYPE_CHECKING:
    from .lessons import Storyboard


class Run(training.Run):
    """A sequence of snapshots, one for each picked point."""

    def __repr__(self) -> str:
        return f"<Run: {outcome.summary(self)}>"

    def _repr_html_(self) -> str:
        from .words.notebook import as_html

        return as_html(self)


def train(X: Any = "blobs", y: Any = None, **options: Any) -> Run:
    """Train on arrays, lists, a data frame, a file or a built-in name.

    Without `y`, the classes are the last column. Options are those of the command line, with
    underscores: `train("and", rate=0.5, max_steps=20)`.
    """
    run = _run(y, X, options)
    run.record  # noqa: B018 - training happens on first use
    return run


def animate(*runs: training.Run | Iterable[training.Run], **options: Any) -> Animation:
    """One run, or two to four side by side, with any of the picture options."""
    if len(runs) == 1 and isinstance(runs[0], Mapping):
        options = {"labels": list(runs[0]), **options}
        runs = tuple(runs[0].values())
    is_list = len(runs) == 1 and not isinstance(runs[0], training.Run)
    flat: list[Any] = list(runs[0] if is_list and isinstance(runs[0], Iterable) else runs)
    if not 1 <= len(flat) <= 4 or not all(isinstance(run, training.Run) for run in flat):
        raise InputError("animate takes one to four runs, each made by train")
    picture = PictureOptions.of(*split(options, PictureOptions))
    return Animation(run_story(flat, picture, labels=labels_of(flat)), picture)


def lesson(name: "str | Storyboard", data: Any = None, y: Any = None, **options: Any) -> Animation:
    """A built-in lesson by name, or a storyboard of your own."""
    from .lessons import Brief, tell

    *groups, picture = split(options, DataOptions, TrainingOptions, LessonOptions, PictureOptions)
    given = {"data": data} | {key: value for group in groups for key, value in group.items()}
    brief = Brief(given, PictureOptions.of(picture), partial(_run, y))
    return Animation(tell(name, brief), brief.picture)


def compose(data: Any, lesson_name: str | None, options: Mapping[str, Any]) -> Animation:
    """What one command, or one clip of a batch, asks for. It is checked but not yet trained."""
    if lesson_name is not None:
        return lesson(lesson_name, data, **options)
    own, learning, picture, varied = split(
        options, DataOptions, TrainingOptions, PictureOptions, VaryOptions
    )
    given = {"data": "blobs" if data is None else data, **own, **learning}
    variants, preset = [given], frozenset[str]()
    if vary := VaryOptions.of(varied).vary:
        name, values = vary
        if name not in (known := ["data", *DataOptions.names(), *TrainingOptions.names()]):
            hint = suggestion(name, known)
            raise InputError(f"--vary takes a data or training option, not {quoted(name)}{hint}")
        variants, preset = [given | {name: value} for value in values], frozenset([name])
        picture = {"labels": [_label(name, value) for value in values], **picture}
    return animate([_run(None, each.pop("data"), each, preset) for each in variants], **picture)


def _label(name: str, value: Any) -> str:
    if name == "data":
        return Path(value).stem if isinstance(value, str | Path) else "given data"
    group = DataOptions if name in DataOptions.names() else TrainingOptions
    return label(name, group.read(name, value))


def _run(
    y: Any,
    source: Any,
    options: Mapping[str, Any],
    preset: frozenset[str] = frozenset(),
    pinned: bool | None = None,
) -> Run:
    """`pinned` says whether the numbers must stay as they are, where the options cannot tell."""
    own, learning = split(options, DataOptions, TrainingOptions)
    reading, chosen = DataOptions.of(own), TrainingOptions.of(learning)
    data, standardize = load(source, y, reading, chosen.seed), reading.standardize
    if standardize is None:
        pinned = bool(chosen.pins) if pinned is None else pinned
        standardize = not pinned and needs_standardizing(data.points)
    return Run(standardized(data) if standardize else data, chosen, preset)
