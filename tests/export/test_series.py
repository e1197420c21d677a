"""A shorter numbered series removes the stills that it left before, and nothing else."""

import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest
from examples import files_here
from PIL import Image
from pypdf import PdfReader

import perceptron_anim as pa
from perceptron_anim.lessons import Cue, cue_story

suffixes = pytest.mark.parametrize("suffix", ["png", "svg", "pdf"])
SIZE = "160x90"


def storyboard(count):
    cues = [Cue("A", f"Cue {k}") for k in range(count)]
    return lambda brief: cue_story("Cues", cues, lambda box, look: [])


def render(count, *outputs):
    return pa.lesson(storyboard(count), size=SIZE).save(*outputs)


def contents():
    return {name: Path(name).read_bytes() for name in files_here()}


@suffixes
def test_only_the_new_series_remains_despite_gaps(suffix):
    render(6, f"out/step-%03d.{suffix}")
    Path(f"out/step-003.{suffix}").unlink()
    Path(f"out/step-005.{suffix}").unlink()
    render(2, f"out/step-%03d.{suffix}")
    assert files_here() == [f"out/step-001.{suffix}", f"out/step-002.{suffix}"]


@suffixes
def test_what_is_not_provably_ours_stays_with_a_note(suffix):
    pattern = f"s%d.{suffix}"
    edited, own, single, ours, copy = (Path(pattern % k) for k in range(2, 7))
    render(5, pattern)
    content = bytearray(edited.read_bytes())
    content[len(content) // 2] ^= 1
    edited.write_bytes(content)
    own.write_text("mine")
    render(4, single)
    shutil.copy(ours, copy)
    expected = contents()
    del expected[ours.name]
    with pytest.warns(pa.Notice, match=f"matches {edited}, {own}, {single} and {copy}, which"):
        render(1, pattern)
    assert contents() == expected


def test_another_series_with_matching_names_stays():
    render(2, "s1%d.png")
    with pytest.warns(pa.Notice, match="s11.png and s12.png"):
        render(1, "s%d.png")
    assert files_here() == ["s1.png", "s11.png", "s12.png"]


def test_another_output_of_the_same_command_stays():
    render(3, "s%d.png")
    render(1, "s%d.png", "s3.png")
    assert files_here() == ["s1.png", "s3.png"]


def test_nothing_is_removed_unless_the_new_series_is_in_place(monkeypatch):
    render(4, "s%d.png")
    before, replace = contents(), Path.replace

    def refuse_the_second(draft, target):
        if target.name == "s2.png":
            raise PermissionError("in use")
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", refuse_the_second)
    with pytest.raises(pa.OutputError, match="in use"):
        render(2, "s%d.png")
    assert contents() == before


def test_a_still_that_cannot_be_removed_is_named(monkeypatch):
    render(3, "s%d.png")
    unlink = Path.unlink

    def refuse_the_second(path):
        if path.name == "s2.png":
            raise PermissionError("in use")
        unlink(path)

    monkeypatch.setattr(Path, "unlink", refuse_the_second)
    with pytest.warns(pa.Notice, match=r"matches s2\.png, which"):
        render(1, "s%d.png")
    assert files_here() == ["s1.png", "s2.png"]


def test_marked_stills_are_valid_and_the_same_every_time():
    for folder in "ab":
        render(1, *(f"{folder}/s%d.{suffix}" for suffix in ("png", "svg", "pdf")))
    for file in Path("a").iterdir():
        assert file.read_bytes() == Path("b", file.name).read_bytes()
    with Image.open("a/s1.png") as image:
        image.verify()
    assert ElementTree.parse("a/s1.svg").getroot().tag.endswith("svg")
    assert "Cue 0" in PdfReader("a/s1.pdf", strict=True).pages[0].extract_text()


def test_a_batch_removes_them_too():
    def batch(count):
        (result,) = pa.batch([{"lesson": storyboard(count), "size": SIZE, "output": "s%d.png"}])
        return result.status, len(list(Path().glob("*.png")))

    assert [batch(4), batch(2), batch(2)] == [("made", 4), ("made", 2), ("up to date", 2)]
    render(3, "s%d.png")  # its first two stills are the batch's, byte for byte
    assert batch(2) == ("made", 2)
    Path("s9.png").write_text("mine")
    assert batch(2) == ("up to date", 3)
    with pytest.warns(pa.Notice, match=r"clip 1: .*s9\.png"):
        assert batch(1) == ("made", 2)
