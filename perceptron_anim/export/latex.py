"""Tables as LaTeX that compiles alone, and also through \\input, with no packages."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ..words.table import Table
from .source import Source
from .targets.drafts import Drafts

_ROWS = 24  # in one tabular, which cannot break across pages
_OPENING = r"""% Compile this file alone, or \input it into a document.
\expandafter\ifx\csname @nodocument\endcsname\relax
  \def\perceptronEnd{}
\else
  \documentclass{article}
  \setlength\textwidth{7in}\setlength\oddsidemargin{-0.3in}
  \setlength\textheight{9in}\setlength\topmargin{-0.5in}
  \def\perceptronEnd{\end{document}}
<fonts>  \begin{document}
\fi
% pdflatex shows the code of a character that it lacks; xelatex and lualatex use their font.
\providecommand\perceptronChar[2]{\ifdefined\Umathchar#1\else[U+#2]\fi}
"""
_NEEDS = r"""% !TeX program = xelatex
% This needs xelatex, and one of these fonts: <names>.
% A document that \inputs it must have such a font, or name one in \perceptronFont.
\ifdefined\XeTeXversion\else\ifdefined\perceptronFont\else
  \errmessage{Compile this file with xelatex}
\fi\fi
"""
_SPECIAL = {
    **{"\u00a0": "~", "\u202f": r"\,", "„": ",,"},
    **{c: "\\" + c for c in "#$%&_{}"},
    **{"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"},
    **{c: f"${c}$" for c in "<>|"},
    **{c: f"{{{c}}}" for c in "[]-`'!?"},  # no options, dashes or ligatures by accident
    '"': r"\texttt{\char34}",
    **{chr(0x2080 + digit): f"$_{digit}$" for digit in range(10)},
    **{c: f"$^{{{plain}}}$" for c, plain in zip("⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "-0123456789", strict=True)},
    **{"−": "$-$", "×": r"$\times$", "·": r"$\cdot$", "←": r"$\gets$", "…": r"\dots{}"},
    **{"≥": r"$\geq$", "≤": r"$\leq$", "≈": r"$\approx$", "ŷ": r"$\hat y$"},
    **{"σ": r"$\sigma$", "λ": r"$\lambda$", "Σ": r"$\Sigma$", "≠": r"$\neq$"},
    **{"η": r"$\eta$", "θ": r"$\theta$", "Δ": r"$\Delta$"},
}
_BUILT_IN = "ßæÆœŒøØłŁ¡¿£€°µ±÷§©–—‘’“”"
_ACCENTED = re.compile("[A-Za-z][\u0300-\u0304\u0306-\u0308\u030a-\u030c\u0327]")


class _Script(NamedTuple):
    letters: str  # as a pattern
    fonts: tuple[str, ...]  # those usual on Linux, macOS and Windows
    features: str
    setup: str = ""


_SCRIPTS = [
    _Script(
        "[\u3000-\u9fff\uff00-\uff60]+",
        ("Noto Sans CJK SC", "PingFang SC", "Microsoft YaHei"),
        "",
        r'\XeTeXlinebreaklocale "zh" \XeTeXlinebreakskip=0pt plus 1pt',
    ),
    _Script(
        "[\u0900-\u097f][\u0900-\u097f\u200c\u200d]*",
        ("Noto Sans Devanagari", "Lohit Devanagari", "Kohinoor Devanagari", "Nirmala UI"),
        "Script=Devanagari",
    ),
]


def write(target: Path, drafts: Drafts, source: Source) -> None:
    script = next((s for s in _SCRIPTS if re.search(s.letters, source.say.characters)), None)
    with drafts.new(target).open("w", encoding="utf-8", newline="\n") as file:
        file.write(_opening(script))
        for table in source.tables(rounded=True):
            file.writelines(line + "\n" for line in _lines(table, script))
        file.write("\\perceptronEnd\n")


def _opening(script: _Script | None) -> str:
    if not script:
        return _OPENING.replace("<fonts>", "")
    choice = rf"\errmessage{{Install the font {script.fonts[0]}}}"
    for font in reversed(script.fonts):
        use = rf"\newfontfamily\perceptronFont{{{font}}}[{script.features}]"
        choice = f"\\IfFontExistsTF{{{font}}}{{{use}}}{{%\n  {choice}}}"
    fonts = f"  \\usepackage{{fontspec}}{script.setup}\n  {choice}\n"
    needs = _NEEDS.replace("<names>", ", ".join(script.fonts))
    return needs + _OPENING.replace("<fonts>", fonts) + "\\providecommand\\perceptronFont{}\n"


def _lines(table: Table, script: _Script | None) -> Iterator[str]:
    def text(words: str) -> str:
        """The script's words stay whole, so that they can be shaped."""
        parts = re.split(f"({script.letters})", words) if script else [words]
        return "".join(
            rf"{{\perceptronFont {part}}}" if index % 2 else _as_text(part)
            for index, part in enumerate(parts)
        )

    yield rf"\par\noindent\textbf{{{text(table.title)}}}\par\smallskip"
    yield from (rf"\noindent {text(fact)}\par" for fact in (*table.facts, *table.answers))
    head = " & ".join(text(column.symbol) for column in table.columns)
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
