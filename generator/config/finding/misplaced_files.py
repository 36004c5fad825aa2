"""Reports a file that is meant as one of the club's own, but has the wrong name or place.

A roster that isn't read would publish the names that it withholds.
"""

import os
import re
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from rapidfuzz.distance import OSA

from generator.config.own_files import (
    CONTENT_FOLDERS,
    HONOURS_FILE,
    OWN_FOLDERS,
    OWN_TABLES,
    RESULTS_FOLDER,
    ROSTER_FILE,
    SETTINGS_FILE,
    has_header_of,
    header_rows,
    names_in,
    own_path,
)
from generator.config.own_tables.roster import Member, read_roster
from generator.config.paths import files_under, is_clutter, shown_path
from generator.model.problems import Origin, Problems
from generator.text.spellings import name_key

_TEXT_SUFFIXES = {"", "csv", "cvs", "tsv", "txt", "toml", "tml"}
_SHEET_SUFFIXES = {"xlsx", "xls", "ods", "numbers"}
_MARK_OF_A_COPY = re.compile(r"^copy of |[ _-]*(\(\d+\)|copy|kopie|copie|copia|new|\d)+$")


def is_near(file_name: str, own_name: str) -> bool:
    """Returns whether a name is like `players.csv.txt`, `player.csv` or `players (1).xlsx`."""
    stem, *suffixes = (part.strip() for part in file_name.lower().split("."))
    stem = _MARK_OF_A_COPY.sub("", stem)
    if own_name == SETTINGS_FILE and not {"toml", "tml"} & set(suffixes):
        return False
    is_table = set(suffixes) <= _TEXT_SUFFIXES | _SHEET_SUFFIXES
    return is_table and OSA.distance(stem, own_name.partition(".")[0]) <= 1


def check_near_misses(folder: Path, read: Collection[Path], problems: Problems) -> None:
    """Reports a file that is named nearly as an own file which the folder lacks."""
    for name in (SETTINGS_FILE, *OWN_TABLES):
        if os.path.lexists(own_path(folder, name)):
            continue
        for path in _files_in(folder):
            if path not in read and is_near(path.name, name) and _is_meant_as(name, path):
                how = "Save it as CSV," if path.suffix[1:] in _SHEET_SUFFIXES else "Rename it,"
                hint = f"{how} so that it is {name}. If it is something else, move it away."
                message = f"this file is not read, as it isn't called {name}"
                problems.error("own-file", Origin(shown_path(path)), message, hint)


def _is_meant_as(name: str, path: Path) -> bool:
    """`officials.csv` may well be the committee, so the lesser files need more than a name."""
    if name in (SETTINGS_FILE, ROSTER_FILE) or path.name.lower().startswith(name):
        return True
    return has_header_of(name, path, path)


def check_honours_among_results(folder: Path, results: Sequence[Path], problems: Problems) -> None:
    """Warns of a roll of honour that lies among the results, where it is read as games."""
    for path in results:
        if path.name.lower() == HONOURS_FILE and has_header_of(HONOURS_FILE, path, path):
            message = "this file is read as results, and not as the roll of honour"
            hint = f"Move it to {shown_path(folder / HONOURS_FILE)}. If it has games, rename it."
            problems.warning("own-file", Origin(shown_path(path)), message, hint)


def check_other_rosters(
    folder: Path, roster: Sequence[Member], read: Collection[Path], problems: Problems
) -> None:
    """Reports a roster beside the folder or in it that isn't read, and says what `roster` doesn't.

    `init` leaves a copy beside the folder, which does no harm while the two agree.
    """
    real = set(map(os.path.realpath, read))
    reported = {problem.origin.path for problem in problems if problem.kind == "own-file"}
    known = {name_key(name) for member in roster for name in (member.name, *member.aliases)}
    withheld = {name_key(n) for m in roster if m.is_withheld for n in (m.name, *m.aliases)}
    born = {name_key(member.name) for member in roster if member.born}
    target = shown_path(own_path(folder, ROSTER_FILE))
    for path in _possible_rosters(folder):
        origin = Origin(shown_path(path))
        if os.path.realpath(path) in real or origin.path in reported:
            continue
        if not any("name" in row for row in header_rows(path, path)):
            continue
        members = read_roster(path, path, Problems())
        is_named_so = is_near(path.name, ROSTER_FILE) and path.parent == _parent(folder)
        hint = f"Put its rows in {target}, and delete it."
        if any(member.born for member in members) and _is_published(path, folder):
            problems.error("own-file", origin, "this would publish dates of birth", hint)
        elif any(m.is_withheld and name_key(m.name) not in withheld for m in members):
            message = "this roster is not read, so a name that it withholds would be shown"
            problems.error("own-file", origin, message, hint)
        elif is_named_so and folder.name.lower() == RESULTS_FOLDER:
            continue  # Someone is looking at a club's results alone.
        elif is_named_so and members and not roster:
            problems.error("own-file", origin, "this roster is not read here", hint)
        elif is_named_so and any(
            name_key(m.name) not in (born if m.born else known) for m in members
        ):
            message = f"this roster is not read, and says more than {target}"
            problems.warning("own-file", origin, message, hint)


def check_roster_beside(files: Sequence[Path], problems: Problems) -> None:
    """Warns of a roster that withholds names, and lies beside files that were named without it."""
    for folder in dict.fromkeys(file.parent for file in files):
        path = own_path(folder, ROSTER_FILE)
        is_roster = has_header_of(ROSTER_FILE, path, path)
        if is_roster and any(member.is_withheld for member in read_roster(path, path, Problems())):
            message = "this roster is not read, so the names that it withholds are shown"
            hint = "Name it too, after the other files."
            problems.warning("own-file", Origin(shown_path(path)), message, hint)


def _possible_rosters(folder: Path) -> Iterator[Path]:
    """Yields the tables in and beside the folder that could be a roster."""
    beside = [path for path in _files_in(_parent(folder)) if _has_a_rosters_name(path)]
    inner = (p for name in CONTENT_FOLDERS for p in files_under(own_path(folder, name), folder))
    for path in (*beside, *_files_in(folder), *inner):
        is_table = path.suffix[1:].lower() in _TEXT_SUFFIXES and not path.is_symlink()
        if is_table and (path.suffix.lower() == ".csv" or _has_a_rosters_name(path)):
            yield path


def _has_a_rosters_name(path: Path) -> bool:
    return any(is_near(path.name, name) for name in (ROSTER_FILE, "roster.csv", "members.csv"))


def _is_published(path: Path, folder: Path) -> bool:
    return any(path.is_relative_to(own_path(folder, name)) for name in OWN_FOLDERS)


def _parent(folder: Path) -> Path:
    return folder.parent if folder.name not in ("", "..") else folder / ".."


def _files_in(folder: Path) -> list[Path]:
    paths = (folder / name for name in names_in(folder))
    return [path for path in paths if not is_clutter(path) and os.path.isfile(path)]  # noqa: PTH113
