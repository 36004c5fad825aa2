"""Dates a TRF file's rounds. The standard puts the year first, but programs differ."""

import re
from typing import NamedTuple

from generator.model.dates import Date, day_number
from generator.model.problems import Problems
from generator.readers.file_dates import settle_dates
from generator.readers.source import Source
from generator.text.calendar_dates import ORDERS, date_meanings, is_date, parse_date

_SHORT = re.compile(r"(\d\d)[-./](\d\d)[-./](\d\d)")


class Written(NamedTuple):
    """A date as the file has it, and its line."""

    text: str
    line: int


def event_dates(
    start: Written, end: Written, rounds: dict[int, Written], source: Source, problems: Problems
) -> tuple[Date, dict[int, Date]]:
    """Returns the event's first day, or else its last, and the day of each round that has one."""
    rounds = {number: day for number, day in rounds.items() if is_date(day.text) or _swapped(day)}
    known = _year_first(start, rounds)
    if known:
        rounds, first = {}, next(iter(known.values()))
        if any(parse_date(start.text, order) == first for order in ORDERS):
            return first, known
    elif rounds and not _may_be_of_event(rounds, start, end):
        message = "the rounds' dates don't fit the event's, so its games take its first day"
        hint = "Write each round's date in record 132 as YY/MM/DD."
        first_round = next(iter(rounds.values()))
        problems.warning(
            "unread-date", source.at(first_round.line), message, hint, first_round.text
        )
        rounds = {}
    orders = [] if rounds or source.options.dates else _likeliest_orders(start, end)
    if orders == ["ymd"] or len(orders) == len(ORDERS):
        day = parse_date(start.text, "ymd") or ""
        if len(orders) > 1:
            message = f"this date is read as {day}, with the year first as the standard has it"
            setting = source.lines_to_set('dates = "ymd"')
            hint = f'If that is right, say so in club.toml. If not, use "dmy" or "mdy".\n{setting}'
            problems.warning("guessed-date", source.at(start.line), message, hint, start.text)
        return day, known
    lines = {day.text: day.line for day in (*rounds.values(), end, start)}
    if not is_date(end.text) and end.text != start.text:
        del lines[end.text]  # it only helps to settle day and month
    moments = settle_dates(lines, source, problems)
    last = moments[end.text].date if end.text in moments else ""
    days = {number: moments[day.text].date for number, day in rounds.items()}
    return moments[start.text].date or last, known | days


def _swapped(day: Written) -> Date:
    """Returns the date as year, day, month, which some programs write, or ""."""
    parts = _SHORT.fullmatch(day.text)
    return (parse_date(f"{parts[1]}/{parts[3]}/{parts[2]}", "ymd") or "") if parts else ""


def _year_first(start: Written, rounds: dict[int, Written]) -> dict[int, Date]:
    """Returns the rounds' dates if they start with the event's year, or else none."""
    year = next(iter(re.findall("[0-9]{4}", start.text)), "")
    starts = {moment.date for moment in date_meanings(start.text).values()}
    standard = {number: parse_date(day.text, "ymd") or "" for number, day in rounds.items()}
    swapped = {number: _swapped(day) for number, day in rounds.items()}
    first, other = (next(iter(days.values()), "") for days in (standard, swapped))
    is_likelier = not all(standard.values()) or (other in starts and first not in starts)
    if year and other.startswith(year) and all(swapped.values()) and is_likelier:
        return swapped
    return standard if first and first.startswith(year) else {}


def _may_be_of_event(rounds: dict[int, Written], start: Written, end: Written) -> bool:
    """Returns whether, in some order of day and month, all rounds are in the event's years."""
    years = [int(year) for year in re.findall("[0-9]{4}", f"{start.text} {end.text}")]
    return not years or any(
        all(
            min(years) <= int((parse_date(day.text, order) or "0")[:4]) <= max(years) + 1
            for day in rounds.values()
        )
        for order in ORDERS
    )


def _likeliest_orders(start: Written, end: Written) -> list[str]:
    """Returns the orders that make the event shortest, if its start is written like `11.09.26`."""
    spans = {}
    for order in ORDERS if _SHORT.fullmatch(start.text) else ():
        first, last = (parse_date(text, order) for text in (start.text, end.text or start.text))
        if first and last and first <= last:
            spans[order] = day_number(last) - day_number(first)
    return [order for order, span in spans.items() if span == min(spans.values())]
