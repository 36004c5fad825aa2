"""Works out which result files to read, and with which settings."""

# Unlike os.path, pathlib raises on a name that is too long, and follows links to tidy a path.
# ruff: noqa: PTH100, PTH110, PTH112

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from itertools import accumulate, takewhile
from pathlib import Path

from generator.config.finding.added_files import (
    ADDED_FORMATS,
    added_files,
    is_emptied,
    lists_named_by,
)
from generator.config.finding.drafts import draft_or_file
from generator.config.finding.fetched_files import (
    FETCHED_FOLDER,
    abandoned_folders,
    entry_of,
    fetched_files,
    source_folder,
)
from generator.config.finding.posts import seldom_holds_results, shows_results
from generator.config.own_files import RESULTS_FOLDER, names_in, own_path
from generator.config.paths import (
    files_under,
    is_clutter,
    leads_out,
    natural_order,
    shown_path,
)
from generator.config.settings import FileKeys, ResultsEntry, Settings, SourceEntry
from generator.config.settings_file import SettingsFile
from generator.model.problems import Origin, Problems, input_error
from generator.text.suggestions import nearest

_WILDCARD = re.compile(r"[*?\[]")
_NEVER_RESULTS = {".toml", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".css"}


@dataclass
class ResultFile:
    """A file to read, with its settings and the lists that it feeds."""

    path: Path
    within: Path
    """The place that the user named, which a link must not lead out of."""
    name: str
    """What the site calls the file. It tells nothing of the machine that built the site."""
    entry: ResultsEntry
    lists: tuple[str, ...]
    source: SourceEntry | None = None
    """Where it was fetched from."""

    @property
    def heading(self) -> str:
        """The heading of the entry in club.toml that takes its settings."""
        return "[[sources]]" if self.source else "[[results]]"


def listed_files(
    folder: Path, settings: Settings, settings_file: SettingsFile, problems: Problems
) -> list[ResultFile]:
    """Returns each entry's files in turn (with none, all of results/), then the fetched and added.

    A file that several entries match is read once, as the first says, and feeds all their lists.
    """
    files: dict[str, ResultFile] = {}
    added, fetched = added_files(folder), fetched_files(folder, settings)
    reserved = set(map(os.path.realpath, [*added, *fetched]))
    # An entry may name these while they hold nothing else, or nothing yet.
    expected = [*added, *fetched, *(source_folder(folder, source) for source in settings.sources)]
    for index, entry in enumerate(_entries(settings)):
        lists, swept_up = _lists_of(entry, settings), ""
        for pattern in entry.files:
            paths, within = _matches(folder, pattern)
            named = _path_of(folder, pattern)
            if not paths and not any(path.is_relative_to(named) for path in expected):
                message, hint = _nothing_found(folder, pattern)
                problems.append(settings_file.problem(("results", index, "files"), message, hint))
            for path in (path for path in paths if os.path.realpath(path) not in reserved):
                inner = path.relative_to(folder) if within == folder else Path(path.name)
                name = _as_named(inner, pattern)
                file = ResultFile(path, within, name, entry, ())
                file = files.setdefault(os.path.realpath(path), file)
                if file.lists and not entry.lists and lists[0] not in file.lists:
                    swept_up = swept_up or file.name
                file.lists = tuple(dict.fromkeys(file.lists + lists))
        if swept_up:
            problems.suggest(
                settings_file.problem(("results", index, "files"), "", "").origin,
                f"this entry also matches {swept_up}, so that counts in `{lists[0]}` too",
                f'If that is meant, add list = "{lists[0]}" here. If not, narrow these `files`.',
            )
    for path in _results_under(own_path(folder, RESULTS_FOLDER), folder):
        if (real := os.path.realpath(path)) not in files and real not in reserved:
            problems.warning(
                "unlisted",
                Origin(shown_path(path)),
                "no [[results]] entry lists this file, so it is not read",
                "Add it to `files` in club.toml, or move it out of results/.",
            )
    found = list(files.values())
    found += [fetched_file(folder, path, source, settings) for path, source in fetched.items()]
    _check_abandoned(folder, settings, files, problems)
    for path, source in added.items():
        if not is_emptied(source, folder):
            lists = _added_lists(folder, path, settings, problems)
            name = _as_named(path.relative_to(folder), RESULTS_FOLDER)
            found.append(
                ResultFile(source, folder, name, added_entry(folder, path, settings), lists)
            )
    if not found and not problems.has_errors:
        hint = "Put a file of results here, or add one with clubrank add."
        if any(not source.official for source in settings.sources):
            hint = "Run clubrank fetch, to download the [[sources]] of club.toml."
        problems.error("missing", Origin(shown_path(folder / "results")), "no results yet", hint)
    return found


