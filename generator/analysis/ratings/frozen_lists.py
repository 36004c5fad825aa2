"""Ranks a list as it stood at the end of each month, quarter or season."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.analysis.ratings.ranking import Ranked, Ranker
from generator.analysis.ratings.rules import own_starts, published_ratings
from generator.model.club import Contest, Player
from generator.model.dates import Date
from generator.model.seasons import Span, whole_date


class Movement(NamedTuple):
    """A player's change since the previous frozen list. What they didn't have then is None."""

    places: int | None
    rating: float | None
    games: int


class Frozen(NamedTuple):
    """The ranking as it stood at the end of a month, quarter or season."""

    span: Span
    rows: list[tuple[Ranked, Movement]]


def past_rankers(
    ranker: Ranker, contests: Sequence[Contest], spans: Sequence[Span], *, published: bool
) -> Iterator[tuple[Span, Date, Ranker]]:
    """Yields each span with the day of its last result, and a ranker that knows no later one.

    The list's own histories serve, unless a later game has ended an event that was running, or has
    brought someone's first published rating. Then the earlier games are rated again by themselves.
    """
    rules = ranker.rules
    ends = {contest.event: n for n, contest in enumerate(contests) if contest.event}
    debuts = {p: n for n, contest in reversed(list(enumerate(contests))) for p in contest.players}
    firsts = {p: contest for contest, p, _ in reversed(list(published_ratings(contests)))}
    for span in spans:
        count = bisect_right(contests, span.last, key=lambda contest: whole_date(contest.date))
        earlier = contests[:count]
        is_running = rules.by_event and any(ends[c.event] >= count for c in earlier if c.event)
        starts_late = any(
            debuts[p] < count and whole_date(firsts[p].date) > span.last
            for p in rules.starts
            if p.start is None
        )
        # Whether an owner starts from their server's rating depends on the list's games.
        starts_late |= any(p.owner and debuts[p] < count for p in rules.starts) and not any(
            contest.chess and contest.chess.server for contest in earlier
        )
        past = ranker
        if count < len(contests) and (is_running or starts_late):
            adjustments = [one for one in rules.adjustments if one.date <= span.last]
            starts = own_starts(earlier, published=published)
            then = replace(rules, starts=starts, adjustments=adjustments)
            past = replace(
                ranker, histories=ranker.system.rate(earlier, then).histories, rules=then
            )
        yield span, whole_date(earlier[-1].date), past


def with_movements(rankings: Iterable[tuple[Span, list[Ranked]]]) -> list[Frozen]:
    """Returns the rankings, with each player's change since the one before."""
    frozen, earlier = [], dict[Player, Ranked]()
    for span, rows in rankings:
        frozen.append(
            Frozen(span, [(row, _movement(earlier.get(row.player), row)) for row in rows])
        )
        earlier = {row.player: row for row in rows}
    return frozen


def _movement(then: Ranked | None, now: Ranked) -> Movement:
    if then is None:
        return Movement(None, None, now.games)
    places = then.rank - now.rank if then.rank and now.rank else None
    return Movement(places, now.rating - then.rating, now.games - then.games)
