"""What a wall chart says of each player, apart from their games."""

import re
from collections.abc import Sequence
from unicodedata import normalize

from generator.model.results import Entrant, Entry
from generator.readers.numbers import parse_number, parse_rating, parse_whole
from generator.readers.people import federation_ids, parse_side
from generator.readers.sheets import Row
from generator.readers.source import Source

_HEADERS = {
    word: meaning
    for meaning, words in {
        "name": "name names player players playername fullname spieler teilnehmer nombre jugador "
        "nom joueur nome giocatore naam speler navn namn nimi nazwisko jméno meno név имя фио isim",
        "surname": "surname lastname nachname",
        "forename": "forename firstname vorname",
        "rating": "rtg rating rtng rate elo rtgi eloi rtgn elon grade dwz twz nwz ecf рейт "
        "prerating",
        "state": "fed federation state st land país pais féd country фед",
        "total": "pts points total tot score pkt punkte ptos puntos punti pnt punten body очки",
        "rank": "rk rank place pos position pl platz rg rang clas cl plaats",
        "section": "section division group gruppe",
        "fide": "fideid idfide",
        "uscf": "uscfid uscf",
    }.items()
    for word in words.split()
}
_NUMBERED_NAME = re.compile(r"[0-9]{1,4}[.)]? (?=\w)")
_WORD = re.compile(r"[^\W\d_]")
_STATE = re.compile("[A-Z]{2,3}")


def header_meaning(text: str) -> str | None:
    return _HEADERS.get(re.sub(r"[\W_]", "", text.lower()))


def whole_number(text: str) -> int | None:
    """A seat or a rank, also as `3.` or `3=`."""
    return parse_whole(text.strip("=.)"))


def without_number(name: str) -> str:
    """`1. Ann Ash` is Ann Ash."""
    match = _NUMBERED_NAME.match(name)
    return name[match.end() :] if match else name


def player_columns(header: Row | None, rows: Sequence[Row], games: range) -> dict[str, int]:
    """The column of each meaning: by its header, else by what it holds."""
    columns: dict[str, int] = {}
    for index, text in enumerate(header.cells if header else ()):
        if index not in games and (meaning := header_meaning(text)):
            columns.setdefault(meaning, index)
    if "forename" in columns and "surname" not in columns and "name" in columns:
        columns["surname"] = columns["name"]
    if "surname" in columns:
        columns["name"] = columns["surname"]
    before = {index: [row.cells[index] for row in rows] for index in range(games.start)}
    if "name" not in columns:
        unclaimed = (index for index in before if index not in columns.values())
        free = (index for index in unclaimed if _may_be_names(before[index], header is not None))
        letters = {i: len(_WORD.findall("".join(set(before[i])))) for i in free}
        if not any(letters.values()):
            return {}
        spread = {i: len(set(filter(_WORD.search, cells))) for i, cells in before.items()}
        columns["name"] = max(letters, key=lambda index: letters[index] * spread[index])
    for index, cells in before.items():
        if header is None and (meaning := _guess(cells, index < columns["name"])):
            columns.setdefault(meaning, index)
    columns.pop("surname", None)
    return columns


def _may_be_names(cells: list[str], headed: bool) -> bool:
    """Not sections or states. Without a header, initials can't be told from states."""
    distinct = len(set(cells))
    if 2 * sum(map(bool, map(_STATE.fullmatch, cells))) > len(cells):
        return headed and distinct == len(cells)
    return 4 * distinct >= len(cells) and 2 * sum(map(bool, map(_WORD.search, cells))) > len(cells)


def _state(text: str) -> str:
    code = normalize("NFKC", text).upper().removesuffix(".")
    return code if _STATE.fullmatch(code) else text


def _guess(cells: list[str], before_name: bool) -> str | None:
    if before_name:
        repeats = all(map(_WORD.search, cells)) and 2 * len(set(cells)) <= len(cells)
        return "section" if repeats else None
    if 2 * sum(100 <= (parse_rating(cell) or 0) < 3500 for cell in cells) > len(cells):
        return "rating"
    return "state" if 2 * sum(map(bool, map(_STATE.fullmatch, cells))) > len(cells) else None


def player_entry(row: Row, seat: int, columns: dict[str, int], source: Source) -> Entry[Entrant]:
    said = {meaning: row.cells[index] for meaning, index in columns.items()}
    name = f"{said.get('forename', '')} {without_number(said['name'])}".strip()
    side = parse_side(name)
    ids = federation_ids("fide", said.get("fide", ""))
    if len(said.get("uscf", "")) == 8:  # under the same header, a shorter number is a rating
        ids += federation_ids("uscf", said["uscf"])
    return Entry(
        origin=source.at(row.line),
        seat=seat,
        who=tuple(who._replace(seat=seat, ids=ids if len(side) == 1 else ()) for who in side),
        spelling=name,
        state=_state(said.get("state", "")),
        total=parse_number(said.get("total", "")),
        rating=int(parse_rating(said.get("rating", "")) or 0) or None,
        rank=whole_number(said.get("rank", "")),
    )
