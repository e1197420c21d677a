"""A checksum inside each still of a series, which proves later that it is ours and unedited."""

import os
import re
import struct
from pathlib import Path
from zlib import crc32

_LABEL = b"perceptron-anim series"
_CHECKSUM = re.compile(_LABEL + rb"[\0 ]([0-9a-f]{64})")
# The mark goes just before these last parts of a file, where it shifts none of a PDF's offsets.
_ENDINGS = {".png": b"\0\0\0\0IEND", ".svg": b"</svg>", ".pdf": b"startxref"}


def marked(content: bytes, still: Path, pattern: Path) -> bytes:
    """The checksum covers both names, so a copy, or a still of another series, does not pass."""
    import hashlib

    names = os.fsencode(f"{pattern.name}/{still.name}/")
    checksum = hashlib.sha256(names + content).hexdigest().encode()
    suffix = pattern.suffix.lower()
    body, ending, rest = content.rpartition(_ENDINGS[suffix])
    return body + _mark(checksum, suffix) + ending + rest


def is_ours(still: Path, pattern: Path) -> bool:
    """Whether the file is just as it was written for this series."""
    try:
        if still.is_symlink() or not still.is_file():
            return False
        content = still.read_bytes()
    except OSError:
        return False
    checksums = _CHECKSUM.findall(content)
    if not checksums:
        return False
    unmarked = content.replace(_mark(checksums[-1], pattern.suffix.lower()), b"")
    return marked(unmarked, still, pattern) == content


def _mark(checksum: bytes, suffix: str) -> bytes:
    """A text chunk in a PNG, and a comment in an SVG or a PDF."""
    if suffix == ".png":
        text = _LABEL + b"\0" + checksum
        chunk = b"tEXt" + text
        return struct.pack(">I", len(text)) + chunk + struct.pack(">I", crc32(chunk))
    if suffix == ".svg":
        return b"<!-- " + _LABEL + b" " + checksum + b" -->\n"
    return b"% " + _LABEL + b" " + checksum + b"\n"
