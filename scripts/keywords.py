"""Writes options/keywords.py, so that editors and type checkers know the options as keywords."""

import subprocess
import sys
from dataclasses import fields
from pathlib import Path

from perceptron_anim import options

OPENING = '''"""The options as typed keywords. scripts/keywords.py writes this: do not edit it."""

from collections.abc import Iterable
from typing import Literal, TypedDict

from .values import Cell, File, Number, Whole
'''
GROUPS = {
    "DataKeywords": options.DataOptions,
    "TrainingKeywords": options.TrainingOptions,
    "PictureKeywords": options.PictureOptions,
    "ExampleKeywords": options.LessonOptions,
}
UNIONS = {
    "TrainKeywords": ["DataKeywords", "TrainingKeywords"],
    "LessonKeywords": ["TrainKeywords", "PictureKeywords", "ExampleKeywords"],
}
TARGET = Path(options.__file__).with_name("keywords.py")


def source() -> str:
    lines = [OPENING]
    for name, group in GROUPS.items():
        lines.append(f"class {name}(TypedDict, total=False):")
        for each in fields(group):
            kind = each.metadata["read"].__annotations__["value"]
            lines.append(f"    {each.name}: {kind}{' | None' if each.default is None else ''}")
    for name, parts in UNIONS.items():
        lines.append(f"class {name}({', '.join(parts)}):\n    pass")
    return "\n".join(lines) + "\n"


if __name__ == "__main__":
    TARGET.write_text(source(), encoding="utf-8")
    subprocess.run([sys.executable, "-m", "ruff", "format", TARGET], check=True)
