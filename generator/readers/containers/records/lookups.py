"""Puts names in the place of ids that plainly refer to another list of records."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from generator.readers.containers.records.branches import Branch
from generator.readers.containers.records.flattening import Column, Keys, Table, singular

NAMESAKE_MARK = " (id "
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")
_ID_WORDS = ("id", "uuid", "uid", "ref", "key", "pk")
_NAME_KEYS = ("name", "fullname", "displayname", "playername", "username", "nickname", "naam")
_NAME_PARTS = (("firstname", "lastname"), ("givenname", "familyname"), ("firstname", "surname"))
_PEOPLE = {"player", "user", "member", "people", "person", "participant", "competitor", "name"}
_PERSON_ROLES = {"white", "black", "winner", "loser", "opponent", "partner", "player", "p"}
_SIDE_ROLES = {"home", "away", "red", "blue", "left", "right", "challenger", "defender", "team"}
_QUALIFIERS = {"a", "b", "one", "two", "first", "second"}
_FIGURES = {"score", "point", "goal", "result", "rating", "elo", "place", "rank", "set", "count"}
_SIDE_NUMBERS = {"", "0", "1", "2"}
_NOBODY = ("", "0", "-1")
_LEAST_SHARE = 0.9
"""A few ids may be of players who were since deleted."""
_MOST_DIRECTORIES = 50
"""Each column is tried against each, so their number is bounded."""


@dataclass
class _Directory:
    """The names that one list gives to ids."""

    noun: str
    """What it lists: `player`."""
    table: Table
    own_column: Keys | None
    names: dict[str, dict[Branch | None, str]] = field(default_factory=lambda: defaultdict(dict))
    """By id, then by the record that holds the list: each event may number its players anew."""


def resolve_references(tables: list[Table]) -> None:
    """Replaces the ids in each column that refers to a list of names."""
    found = (directory for table in tables for directory in _directories(table))
    directories = list(islice(found, _MOST_DIRECTORIES))
    for table in tables if directories else ():
        resolved = {
            keys: names for keys in table.columns if (names := _named(table, keys, directories))
        }
        doubtful = {keys for keys in resolved if _may_number_a_side(keys, table.columns[keys])}
        players = {
            (row, cell)
            for keys in resolved.keys() - doubtful
            for row, cell in resolved[keys].items()
        }
        present = {tuple(column.items()) for column in table.columns.values()} if resolved else ()
        for keys, names in resolved.items():
            if keys in doubtful and players:
                ids = table.columns[keys]
                if any(cell not in players for cell in names.items() if ids[cell[0]] != cell[1]):
                    continue
            if tuple(names.items()) not in present:  # else the record gives both id and name
                table.columns[keys] = names


def _words(*keys: str) -> list[str]:
    return [singular(word.lower()) for key in keys for word in _WORD.findall(key)]


def _noun(keys: Keys) -> str:
    words = [word for word in _words(*keys) if word not in ("list", "map", "by", "id", "data")]
    return words[-1] if words else ""


def _directories(table: Table) -> Iterator[_Directory]:
    """Yields the table itself if it names its ids, and each mapping in it of ids to names."""
    noun = _noun(table.path)
    own: dict[str, Keys] = {
        re.sub("[ _-]", "", k[0].lower()): k for k in table.columns if len(k) == 1
    }
    id_column = next((own[k] for k in (*_ID_WORDS, f"{noun}id") if k in own), None)
    parts = next(([own[k] for k in pair] for pair in _NAME_PARTS if own.keys() >= {*pair}), None)
    parts = parts or [own[k] for k in _NAME_KEYS if k in own][:1]
    if not table.has_keys and noun in _PEOPLE and len(table.columns) == 1:
        parts = list(table.columns)
    if parts and (id_column or table.label_headers):
        directory = _Directory(noun, table, id_column)
        for row, record in enumerate(table.records):
            key = table.columns[id_column].get(row, "") if id_column else record.labels[-1]
            name = " ".join(table.columns[part].get(row, "") for part in parts).strip()
            holder = table.parent.records[record.parent].branch if table.parent else None
            if key and name:
                directory.names[key][holder] = name
        yield _with_namesakes_apart(directory)
    elif own.keys() >= {"firstname", "name"}:
        yield _by_joined_names(_Directory(noun, table, None), own["firstname"], own["name"])
    maps: dict[Keys, _Directory] = {}
    for keys in table.handed_down:
        if (noun := _noun(keys[:-1])) in _PEOPLE and re.search(r"\d", keys[-1]):
            directory = maps.setdefault(keys[:-1], _Directory(noun, table, None))
            for row, name in table.columns[keys].items():
                if any(map(str.isalpha, name)):
                    directory.names[keys[-1]][table.records[row].branch] = name
    yield from map(_with_namesakes_apart, maps.values())


def _by_joined_names(directory: _Directory, forenames: Keys, surnames: Keys) -> _Directory:
    """OpenGotha has no ids, and refers to Ann Ash as `ASHANN`."""
    columns = directory.table.columns
    for row, surname in columns[surnames].items():
        forename = columns[forenames].get(row, "")
        key = f"{surname}{forename}".upper().replace(" ", "")
        directory.names[key][None] = f"{forename} {surname}".strip()
    return directory


def _with_namesakes_apart(directory: _Directory) -> _Directory:
    """Adds the id to a name that two ids share, so that two people don't become one."""
    uses = Counter(use for names in directory.names.values() for use in names.items())
    for key, names in directory.names.items():
        for holder, name in names.items():
            if uses[holder, name] > 1:
                names[holder] = f"{name}{NAMESAKE_MARK}{key})"
    return directory


