"""Files as people save them give the same run as a clean one, or a message that says why not."""

import json
import subprocess
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import polars as pl
import pytest
from examples import PROGRAM

import perceptron_anim as pa
from perceptron_anim import limits

CLEAN = "größe,iq,placed\n6.8,123,yes\n5.9,106.5,no\n-5.3,121,no\n7.4,132,yes\n5.8,142,no\n"
LINES = CLEAN.splitlines()
X = [[6.8, 123], [5.9, 106.5], [-5.3, 121], [7.4, 132], [5.8, 142]]
Y = [1, 0, 0, 1, 0]
COMMAS = CLEAN.replace(",", ";").replace(".", ",")
SAME = {
    "tabs": CLEAN.replace(",", "\t"),
    "semicolons": CLEAN.replace(",", ";"),
    "decimal commas": COMMAS,
    "quoted decimal commas": "\n".join(
        '"' + line.replace(";", '","') + '"' for line in COMMAS.splitlines()
    ),
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.replace(",", "\t").encode("utf-16"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "padded": CLEAN.replace(",", " ,  "),
    "no header": "\n".join(LINES[1:]),
    "title": "Placements, autumn term\n\n" + CLEAN,
    "padded title": "Placements,,\n,,\n" + CLEAN,
    "empty rows and columns": CLEAN.replace("\n", ",,\n\n,,,,\n"),
    "index": "\n".join(f"{k - 1 if k else ''},{line}" for k, line in enumerate(LINES)),
    "row numbers": "\n".join(f"{k or '#'},{line}" for k, line in enumerate(LINES)),
    "spaces then a tab": "\n".join(line.replace(",", " ", 1).replace(",", "\t") for line in LINES),
    "comments": "# marks, autumn, final\n" + CLEAN.replace("7.4", "# resits, 2024\n7.4") + "#end",
    "label case": CLEAN.replace("123,yes", "123, YES ").replace("121,no", "121,No"),
    "true minus and exponent": CLEAN.replace("-5.3", "−0.53e1"),
}


def saved(content, name="marks.csv"):
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def steps(run):
    return [(step.point, step.x, step.target, step.after) for step in run]


def assert_clean(data, *labels, **options):
    assert steps(pa.train(data, *labels, max_steps=30, **options)) == steps(
        pa.train(X, Y, max_steps=30)
    )


@pytest.mark.parametrize("kind", SAME)
def test_a_file_as_saved_gives_the_clean_run(kind):
    assert_clean(saved(SAME[kind]))
    names = ("x1", "x2") if kind == "no header" else ("größe", "iq")
    assert pa.train("marks.csv", max_steps=0).data.features == names


@pytest.mark.parametrize(
    "labels", [(0, 1), (-1, 1), (False, True), ("no", "yes"), ("cat", "dog"), (0.0, 1.0)]
)
def test_any_two_labels_give_the_same_run(labels):
    assert_clean(X, [labels[k] for k in Y])


def test_arrays_and_frames():
    frame = pd.read_csv(saved(CLEAN))
    assert_clean(frame)
    assert_clean(frame.reset_index())
    assert_clean(frame.iloc[:, :2], frame["placed"])
    assert_clean(pl.read_csv("marks.csv"))
    assert_clean(np.array(X, np.float32), np.array(Y))
    assert_clean([[*x, y] for x, y in zip(X, Y, strict=True)])


def test_a_workbook_and_its_sheets():
    book = openpyxl.Workbook()
    for row in [
        ["Placements"],
        [],
        ["a", "b", "placed"],
        *([*x, y] for x, y in zip(X, Y, strict=True)),
    ]:
        book.active.append(row)
    book.save("marks.xlsx")
    assert_clean("marks.xlsx")
    book.create_sheet("Notes", 0).append(["nothing here"])
    book.save("marks.xlsx")
    assert_clean("marks.xlsx", sheet="sheet")
    assert_clean("marks.xlsx", sheet=2)
    with pytest.raises(pa.InputError, match=r"'Notes' and 'Sheet'.*--sheet"):
        pa.train("marks.xlsx")


def test_standard_input_serves_runs_side_by_side():
    command = [*PROGRAM, "render", "-", "--vary", "rate=1,2", "--max-steps", "3", "-o", "t.json"]
    subprocess.run(command, input=COMMAS.encode("cp1252"), check=True, capture_output=True)
    assert [run["unscaled_points"] for run in json.loads(Path("t.json").read_text())["runs"]] == [
        X,
        X,
    ]


def test_rows_with_gaps_are_left_out_with_one_notice():
    with pytest.warns(pa.Notice, match="rows 7 and 8") as notices:
        assert_clean(saved(CLEAN + "NA,100,no\n1,2,\n"))
    assert len(notices) == 1


def test_classes_can_be_chosen():
    pair = pa.train("iris", positive="virginica", negative="versicolor", max_steps=0).data
    assert (len(pair.points), pair.targets.sum(), pair.classes) == (
        100,
        50,
        ("versicolor", "virginica"),
    )
    assert pa.train("iris").data.classes == ("not setosa", "setosa")


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (
            CLEAN.replace("106.5", "absent"),
            r"row 3, column 'iq': 'absent' is not a number: correct",
        ),
        (CLEAN.replace("106.5", "inf"), r"row 3, column 'iq': 'inf' is infinite"),
        (CLEAN.replace("106.5", "1e999"), r"row 3, column 'iq'.*limit"),
        (CLEAN.replace("106.5", "1" * 50), r"row 3, column 'iq'.*40 digits"),
        (CLEAN.replace("no", "yes"), r"column 'placed' has only the class 'yes'.*--label"),
        (CLEAN + "1,2,maybe\n", r"3 classes.*row 7.*--positive"),
        (CLEAN + "1,2,no,5\n", r"row 7, column 4"),
        (CLEAN.replace("5.9", '"5.9'), r"row 3 opens a quote"),
        ("a;b;c\n1.234;2;0\n5.678;3;1\n", r"row 2, column 'a'.*--decimal"),
        (LINES[0], "no rows"),
        ("", "no rows"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\x00\x00\x01", "not text"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_named(content, message):
    with pytest.raises(pa.InputError, match=message):
        pa.train(saved(content))


def test_input_past_a_limit_is_refused():
    with Path("huge.csv").open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(pa.InputError, match="100 MB"):
        pa.train("huge.csv")
    with pytest.raises(pa.InputError, match="1,000 columns"):
        pa.train(np.zeros((2, 1002)), [0, 1])
    with pytest.raises(pa.InputError, match="1,000,000 rows"):
        pa.train(saved("1,1\n" * 1_000_200))


def test_standardizing_keeps_close_points_apart():
    run = pa.train([[0, 1], [1000, 2], [1000.001, 2]], [0, 0, 1], standardize=True, max_steps=0)
    assert run.data.points[1] != run.data.points[2]
    assert run.outcome != "not-separable"


@pytest.mark.parametrize(
    ("content", "options"),
    [
        ("a,b,spam\n1,2,spam\n2,3,ham\n", {}),
        ("Marks,Autumn,2024\na,b,y\n1,2,1\n2,3,0\n", {}),
        ("Marks, autumn, final\n\na,b,y\n1,2,1\n2,3,0\n", {}),
        ("a,b,y,remark\n1,2,1,late\n2,3,0,\n", {"label": "y", "features": "a,b"}),
        ("Student No,a,b,y\n1,1,2,1\n2,2,3,0\n", {}),
        ("# a b y\n1 2 1\n2 3 0\n", {"header": True}),
        ("# a b y\n1 1 2 1\n2 2 3 0\n", {}),
        (",,a,b,y\n,0,1,2,1\n,1,2,3,0\n", {}),
    ],
)
def test_the_header_is_found_and_no_point_is_lost(content, options):
    data = pa.train(saved(content), max_steps=0, **options).data
    assert (data.features, data.original.units.tolist()) == (("a", "b"), [[1, 2], [2, 3]])


@pytest.mark.parametrize(
    ("content", "notice", "points"),
    [
        ("a,b,y\ncm,kg,\n1,2,1\n2,3,0\n", "row 2", 2),
        ("1,2,?\n2,3,0\n4,5,1\n", "row 1", 2),
        ("2019,2020,passed\n2,3,0\n4,5,1\n", "--no-header", 2),
        ("0,1,2\n2,3,0\n4,5,1\n", "--no-header", 2),
        ("a,fee,y\n1,Rs 170,0\n2,Rs 180,1\n", "'fee' is text", 2),
        ("X,a,b,y\n1,5,5,0\n2,6,5,0\n3,8,5,1\n4,9,5,1\n", "'X' counts the rows", 4),
    ],
)
def test_a_guess_is_never_silent(content, notice, points):
    with pytest.warns(pa.Notice, match=notice):
        assert len(pa.train(saved(content), max_steps=0).data.points) == points


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("a,b,y\n7.1,110,pending\n1,2,0\n3,4,1\n", "3 classes, '0', '1' and 'pending'"),
        ("x1,x2\n1,2,0\n2,3,1\n3,1,1\n", "past the table's 2 columns"),
        ("a,b,y\n1,5,2,5,0\n2,5,3,5,1\n", "quote cells with commas"),
        ("a;b;y\n1,5;1;0\n2.125;2;1\n4,5;2;1\n", "--decimal"),
        ("a,b,y\n1,2,\n3,4,\n", "column 'y' is empty"),
    ],
)
def test_what_could_be_misread_is_refused(content, message):
    with pytest.raises(pa.InputError, match=message):
        pa.train(saved(content))


def test_a_workbooks_numbers_do_not_follow_the_decimal_mark_of_its_text():
    book = openpyxl.Workbook()
    for row in (["index", "y"], ["1,5", 0], [2.125, 1], [-0.00002, 1]):
        book.active.append(row)
    book.save("mixed.xlsx")
    points = pa.train("mixed.xlsx", max_steps=0).data.points
    assert [float(points[row][0]) for row in range(3)] == [1.5, 2.125, -0.00002]


def test_masked_values_are_missing():
    with pytest.warns(pa.Notice, match="row 6"):
        assert_clean(np.ma.masked_equal([*X, [-999, 1]], -999), [*Y, 0])
