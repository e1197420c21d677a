"""Finding and running the examples on a page of a manual, today's or an earlier release's."""

import re
import shlex
import sys

from examples import run_program


def blocks(page, language):
    return re.findall(f"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.S)


def commands(page):
    """The arguments of each perceptron-anim command."""
    lines = "".join(blocks(page, "sh")).replace("\\\n", "").splitlines()
    return [
        shlex.split(line, comments=True)[1:] for line in lines if line.startswith("perceptron-anim")
    ]


def run_command(cli, command):
    """What it wrote to standard error. It must succeed."""
    if command[0] == "batch":
        command = [*command, "--jobs", "1"]
    status, _, errors = cli(*command)
    assert status == 0, (command, errors)
    return errors


def run_python(page):
    """A page's examples are one script, as later ones build on earlier ones."""
    run_program(sys.executable, "-c", "\n".join(blocks(page, "python")))
