"""Finds the date and the round in a heading, or at the start of a result line."""

import re
from typing import NamedTuple

from generator.text.calendar_dates import date_meanings, find_date, is_date
from generator.text.headers import ROUND_WORD
from generator.text.round_names import players_left, without_plate

_LIST_MARK = re.compile(
    r"(?:\d{1,3}[.)]|[-*+•·–—:]|(?:board|bd|game|match|table|brett|tisch|mesa|tablero|échiquier)"
    r"\.? ?#?\d{1,3}[.:)]?) ",
    re.IGNORECASE,
)
_ROUND = re.compile(
    rf"\b(?:(?:{ROUND_WORD})\.? ?|r(?=\d\d?(?:[.:]|$)))(\d{{1,3}})\b[.:,]?"
    rf"|\b(\d{{1,3}})(?:\.|st|nd|rd|th|e|ère|ème|ª) (?:{ROUND_WORD})\b[.:,]?",
    re.IGNORECASE,
)
_DATE_SHAPE = re.compile(r"\d+[-./]\d+\S*")
_ISO_THEN_NAME = re.compile(r"(\d{4}-\d\d-\d\d) (?!at \d)(?=[^\W\d])")
_EARLY_NUMBER = re.compile(r"(?:\S++ ){0,3}[\[(]?\d\S")
_WHOLE_DATE_SHAPE = re.compile(r"\d{1,4}([-./])\d\d?\1\d{2,4}")
_HEADING_MARKS = re.compile(r"^(?:[-=*_\[(# ]|date:)+", re.IGNORECASE)
_YEAR = re.compile(r"\d{4}|\d[-./]\d\d?[-./]\d\d")
_OTHER_DAY = re.compile(
    r"\b(?:next|last|updated?|created|edited|modified|generated|printed|deadline|due|by|until|till"
    r"|since|before|after|to|as|will|is|was|no|not|born|joined|starts?|ends?|postponed|closed"
    r"|stand|nächste\w?|bis|seit|prochaine?|jusqu|pr[óo]xim[ao]|hasta)\b",
    re.IGNORECASE,
)
_SECTION = re.compile(
    r"plate|cup|main draw|\S{1,20}(?: \S{1,20})? section|(?:section|division) \S{1,20}",
    re.IGNORECASE,
)
_MOST_DATE_WORDS = 7
_MOST_TITLE_WORDS = 5
_MOST_MARKS = 5


class Subheading(NamedTuple):
    """What a text says of the games that follow it. Either part may be empty."""

    date: str = ""
    round: str = ""


def lone_date(text: str) -> str:
    """Returns the date if the text is only that, else "". A bare number must be like 20240307."""
    date = _HEADING_MARKS.sub("", text).rstrip("-=*_]):,.# ")
    if len(date) < 6 or not any(map(str.isdigit, date)):
        return ""
    return date if is_date(date) or _WHOLE_DATE_SHAPE.fullmatch(date) else ""


def parse_subheading(text: str) -> Subheading:
    """Returns the date and round of a line such as `## Round 1 - 14 March 2024`."""
    if date := lone_date(text):
        return Subheading(date)
    if text.count(" ") > _MOST_DATE_WORDS + _MOST_TITLE_WORDS + 2 or may_mean_another_day(text):
        return Subheading()
    named = _ROUND.search(text)
    rest = f"{text[: named.start()]} | {text[named.end() :]}" if named else text
    date, title = _split_date(rest.split())
    if sum(any(map(str.isalpha, word)) for word in title) > _MOST_TITLE_WORDS:
        return Subheading()
    return Subheading(date, _number(named) if named else knockout_round(" ".join(title)))


def may_mean_another_day(text: str) -> bool:
    """Returns whether a date in the text may not be that of the games, as in `Next: 7 March`."""
    return bool(_OTHER_DAY.search(text))


def knockout_round(text: str) -> str:
    """Returns the round if the text is only a knockout's, such as `Semi-finals:`, else ""."""
    name = _without_marks(text)
    # A lone `F` or `Br` may be anything.
    if len(name) <= 2 and name not in ("QF", "SF"):
        return ""
    return name if players_left([without_plate(name) or name]) and not find_date(name) else ""


def section_named(text: str) -> str:
    """Returns the section if the text is only that, such as `Minor section` or `Plate`, else ""."""
    name = _without_marks(text)
    return name if _SECTION.fullmatch(name) else ""


def split_start(text: str) -> tuple[Subheading, str]:
    """Returns the date and round that a line starts with, and the rest without any list mark."""
    date = round_name = ""
    for _ in range(_MOST_MARKS):
        if not date and (dated := _leading_date(text)):
            date, text = dated
        elif (named := _ROUND.match(text)) and text[named.end() :].startswith(" "):
            round_name, text = _number(named), text[named.end() + 1 :]
        elif mark := _LIST_MARK.match(text):
            if mark[0][0] == "1" and re.search(rf" 2{re.escape(mark[0][1:])}", text):
                break  # a finishing order: 1. Ann 2. Bob
            text = text[mark.end() :]
        else:
            break
    return Subheading(date, round_name), text


def _without_marks(heading: str) -> str:
    return _HEADING_MARKS.sub("", heading).strip("-–—|=*_]):,.# ")


def _number(named: re.Match[str]) -> str:
    return str(int(named[1] or named[2]))


def _leading_date(text: str) -> tuple[str, str] | None:
    if usual := _ISO_THEN_NAME.match(text):
        return usual[1], text[usual.end() :]
    if not _EARLY_NUMBER.match(text):
        return None
    words = text.split(" ", _MOST_DATE_WORDS)
    for count in range(len(words) - 1, 0, -1):
        last = words[count - 1]
        if not any(map(str.isdigit, last)) and last.lower().strip(".,:])") not in ("am", "pm"):
            continue
        date = " ".join(words[:count]).strip("[](),:")
        if len(date) > 4 and (is_date(date) or (count == 1 and _DATE_SHAPE.fullmatch(date))):
            return date, " ".join(words[count:])
    return None


def _split_date(words: list[str]) -> tuple[str, list[str]]:
    """Returns the one day that these words name, or "", and the other words."""
    for end in range(len(words), 0, -1):
        if not any(map(str.isdigit, words[end - 1])):
            continue
        for start in range(max(end - 5, 0), end):
            date = " ".join(words[start:end]).strip("[](),:.-–—\"' ")
            if _YEAR.search(date) and len(date) > 5 and _is_day(date):
                others = words[:start] + words[end:]
                return ("", words) if _split_date(others)[0] else (date, others)
    return "", words


def _is_day(text: str) -> bool:
    return any(len(moment.date) == len("2024-03-07") for moment in date_meanings(text).values())
