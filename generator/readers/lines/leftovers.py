"""Judges the lines that give no game: which are remarks, and which need a warning."""

import re
from collections.abc import Set

from generator.readers.lines.markup import LONGEST_LINE
from generator.readers.lines.two_sides import RESULTS
from generator.readers.lines.typed_names import is_plain_name
from generator.readers.lines.vocabulary import CHATTER, DASH, LINKS, STANDINGS
from generator.text.names import PARTICLES

_LOOKS_LIKE_RESULT = re.compile(
    rf"(?<![\d./:-])\d\d?(?: ?{DASH} ?\d\d?|:\d)(?![\d/:-]|\.\d\d)|½|\b1/2\b(?!/)"
    rf"|\b[01oil]{DASH}[01oil]\b| [01]{DASH} | {DASH}[01] | [01][_=/.][01] "
    r"|[^\W\d] (?:01|10|[01] [01])(?: (?-i:[A-Z])\w*){1,3}$"
    r"|\S (?:draws?|darw|drew|tied?|remis|beats?|bt|def|defeat(?:ed|s)|lost|won|vs?|>"
    r"|schlägt|besiegt|gegen|battu|contre|contra)\.? \S",
    re.IGNORECASE,
)
_OWN_SCORES = re.compile(r"[^\W\d] \(?\d{1,3}\)? ?[,;] [^\W\d]+(?: [^\W\d]+)? \(?\d")
_PLACES = re.compile(r"1(?:[.)]|st) \D+ 2(?:[.)]|nd) ")
_TWO_NAMES = re.compile(r"(\w+(?: [A-ZÀ-Þ]\w*)?) ([a-zà-ÿ]{2,20}ed|[a-z]{3,20}s) (\w+(?: \w+)?)")
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_MENTIONS_DATE = re.compile(
    rf"\d[-./]\d\d?[-./]\d|^\d\d?[./]\d\d?\.?$|\d(?:st|nd|rd|th|\.)? {_MONTH}|\b{_MONTH} \d",
    re.IGNORECASE,
)
_BROKEN_DATE = re.compile(r"(?:19|20)\d\d[-./]?\d{1,4}[-./]?\d{1,4}|\d{1,4}[-./]\d{4,6}")
_SEASON = re.compile(r"\d{4}[-/](?:\d\d|(?:19|20)\d\d)")
_MOST_WORDS = 10
_MOST_NAME_WORDS = 4
_MOST_OTHER_WORDS = 2


def looks_like_result(text: str) -> bool:
    """Returns whether the text seems meant as a result, whether or not it can be read."""
    return any(pattern.search(text) for pattern in (_LOOKS_LIKE_RESULT, *RESULTS))


def may_be_game(text: str, players: Set[str]) -> bool:
    """Returns whether an unread line may hold a game. `players` are the file's, in lower case."""
    if looks_like_result(text):
        return True
    if len(text) > LONGEST_LINE or STANDINGS.search(text.rpartition(":")[0]):
        return False
    if _OWN_SCORES.search(text) or _PLACES.match(text):
        return True
    if text.count(" ") >= _MOST_WORDS:
        return False
    if sentence := _TWO_NAMES.fullmatch(text.rstrip(".!")):  # Eve thrashed Fay
        sides = sentence[1], sentence[3]
        if all(s[0].isupper() and is_plain_name(s) and s.lower() not in CHATTER for s in sides):
            return True
    return _is_about_two(re.findall(r"[^\s,:;!()]+", text.casefold()), players)


def is_broken_date(text: str) -> bool:
    """Returns whether the line is a date with a slip in it, such as `2025-0130`."""
    text = text.strip("#-=*: ")
    return bool(_BROKEN_DATE.fullmatch(text)) and not _SEASON.fullmatch(text)


def may_be_date_heading(text: str) -> bool:
    """Returns whether a line that gave no date seems meant to. One `#` marks a mere remark."""
    if text.startswith("#"):
        return text.startswith("##") and mentions_date(text)
    return mentions_date(text) and not looks_like_result(text)


def mentions_date(text: str) -> bool:
    """Returns whether a line that is short enough for a heading has something like a date."""
    return text.count(" ") < _MOST_WORDS and bool(_MENTIONS_DATE.search(text))


def _is_about_two(words: list[str], players: Set[str]) -> bool:
    """Returns whether the words name two players, and say little else."""
    named, others, at = 0, [], 0
    while at < len(words):
        ends = range(min(at + _MOST_NAME_WORDS, len(words)), at, -1)
        end = next((end for end in ends if " ".join(words[at:end]) in players), 0)
        named += bool(end)
        others += [] if end else [words[at]]
        at = end or at + 1
    is_greeting = not (CHATTER - LINKS - PARTICLES).isdisjoint(others)
    return named >= 2 and sum(map(str.isalpha, others)) <= _MOST_OTHER_WORDS and not is_greeting
