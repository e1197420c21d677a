"""A run as a notebook shows it: its summary, and the start of its table."""

import html
from itertools import islice

from ..decimals import MINUS
from ..learning import Run
from ..options import PictureOptions
from .notation import Notation
from .scaling import formulas
from .summary import summary
from .worksheet import Worksheet

_ROWS = 40


def as_html(run: Run) -> str:
    notation = Notation(run, PictureOptions())
    table = Worksheet(notation).table("").spelled(notation.precision.cell)
    scaling = f"<p>{html.escape('; '.join(formulas(notation)))}</p>" if formulas(notation) else ""
    head = "".join(f"<th>{column.symbol}</th>" for column in table.columns)
    rows = ("</td><td>".join(row).replace("-", MINUS) for row in islice(table.rows(), _ROWS + 1))
    body = "".join(f"<tr><td>{row}</td></tr>" for row in rows)
    more = notation.say("table.more", count=run.steps - _ROWS)
    rest = f"<p>{more}</p>" if run.steps > _ROWS else ""
    return (  # the classes keep MathJax away from users' dollar signs
        f'<div class="tex2jax_ignore mathjax_ignore"><p>{html.escape(summary(run))}</p>{scaling}'
        f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>{rest}</div>"
    )
