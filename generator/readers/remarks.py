"""What people add at the end of a result line: `Ann 1-0 Bob (on time)`."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

# A rating, a forfeit and a name's suffix are no remarks.
_BRACKETED = re.compile(
    r" [(\[{](?!(?:\d{3,4}|ff?|(?:by )?(?:forfeit|default)|[js]n?r\.?|junior|senior)\)$)"
    r"([^()\[\]{}]+)[)\]}]\.?$",
    re.IGNORECASE,
)
_SET_OFF = re.compile(
    r"(?: ?; | // ?| (?:--?|[–—]) (?=[a-z]|\w+ [a-z]|\d+[-./]\d+[-./]\d)"
    r"|, (?=[a-z]+ [a-z0-9]+ |(?:an?|the|what|good|great) )"
    r"|,? (?=on time$|by (?:resignation|agreement|repetition|checkmate|stalemate)$"
    r"|(?:in|after) \d+ moves$|\d{1,4}[-./]\d\d?[-./]\d{2,4}$))"
)
_MARKS_TRIED = 8
"""Each try reads the line again, and a result comes before most of a line's marks."""
_CHANGES_RESULT = re.compile(
    r"\b(?:forfeit|default|walk-?over|w/o|no[- ]show|void|cancel|unrated|not (?:rated|played))",
    re.IGNORECASE,
)


class Remark(NamedTuple):
    before: str
    text: str
    bracketed: bool = False
    may_be_name: bool = False
    """One capitalised word in round brackets, as tells two namesakes apart."""

    @property
    def may_change_result(self) -> bool:
        return bool(_CHANGES_RESULT.search(self.text))


def split_remark(line: str) -> Iterator[Remark]:
    """Each way to part the line from a remark, the longest remark first."""
    for mark in islice(_SET_OFF.finditer(line), _MARKS_TRIED):
        yield Remark(line[: mark.start()], line[mark.end() :])
    if match := _BRACKETED.search(line):
        text = match[1]
        may_be_name = line.endswith(")") and " " not in text and not text[0].islower()
        yield Remark(line[: match.start()], text, bracketed=True, may_be_name=may_be_name)
