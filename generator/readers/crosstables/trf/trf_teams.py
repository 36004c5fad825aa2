"""Reads a TRF file's teams: squads and totals (013, 310), byes, forfeits and scores of matches."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.model.problems import Origin
from generator.model.results import Outcome, Reading, Result
from generator.model.teams import Board, TeamEntry, TeamList, TeamResult
from generator.readers.crosstables.matching import WallChart
from generator.readers.source import Source
from generator.text.decoding import tidy
from generator.text.numbers import parse_number, parse_whole

_USUAL_MATCH_POINTS = {"TW": 2.0, "TD": 1.0, "TL": 0.0}
_MATCH_POINTS = re.compile(r"(T[WDL]) *([0-9]{1,3}(?:[.,][0-9])?)")
_BYE_SHARES = {"F": 1.0, "H": 0.5, "Z": 0.0}
# Programs differ in the widths of records 013, 310 and 802, so these go by the fields' order.
_SQUAD = re.compile(r"((?: +[0-9]{1,4})*)$")
_ROUND_SCORE = re.compile(
    r" (?:([0-9]{1,3}) [wb-]|(PAB|[FHZ]PB)) +([0-9]{1,3}[.,][0-9])(f?)", re.IGNORECASE
)
_NAME_END = 36


class _Squad(NamedTuple):
    entry: TeamEntry
    players: list[int]
    """Their start numbers, in board order."""


def add_teams(lines: list[str], table: WallChart, source: Source, reading: Reading) -> None:
    """Gives the results that have been read their teams and boards, if the file lists teams."""
    records = _TeamRecords(lines, source)
    if not records.squads:
        return
    teams = TeamList(
        entries=[squad.entry for squad in records.squads.values()],
        match_points=records.match_points(),
        rounds=records.planned_rounds(),
    )
    last_round = max((int(result.round) for result in reading.results), default=0)
    for stated in records.results():
        if int(stated.round) <= last_round:  # Byes may be booked ahead.
            stated.date = table.round_dates.get(int(stated.round)) or table.date
            teams.results.append(stated)
    team_of = records.teams_by_player(reading)
    for result in reading.results:
        result.sides = tuple(
            side._replace(team=team_of.get(side.players[0].start_number, ""))
            for side in result.sides
        )
    _give_boards(reading.results, teams, records)


def _give_boards(results: list[Result], teams: TeamList, records: "_TeamRecords") -> None:
    """A player who won against nobody joins the match that their team had in that round."""
    pairings = [(one.round, one.teams) for one in teams.results]
    pairings += [(r.round, tuple(side.team for side in r.sides)) for r in results if r.sides[1:]]
    matches = {(round_, team): pair for round_, pair in reversed(pairings) for team in pair}
    present: dict[tuple[str, str], set[int]] = {}
    seated = [r for r in results if r.outcome is not Outcome.ABSENT]
    for result in seated:
        for side in result.sides:
            present.setdefault((result.round, side.team), set()).add(side.players[0].start_number)
    orders = records.board_orders(present)
    for result in seated:
        pair = tuple(side.team for side in result.sides)
        if len(pair) == 1:
            pair = matches.get((result.round, pair[0]), (pair[0], "BYE"))
        if all(pair):
            # Where a team left a board empty, its opponent's order has the right number.
            number = max(
                orders[result.round, side.team].get(side.players[0].start_number, 0)
                for side in result.sides
            )
            result.board = Board((*pair, "BYE")[:2], number, source=teams)


def _numbers(text: str) -> list[int]:
    return [parse_whole(word) or 0 for word in text.split()]


class _TeamRecords:
    """The lines of a file that are about teams."""

    def __init__(self, lines: list[str], source: Source) -> None:
        self._records: dict[str, list[tuple[Origin, str]]] = {}
        for number, line in enumerate(lines, 1):
            if line[:3] != "001":
                self._records.setdefault(line[:3], []).append((source.at(number), line))
        self._kind = "310" if "310" in self._records else "013"
        self.squads = dict(self._squads())

    def _lines(self, *kinds: str) -> list[tuple[Origin, str]]:
        return [record for kind in kinds for record in self._records.get(kind, [])]

    def _squads(self) -> Iterator[tuple[int, _Squad]]:
        for position, (_, line) in enumerate(self._lines(self._kind), 1):
            if self._kind == "013":
                # A long name may run into the numbers' columns, and any name may end in a digit.
                tail = _SQUAD.search(line[:1000], _NAME_END - 1)
                end = tail.start() if tail else _NAME_END
                yield position, _Squad(TeamEntry(name=tidy(line[4:end])), _numbers(line[end:]))
            else:
                entry = TeamEntry(
                    name=tidy(line[8:40]),
                    match_points=parse_number(line[54:60]),
                    game_points=parse_number(line[61:67]),
                    rank=parse_whole(line[68:71]) or None,
                )
                yield parse_whole(line[4:7]) or position, _Squad(entry, _numbers(line[72:]))

    def _names(self, numbers: list[int]) -> tuple[str, ...]:
        return tuple(self.squads[n].entry.name for n in numbers if n in self.squads)

    def teams_by_player(self, reading: Reading) -> dict[int, str]:
        """Returns each start number's team, and warns of a player who is in two."""
        teams: dict[int, str] = {}
        for (origin, line), (entry, players) in zip(
            self._lines(self._kind), self.squads.values(), strict=False
        ):
            for number in filter(None, players):
                if teams.setdefault(number, entry.name) != entry.name:
                    message = f"player {number} is already in {teams[number]}, and stays there"
                    hint = "Correct the player's number in one of the two teams."
                    reading.problems.warning("two-teams", origin, message, hint, line)
        return teams

    def match_points(self) -> tuple[float, ...]:
        """Returns record 362's points for a win, a draw and a loss, or the usual ones."""
        text = " ".join(line for _, line in self._lines("362")).upper()
        stated = {code: parse_number(value) or 0.0 for code, value in _MATCH_POINTS.findall(text)}
        return tuple((_USUAL_MATCH_POINTS | stated).values())

    def planned_rounds(self) -> int:
        """Returns the number of rounds that the file announces, or 0."""
        return next((parse_whole(line[4:]) or 0 for _, line in self._lines("142", "XXR")), 0)

    def board_orders(
        self, present: dict[tuple[str, str], set[int]]
    ) -> dict[tuple[str, str], dict[int, int]]:
        """Returns each player's board by round and team: in the squad's order, or record 300's."""
        squads = {squad.entry.name: squad.players for squad in self.squads.values()}
        lineups = {
            key: [number for number in squads.get(key[1], ()) if number in numbers]
            for key, numbers in present.items()
        }
        for _, line in self._lines("300"):
            for team in self._names(_numbers(line[8:11])):
                lineups[str(parse_whole(line[4:7])), team] = _numbers(line[16:])
        return {
            key: {number: board for board, number in enumerate(lineup, 1)}
            for key, lineup in lineups.items()
        }

    def results(self) -> list[TeamResult]:
        """Returns the matches and byes that the file states, each once."""
        found: dict[tuple[str, frozenset[str]], TeamResult] = {}

        def result(origin: Origin, round_: int, teams: tuple[str, ...]) -> TeamResult:
            new = TeamResult(origin=origin, teams=teams, round=str(round_))
            return found.setdefault((new.round, frozenset(teams)), new)

        for origin, line in self._lines("330"):
            if len(teams := self._names(_numbers(line[11:]))) == 2:
                forfeit = result(origin, parse_whole(line[7:10]) or 0, teams)
                forfeit.shares = float(line[4] in "+W"), float(line[5] in "+W")
        for origin, line in self._lines("240") if self._kind == "310" else ():
            for team in self._names(_numbers(line[10:])):
                bye = result(origin, parse_whole(line[6:9]) or 0, (team,))
                bye.shares = (_BYE_SHARES.get(line[4].upper(), 0.0),)
        for origin, line in self._lines("320"):
            for round_, start in enumerate(range(14, len(line), 4), 1):
                if teams := self._names(_numbers(line[start : start + 3])):
                    bye = result(origin, round_, teams)
                    bye.shares = (self._share(parse_number(line[4:8])),)
                    if (awarded := parse_number(line[9:13])) is not None:
                        bye.game_points = (awarded,)
        scores = {key: score for _, line in self._lines("802") for key, score in _scores(line)}
        for origin, _ in self._lines("802")[:1]:
            for (round_, number), score in scores.items():
                reply = scores.get((round_, score.opponent))
                points = {number: score.points} | ({score.opponent: reply.points} if reply else {})
                by_team = {name: points[n] for n in points for name in self._names([n])}
                if len(by_team) == (2 if score.opponent else 1):
                    _state(result(origin, round_, tuple(by_team)), by_team, score)
        return list(found.values())

    def _share(self, match_points: float | None) -> float:
        """Returns whether so many match points are a win's, a draw's or a loss's: 1, ½ or 0."""
        win, _, loss = self.match_points()
        return 1.0 if match_points is None or match_points >= win else 0.5 * (match_points > loss)


class _RoundScore(NamedTuple):
    opponent: int
    bye: str
    points: float
    is_forfeit: bool


def _scores(line: str) -> Iterator[tuple[tuple[int, int], _RoundScore]]:
    """Yields each round of a record 802, by round and team number. A round takes 13 columns."""
    for found in _ROUND_SCORE.finditer(line, 24):
        opponent, bye, points, forfeit = found.groups("")
        key = round((found.end(3) - 38) / 13) + 1, parse_whole(line[4:7]) or 0
        yield (
            key,
            _RoundScore(
                int(opponent or 0), bye.upper(), parse_number(points) or 0.0, bool(forfeit)
            ),
        )


def _state(result: TeamResult, points: dict[str, float], score: _RoundScore) -> None:
    result.game_points = tuple(points[team] for team in result.teams)
    if not result.shares and score.is_forfeit and score.opponent:
        result.shares = tuple(float(own > min(points.values())) for own in result.game_points)
    elif not result.shares and not score.opponent:
        result.shares = (_BYE_SHARES.get(score.bye[:1], float(bool(score.points))),)
