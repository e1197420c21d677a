"""What the studio was started with: its first document, and the only files that it may read."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any

from ... import limits
from ...canvas.fonts import installed_families
from ...data import NAMES
from ...data.files.content import Upload, read_bytes
from ...errors import InputError, listing, quoted, suggestion
from ...options import values
from .form import GROUP_OF, names_a_file
from .uploads import Uploads

_families = cache(installed_families)


class Launch:
    def __init__(self, data: str | None, options: Mapping[str, Any]) -> None:
        read = {name: GROUP_OF[name].read(name, value) for name, value in options.items()}
        self.files = {
            name: value
            for name, value in read.items()
            if names_a_file(name) or (name == "font" and Path(value).is_file())
        }
        options = {**options, **self.files}
        self.check(options)
        self.uploads = Uploads()
        self.document = {"lesson": None, "data": self._data(data or "blobs"), "options": options}

    def check(self, options: Mapping[str, Any]) -> None:
        """Refuse whatever is no option, has a bad value, or would read another file."""
        for name, given in options.items():
            if name not in GROUP_OF:
                raise InputError(f"the studio has no option {quoted(name)}")
            value = GROUP_OF[name].read(name, given)
            if self.files.get(name) == value:
                continue
            if names_a_file(name):
                raise InputError(f"the page cannot name a file: start the studio with --{name}")
            if name == "font" and (value.lower() not in _families() or Path(value).is_file()):
                hint = suggestion(value, _families())
                raise InputError(
                    f"--font: there is no installed family {quoted(value)}{hint}; "
                    "a font's file is given when the studio is started"
                )
            if name == "vary":
                _check_varied(*value)

    def _data(self, source: str) -> str | dict[str, Any]:
        if source.lower() in NAMES:
            return source.lower()
        path = values.path_of(source)
        if path.suffix.lower() == ".json":
            raise InputError(f"the studio trains on points: draw the trace {source} with render")
        content = read_bytes(str(path), limits.FILE_BYTES)[0]
        name = "standard input" if source == "-" else path.name
        return {"file": self.uploads.add(Upload(name, content), for_good=True)}


def _check_varied(name: str, choices: tuple[Any, ...]) -> None:
    if name == "data" and not all(str(choice).lower() in NAMES for choice in choices):
        raise InputError(f"in the studio, --vary data takes the built-in sets: {listing(NAMES)}")
    if name != "data" and name not in GROUP_OF:
        raise InputError(f"--vary cannot take {quoted(name)} here{suggestion(name, GROUP_OF)}")
