"""The page's lists and fields, from the declarations that the command line is built on."""

from dataclasses import Field, fields
from typing import Any

from ...data import NAMES
from ...export import FORMATS
from ...lessons import LESSONS
from ...options import GROUPS, DataOptions, RecordingOptions, values
from ...pictures.layouts import LAYOUTS

_GROUPS = [group for group in GROUPS if group is not RecordingOptions]
GROUP_OF = {name: group for group in _GROUPS for name in group.names()}
# Points that were edited are a table of their own, which these no longer describe.
READING = [name for name in DataOptions.names() if name not in ("standardize", "lift")]
_SUGGESTIONS = {
    "init": ["auto", "random", "zeros", "ones"],
    "order": ["random", "cyclic", "shuffled", "mistakes"],
    "reference": ["widest"],
    "size": [*values.SIZES, "960x720", "720x720", "720x1280"],
    "vary": ["rate=0.01,0.1,1", "seed=1,2,3", "learner=perceptron,logistic,hinge"],
}


def names_a_file(name: str) -> bool:
    return GROUP_OF[name].__dataclass_fields__[name].metadata["read"] is values.file


def form() -> dict[str, Any]:
    return {
        "groups": [
            {"heading": group.heading, "options": list(map(_field, fields(group)))}
            for group in _GROUPS
        ],
        "reading": READING,
        "sets": NAMES,
        "lessons": LESSONS,
        "formats": {suffix: kind._asdict() for suffix, kind in FORMATS.items()},
    }


def _field(option: "Field[Any]") -> dict[str, Any]:
    name, read = option.name, option.metadata["read"]
    choices = list(LAYOUTS) if name == "layout" else getattr(read, "choices", None)
    kind = "choice" if choices else "switch" if read is values.switch else "text"
    return {
        "name": name,
        "kind": "file" if names_a_file(name) else kind,
        "meaning": option.metadata["meaning"],
        "example": option.metadata["value"],
        "default": option.default if isinstance(option.default, str | int) else None,
        "choices": choices or _SUGGESTIONS.get(name, []),
    }
