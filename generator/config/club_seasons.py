"""Works out the club's seasons from its settings."""

from __future__ import annotations

from collections.abc import Sequence

from generator.config.settings import Settings
from generator.model.dates import Date
from generator.model.seasons import Span, last_day, regular_spans, whole_date
from generator.text.slugs import Slugs


def seasons_of(settings: Settings, dates: Sequence[Date]) -> list[Span]:
    """Returns the club's own seasons, else the years that hold any of the dates."""
    if not settings.seasons:
        return regular_spans(dates, "season", settings.season_month)
    slugs = Slugs()
    return [
        Span(own.name, slugs.claim(own.name), whole_date(own.since), last_day(own.until), own.carry)
        for own in sorted(settings.seasons, key=lambda season: season.since)
    ]
