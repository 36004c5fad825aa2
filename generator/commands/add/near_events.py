"""Finds the event that someone probably meant, when the name that they typed starts a new one."""

import re
from collections.abc import Sequence

from rapidfuzz.distance import OSA

from generator.commands.add.occasion import is_year_old
from generator.commands.add.request import NewResult
from generator.model.club import Event
from generator.text.names import fold

_WORD = re.compile(r"[0-9]+|[^\W0-9_]+")
_YEAR = re.compile(r"(?:19|20)[0-9]{2}")
_LABEL = re.compile(r"[0-9]+|[a-z]|[ivx]+")
"""What tells `Division 2`, `Group B` and `Open IV` from their fellows."""
_LONG_WORD = 10


def near_event(result: NewResult, events: Sequence[Event]) -> Event | None:
    """Returns the latest event whose name is nearly the one that the result gives."""
    typed = _words(result.event)
    names = ((event, name) for event in events for name in (event.name, event.filed_as))
    near = (event for event, name in names if _is_near(typed, _words(name), event, result))
    return max(near, key=lambda event: event.last_date, default=None)


def _words(name: str) -> list[str]:
    return _WORD.findall(fold(name))


def _is_near(typed: list[str], known: list[str], event: Event, result: NewResult) -> bool:
    if not (typed and known):
        return False
    if "".join(typed) == "".join(known):
        return True
    is_current = not is_year_old(event, result)
    years, known_years = (set(filter(_YEAR.fullmatch, words)) for words in (typed, known))
    if years != known_years:
        # Another year is another edition, but either name may leave out the event's own.
        own_years = known_years or {event.first_date[:4], event.last_date[:4], event.season[:4]}
        if not (is_current and years <= own_years):
            return False
    typed = [word for word in typed if word not in years]
    known = [word for word in known if word not in known_years]
    if not typed or [*filter(_LABEL.fullmatch, typed)] != [*filter(_LABEL.fullmatch, known)]:
        return False
    # A word too few is a slip. A word too many, as in `Junior Championship`, is another event.
    fits = len(typed) == len(known) or (is_current and len(typed) == len(known) - 1)
    if fits and all(any(_is_slip(word, own) for own in known) for word in typed):
        return True
    return OSA.distance("".join(typed), "".join(known)) <= 1


def _is_slip(typed: str, known: str) -> bool:
    """Tells whether two words differ by one letter or swap at most, or by two if they are long."""
    return OSA.distance(typed, known) <= 1 + (len(known) >= _LONG_WORD)
