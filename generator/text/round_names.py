"""Understands the names of a knockout's rounds, and puts any rounds in their order."""

import re
from collections.abc import Collection
from functools import lru_cache

from generator.model.club import THIRD_PLACE
from generator.model.results import round_number
from generator.text.names import fold

_FINALS = r"(?:[- ]?(?:de )?final(?:e|s|es)?)"
_NAMES = {
    THIRD_PLACE: r"br|bronze.*|.*\b(?:3rd|third)[- ]place.*|.*\bplatz (?:3|drei)|kleines finale"
    r"|.*\b(?:troisieme|3e|3eme) place|petite finale|.*\b(?:tercer|3er) (?:puesto|lugar).*",
    32: rf"(?:sechzehntel|seiziemes?|dieciseisavos){_FINALS}?",
    16: rf"(?:achtel|huitiemes?|octavos){_FINALS}?",
    8: rf"qf|(?:quarters?|viertel|quarts?|cuartos){_FINALS}?",
    4: rf"sf|(?:semis?|halb|demis?){_FINALS}?",
    2: r"f|(?:grand |the |gran )?final(?:e|s)?|endspiel",
}
_PATTERNS = {
    left: re.compile(rf"(?:{names})(?: ?\(?[0-9a-h]\)?)?") for left, names in _NAMES.items()
}
_COUNTED = re.compile(
    rf"(?:round of|last|runde der letzten|ronda de) ([0-9]+)|1/([0-9]+){_FINALS}?"
)
_SHORT = re.compile(r"r(8|16|32|64|128|256)")
_REPLAY = re.compile(
    r"[ ,(-]{1,3}(?:replay|leg [12]|(?:1st|2nd|first|second) leg)\)?$", re.IGNORECASE
)
_PART = re.compile(r" ?\(?[0-9]\)?$| \(?[a-h]\)?$", re.IGNORECASE)
_NUMBERED = re.compile(r"(?:r|rd\.? ?|round )?([0-9]{1,3})", re.IGNORECASE)
_FIRST_LEG = re.compile(r"\b(?:leg 1|(?:1st|first) leg)\b", re.IGNORECASE)
_OF_A_PLATE = re.compile(r"plate[ :,–-]{1,3}(\w.*)", re.IGNORECASE)
_LATEST = 1e12
"""Later than any numbered round."""


@lru_cache(maxsize=1 << 12)
def _named_size(name: str) -> int | None:
    text = _REPLAY.sub("", fold(name).strip(" .:"))
    if counted := _COUNTED.fullmatch(text[:40]):
        return int(counted[1]) if counted[1] else 2 * int(counted[2])
    if len(text) > 40 or text in ("f1", "f2"):
        return None
    return next((left for left, pattern in _PATTERNS.items() if pattern.fullmatch(text)), None)


def players_left(names: Collection[str]) -> dict[str, int]:
    """Returns how many are left in each round that has a knockout's name: 4 for `SF`.

    `R16` is such a name unless it stands among `R15` and its like.
    """
    sizes = {name: size for name in names if (size := _named_size(name))}
    lettered = [name for name in names if re.fullmatch("[rR][0-9]+", name)]
    short = {name: int(found[1]) for name in lettered if (found := _SHORT.fullmatch(name.lower()))}
    return sizes | short if len(short) == len(lettered) and (sizes or len(short) > 1) else sizes


def whole_rounds(names: Collection[str]) -> dict[str, str]:
    """Returns one name for all those that are parts of one round: `SF` for `SF replay`."""
    parts: dict[str | int, dict[str, str]] = {}
    for name in names:
        stem = _without_part(name)
        number = _NUMBERED.fullmatch(stem)
        parts.setdefault(int(number[1]) if number else fold(stem).strip(" .:"), {})[name] = stem
    return {
        name: min(own.values())
        for own in parts.values()
        if len(own) > 1 and any(name != stem or _named_size(name) for name, stem in own.items())
        for name in own
    }


def _without_part(name: str) -> str:
    stem = _REPLAY.sub("", name) or name
    left, bare = _named_size(stem), _PART.sub("", stem)
    # `Final A` and `Final B` have a winner each.
    is_part = left and left == _named_size(bare) and (left > 2 or stem.rstrip(")")[-1].isdigit())
    return bare if is_part else stem


def is_first_leg(name: str) -> bool:
    """Returns whether the round's name promises a second game: `Final, 1st leg`."""
    return bool(_FIRST_LEG.search(name))


def without_plate(name: str) -> str:
    """Returns `Final` for `Plate Final`, and "" for a round that isn't a plate's."""
    found = _OF_A_PLATE.fullmatch(name)
    return found[1] if found else ""


def round_keys(names: Collection[str]) -> dict[str, float]:
    """Returns a sort key for each of an event's rounds: numbers, other names, a knockout's."""
    left = players_left(names)
    return {
        name: 2 * _LATEST - left[name] if name in left else min(round_number(name), _LATEST)
        for name in names
    }
