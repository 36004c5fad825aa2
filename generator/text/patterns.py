"""Matches names against club.toml's patterns."""

from collections.abc import Callable, Sequence
from fnmatch import fnmatchcase
from functools import cache


def matcher(patterns: Sequence[str]) -> Callable[[str], bool]:
    """Returns a test for the patterns, in which case doesn't matter and `*` is any text."""
    wanted = [pattern.casefold().replace("[", "[[]") for pattern in patterns]
    return cache(lambda text: bool(text) and any(fnmatchcase(text.casefold(), p) for p in wanted))