def fetched_file(folder: Path, path: Path, source: SourceEntry, settings: Settings) -> ResultFile:
    """Returns a source's file. Only an entry that names it within results/fetched/ adds keys."""
    name = _as_named(path.relative_to(folder), RESULTS_FOLDER)
    naming = (entry for entry in settings.results if _names_fetched(entry, name))
    entry = entry_of(source, name, next(naming, None))
    lists = tuple(known for known in _lists_of(entry, settings) if known in settings.lists)
    return ResultFile(draft_or_file(path), folder, name, entry, lists, source)


def _names_fetched(entry: ResultsEntry, name: str) -> bool:
    """Goes by the name and not by the disk, as the file may still be a draft."""
    patterns = (Path(pattern.replace("\\", "/")).as_posix() for pattern in entry.files)
    return any(
        name == pattern or fnmatchcase(name, pattern) or fnmatchcase(name, f"{pattern}/*")
        for pattern in patterns
        if f"{pattern}/".startswith(f"{FETCHED_FOLDER}/")
    )


def _check_abandoned(
    folder: Path, settings: Settings, files: Mapping[str, ResultFile], problems: Problems
) -> None:
    """Warns of a former source's files, which have lost its keys, unless an entry names them."""
    for abandoned in abandoned_folders(folder, settings):
        own = [file for file in files.values() if abandoned in file.path.parents]
        if not own or not all(_names_fetched(file.entry, file.name) for file in own):
            fate = "still read, but without that source's keys" if own else "not read"
            problems.warning(
                "abandoned",
                Origin(shown_path(abandoned)),
                f"club.toml no longer has the source of these files, which are kept, and {fate}",
                "To keep their results, move them out of results/fetched/. If the source has only "
                "a new address, delete them once that is fetched.",
            )


def added_entry(folder: Path, path: Path, settings: Settings) -> ResultsEntry:
    """Returns an added file's settings, from an entry that names it: no glob or folder does."""
    naming = (e for e in settings.results if path in (_path_of(folder, name) for name in e.files))
    entry = next(naming, ResultsEntry(files=[path.name]))
    return entry.model_copy(update={"format": ADDED_FORMATS[path.name]})


def _added_lists(
    folder: Path, path: Path, settings: Settings, problems: Problems
) -> tuple[str, ...]:
    entry = added_entry(folder, path, settings)
    lists = entry.lists or lists_named_by(folder, path) or _lists_of(entry, settings)
    for name in () if entry.lists else lists:
        if name not in settings.lists:
            problems.error(
                "added-list",
                Origin(shown_path(path)),
                f"this file's folder is named after a list, and club.toml has no `lists.{name}`",
                f"Rename the folder. {nearest(name, settings.lists)}",
            )
    # A list with filters draws on all results only while no file names it, so this one mustn't.
    entries = [*_entries(settings), *settings.sources]
    named = {name for entry in entries for name in _lists_of(entry, settings)}
    known = (name for name in dict.fromkeys(lists) if name in settings.lists)
    return tuple(name for name in known if name in named or not settings.lists[name].selects)


def _entries(settings: Settings) -> list[ResultsEntry]:
    return settings.results or [ResultsEntry(files=["results"])]


def _lists_of(entry: FileKeys, settings: Settings) -> tuple[str, ...]:
    return tuple(entry.lists or [next(iter(settings.lists))])


def _path_of(folder: Path, pattern: str) -> Path:
    return folder / _as_on_disk(folder, pattern)


def _as_on_disk(folder: Path, pattern: str) -> str:
    """Returns a pattern with forward slashes, and with the capitals that results/ has on disk."""
    first, slash, rest = pattern.replace("\\", "/").removeprefix("./").partition("/")
    if first.lower() == RESULTS_FOLDER and first not in names_in(folder):
        first = own_path(folder, RESULTS_FOLDER).name
    return first + slash + rest


def _as_named(path: Path, pattern: str) -> str:
    """Returns a file's name for the site, with results/ in the capitals that the pattern has."""
    first = Path(pattern.replace("\\", "/")).parts[:1]
    if first and path.parts[1:] and path.parts[0].lower() == first[0].lower():
        path = Path(*first, *path.parts[1:])
    return shown_path(path)


