"""How the features were scaled or lifted, in formulas."""

from collections.abc import Sequence

from ..decimals import spell
from .figures import elided, summed
from .notation import Notation


def formulas(notation: Notation, names: Sequence[str] = ()) -> list[str]:
    """Such as 'x₁ = (cgpa − 7) / 2', for each feature that is not as the user gave it."""
    scaling, found = notation.run.data.scaling, list[str]()
    if not scaling:
        return [notation.lift] if notation.lift else []
    parts = names or notation.feature_names, scaling.centres, scaling.scales
    for symbol, name, centre, scale in zip(notation.inputs, *parts, strict=True):
        value = summed([name, spell(-centre)]) if centre else name
        if scale != 1:
            divisor = f"({spell(scale)})" if "×" in spell(scale) else spell(scale)
            value = f"({value}) / {divisor}" if centre else f"{value} / {divisor}"
        found.append(f"{symbol} {'=' if scaling.exact else '≈'} {value}")
    return [*found[:2], notation.lift] if notation.lift else found


def statement(notations: Sequence[Notation], run_names: Sequence[str]) -> list[str]:
    """Its forms. Runs that were scaled differently are each named."""
    if not any(notation.run.data.scaling or notation.lift for notation in notations):
        return []
    say, forms = notations[0].say, []
    for named, most in ((True, 12), (False, 12), (False, 4), (False, 2)):
        own = [_listed(notation, named, most) for notation in notations]
        if len(set(own)) == 1:
            forms.append(say("scaling.shared", formulas=own[0]))
        else:
            pairs = zip(run_names, own, strict=True)
            parts = (say("scaling.own", run=name, formulas=each) for name, each in pairs if each)
            forms.append(f"{say('language.full_stop')}  ".join(parts))
    return forms


def _listed(notation: Notation, named: bool, most: int) -> str:
    found = formulas(notation, () if named else notation.numbered_features)
    return notation.say.listing(elided([each.replace(" ", "\u00a0") for each in found], most))
