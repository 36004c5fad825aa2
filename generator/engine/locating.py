"""Finds an engine's program. A name from club.toml never leads to a file that a club supplies."""

import os
import sys
from collections.abc import Iterator
from pathlib import Path

from generator.config.settings import ENGINES

VARIABLE = "CLUBRANK_ENGINE"
HOW_TO_INSTALL = (
    "Install Stockfish: `sudo apt install stockfish`, `brew install stockfish`, "
    "`conda install -c conda-forge stockfish`, or from stockfishchess.org."
)
_UNIX_FOLDERS = (
    "/usr/games",
    "/usr/local/games",
    "/usr/local/bin",
    "/usr/bin",
    "/opt/homebrew/bin",
    "/opt/local/bin",
    "/home/linuxbrew/.linuxbrew/bin",
    "/snap/bin",
    "~/.local/bin",
)
_WINDOWS_FOLDERS = (
    r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
    r"%ProgramFiles%\Stockfish",
    r"%ProgramData%\chocolatey\bin",
    r"~\scoop\shims",
)


def path_from_environment(name: str) -> str:
    """Returns the path that the environment gives for a known engine's name, or else ""."""
    return os.environ.get(VARIABLE, "") if name in ENGINES else ""


def find_program(wanted: str, content: Path | None) -> Path | None:
    """Returns the program that a name or a path stands for, or None if there is none.

    A name is never looked up in the current folder, nor anywhere in the folder `content`.
    """
    if given := path_from_environment(wanted):
        return _file(given)
    if Path(wanted).name != wanted:
        return _file(wanted)
    suffix = ".exe" if sys.platform == "win32" and not wanted.endswith(".exe") else ""
    folders = [folder for folder in _folders() if _is_trusted(folder, content)]
    programs = [folder / f"{wanted}{suffix}" for folder in folders]
    if wanted in ENGINES:
        # The makers' downloads are named like stockfish-windows-x86-64-avx2.exe.
        programs += [one for folder in folders for one in _downloads(folder, wanted, suffix)]
    for program in programs:
        if _is_file(program) and os.access(program, os.X_OK):
            return program
    return None if wanted in ENGINES else _file(wanted)


def _file(path: str) -> Path | None:
    whole = _at_home(path).absolute()
    return whole if _is_file(whole) else None


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False


def _at_home(path: str) -> Path:
    try:
        return Path(path).expanduser()
    except RuntimeError:  # A user with no home.
        return Path(path)


def _downloads(folder: Path, name: str, suffix: str) -> list[Path]:
    try:
        return sorted(one for one in folder.glob(f"{name}-*-*") if one.suffix == suffix)
    except OSError:
        return []


def _folders() -> Iterator[Path]:
    yield from map(Path, os.get_exec_path())
    # A conda environment that hasn't been activated.
    yield Path(sys.prefix, "Library/bin" if sys.platform == "win32" else "bin")
    for usual in _WINDOWS_FOLDERS if sys.platform == "win32" else _UNIX_FOLDERS:
        yield _at_home(os.path.expandvars(usual))


def _is_trusted(folder: Path, content: Path | None) -> bool:
    real = Path(os.path.realpath(folder))
    if not folder.is_absolute() or real == Path(os.path.realpath(os.curdir)):
        return False
    return not (content and real.is_relative_to(os.path.realpath(content)))
