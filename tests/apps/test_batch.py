import json
import shutil
import sys
import tomllib
from pathlib import Path

import pytest
from examples import ROOT, files_here, run_program

import perceptron_anim as pa
from perceptron_anim.apps.batches import stamps

COURSE = """
[defaults]
size = "320x180"
duration = 3
rate = 0.5

[[clip]]
data = "marks.csv"
output = ["out/marks.gif", "out/marks.json"]

[[clip]]
data = [[3, 3, 1], [1, 1, -1]]
sweep = { seed = [1, 2], rate = [0.10, 1] }
output = "out/inline-{seed}-{rate}.json"

[[clip]]
lesson = "regions"
output = "out/regions-%d.png"
"""


@pytest.fixture
def course():
    Path("term").mkdir()
    Path("term/marks.csv").write_text("a,b,c\n1,2,0\n3,4,1\n")
    Path("term/course.toml").write_text(COURSE)
    return Path("term/course.toml")


def remade(course, **options):
    results = pa.batch(course, jobs=1, **options)
    return [
        path.name for result in results if result.status != "up to date" for path in result.outputs
    ]


def test_a_course_is_made_beside_its_file(course, cli):
    status, printed, _ = cli("batch", course, "--jobs", 1)
    assert (status, printed.splitlines()[-1]) == (0, "6 clips: 6 made")
    trace = json.loads(Path("term/out/inline-2-0.10.json").read_text())
    expected = pa.train([[3, 3, 1], [1, 1, -1]], seed=2)
    assert trace["steps"][-1]["weights"] == expected.weights.tolist()
    assert json.loads(Path("term/out/marks.json").read_text())["rate"] == 0.5


def test_only_what_is_missing_or_out_of_date_is_made_again(course, monkeypatch):
    assert len(remade(course, dry_run=True)) == 7
    assert not Path("term/out").exists()
    everything = remade(course)
    assert remade(course) == []
    Path("term/out/marks.gif").unlink()
    Path("term/out/inline-1-1.json").write_text("edited")
    assert remade(course) == ["marks.gif", "inline-1-1.json"]
    Path("term/out/regions-3.png").unlink()
    assert len(remade(course)) == 7
    Path("term/marks.csv").write_text("a,b,c\n1,2,0\n3,5,1\n")
    assert remade(course) == ["marks.gif", "marks.json"]
    course.write_text(COURSE.replace('"marks.csv"', '"marks.csv"\ntheme = "dark"'))
    assert remade(course) == ["marks.gif", "marks.json"]
    shutil.move("term", "moved")
    assert remade("moved/course.toml") == []
    assert remade("moved/course.toml", force=True) == everything
    monkeypatch.setattr(stamps, "__version__", "99")
    assert remade("moved/course.toml") == everything


def test_all_problems_are_reported_together_before_any_drawing(course, cli):
    more = """
[[clip]]
data = "gone.csv"
them = "dark"
output = "out/marks.gif"
[[clip]]
data = "blobs"
fps = 0
init = [1]
output = ["marks.csv", "a.avi"]
[[clip]]
data = "blobs"
sweep = { seed = [1, 2] }
output = ["{sed}.gif"]
[[clip]]
data = "or"
layout = "lectur"
sweep = { seed = [1, 1], rat = [1] }
output = ["{seed}.md", "out/regions-2.png"]
"""
    course.write_text(COURSE + more)
    status, _, errors = cli("batch", course)
    expected = [
        "did you mean theme",
        "gone.csv",
        "mean lecture",
        "mean rate",
        "1.md is also",
        "regions-2.png is also",
        "also the output of clip 1",
        "is an input of clip 1",
        "--fps",
        "--init",
        "a.avi",
        "{sed}",
    ]
    assert (status, [part for part in expected if part not in errors]) == (2, [])
    assert files_here() == ["term/course.toml", "term/marks.csv"]


def test_a_huge_sweep_is_refused_at_once():
    with pytest.raises(pa.InputError, match="10,000 clips"):
        pa.batch(
            [
                {
                    "data": "or",
                    "sweep": {"seed": range(1000), "fps": range(1, 100)},
                    "output": "{seed}-{fps}.gif",
                }
            ]
        )


def test_one_failing_clip_does_not_stop_the_rest(cli):
    clips = "".join(
        f'[[clip]]\ndata = "or"\nshow = {step}\noutput = "{step}.png"\n' for step in (900, 1)
    )
    Path("course.toml").write_text(clips)
    status, printed, errors = cli("batch", "course.toml", "--jobs", 1)
    assert (status, "--show" in errors, "1 failed, 1 made" in printed) == (1, True, True)
    with pytest.raises(pa.OutputError, match="1 clip failed") as failure:
        pa.batch("course.toml")
    assert [result.status for result in failure.value.results] == ["failed", "up to date"]


CLIPS = (
    '[{"data": "blobs", "sweep": {"seed": [1, 2, 3]}, "output": "{seed}.png", "size": "320x180"}]'
)


def test_a_script_needs_no_main_guard():
    Path("script.py").write_text(
        f"import perceptron_anim as pa\nprint('once')\npa.batch({CLIPS}, jobs=2)"
    )
    assert run_program(sys.executable, "script.py") == "once\n"
    assert len(list(Path().glob("*.png"))) == 3


def test_the_same_call_runs_on_a_dask_cluster():
    script = f"""
import joblib, perceptron_anim as pa
from dask.distributed import Client, get_task_stream
with Client(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None):
    with get_task_stream() as tasks, joblib.parallel_config("dask"):
        pa.batch({CLIPS})
    print(len(tasks.data))
"""
    assert int(run_program(sys.executable, "-c", script)) >= 3
    assert len(list(Path().glob("*.png"))) == 3


def test_the_course_file_in_scripts_has_every_lesson():
    from perceptron_anim.lessons import LESSONS

    results = pa.batch(ROOT / "scripts/course.toml", dry_run=True)
    assert [result.status for result in results] == ["to make"] * 4
    lectures = tomllib.loads((ROOT / "scripts/course.toml").read_text(encoding="utf-8"))["clip"]
    assert sorted(part["lesson"] for each in lectures for part in each["parts"]) == sorted(LESSONS)


def test_each_student_gets_a_different_exercise_and_its_key():
    run_program(sys.executable, ROOT / "scripts/exercises.py", "Ada", "Bo")
    keys = [path.read_text(encoding="utf-8") for path in Path().rglob("*-key.tex")]
    assert len({key.partition("Start")[2] for key in keys}) == 2
    assert len(list(Path().rglob("*-exercise.tex"))) == 2
