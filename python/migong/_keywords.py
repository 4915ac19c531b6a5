"""The keyword arguments that stand for the settings of the command."""

from __future__ import annotations

import keyword
from collections.abc import Iterable
from typing import Any


def keyword_of(setting: str) -> str:
    """Return the name of a setting in Python."""
    name = setting.replace("-", "_")
    return f"{name}_" if keyword.iskeyword(name) else name


def keywords_of(settings: Iterable[tuple[str, str | None]]) -> dict[str, Any]:
    """Return the keyword arguments that stand for these settings."""
    values: dict[str, list[Any]] = {}
    for setting, text in settings:
        name = {"from": "start", "to": "goal"}.get(setting) or keyword_of(setting)
        value: Any = True if text is None else text
        if setting in ("from", "to") and text and "," in text:
            value = tuple(float(part) if "." in part else int(part) for part in text.split(","))
        values.setdefault(name, []).append(value)
    return {name: many if len(many) > 1 else many[0] for name, many in values.items()}
