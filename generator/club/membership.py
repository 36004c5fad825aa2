"""Tells members from visitors, and finds who is in each part of a list."""

import re
from collections.abc import Sequence

from generator.club.identity.people import Person
from generator.config.content import Content
from generator.config.own_tables.roster import Member
from generator.config.settings import ListSettings
from generator.config.settings_file import Key
from generator.model.club import Player
from generator.model.dates import FOR_GOOD, Date
from generator.model.problems import Problems
from generator.model.seasons import last_day
from generator.text.suggestions import nearest


def mark_members(people: Sequence[Person], content: Content, problems: Problems) -> None:
    """Gives each player what the roster says of them, and marks the visitors."""
    by_roster = content.settings.members == "roster"
    for person in people:
        player, member = person.player, person.member
        player.guest = person.guest
        player.visitor = by_roster and not (member or person.guest)
        if member:
            player.start, player.left = member.start, member.left
    members = sum(person.member is not None for person in people)
    players = sum(not person.guest for person in people)
    if by_roster and players and not members:
        message = "the members are those on the roster, but nobody on it has played"
        hint = "Give each member a row in players.csv, or take this line out."
        problems.append(content.settings_file.problem(("members",), message, hint))
    elif 0 < 2 * members < players and "members" not in content.settings.model_fields_set:
        problems.suggest(
            content.roster[0].origin._replace(line=0),
            f"the roster has only {members:,} of the {players:,} players",
            'If the others are from other clubs, put members = "roster" at the top of club.toml: '
            'they are then rated but not listed. If not, members = "everyone" ends this note.',
        )


def find_parts(
    people: Sequence[Person], content: Content, problems: Problems
) -> dict[str, dict[Player, Date]]:
    """Returns who is in each part of a list, with the day on which they outgrow it."""
    parts = {}
    for name, own in content.settings.lists.items():
        if own.of and _has_its_columns(name, own, content, problems):
            members = ((person.player, person.member) for person in people if person.member)
            parts[name] = {
                player: _birthday(member.born, own.under) if own.under else FOR_GOOD
                for player, member in members
                if _is_chosen(member, own)
            }
            if not parts[name]:
                message = f"nobody who has played is in `lists.{name}`, so the site leaves it out"
                hint = "Check its `where` and `under` against players.csv."
                problems.append(
                    content.settings_file.problem(("lists", name), message, hint, "warning")
                )
    return parts


def _column_name(key: str) -> str:
    return re.sub(r" (?=\d)", "", key.strip().lower()).replace(" ", "_")


def _has_its_columns(name: str, own: ListSettings, content: Content, problems: Problems) -> bool:
    present = [column for column in content.roster[0].row if column] if content.roster else []
    needed: dict[Key, str] = {("where", key): _column_name(key) for key in own.where}
    needed |= {("under",): "born"} if own.under else {}
    missing = {key: column for key, column in needed.items() if column not in present}
    for key, column in missing.items():
        message = f"`lists.{name}.{key[0]}` needs a column `{column}` in players.csv"
        hint = nearest(column, present, listing=False) or "Add it, and fill it in for the members."
        problems.append(content.settings_file.problem(("lists", name, *key), message, hint))
    return not missing


def _is_chosen(member: Member, own: ListSettings) -> bool:
    """A cell may have several values, parted by `;`."""
    for key, wanted in own.where.items():
        values = {value.strip().casefold() for value in member.row[_column_name(key)].split(";")}
        if values.isdisjoint(value.casefold() for value in wanted):
            return False
    return bool(member.born or not own.under)


def _birthday(born: Date, age: int) -> Date:
    """Returns the day on which someone reaches an age, at the latest if `born` is partial."""
    day = last_day(born)
    return f"{int(day[:4]) + age:04}{day[4:]}"
