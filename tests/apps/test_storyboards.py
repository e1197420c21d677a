"""A clip is made again when its storyboard, or anything that this uses, was edited."""

import json
import os
import sys
import threading
from pathlib import Path

import pytest
from examples import run_program

import perceptron_anim as pa
from perceptron_anim.lessons import run_story

OPENING = """
import abc, dataclasses, enum, functools, typing
import numpy as np
import perceptron_anim as pa
from perceptron_anim.lessons import Phase, run_story

def story(brief, title):
    return run_story([brief.train("or")], brief.picture, title=str(title))
"""
# Each defines `board`. EDIT stands for a digit, which the test changes.
STORYBOARDS = {
    "constant": "def board(brief): return story(brief, EDIT)",
    "lambda": "board = lambda brief: story(brief, EDIT)",
    "nested": """
def board(brief):
    def title(): return [EDIT for _ in "ab"]
    return story(brief, title())""",
    "default": "def board(brief, title=EDIT): return story(brief, title)",
    "keyword": "def board(brief, *, title=EDIT): return story(brief, title)",
    "closure": """
def make(title): return lambda brief: story(brief, title)
board = make(EDIT)""",
    "recursion": """
def ping(n): return pong(n - 1) if n else EDIT
def pong(n): return ping(n)
def board(brief): return story(brief, ping(2))""",
    "global": """
WORDS = {Phase.START: {"a", "b", "c", "EDIT"}}
def board(brief): return story(brief, "a" in {"a", "x", "y"} and sorted(WORDS[Phase.START]))""",
    "order": """
WORDS = dict(sorted({"a": 1, "b": 2}.items(), reverse=EDIT == 1))
def board(brief): return story(brief, list(WORDS))""",
    "array": """
POINTS = np.arange(4) * EDIT
def board(brief): return story(brief, np.sum(POINTS))""",
    "run": """
RUN = pa.train("or", rate=EDIT)
def board(brief): return run_story([RUN], brief.picture)""",
    "partial": "board = functools.partial(story, title=EDIT)",
    "cache": """
@functools.cache
def title(): return EDIT
def board(brief): return story(brief, title())""",
    "object": """
@dataclasses.dataclass
class Board:
    title: int = dataclasses.field(default=0)
    def __call__(self, brief): return story(brief, self.title)
board = Board(EDIT)""",
    "inherited": """
class Base(abc.ABC):
    @staticmethod
    def number(): return EDIT
    @functools.cached_property
    def once(self): return self.number()
    @property
    def title(self): return self.once
class Board(Base):
    def tell(self, brief): return story(brief, super().title)
board = Board().tell""",
    "records": """
class Tone(enum.Enum):
    LOUD = EDIT
class Pair(typing.NamedTuple):
    tone: Tone
def board(brief): return story(brief, Pair(Tone.LOUD))""",
    "library": """
def board(brief):
    import math
    from numpy.linalg import norm
    return story(brief, math.sqrt(norm([EDIT])))""",
    "module": """
import wording
def board(brief): return story(brief, wording.title())""",
    "imported": """
from wording import title
def board(brief): return story(brief, title())""",
    "file": "def board(brief): return run_story([brief.train('marks.csv')], brief.picture)",
}
# Each runs as a notebook's cell does: in a scope of its own, with no source file.
SCRIPT = """
import json, sys, perceptron_anim as pa
clips = []
for name, source in json.load(sys.stdin).items():
    scope = {"__name__": "__main__"}
    exec(source, scope)
    clips.append({"lesson": scope["board"], "output": name + ".md"})
print(json.dumps({result.outputs[0].stem: result.status for result in pa.batch(clips, jobs=1)}))
"""


def python(*arguments, seed=0, **settings):
    # Python takes a .pyc for fresh if an edit keeps the file's size and second.
    environment = os.environ | {"PYTHONHASHSEED": str(seed), "PYTHONDONTWRITEBYTECODE": "1"}
    return run_program(sys.executable, *arguments, env=environment, **settings)


def test_an_edit_is_seen_and_nothing_else_is():
    def statuses(digit, seed, heading=""):
        Path("wording.py").write_text(f"{heading}TITLE = {digit}\ndef title(): return TITLE")
        Path("marks.csv").write_text(f"a,b,c\n0,0,0\n3,{digit},1\n")
        sources = {
            name: heading + OPENING + source.replace("EDIT", digit)
            for name, source in STORYBOARDS.items()
        }
        return json.loads(python("-c", SCRIPT, seed=seed, input=json.dumps(sources)))

    assert statuses("1", 1) == dict.fromkeys(STORYBOARDS, "made")
    assert statuses("1", 2, "# A comment\n\n") == dict.fromkeys(STORYBOARDS, "up to date")
    assert statuses("2", 1) == dict.fromkeys(STORYBOARDS, "made")


@pytest.mark.parametrize("way", ["script", "command"])
def test_a_function_of_the_main_program(way):
    def status(title):
        source = f"""{OPENING}
def mine(brief): return story(brief, {title!r})
print(pa.batch([{{"lesson": mine, "output": "{{lesson}}.md"}}])[0].status)"""
        Path("script.py").write_text(source)
        return (python("script.py") if way == "script" else python("-c", source)).strip()

    assert [status("Old"), status("Old"), status("New")] == ["made", "up to date", "made"]
    assert "New" in Path("mine.md").read_text(encoding="utf-8")


def test_workers_do_not_keep_a_module_that_was_reloaded():
    Path("mine.py").write_text(OPENING + "def board(brief): return story(brief, 'Old')")
    script = """
import importlib, pathlib, mine, perceptron_anim as pa
def make():
    clip = {"lesson": mine.board, "sweep": {"seed": [1, 2, 3]}, "output": "{seed}.md"}
    pa.batch([clip], jobs=2)
make()
file = pathlib.Path("mine.py")
file.write_text(file.read_text().replace("Old", "New"))
importlib.reload(mine)
make()
"""
    python("-c", script)
    assert ["New" in file.read_text(encoding="utf-8") for file in Path().glob("*.md")] == [True] * 3


def plain(brief):
    return run_story([brief.train("or")], brief.picture)


def with_a_lock(brief, lock=threading.Lock()):  # noqa: B008
    return plain(brief)


def with_a_lookup(brief):
    return globals()["plain"](brief)


def with_a_late_import(brief):
    import examples  # noqa: F401

    return plain(brief)


@pytest.mark.parametrize(
    ("storyboard", "second"),
    [
        (plain, "up to date"),
        (with_a_lock, "made"),
        (with_a_lookup, "made"),
        (with_a_late_import, "made"),
    ],
)
def test_what_cannot_be_known_is_made_again(storyboard, second):
    clips = [{"lesson": storyboard, "output": "a.md"}]
    assert [pa.batch(clips)[0].status for _ in range(2)] == ["made", second]
