"""Knows the other forms of an English forename, by which a withheld member may be called."""

import re
from functools import cache

from nicknames import NickNamer

_PET_ENDING = re.compile(r"(?:ie|ey|y|i)$")
_namer = cache(NickNamer)


def other_forms(forename: str) -> list[str]:
    """Returns `ollie`, `olly` and the like for `oliver`. Names are folded."""
    # Of the many names that `Will` or `Ann` may be short for, only those that sound like it count.
    longer = {name for name in _namer().canonicals_of(forename) if name[:3] == forename[:3]}
    known = _namer().nicknames_of(forename) | longer
    respelt = {_PET_ENDING.sub(end, name) for name in known for end in ("ie", "y", "i")}
    return sorted((known | respelt) - {forename})
