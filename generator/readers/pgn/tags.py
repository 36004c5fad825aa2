"""Reads what a game's tags say about who played, when and in which event."""

import re
from functools import lru_cache
from pathlib import PurePosixPath

import chess

from generator.model.results import Entrant
from generator.readers.pgn.checking import CHESS960, ORDINARY, STANDARD, Start
from generator.readers.pgn.servers import is_label, lichess_system
from generator.text.calendar_dates import parse_time
from generator.text.decoding import tidy
from generator.text.entrants import Entrants, federation_ids, parse_players

Tags = dict[str, str]

_ID_TAGS = {"FideId": "fide", "FideID": "fide", "FIDEID": "fide", "USCF": "uscf", "UscfId": "uscf"}
_ID_TAGS_OF = {colour: [colour + tag for tag in _ID_TAGS] for colour in ("White", "Black")}
_NOBODY = re.compile(r"[-?,. ]*|n\.? ?n\.?|unknown|anonymous", re.IGNORECASE)
_RATING = re.compile(r"([1-9]\d{1,3})(?:\?|P\d*|\.0)?")
_ROUND_AND_BOARD = re.compile(r"(?:0(?=\d))*+(\d++)(?:\.[\d?]*)*")
_ROUND_IN_TITLE = re.compile(r"\b(?:round|runde|ronda|ronde|rd|game|board)\.? ?\d+", re.IGNORECASE)
_USUAL_TIME = re.compile("(?:[01][0-9]|2[0-3]):[0-5][0-9]:[0-5][0-9]")
_ZONE = re.compile(r" (?![AP]M)[A-Z]{3,4}$")
# Chess.com rates a game when it ends, which for a daily game is long after its Date.
_MOMENT_TAGS = (
    ("EndDate", ("EndTime",)),
    ("UTCDate", ("UTCTime",)),
    ("Date", ("Time", "StartTime", "EndTime", "UTCTime")),
    ("EventDate", ()),
)
_ORDINARY_VARIANTS = {"", "standard", "normal", "chess", "classical", "from position", "odds chess"}
_CHESS960_NAME = re.compile(r"960|fischer|freestyle")


@lru_cache(maxsize=1 << 14)
def known(value: str) -> str:
    """Returns a tag's tidy value, or "" for the `?` and `-` that stand for unknown."""
    return tidy(value) if value.strip("?-. ") else ""


def side(tags: Tags, colour: str) -> Entrants:
    """Returns the players of `colour` (`White` or `Black`), or none if the name is unknown."""
    name, id_tags = tags.get(colour, ""), _ID_TAGS_OF[colour]
    return _side(name) if tags.keys().isdisjoint(id_tags) else _side(name, *map(tags.get, id_tags))


@lru_cache(maxsize=1 << 16)
def _side(name: str, *numbers: str | None) -> Entrants:
    people = () if _NOBODY.fullmatch(name.strip()) else parse_players(name)
    if len(people) != 1 or not any(numbers):
        return people
    pairs = zip(_ID_TAGS.values(), numbers, strict=True)
    ids = {
        own for federation, number in pairs if number for own in federation_ids(federation, number)
    }
    return (Entrant(people[0].name, tuple(sorted(ids))),)


@lru_cache(maxsize=1 << 12)
def rating(value: str) -> float | None:
    """Returns the rating in an Elo tag, or None."""
    match = _RATING.fullmatch(value.strip())
    return float(match[1]) if match else None


@lru_cache(maxsize=1 << 12)
def round_name(value: str) -> str:
    """Returns the round without its board: `5` for `5.21`."""
    match = _ROUND_AND_BOARD.fullmatch(known(value))
    return match[1] if match else known(value.partition("?")[0])


def date_and_time(tags: Tags) -> tuple[str, str]:
    """Returns the date, and the time of day that goes with it, as they are written."""
    for date_tag, time_tags in _MOMENT_TAGS:
        if date_tag in tags and (date := known(tags[date_tag])) and "????" not in date:
            for time_tag in time_tags:
                if time_tag in tags:
                    return date, tags[time_tag]
            return date, ""
    return "", ""


def time_of_day(value: str) -> str | None:
    """Returns `HH:MM:SS`, "" for an unknown time such as `??:??:??`, or None for no time at all."""
    if _USUAL_TIME.fullmatch(value):
        return value
    if "?" in value or not any(map(str.isdigit, value)):
        return ""
    return parse_time(_ZONE.sub("", value))


def event_name(tags: Tags, path: str) -> str:
    """Returns the event's name, without the pairing that a broadcast adds to each game's."""
    if broadcast := known(tags.get("BroadcastName", "")):
        return broadcast
    event = known(tags.get("Event", ""))
    if is_label(event) and not lichess_system(tags):
        return ""
    pairing = f"{known(tags.get('White', ''))} - {known(tags.get('Black', ''))}"
    chapter = known(tags.get("ChapterName", ""))
    if chapter and event.endswith(f": {chapter}"):
        pairing = chapter
    elif not event.endswith(f": {pairing}"):
        return event
    shared = tidy(_ROUND_IN_TITLE.sub("", event.removesuffix(pairing))).strip(" :,|-–")
    return shared or tidy(PurePosixPath(path).stem.replace("_", " "))


def start(tags: Tags) -> Start:
    """Returns the variant and the position that the game starts from."""
    return _start(tags.get("Variant", ""), tags.get("FEN", ""))


@lru_cache(maxsize=1 << 10)
def _start(variant: str, fen: str) -> Start:
    variant, fen = known(variant).lower(), known(fen)
    if variant not in _ORDINARY_VARIANTS:
        return Start(CHESS960 if _CHESS960_NAME.search(variant) else variant, fen)
    initial = not fen or fen.split()[:3] == chess.STARTING_FEN.split()[:3]
    return ORDINARY if initial else Start(STANDARD, fen)
