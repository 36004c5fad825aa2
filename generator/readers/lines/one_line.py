"""Parses one line without the rest of its file: its date, label, games and closing remark."""

import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from generator.readers.lines.headings import lone_date, parse_subheading, split_start
from generator.readers.lines.leftovers import looks_like_result
from generator.readers.lines.markup import LONGEST_LINE
from generator.readers.lines.orders import parse_order
from generator.readers.lines.two_sides import parse_sentence
from generator.readers.lines.typed_game import TypedGame
from generator.readers.lines.typed_names import NOTES
from generator.readers.lines.vocabulary import CHANGES_RESULT, STANDINGS

# A rating, a colour, a score, a forfeit and a name's suffix are no remarks.
_BRACKETED = re.compile(
    rf" [(\[{{](?!(?:{NOTES}|\d\d?(?:[.,]5|½)?|½|ff?|def|(?:by )?(?:forfeit|default)|kampflos"
    r"|[js]n?r\.?|junior|senior|[\d½][-–:\d½/,. ]{2,80})[)\]]$)([^()\[\]{}]+)[)\]}]\.?$",
    re.IGNORECASE,
)
_BRACKETED_DATE = re.compile(r" [(\[]([\d./-]{8,10})[)\]]$")
_REMARK_SEPARATOR = re.compile(
    r"(?: ?; (?!\d+[-:]\d)| // ?| (?:--?|[–—]) (?=[a-z]|\w+ [a-z]|\d+[-./]\d+[-./]\d)"
    r"|(?<=\d[-–]\d)[.!]+ (?=[A-Z]\w* \w+ )"
    r"|, (?=[a-z]+ [a-z0-9]+ |(?:an?|the|what|good|great) )"
    r"|,? (?=on time$|by (?:resignation|agreement|repetition|checkmate|stalemate)$"
    r"|(?:in|after) \d+ moves$|https?://\S+$)|,? (?:on )?(?=\d{1,4}[-./]\d\d?[-./]\d{2,4}$))"
)
_SEPARATORS_TRIED = 8
"""Each try parses the line again, and the result comes before most of a line's separators."""
_BETWEEN_GAMES = ("; ", ", ", " | ", " / ", ". ", " and ")
_LABEL = re.compile(r"([^:]{1,60}?) ?: |((?:semi|quarter)?[- ]?finals?|cup|ladder) [-–] ", re.I)
_MOST_LABELS = 2
_MOST_LABEL_WORDS = 5


class _Remark(NamedTuple):
    """A remark at the end of a line, and the text before it."""

    before: str
    text: str
    brackets: str = ""
    """The bracket that opens it, if any."""


def parse_line(text: str) -> list[TypedGame]:
    """Returns the games of a line of plain text, which are none unless all of it is understood."""
    if len(text) > LONGEST_LINE or text.startswith("#"):
        return []
    start, text = split_start(text)
    date, round_name, title = start.date, start.round, ""
    for _ in range(_MOST_LABELS + 1):
        if games := _several(text) or _one(text):
            for game in games:
                game.date, game.round = date or game.date, round_name
                game.title = title if len(game.names) > 2 else ""
            return games
        label = _LABEL.match(text)
        if not label or not _is_label(words := label[1] or label[2]):
            break
        heading, (start, text) = parse_subheading(words), split_start(text[label.end() :])
        date, round_name = date or heading.date or start.date, round_name or heading.round
        if not any(map(str.isdigit, words)):
            title = words
    return []


def _is_label(text: str) -> bool:
    changes = CHANGES_RESULT.search(text) or STANDINGS.search(text) or looks_like_result(text)
    return text.count(" ") < _MOST_LABEL_WORDS and not changes


def _several(text: str) -> list[TypedGame]:
    for separator in _BETWEEN_GAMES:
        if separator in text:
            games = []
            for part in text.split(separator):
                if not (found := _one(part)):
                    break
                games += found
            else:
                return games
    return []


def _one(text: str) -> list[TypedGame]:
    for remark in _split_remark(text):
        if game := _bare(remark.before):
            return [game] if _take_remark(game, remark) else []
    game = _bare(text)
    return [game] if game else []


def _bare(text: str) -> TypedGame | None:
    # Among three scores, the star of `Una 10 * Ida 10 Pia 4` marks the winner, not an open game.
    if " * " in text and (order := parse_order(text)) and len(order.scores) > 2:
        return order
    return (parse_sentence(text) or parse_order(text)) if " " in text else None


def _split_remark(line: str) -> Iterator[_Remark]:
    """Yields each way to split a remark off the line, the longest remark first."""
    for mark in islice(_REMARK_SEPARATOR.finditer(line), _SEPARATORS_TRIED):
        # A semicolon may also part the sides: Ida 10; Otto 8; Una 5.
        if ";" not in mark[0] or not line[-1].isdigit() or not parse_order(line):
            yield _Remark(line[: mark.start()], line[mark.end() :])
    if line[-1:] in ")]}." and (match := _BRACKETED_DATE.search(line) or _BRACKETED.search(line)):
        yield _Remark(line[: match.start()], match[1], match[0][1])


def _take_remark(game: TypedGame, remark: _Remark) -> bool:
    """Gives the game what the remark adds. Returns False if the remark may change the result."""
    text = remark.text
    if date := lone_date(text):
        game.date = date
        return True
    if CHANGES_RESULT.search(text) and "://" not in text:
        return False
    if not remark.brackets:
        return "://" in text or not looks_like_result(text)
    # One capitalised word may tell two namesakes apart.
    is_word = remark.brackets == "(" and " " not in text and not text[0].islower()
    if is_word and remark.before.endswith(game.names[-1]):
        game.bracketed = text
    return True
