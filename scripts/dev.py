"""Sets up .venv on first use, and then: demo | test [pytest's arguments] | lint."""

# ruff: noqa: UP032, UP036, RUF005

import os
import subprocess
import sys

# Python 2.7 must get this far, so the file has no f-string, annotation or starred list.
if sys.version_info < (3, 11):
    sys.exit(
        "This needs Python 3.11 or later, but {} is Python {}.\n".format(
            sys.executable, sys.version.split()[0]
        )
        + "Run it with a newer one, as in: python3.12 scripts/dev.py demo"
    )

import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
HOME = ROOT / ".venv"
BIN = HOME / ("Scripts" if os.name == "nt" else "bin")
DEMO = "perceptron-anim render -o outputs/demo.gif -o outputs/demo.mp4"
TASKS = {  # the extras to install, and the commands to run
    "demo": ("", [DEMO]),
    "test": ("[test]", ["python -m pytest -n auto"]),
    "lint": ("[lint]", ["ruff check .", "ruff format --check .", "mypy", "lint-imports"]),
}


def run(command):
    status = subprocess.call([BIN / command[0]] + command[1:], cwd=ROOT)
    if status:
        sys.exit(status)


def succeeds(*arguments):
    """Whether the Python in .venv does."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    try:
        return subprocess.call([BIN / "python"] + list(arguments), **quiet) == 0
    except OSError:
        return False


def is_usable():
    """Not if its Python is too old or has gone, or if it cannot be given pip."""
    is_recent = succeeds("-c", "import sys; sys.exit(sys.version_info < (3, 11))")
    return is_recent and (succeeds("-c", "import pip") or succeeds("-m", "ensurepip"))


def install(task, extras):
    """Only when pyproject.toml differs from the one that was installed for this task."""
    wanted, installed = (ROOT / "pyproject.toml").read_bytes(), HOME / (task + ".installed")
    if not is_usable():
        venv.create(HOME, clear=True, with_pip=True, symlinks=os.name != "nt")
    if not installed.exists() or installed.read_bytes() != wanted:
        print("Installing into {} ...".format(HOME))
        sys.stdout.flush()
        pip = ["python", "-m", "pip", "install", "-q", "--disable-pip-version-check"]
        run(pip + ["-e", "." + extras])
        installed.write_bytes(wanted)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit(__doc__)
    extras, commands = TASKS[sys.argv[1]]
    install(sys.argv[1], extras)
    for command in commands:
        run(command.split() + sys.argv[2:])
