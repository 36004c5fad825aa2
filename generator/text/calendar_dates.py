"""Parses dates and times of day, in the ways that people and programs spell them."""

import datetime
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Literal, NamedTuple

from generator.model.dates import Date
from generator.text.decoding import tidy


class Moment(NamedTuple):
    """A date and a time of day. Either is empty where it is unknown."""

    date: Date = ""
    time: str = ""


UNDATED = Moment()

_LONGEST_DATE = 100
ORDERS = ("dmy", "mdy", "ymd")
# English, German, French, Spanish and Dutch. The first three letters of a name are enough.
_MONTHS = (
    "january januar jänner janvier enero januari",
    "february februar février fevrier febrero februari",
    "march märz maerz mrz mars marzo maart mrt",
    "april avril abril",
    "may mai mayo mei",
    "june juni juin junio",
    "july juli juillet julio",
    "august août aout agosto augustus",
    "september septembre septiembre",
    "october oktober octobre octubre",
    "november novembre noviembre",
    "december dezember décembre decembre diciembre",
)
_WEEKDAY = re.compile(r"^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b[.,]* *")
_TIME = re.compile(
    r"(?:^|,? at |,? |(?<=\d)t)(\d\d?)(?=:| ?[ap]\.?m)(?::(\d\d)(?::(\d\d)(?:[.,]\d+)?)?)?"
    r" ?(?:([ap])\.?m\.?)?(?: uhr| ?(?:z|utc|gmt|[a-z]{1,3}t))? ?(?:[+-]\d\d?(?::?\d\d)?)?"
    r"(?: \([a-z ]+\))?$"
)
_UNKNOWN = re.compile(r"[-–—?./ 0]*|n/?a|unknown|tb[acd]")
_UNKNOWN_TAIL = re.compile(
    r"^(\d{4}(?:[-./]\d\d??)??)(?:[-./](?:\?\??|00))(?:[-./](?:\?\??|\d\d))?$"
)
_UNKNOWN_HEAD = re.compile(r"^(?:\?\??[-./])+")
_SPREADSHEET_SERIAL = re.compile(r"([1-7]\d{4})(?:[.,](\d+))?")
_SPREADSHEET_EPOCH = datetime.datetime(1899, 12, 30)
# A serial number from 1982 to 2050, or the digits of a day.
_DATE_NUMBER = re.compile(r"(?:[34]\d|5[0-4])\d{3}(?:[.,]\d+)?|(?:19|20)\d{6}")
_UNIX_TIME = re.compile(r"(1\d{9})(?:\d{3}|\.\d+)?")
# Unix's `date` puts the year after the time.
_YEAR_LAST = re.compile(r"([a-z]{3} \d\d?) (\d\d:\d\d:\d\d)(?: [a-z]+)? (\d{4})")
_IN_A_TITLE = re.compile(
    r"(?<![\w./-])(?:\d{4}[-./年]\d\d?[-./月]\d\d?日?|\d\d?([-./])\d\d?\1(?:\d{4}|\d\d)"
    r"|\d\d?(?:st|nd|rd|th|er|\.)?(?: of| de)?[ -][^\W\d]{3,10}\.?,?(?: de)?[ -]\d{4}"
    r"|[^\W\d]{3,10}\.? \d\d?(?:st|nd|rd|th)?,? \d{4})(?![\w/-])"
)
_COMPACT = re.compile(r"(\d{4})(\d\d)(\d\d)(?:[.,]0+)?")
_FILLER = re.compile(r"(?<=\d)(?:st|nd|rd|th|er)\b|\b(?:of|de)\b|[-–‑./,'年月日]")
_THREE_NUMBERS = re.compile(r"\d\d?[-./ ]+\d\d?[-./ ]+\d\d")


def parse_moment(text: str, order: str | None = None) -> Moment | None:
    """Returns a date with its time, or None if it is no date or is ambiguous without `order`."""
    meanings = date_meanings(text)
    if order:
        return meanings.get(order)
    distinct = set(usual_meanings(meanings).values())
    return distinct.pop() if len(distinct) == 1 else None


def parse_date(text: str, order: str | None = None) -> Date | None:
    """Returns the date that `parse_moment` finds. `????.??.??` gives the empty date."""
    moment = parse_moment(text, order)
    return None if moment is None else moment.date


def parse_time(text: str) -> str | None:
    """Returns `HH:MM:SS`, or None if the text is not a time of day."""
    match = _TIME.fullmatch(tidy(text).lower())
    return _iso_time(match) if match else None


def is_date(text: str) -> bool:
    """Returns whether the text is a known date, with day and month in either order."""
    return any(moment.date for moment in date_meanings(text).values())


def is_yearless(text: str) -> bool:
    """Returns whether the text is a day and a month's name with no year, such as `14-Mar`."""
    return len(text) < 25 and any(map(str.isalpha, text)) and is_date(f"{text} 2024")


