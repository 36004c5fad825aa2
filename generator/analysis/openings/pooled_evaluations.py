"""Finds poor moves without an engine, from the evaluations in the games' comments."""

from collections import Counter, defaultdict
from statistics import median

from generator.analysis.openings.habits import Choice, Habit, Habits
from generator.analysis.openings.tree import ROOT
from generator.analysis.openings.winning_chances import LEAST_LOSS, PoorMove, winning_chance

_INITIAL_CENTIPAWNS = 15
"""No comment evaluates the initial position."""


def poor_moves_by_comments(habits: Habits) -> dict[Choice, PoorMove]:
    """Returns the poor ones among the repeated moves that were evaluated before and after."""
    pool = _Pool(habits)
    one_for_each = {habit.choice: habit for habit in habits.repeated}
    found = {choice: pool.poor_move(habit) for choice, habit in one_for_each.items()}
    return {choice: poor for choice, poor in found.items() if poor}


class _Pool:
    """All that the comments of any game say of each position."""

    def __init__(self, habits: Habits) -> None:
        self._habits = habits
        values: dict[int, list[int]] = defaultdict(list)
        self._suggested: dict[int, Counter[tuple[str, ...]]] = defaultdict(Counter)
        for game, path in zip(habits.games, habits.tree.paths, strict=True):
            if not game.evaluations:
                continue
            reached = [ROOT, *habits.position[path[path != ROOT]].tolist()]
            for position, value in zip(reached[1:], game.evaluations, strict=False):
                if value is not None:
                    values[position].append(value)
            for ply, moves in game.better_lines.items():
                if moves and ply < len(reached):
                    self._suggested[reached[ply]][moves] += 1
        values.setdefault(ROOT, [_INITIAL_CENTIPAWNS])
        self._centipawns = {position: median(found) for position, found in values.items()}
        self._replies: dict[int, dict[str, float]] = defaultdict(dict)
        """For each position, the evaluation after each move that was played in it."""
        before = habits.position[habits.tree.parent].tolist()
        for line, position in enumerate(habits.position.tolist()):
            if line != ROOT and position in self._centipawns:
                self._replies[before[line]][habits.san(line)] = self._centipawns[position]

    def poor_move(self, habit: Habit) -> PoorMove | None:
        """Returns what is wrong with a habit's move, or None if it is sound or wasn't evaluated."""
        position = self._habits.position.item(self._habits.tree.parent.item(habit.line))
        replies, played = self._replies[position], habit.choice.san
        if position not in self._centipawns or played not in replies:
            return None
        sign = 1 if habit.choice.epd.split()[1] == "w" else -1
        # A position is worth what it is worth after the best move.
        best_chance = winning_chance(sign * self._centipawns[position])
        chances = {san: winning_chance(sign * value) for san, value in replies.items()}
        poor = {san for san, chance in chances.items() if best_chance - chance >= LEAST_LOSS}
        if played not in poor:
            return None
        good = sorted(chances.keys() - poor, key=lambda san: (-chances[san], san))
        counts = self._suggested[position]
        lines = [line for line in counts if line[0] not in poor]
        better = min(
            lines, key=lambda line: (-counts[line], -len(line), line), default=tuple(good[:1])
        )
        good = list(dict.fromkeys([*better[:1], *good]))
        return PoorMove(best_chance, chances[played], better, tuple(good), all_good_known=False)
