"""predict takes what training took, and matches its columns to the features."""

import numpy as np
import pandas as pd
import polars as pl
import pytest

import perceptron_anim as pa

X, Y = [[1, 9], [2, 8], [5, 1], [6, 2]], list("nnpp")


def test_predict_matches_columns_by_name():
    frame = pd.DataFrame({"a": [1, 2, 5, 6], "b": [9, 8, 1, 2], "y": list("nnpp")})
    run, swapped = pa.train(frame), frame[["b", "a"]]
    assert run.predict(swapped.rename(columns=str.upper)).tolist() == list("nnpp")
    assert run.predict(pl.from_dict(swapped.to_dict("list"))).tolist() == list("nnpp")
    assert [run.predict(one)[0] for one in (swapped.iloc[0], {"b": 9, "a": 1}, [1, 9])] == list(
        "nnn"
    )
    with pytest.raises(pa.InputError, match="a and b"):
        run.predict(swapped.rename(columns={"a": "c"}))


@pytest.mark.parametrize("names", [[0, 1], [1, 0], [1, 2], [2019, 2020], ["a", 0]])
def test_integer_names_are_names(names):
    frame = pd.DataFrame(X, columns=names)
    run, swapped = pa.train(frame, Y), frame[names[::-1]]
    for table in (frame, swapped, swapped.to_dict("list"), X):
        assert run.predict(table).tolist() == Y
    assert run.predict(swapped.iloc[0]).tolist() == ["n"]


def test_default_names_go_in_order_and_a_missing_name_is_refused():
    run = pa.train(pd.DataFrame(X, columns=[1, 2]), Y)
    assert run.predict(pd.DataFrame(X)).tolist() == Y
    assert run.predict(pd.Series(X[2])).tolist() == ["p"]
    with pytest.raises(pa.InputError, match="1 and 2"):
        run.predict(pd.DataFrame(X, columns=[2, 3]))


@pytest.mark.parametrize(
    "hours",
    [
        pd.Series([1, 2, 5, 6]),
        pd.Series([1, 2, 5, 6], name=0),
        pd.Series([1, 2, 5, 6], index=list("abbc"), name="hours"),
        pl.Series("hours", [1, 2, 5, 6]),
        np.array([1, 2, 5, 6]),
    ],
)
def test_one_feature_is_a_column_of_points(hours):
    assert pa.train(hours, Y).predict(hours).tolist() == Y


def test_a_series_that_names_the_one_feature_is_a_row():
    frame = pd.DataFrame({"hours": [1, 2, 5, 6], "y": Y})
    run = pa.train(frame)
    assert run.predict(frame.iloc[3]).tolist() == ["p"]
    assert run.predict(frame["hours"]).tolist() == Y


@pytest.mark.parametrize(
    "cells", [["no", "No", "yes", "YES"], [False, False, True, True], ["0,5", "1,5", "5,5", "6"]]
)
def test_cells_are_read_as_in_training(cells):
    frame = pd.DataFrame({"a": cells, "b": [1, 1, 1, 1]})
    run = pa.train(frame, Y)
    assert run.predict(frame).tolist() == Y
    assert run.predict(frame.iloc[2]).tolist() == ["p"]
    assert run.predict([[6.5, 1]]).tolist() == ["p"]


def test_a_gap_is_refused():
    with pytest.raises(pa.InputError, match=r"row 2, column 1.*leave out that point"):
        pa.train(X, Y).predict([[1, 2], [np.nan, 2]])
