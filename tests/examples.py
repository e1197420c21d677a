"""Data and helpers that several test files share."""

import json
import shutil
import subprocess
import sys
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest

import perceptron_anim as pa

ROOT = Path(__file__).parents[1]
WORKED = json.loads(Path(__file__).with_name("worked.json").read_text(encoding="utf-8"))
MARKS = Path(__file__).with_name("marks.csv")  # made up
PROGRAM = [sys.executable, "-m", "perceptron_anim"]
SMALL = {"size": "320x180", "duration": 3}
AWKWARD = ["$5 vs $10", "$$", "<script>", "50% & a_b", "a|b", "=1+1"]
LONG_CLASSES = "Admitted with Full Scholarship", "Rejected after Second Meetings"


def worked_run(case):
    return pa.train(case["points"], case["targets"], **case["options"])


def or_by_hand():
    return worked_run(WORKED[0])


def far_and(**options):
    """AND moved by 10 on both axes, which takes thousands of updates."""
    points = [[10, 10], [10, 11], [11, 10], [11, 11]]
    return pa.train(
        points, [0, 0, 0, 1], init="zeros", rate=1, tie="mistake", order="cyclic", **options
    )


def long_named(features, scale=1, places=2):
    """Separable data whose columns and classes have names of 30 characters."""
    X = (np.random.default_rng(1).normal(size=(30, features)) * scale).round(places)
    columns = {f"Measured Column Number {k:02} (mm)": X[:, k] for k in range(features)}
    return columns | {"class": np.where(X.sum(axis=1) > 0, *LONG_CLASSES)}


def exactly(value):
    return Fraction(str(value))


def needs(program):
    """The path of an installed program; without it, the test is skipped."""
    return shutil.which(program) or pytest.skip(f"{program} is not installed")


def run_program(*command, **settings):
    """What it printed. It must succeed."""
    done = subprocess.run(
        command, capture_output=True, encoding="utf-8", errors="replace", timeout=300, **settings
    )
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout


def files_here():
    return sorted(path.as_posix() for path in Path().rglob("*") if path.is_file())


def real_sets():
    """Pairs of columns from scikit-learn's bundled data, in their own units, by name."""
    from sklearn import datasets

    iris, wine = datasets.load_iris(), datasets.load_wine()
    cancer, diabetes = datasets.load_breast_cancer(), datasets.load_diabetes(scaled=False)
    choices = [
        *(("iris", iris, iris.target == 0, pair) for pair in [(0, 1), (0, 2), (1, 3), (2, 3)]),
        ("iris, virginica", iris, iris.target == 2, (2, 3)),
        *(("wine", wine, wine.target == 0, pair) for pair in [(0, 12), (6, 12), (4, 9)]),
        ("wine, third", wine, wine.target == 2, (6, 9)),
        *(("cancer", cancer, cancer.target == 0, pair) for pair in [(0, 1), (3, 4), (23, 27)]),
        ("diabetes", diabetes, diabetes.target > 140, (2, 8)),
    ]
    return {
        f"{name} {pair}": ({str(data.feature_names[k]): data.data[:, k] for k in pair}, y)
        for name, data, y, pair in choices
    }
