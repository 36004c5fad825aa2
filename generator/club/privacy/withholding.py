"""Takes withheld names out of the results, and reports them in the club's own text."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from generator.club.identity.people import Person
from generator.club.privacy.own_texts import own_texts
from generator.club.privacy.withheld_names import Withheld
from generator.config.content import Content
from generator.model.club import Contest, Event, Player
from generator.model.free_text import free_texts
from generator.model.problems import Origin, Problem, Problems
from generator.model.sides import side_name
from generator.text.slugs import slugify

_TAGS_KEPT = (
    "FEN",
    "SetUp",
    "Variant",
    "ECO",
    "TimeControl",
    "WhiteRatingDiff",
    "BlackRatingDiff",
    "WhiteBerserk",
    "BlackBerserk",
)


def withhold(
    withheld: Sequence[Person],
    everyone: Sequence[Person],
    lookalikes: Collection[Person],
    contests: Sequence[Contest],
    events: Sequence[Event],
    titles: Mapping[Origin, str],
    content: Content,
    problems: Problems,
) -> None:
    """Scrubs the contests and events, and reports any withheld name that would still be shown.

    `withheld` are those of `everyone` whose players have been given other names. The `lookalikes`
    have been reported already. `titles` are the names of the events that have no contest yet.
    """
    if not withheld:
        return
    people = [person for person in everyone if person.spellings]
    shown = [person.called for person in people if person not in lookalikes]
    names = Withheld(withheld, content.settings.privacy.allow, shown)
    players = {person.player for person in withheld}
    _scrub_events(events, players)
    _scrub_games(contests, players)
    _scrub_file_names(contests, names)
    _scrub_aliases(everyone, names)
    for origin, what, text, is_file in own_texts(contests, people, content):
        for line, words in names.found_in(text):
            place = Origin(origin.path, line) if is_file else origin
            problems.append(_leak(place, what, words))
    for origin, title in titles.items():
        problems += [_leak(origin, "the event's name", words) for _, words in names.found_in(title)]
    for person in people:
        if person not in lookalikes:
            _check_shown_name(person, names, problems)


def _check_shown_name(person: Person, names: Withheld, problems: Problems) -> None:
    player, member = person.player, person.member
    texts = [found.text for found in free_texts(player, set())]
    if member and not member.is_withheld:
        # A row of their own says that they are someone else, whatever their name is like.
        texts = [text for text in texts if text not in (player.name, player.filed_as)]
        if not member.slug or member.slug == slugify(person.called):
            texts = [text for text in texts if text != player.slug]
    for _, words in names.found_in("\n".join(texts)):
        # Many share a first name: only a match of the whole name, or of two words, counts.
        if " " in words or words.casefold() == player.name.casefold():
            what = f"the name or slug of {player.name}, which the site shows,"
            problems.append(_leak(member.origin if member else person.origin, what, words))
            return


def _leak(origin: Origin, what: str, words: str) -> Problem:
    return Problem(
        "error",
        "withheld-name",
        origin,
        f'{what} has "{words}", which is a withheld name, handle or id',
        "Reword it, or if it is another spelling of that member, add it to their aliases. If it "
        'tells nothing of them, put the phrase in club.toml, under [privacy]: allow = ["…"].',
    )


def _scrub_events(events: Sequence[Event], players: set[Player]) -> None:
    for event in events:
        event.spellings = {
            side: spelling if players.isdisjoint(side) else side_name(side)
            for side, spelling in event.spellings.items()
        }
        for section in event.sections:
            for index, entry in enumerate(section.entries):
                if not players.isdisjoint(entry.players):
                    state = entry.state if all(player.slug for player in entry.players) else ""
                    section.entries[index] = replace(
                        entry, spelling=side_name(entry.players), state=state
                    )


def _scrub_games(contests: Sequence[Contest], players: set[Player]) -> None:
    """Drops the URL and most tags of these players' games, which would give a handle away."""
    for contest in contests:
        if (game := contest.chess) and not players.isdisjoint(contest.players):
            tags = {tag: game.tags[tag] for tag in _TAGS_KEPT if tag in game.tags}
            contest.chess = replace(game, tags=tags, url="")


def _scrub_aliases(people: Sequence[Person], names: Withheld) -> None:
    """Keeps out of the search any alias of a shown member that has a withheld name in it."""
    for player in (person.player for person in people if person.player.aliases):
        player.aliases = tuple(alias for alias in player.aliases if not any(names.found_in(alias)))


def _scrub_file_names(contests: Sequence[Contest], names: Withheld) -> None:
    revealing = filter(names.hinted_at_by, dict.fromkeys(contest.file for contest in contests))
    neutral = {}
    for number, name in enumerate(revealing, 1):
        suffix = PurePosixPath(name).suffix
        neutral[name] = f"file-{number}{'' if names.hinted_at_by(suffix) else suffix}"
    for contest in contests if neutral else ():
        contest.file = neutral.get(contest.file, contest.file)
