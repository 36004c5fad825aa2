"""Leaves out what a fetched file holds from before its source's first date."""

from generator.model.dates import Date
from generator.model.results import Reading, Result
from generator.model.seasons import last_day, whole_date


def drop_earlier(reading: Reading, since: Date, file_date: Date) -> None:
    """Drops the results that are certainly older than `since`. A crosstable stays or goes whole.

    An undated result has the date that `fill_dates` would give it.
    """
    first, recent = whole_date(since), set()
    date = next((result.date for result in reading.results if result.date), file_date)
    for result in reading.results:
        date = result.date or (file_date if reading.in_rating_order else date)
        if not date or last_day(date) >= first:
            recent.add(result)
    charts = {(chart.origin.path, chart.event, chart.section) for chart in reading.start_lists}
    kept = charts & set(map(_section_of, recent))
    gone = (charts - kept) & set(map(_section_of, reading.results))
    reading.results = [r for r in reading.results if r in recent or _section_of(r) in kept]
    reading.start_lists = [
        chart
        for chart in reading.start_lists
        if (chart.origin.path, chart.event, chart.section) not in gone
    ]


def _section_of(result: Result) -> tuple[str, str, str]:
    return result.origin.path, result.event, result.section
