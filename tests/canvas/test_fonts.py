import pytest
from examples import needs, run_program
from reading import rgb

import perceptron_anim as pa
from perceptron_anim.canvas import faces


@pytest.mark.parametrize(("language", "text"), [("zh", "感知机"), ("hi", "हिन्दी")])
def test_other_scripts_use_an_installed_font(language, text):
    if not run_program(needs("fc-list"), f":lang={language}"):
        pytest.skip(f"no font for {language} is installed")
    pictures = []
    for title in (text, text[::-1]):  # boxes for missing glyphs would look alike
        clip = pa.animate(pa.train(), title=title).clip
        pictures.append(rgb(next(clip.stills(clip.stops[:1]))))
    assert (pictures[0] != pictures[1]).any()
    pa.animate(pa.train("or"), title=text, show=1).save("a.pdf", "a.svg")


def test_with_no_font_one_early_message_names_the_characters(monkeypatch, cli):
    monkeypatch.setattr(faces, "installed", lambda: iter([]))
    status, _, errors = cli("render", "--title", "感知", "-o", "a.gif")
    assert (status, errors.count("\n")) == (2, 1)
    assert all(part in errors for part in ("感", "知", "--font"))


def test_a_chosen_font_is_used():
    def first_frame(**options):
        clip = pa.animate(pa.train(), **options).clip
        return rgb(next(clip.stills(clip.stops[:1])))

    assert (first_frame(font="DejaVu Serif") != first_frame()).any()
