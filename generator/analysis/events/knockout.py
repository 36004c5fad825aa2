"""Works out a knockout's ties, and ranks its players by the round that they reached."""

from dataclasses import dataclass, field
from typing import NamedTuple

from generator.analysis.events.standings import Standings
from generator.model.club import Contest, Event, Partners, Section
from generator.model.results import GAME_OUTCOMES, Outcome

_COUNTING = (*GAME_OUTCOMES, Outcome.FORFEIT)


@dataclass(eq=False)
class KnockoutTie:
    """All that two sides played in one round, replays included; or one side's bye."""

    sides: tuple[Partners, ...]
    games: list[Contest] = field(default_factory=list)
    winner: Partners | None = None

    def points(self, side: Partners) -> float:
        """Returns the side's points from the tie's games and walkovers."""
        games = (game for game in self.games if game.outcome in _COUNTING)
        return sum(own.points for game in games for own in game.sides if own.players == side)

    def shown_score(self, side: Partners) -> float:
        """Returns the side's score if the tie is one game that has scores, else its points."""
        scores = [own.score for game in self.results for own in game.sides if own.players == side]
        return scores[0] if len(scores) == 1 and scores[0] is not None else self.points(side)

    @property
    def is_walkover(self) -> bool:
        """Whether someone went through against an opponent, with no game played."""
        played = any(game.outcome in GAME_OUTCOMES for game in self.games)
        return len(self.sides) == 2 and bool(self.winner) and not played

    @property
    def results(self) -> list[Contest]:
        """Its games that have a result."""
        return [game for game in self.games if game.outcome in _COUNTING and game.sides[1:]]


class Bracket(NamedTuple):
    """A knockout's ties."""

    rounds: dict[str, list[KnockoutTie]]
    """By the round's name, from the first to the last."""
    for_third: list[KnockoutTie]
    others: list[KnockoutTie]
    """Those in no round."""
    reached: dict[Partners, str]
    """The last round that each side was in."""
    beaten: set[Partners]


def rank(final: Standings, event: Event) -> None:
    """Ranks by the round reached, and gives the standings their `Bracket` as `detail`."""
    section = final.table.section
    ties = _ties(section)
    third = ties.pop(section.third_place, []) if section.third_place else []
    others = ties.pop("", [])
    rounds = list(ties.values())
    reached = {side: n for n, own in enumerate(rounds) for tie in own for side in tie.sides}
    for number, own in enumerate([*rounds, third, others]):
        for tie in own:
            tie.winner = _winner(tie, [side for side in tie.sides if reached.get(side, 0) > number])
    beaten = {
        side
        for number, own in enumerate(rounds)
        for tie in own
        for side in tie.sides
        if tie.winner not in (None, side) and reached[side] == number
    }
    bronze = {tie.winner for tie in third}

    def key(side: Partners) -> tuple[float, ...]:
        if side in reached and side not in beaten:
            # Those who are still in share the lead. In the end, only the last winner is.
            is_through = not section.finished or reached[side] == len(rounds) - 1
            return (-len(rounds) if is_through else -reached[side], 0)
        return -reached.get(side, -1), side not in bronze

    final.rerank(lambda competitor: key(competitor.players))
    names = list(ties)
    final.detail = Bracket(ties, third, others, {s: names[n] for s, n in reached.items()}, beaten)


def _ties(section: Section) -> dict[str, list[KnockoutTie]]:
    found: dict[str, dict[frozenset[Partners], KnockoutTie]] = {
        n: {} for n in section.rounds or [""]
    }
    for contest in section.contests:
        if contest.outcome not in (Outcome.VOID, Outcome.ABSENT):
            own = found[contest.round if section.rounds else ""]
            own.setdefault(frozenset(contest.lineup), KnockoutTie(contest.lineup)).games.append(
                contest
            )
    return {name: list(own.values()) for name, own in found.items() if own}


def _winner(tie: KnockoutTie, playing_on: list[Partners]) -> Partners | None:
    """Whoever plays on has won, whatever the games say. Else it is whoever has more points."""
    if len(playing_on) == 1:
        return playing_on[0]
    if len(tie.sides) == 1:
        is_through = any(g.outcome is Outcome.BYE or g.sides[0].points for g in tie.games)
        return tie.sides[0] if is_through else ()
    if any(game.outcome is Outcome.UNFINISHED for game in tie.games):
        return None
    first, second = map(tie.points, tie.sides)
    return None if first == second else tie.sides[first < second]
