"""Puts a result from another file in its place in an event: an open pairing, a pool or a tie."""

from collections.abc import Callable, Hashable, Sequence
from functools import cache

from generator.club.events.kinds import classify
from generator.club.events.progress import is_open
from generator.club.evidence import (
    WEEK,
    days_apart,
    has_own_day,
    rounds_differ,
    sections_differ,
    was_added,
)
from generator.config.settings import Competition
from generator.model.club import Contest, Event, Kind, Section
from generator.model.problems import Problems
from generator.model.results import Outcome
from generator.text.patterns import matcher
from generator.text.round_names import players_left

_WITH_A_RESULT = (Outcome.PLAYED, Outcome.UNRATED, Outcome.FORFEIT)
_NEAR_DAYS = 8 * WEEK


def level_tie(meetings: Sequence[Contest]) -> Contest | None:
    """Takes a pair's games in one event. Returns the last, if its round has left them level."""
    last = next((game for game in reversed(meetings) if game.round and game.played), None)
    if last is None:
        return None
    tie = [g for g in meetings if (g.section, g.round) == (last.section, last.round) and g.played]
    points = sum(game.sides[game.lineup.index(last.lineup[0])].points for game in tie)
    return last if 2 * points == len(tie) else None


def place_results(
    contests: list[Contest], competitions: Sequence[Competition], problems: Problems
) -> list[Contest]:
    """Returns the contests without the pairings that have been filled.

    They come in rating order, and keep it. A result keeps its own date, lists and weight, and an
    added one its colours, so that it is rated as it was before its pairing was known.
    """
    by_event: dict[Event | None, list[Contest]] = {}
    for contest in contests:
        by_event.setdefault(contest.event, []).append(contest)
    filled: set[Contest] = set()
    for event, own in by_event.items():
        if event and len({contest.origin.path for contest in own}) > 1:
            filled |= _EventGames(event, own, competitions).place_all()
    waiting = [c for c in contests if c.event and is_open(c) and c not in filled]
    if waiting:
        filled |= _fill_by_day(by_event.get(None, []), waiting, problems)
    return [contest for contest in contests if contest not in filled] if filled else contests


def _pair(contest: Contest) -> Hashable:
    return frozenset(contest.lineup)


def _is_a_result(contest: Contest) -> bool:
    return contest.outcome in _WITH_A_RESULT and len(contest.sides) == 2 and not contest.game_title


def _fill(pairing: Contest, result: Contest) -> None:
    """Gives the result what its pairing knows of the occasion."""
    result.event, result.section = pairing.event, pairing.section
    result.round = pairing.round or result.round
    if pairing.board:
        result.board = pairing.board._replace(day=pairing.date)
    keeps_colours = result.coloured or was_added(result)
    if not result.coloured:
        result.sides = tuple(sorted(result.sides, key=lambda s: pairing.lineup.index(s.players)))
    paired = {side.players: side for side in pairing.sides}
    result.sides = tuple(
        side._replace(
            team=side.team or paired[side.players].team,
            start_number=paired[side.players].start_number,
            colour=side.colour if keeps_colours else paired[side.players].colour,
        )
        for side in result.sides
    )


def _fill_by_day(
    casual: Sequence[Contest], waiting: Sequence[Contest], problems: Problems
) -> set[Contest]:
    """A file's result that names no event fills only a pairing of its very day."""
    by_pair: dict[Hashable, list[Contest]] = {}
    for pairing in waiting:
        by_pair.setdefault(_pair(pairing), []).append(pairing)
    filled: set[Contest] = set()
    for result in filter(_is_a_result, casual):
        if was_added(result):
            continue  # `add` names the event of any pairing that it fills.
        own = by_pair.get(_pair(result), []) if has_own_day(result) else []
        own = [one for one in own if not set(one.lists).isdisjoint(result.lists)]
        that_day = [one for one in own if has_own_day(one) and one.date == result.date]
        near = [one for one in own if one.date and days_apart(one.date, result.date) < _NEAR_DAYS]
        if len(that_day) == 1:
            _fill(that_day[0], result)
            filled.add(that_day[0])
            by_pair[_pair(result)].remove(that_day[0])
        elif near:
            del by_pair[_pair(result)]  # Once is enough.
            problems.suggest(
                result.origin,
                f"this game names no event, so the same pairing at {near[0].origin} stays open",
                "If it is that game, give its event in an `event` column, or in club.toml.",
            )
    return filled


