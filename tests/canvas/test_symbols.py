import pytest

from perceptron_anim.canvas.symbols import italic_places


@pytest.mark.parametrize(
    "text, users, language, italics",
    [
        ("0.5 x₁ + 0.2 x₂ = 0", [], "en", "xx"),
        ("w ← w + η(y − ŷ)x", [], "en", "wwηyŷx"),
        ("A box by the wall", [], "en", ""),
        ("predict plan b where z ≥ 0", ["plan b"], "en", "z"),
        ("las clases 1 y −1", [], "es", ""),
        ("x, con su salida deseada y", [], "es", "xy"),
    ],
)
def test_only_symbols_are_italic(text, users, language, italics):
    assert "".join(text[k] for k in sorted(italic_places(text, users, language))) == italics
