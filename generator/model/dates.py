"""Dates as ISO text, which may be partial: `2024-03-07`, `2024-03`, `2024`, or "" for unknown.

As text they sort in the order that ratings need: a partial date at the start of its period, and
an unknown one before all others.
"""

import datetime
from functools import lru_cache

from generator.model.free_text import Vetted

Date = Vetted
FOR_GOOD = "9999-99"
"""Sorts after every date."""


@lru_cache(maxsize=1 << 16)
def first_day(date: Date) -> datetime.date:
    """Returns the first day of the period that a known date stands for."""
    year, month, day = (*map(int, date.split("-")), 1, 1)[:3]
    return datetime.date(year, month, day)


@lru_cache(maxsize=1 << 16)
def day_number(date: Date) -> int:
    """Returns the ordinal of a known date's first day, for counting the days between dates."""
    return first_day(date).toordinal()
