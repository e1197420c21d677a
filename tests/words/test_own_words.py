"""A lecturer's own words, from the file that is printed to the outputs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from examples import run_program
from reading import words

import perceptron_anim as pa
from perceptron_anim.lessons import LESSONS
from perceptron_anim.options import PictureOptions
from perceptron_anim.options.groups import LANGUAGES
from perceptron_anim.words import Words
from perceptron_anim.words.entries import built_in
from perceptron_anim.words.own_file import own_entries


def saved(text, name="w.toml", encoding="utf-8"):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_text(text, encoding=encoding)
    return name


def own(text, lang=None, encoding="utf-8"):
    return Words.of(PictureOptions(lang=lang, words=saved(text, encoding=encoding)))


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_printed_file_reads_back_as_the_language(lang, cli):
    assert cli("words", "--lang", lang, "-o", "w.toml")[0] == 0
    assert own_entries("w.toml", "en") == built_in(lang)


def test_it_is_printed_as_utf8_whatever_the_console():
    command = [sys.executable, "-m", "perceptron_anim", "words", "--lang", "zh"]
    printed = subprocess.check_output(command, env={**os.environ, "PYTHONIOENCODING": "cp1252"})
    assert 'table = "感知机"' in printed.decode()


def test_an_edited_file_is_not_overwritten(cli):
    assert cli("words", "-o", saved("# mine"))[0] == 2
    assert Path("w.toml").read_text() == "# mine"


@pytest.mark.parametrize("name", LESSONS)
def test_a_lessons_file_holds_its_title_and_names_its_language(name, cli):
    _, printed, _ = cli("words", "--lesson", name, "--lang", "de")
    title = pa.lesson(name, words=saved(printed)).title
    assert title.replace("OR von", "{gate} von") in printed
    assert title != pa.lesson(name).title
    assert "[player]" not in printed


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('heading.strat = "a"', "(did you mean heading.start?)"),
        ('[plane]\nfull_screen = "a"', "(did you mean player.full_screen?)"),
        ('counter.step = "{cuont}"', "(did you mean {count}?)"),
        ('heading.start = "{count}"', "it takes none"),
        ('counter.step = "{count.real}"', "no placeholder '{count.real}'"),
        ('counter.step = "{count[0]}"', "no placeholder '{count[0]}'"),
        ('counter.step = "{count:>9}"', "no placeholder '{count:>9}'"),
        ('counter.step = "{count!r}"', "no placeholder '{count!r}'"),
        ('counter.step = "{}"', "no placeholder '{}'"),
        ('counter.step = "a { b"', "lone brace"),
        ("counter.step = 3", "text in quotes"),
        ('counter.step = "\\theta"', "not text"),
        ('lesson.converged.othre = "a"', "(did you mean other?)"),
        ('lesson.converged.few = "a"', "set language.code"),
        ('language.code = "klingon"', "not a known language"),
        ("heading.start = Go", "not valid TOML"),
    ],
)
def test_mistakes_are_named_before_any_drawing(text, message, cli):
    status, _, errors = cli("render", "--words", saved(text), "-o", "out/a.gif")
    assert (status, errors.count("\n"), Path("out").exists()) == (2, 1, False)
    assert message in errors


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_files_as_people_save_them(encoding):
    assert own('heading.start = "Début"', None, encoding)("heading.start") == "Début"


def test_a_new_language_has_its_own_plurals():
    say = own(
        'language.code = "pl"\n[counter]\nstep.one = "{count} krok"\nstep.few = "{count} kroki"\n'
        'step.many = "{count} kroków"'
    )
    said = [say("counter.step", count=count) for count in (1, 22, 12)]
    assert said == ["1 krok", "22 kroki", "12 kroków"]


def test_what_is_left_out_stays_as_it_was():
    say = own('lesson.converged.other = "Listo."\nreadout.converged = "Fin"', "es")
    assert say("lesson.converged", count=2) == "Listo."
    assert say("lesson.converged", count=1) == "El perceptrón convergió tras 1 ajuste."
    assert say("readout.converged", count=1) == "Fin"


def test_words_stay_text():
    text = "$a$ <b>&</b> {{x}} 5%"
    file = saved(f"title.plane = '{text}'\nplayer.play = '\"><i>'")
    animation = pa.animate(pa.train("or"), words=file, duration=3, size="320x180")
    animation.save("a.md", "a.tex", "a.html", "a.svg")
    stop = animation.clip.stops[0]
    assert "$a$ <b>&</b> {x} 5%" in words(stop.scene, stop.moment)
    assert r"\$a\$ &lt;b&gt;&amp;&lt;/b&gt; \{x\} 5%" in Path("a.md").read_text(encoding="utf-8")
    assert r"\$a\$ $<$b$>$\&$<$/b$>$ \{x\} 5\%" in Path("a.tex").read_text(encoding="utf-8")
    assert 'data-play="&quot;&gt;&lt;i&gt;"' in Path("a.html").read_text(encoding="utf-8")


def test_no_output_overwrites_the_words(cli):
    status, _, errors = cli("render", "--words", saved("# mine", "w.md"), "-o", "w.md")
    assert (status, "also the input" in errors, Path("w.md").read_text()) == (2, True, "# mine")


def test_a_batch_finds_the_words_beside_it_and_sees_them_change(cli):
    course = saved('[[clip]]\ndata = "or"\nwords = "w.toml"\noutput = "a.md"', "c/course.toml")
    for title, tally in (("One", "1 made"), ("One", "1 up to date"), ("Two", "1 made")):
        saved(f'title.plane = "{title}"', "c/w.toml")
        assert tally in cli("batch", course, "--jobs", "1")[1]
        assert Path("c/a.md").read_text(encoding="utf-8").startswith(f"## {title}")


def test_english_loads_no_plural_rules():
    script = "import sys, perceptron_anim as pa; pa.lesson('trick').save('a.md', 'a.srt')"
    assert (
        run_program(sys.executable, "-c", f"{script}; print('babel' in sys.modules)").strip()
        == "False"
    )
