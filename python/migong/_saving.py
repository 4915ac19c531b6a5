"""Writing files, and reading pickles."""

from __future__ import annotations

import os
import pathlib
import secrets
import shutil
from collections.abc import Callable

from migong._errors import refusal

File = str | os.PathLike[str]

# From version 2, a grid or a maze is its .migong document.
PICKLE_VERSION = 2


def check_pickle(version: int) -> None:
    """Refuse a pickle that a later release made."""
    if version > PICKLE_VERSION:
        raise refusal("newer_pickle")


def save(file: File, format: str | None, contents: Callable[[str], bytes]) -> None:
    """Write the `contents` in `format`, or as the extension says, whole or not at all."""
    path = pathlib.Path(file)
    data = contents((format or path.suffix[1:] or "txt").lower())
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    path = path.resolve()
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.part")
    try:
        draft.write_bytes(data)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        error.filename = os.fspath(file)
        raise
    finally:
        draft.unlink(missing_ok=True)
