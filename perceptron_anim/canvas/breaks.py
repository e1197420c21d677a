"""Where a line of text may end."""

import re
import unicodedata

_WIDE = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff60"  # scripts that have no spaces
_CLOSING = r"，。、；：！？）》」』】”’…·%)\],.;:!?\u00a0"
_OPENING = r"（《「『【“‘(\[\u00a0"
_BESIDE_WIDE = re.compile(
    rf"(?:(?<=[{_WIDE}])(?<![{_OPENING}]) *|(?<![{_OPENING}]) *(?=[{_WIDE}]))(?![{_CLOSING} ])"
)
_AFTER_SPACE, _AFTER_UNDERSCORE = re.compile(" "), re.compile("_")
_OUTSIDE_FORMULA = re.compile(r"(?<![=≈≥≤<>×]) (?![=≈≥≤<>×] )")
_SENTENCE_END = re.compile(r"(?<=[.?!।]) |(?<=[。？！])")
_VIRAMA = 9  # the combining class of the sign that joins one consonant to the next


def line_end(text: str, fitting: int) -> int:
    """Where to end the first line, if that many characters fit and there are more.

    Among Chinese words a space is part of a formula, so it is only the second choice.
    """
    for pattern in (_BESIDE_WIDE, _OUTSIDE_FORMULA, _AFTER_SPACE, _AFTER_UNDERSCORE):
        ends = [match.end() for match in pattern.finditer(text) if match.start() <= fitting]
        ends = [end for end in ends if 0 < end < len(text)]
        # A lone Chinese name in an English sentence must not leave most of a line empty.
        if ends and (pattern is not _BESIDE_WIDE or not _has_words(text[ends[-1] : fitting])):
            return ends[-1]
    return next((end for end in range(fitting, 0, -1) if _parts_clusters(text, end)), fitting)


def rejoined(line: str, following: str) -> str:
    """Two lines as they were before the break."""
    has_no_space = re.fullmatch(f"[{_WIDE}]{{2}}", line[-1] + following[0])
    return line + following if has_no_space else f"{line} {following}"


def between_sentences(text: str) -> list[list[str]]:
    """Each way to make two lines of whole sentences."""
    return [[text[: end.start()], text[end.end() :]] for end in _SENTENCE_END.finditer(text)]


def _has_words(text: str) -> bool:
    return bool(re.search(r"[^\W\d]{2} [^\W\d]{2}", text))


def _parts_clusters(text: str, end: int) -> bool:
    before, after = text[end - 1], text[end]
    is_attached = unicodedata.category(after) in ("Mn", "Mc", "Cf") or after in "।॥"
    return not (is_attached or before == "\u200d" or unicodedata.combining(before) == _VIRAMA)
