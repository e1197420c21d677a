"""Rebuilds outputs/gallery and docs/gallery.md, by running the commands that the page shows."""

import shlex
import subprocess
import sys
from pathlib import Path

from perceptron_anim.lessons import LESSONS

ROOT = Path(__file__).resolve().parents[1]
# These keep the committed clips under 15 MB.
SMALL, SMALLER = "--size 640x360 --fps 10", "--size 544x306 --fps 8"
# The lessons that move most.
RESTLESS = (
    "dimensions",
    "learning-rate",
    "lift",
    "network",
    "pocket",
    "sigmoid",
    "margin",
    "scaling",
)
LAYOUTS = {
    "plane": ("the main clip, as the defaults make it", ""),
    "space": ("three features", f"blobs3 --layout space {SMALL}"),
    "minimal": ("the plot alone", f"iris --layout minimal --theme dark {SMALL}"),
    "lecture": (
        "the arithmetic and the table",
        f"and --order cyclic --init 0.3,0.5,-0.1 --rate 0.2 --layout lecture {SMALL}",
    ),
    "neuron": (
        "any number of features",
        f"iris --features 1,2,3,4 --layout neuron --show 1-3,last {SMALL}",
    ),
    "geometry": ("updates as vectors", f"--no-bias --points 8 --layout geometry {SMALL}"),
    "code": ("the loop in Python", f"--layout code --show 1,2 --duration 25 {SMALL}"),
    "even": ("a short loop for a slide", "iris --pace even --duration 8 --size 640x360"),
    "vary": ("runs side by side", f"--vary rate=0.01,0.1,1 {SMALL}"),
}
SECTIONS = {
    "Layouts": {name: (about, f"render {rest}") for name, (about, rest) in LAYOUTS.items()},
    "Lessons": {
        name: (about, f"lesson {name} {SMALLER if name in RESTLESS else SMALL}")
        for name, about in LESSONS.items()
    },
}

page = [
    "# Gallery",
    "`python scripts/gallery.py` rebuilds this page. Leave out `--size` and `--fps` for the best.",
]
for section, clips in SECTIONS.items():
    page.append(f"## {section}")
    for name, (about, arguments) in clips.items():
        file = f"outputs/gallery/{section[:-1].lower()}-{name}.gif"
        command = f"{arguments.strip()} -o {file}"
        subprocess.run(
            [sys.executable, "-m", "perceptron_anim", *shlex.split(command)], cwd=ROOT, check=True
        )
        page += [
            f"### `{name}`: {about}",
            f"```sh\nperceptron-anim {command}\n```",
            f"![{about}](../{file})",
        ]
(ROOT / "docs/gallery.md").write_text("\n\n".join(page) + "\n", encoding="utf-8")
