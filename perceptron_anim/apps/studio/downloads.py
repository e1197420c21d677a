"""A document as a file of any format, or as a course that makes the same clip again."""

import io
import json
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from ...data.files.content import Upload
from ...data.files.formats import WORKBOOKS
from ...errors import InputError, quoted
from ...export import FORMATS
from .document import Document, Recipe

_OPENING = """\
# Make this clip with: perceptron-anim batch course.toml
# For another format, change the output's suffix.

[[clip]]
"""


def output(document: Document, suffix: str, every_stop: bool) -> bytes:
    """With `every_stop`, a zip of numbered stills."""
    if suffix not in FORMATS:
        raise InputError(f"there is no format {quoted(suffix)}")
    animation = Recipe.of(document).made()[1]
    with TemporaryDirectory(prefix="perceptron-anim-") as folder:
        files = animation.save(Path(folder, ("step-%03d" if every_stop else "clip") + suffix))
        if every_stop:
            return _zipped({file.name: file.read_bytes() for file in files})
        return files[0].read_bytes()


def course(document: Document, own_files: Mapping[str, str]) -> bytes:
    """A zip. `own_files` are those that the studio was started with, by option."""
    (lesson, data, options), animation = Recipe.of(document).made()
    files, clip = {}, {"lesson": lesson, "data": data, **options}
    if isinstance(data, Upload):
        suffix = Path(data.name).suffix.lower()
        name = "points" + (suffix if suffix in (*WORKBOOKS, ".arff", ".tsv") else ".csv")
        files[name], clip["data"] = data.content, name
    for option, path in own_files.items():
        if options.get(option) == path:
            name = option + Path(path).suffix
            files[name], clip[option] = Path(path).read_bytes(), name
    clip["output"] = "clip.png" if animation.is_transparent else "clip.gif"
    # JSON's strings, truth values and lists are TOML's too.
    lines = [
        f"{k} = {json.dumps(v, ensure_ascii=False)}\n" for k, v in clip.items() if v is not None
    ]
    return _zipped({"course.toml": "".join([_OPENING, *lines]).encode(), **files})


def _zipped(files: Mapping[str, bytes]) -> bytes:
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name, each in files.items():
            archive.writestr(name, each)
    return content.getvalue()
