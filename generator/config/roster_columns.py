"""Tells a column of the club's own in players.csv from a slip in one that clubrank reads."""

import re

from rapidfuzz.distance import OSA

from generator.model.problems import Origin, Problem
from generator.text.suggestions import nearest

_WITHHOLDING = {
    "hidden": re.compile(r"hidd|(?<![a-z])(hid|anon|privat|secret|withh[eo]ld|verst|verborg)"),
    "display": re.compile(r"displ|pseudonym|(shown?|public)_?(as|name)"),
    "aliases": re.compile(r"alias"),
}
"""The columns that keep a name off the site, with words that may be meant for them."""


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


def _doubt(name: str, column: str, origin: Origin) -> Problem:
    message = f"the column `{name}` is taken for the club's own, and not for `{column}`"
    hint = f"If you mean `{column}`, call it so. If not, give it a name that is less like that."
    return Problem("warning", "column", origin, message, hint)
