"""Which columns become features, and what is said about the rest."""

import warnings
from pathlib import Path

import pandas as pd
import polars as pl
import pytest

import perceptron_anim as pa

Y = [0, 0, 1, 1]


def read(source, *labels, **options):
    """The dataset, and its notes. Text is saved as a file first."""
    if isinstance(source, str):
        Path("t.csv").write_text(source, encoding="utf-8")
        source = "t.csv"
    with warnings.catch_warnings(record=True) as notes:
        warnings.simplefilter("always", pa.Notice)
        data = pa.train(source, *labels, max_steps=0, **options).data
    return data, [str(note.message).partition(": ")[2] for note in notes]


def values(data):
    return [[float(value) for value in data.original[row]] for row in range(len(data.points))]


def with_first(heading, cells):
    rest = ["5,1,0", "3,2,0", "9,7,1", "4,9,1"]
    return f"{heading},a,b,y\n" + "".join(f"{c},{r}\n" for c, r in zip(cells, rest, strict=True))


@pytest.mark.parametrize("heading", ["NO", "No", "Index", "row", "roll"])
def test_measurements_under_a_heading_that_ids_have_too(heading):
    data, notes = read(with_first(heading, [11, 14, 70, 95]))
    assert (data.features, notes) == ((heading, "a", "b"), [])
    assert values(data)[2] == [70, 9, 7]


@pytest.mark.parametrize(
    ("heading", "cells", "note"),
    [
        ("Roll No", [17, 4, 52, 30], "'Roll No' looks like an ID"),
        ("ID", [7, 7, 52, 30], "'ID' looks like an ID"),
        ("#", [7, 19, 52, 30], "'#' looks like an ID"),
        ("No", [101, 102, 104, 105], "'No' looks like an ID"),
        ("Roll", [170413, 180022, 150377, 160051], "'Roll' looks like an ID"),
        ("index", [40, 3, 3, 99], "'index' looks like an ID"),
        ("", [40, 3, 17, 99], "1 looks like an ID"),
        ("name", ["Ann", "Bo", "Cy", "Di"], "'name' is text, such as 'Ann'"),
        ("ticket", ["#1", "#2", "#3", "#4"], "'ticket' is text, such as '#1'"),
        ("c", ["-", "-", "-", "-"], "'c' is text, such as '-'"),
        ("c", ["yes", "no", "maybe", "no"], "'c' is text, such as 'maybe'"),
        ("c", ["", "NA", "", ""], "'c' is empty"),
    ],
)
def test_a_column_that_is_left_out_is_named(heading, cells, note):
    data, notes = read(with_first(heading, cells))
    assert values(data) == [[5, 1], [3, 2], [9, 7], [4, 9]]
    assert notes == [f"column {note}, so it is not used"]


def test_a_column_with_more_dashes_than_numbers_is_named():
    data, notes = read("a,b,y\n1,-,0\n2,-,0\n3,-,0\n4,-,1\n5,8,1\n")
    assert (data.features, notes) == (
        ("a",),
        ["column 'b' is text, such as '-', so it is not used"],
    )


@pytest.mark.parametrize("options", [{}, {"features": "hours,came"}])
def test_yes_and_no_are_1_and_0(options):
    data, notes = read("hours,came,passed\n1,no,no\n2,Yes,yes\n3,NO,no\n", **options)
    assert (values(data), notes) == ([[1, 0], [2, 1], [3, 0]], [])


@pytest.mark.parametrize("header", ["", "a,b,y\n", "# answers\na,b,y\n"])
def test_a_table_with_no_digit_keeps_all_its_points(header):
    data, notes = read(header + "no,yes,out\nyes,no,out\nyes,yes,in\n")
    assert (values(data), notes) == ([[0, 1], [1, 0], [1, 1]], [])


def test_no_among_measurements_is_not_0():
    with pytest.raises(pa.InputError, match="row 3, column 'c': 'no' is not a number"):
        read(with_first("c", [2.5, "no", 4, 7]))


def test_an_id_without_a_heading_is_used_with_advice_that_works():
    content = "30412,1,2,a\n918822,2,1,a\n50377,5,6,b\n440051,6,4,b\n"
    data, notes = read(content)
    assert values(data)[0] == [30412, 1, 2]
    assert notes == ["column 1 looks like an ID, but is used; to leave it out, add --features 2,3"]
    data, notes = read(content, features="2,3")
    assert (values(data)[0], notes) == ([1, 2], [])


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("4,2,3,a\n2,1,5,b\n", {}),
        ("a,4,2,3\nb,2,1,5\n", {"label": 1}),
        ("1,4,2,3,a\n2,2,1,5,b\n3,0,0,0,a\n4,9,9,9,b\n", {}),
    ],
)
def test_columns_without_headings_go_by_the_names_that_they_are_given(content, options):
    assert read(content, **options)[0].features == ("x1", "x2", "x3")
    data, _ = read(content, features="x1,x3", **options)
    assert (data.features, values(data)[:2]) == (("x1", "x3"), [[4, 3], [2, 5]])


@pytest.mark.parametrize(("header", "advice"), [("", "1"), ("is ill,a,b\n", "'is ill'")])
def test_classes_in_another_column_are_pointed_out_first(header, advice):
    with pytest.raises(pa.InputError, match=rf"^[^-]*--label {advice},.*--positive"):
        read(header + "1,0.5,2.5\n1,0.7,3.5\n0,2.1,0.5\n0,2.6,1.5\n")


def test_three_classes_are_not_taken_for_the_wrong_column():
    with pytest.raises(pa.InputError, match=r"^[^-]*--positive"):
        read("a,b,kind\n" + "0,1,oak\n1,2,elm\n0,3,ash\n" * 2)


def test_a_constant_column_is_a_feature():
    data, notes = read(with_first("x0", [1, 1, 1, 1]))
    assert (data.features, notes) == (("x0", "a", "b"), [])


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame, dict])
def test_nothing_is_guessed_about_x_apart_from_y(frame):
    columns = {"index": [0, 1, 2, 3], "ID": [7, 9, 4, 2], "a": [1, 2, 5, 6]}
    data, notes = read(frame(columns), Y)
    assert (data.features, notes) == (("index", "ID", "a"), [])
    named = frame({**columns, "name": ["Ann", "Bo", "Cy", "Di"]})
    with pytest.raises(pa.InputError, match="column 'name' is text"):
        read(named, Y)
    assert read(named, Y, features=["a", "ID"])[0].features == ("a", "ID")
    with pytest.raises(pa.InputError, match="'gap'"):
        read(frame({**columns, "gap": [None] * 4}), Y)


def test_the_class_columns_heading_and_the_rows_numbers_are_kept():
    data, _ = read("Marks\na,b,kind\n1,2,x\n\n?,1,x\n3,4,y\n5,6,z\n", positive="x", negative="z")
    assert (data.class_column, list(data.rows)) == ("kind", [3, 7])
    for y in (pd.Series(Y, name="a"), pl.Series("a", Y), pd.DataFrame({"a": Y})):
        data, _ = read({"a": [1, None, 5, 6]}, y, features="a")
        assert (data.class_column, list(data.rows)) == ("a", [1, 3, 4])
    assert read([1, 2, 5, 6], Y)[0].class_column == ""
    iris = pa.train("iris", max_steps=0).data
    assert (iris.class_column, len(iris.rows)) == ("species", 150)
