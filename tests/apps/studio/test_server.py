"""The studio's server, over HTTP: its pictures, its downloads and what it refuses."""

import io
import json
import shutil
import sys
from pathlib import Path
from zipfile import ZipFile

import numpy as np
import psutil
import pytest
from examples import ROOT, run_program
from matplotlib.font_manager import findfont
from PIL import Image
from reading import rgb
from studios import Studio, answer_on, document

import perceptron_anim as pa
from perceptron_anim import limits
from perceptron_anim.export import FORMATS

MARKS = ROOT / "tests/marks.csv"
SMALL = {"size": "320x180", "duration": "3", "fps": "5"}
ENDLESS = document("overlap", learner="network", max_steps="5000000", stop="never")


@pytest.fixture(scope="module")
def studio(tmp_path_factory):
    folder = tmp_path_factory.mktemp("studio")
    for name in ("given.csv", "other.csv"):
        shutil.copy(MARKS, folder / name)
    for name in ("given.png", "other.png"):
        Image.new("RGB", (30, 20), "teal").save(folder / name)
    (folder / "other.toml").write_text('[title]\nplane = "Other"')
    shutil.copy(findfont("DejaVu Serif"), folder / "other.ttf")
    with Studio(folder, "given.csv", "--logo", "given.png") as running:
        yield running


def as_edited(studio, before):
    """The document that the first edit starts from."""
    handles = studio.picture(before)[0]["outline"]["handles"]
    held = handles["held"] | {"standardize": handles["standardize"]}
    table = handles["table"] | {"held": held, "start": handles.get("start")}
    options = handles.get("options", {}) | before["options"]
    return before | {"data": {"table": table}, "options": options}


def trace_of(studio, asked):
    return json.loads(studio.ask("download", asked, format=".json"))


def test_its_frames_are_the_clips_in_any_order_and_across_a_change(studio):
    shown, pixels = "", None
    for theme in ("light", "dark"):
        clip = pa.animate(pa.train("or"), duration=3, theme=theme).clip
        frames = [rgb(frame.pixels).copy() for frame in clip.frames() for _ in range(frame.ticks)]
        for tick in (0, 9, 10, 11, 74, 5):
            asked = document("or", duration="3", theme=theme)
            facts, pixels = studio.picture(asked, pixels, place={"tick": tick}, shown=shown)
            shown = facts["frame"]
            assert np.array_equal(pixels[..., :3], frames[tick])


@pytest.mark.parametrize(
    "before",
    [
        document("iris"),
        document("iris", learner="hinge", max_steps="50"),
        document("and", threshold="0.5"),
        document("blobs", vary="learner=perceptron,hinge", max_steps="50"),
        document(None, "worked-or"),
    ],
)
def test_taking_hold_of_the_points_changes_no_step(studio, before):
    def steps(asked):
        trace = trace_of(studio, asked)
        return [run["steps"] for run in trace.get("runs", [trace])]

    assert steps(as_edited(studio, before)) == steps(before)


def test_a_drag_keeps_the_scaling_and_a_drop_keeps_the_line(studio):
    edited = as_edited(studio, document(studio.upload("marks.csv", MARKS.read_bytes())))
    before = studio.picture(edited)[0]["outline"]["handles"]
    table = edited["data"]["table"]
    table["rows"][0][1] = "900"
    dragged = edited | {"data": {"table": table | {"scaling": before["scaling"]}}}
    during = studio.picture(dragged, sketch="start")[0]["outline"]["handles"]
    assert [during[key] for key in ("scaling", "plots")] == [before["scaling"], before["plots"]]
    after = studio.picture(edited)[0]["outline"]["handles"]
    assert after["scaling"] != before["scaling"]
    assert after["start"] == before["start"]


