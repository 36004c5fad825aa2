"""Works out the club's seasons from its settings."""

from __future__ import annotations

from collections.abc import Sequence

from generator.config.settings import Settings
from generator.model.dates import Date
from generator.model.seasons import Span, last_day, regular_spans, whole_date
from generator.text.slugs import Slugs


def seasons_of(settings: Settings, dates: Sequence[Date]) -> list[Span]:
    """Returns the club's own seasons, else the years that hold any of the dates."""
    if settings.seasons:
        return _named_spans([(s.name, s.since, s.until, s.carry) for s in settings.seasons])
    return regular_spans(dates, "season", settings.season_month)


def _named_spans(seasons: Sequence[tuple[str, Date, Date, float | None]]) -> list[Span]:
    """Returns the spans of seasons given as (name, from, to, carry), in date order."""
    slugs = Slugs()
    return [
        Span(name, slugs.claim(name), whole_date(first), last_day(last), carry)
        for name, first, last, carry in sorted(seasons, key=lambda season: season[1])
    ]
