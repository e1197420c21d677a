"""What is done once, as the studio starts, so that no drag has to wait for it."""

import gc

from .document import Document
from .screen import Place, Screen
from .table import Table

_YOUNG = 20_000  # objects, which take a few milliseconds to search


def rehearse() -> None:
    """A first edit loads the modules that read and draw it."""
    rows = [("0", "0", False), ("1", "1", True)]
    table = Table(["x1", "x2", "y"], ("0", "1"), rows, {}, None, None)
    Screen(Document(None, table, {}), 720, "start", None).draw(Place.of({}))
    # Each move leaves its panels as garbage. Cleared in bulk, that would stall a drag.
    gc.freeze()
    gc.set_threshold(_YOUNG)
