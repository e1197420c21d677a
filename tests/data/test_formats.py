"""Comments, mixed spacing, and the formats of other teaching tools."""

from pathlib import Path

import numpy as np
import pytest

import perceptron_anim as pa

POINTS = [[1, 2], [2, 1], [4, 5]]
ARFF = """% Fruit, for teaching, only
@RELATION fruit

@attribute 'width cm' numeric
@attribute größe real
@attribute kind {lime,açaí}
@data
1,2,lime
% from the second shop
2,1,lime
4,5,açaí
"""


def read(content, **options):
    Path("t.txt").write_text(content, encoding="utf-8")
    return pa.train("t.txt", max_steps=0, **options).data


@pytest.mark.parametrize(
    "content",
    [
        "1 2\t0\n2 1\t0\n4 5\t1\n",
        "1\t2 0\n2\t1 0\n4\t5 1\n",
        " 1  2 \tA\n 2  1 \tA\n 4  5 \tB\n",
        "# three small points\n1 2 0\n2 1 0\n# other class\n4 5 1\n",
        "# toy points\n1 2 0\n2 1 0\n4 5 1\n",
        "# seeds 1 2 3 4 5 6 7 8 9 10 11 12\n1,2,0\n2,1,0\n#other, later, class\n4,5,1\n",
    ],
)
def test_spacing_and_comments_change_nothing(content):
    data = read(content)
    assert (data.features, data.original.units.tolist()) == (("x1", "x2"), POINTS)
    assert data.targets.tolist() == [False, False, True]


def test_spaces_within_the_cells_of_a_tabbed_file_stay():
    data = read("Exam 1\tExam 2\ty\n1 200\t2\tnot in\n2 100\t1\tin\n")
    assert data.features == ("Exam 1", "Exam 2")
    assert data.original.units.tolist() == [[1200, 2], [2100, 1]]


def test_numpys_header_is_read_with_a_note():
    np.savetxt("t.csv", np.c_[POINTS, [0, 0, 1]], delimiter=",", header="a,b,y")
    with pytest.warns(pa.Notice, match="row 1 starts with #.*--no-header"):
        assert pa.train("t.csv", max_steps=0).data.features == ("a", "b")
    data = pa.train("t.csv", max_steps=0, header=False).data
    assert (data.features, data.original.units.tolist()) == (("x1", "x2"), POINTS)


def test_a_row_of_units_does_not_displace_a_header_that_starts_with_a_hash():
    with pytest.warns(pa.Notice, match="row 1 starts with #"):
        data = read("# of rooms,area,sold\n-,m2,-\n1,2,0\n2,1,0\n4,5,1\n")
    assert (data.features, data.original.units.tolist()) == (("# of rooms", "area"), POINTS)


def test_a_spreadsheets_error_is_no_comment():
    with pytest.raises(pa.InputError, match="row 3, column 'a': '#DIV/0!' is not a number"):
        read("a,b,y\n1,2,0\n#DIV/0!,1,0\n4,5,1\n")


def test_a_point_behind_a_hash_is_left_out_with_a_note():
    with pytest.warns(pa.Notice, match="left out row 3, since # starts a comment"):
        data = read("a,b,y\n1,2,0\n#9,9,0\n2,1,0\n4,5,1\n")
    assert data.original.units.tolist() == POINTS


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_arff(ending):
    data = read(ARFF.replace("\n", ending))
    assert (data.features, data.class_column) == (("width cm", "größe"), "kind")
    assert (data.classes, list(data.rows)) == (("açaí", "lime"), [8, 10, 11])
    assert data.original.units.tolist() == POINTS


def test_a_gap_in_arff_is_named_by_its_line():
    with pytest.warns(pa.Notice, match="rows 12 and 13"):
        assert len(read(ARFF + "?,1,lime\n1,1,?\n").points) == 3


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (ARFF + "1,2,pear\n", "ARFF.*pear"),
        (ARFF + "1,2\n", "ARFF.*too short"),
        (ARFF + "{0 1, 2 lime}\n", "ARFF.*CSV"),
        (ARFF.replace("real", "string"), "ARFF.*CSV"),
        (ARFF.partition("@data")[0], "@data is missing"),
        (ARFF.partition("1,2,")[0], "no rows"),
        ("+1 1:0.25 2:3\n-1 2:1e-3\n-1\n", "LIBSVM format: save it as CSV"),
    ],
)
def test_what_cannot_be_read_is_refused_by_its_format(content, message):
    with pytest.raises(pa.InputError, match=message):
        read(content)
