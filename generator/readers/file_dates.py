"""Parses the dates of one file, which must all have day and month in the same order."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import pairwise

from generator.model.dates import day_number
from generator.model.problems import Problems
from generator.readers.checks import is_rare
from generator.readers.source import Source
from generator.text.calendar_dates import (
    ORDERS,
    UNDATED,
    Moment,
    date_meanings,
    is_yearless,
    usual_meanings,
)

Meanings = dict[str, dict[str, Moment]]
"""For each date as it is written, what it means in each order that it fits."""

HEADING_HINT = "If it is a date, write it as year-month-day, such as 2024-03-07. If not, delete it."

_DAYS_APART = 366
_DAY_AND_MONTH = re.compile(r"[0-3]?[0-9][-./][0-3]?[0-9]\.?")
_DATE_HINT = "Write it as year-month-day, such as 2024-03-07, or leave it empty."
_ORDER_HINT = (
    'In club.toml, give this file dates = "dmy" (day first), "mdy" (month first) or "ymd", '
    "or write its dates as year-month-day, such as 2024-03-07."
)


def settle_dates(
    lines: Mapping[str, int],
    source: Source,
    problems: Problems,
    *,
    in_titles: Mapping[str, int] | None = None,
) -> dict[str, Moment]:
    """Returns the meaning of each date in `lines`, which maps a date's text to its first line.

    Day and month have one order in the whole file. A text that is reported is undated. Dates
    `in_titles` were never asked for, so what is wrong with them is only worth a warning.
    """
    if in_titles and not lines:
        found = Problems()
        moments = settle_dates(in_titles, source, found)
        problems.extend(replace(problem, severity="warning") for problem in found)
        return moments
    meanings = {text: date_meanings(text) for text in lines}
    dates = {text: found for text, found in meanings.items() if found}
    _report_no_dates([text for text in lines if text not in dates], lines, source, problems)
    order = source.options.dates or _file_order(dates, lines, source, problems)
    for text, readings in dates.items():
        if order and order not in readings:
            problems.error(
                "date-order",
                source.at(lines[text]),
                f'this is not a date in the order "{order}"',
                "Correct the date, or the file's `dates` in club.toml.",
                text,
            )
    meanings |= {text: date_meanings(text) for text in in_titles or ()}
    return {text: readings.get(order, UNDATED) for text, readings in meanings.items()}


def warn_of_lone_numbers(
    lines: Mapping[str, int], moments: Mapping[str, Moment], source: Source, problems: Problems
) -> None:
    """Warns of each heading that is a serial number, and has no other date within a year of it."""
    serials = [text for text in lines if len(text) == len("45365") and text in moments]
    if not serials:
        return
    days = sorted(
        (day_number(moment.date), text) for text, moment in moments.items() if moment.date
    )
    near = {
        text
        for earlier, later in pairwise(days)
        if later[0] - earlier[0] <= _DAYS_APART
        for _, text in (earlier, later)
    }
    for text in serials:
        if text not in near and (date := moments[text].date):
            message = f"this number is taken for {date}, the date of the games below"
            problems.warning("guess", source.at(lines[text]), message, HEADING_HINT, text)


def _report_no_dates(
    texts: list[str], lines: Mapping[str, int], source: Source, problems: Problems
) -> None:
    """A few slips among good dates, and dates with no year, don't stop a build."""
    yearless = [text for text in texts if is_yearless(text) or _DAY_AND_MONTH.fullmatch(text)]
    for text in yearless[:1]:
        message = "this date has no year, so games with such dates are left undated"
        problems.warning("bad-date", source.at(lines[text]), message, _DATE_HINT, text)
    slips = [text for text in texts if text not in yearless]
    for text in slips:
        origin = source.at(lines[text])
        if is_rare(len(slips), len(lines) - len(texts)):
            message = "this is not a date, so its games are left undated"
            problems.warning("bad-date", origin, message, _DATE_HINT, text)
        else:
            problems.error("bad-date", origin, "this is not a date", _DATE_HINT, text)


def _file_order(
    dates: Meanings, lines: Mapping[str, int], source: Source, problems: Problems
) -> str:
    """Returns the order that fits every date. Otherwise it reports an error and returns ""."""
    orders = list(ORDERS)
    example = ""
    for text, found in dates.items():
        fitting = [order for order in orders if order in found]
        if not fitting:
            message = f'day and month are not in the order of "{example}" on line {lines[example]}'
            problems.error("date-order", source.at(lines[text]), message, _ORDER_HINT, text)
            return ""
        if fitting != orders:
            orders, example = fitting, text
    for text, found in dates.items():
        readings = usual_meanings({order: found[order] for order in orders})
        possible = sorted({moment.date for moment in readings.values()})
        if len(possible) < 2:
            continue
        origin = source.at(lines[text])
        if likely := _likely_order(dates, text):
            message = (
                f"this date is taken for {found[likely].date}, though it could be read otherwise"
            )
            setting = source.lines_to_set(f'dates = "{likely}"')
            hint = (
                f"If that is right, confirm it in club.toml; if not, correct it there:\n{setting}"
            )
            problems.warning("guess", origin, message, hint, text)
        else:
            message = f"this date could be {' or '.join(possible)}, and no other settles it"
            problems.error("ambiguous-date", origin, message, _ORDER_HINT, text)
        return likely
    return orders[0]


def _likely_order(dates: Meanings, example: str) -> str:
    """Returns the order that the dates suggest though none of them proves it, or "".

    Dots follow the day. And a club meets more often than on the same day of each month.
    """
    if example.count(".") > 1 and len(example.split()[0]) > len("01.02.03"):
        return "dmy"
    months = {order: [found[order].date[:7] for found in dates.values()] for order in ORDERS[:2]}
    changes = {order: sum(a != b for a, b in pairwise(own)) for order, own in months.items()}
    days = {found["dmy"].date for found in dates.values()}
    likelier, other = sorted(changes, key=changes.__getitem__)
    return likelier if len(days) > 2 and 2 * changes[likelier] <= changes[other] > 1 else ""
