"""Tells a column of the club's own in players.csv from a slip in one that clubrank reads."""

import re
from collections.abc import Collection

from rapidfuzz.distance import OSA

from generator.config.csv_files import CsvRow
from generator.model.problems import Origin, Problem
from generator.text.spellings import name_key
from generator.text.suggestions import nearest

_WITHHOLDING = {
    "hidden": re.compile(r"hidd|(?<![a-z])(hid|anon|privat|secret|withh[eo]ld|verst|verborg)"),
    "display": re.compile(r"displ|pseudonym|(shown?|public)_?(as|name)"),
    "aliases": re.compile(r"alias"),
}
"""The columns that keep a name off the site, with words that may be meant for them."""
_OF_HANDLES = re.compile(r"lichess|chess_?\.?com|handle|user_?name|nick_?name")
_NAME = re.compile(r"(?!(yes|no|none|true|false)$)(?=.*[^\W\d]).{2,}", re.IGNORECASE)
"""Neither a rating nor a tick, which such a column may hold too."""


def check_own_column(name: str, header: list[str], origin: Origin) -> Problem | None:
    """Returns a problem if the column may be meant for one that clubrank reads.

    A misspelt `hidden`, `display` or `aliases` would publish a name, so that is an error.
    """
    for column, words in _WITHHOLDING.items():
        if words.search(name) or OSA.distance(name, column) <= 2:
            if column not in header and (guess := nearest(name, [column], listing=False)):
                return Problem("error", "column", origin, f"unknown column `{name}`", guess)
            return _doubt(name, column, origin)
    for column in ("ids", "start", "slug"):
        if column not in header and name[0] == column[0] and OSA.distance(name, column) == 1:
            return _doubt(name, column, origin)
    return None


def unread_handles(
    row: CsvRow, names: Collection[str], origin: Origin, *, may_be_withheld: bool
) -> dict[str, Problem]:
    """Returns a problem for each column with a handle that isn't among the row's known `names`.

    Games under that handle would be a stranger's, and shown. So it is an error for a member
    who may be withheld.
    """
    known, found = set(map(name_key, names)), {}
    for column, cell in row.items():
        handle = cell.rstrip("/").rpartition("/")[2].removeprefix("@")
        is_handle = _OF_HANDLES.search(column) and _NAME.fullmatch(handle)
        if is_handle and name_key(handle) not in known:
            message = f"the column `{column}` is not read, so games under its names aren't joined "
            message += "to these players, nor hidden with them"
            hint = (
                "Write a handle under `ids`, as lichess:NAME or chess.com:NAME, and any other name "
                "under `aliases`. If the column holds something else, rename it."
            )
            found[column] = Problem(
                "error" if may_be_withheld else "warning", "column", origin, message, hint
            )
    return found


def _doubt(name: str, column: str, origin: Origin) -> Problem:
    message = f"the column `{name}` is taken for the club's own, and not for `{column}`"
    hint = f"If you mean `{column}`, call it so. If not, give it a name that is less like that."
    return Problem("warning", "column", origin, message, hint)
