"""Points out what is probably a slip in a result that was added all the same.

A remark may be posted in public. So it has only names that the site shows, through `quoted`.
"""

from collections.abc import Hashable, Iterator

from generator.club.evidence import days_apart, has_own_day, was_added
from generator.commands.add.directory import Directory
from generator.commands.add.near_events import near_event
from generator.commands.add.occasion import named_events
from generator.commands.add.request import NewResult, quoted
from generator.model.club import Club, Contest


def remarks_on(
    result: NewResult, contest: Contest, path: str, before: Club, after: Club, directory: Directory
) -> Iterator[str]:
    """Yields the remarks on a result as it was typed.

    `contest` is what it became in `after`, which was read with a draft in place of the file `path`.
    """
    is_alone = contest.event and sum(len(s.contests) for s in contest.event.sections) == 1
    starts_event = is_alone and not named_events(result, before)
    others = [event for event in after.events if event is not contest.event]
    if starts_event and (meant := near_event(result, others)):
        yield (
            f"This starts a new event. Did you mean {quoted(meant.name)}? "
            "If so, take it back and add it with that name."
        )
    for number, name in enumerate(result.names, 1):
        if advice := directory.advice_on_joined(name):
            yield (
                f"Player {number} counts as one person, though the name looks like several. "
                f"{advice} If they are several, take it back and add it that way."
            )
    known = {player.name for player in before.players}
    for player in contest.players:
        if player.visitor and player.name not in known:
            yield (
                f"{quoted(player.name)} isn't in players.csv, and so is a visitor, with no page or "
                "rank. If they have joined the club, give them a row there."
            )
    if twins := [other for other in after.contests + after.unrated if _is_twin(contest, other)]:
        twin = max(twins, key=lambda other: (other.date == contest.date, other.origin))
        file = path if twin.origin.path == contest.origin.path else twin.origin.path
        day = "this day" if twin.date == contest.date else twin.date
        yield (
            f"The same result was already added for {day}, in line {twin.origin.line} of "
            f"{quoted(file)}. Both count: if it is one game, take this one back."
        )


def _is_twin(contest: Contest, other: Contest) -> bool:
    """Tells whether an earlier `add` has the same players and outcome, whatever its event or list.

    It may be a day off, as when the other player sends the game in after midnight.
    """
    if other is contest or not was_added(other):
        return False
    if not has_own_day(other) or days_apart(contest.date, other.date) > 1:
        return False
    scored = all(side.score is not None for side in (*contest.sides, *other.sides))
    is_alike = _outcome(contest, scored=scored) == _outcome(other, scored=scored)
    return is_alike and contest.game_title == other.game_title


def _outcome(contest: Contest, *, scored: bool) -> Hashable:
    return frozenset(
        (frozenset(side.players), side.place, (side.score, side.sets) if scored else None)
        for side in contest.sides
    )
