"""Unbroken runs, such as of wins."""

import re
from collections.abc import Iterable
from typing import NamedTuple


class Run(NamedTuple):
    length: int
    start: int


def longest_run(flags: Iterable[bool]) -> Run:
    """The earliest of the longest runs of true flags."""
    marks = bytes(flags)
    longest = max(re.findall(b"\x01+", marks), default=b"")
    return Run(len(longest), marks.find(longest))
