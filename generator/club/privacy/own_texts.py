"""Gathers all the text that the site shows besides the players' names."""

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from generator.club.identity.people import Person
from generator.config.content import Content
from generator.config.own_files import OWN_FOLDERS, own_path
from generator.config.paths import files_under, read_bytes, shown_path
from generator.config.settings_file import Key
from generator.model.club import Contest
from generator.model.free_text import free_texts
from generator.model.problems import InputError, Origin
from generator.text.decoding import decode

_TEXT_IN_BYTES = re.compile(r"[^\x00-\x1f\x7f\ufffd]{6,}")
_UNSHOWN_SETTINGS = {"results", "sources", "privacy", "base_url"}
_FIELD_NAMES = {
    "Event.name": "the event's name",
    "Event.spellings": "a player's name, as this file spells it,",
    "Contest.section": "the section's name",
    "Contest.round": "the round's name",
    "Contest.game_title": "the game's title",
    "Correction.note": "the note of this game's correction",
}


def own_texts(
    contests: Sequence[Contest], people: Sequence[Person], content: Content
) -> Iterator[tuple[Origin, str, str, bool]]:
    """Yields each text's origin, description, content, and whether its lines are the file's."""
    # Players' names have a rule of their own, and each contest is searched at its own line.
    seen: set[str | int] = {*map(id, contests), *(id(person.player) for person in people)}
    for contest in contests:
        for field, text in free_texts(contest, seen):
            what = _FIELD_NAMES.get(field, f"the {field.partition('.')[2].replace('_', ' ')}")
            yield contest.origin, what, text, False
    for adjustment in content.adjustments:
        yield adjustment.origin, "this note", adjustment.note, False
    for row in content.official:
        for what, text in (("federation", row.rating.federation), ("kind", row.rating.kind)):
            if text not in seen:
                seen.add(text)
                yield row.origin, f"this rating's {what}", text, False
    # Whom an honour names is looked up, and checked, in honours/holders.py.
    for honour in content.honours:
        for what in ("season", "event", "section"):
            yield honour.origin, f"this honour's {what}", getattr(honour, what), False
    settings = content.settings.model_dump(exclude=_UNSHOWN_SETTINGS, by_alias=True)
    for own in settings["lists"].values():
        del own["where"]
    for own in settings["competitions"]:
        del own["order"]
    for key, text in _strings(settings, ()):
        yield content.settings_file.problem(key, "", "").origin, "this setting", text, False
    if folder := content.folder:
        folders = [own_path(folder, name) for name in OWN_FOLDERS]
        for path in (path for inner in folders for path in files_under(inner, folder)):
            origin = Origin(shown_path(path))
            yield origin, "this file's name", path.relative_to(folder).as_posix(), False
            text, is_text = _text_of(path, folder)
            yield origin, "this file", text, is_text


def _strings(value: object, key: Key) -> Iterator[tuple[Key, str]]:
    if isinstance(value, str):
        yield key, value
    elif isinstance(value, Mapping):
        for name, inner in value.items():
            if key == ("lists",):
                yield (*key, name), name
            yield from _strings(inner, (*key, name))
    elif isinstance(value, list | tuple):
        for index, inner in enumerate(value):
            yield from _strings(inner, (*key, index))


def _text_of(path: Path, folder: Path) -> tuple[str, bool]:
    """Returns a file's text and True, or for a binary file its readable stretches and False.

    A picture may hold its author's name.
    """
    try:
        data = read_bytes(path, folder)
    except InputError:  # Whoever would publish the file reports that.
        return "", False
    try:
        return decode(data, shown_path(path)), True
    except InputError:
        loose = data.replace(b"\0", b"").decode(errors="replace")
        return "\n".join(_TEXT_IN_BYTES.findall(loose)), False
