"""Parses the names of players and partners, byes and federation ids."""

import re
from functools import lru_cache

from generator.model.results import Entrant
from generator.model.sides import PARTNERS
from generator.text.decoding import tidy

Entrants = tuple[Entrant, ...]

ABSENT = frozenset({"", "-", "–", "—", "x", "dnp", "n/a", "na", "absent"})
"""What a table says, in lower case, of someone who didn't play."""

_BYE = re.compile(
    r"[-–(\[* ]*(?:(?:half|full|zero)[- ](?:point[- ])?)?"
    r"(?:bye|spielfrei|freilos|vrij|oneven|libre|descansa|riposo|frirond|pauza|непар|пауза)"
    r"(?: (?:allocated|awarded|round))?[-–)\]* ]*",
    re.IGNORECASE,
)


_DEFAULTED = re.compile(
    r"[(\[]? ?(?:default(?:ed)?|forfeit|no[ -](?:player|show|opponent|one)|n\.? ?n\.?|not paired"
    r"|unbesetzt|kampflos|absent|vacant|exempt|w[/.]o\.?|walk ?-?over|nicht ausgelost) ?[)\]]?",
    re.IGNORECASE,
)
_UNKNOWN = re.compile(
    r'[-–—?_.*"〃() ]+|tb[acd]|n/a|null|none|(?-i:nan|NaN)|undefined|unknown', re.IGNORECASE
)
_ERROR = re.compile(r"#(?:N/A|NV|[A-Z/0ÄÖÜ_]{3,12}[!?])|Err:[0-9]{3}")


@lru_cache(maxsize=1 << 16)
def parse_players(text: str) -> Entrants:
    """Returns a side's players: one, partners such as `Ann + Bob`, or none for an empty text."""
    return tuple(Entrant(name) for name in tidy(text).split(PARTNERS) if name)


@lru_cache(maxsize=1 << 16)
def is_bye(name: str) -> bool:
    """Returns whether the name is a pairing program's word for no opponent."""
    return bool(_BYE.fullmatch(tidy(name)))


def bye_points(name: str) -> float:
    """Returns what a bye of this name is worth: 1, unless it says `half` or `zero`."""
    return 0.5 if re.search("(?i)half|½|1/2", name) else 0.0 if "zero" in name.lower() else 1.0


def is_defaulted(name: str) -> bool:
    """Returns whether the name says that nobody came, as `Default` and `(no player)` do."""
    return bool(_DEFAULTED.fullmatch(name))


def is_error(text: str) -> bool:
    """Returns whether the text is a spreadsheet's error, such as `#N/A` or `#REF!`."""
    return bool(_ERROR.fullmatch(text))


def is_nobody(name: str) -> bool:
    """Returns whether the text only stands in for a name: `Default`, `?`, `tbd`, `#N/A`."""
    return is_defaulted(name) or is_error(name) or bool(_UNKNOWN.fullmatch(name))


def federation_ids(federation: str, text: str) -> tuple[str, ...]:
    """Returns the id as in `Entrant.ids`: `("fide:1503014",)`, or `()` for 0 or a placeholder."""
    number = tidy(text).upper().removesuffix(".0").lstrip("0")
    real = number.isalnum() and any(map(str.isdigit, number))
    return (f"{federation}:{number}",) if real else ()
