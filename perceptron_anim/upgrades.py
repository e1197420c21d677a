"""A notebook can upgrade matplotlib after loading it. Its old and new modules then fail oddly."""

import re
import sys
from contextlib import suppress
from pathlib import Path

from .errors import OutputError


def check_matplotlib_is_whole() -> None:
    # Asking importlib.metadata would slow every start.
    loaded = sys.modules.get("matplotlib._version")
    if loaded and loaded.__file__:
        with suppress(OSError):
            on_disk = re.search(r"version = ['\"](.+)['\"]", Path(loaded.__file__).read_text())
            if on_disk and on_disk[1] != loaded.version:
                raise OutputError(
                    f"matplotlib {on_disk[1]} was installed while {loaded.version} was in use: "
                    "restart Python or the notebook's kernel (in Colab, Runtime > Restart session)"
                )