def test_a_picture_owes_nothing_to_the_one_before(studio):
    """Fonts and the canvas are handed on. Names decide which letters are symbols."""
    first = as_edited(studio, document("or", title="x y"))
    table = first["data"]["table"]
    for change in ({}, {"rows": table["rows"][:3]}, {"columns": ["x y", "b", "c"]}, {"rows": []}):
        asked = {"document": first | {"data": {"table": table | change}}, "sketch": "end"}
        following, alone = (
            studio.request("/api/picture", asked, page=page)[1].partition(b"\n")[2]
            for page in ("the same", str(change))
        )
        assert len(alone) == 1280 * 720 * 4
        assert following == alone


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        (document("blobs3"), "3 features"),
        (document(features="1"), "1 feature"),
        (document(layout="neuron"), "no plane"),
        (document(vary="seed=1,2"), "different points"),
        (document(points=str(limits.EDITED_POINTS + 1)), "too many points"),
        (document(None, "regions"), "no points"),
    ],
)
def test_other_pictures_play_and_say_why_they_cannot_be_edited(studio, asked, reason):
    facts, first = studio.picture(asked)
    assert reason in facts["outline"]["handles"]["refusal"]
    assert not np.array_equal(first, studio.picture(asked, place={"end": True})[1])


@pytest.mark.parametrize("kind", ["edited", "file", "lesson"])
def test_the_course_file_makes_the_same_bytes(studio, cli, kind):
    odd = MARKS.read_bytes().replace(b"cgpa", '"#a, ""b"" \\ ü"'.encode())
    asked = document(studio.upload("odd.csv", odd), title='"{x}" \\', hidden="3", **SMALL)
    if kind == "edited":
        asked = as_edited(studio, asked)
        asked["data"]["table"]["rows"].append(["55e-1", "150", 1])
        asked["data"]["table"]["start"]["through"] = [["5", "90"], ["8", "160"]]
        asked["options"] |= {"picks": "1:93,2:4", "logo": "given.png"}
    if kind == "lesson":
        asked = document(None, "regions", line="1,2,-1", **SMALL)
    ZipFile(io.BytesIO(studio.ask("download", asked, format="course"))).extractall()
    assert cli("batch", "course.toml", "--jobs", 1)[0] == 0
    assert Path("clip.gif").read_bytes() == studio.ask("download", asked, format=".gif")


def test_every_format_downloads_and_no_file_remains(studio):
    before, asked = sorted(studio.folder.iterdir()), document("or", max_steps="1", **SMALL)
    got = {suffix: studio.ask("download", asked, format=suffix) for suffix in FORMATS}
    animation = pa.animate(pa.train("or", max_steps=1), **SMALL)
    for suffix in (".gif", ".png", ".srt", ".csv", ".tex", ".py"):
        assert got[suffix] == animation.save(f"a{suffix}")[0].read_bytes()
    assert (got[".mp4"][4:8], got[".pdf"][:4], got[".pptx"][:2]) == (b"ftyp", b"%PDF", b"PK")
    stills = ZipFile(io.BytesIO(studio.ask("download", asked, format=".svg", everyStop=True)))
    assert len(stills.namelist()) == len(animation.clip.stops)
    assert "no format" in studio.refusal(asked, "download", format="/../a.gif")
    assert sorted(studio.folder.iterdir()) == before


@pytest.mark.parametrize(("name", "rest"), [("picture", {}), ("download", {"format": ".csv"})])
def test_a_newer_request_cancels_an_older_one(studio, name, rest):
    older = studio.send(f"/api/{name}", {"document": ENDLESS, **rest})
    studio.request("/api/setup")  # by now the older one has arrived
    studio.ask(name, document("or"), **rest)
    assert answer_on(older)[0] == 409


def test_work_ends_when_its_page_hangs_up(studio):
    gone = studio.send("/api/picture", {"document": ENDLESS}, page="another")
    studio.request("/api/setup")
    gone.close()
    studio.picture(document("or"))  # it shares the one thread


