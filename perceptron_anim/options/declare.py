"""How an option is declared, found by name and checked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, ClassVar, Self

from ..errors import InputError, listing, quoted, suggestion


def option(default: Any, read: Callable[[Any], Any], value: str, meaning: str) -> Any:
    """A field that `read` checks. `value` stands for it in help, and is empty for a switch."""
    return field(default=default, metadata={"read": read, "value": value, "meaning": meaning})


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


@dataclass(frozen=True)
class Options:
    heading: ClassVar[str]

    @classmethod
    def names(cls) -> list[str]:
        return [each.name for each in fields(cls)]

    @classmethod
    def read(cls, name: str, value: Any) -> Any:
        """One option's checked value, from text or from a Python or TOML value."""
        try:
            return cls.__dataclass_fields__[name].metadata["read"](value)
        except ValueError as problem:
            raise InputError(f"{flag(name)} {quoted(value)} {problem}") from None

    @classmethod
    def of(cls, given: Mapping[str, Any]) -> Self:
        """This group's options out of `given`. None stands for the default."""
        names = [name for name in cls.names() if given.get(name) is not None]
        return cls(**{name: cls.read(name, given[name]) for name in names})


def split(given: Mapping[str, Any], *groups: type[Options]) -> list[dict[str, Any]]:
    """Share the options out among the groups, refusing any that none of them has."""
    known = [name for group in groups for name in group.names()]
    for name in given:
        if name not in known:
            hint = suggestion(name, known) or f"; there are {listing(known, most=60)}"
            raise InputError(f"there is no option {quoted(name)} here{hint}")
    return [{name: given[name] for name in group.names() if name in given} for group in groups]
