import csv
import json
from fractions import Fraction
from itertools import pairwise
from pathlib import Path

import mistune
import pytest
from examples import AWKWARD, WORKED, exactly, needs, or_by_hand, run_program, worked_run

import perceptron_anim as pa


def sheet(name):
    with Path(name).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_trace_of_one_step():
    pa.animate(pa.train("or", **WORKED[0]["options"], max_steps=1)).save("t.json")
    trace = json.loads(Path("t.json").read_text())
    assert (
        trace.items()
        >= {
            "format": 1,
            "features": ["x1", "x2"],
            "classes": ["0", "1"],
            "points": [[0, 0], [0, 1], [1, 0], [1, 1]],
            "targets": [0, 1, 1, 1],
            "threshold": 0.5,
            "outcome": "step-limit",
            "start": {"weights": [0.1, 0.3], "bias": 0, "misclassified": 3},
            "steps": [
                {
                    "step": 1,
                    "point": 1,
                    "z": 0,
                    "prediction": 0,
                    "mistake": False,
                    "weights": [0.1, 0.3],
                    "bias": 0,
                    "misclassified": 3,
                }
            ],
        }.items()
    )


@pytest.mark.parametrize("case", WORKED, ids=lambda case: case["name"])
def test_tables_and_traces_match_the_worked_cases(case):
    pa.animate(worked_run(case)).save("t.csv", "t.json")
    expected = [list(map(exactly, row)) for row in case["w1_w2_b_after_each_step"]]
    rows = sheet("t.csv")
    assert [
        [Fraction(row.get(name, 0)) for name in ("w1", "w2", "b")] for row in rows[1:]
    ] == expected
    for before, row in pairwise(rows):
        assert Fraction(before["w1"]) + Fraction(row["delta_w1"]) == Fraction(row["w1"])
        products = sum(Fraction(before[f"w{k}"]) * Fraction(row[f"x{k}"]) for k in (1, 2))
        assert Fraction(row["z"]) == products + Fraction(before.get("b", 0))
    steps = json.loads(Path("t.json").read_text(), parse_float=Fraction)["steps"]
    assert [[*step["weights"], step["bias"]] for step in steps] == expected


def test_a_trace_keeps_every_digit():
    pa.animate(
        pa.train(
            [["0.1234567890123456789012345"], ["-1"]],
            [1, 0],
            init="0,-1",
            rate=1,
            order="1",
            max_steps=1,
        )
    ).save("t.json")
    assert '"weights": [0.1234567890123456789012345]' in Path("t.json").read_text()


def test_a_blank_table_is_its_key_without_the_answers():
    pa.animate(or_by_hand()).save("key.csv", "key.md")
    pa.animate(or_by_hand(), blank=True).save("blank.csv", "blank.md")
    key, blank = sheet("key.csv"), sheet("blank.csv")
    assert blank[0] == key[0]
    assert (
        key[0].items() >= {"w1": "0.1", "rate": "0.2", "rule": "binary", "tie": "positive"}.items()
    )
    given = ("step", "epoch", "point", "x1", "x2", "y")
    assert blank[1:] == [
        {name: cell * (name in given) for name, cell in row.items()} for row in key[1:]
    ]
    texts = [Path(name).read_text(encoding="utf-8") for name in ("key.md", "blank.md")]
    assert ["Converged" in text for text in texts] == [True, False]
    assert all(fact in texts[1] for fact in ("w₁ = 0.1", "η = 0.2", "binary rule", "is positive"))


def test_the_table_is_in_the_runs_notation():
    pa.animate(pa.train("and", rule="sign", order="cyclic"), notation="w0").save("t.csv")
    rows = sheet("t.csv")
    assert [name for name in rows[0] if name[0] == "w"] == ["w0", "w1", "w2"]
    assert {row["y"] for row in rows[1:]} == {"-1", "1"}


def test_runs_side_by_side_share_a_sheet(cli):
    cli("render", "or", "--vary", "no_bias=yes,no", "--max-steps", 2, "-o", "t.csv")
    assert [(row["run"], bool(row["b"])) for row in sheet("t.csv")][::3] == [
        ("no bias = yes", False),
        ("no bias = no", True),
    ]


def awkward_animation(**options):
    columns = {text: [0, 1] for text in [*AWKWARD, "y", "Größe 中"]}
    run = pa.train(columns, [AWKWARD[0], AWKWARD[2]], init="zeros")
    return pa.animate(run, title=" ".join(AWKWARD) + r" \input{x} *a* [b](c)", **options)


def test_users_text_stays_text_in_csv_and_markdown():
    animation = awkward_animation()
    animation.save("t.csv", "t.md")
    names = list(sheet("t.csv")[0])
    assert names[2:8] == [*AWKWARD[:5], "'=1+1"]
    assert names[8:11] == ["y (x7)", "Größe 中", "y"]
    markdown = mistune.create_markdown(renderer=None, plugins=["table", "math"])
    heading = markdown(Path("t.md").read_text(encoding="utf-8"))[0]["children"]
    assert {part["type"] for part in heading} == {"text"}
    assert mistune.util.unescape("".join(part["raw"] for part in heading)) == animation.title


@pytest.mark.parametrize("blank", [False, True])
def test_the_latex_table_compiles_alone_and_as_input(blank):
    awkward_animation(blank=blank).save("table.tex")
    pa.animate(pa.train()).save("long.tex")
    document = (
        r"\documentclass{article}\begin{document}\input{table}\input{long}The end.\end{document}"
    )
    Path("main.tex").write_text(document)
    for name in ("table", "main"):
        run_program(needs("pdflatex"), "-interaction=nonstopmode", "-halt-on-error", f"{name}.tex")
        text = run_program(needs("pdftotext"), "-layout", f"{name}.pdf", "-")
        assert all(part in text for part in ("$5 vs $10", "<script>", "50% &", "=1+1", "input{x}"))
    assert "The end." in text
    assert "0.958" in text
