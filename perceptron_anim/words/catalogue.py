"""Every word for the screen comes from here, as a whole sentence or a whole name."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from ..options import PictureOptions
from .entries import PLURALS, Entries, Variants, built_in
from .plurals import plural_form

_WIDE_MARKS = tuple("。！？；：，）")  # each has its own space built in
_PARTS_OF_NAMES = ("option.", "choice.", "data.")


class Words:
    """`say("heading.start")`, with a value for each {placeholder} in the entry."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries
        self.language = self("language.code")

    @staticmethod
    def of(options: PictureOptions) -> "Words":
        if not options.words:
            return Words(built_in(options.lang or "en"))
        from .own_file import own_entries

        return Words(own_entries(options.words, options.lang))

    def __call__(self, key: str, **values: object) -> str:
        """An entry with variants gives the one for `count` or for `shape`, or else its `other`."""
        text = self._chosen(self._entries[key], values.get("count"), values.get("shape"))
        return text.format_map({name: self._spelled(value) for name, value in values.items()})

    def __contains__(self, key: str) -> bool:
        return key in self._entries

    @property
    def characters(self) -> str:
        """All that a font may be asked for."""
        texts = (text for variants in self._entries.values() for text in variants.values())
        return "".join(sorted(set("".join(texts)) - set("{}\n")))

    def number(self, count: int) -> str:
        return f"{count:,}".replace(",", self("language.thousands"))

    def listing(self, items: Iterable[object], most: int = 20) -> str:
        """'a, b and c', cut short after `most` items."""
        *first, last = [self._spelled(item) for item in items] or [""]
        if len(first) >= most:
            shown = self("list.comma").join(first[:most])
            return self("list.more", items=shown, count=len(first) + 1 - most)
        return self("list.and", items=self("list.comma").join(first), last=last) if first else last

    def sentences(self, *sentences: str) -> str:
        """One after another, with a space between unless the script has none."""
        spaced = (each if each.endswith(_WIDE_MARKS) else f"{each} " for each in sentences if each)
        return "".join(spaced).removesuffix(" ")

    def ended(self, text: str) -> str:
        """A heading or a name as a sentence."""
        full_stop = self("language.full_stop")
        return text.removesuffix(full_stop) + full_stop

    def in_english(self, name: str) -> str:
        """For the terminal: the English of a title or a name, if it is one of these entries."""
        for key, variants in self._entries.items():
            if variants["other"] == name and not key.startswith(_PARTS_OF_NAMES):
                return built_in("en")[key]["other"]
        return name

    def _chosen(self, variants: Variants, count: Any, shape: Any) -> str:
        if count is not None and variants.keys() & PLURALS:
            form = plural_form(self.language, int(count))
            if form != "other" and form in variants:
                return variants[form]
        return variants.get(shape, variants["other"])

    def _spelled(self, value: object) -> str:
        return self.number(value) if isinstance(value, int) else str(value)


@cache
def english() -> Words:
    return Words(built_in("en"))
