"""Merges two records of one game into one."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from generator.club.evidence import is_from_crosstable
from generator.model.club import Contest, Player
from generator.model.problems import Problem
from generator.model.results import ChessGame, Outcome
from generator.model.sides import Side


class Merger:
    """Merges contests, and remembers which are copies, and of what.

    A sheet of a workbook, or a file in an archive, is a file of its own here.
    """

    def __init__(self, by_file: Sequence[list[Contest]]) -> None:
        self._by_file = by_file
        self._original: dict[Contest, Contest] = {}
        self._copied_in: dict[Contest, set[int]] = {}
        self.disputes: list[tuple[Contest, Problem]] = []

    @cached_property
    def _files(self) -> dict[Contest, int]:
        return {c: file for file, contests in enumerate(self._by_file) for c in contests}

    def file_of(self, contest: Contest) -> int:
        """Returns the index of the contest's file."""
        return self._files[contest]

    def is_copy(self, contest: Contest) -> bool:
        """Returns whether the contest has been merged into another."""
        return contest in self._original

    def share_a_file(self, one: Contest, other: Contest) -> bool:
        """Returns whether one file has both, or copies of them, and so tells of two games."""
        own, its = self._copied_in.get(one, set()), self._copied_in.get(other, set())
        return self.file_of(other) in own or self.file_of(one) in its or not own.isdisjoint(its)

    def are_one(self, one: Contest, other: Contest) -> bool:
        """Returns whether the two have been merged."""
        return self._kept(one) is self._kept(other)

    def _kept(self, contest: Contest) -> Contest:
        while contest in self._original:
            contest = self._original[contest]
        return contest

    def merge(self, one: Contest, other: Contest) -> Contest:
        """Returns one of the two, filled in from the other. A crosstable's is the one kept."""
        one, other = self._kept(one), self._kept(other)
        if one is other:
            return one
        kept, copy = (
            (other, one)
            if is_from_crosstable(other) and not is_from_crosstable(one)
            else (one, other)
        )
        self._original[copy] = kept
        files = {self.file_of(copy), *self._copied_in.get(copy, ())} - {self.file_of(kept)}
        self._copied_in.setdefault(kept, set()).update(files)
        if set(kept.lineup) == set(copy.lineup):
            _align(kept, copy)
            if not _settle_result(kept, copy):
                self.disputes.append((kept, _dispute(kept, copy)))
        _fill_gaps(kept, copy)
        return kept


def _reorder(contest: Contest, model: Contest) -> None:
    order = model.lineup
    contest.sides = tuple(sorted(contest.sides, key=lambda side: order.index(side.players)))


def _merge_sides(
    kept: Contest, copy: Contest, merged: Callable[[Side[Player], Side[Player]], Side[Player]]
) -> None:
    kept.sides = tuple(map(merged, kept.sides, copy.sides))


def _align(kept: Contest, copy: Contest) -> None:
    """Puts the sides of both in one order: that of the moves, else of the known colours."""
    if (copy.chess and not kept.chess) or (copy.coloured and not kept.coloured):
        _reorder(kept, copy)
        _merge_sides(kept, copy, lambda own, its: own._replace(colour=its.colour))
    else:
        _reorder(copy, kept)


def _points(contest: Contest) -> list[float]:
    return [side.points for side in contest.sides]


def _settle_result(kept: Contest, copy: Contest) -> bool:
    """Gives `kept` the better-founded outcome. Returns False if the two contradict each other."""
    if copy.outcome is Outcome.UNFINISHED or len(kept.sides) == 1:
        return True
    if kept.outcome is not Outcome.UNFINISHED:
        if _points(kept) != _points(copy):
            return False
        if kept.outcome is copy.outcome:
            return True
        # PGN often has a forfeit as a bare 1-0. With moves, though, the game was played.
        if any(c.played and c.chess and len(c.chess.moves) > 1 for c in (kept, copy)):
            return False
        if not kept.played:
            return True
    kept.outcome = copy.outcome
    _merge_sides(kept, copy, lambda own, its: own._replace(place=its.place, points=its.points))
    kept.chess = copy.chess or kept.chess
    return True


def _fuller_game(kept: ChessGame, copy: ChessGame) -> ChessGame:
    """Returns the one with more moves, with the other's evaluations and clocks if it lacks them."""
    game, other = (copy, kept) if len(copy.moves) > len(kept.moves) else (kept, copy)
    if other.clocks and not game.clocks and game.fingerprint == other.fingerprint:
        game = replace(game, clocks=other.clocks, starting_seconds=other.starting_seconds)
    if other.lichess_system and not game.lichess_system:
        game = replace(game, lichess_system=other.lichess_system)
    plies = len(other.evaluations)
    says_more = not game.evaluations or (other.better_lines and not game.better_lines)
    if plies and says_more and game.moves[:plies] == other.moves[:plies]:
        game = replace(game, evaluations=other.evaluations, better_lines=other.better_lines)
    return game


def _is_of_tournament(contest: Contest) -> bool:
    return bool(contest.chess and contest.chess.lichess_system)


def _fill_gaps(kept: Contest, copy: Contest) -> None:
    was_of_tournament = _is_of_tournament(kept)
    if copy.chess and kept.lineup == copy.lineup:
        kept.chess = _fuller_game(kept.chess, copy.chess) if kept.chess else copy.chess
    if not any(side.rating for side in kept.sides):
        _merge_sides(kept, copy, lambda own, its: own._replace(rating=its.rating))
    knows_less = kept.sides[0].score is None or (copy.sides[0].sets and not kept.sides[0].sets)
    if knows_less and kept.lineup == copy.lineup and _points(kept) == _points(copy):
        _merge_sides(kept, copy, lambda own, its: own._replace(score=its.score, sets=its.sets))
    if copy.board and not kept.board and kept.lineup == copy.lineup:
        kept.board = copy.board
        _merge_sides(kept, copy, lambda own, its: own._replace(team=its.team))
        if copy.event:  # A board belongs to its league, whatever another file calls the event.
            kept.event, kept.section = copy.event, copy.section
    # Likewise a fetched tournament keeps all its games, of which a file by hand may have some.
    if not kept.event or (_is_of_tournament(copy) and not was_of_tournament):
        kept.event, kept.section = copy.event, copy.section
    # A crosstable without rounds, or with one date, would be misordered if a few games got theirs.
    if not is_from_crosstable(kept):
        kept.round = kept.round or copy.round
    kept.date = kept.date or copy.date
    kept.lists = tuple(dict.fromkeys(kept.lists + copy.lists))


def _dispute(kept: Contest, copy: Contest) -> Problem:
    def result_text(contest: Contest) -> str:
        points = "-".join("½" if own == 0.5 else f"{own:.2g}" for own in _points(contest))
        return points if contest.played else f"{points} ({contest.outcome.value})"

    return Problem(
        "error",
        "results-disagree",
        copy.origin,
        f"this game is {result_text(copy)} here, but {result_text(kept)} at {kept.origin}",
        "Correct the file that is wrong, or give the right result in corrections.csv.",
    )
