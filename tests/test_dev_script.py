"""scripts/dev.py, in a copy of the project that has nothing to download."""

import ast
import os
import runpy
import shutil
import sys
from pathlib import Path

import pytest
from examples import ROOT, run_program

SCRIPT = ROOT / "scripts/dev.py"


def test_it_parses_on_old_pythons():
    tree = ast.parse(SCRIPT.read_text(encoding="ascii"), feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr | ast.Starred) for node in ast.walk(tree))


def test_it_names_a_python_that_is_too_old(monkeypatch):
    with monkeypatch.context() as old, pytest.raises(SystemExit) as stop:
        old.setattr(sys, "version_info", (3, 9, 6))
        old.setattr(sys, "version", "3.9.6 (default)")
        runpy.run_path(str(SCRIPT))
    assert f"3.11 or later, but {sys.executable} is Python 3.9.6" in str(stop.value)


@pytest.mark.skipif(os.name != "posix", reason="needs a shell")
@pytest.mark.parametrize("python", ["too old", "gone"])
def test_a_spoiled_venv_is_made_again(python):
    for folder in ("scripts", ".venv/bin"):
        Path(folder).mkdir(parents=True)
    for name in ("pyproject.toml", ".venv/demo.installed", ".venv/bin/pip"):
        Path(name).touch()
    program = Path(".venv/bin/python")
    if python == "gone":
        program.symlink_to("absent")
    else:
        old = "import sys; sys.version_info = (3, 9); exec(sys.argv[2])"
        program.write_text(f'#!/bin/sh\nexec "{sys.executable}" -c "{old}" "$@"')
        program.chmod(0o755)
    install, commands = runpy.run_path(shutil.copy(SCRIPT, "scripts"))["install"], []
    install.__globals__["run"] = commands.append
    install("demo", "")
    assert run_program(program, "-c", "import pip, sys; print(sys.prefix)").strip() == str(
        Path(".venv").resolve()
    )
    assert [command[-2:] for command in commands] == [["-e", "."]]
