"""Refusals as exceptions, and notes as warnings."""

from __future__ import annotations

import sys
import warnings
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Literal

from migong import _native
from migong._keywords import keywords_of

if TYPE_CHECKING:
    from migong._native import _Spoken


class Error(ValueError):
    """A maze, a position or an option that can't be used.

    Attributes:
        kind: The cause's name, such as ``"zero_cost"``. Match on this, never on the text.
        remedies: Keyword arguments that would help, each dict an alternative to the others.
        candidates: The (row, column) of each cell that may be an end, when the ends can't be told.
    """

    def __init__(
        self,
        text: str,
        kind: str = "",
        remedies: Sequence[dict[str, Any]] = (),
        candidates: Sequence[tuple[int, int]] = (),
    ) -> None:
        super().__init__(text)
        self.kind = kind
        self.remedies = list(remedies)
        self.candidates = list(candidates)


class MazeWarning(UserWarning):
    """A note on what was assumed. Its `kind` and `remedies` are as those of an `Error`."""

    def __init__(self, text: str, kind: str = "", remedies: Sequence[dict[str, Any]] = ()) -> None:
        super().__init__(text)
        self.kind = kind
        self.remedies = list(remedies)


def set_language(language: Literal["en", "zh"]) -> None:
    """Choose the language of errors, warnings and verdicts. It is English until this is called."""
    _native.set_language(language)


def error_of(message: _Spoken, candidates: list[tuple[int, int]]) -> Error:
    """Make the exception for a refusal of the native half, which calls this."""
    text, kind, remedies = message
    return Error(text, kind, [keywords_of(remedy) for remedy in remedies], candidates)


def refusal(kind: str, *facts: object, remedies: Sequence[dict[str, Any]] = ()) -> Error:
    """Make the exception for a refusal of the Python half."""
    return Error(_native.refusal(kind, list(map(str, facts))), kind, remedies)


def wrong_type(kind: str, *facts: object) -> TypeError:
    """Make the exception for an argument whose type has no one meaning."""
    return TypeError(_native.refusal(kind, list(map(str, facts))))


def warn(notes: Iterable[_Spoken]) -> None:
    """Give each different note as a warning, at the user's own line."""
    for text, kind, remedies in {note[0]: note for note in notes}.values():
        frame, level = sys._getframe(), 1
        while frame.f_back and frame.f_globals.get("__package__") == __package__:
            frame, level = frame.f_back, level + 1
        warning = MazeWarning(text, kind, [keywords_of(remedy) for remedy in remedies])
        warnings.warn(warning, stacklevel=level)