def _named(table: Table, keys: Keys, directories: list[_Directory]) -> Column | None:
    """Returns a column with names for its ids, if it plainly refers to one of the lists."""
    column = table.columns[keys]
    words = _words(*keys) if table.has_keys else _words(*table.path[-1:])
    ids = set(column.values()).difference(_NOBODY)
    if not ids or _FIGURES.intersection(words):
        return None
    if len(keys) == 1 and words and set(words) <= set(_ID_WORDS):
        words = _words(*table.path[-1:], *keys)  # `players: [{id: 3}]`, but not a game's own id
    fitting = []
    for directory in directories:
        if directory.table is table and directory.own_column == keys:
            return None
        known = {key for key in ids if key in directory.names}
        unknown = sum(not key.isalpha() for key in ids - known)  # a winner may be `draw`
        if known and len(known) >= _LEAST_SHARE * (len(known) + unknown):
            fitting.append((_plainness(words, known, directory), directory))
    plainness, directory = max(fitting, key=lambda pair: pair[0], default=(0, directories[0]))
    if not plainness:
        return None
    return {row: _name_of(key, directory, table, row) for row, key in column.items()}


def _plainness(words: list[str], ids: set[str], directory: _Directory) -> int:
    """Rates the evidence that a key with these words refers to the list. 0 is too little."""
    is_id = any(word in _ID_WORDS for word in words)
    subject = [word for word in words if word not in _ID_WORDS and word not in _QUALIFIERS]
    last = subject[-1] if subject else ""
    roles = _PERSON_ROLES | _SIDE_ROLES if is_id else _PERSON_ROLES
    if last == directory.noun and last and (is_id or last in _PEOPLE):
        return 4
    if last in roles and directory.noun in _PEOPLE and (last != "team" or len(ids) > 2):
        return 3
    if last in roles and directory.noun == "team":
        return 2
    # Unlike small numbers, codes such as `ann` or a UUID don't coincide.
    return int(bool(subject) and all(len(key) > 1 and re.search(r"[^\W\d]", key) for key in ids))


def _may_number_a_side(keys: Keys, column: Column) -> bool:
    """`winner: 2` may mean the second side. It is an id only if that player always took part."""
    words = _words(*keys)
    is_outcome = "winner" in words or "loser" in words
    return is_outcome and "id" not in words and set(column.values()) <= _SIDE_NUMBERS


def _name_of(key: str, directory: _Directory, table: Table, row: int) -> str:
    """Returns the id's name in the nearest enclosing record that has one."""
    names = directory.names.get(key, {})
    if len(names) == 1:
        return next(iter(names.values()))
    level: Table | None = table
    while level and names:
        record = level.records[row]
        if record.branch in names:
            return names[record.branch]
        level, row = level.parent, record.parent
    return key
