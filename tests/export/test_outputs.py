"""Outputs that meet each other, earlier files, other threads and a broken installation."""

import os
import stat
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import imageio_ffmpeg
import matplotlib
import pytest
from examples import MARKS, SMALL, files_here
from matplotlib import style

import perceptron_anim as pa
from perceptron_anim import progress
from perceptron_anim.export import FORMATS

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")


def animation(data="or"):
    return pa.animate(pa.train(data), **SMALL)


def contents(files):
    return [Path(file).read_bytes() for file in files]


@pytest.mark.parametrize("output", ["a.gif", "a.mp4", "a.pdf", "a-%d.png"])
def test_a_second_writer_spares_the_draft_of_the_first(output):
    expected = contents(animation().save(f"alone/{output}"))
    second = []

    def intrude(*_):
        if not second:
            with progress.listening(None):
                second.extend(pa.animate(pa.train("or"), theme="dark", **SMALL).save(output))

    first = animation()
    with progress.listening(intrude):
        written = first.save(output)
    assert (second, contents(written)) == (written, expected)
    assert not list(Path().glob(".*"))


def test_many_writers_of_one_output_all_finish():
    tables = [animation(data) for data in ("or", "and")]
    wholes = [contents(each.save("a.csv")) for each in tables]
    with ThreadPoolExecutor(8) as threads:
        list(threads.map(lambda each: each.save("a.csv"), tables * 100))
    assert (contents(["a.csv"]) in wholes, files_here()) == (True, ["a.csv"])


def test_drafts_that_nobody_holds_are_cleared():
    token = "0123456789ab"
    others = [".a.csv.mine.part", f".b.csv.{token}.part"]
    for name in [
        f".a.csv.{token}.part",
        f".a.csv.{token}-0.part",
        f".a.csv.{'f' * 12}-1.part",
        *others,
    ]:
        Path(name).touch()
    animation().save("a.csv")
    assert files_here() == [*others, "a.csv"]


@pytest.mark.parametrize("other", ["k-1.png", "sub/../k-2.png", "k-%01d.png"])
def test_two_names_for_one_file_are_refused(cli, other):
    status, _, errors = cli("render", "or", "-o", "k-%d.png", "-o", other)
    assert (status, "would both write" in errors, files_here()) == (2, True, [])


@posix
@pytest.mark.parametrize("mode", [0o600, 0o640, 0o400, 0o666])
def test_overwriting_keeps_the_mode_and_no_draft_is_more_readable(mode):
    outputs = [*(f"a{suffix}" for suffix in FORMATS), "s%d.png"]
    files = animation().save(outputs)
    for file in files:
        file.chmod(mode)
    drafts, again = set(), animation()
    with progress.listening(lambda *_: drafts.update(p.stat().st_mode for p in Path().glob(".*"))):
        again.save(outputs)
    assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {mode}
    assert {each & 0o077 & ~mode for each in drafts} == {0}


@posix
def test_a_new_file_has_the_usual_mode():
    Path("usual").touch()
    assert animation().save("a.csv")[0].stat().st_mode == Path("usual").stat().st_mode


@posix
def test_overwriting_opens_a_file_to_no_other_group(monkeypatch):
    (key,) = animation().save("a.csv")
    others = {4321} if os.geteuid() == 0 else {*os.getgroups()} - {key.stat().st_gid}
    if not others:
        pytest.skip("needs a second group")
    os.chown(key, -1, group := others.pop())
    key.chmod(0o640)
    animation().save(key)
    assert (key.stat().st_gid, stat.S_IMODE(key.stat().st_mode)) == (group, 0o640)
    monkeypatch.setattr(os, "chown", lambda *_: None)  # as for someone outside that group
    animation().save(key)
    assert stat.S_IMODE(key.stat().st_mode) == 0o600


@pytest.mark.parametrize(
    ("data", "output"), [("90%data", "90%data"), ("5%s 100%", "5%s 100%"), ("a%03d", "a_03d")]
)
def test_an_output_named_after_its_data_is_never_numbered(cli, data, output):
    Path(f"{data}.csv").write_bytes(MARKS.read_bytes())
    assert cli("render", f"{data}.csv", "--size", "320x180", "--duration", 3)[0] == 0
    assert Path(f"outputs/{output}.gif").exists()
    (result,) = pa.batch([{"data": f"{data}.csv", "output": "{data}.png", **SMALL}])
    assert [file.name for file in result.outputs] == [f"{output}.png"]


