"""Warns of names that may be one person's. They are never merged."""

from collections.abc import Sequence

from generator.club.identity.people import Person
from generator.club.identity.roster_lines import how_to_join, how_to_part
from generator.club.identity.similar_names import similar_pairs
from generator.config.content import Content
from generator.model.club import Contest, Player
from generator.model.problems import Problems
from generator.text.spellings import fullest, name_key

Pair = tuple[Person, Person]


def suggest_merges(
    everyone: Sequence[Person], contests: Sequence[Contest], content: Content, problems: Problems
) -> None:
    """Warns of each two people who have similar names and have never met in a game.

    `everyone` includes the members who haven't played, whose rows may have a slip.
    """
    allowed = set(map(name_key, content.settings.privacy.allow))
    pairs = [pair for pair in similar_pairs(everyone) if _is_worth_a_warning(pair, allowed)]
    for one, other in never_met(pairs, contests):
        if other.member:
            one, other = other, one
        is_kept = one.member or fullest((one.own_name, other.own_name)) == one.own_name
        kept, alias = (one, other) if is_kept else (other, one)
        join = how_to_join(kept, [alias], content.roster)
        part = "If they are two, give each a row of their own there."
        hint = f"{join}\n{how_to_part(other, content.roster) if one.member else part}"
        if one.spellings:
            message = (
                f"{other.own_name} may be the same person as {one.own_name} ({one.origin}); "
                "for now they count as two"
            )
            problems.warning("lookalike", other.origin, message, hint)
        else:
            message = f"{one.own_name} is in no result, but {other.own_name} is ({other.origin})"
            problems.warning("lookalike", one.origin, message, hint)


def _is_worth_a_warning(pair: Pair, allowed: set[str]) -> bool:
    one, other = pair
    # Namesakes have a warning of their own, and so has whoever is like a withheld member.
    if one.differs_from(other) or name_key(one.own_name) == name_key(other.own_name):
        return False
    if any(person.member and person.member.is_withheld for person in pair):
        return False
    # Only rows could join or part two visitors, and those would make them members.
    visitors = [name_key(person.own_name) for person in pair if person.player.visitor]
    return len(visitors) < 2 and allowed.isdisjoint(visitors)


def never_met(pairs: Sequence[Pair], contests: Sequence[Contest]) -> list[Pair]:
    """Returns the pairs who have never been in one game."""
    met: dict[Player, set[Player]] = {person.player: set() for pair in pairs for person in pair}
    for contest in contests if pairs else ():
        players = contest.players
        for player in players:
            if player in met:
                met[player].update(players)
    return [(one, other) for one, other in pairs if other.player not in met[one.player]]
