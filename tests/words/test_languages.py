"""Each built-in language is complete, fits its frames, and leaves no English."""

import json
import re
import zipfile
from pathlib import Path

import pytest
from examples import needs, run_program
from reading import text_faults, words

import perceptron_anim as pa
from perceptron_anim.canvas import faces, fonts
from perceptron_anim.canvas.breaks import line_end
from perceptron_anim.canvas.pen import Pen
from perceptron_anim.data import NAMES
from perceptron_anim.lessons import LESSONS
from perceptron_anim.options import DataOptions, PictureOptions, TrainingOptions
from perceptron_anim.options.groups import LANGUAGES
from perceptron_anim.pictures.layouts import LAYOUTS
from perceptron_anim.words import Words
from perceptron_anim.words.entries import SHAPES, built_in
from perceptron_anim.words.own_file import placeholders

others = pytest.mark.parametrize("lang", LANGUAGES[1:])
UNIVERSAL = {"AND", "NAND", "NOR", "XOR", "ReLU", "tanh", "exp", "max", "setosa"}
SHARED = {
    "es": {"error", "Error", "iris", "spam", "Adaline"},
    "de": {
        "Start",
        "Bias",
        "Sigmoid",
        "Links",
        "Seed",
        "Iris",
        "Adaline",
        "Spam",
        "Axon",
        "Neuron",
    },
}


def in_language(lang):
    return Words.of(PictureOptions(lang=lang))


def with_font(lang):
    if lang in ("zh", "hi") and not run_program(needs("fc-list"), f":lang={lang}"):
        pytest.skip(f"no font for {lang} is installed")
    return lang


def latin_words(texts):
    return {word for text in texts for word in re.findall(r"[A-Za-zÀ-ÿ]{3,}", text)}


def vocabulary(lang):
    texts = (text for variants in built_in(lang).values() for text in variants.values())
    return latin_words(re.sub(r"\{\w+\}", " ", text) for text in texts)


def foreign(texts, lang):
    """Words that did not come from this language's catalogue."""
    found = latin_words(texts) - vocabulary(lang) - UNIVERSAL
    return {word for word in found if not re.fullmatch("[ABCwxy]+", word)}


@others
def test_every_entry_is_there_with_the_same_placeholders(lang):
    english, other = built_in("en"), built_in(lang)
    assert other.keys() == english.keys()
    for key, variants in english.items():
        assert placeholders(other[key]) == placeholders(variants), key
        assert other[key].keys() & SHAPES == variants.keys() & SHAPES, key
        if lang in ("es", "de"):
            assert ("one" in other[key]) == ("one" in variants), key


@others
def test_no_entry_is_left_in_english(lang):
    english = {(key, text) for key, each in built_in("en").items() for text in each.values()}
    same = english & {(key, text) for key, each in built_in(lang).items() for text in each.values()}
    left = latin_words(re.sub(r"\{\w+\}", " ", text) for _, text in same)
    assert left <= UNIVERSAL | SHARED.get(lang, set())


def test_whatever_can_name_a_run_has_an_entry():
    keys = [f"option.{name}" for name in (*DataOptions.names(), *TrainingOptions.names())]
    assert [
        key for key in [*keys, *(f"data.{n}" for n in NAMES)] if key not in built_in("en")
    ] == []


@others
@pytest.mark.parametrize("name", [*(f"--{layout}" for layout in LAYOUTS), *LESSONS])
def test_it_fits_and_no_english_is_left(name, lang):
    if name in LESSONS:
        animation = pa.lesson(name, lang=with_font(lang))
    else:
        run = pa.train("iris", features="1,2,3" if name == "--space" else None)
        animation = pa.animate(run, layout=name[2:], lang=with_font(lang))
    clip = animation.clip
    assert text_faults(clip, 3) == []
    shown = {text for stop in clip.stops for text in words(stop.scene, stop.moment)}
    assert [text for text in shown if text.endswith("…") and text[-2:-1].strip()] == []
    notes = [line for stop in clip.stops for line in (stop.notes.title, *stop.notes.lines)]
    tables = [
        text
        for table in animation.tables()
        for text in (table.title, *table.facts, *table.answers, *(c.symbol for c in table.columns))
    ]
    python = {"for", "picks", "hat", "else", "rate", "True", "False"} if name == "--code" else set()
    assert foreign([*shown, *notes, *tables], lang) - python == set()


@pytest.mark.parametrize(
    ("vary", "on_terminal", "in_table"),
    [
        ("order=cyclic,shuffled", "order = cyclic", "Reihenfolge = zyklisch"),
        ("rule=sign-error,sign", "rule = sign-error", "Regel = Vorzeichenfehler"),
        ("no_bias=true,false", "no bias = yes", "ohne Bias = ja"),
        ("data=blobs,and", "blobs", "Punktwolken"),
    ],
)
def test_runs_are_named_in_the_language_but_not_on_the_terminal(vary, on_terminal, in_table, cli):
    _, out, _ = cli("render", "or", "--vary", vary, "--lang", "de", "-o", "a.md")
    assert out.startswith(f"{on_terminal}: ")
    assert Path("a.md").read_text(encoding="utf-8").startswith(f"## {in_table}\n")


