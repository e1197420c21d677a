"""Rebuilds outputs/gallery and docs/gallery.md, by running the commands that the page shows."""

import shlex
import subprocess
import sys
from pathlib import Path

from perceptron_anim.lessons import LESSONS

ROOT = Path(__file__).resolve().parents[1]
SMALL = "--size 640x360 --fps 12"  # keeps the committed clips under 10 MB
LAYOUTS = {
    "plane": ("the main clip, as the defaults make it", ""),
    "space": ("three features", f"blobs3 --layout space {SMALL}"),
    "distances": ("more than three features", f"iris --features 1,2,3,4 {SMALL}"),
    "minimal": ("the plot alone", f"iris --layout minimal --theme dark {SMALL}"),
    "lecture": (
        "the arithmetic and the table",
        f"and --order cyclic --init zeros --layout lecture {SMALL}",
    ),
    "neuron": ("any number of features", f"iris --features 1,2,3,4 --layout neuron {SMALL}"),
    "geometry": ("updates as vectors", f"--no-bias --points 8 --layout geometry {SMALL}"),
    "code": ("the loop in Python", f"--layout code --show 1,2 --duration 25 {SMALL}"),
    "even": ("a short loop for a slide", "iris --pace even --duration 8 --size 640x360"),
    "vary": ("runs side by side", f"--vary rate=0.01,0.1,1 {SMALL}"),
}
SECTIONS = {
    "Layouts": {name: (about, f"render {rest}") for name, (about, rest) in LAYOUTS.items()},
    "Lessons": {name: (about, f"lesson {name} {SMALL}") for name, about in LESSONS.items()},
}

page = [
    "# Gallery",
    f"`python scripts/gallery.py` rebuilds this page. Leave out `{SMALL}` for full quality.",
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