def loose_files(paths: Sequence[Path], problems: Problems, output: Path | None) -> list[ResultFile]:
    """Returns the files at the paths on the command line, where there is no club.toml."""
    files: dict[str, ResultFile] = {}
    for named in paths:
        found = _results_at(named, named)
        if output is not None and not _lies_in(named, output):
            found = [path for path in found if not _lies_in(path, output)]
        if not found:
            is_there = os.path.isdir(named)
            message = "there are no result files here" if is_there else "no such file or folder"
            hint = "Name a folder with a club.toml, or result files: clubrank build my_games.pgn"
            problems.error("missing", Origin(shown_path(named)), message, hint)
        for path in found:
            name = shown_path(path.relative_to(named) if path != named else Path(path.name))
            file = ResultFile(path, named, name, ResultsEntry(files=[name]), ("main",))
            files.setdefault(os.path.realpath(path), file)
    return list(files.values())


def _lies_in(path: Path, folder: Path) -> bool:
    return Path(os.path.realpath(path)).is_relative_to(os.path.realpath(folder))


def _results_at(path: Path, within: Path) -> list[Path]:
    if os.path.isdir(path):
        return _results_under(path, within)
    return [path] if os.path.exists(path) else []


def _results_under(folder: Path, within: Path) -> list[Path]:
    files = files_under(folder, within)
    return [
        path
        for path in files
        if path.suffix.lower() not in _NEVER_RESULTS
        and (not seldom_holds_results(path) or shows_results(path, within))
    ]


def _matches(folder: Path, pattern: str) -> tuple[list[Path], Path]:
    """Returns the files of a path or a glob, and the place that they must lie in."""
    named = _path_of(folder, pattern)
    parts = Path(_as_on_disk(folder, pattern)).parts
    is_there = os.path.exists(named)
    fixed = parts if is_there else tuple(takewhile(lambda p: not _WILDCARD.search(p), parts))
    base, rest = folder.joinpath(*fixed), "/".join(parts[len(fixed) :])
    within, inner = base, Path(os.path.abspath(base))
    if inner.is_relative_to(top := os.path.abspath(folder)):
        # However it is spelt, this names no place outside.
        base, within = folder / inner.relative_to(top), folder
    if not rest or not os.path.isdir(base) or leads_out(base, within):
        return _results_at(base, within), within
    # To pathlib a closing `**` means folders only, and `**.pgn` is an error.
    rest = re.sub(r"(^|/)\*\*(?!/)", r"\1**/*", rest)
    rest = re.sub(r"(?<=[^/])\*{2,}", "*", rest)
    try:
        return sorted(set(_globbed(base, rest, within)), key=natural_order), within
    except OSError as error:
        message = f"this folder can't be searched ({error.strerror})"
        hint = "Mend the `files` setting, or the link that it finds."
        raise input_error("unreadable", Origin(shown_path(base)), message, hint, pattern) from None


def _globbed(base: Path, pattern: str, within: Path) -> Iterator[Path]:
    """Yields a glob's files, without clutter. For those behind a link that leads out, the link."""
    for path in base.glob(pattern):
        steps = list(accumulate(path.relative_to(base).parts, Path.joinpath, initial=base))[1:]
        if os.path.isdir(path) or any(is_clutter(step) and step.name != ".." for step in steps):
            continue
        yield next((step for step in steps if step.is_symlink() and leads_out(step, within)), path)


def _nothing_found(folder: Path, pattern: str) -> tuple[str, str]:
    if re.search(r"[\b\t\n\f\r]", pattern):  # What TOML makes of `results\round1.csv`.
        hint = 'Write paths with forward slashes: files = "results/open.txt".'
        return "a backslash in this path is read as a special character", hint
    if os.path.isdir(_path_of(folder, pattern)):
        hint = "Put a file in it, or take it out of `files` until there is one."
        return f"there are no result files in {pattern}", hint
    message = (
        f"no file matches {pattern}" if _WILDCARD.search(pattern) else f"no such file: {pattern}"
    )
    present = [
        shown_path(path.relative_to(folder))
        for path in _results_under(own_path(folder, RESULTS_FOLDER), folder)
    ]
    hint = "Paths start at club.toml's folder, and capitals matter."
    return message, f"{hint} {nearest(pattern, present, listing=False)}".strip()
