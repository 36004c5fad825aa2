"""Reads a bye that is typed with no result: `Bye: Ann`, `Ann - bye`, `Ann has a half-point bye`."""

import re
from collections.abc import Set

from generator.readers.lines.headings import Subheading, split_start
from generator.readers.lines.open_pairings import is_written_as_a_name
from generator.readers.lines.typed_game import Form, TypedGame
from generator.readers.lines.typed_names import is_plain_name, name_key
from generator.text.entrants import bye_points
from generator.text.result_words import PLAYED

_BYE = r"(?P<bye>(?:(?:half|full|zero|½|1/2)(?:[- ]point)? )?(?:bye|spielfrei|freilos|exempt))"
_FORMS = (
    re.compile(rf"{_BYE}(?::| [-–—]) (?P<who>.+)", re.IGNORECASE),
    re.compile(
        rf"(?P<who>.+?)(?:[:,]| [-–—]| (?:has|had|gets|got) (?:a|the))? \(?{_BYE}\)?\.?", re.I
    ),
)
_LONGEST = 200


def parse_bye(text: str, above: Subheading, players: Set[str]) -> TypedGame | None:
    """Returns the line's bye, if it is for one of `players`, or for a name within a round."""
    if len(text) > _LONGEST or text.startswith("#"):
        return None
    start, rest = split_start(text)
    date, round_name = start.date or above.date, start.round or above.round
    for found in filter(None, (form.fullmatch(rest) for form in _FORMS)):
        who = found["who"]
        is_new = round_name and is_plain_name(who) and is_written_as_a_name(who)
        if name_key(who) in players or is_new:
            verdict = PLAYED[bye_points(found["bye"])]
            return TypedGame(
                Form.WORD, [who, "bye"], verdict, date=date, round=round_name, text=text
            )
    return None
