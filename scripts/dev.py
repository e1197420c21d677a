"""Sets up .venv on first use, and then: demo | test [pytest's arguments] | lint."""

import os
import subprocess
import sys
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


def run(program: str, *arguments: str) -> None:
    if status := subprocess.call([BIN / program, *arguments], cwd=ROOT):
        sys.exit(status)


def install(task: str, extras: str) -> None:
    """Only when pyproject.toml differs from the one that was installed for this task."""
    wanted, installed = (ROOT / "pyproject.toml").read_bytes(), HOME / f"{task}.installed"
    if not any(BIN.glob("pip*")):
        venv.create(HOME, with_pip=True, symlinks=os.name != "nt")
    if not installed.exists() or installed.read_bytes() != wanted:
        print(f"Installing into {HOME} ...", flush=True)
        run(
            "python",
            "-m",
            "pip",
            "install",
            "-q",
            "--disable-pip-version-check",
            "-e",
            f".{extras}",
        )
        installed.write_bytes(wanted)


if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in TASKS:
        sys.exit(__doc__)
    extras, commands = TASKS[sys.argv[1]]
    install(sys.argv[1], extras)
    for command in commands:
        run(*command.split(), *sys.argv[2:])
