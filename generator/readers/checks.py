"""Checks the results that were read, whatever their format."""

from dataclasses import replace
from operator import attrgetter

from generator.model import limits
from generator.model.problems import InputError, Problem, Problems
from generator.model.results import Entrant, Outcome, Reading, Result
from generator.readers.pairings import make_bye
from generator.text.entrants import is_bye

_TITLES = [attrgetter(name) for name in ("event", "section", "round", "game_title")]


def is_rare(faults: int, good: int) -> bool:
    """Returns whether so many bad rows are slips among good ones, which mustn't stop a build."""
    return good >= 3 * faults


def softened(problems: list[Problem], good: int) -> list[Problem]:
    """Returns the errors of single rows as warnings, if they are rare among so many good rows."""
    errors = {problem.origin for problem in problems if problem.severity == "error"}
    if not is_rare(len(errors), good):
        return problems
    return [
        replace(problem, severity="warning", message=f"{problem.message}, so the game is left out")
        if problem.severity == "error"
        else problem
        for problem in problems
    ]


class _NameKeys(dict[str, str]):
    """Maps a name to its lower case, or to "" if it is a bye or too long. Most are repeats."""

    def __missing__(self, name: str) -> str:
        is_odd = len(name) > limits.NAME_LENGTH.most or is_bye(name)
        return self.setdefault(name, "" if is_odd else name.casefold())


def check_reading(reading: Reading) -> None:
    """Turns games against `BYE` into byes, and reports and drops any that has a player twice.

    Raises `InputError`, and keeps no results, at a name or a contest that is past its limit.
    """
    unusual = _unusual(reading.results)
    try:
        _check_limits(reading, unusual)
    except InputError:
        reading.results, reading.start_lists = [], []
        raise
    faults = Problems()
    if dropped := {result for result in unusual if not _can_stand(result, faults)}:
        reading.results = [result for result in reading.results if result not in dropped]
        reading.skipped += len(dropped)
        reading.problems.extend(softened(faults, len(reading.results)))


def _unusual(results: list[Result]) -> list[Result]:
    """Returns all but the games between two different players with ordinary names."""
    keys, found = _NameKeys(), []
    for result in results:
        if len(sides := result.sides) == 2:
            first, second = sides[0].players, sides[1].players
            one, other = keys[first[0].name], keys[second[0].name]
            if one and other and one != other and len(first) == 1 == len(second):
                continue
        found.append(result)
    return found


def _check_limits(reading: Reading, unusual: list[Result]) -> None:
    results, longest = reading.results, limits.NAME_LENGTH.most
    for title in _TITLES:
        if max(map(len, set(map(title, results))), default=0) > longest:
            raise limits.NAME_LENGTH.input_error(
                next(r for r in results if len(title(r)) > longest).origin
            )
    for result in results:
        if result.board and max(map(len, result.board.teams)) > longest:
            raise limits.NAME_LENGTH.input_error(result.origin)
    for result in unusual:
        players = result.players
        if any(len(entrant.name) > longest for entrant in players):
            raise limits.NAME_LENGTH.input_error(result.origin)
        limits.PLAYERS_IN_A_CONTEST.check(len(players), result.origin)
    for start_list in reading.start_lists:
        for entry in start_list.entries:
            limits.NAME_LENGTH.check(len(entry.spelling), entry.origin)


def _can_stand(result: Result, faults: Problems) -> bool:
    """Tells byes and cooperative games from rated ones. Returns False if it is no game at all."""
    byes = [is_bye(side.players[0].name) for side in result.sides]
    if len(byes) == 2 and any(byes):
        if all(byes):
            return False
        make_bye(result, int(byes[0]), result.sides[byes[1]].name)
    # Three sides or more all finish level only where they win or lose together.
    if result.played and len(result.sides) > 2 and all(side.place == 1 for side in result.sides):
        result.outcome = Outcome.UNRATED
    if twice := _entered_twice(result):
        fault = "plays against themselves" if result.is_duel else "is in this game twice"
        hint = "Correct one of the names. If they are two people, spell them differently."
        faults.error("self-play", result.origin, f"{twice.name} {fault}", hint, twice.name)
    return not twice


def _entered_twice(result: Result) -> Entrant | None:
    seen: dict[str, list[Entrant]] = {}
    for entrant in result.players:
        namesakes = seen.setdefault(entrant.name.casefold(), [])
        if namesakes and not all(_told_apart(entrant, other) for other in namesakes):
            return entrant
        namesakes.append(entrant)
    return None


def _told_apart(one: Entrant, other: Entrant) -> bool:
    different_ids = bool(one.ids and other.ids) and set(one.ids).isdisjoint(other.ids)
    return different_ids or one.start_number != other.start_number or one.guest != other.guest
