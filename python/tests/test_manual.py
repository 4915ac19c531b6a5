"""The examples of the manual and of the docstrings."""

import doctest
import pathlib
import re
import shutil
import sys

import pytest

import migong

ROOT = pathlib.Path(__file__).parents[2]


def run(text: str, name: str) -> int:
    test = doctest.DocTestParser().get_doctest(text, dict(vars(migong)), name, name, 0)
    failed, attempted = doctest.DocTestRunner().run(test)
    assert not failed
    return attempted


def test_the_manual(tmp_path: pathlib.Path, monkeypatch: pytest.MonkeyPatch) -> None:
    shutil.copytree(ROOT / "mazes", tmp_path / "mazes")
    monkeypatch.chdir(tmp_path)
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert run("\n".join(re.findall(r"```pycon\n(.*?)```", page, re.DOTALL)), "python.md")


def test_the_docstrings() -> None:
    documented = [sys.modules["migong"], *(getattr(migong, name) for name in migong.__all__)]
    assert sum(run(str(item.__doc__), item.__name__) for item in documented) > 5
