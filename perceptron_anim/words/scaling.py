"""The sentence that says how standardized data was scaled."""

from collections.abc import Sequence

from ..errors import listing
from .figures import elided, subscript
from .notation import Notation


def scaling_forms(notations: Sequence[Notation], labels: Sequence[str]) -> list[str]:
    """Fullest first. Runs that were scaled differently are each named."""
    if not any(notation.run.data.scaling for notation in notations):
        return []
    forms = []
    for named, most in ((True, 12), (False, 12), (False, 4), (False, 2)):
        own = [_formulas(notation, named, most) for notation in notations]
        if len(set(own)) == 1:
            forms.append(f"Trained on {own[0]}")
        else:
            pairs = zip(labels, own, strict=True)
            forms.append(".  ".join(f"{label}: {each}" for label, each in pairs if each))
    return forms


def _formulas(notation: Notation, named: bool, most: int) -> str:
    names = [] if named else [subscript("feature", number) for number in notation.numbers]
    formulas = [formula.replace(" ", "\u00a0") for formula in notation.scalings(names)]
    return listing(elided(formulas, most))
