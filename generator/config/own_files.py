"""Names the club's own files and folders, and finds them in any letter case.

Windows and macOS ignore case and GitHub doesn't, so a site would otherwise differ between them.
"""

import os
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from generator.config.csv_files import column_names
from generator.config.paths import read_text, shown_path
from generator.model.problems import InputError, Origin, Problems
from generator.readers.containers.sheets import split_text

SETTINGS_FILE = "club.toml"
ROSTER_FILE = "players.csv"
CORRECTIONS_FILE = "corrections.csv"
ADJUSTMENTS_FILE = "adjustments.csv"
OFFICIAL_FILE = "official.csv"
HONOURS_FILE = "honours.csv"
OWN_TABLES = {
    ROSTER_FILE: ({"name"}, {"hidden", "display", "aliases", "born"}),
    CORRECTIONS_FILE: ({"player1"}, {"new_result", "new_player1", "new_player2"}),
    ADJUSTMENTS_FILE: ({"player", "team"}, {"rating", "change"}),
    OFFICIAL_FILE: ({"player"}, {"rating"}),
    HONOURS_FILE: ({"season"}, {"event"}, {"place"}, {"player"}),
}
"""The club's own CSV files. A header shows one by having a column from each of its sets."""
RESULTS_FOLDER = "results"
OWN_FOLDERS = ("pages", "news", "static", "templates")
"""What the club writes or draws itself."""
CONTENT_FOLDERS = (RESULTS_FOLDER, *OWN_FOLDERS)

_HEADER_ROWS = 10


def names_in(folder: Path) -> list[str]:
    """Returns the names in a folder, in order; none if it can't be listed."""
    try:
        return sorted(path.name for path in folder.iterdir())
    except (OSError, ValueError):
        return []


def own_path(folder: Path, name: str) -> Path:
    """Returns the path of the file or folder with this lower-case name, which needn't exist."""
    found = [other for other in names_in(folder) if other.lower() == name]
    return folder / (found[0] if found and name not in found else name)


def check_twins(folder: Path, listed: Collection[Path], problems: Problems) -> None:
    """Reports own files whose names differ only in case, unless one is `listed` as results."""
    names = names_in(folder)
    for name in (SETTINGS_FILE, *OWN_TABLES, *CONTENT_FOLDERS):
        twins = [other for other in names if other.lower() == name]
        # Beside a Results/ that club.toml names, `add` may have made results/added/.
        is_from_add = name == RESULTS_FOLDER and names_in(folder / name) == ["added"]
        if is_from_add and any(path.is_relative_to(folder / twins[0]) for path in listed):
            continue
        twins = [twin for twin in twins if twin == name or folder / twin not in listed]
        if len(twins) > 1:
            message = f"this and {twins[1]} differ only in capitals, so Windows sees just one"
            hint = f"Put what both hold in {name}, and delete the other."
            problems.error("own-file", Origin(shown_path(folder / twins[0])), message, hint)


def header_rows(path: Path, within: Path) -> list[set[str]]:
    """Returns the column names of each row that could be the file's header."""
    with suppress(InputError):
        if os.path.isfile(path):  # noqa: PTH113
            lines = read_text(path, within).split("\n")[: 10 * _HEADER_ROWS]
            rows = split_text(lines, shown_path(path))[:_HEADER_ROWS]
            return [set(column_names(row)) for row in rows]
    return []


def has_header_of(name: str, path: Path, within: Path) -> bool:
    """Returns whether the file has the header of the club's own file of this name."""
    rows = header_rows(path, within)
    return any(all(row & columns for columns in OWN_TABLES[name]) for row in rows)