def test_a_percent_sign_stays_text_in_every_format_and_folder(cli, monkeypatch):
    Path("5%d").mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(Path("5%d").resolve()))
    names = [f"top10%data{suffix}" for suffix in FORMATS]
    clip = f'[[clip]]\ndata = "or"\nsize = "320x180"\nduration = 3\noutput = {names}'
    Path("5%d/9%d.toml").write_text(clip)
    assert cli("batch", "5%d/9%d.toml")[0] == 0
    assert sorted(file.name for file in Path("5%d").glob("top*")) == sorted(names)
    assert "1 up to date" in cli("batch", "5%d/9%d.toml")[1]


@pytest.mark.parametrize(
    ("pattern", "first"),
    [
        ("s-%03d", "s-001"),
        ("%d", "1"),
        ("s%d_b", "s1_b"),
        ("%02db", "01b"),
        ("9%día-%d", "9%día-1"),
    ],
)
def test_what_numbers_a_series(pattern, first):
    assert animation().save(f"{pattern}.png")[0].name == f"{first}.png"


@pytest.mark.parametrize("suffix", [".mp4", ".pptx", ".html"])
@pytest.mark.parametrize("fault", ["no package", "no program", "a wrong path", "a folder"])
def test_a_missing_ffmpeg_gets_one_message_before_drawing(monkeypatch, cli, suffix, fault):
    if fault == "no package":
        monkeypatch.setitem(sys.modules, "imageio_ffmpeg", None)
    elif fault == "no program":
        monkeypatch.setattr(imageio_ffmpeg._utils, "_get_ffmpeg_exe", lambda: None)
    else:
        monkeypatch.setenv("IMAGEIO_FFMPEG_EXE", os.getcwd() if fault == "a folder" else "absent")  # noqa: PTH109
    status, _, errors = cli("render", "-o", "out/a.png", "-o", f"out/a{suffix}")
    assert (status, errors.count("\n"), "ffmpeg is needed" in errors) == (1, 1, True)
    with pytest.raises(pa.InputError, match=r"has 1 problem.*\n.*ffmpeg is needed"):
        pa.batch([{"data": data, "output": f"out/{data}{suffix}"} for data in ("or", "and")])
    assert not Path("out").exists()
    animation().save("a.gif", "a.pdf")


OWN_SETTINGS = {
    **{"pdf.fonttype": 42, "pdf.use14corefonts": True, "pdf.compression": 0, "ps.fonttype": 42},
    **{"svg.fonttype": "none", "svg.hashsalt": "mine", "svg.id": "mine", "text.usetex": True},
    **{"savefig.bbox": "tight", "savefig.dpi": 300, "savefig.transparent": True},
    **{"figure.frameon": False, "figure.autolayout": True, "path.sketch": (1, 100, 2)},
    **{"path.snap": False, "font.size": 30, "patch.force_edgecolor": True, "hatch.linewidth": 3},
}


def test_threads_leave_the_callers_settings_alone_and_those_change_no_page():
    expected = contents(animation().save("a.pdf", "a.svg"))
    together, looks = threading.Barrier(4), set()

    def save(name):
        each = animation()
        with progress.listening(lambda *_: looks.add(matplotlib.rcParams["font.size"])):
            together.wait(60)
            return contents(each.save(f"{name}.pdf", f"{name}.svg"))

    with style.context(["dark_background", OWN_SETTINGS]), ThreadPoolExecutor(4) as threads:
        before = matplotlib.rcParams.copy()
        assert list(threads.map(save, "bcde")) == [expected] * 4
        assert matplotlib.rcParams.copy() == before
    assert looks == {30}  # a figure that the caller makes meanwhile has the caller's style


def test_a_setting_that_is_changed_during_a_save_stays():
    changes = {"lines.linewidth": 7, "svg.hashsalt": "new"}
    each = animation()
    with (
        matplotlib.rc_context(),
        progress.listening(lambda *_: matplotlib.rcParams.update(changes)),
    ):
        each.save("a.pdf")
        assert {key: matplotlib.rcParams[key] for key in changes} == changes


def test_matplotlib_upgraded_after_it_was_loaded(monkeypatch):
    each = animation()
    monkeypatch.setattr(matplotlib._version, "version", "3.9.9")
    with pytest.raises(pa.OutputError, match=r"while 3\.9\.9 was in use: restart"):
        each.save("a.pdf")
    assert each.save("a.csv") == [Path("a.csv")]
