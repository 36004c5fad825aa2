"""Reads what the tags of Lichess and Chess.com say about a game."""

import re
from functools import lru_cache

from generator.model.terminations import Termination

LICHESS = "Lichess"
CHESS_COM = "Chess.com"

ServerAndUrl = tuple[str, str]

# A game's id has 8 characters; a player's own link to it has 4 more.
_LICHESS_GAME = re.compile(
    r"https?://(?:\w+\.)?lichess\.org/(?!training|analysis|practice|streamer)"
    r"([A-Za-z0-9]{8})(?:\w{4}|/white|/black)?(?:#\d+)?"
)
_CHESS_COM_GAME = re.compile(
    r"https?://(?:www\.)?chess\.com/(?:analysis/)?"
    r"(?:game/(live|daily)|(live|daily)/game|game)/(\d+)(?:[/?#].*)?"
)
_LICHESS_SYSTEMS = {"https://lichess.org/tournament": "arena", "https://lichess.org/swiss": "swiss"}
_LABEL = re.compile(
    r"(?:rated|casual) [\w -]+ (?:game|(?:tournament|swiss|simul) https?://\S+)|casual game"
    r"|(?:live|online|daily) chess(?: - chess960)?|let'?s play!?(?: - chess960)?"
    r"|(?:play )?vs\.? (?:computer|bot|coach)",
    re.IGNORECASE,
)
_CLOCK = re.compile(r"(\d{1,6})(?:\+(\d{1,4}(?:\.\d+)?))?")
_SESSIONS = re.compile(r"[3-6]\d/\d{2,5}\b")  # 40 moves in so long, then more
# Each speed ends at this many seconds for 40 moves.
_SPEED_LIMITS = {
    LICHESS: {"ultrabullet": 30, "bullet": 180, "blitz": 480, "rapid": 1500, "classical": 21600},
    CHESS_COM: {"bullet": 180, "blitz": 600, "rapid": 86400},
}
# How a Termination tag ends. Chess.com's begins with the winner's name, and is in the language of
# whoever downloaded the game.
_TERMINATIONS = {
    "time forfeit": Termination.TIME,
    "rules infraction": Termination.INFRACTION,
    " won by checkmate": Termination.MATE,
    " won by resignation": Termination.RESIGNATION,
    " won on time": Termination.TIME,
    " won - game abandoned": Termination.ABANDONMENT,
    "drawn by agreement": Termination.AGREEMENT,
    "drawn by repetition": Termination.REPETITION,
    "drawn by stalemate": Termination.STALEMATE,
    "drawn by 50-move rule": Termination.FIFTY_MOVES,
    "timeout vs insufficient material": Termination.TIME,
    "insufficient material": Termination.MATERIAL,
    " a gagné au temps": Termination.TIME,
    " a gagné par abandon": Termination.RESIGNATION,
    " ha ganado por tiempo": Termination.TIME,
    " ha ganado por abandono": Termination.RESIGNATION,
}


def server_and_url(tags: dict[str, str]) -> ServerAndUrl:
    """Returns the game's server and its canonical URL. Both are empty for a broadcast."""
    site = tags.get("Site", "")
    if game := _LICHESS_GAME.fullmatch(site):
        return LICHESS, f"https://lichess.org/{game[1]}"
    if game := _CHESS_COM_GAME.fullmatch(tags.get("Link", site)):
        return CHESS_COM, f"https://www.chess.com/game/{game[1] or game[2] or 'live'}/{game[3]}"
    if site.lower() == "chess.com" and ("EndTime" in tags or is_label(tags.get("Event", ""))):
        return CHESS_COM, ""
    return "", ""


def lichess_system(tags: dict[str, str]) -> str:
    """Returns `arena` or `swiss` if the Tournament tag is the address of one, and otherwise ""."""
    if "Tournament" not in tags:
        return ""
    return _LICHESS_SYSTEMS.get(tags["Tournament"].rpartition("/")[0], "")


@lru_cache(maxsize=1 << 12)
def is_label(event: str) -> bool:
    """Returns whether an Event tag is a server's name for a kind of game, and so no event."""
    return bool(_LABEL.fullmatch(event))


@lru_cache(maxsize=1 << 12)
def termination(tag: str, ends_in_mate: bool, is_drawn: bool) -> Termination:
    """Returns how a game on a server ended, from its Termination tag and its last move."""
    if ends_in_mate and not is_drawn:
        return Termination.MATE  # Lichess has been seen to call even that a time forfeit.
    text = tag.strip().lower()
    if stated := next((way for end, way in _TERMINATIONS.items() if text.endswith(end)), None):
        return stated
    # Lichess has this one word for a mate, a resignation and most draws.
    return Termination.RESIGNATION if text == "normal" and not is_drawn else Termination.UNSTATED


def starting_seconds(time_control: str) -> int:
    """Returns what each clock began with on a server, or 0 for so many days a move."""
    clock = _CLOCK.fullmatch(time_control)
    return int(clock[1]) if clock else 0


@lru_cache(maxsize=1 << 10)
def speed(server: str, time_control: str) -> str:
    """Returns a speed such as `blitz`, or "". The limits are the server's, else Lichess's."""
    if not server:
        return _speed_over_the_board(time_control)
    if clock := _CLOCK.fullmatch(time_control):
        seconds = int(clock[1]) + 40 * float(clock[2] or 0)
        limits = _SPEED_LIMITS[server].items()
        return next((name for name, limit in limits if seconds < limit), "correspondence")
    slow = time_control == "-" or time_control.startswith("1/") or "day" in time_control
    return "correspondence" if slow else ""


def _speed_over_the_board(time_control: str) -> str:
    """Returns the speed. PGN says seconds, but organisers write `90+30` and mean minutes."""
    if _SESSIONS.match(time_control):
        return "classical"
    clock = _CLOCK.fullmatch(time_control)
    if not clock:
        return ""
    base, increment = int(clock[1]), float(clock[2] or 0)
    in_seconds = base >= 180 or (base in (60, 120) and increment <= 2 and clock[2] is not None)
    seconds = (base if in_seconds else base * 60) + 40 * increment
    limits = _SPEED_LIMITS[LICHESS].items()
    return next((name for name, limit in limits if seconds < limit), "classical")
