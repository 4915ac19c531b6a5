"""`Options` against the table of settings."""

import json
import pathlib
import typing

import migong
from migong._keywords import keyword_of

TABLE = pathlib.Path(__file__).parents[2] / "crates/migong-problem/tests/settings.json"
# These are arguments or functions of their own, or only say what the command prints.
NOT_KEYWORDS = {"from", "to", "start", "goal", "each", "print"}


def members(hint: object) -> set[object]:
    """Return the plain types and the literal values that `hint` allows, but for None."""
    if typing.get_origin(hint) is typing.Literal:
        return {str(value) for value in typing.get_args(hint)}
    if type(None) in typing.get_args(hint):
        return set().union(*map(members, typing.get_args(hint))) - {type(None)}
    return {typing.get_origin(hint) or hint}


def test_each_setting_is_a_keyword_of_its_type() -> None:
    table = json.loads(TABLE.read_text(encoding="utf-8"))
    settings = {keyword_of(name): it for name, it in table.items() if name not in NOT_KEYWORDS}
    hints = typing.get_type_hints(migong.Options)
    assert hints.keys() == settings.keys()
    types = {"switch": {bool}, "count": {int}, "number": {float}, "text": {str}}
    for name, setting in settings.items():
        if setting["kind"] == "list":
            assert {str, typing.get_origin(typing.Collection)} <= members(hints[name]), name
        elif name == "spacing":
            assert str in members(hints[name])
        else:
            assert members(hints[name]) == types.get(setting["kind"], {*setting["choices"]}), name
