"""Tables and course files are read in the encoding that they were saved in."""

import codecs
from pathlib import Path

import pytest

import perceptron_anim as pa


@pytest.mark.parametrize("name", ["Δx", "µ", "é", "θ₁", "größe", "体重", "x²"])
def test_utf_8_is_read_as_utf_8(name):
    Path("a.csv").write_text(f"{name},b,y\n1,2,0\n−1,3,0\n5,6,1\n", encoding="utf-8")
    data = pa.train("a.csv", max_steps=0).data
    assert data.features == (name, "b")
    assert data.original[1] == (-1, 3)


@pytest.mark.parametrize(
    ("title", "encoding"),
    [("Δw = ηx", "utf-8"), ("Δw", "utf-8-sig"), ("Δw", "utf-16"), ("Größe – 5 €", "cp1252")],
)
def test_a_course_files_title(title, encoding):
    course = f'[[clip]]\ndata = "or"\nduration = 3\ntitle = "{title}"\noutput = "a.html"\n'
    Path("course.toml").write_text(course, encoding=encoding)
    pa.batch("course.toml", jobs=1)
    assert title in Path("a.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "no rows"),
        (codecs.BOM_UTF8, "no rows"),
        (bytes(range(256)), "not text"),
        (bytes(range(1, 256)), "not text"),
        (b"a,b,y\n\0\0\0", "not text"),
    ],
)
def test_what_holds_no_text_is_refused_and_nothing_is_logged(content, message, caplog):
    Path("a.csv").write_bytes(content)
    with pytest.raises(pa.InputError, match=message):
        pa.train("a.csv")
    assert caplog.records == []
