"""The built-in words as a file to edit."""

import sys

from ...errors import InputError
from ...export.targets.drafts import reported
from ...lessons import lesson_named
from ...options import PictureOptions
from ...options.values import path_of
from ...words.entries import as_toml, built_in
from .terminal import say

_OPENING = """\
# Change what you like, delete the rest, and give this file to --words.
# A {placeholder} stands for a number, a name or a formula: move it or drop it, but keep its name.
# The variants `one` and `other` go by {count}. `cut`, `line` and `plane` are for one, two and
# three features. For a new language, set its code under [language].
"""
# What a lesson says, beside the table that has its name.
_ALSO = {
    "neuron": ["cell", "example"],
    "threshold": ["neuron", "example"],
    "trick": ["title.plane"],
}


def write_words(lang: str = "en", lesson: str | None = None, output: str | None = None) -> None:
    entries = built_in(PictureOptions.read("lang", lang))
    if lesson is not None:
        name = lesson_named(lesson)
        wanted = {"language.code", "lesson", name, *_ALSO.get(name, [])}
        entries = {key: entries[key] for key in entries if {key, key.split(".")[0]} & wanted}
    content = (_OPENING + as_toml(entries)).encode()
    if output is None:
        sys.stdout.buffer.write(content)  # TOML is UTF-8, whatever the console's encoding
        return
    target = path_of(output)
    if target.exists():
        raise InputError(f"{target} exists, and may hold your own words: choose another name")
    with reported(target):
        target.parent.mkdir(parents=True, exist_ok=True)
        target.write_bytes(content)
    say(f"wrote {target}")