def test_it_listens_only_on_the_loopback_address(studio):
    connections = psutil.Process(studio.process.pid).net_connections()
    listening = [each.laddr for each in connections if each.status == psutil.CONN_LISTEN]
    assert listening == [("127.0.0.1", studio.port)]


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test:{}"},
        {"Host": "localhost.example.test:{}"},
        {"Host": "127.0.0.1"},
        {"Origin": "http://example.test"},
        {"Origin": "http://127.0.0.1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
    ],
)
def test_other_names_and_other_sites_are_refused(studio, headers):
    headers = {name: value.format(studio.port) for name, value in headers.items()}
    for path, body in (("/", None), ("/api/setup", None), ("/api/upload", b"1,2,0")):
        assert studio.request(path, body, {"Host": f"localhost:{studio.port}"})[0] == 200
        assert studio.request(path, body, headers)[0] == 403


def test_a_post_that_a_form_could_make_is_refused(studio):
    assert studio.request("/api/upload", b"1,2,0", page=None)[0] == 403


@pytest.mark.parametrize(
    ("asked", "reason"),
    [
        (document("other.csv"), "no built-in data"),
        (document("-"), "no built-in data"),
        (document("other.csv", "trick"), "no built-in data"),
        (document(logo="other.png"), "cannot name a file"),
        (document(words="other.toml"), "cannot name a file"),
        (document(words="given.png"), "cannot name a file"),
        (document(font="other.ttf"), "no installed family"),
        (document(history="other.csv"), "no option"),
        (document() | {"options": {"data": "other.csv"}}, "no option"),
        (document(vary="data=other.csv,or"), "built-in sets"),
        (document(vary="--history=other.csv,other.csv"), "cannot take"),
        (document(vary={"data": ["other.csv", "or"]}), "cannot read this request"),
    ],
)
def test_no_request_can_name_a_file(studio, asked, reason):
    assert reason in studio.refusal(asked)
    assert reason in studio.refusal(asked, "download", format="course")


@pytest.mark.parametrize("path", ["/other.csv", "/../routes.py", "/..%2Froutes.py", "/routes.py"])
def test_only_the_pages_files_are_served(studio, path):
    assert studio.request(path)[0] == 404


def test_the_files_that_it_was_started_with_are_shown(studio):
    first = json.loads(studio.request("/api/setup")[1])["document"]
    clip = pa.animate(pa.train(MARKS), logo=studio.folder / "given.png").clip
    assert np.array_equal(studio.picture(first)[1][..., :3], rgb(next(clip.frames()).pixels))


def test_requests_are_held_to_the_limits(studio):
    claim = {"Content-Length": str(limits.FILE_BYTES + 1)}
    status, body = studio.request("/api/upload?name=big.csv", b"", claim)
    assert (status, json.loads(body)["error"]) == (413, "big.csv is larger than 100 MB, the limit")
    assert studio.request("/api/picture", iter([b" " * (limits.REQUEST_BYTES + 1)]))[0] == 413
    wide = studio.upload("wide.csv", (b"1," * limits.COLUMNS + b"1\n") * 3)
    assert "columns, the limit" in studio.refusal(document(wide))


@pytest.mark.parametrize(
    "body",
    [
        b"\xff",
        b"[]",
        b"[" * 100_000,
        {"document": document(7)},
        {"document": document({"table": {"rows": [[1]]}})},
        {"document": document(), "place": {"tick": "x"}},
        {"document": document(), "side": 10**6},
    ],
    ids=range(7),
)
def test_a_malformed_request_gets_a_message(studio, body):
    status, answer = studio.request("/api/picture", body)
    assert (status, list(json.loads(answer))) == (400, ["error"])


def test_a_bad_start_is_refused_on_the_terminal(studio, cli):
    for arguments, reason in (
        (["missing.csv"], "cannot read missing.csv"),
        (["--rate", "x"], "--rate 'x'"),
        (["--port", "x"], "--port 'x'"),
        (["--port", studio.port], "already in use"),
        (["a.json"], "with render"),
    ):
        status, _, errors = cli("studio", "--no-open", *arguments)
        assert (status, reason in errors) == (2, True), errors


def test_other_commands_load_no_server():
    script = (
        "import sys; from perceptron_anim.apps.cli import main; main(['render', '-o', 'a.csv']); "
        "assert not {'starlette', 'uvicorn', 'asyncio'} & {*sys.modules}"
    )
    run_program(sys.executable, "-c", script)
