"""Tables as LaTeX that compiles alone, and also through \\input, with no packages."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from ..words.table import Table
from .drafts import Drafts
from .source import Source

_ROWS = 24  # in one tabular, which cannot break across pages
_OPENING = r"""% Compile this file alone, or \input it into a document.
\expandafter\ifx\csname @nodocument\endcsname\relax
  \def\perceptronEnd{}
\else
  \documentclass{article}
  \setlength\textwidth{7in}\setlength\oddsidemargin{-0.3in}
  \setlength\textheight{9in}\setlength\topmargin{-0.5in}
  \def\perceptronEnd{\end{document}}
  \begin{document}
\fi
% pdflatex shows the code of a character that it lacks; xelatex and lualatex use their font.
\providecommand\perceptronChar[2]{\ifdefined\Umathchar#1\else[U+#2]\fi}
"""
_SPECIAL = {
    **{c: "\\" + c for c in "#$%&_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{c: f"${c}$" for c in "<>|"},
    **{c: f"{{{c}}}" for c in "[]-`'!?"},  # no options, dashes or ligatures by accident
    '"': r"\texttt{\char34}",
    **{chr(0x2080 + digit): f"$_{digit}$" for digit in range(10)},
    **{c: f"$^{{{plain}}}$" for c, plain in zip("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789", strict=True)},
    **{"−": "$-$", "×": r"$\times$", "·": r"$\cdot$", "←": r"$\gets$", "…": r"\dots{}"},
    **{"≥": r"$\geq$", "≤": r"$\leq$", "≈": r"$\approx$", "ŷ": r"$\hat y$"},
    **{"η": r"$\eta$", "θ": r"$\theta$", "Δ": r"$\Delta$"},
}
_BUILT_IN = "ßæÆœŒøØłŁ¡¿£€°µ±÷§©–—‘’“”"
_ACCENTED = re.compile("[A-Za-z][\u0300-\u0304\u0306-\u0308\u030a-\u030c\u0327]")


def write(target: Path, drafts: Drafts, source: Source) -> None:
    with drafts.new(target).open("w", encoding="utf-8", newline="\n") as file:
        file.write(_OPENING)
        for table in source.tables(rounded=True):
            file.writelines(line + "\n" for line in _lines(table))
        file.write("\\perceptronEnd\n")


def _lines(table: Table) -> Iterator[str]:
    yield rf"\par\noindent\textbf{{{_as_text(table.title)}}}\par\smallskip"
    yield from (rf"\noindent {_as_text(fact)}\par" for fact in (*table.facts, *table.answers))
    head = " & ".join(_as_text(column.symbol) for column in table.columns)
    rows, size = iter(table.rows()), r"\small" if len(table.columns) <= 13 else r"\scriptsize"
    while chunk := list(islice(rows, _ROWS)):
        yield r"\medskip\noindent{\renewcommand\arraystretch{1.25}\setlength\tabcolsep{4pt}" + size
        yield rf"\begin{{tabular}}{{|{'r|' * len(table.columns)}}}\hline"
        yield head + r" \\ \hline\hline"
        for row in chunk:
            yield " & ".join(map(_as_number, row)) + r" \\ \hline"
        yield r"\end{tabular}}\par\medskip"


def _as_number(cell: str) -> str:
    if not cell:
        return r"\hspace*{2.4em}"
    return f"${cell}$" if cell.isascii() else _as_text(cell)


def _as_text(text: str) -> str:
    def escaped(character: str) -> str:
        letter = unicodedata.normalize("NFD", character)
        known = character.isascii() or character in _BUILT_IN
        if known or (ord(character) < 0x17F and _ACCENTED.fullmatch(letter)):
            return character
        return rf"\perceptronChar{{{character}}}{{{ord(character):04X}}}"

    return "".join(_SPECIAL.get(c) or escaped(c) for c in unicodedata.normalize("NFC", text))