class _EventGames:
    """The contests of an event that stands in several files."""

    def __init__(
        self, event: Event, contests: list[Contest], competitions: Sequence[Competition]
    ) -> None:
        self._event, self._contests = event, contests
        kinds = (one.kind for one in competitions if one.kind and matcher(one.event)(event.name))
        self._stated_kind = next(kinds, None)
        self._first_days: dict[str, str] = {}
        self._sections: dict[Hashable, set[str]] = {}
        for contest in contests:
            self._first_days.setdefault(contest.origin.path, contest.date)
            for side in () if was_added(contest) else contest.lineup:
                self._sections.setdefault(side, set()).add(contest.section)
        self._is_knockout: Callable[[str], bool] = cache(self._judge_knockout)

    def place_all(self) -> set[Contest]:
        """Places each result, and returns the pairings that were filled."""
        by_pair: dict[Hashable, list[Contest]] = {}
        for contest in self._contests:
            by_pair.setdefault(_pair(contest), []).append(contest)
        filled: set[Contest] = set()
        for meetings in by_pair.values():
            waiting = list(filter(is_open, meetings))
            latest_round: list[Contest] = []
            # On one day, a game with no round is rated first, but may be the other's replay.
            for result in sorted(
                filter(_is_a_result, meetings), key=lambda g: (g.date, not g.round)
            ):
                if pairing := self._pairing_of(result, waiting):
                    _fill(pairing, result)
                    waiting.remove(pairing)
                    filled.add(pairing)
                elif not result.round:
                    self._place_unpaired(result, latest_round)
                if result.round:
                    latest_round = [g for g in latest_round if g.round == result.round] + [result]
        return filled

    def _pairing_of(self, result: Contest, waiting: Sequence[Contest]) -> Contest | None:
        """Returns the open pairing that fits best. Of equals, it is the earliest."""
        return max(
            (pairing for pairing in waiting if self._may_fill(pairing, result)),
            key=lambda p: (
                p.section == result.section,
                p.date == result.date,
                p.lineup == result.lineup,
            ),
            default=None,
        )

    def _may_fill(self, pairing: Contest, result: Contest) -> bool:
        if pairing.origin.path == result.origin.path or rounds_differ(pairing, result):
            return False
        if was_added(result) and result.round:
            return True
        if sections_differ(pairing, result):
            return False
        if was_added(result):
            return True
        # The first half of a double round robin is no result of the second half's pairings.
        is_return_game = result.coloured and pairing.coloured and result.lineup != pairing.lineup
        first_day = self._first_days[pairing.origin.path]
        is_early = result.date < first_day and days_apart(result.date, first_day) >= WEEK
        return not (is_early or (is_return_game and result.date != pairing.date))

    def _place_unpaired(self, result: Contest, earlier: Sequence[Contest]) -> None:
        """Makes a replay part of its tie, or an added game part of its two players' pool."""
        drawn = level_tie(earlier)
        if drawn and drawn.origin.path != result.origin.path and self._is_in_knockout(drawn):
            if was_added(result) or not sections_differ(drawn, result):
                result.section, result.round = drawn.section, drawn.round
        elif was_added(result) and not result.section:
            first, second = (self._sections.get(side, set()) for side in result.lineup)
            if len(shared := first & second) == 1:
                (result.section,) = shared

    def _is_in_knockout(self, game: Contest) -> bool:
        if self._stated_kind:
            return self._stated_kind == Kind.KNOCKOUT.value
        return bool(players_left([game.round])) or self._is_knockout(game.section)

    def _judge_knockout(self, name: str) -> bool:
        section = Section(
            name, contests=[c for c in self._contests if c.section == name and c.round]
        )
        classify(section, self._event.name)
        return section.kind is Kind.KNOCKOUT
