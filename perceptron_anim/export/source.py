"""What a writer may ask for."""

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from ..options import PictureOptions
from ..words.catalogue import Words
from ..words.table import Table

if TYPE_CHECKING:
    from ..canvas import Clip


class Source(Protocol):
    options: PictureOptions
    say: Words

    @property
    def clip(self) -> "Clip": ...

    @property
    def inputs(self) -> Sequence[os.stat_result]:
        """The files that it was made from."""

    @property
    def is_transparent(self) -> bool: ...

    def check_picture(self) -> None: ...

    def tables(self, rounded: bool = False) -> Sequence[Table]: ...

    def program(self) -> Iterable[str]: ...

    def trace(self) -> Mapping[str, Any]: ...
