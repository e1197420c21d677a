"""A lecturer's own words, checked and laid over a built-in catalogue."""

import re
import tomllib
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from string import Formatter
from typing import Any

from .. import limits
from ..data.files.content import read_bytes
from ..data.files.text import decoded
from ..errors import InputError, listing, quoted, suggestion
from ..options.groups import LANGUAGES
from .entries import PLURALS, SHAPES, Entries, Variants, built_in, flattened
from .plurals import plural_rule

_MOST_PROBLEMS = 10


def own_entries(path: str, language: str | None) -> Entries:
    """Read afresh, so that an edit shows in a notebook that is already running."""
    if path == "-" or Path(path).is_fifo():
        raise InputError("--words is read more than once, so it needs a file and not a pipe")
    return _laid_over(read_bytes(path, limits.WORDS_BYTES)[0], path, language)


def placeholders(variants: Variants) -> set[str]:
    parts = (part for text in variants.values() for part in Formatter().parse(text))
    return {name for _, name, _, _ in parts if name}


@lru_cache(8)
def _laid_over(content: bytes, path: str, language: str | None) -> Entries:
    try:
        given = dict(flattened(tomllib.loads(decoded(content, path))))
    except tomllib.TOMLDecodeError as problem:
        hint = 'each line is like key = "text", in plain quotes'
        raise InputError(f"{path} is not valid TOML: {problem}; {hint}") from None
    code = language or "en"
    if "language.code" in given:
        code = given["language.code"] = _language(given["language.code"], path)
    spoken = code.partition("-")[0].lower()
    entries = dict(built_in(language or (spoken if spoken in LANGUAGES else "en")))
    problems = []
    for name, text in given.items():
        try:
            key, variant = _place(name, code)
            variants = {variant or "other": _checked(text, key)}
            entries[key] = {**entries[key], **variants} if variant else variants
        except ValueError as problem:
            problems.append(f"{quoted(name)} {problem}")
    if problems:
        if len(problems) > _MOST_PROBLEMS:
            problems[_MOST_PROBLEMS:] = [f"and {len(problems) - _MOST_PROBLEMS:,} more"]
        between = "\n  " if len(problems) > 1 else " "
        raise InputError(between.join([f"{path}:", *problems]))
    return entries


def _language(given: Any, path: str) -> str:
    code = str(given).replace("_", "-")
    if re.fullmatch(r"[A-Za-z]{2,3}(-[A-Za-z0-9]{2,8})*", code):
        with suppress(ValueError):
            plural_rule(code)
            return code
    raise InputError(
        f"{path}: language.code {quoted(given)} is not a known language's code, such as fr or pt-BR"
    )


def _place(name: str, language: str) -> tuple[str, str]:
    """The entry's key, and the variant if one is named. The ValueError ends a sentence."""
    english = built_in("en")
    if name in english:
        return name, ""
    key, _, variant = name.rpartition(".")
    if key not in english:
        known = [
            *english,
            *(f"{k}.{v}" for k in english if len(english[k]) > 1 for v in english[k]),
        ]
        # The name may be right, and under the wrong [table].
        elsewhere = [each for each in known if each.endswith(f".{name.split('.', 1)[-1]}")]
        hint = suggestion(name, known) or (elsewhere and f" (did you mean {elsewhere[0]}?)")
        raise ValueError(f"is not a key{hint or '; perceptron-anim words lists them'}")
    variants = ["other"]
    if "count" in _allowed(key):
        # `one` is harmless in a language without it, and every file that we print has it.
        variants += [form for form in PLURALS if form in {"one", *plural_rule(language).tags}]
    if english[key].keys() & SHAPES:
        variants += SHAPES
    if variant not in variants:
        hint = suggestion(variant, variants)
        if variant in PLURALS and "one" in variants:
            hint = f" in the language {language}: set language.code to yours"
        raise ValueError(f"is not a variant of {key}, which takes {listing(variants, 'or')}{hint}")
    return key, variant


def _allowed(key: str) -> set[str]:
    variants = built_in("en")[key]
    return placeholders(variants) | ({"count"} if "one" in variants else set())


def _checked(text: object, key: str) -> str:
    if not isinstance(text, str):
        raise ValueError("must be text in quotes")
    if len(text) > limits.ENTRY_CHARACTERS:
        raise ValueError(f"is longer than {limits.ENTRY_CHARACTERS:,} characters, the limit")
    if "\n" not in built_in("en")[key]["other"]:  # most are set on one line, or wrapped to fit
        text = re.sub(r" *\n *", " ", text.strip("\n"))
    if re.search(r"[\x00-\x09\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text):
        raise ValueError("has a character that is not text; write a backslash as \\\\")
    try:
        fields = [part[1:] for part in Formatter().parse(text) if part[1] is not None]
    except ValueError:
        raise ValueError("has a lone brace: write {{ or }} to show one") from None
    allowed = [f"{{{name}}}" for name in sorted(_allowed(key))]
    for name, spec, conversion in fields:
        typed = "{" + f"{name}!{conversion or ''}".rstrip("!") + f":{spec}".rstrip(":") + "}"
        if typed not in allowed:
            hint = suggestion(typed, allowed) or f"; it takes {listing(allowed) or 'none'}"
            raise ValueError(f"has no placeholder {quoted(typed)}{hint}")
    return text
