"""Bytes to text, for the files that people save."""

from .errors import InputError


def decoded(content: bytes, source: str) -> str:
    from charset_normalizer import from_bytes

    match = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if match is None or "\0" in (text := str(match)):
        raise InputError(f"{source} is not text that can be read: save it as UTF-8")
    return text
