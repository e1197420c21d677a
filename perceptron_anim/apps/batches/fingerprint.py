"""A digest of a storyboard and of all that it uses, which is the same in every process.

Pickle walks the values. But it saves functions, classes and modules by name alone, which hides
an edit, so the user's own are described by their contents.
"""

import dis
import hashlib
import io
import pickle
import site
import sys
import sysconfig
from collections.abc import Iterator
from functools import cache, cached_property
from importlib.util import find_spec
from pathlib import Path
from types import (
    CodeType,
    FunctionType,
    GetSetDescriptorType,
    MappingProxyType,
    MethodType,
    ModuleType,
)
from typing import Any
from uuid import uuid4

_PACKAGE = __name__.partition(".")[0]
_LIBRARIES = [sysconfig.get_path("stdlib"), *site.getsitepackages(), site.getusersitepackages()]
_CACHED_FUNCTION = type(cache(len))
# With these, code can reach what it does not name.
_DYNAMIC = {"eval", "exec", "globals", "__import__", "import_module"}
# Python's own entries in a class or a module, which change while the code does not.
_BOOKKEEPING = {
    *("__builtins__", "__cached__", "__file__", "__loader__", "__path__", "__spec__"),
    *("__firstlineno__", "__slotnames__", "__warningregistry__", "_abc_impl"),
}


def fingerprint(storyboard: object) -> str:
    """Where an edit could go unseen, the answer is new each time."""
    try:
        return _digest(storyboard, {})
    except Exception:  # pickling runs the user's code, which can raise anything
        return uuid4().hex


def file_digest(file: Path) -> str | None:
    try:
        with file.open("rb") as content:
            return hashlib.file_digest(content, "sha256").hexdigest()
    except OSError:
        return None


def _digest(value: object, seen: dict[object, int]) -> str:
    stream = io.BytesIO()
    _Describer(stream, seen).dump(value)
    return hashlib.sha256(stream.getbuffer()).hexdigest()


class _Describer(pickle.Pickler):
    def __init__(self, stream: io.BytesIO, seen: dict[object, int]) -> None:
        super().__init__(stream, protocol=4)
        self.fast = True  # no memo: whether equal values are one object differs between processes
        self._seen = seen

    def persistent_id(self, value: Any) -> Any:
        """What to pickle in place of the value, or None for the value itself."""
        match value:
            case FunctionType() | ModuleType() | type():
                if value in self._seen:  # functions may call each other
                    return "seen", self._seen[value]
                self._seen[value] = len(self._seen)
                return _definition(value)
            case CodeType():
                return _code(value)
            case set() | frozenset():  # their order differs between processes
                return type(value), sorted(_digest(item, dict(self._seen)) for item in value)
            case str() | Path() if _is_file(value):  # such as the data that it trains on
                return "file", str(value).encode(), file_digest(Path(value))
            case MethodType():
                return "method", value.__func__, value.__self__
            case staticmethod() | classmethod():
                return type(value), value.__func__
            case property():
                return "property", value.fget, value.fset
            case cached_property():
                return "cached property", value.func
            case MappingProxyType():
                return "mapping", dict(value)
            case GetSetDescriptorType():
                return "attribute", value.__name__
        if isinstance(value, _CACHED_FUNCTION):
            return "cached", value.__wrapped__
        return None


def _definition(value: FunctionType | ModuleType | type) -> object:
    if isinstance(value, FunctionType):
        return _function(value)
    module = value if isinstance(value, ModuleType) else sys.modules.get(value.__module__)
    library = _library(module.__name__, vars(module).get("__file__")) if module else None
    if library:
        return library, value.__name__
    members = {name: item for name, item in vars(value).items() if name not in _BOOKKEEPING}
    if isinstance(value, type):
        return value.__name__, type(value), value.__bases__, members
    return members


def _function(function: FunctionType) -> object:
    code, scope = function.__code__, function.__globals__
    library = _library(scope.get("__name__", ""), scope.get("__file__"))
    if library and "<locals>" not in code.co_qualname:
        return library, code.co_qualname
    # A library's decorator holds the user's function in its closure.
    closure = [cell.cell_contents for cell in function.__closure__ or ()]
    defaults = function.__defaults__, function.__kwdefaults__
    return code, defaults, closure, vars(function), library or _used(code, scope)


def _code(code: CodeType) -> object:
    """Without its file and its line numbers, so that moving it or adding a comment is no edit."""
    arguments = code.co_argcount, code.co_posonlyargcount, code.co_kwonlyargcount, code.co_flags
    names = code.co_name, code.co_names, code.co_varnames, code.co_freevars
    return code.co_code, code.co_consts, code.co_exceptiontable, arguments, names


def _used(code: CodeType, scope: dict[str, Any]) -> dict[str, object]:
    """The globals that the code reads, and the libraries that it imports as it runs."""
    used: dict[str, object] = {}
    steps = list(_instructions(code))
    for index, step in enumerate(steps):
        name = step.argval
        if step.opname == "IMPORT_NAME":
            is_relative = steps[index - 2].argval != 0
            used[f"import {name}"] = _imported(name, is_relative)
        elif step.opcode in dis.hasname and name in _DYNAMIC:
            raise LookupError(f"{name} can reach anything")
        elif step.opname in ("LOAD_GLOBAL", "LOAD_NAME") and name in scope:
            used[name] = scope[name]
    return used


def _instructions(code: CodeType) -> Iterator[dis.Instruction]:
    yield from (step for step in dis.get_instructions(code) if step.opname != "EXTENDED_ARG")
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _instructions(constant)


def _imported(name: str, is_relative: bool) -> str:
    spec = None if is_relative else find_spec(name.partition(".")[0])
    library = _library(spec.name, spec.origin if spec.has_location else None) if spec else None
    if not library:
        raise LookupError(f"what {name} holds is unknown until it has run")
    return library


def _library(module: str, file: str | None) -> str | None:
    """What stands for an installed module, or None if the module is the user's own."""
    package = module.partition(".")[0]
    if package == _PACKAGE:
        return module
    if file is None:
        return module if package in sys.stdlib_module_names else None
    if module != "__main__" and any(Path(file).is_relative_to(folder) for folder in _LIBRARIES):
        return f"{module} {Path(file).stat().st_mtime_ns}"  # installing it again changes this
    return None


def _is_file(name: str | Path) -> bool:
    try:
        return "." in str(name) and Path(name).is_file()
    except OSError:  # a caption can be too long for a name
        return False
