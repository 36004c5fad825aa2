"""Warns where a list's numbers are on different scales, or would be thrown off their own."""

import json
from collections.abc import Iterator, Sequence
from pathlib import PurePosixPath
from statistics import median
from typing import NamedTuple

from generator.club.identity.people import Person
from generator.club.server_files import server_file
from generator.config.content import Content
from generator.config.finding.result_files import ResultFile
from generator.config.paths import shown_path
from generator.config.settings import ListSettings
from generator.model.club import Club, Contest, Event, Player, players_in
from generator.model.problems import Origin, Problems
from generator.text.slugs import slugify

FAR_FROM_THE_START = 2500
FAR_FROM_THE_OTHERS = 1000
ENOUGH_TO_COMPARE = 8
MOST_AT_STAKE = 700
"""K times an event's games. Past it, a rating overshoots the performance. FIDE has this cap too."""
_OVER_THE_BOARD = ""


class _GivenRating(NamedTuple):
    """A rating that a list takes as it stands."""

    rating: float
    origin: Origin


def check_scales(
    club: Club, people: Sequence[Person], content: Content, problems: Problems
) -> None:
    """Warns of mixed scales, of far-out starts, and of events too long to rate at once."""
    found = Problems()
    for name in club.lists:
        own = content.settings.lists.get(name)
        if own is None:  # A list for one speed of an export has nothing that `main` hasn't.
            continue
        contests = [contest for contest in club.contests if name in contest.lists]
        _check_servers(name, own, contests, content, found)
        _check_given(list(_given_ratings(name, own, contests, people, content)), own, found)
        if own.period == "event" and own.system == "elo":
            _check_long_events(name, own, contests, found)
    problems.extend(dict.fromkeys(found))


def _check_servers(
    name: str, own: ListSettings, contests: Sequence[Contest], content: Content, problems: Problems
) -> None:
    """A server's scale comes in with its guests or published ratings, not with members' games."""
    files: dict[str, dict[str, None]] = {}
    exports = {shown_path(file.path) for file in content.results if _is_whole_export(file)}
    for contest in contests:
        server = contest.chess.server if contest.chess else ""
        if server and not own.published and not any(player.guest for player in contest.players):
            server = server if contest.origin.path in exports else _OVER_THE_BOARD
        files.setdefault(server, {}).setdefault(contest.origin.path)
    chosen = {file.name for file in content.results if name in (file.entry.lists or ())}
    names = {shown_path(file.path): file.name for file in content.results}
    by_scale = {
        server: [names[path] for path in names if any(one.startswith(path) for one in paths)]
        for server, paths in files.items()
    }
    kept = _OVER_THE_BOARD if _OVER_THE_BOARD in by_scale else next(iter(by_scale))
    others = {
        server: [file for file in own_files if file not in by_scale[kept] and file not in chosen]
        for server, own_files in by_scale.items()
        if server != kept
    }
    if not any(others.values()):
        return
    scales = " and ".join(f"{server}'s" if server else "the club's" for server in sorted(by_scale))
    hint = _how_to_part(name, by_scale[kept], others, content)
    first = next(file for own_files in others.values() for file in own_files)
    origin = Origin(next(path for path in names if names[path] == first))
    message = f"`lists.{name}` mixes {scales} ratings, in which the same number means another level"
    problems.warning("mixed-scales", origin, message, hint)


def _is_whole_export(file: ResultFile) -> bool:
    """Returns whether it was fetched for an account, with its games against anyone."""
    return bool(file.source and file.source.roster != "members" and server_file(file.name).owner)


