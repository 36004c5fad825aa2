"""Which result files to read, and with which settings."""

import os
import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile
from pathlib import Path

from generator.config.files import files_under, is_clutter, natural_order, shown_path
from generator.config.settings import ResultsEntry, Settings
from generator.config.toml import SettingsFile, nearest
from generator.model.problems import Origin, Problems

_WILDCARD = re.compile(r"[*?\[]")
_NEVER_RESULTS = {".md", ".toml", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".css", ".js"}


@dataclass
class ResultFile:
    path: Path
    within: Path
    """The place that the user named, which a link must not lead out of."""
    name: str
    """What the site calls the file. It tells nothing of the machine that built the site."""
    entry: ResultsEntry
    lists: tuple[str, ...]


def listed_files(
    folder: Path, settings: Settings, settings_file: SettingsFile, problems: Problems
) -> list[ResultFile]:
    """The files of each entry in turn; with no entry, all of results/.

    A file that several entries match is read once, as the first says, and feeds all their lists.
    """
    files: dict[str, ResultFile] = {}
    for index, entry in enumerate(settings.results or [ResultsEntry(files=["results"])]):
        lists = tuple(entry.lists or [next(iter(settings.lists))])
        for name in lists:
            if name not in settings.lists:
                key, message = ("results", index, "list"), f"`list` names no list: {name}"
                problems.append(settings_file.problem(key, message, nearest(name, settings.lists)))
        for pattern in entry.files:
            paths, within = _matches(folder, pattern)
            if not paths:
                message, hint = _nothing_found(folder, pattern)
                problems.append(settings_file.problem(("results", index, "files"), message, hint))
            for path in paths:
                name = shown_path(path.relative_to(folder) if within == folder else Path(path.name))
                file = ResultFile(path, within, name, entry, ())
                file = files.setdefault(os.path.realpath(path), file)
                file.lists = tuple(dict.fromkeys(file.lists + lists))
    for path in _results_under(folder / "results"):
        if os.path.realpath(path) not in files:
            problems.warning(
                "unlisted",
                Origin(shown_path(path)),
                "no [[results]] entry lists this file, so it is not read",
                "Add it to `files` in club.toml, or move it out of results/.",
            )
    return list(files.values())


def loose_files(paths: Sequence[Path], problems: Problems, output: Path | None) -> list[ResultFile]:
    """Files and folders named on the command line, with no club.toml."""
    files: dict[str, ResultFile] = {}
    for named in paths:
        found = [named] if named.exists() else []
        if named.is_dir():
            found = _results_under(named)
            if output is not None and not named.resolve().is_relative_to(output.resolve()):
                found = [p for p in found if not p.resolve().is_relative_to(output.resolve())]
        if not found:
            message = (
                "there are no result files here" if named.exists() else "no such file or folder"
            )
            hint = "Name a folder with a club.toml, or result files: clubrank build my_games.pgn"
            problems.error("missing", Origin(shown_path(named)), message, hint)
        for path in found:
            name = shown_path(path.relative_to(named) if path != named else Path(path.name))
            file = ResultFile(path, named, name, ResultsEntry(files=[name]), ("main",))
            files.setdefault(os.path.realpath(path), file)
    return list(files.values())


def _results_under(folder: Path) -> list[Path]:
    return [path for path in files_under(folder) if path.suffix.lower() not in _NEVER_RESULTS]


def _matches(folder: Path, pattern: str) -> tuple[list[Path], Path]:
    """The files of a path or a glob, and the place that they must lie in."""
    named = folder / pattern.replace("\\", "/")
    parts = Path(pattern.replace("\\", "/")).parts
    fixed = parts if named.exists() else tuple(takewhile(lambda p: not _WILDCARD.search(p), parts))
    base, rest = folder.joinpath(*fixed), "/".join(parts[len(fixed) :])
    within = base if ".." in fixed or not base.is_relative_to(folder) else folder
    if not rest:
        return (_results_under(base) if base.is_dir() else [base] if base.exists() else []), within
    # To pathlib a closing `**` means folders only, and `**.pgn` is an error.
    rest = re.sub(r"(^|/)\*\*(?!/)", r"\1**/*", rest)
    rest = re.sub(r"(?<=[^/])\*{2,}", "*", rest)
    found = [path for path in base.glob(rest) if not path.is_dir() and not is_clutter(path)]
    return sorted(found, key=natural_order), within


def _nothing_found(folder: Path, pattern: str) -> tuple[str, str]:
    message = (
        f"no file matches {pattern}" if _WILDCARD.search(pattern) else f"no such file: {pattern}"
    )
    if (folder / pattern).is_dir():
        message = f"there are no result files in {pattern}"
    present = [shown_path(path.relative_to(folder)) for path in _results_under(folder / "results")]
    hint = "Paths start at club.toml's folder, and capitals matter."
    return message, f"{hint} {nearest(pattern, present, listing=False)}".strip()
