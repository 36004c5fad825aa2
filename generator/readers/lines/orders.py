"""Parses a line in which each side has its own score or place: `Ida 10, Otto 8, Una 5`."""

import re

from generator.readers.lines.two_sides import scored
from generator.readers.lines.typed_game import Form, TypedGame
from generator.readers.lines.typed_names import is_plain_name
from generator.readers.lines.vocabulary import VERSUS
from generator.text.calendar_dates import is_date
from generator.text.numbers import parse_number

_NUMBER = r"-?(?:0|[1-9]\d{0,5})(?:\.\d\d?|½)?|½"
_OWN_SCORE = re.compile(
    rf"(?P<name>.+?)(?::? | ?[=:] ?)(?:(?P<bare>{_NUMBER})|\((?P<bracketed>{_NUMBER})\))"
    r"(?: ?(?:pts?|points|vp))?(?P<star> ?\*)?"
)
_AFTER_SCORE = re.compile(r"(?<=[\d½)*]) (?=[^\W\d])(?!(?:pts?|points|vp)\b)")
_SEPARATORS = (re.compile(r" ?[,;] | / "), VERSUS, _AFTER_SCORE)
_PLACE = re.compile(r"(?:^|[,;]? )=?(\d\d?)(?:[.)]|st|nd|rd|th)[=:]? ")
_STEP = re.compile(r" ([>=]) ")
_ALSO_A_FORENAME = re.compile("jan|mar|a[pvb]ril|ma[yi]|june|julio|august", re.IGNORECASE)
_RATINGS = range(600, 3000)
_LONGEST_SIDE = 200


def parse_order(text: str) -> TypedGame | None:
    """Returns the game of a finishing order, or of names with their scores."""
    text = text.removesuffix(".") if text[-2:-1].isdigit() else text
    return _with_steps(text) or _with_places(text) or _with_own_scores(text)


def _with_steps(text: str) -> TypedGame | None:
    """Parses `Ann > Bob = Cat`."""
    parts = _STEP.split(text)
    names, places = parts[::2], [1]
    if len(names) < 3 or not all(map(is_plain_name, names)):
        return None
    for step in parts[1::2]:
        places.append(places[-1] + (step == ">"))
    return TypedGame(Form.ORDER, names, places=tuple(places))


def _with_places(text: str) -> TypedGame | None:
    """Parses `1. Ann 2. Bob 3. Cat` and `1st Ann, 2nd Bob`."""
    before, *parts = _PLACE.split(text)
    places, names = [int(place) for place in parts[::2]], parts[1::2]
    if before or len(names) < 2 or places[0] != 1 or places != sorted(places):
        return None
    own = [_OWN_SCORE.fullmatch(name[:_LONGEST_SIDE]) for name in names]
    scores: tuple[float, ...] = ()
    if all(own):
        names = [side["name"] for side in own if side]
        scores = tuple(_score(side) for side in own if side)
    if not all(map(is_plain_name, names)):
        return None
    return TypedGame(Form.ORDER, names, scores=scores, places=tuple(places))


def _with_own_scores(text: str) -> TypedGame | None:
    for separator in _SEPARATORS:
        parts = separator.split(text)
        if len(parts) < 2 or max(map(len, parts)) > _LONGEST_SIDE:
            continue
        sides = [side for part in parts if (side := _OWN_SCORE.fullmatch(part))]
        names = [side["name"].rstrip(" -–") for side in sides]
        if len(sides) == len(parts) and all(map(_is_name_alone, names)):
            return _game(names, sides, separator is VERSUS)
    return None


def _game(names: list[str], sides: list[re.Match[str]], is_pairing: bool) -> TypedGame | None:
    scores = tuple(map(_score, sides))
    if all(int(score) in _RATINGS for score in scores) or _hold_a_date(names, scores):
        return None
    game = TypedGame(Form.SCORES, names, scores=scores)
    if len(names) == 2:
        game = scored(names, ((scores[0], scores[1]),))
        # In a pairing, other numbers in brackets are seeds, grades or the points so far.
        if is_pairing and sides[0]["bracketed"] and game.verdict is None:
            return None
    stars = [index for index, side in enumerate(sides) if side["star"]]
    game.starred = stars[0] if len(stars) == 1 else None
    return game


def _hold_a_date(names: list[str], scores: tuple[float, ...]) -> bool:
    """Returns whether two sides are a heading's date, as in `Semi-finals 12 February 2026`."""
    return any(
        is_date(f"{day:g} {month} {year:g}")
        and (year > 99 or not _ALSO_A_FORENAME.fullmatch(month))
        for day, month, year in zip(scores, names[1:], scores[1:], strict=False)
    )


def _score(side: re.Match[str]) -> float:
    return parse_number(side["bare"] or side["bracketed"]) or 0.0


def _is_name_alone(text: str) -> bool:
    return is_plain_name(text) and not re.search(r"(?:^| )[\d½]|,", text)
