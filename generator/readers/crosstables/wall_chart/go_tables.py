"""Splits the European Go Federation's tournament table into a sheet.

Its lines need not be aligned: a name runs up to the player's grade, such as `3k` or `1d`.
"""

import re
from collections.abc import Iterable
from itertools import groupby

from generator.readers.containers.sheets import Row, Sheet, as_sheet
from generator.text.decoding import tidy

_TAG = re.compile(r" *; *(?:(EV|DT)\[([^\]]*)|(name|date)=(.*))")
_GRADE = re.compile(r"[0-9]{1,2}[kdp]", re.IGNORECASE)
_ROUND = re.compile(r"[0-9]{1,4}[-+=?]!?(?:/?[wb]h?[0-9]?)?|\?+|-+|free", re.IGNORECASE)
_COUNTRY = re.compile("[A-Za-z]{2}")


def split_go_table(lines: Iterable[tuple[int, str]], path: str) -> Sheet:
    """Returns numbered lines as a title, a date, a header and the players, or no rows at all."""
    rows: Sheet = []
    players: list[int] = []
    for number, text in lines:
        if tag := _TAG.match(text):
            value = tidy(tag[2] or tag[4] or "")
            is_date = tag[1] == "DT" or tag[3] == "date"
            rows.append(Row(number, [value.partition(",")[0] if is_date else value]))
        elif cells := _player(text.partition(";")[0].split()):
            players.append(len(rows))
            rows.append(Row(number, cells))
        elif not text.lstrip().startswith(";"):
            rows.append(Row(number, [tidy(text)]))
    if len(players) < 2:
        return []
    rounds = range(1, max(len(rows[index].cells) for index in players) - 2)
    header = ["No", "Name", "Country", *map(str, rounds)]
    rows.insert(players[0], Row(rows[players[0]].line - 1, header))
    return as_sheet(rows, path)


def _player(words: list[str]) -> list[str]:
    """Returns a player's place, name, country and rounds, or nothing for another line."""
    grade = next((index for index, word in enumerate(words) if _GRADE.fullmatch(word)), 0)
    place = words[0] if grade and words[0].rstrip(".").isdecimal() else ""
    name, rest = words[bool(place) : grade], words[grade + 1 :]
    if not name:
        return []
    runs = [list(run) for ok, run in groupby(rest, lambda w: bool(_ROUND.fullmatch(w))) if ok]
    if not runs:
        return []
    country = rest[0] if _COUNTRY.fullmatch(rest[0]) else ""
    return [place, tidy(" ".join(name).replace("_", " ")), country, *max(runs[::-1], key=len)]