@pytest.mark.parametrize("name", ["bias", "regions", "gates"])
def test_a_lessons_summary_stays_english(name):
    assert pa.lesson(name, lang="zh").summary == pa.lesson(name).summary


def test_names_for_programs_stay_english():
    for lang in ("en", "hi"):
        pa.animate(pa.train("iris"), lang=lang).save(f"{lang}.csv", f"{lang}.json")
    for suffix in ("csv", "json"):
        assert Path(f"hi.{suffix}").read_bytes() == Path(f"en.{suffix}").read_bytes()


def test_a_trace_is_drawn_again_in_another_language():
    pa.animate(pa.train("or", rate=1), pa.train("or", rate=2)).save("t.json")
    assert pa.animate("t.json", lang="es").story.run_names == ["tasa = 1", "tasa = 2"]


def test_the_player_and_the_deck_state_their_language():
    pa.animate(pa.train("or"), lang="es", size="160x90", duration=3).save("a.html", "a.pptx")
    page = Path("a.html").read_text(encoding="utf-8")
    assert '<html lang="es">' in page
    assert foreign(re.findall(r'aria-label="(.*?)"', page), "es") == set()
    stops = json.loads(re.search(r'id="clip">(.*?)</script>', page)[1])["stops"]
    assert stops[0]["title"] == "El inicio"
    with zipfile.ZipFile("a.pptx") as deck:
        slide = deck.read("ppt/slides/slide1.xml").decode()
    assert 'lang="es"' in slide
    assert 'name="Animación"' in slide


@pytest.mark.parametrize(
    ("lang", "count", "said"),
    [
        ("en", 1, "Converged: 1 update"),
        ("en", 1200, "Converged: 1,200 updates"),
        ("de", 1, "Konvergiert: 1 Korrektur"),
        ("de", 1200, "Konvergiert: 1\u202f200 Korrekturen"),
        ("es", 0, "Convergió: 0 ajustes"),
        ("es", 10**6, "Convergió: 1\u202f000\u202f000 ajustes"),
        ("zh", 1, "已收敛：更新 1 次"),
    ],
)
def test_plurals_and_thousands(lang, count, said):
    assert in_language(lang)("readout.converged", count=count) == said


def test_sentences_are_joined_as_the_script_has_it():
    assert in_language("en").sentences("One.", "", "Two.") == "One. Two."
    assert in_language("zh").sentences("一。", "z = 1", "二。") == "一。z = 1 二。"


@pytest.mark.parametrize(
    ("text", "fitting", "line"),
    [
        ("感知机没有收敛", 3, "感知机"),
        ("没有收敛。再来", 4, "没有收"),
        ("计算与非（NAND）切下", 6, "计算与非"),
        ("偏置为 −0.125。好", 8, "偏置为 "),
        ("所以 z − θ ≥ 0 成立", 9, "所以 "),
        ("The 成绩 of each student here", 22, "The 成绩 of each student "),
        ("one two three", 7, "one two "),
        ("परसेप्ट्रॉन", 9, "परसे"),
        ("यह सही है। अब", 9, "यह सही "),
    ],
)
def test_where_lines_end(text, fitting, line):
    assert text[: line_end(text, fitting)] == line


@pytest.mark.parametrize("lang", ["zh", "hi"])
def test_wrapped_lines_fit_and_lose_nothing(lang):
    pen, text = Pen(fonts.Typeface(None)), in_language(with_font(lang))("xor.and.caption")
    for width in range(100, 400, 20):
        lines = pen.wrap(text, width, 20)
        assert "".join(lines).replace(" ", "") == text.replace(" ", "")
        assert all(line[0] not in "，。।" and pen.width(line, 20) <= width + 0.01 for line in lines)


def test_chinese_gets_a_simplified_face():
    if "CJK SC" not in run_program(needs("fc-list")):
        pytest.skip("Noto Sans CJK is not installed")
    typeface = pa.lesson("regions", lang="zh").clip.look.pen.typeface
    for bold, style in ((False, "Regular"), (True, "Bold")):
        (stretch,) = typeface.stretches("直线", bold)
        font = typeface.font(stretch.path)
        assert ("SC" in font.family_name, font.style_name) == (True, style)


def test_a_missing_font_is_named_before_any_drawing(monkeypatch, cli):
    monkeypatch.setattr(faces, "installed", lambda: iter([]))
    status, _, errors = cli("render", "--lang", "hi", "--title", "A", "-o", "out/a.gif")
    assert (status, "no installed font has" in errors, Path("out").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("lang", "program"),
    [("es", "pdflatex"), ("de", "pdflatex"), ("zh", "xelatex"), ("hi", "xelatex")],
)
def test_tables_compile(lang, program):
    pa.animate(pa.train("iris"), lang=with_font(lang)).save("a.tex")
    run_program(needs(program), "-interaction=nonstopmode", "a.tex")
    assert "Missing character" not in Path("a.log").read_text(encoding="utf-8", errors="replace")
    assert "[U+" not in run_program(needs("pdftotext"), "a.pdf", "-")
