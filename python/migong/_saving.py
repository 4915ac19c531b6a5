"""Writing files, and reading pickles."""

from __future__ import annotations

import io
import os
import pathlib
from collections.abc import Callable
from typing import IO, cast

from migong import _native
from migong._errors import refusal

File = str | os.PathLike[str] | IO[bytes] | IO[str]

Inputs = tuple[pathlib.Path, ...]
"""The files that a maze was read from, which saving never replaces."""

# From version 2, a grid or a maze is its .migong document.
PICKLE_VERSION = 2


def check_pickle(version: int) -> None:
    """Refuse a pickle that a later release made."""
    if version > PICKLE_VERSION:
        raise refusal("newer_pickle")


def save(file: File, format: str | None, contents: Callable[[str], bytes], inputs: Inputs) -> None:
    """Write the `contents` in `format`, or as the extension says. A named file is written whole."""
    name = file if isinstance(file, str | os.PathLike) else getattr(file, "name", "")
    format = (format or pathlib.Path(str(name)).suffix[1:] or "txt").lower()
    data = contents(format)
    if isinstance(file, str | os.PathLike):
        _native.write_file(pathlib.Path(file), data, inputs)
    elif not isinstance(file, io.TextIOBase):
        cast(IO[bytes], file).write(data)
    elif format in ("png", "pbm", "npy", "gif"):
        raise refusal("binary_to_text_file", format)
    else:
        file.write(data.decode())