def _how_to_part(name: str, kept: list[str], others: dict[str, list[str]], content: Content) -> str:
    """Returns the lines for club.toml that give each server's files a list of their own."""
    settings, folder = content.settings, "" if content.folder else "results/"
    sources = {file.name: file.source for file in content.results if file.source}
    lines = [] if "lists" in settings.model_fields_set else [f"[lists.{name}]"]
    for server, files in others.items():
        slug, patterns, keys = slugify(server), [], []
        for file in files:
            if file not in sources:
                patterns.append(folder + file)
            elif sources[file].roster:  # It has both servers, each account in a folder.
                account = PurePosixPath(file).parent
                patterns.append(f"{account.parent}/{account.name.partition('-')[0]}-*/*")
            else:
                source = sources[file].address.folder
                keys.append(f'# and in the [[sources]] entry of {source}: list = "{slug}"')
        lines += [f"[lists.{slug}]", f'title = "{server}"'] * (slug not in settings.lists)
        lines += [*_entry(patterns), f'list = "{slug}"'] * bool(patterns)
        lines += dict.fromkeys(keys)
    hint = "To part them, add this to club.toml"
    if "[[results]]" in lines and settings.results:
        hint += ", and take these files out of the other entries"
    elif "[[results]]" in lines:
        lines += _entry([folder + file for file in kept if file not in sources])
    hint += ":\n" + "".join(f"    {line}\n" for line in lines)
    return hint + f'To mix them on purpose, give those files list = "{name}".'


def _entry(patterns: list[str]) -> list[str]:
    files = json.dumps([*dict.fromkeys(patterns)], ensure_ascii=False)
    return ["[[results]]", f"files = {files}"] * bool(patterns)


def _given_ratings(
    name: str,
    own: ListSettings,
    contests: Sequence[Contest],
    people: Sequence[Person],
    content: Content,
) -> Iterator[_GivenRating]:
    given: dict[Player, _GivenRating] = {}
    listed = players_in(contests) if any(one.member for one in people) else {}
    for person in people:
        if person.member and person.member.start is not None and person.player in listed:
            given[person.player] = _GivenRating(person.member.start, person.member.origin)
    for contest in contests if own.published else ():
        for side in contest.sides:
            if side.rating is not None and len(side.players) == 1:
                given.setdefault(side.players[0], _GivenRating(side.rating, contest.origin))
    yield from given.values()
    for row in content.adjustments:
        if row.rating is not None and name in (row.lists or [next(iter(content.settings.lists))]):
            yield _GivenRating(row.rating, row.origin)


def _check_given(given: list[_GivenRating], own: ListSettings, problems: Problems) -> None:
    ratings = sorted(one.rating for one in given)
    low, high = own.first_rating - FAR_FROM_THE_START, own.first_rating + FAR_FROM_THE_START
    usual = own.first_rating
    if len(ratings) >= ENOUGH_TO_COMPARE:
        # Slips are rare, so the outer tenth at each end says nothing of the scale.
        usual, outer = median(ratings), len(ratings) // 10 + 1
        low, high = ratings[outer] - FAR_FROM_THE_OTHERS, ratings[-outer - 1] + FAR_FROM_THE_OTHERS
    for rating, origin in given:
        if not low <= rating <= high:
            message = f"the rating {rating:g} is far from the list's others, around {usual:.0f}"
            hint = "Check it for a slip: it changes the rating of everyone who meets this player."
            problems.warning("far-rating", origin, message, hint)


def _check_long_events(
    name: str, own: ListSettings, contests: Sequence[Contest], problems: Problems
) -> None:
    keys = dict(own)
    k = keys["k"]
    k = k if isinstance(k, int | float) else max(band[1] for band in k)
    games: dict[tuple[Event, Player], float] = {}
    for contest in contests:
        # Among more sides a player's share is smaller, unless the list scales it up.
        sides = len(contest.sides)
        share = 2 / sides * (sides - 1 if keys["scale_by_field"] else 1)
        if event := contest.event:
            for player in contest.players:
                games[event, player] = games.get((event, player), 0) + contest.weight * share
    longest: dict[Event, float] = {}
    for (event, _), count in games.items():
        longest[event] = max(longest.get(event, 0), count)
    for event, count in longest.items():
        if k * count > MOST_AT_STAKE:
            message = (
                f"{event.name} has up to {count:.0f} games a player, so rating it at once with K "
                f"{k:g} moves ratings further than the results bear out"
            )
            hint = (
                f'In [lists.{name}], set period = "game" or a K of {MOST_AT_STAKE // count:.0f} at '
                "most; or split the event into shorter ones."
            )
            origin = event.sections[0].contests[0].origin
            problems.warning("long-event", origin, message, hint)
