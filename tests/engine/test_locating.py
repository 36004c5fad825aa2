"""Where an engine's name is looked up, and where never."""

import os
import sys

import pytest

from generator.engine import locating
from generator.engine.locating import find_program
from tests.engine.planted import script

SUFFIX = ".exe" if sys.platform == "win32" else ""


@pytest.fixture(autouse=True)
def _one_usual_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CLUBRANK_ENGINE", raising=False)
    monkeypatch.setattr(sys, "prefix", str(tmp_path / "python"))
    for name in ("_UNIX_FOLDERS", "_WINDOWS_FOLDERS"):
        monkeypatch.setattr(locating, name, [str(tmp_path / "usual")])


def test_the_environment_comes_first_then_path_then_the_usual_folders(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    assert find_program("stockfish", None) is None
    for name in ("usual/stockfish-any-x86-64", "usual/stockfish", "bin/stockfish"):
        program = script(tmp_path / f"{name}{SUFFIX}", "")
        assert find_program("stockfish", None) == program
    monkeypatch.setenv("CLUBRANK_ENGINE", str(script(tmp_path / "mine", "")))
    assert find_program("stockfish", None) == tmp_path / "mine"


def test_a_name_never_finds_a_file_of_the_club(tmp_path, monkeypatch):
    for folder in (".", "tools", "content", "content/static"):
        script(tmp_path / folder / f"stockfish{SUFFIX}", "")
    path = ["", ".", "tools", tmp_path, tmp_path / "content", tmp_path / "content/static"]
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, path)))
    assert find_program("stockfish", tmp_path / "content") is None
    assert find_program(f"./stockfish{SUFFIX}", None) == tmp_path / f"stockfish{SUFFIX}"