def is_date_number(text: str) -> bool:
    """Returns whether the text is a bare number that may well be a day: `45365` or `20240314`."""
    return bool(_DATE_NUMBER.fullmatch(text)) and is_date(text)


def find_date(title: str) -> str:
    """Returns the first full date in a title, as it is written, or ""."""
    return next((found[0] for found in _IN_A_TITLE.finditer(title) if is_date(found[0])), "")


def evident_order(texts: Iterable[str]) -> Literal["dmy", "mdy"] | None:
    """Returns the order of day and month, if some of these texts show it and all agree."""
    dates = [date_meanings(text) for text in texts if _THREE_NUMBERS.match(text)]
    day_first, month_first = (
        all(order in found for found in dates if found) for order in ORDERS[:2]
    )
    return None if day_first == month_first else "dmy" if day_first else "mdy"


def usual_meanings(meanings: dict[str, Moment]) -> dict[str, Moment]:
    """Returns the meanings without the year-first one, unless that is the only one."""
    return {order: moment for order, moment in meanings.items() if order != "ymd"} or meanings


@lru_cache(maxsize=1 << 14)
def date_meanings(text: str) -> dict[str, Moment]:
    """Returns what the text means under each of the `ORDERS` that it fits."""
    text = _WEEKDAY.sub("", tidy(text).lower())
    if _UNKNOWN.fullmatch(text):
        return dict.fromkeys(ORDERS, UNDATED)
    if len(text) > _LONGEST_DATE:
        return {}
    if serial := _SPREADSHEET_SERIAL.fullmatch(text):
        seconds = round(float(f"0.{serial[2] or 0}") * 86400)
        text = str(_SPREADSHEET_EPOCH + datetime.timedelta(int(serial[1]), seconds))
    elif stamp := _UNIX_TIME.fullmatch(text):
        text = str(datetime.datetime(1970, 1, 1) + datetime.timedelta(seconds=int(stamp[1])))
    elif unix := _YEAR_LAST.fullmatch(text):
        text = f"{unix[1]} {unix[3]} {unix[2]}"
    time: str | None = ""
    if clock := _TIME.search(text):
        text, time = text[: clock.start()], _iso_time(clock)
    if time is None:
        return {}
    if time == "00:00:00":  # what spreadsheets add to a date that has no time
        time = ""
    return {order: Moment(date, time) for order, date in _dates(text).items() if date}


def _dates(text: str) -> dict[str, Date]:
    text = _UNKNOWN_HEAD.sub("", _UNKNOWN_TAIL.sub(r"\1", text))
    compact = _COMPACT.fullmatch(text)
    words = re.findall(r"[0-9]+|[^\s0-9]+", _FILLER.sub(" ", text))
    words = list(compact.groups()) if compact else words
    numbers = [word for word in words if word.isascii() and word.isdigit()]
    names = [word for word in words if word not in numbers]
    if not numbers or len(words) > 3 or len(names) > 1:
        return {}
    if names:
        return dict.fromkeys(ORDERS, _with_month_name(names[0], numbers))
    if len(numbers[0]) == 4:
        return dict.fromkeys(ORDERS, _iso_date(*numbers))
    if len(numbers) < 3:
        return dict.fromkeys(ORDERS, _iso_date(*numbers[::-1])) if len(numbers[-1]) == 4 else {}
    first, second, third = numbers
    return {
        "dmy": _iso_date(third, second, first),
        "mdy": _iso_date(third, first, second),
        "ymd": _iso_date(first, second, third) if len(third) < 3 else "",
    }


def _with_month_name(word: str, numbers: list[str]) -> Date:
    months = [
        str(number)
        for number, names in enumerate(_MONTHS, 1)
        if len(word) >= 3 and any(name.startswith(word) for name in names.split())
    ]
    year, *day = numbers if len(numbers[0]) == 4 else numbers[::-1]
    # "March 24" may be a day with no year.
    if len(months) != 1 or (not day and len(year) != 4):
        return ""
    return _iso_date(year, months[0], *day)


def _iso_date(year: str, *rest: str) -> Date:
    """Returns the ISO date as far as it is given, or "" if there is no such date."""
    if len(year) not in (2, 4) or any(len(part) > 2 for part in rest):
        return ""
    full_year = int(year) if len(year) == 4 else int(year) + (1900 if int(year) >= 69 else 2000)
    month, day = (*map(int, rest), 1, 1)[:2]
    try:
        date = datetime.date(full_year, month, day)
    except ValueError:
        return ""
    return date.isoformat()[: 4 + 3 * len(rest)] if 1400 <= full_year < 3000 else ""


def _iso_time(match: re.Match[str]) -> str | None:
    hour, minute, second = (int(part or 0) for part in match.group(1, 2, 3))
    if match[4] and hour <= 12:
        hour = hour % 12 + (12 if match[4] == "p" else 0)
    return f"{hour:02}:{minute:02}:{second:02}" if hour < 24 and max(minute, second) < 60 else None
