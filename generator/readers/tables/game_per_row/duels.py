"""Reads the rows of a table whose games have two sides."""

from collections import Counter
from collections.abc import Callable
from functools import cache, cached_property
from typing import NamedTuple

from generator.model.problems import Origin
from generator.model.results import Entrant, Outcome, Result
from generator.model.sides import Colour, Side
from generator.readers.containers.sheets import Row
from generator.readers.lines import parse_game
from generator.readers.pairings import UNKNOWN, make_bye, pairing
from generator.readers.tables.cells import COLOUR_LETTERS, Holding, kind_of
from generator.readers.tables.columns import sample_of
from generator.readers.tables.game_per_row.endings.ending import Ending, RowFault, Sides
from generator.readers.tables.game_per_row.endings.ending_reader import EndingReader
from generator.readers.tables.game_per_row.roles.side_columns import BETWEEN_SIDES
from generator.readers.tables.game_per_row.roles.side_roles import side_roles
from generator.readers.tables.game_per_row.team_rows import TeamRows
from generator.readers.tables.game_per_row.terms import TermsReader
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.occasions import cells_getter
from generator.readers.tables.plan import Plan
from generator.readers.tables.player_cells import NameReader, bare_names
from generator.readers.tables.regions import filled
from generator.text.entrants import Entrants, is_bye, is_defaulted, is_error, is_nobody
from generator.text.names import fold
from generator.text.numbers import means_unrated, parse_rating, parse_whole
from generator.text.result_words import UNFINISHED, is_walkover

_RATING = Side._fields.index("rating")


class _SideCells(NamedTuple):
    """All that a row says of one side, apart from how it fared."""

    players: Entrants
    rating: float | None
    colour: Colour
    team: str
    names: set[str]
    """Folded, for finding the side that a winner's name means."""
    made: dict[int, Side[Entrant]]
    """The side that each plain ending has given so far, by the ending's `id`."""


class DuelReader:
    """Reads the rows of a table of two sides. Each distinct cell is worked out only once."""

    def __init__(self, plan: Plan, names: NameReader, harvest: Harvest) -> None:
        self._plan, self._names, self._harvest = plan, names, harvest
        self._roles = side_roles(plan)
        self._endings = EndingReader(plan, harvest.source)
        self._ratings = [plan.indexes(f"rating{number}") for number in (1, 2)]
        self._teams = TeamRows(plan, harvest)
        self._has_boards = self._teams.has_boards
        self._terms = TermsReader(plan, harvest)
        sample = sample_of(plan.region)
        self._endings.settle(
            [(r.cells, (self._side(r, 0).names, self._side(r, 1).names)) for r in sample]
        )

    def read(self) -> None:
        """Adds a result for each row, and reports those that give none."""
        plan, harvest = self._plan, self._harvest
        first_cells, second_cells = (
            cells_getter(plan.indexes(role, *_about_side(n), "guest", "colour1"))
            for n, role in enumerate((self._roles * 2)[:2], 1)
        )
        ending_key, path = self._ending_key(), harvest.source.path
        firsts: dict[tuple[str, ...], _SideCells] = {}
        seconds: dict[tuple[str, ...], _SideCells] = {}
        known: dict[tuple[object, ...], Ending | RowFault] = {}
        is_rated = any(self._ratings)
        # Bound once, as the loop may run a million times.
        append, describe, new = harvest.results.append, harvest.occasions.describe, tuple.__new__
        for row in plan.region.rows:
            line, cells = row
            if self._has_boards and self._teams.take_heading(row):
                continue
            if not (first := firsts.get(key := first_cells(cells))):
                first = firsts[key] = self._side(row, 0)
            if not (second := seconds.get(key := second_cells(cells))):
                second = seconds[key] = self._side(row, 1)
            if not (ending := known.get(told := ending_key(cells))):
                ending = known[told] = self._endings.read(cells, (first.names, second.names))
            if (one := first.made.get(id(ending))) and (other := second.made.get(id(ending))):
                if is_rated:
                    one = _rated(one, self._rating(row, 0) or first.rating)
                    other = _rated(other, self._rating(row, 1) or second.rating)
                append(result := Result((one, other), new(Origin, (path, line))))
                describe(result, cells)
            elif (
                type(ending) is Ending
                and ending.verdict.played
                and first.players
                and second.players
            ):
                result = self._add(row, first, second, ending)
                if (
                    not (self._has_boards or self._terms.indexes or first.team)
                    and first.colour == second.colour != "black"
                    and not ending.warning
                ):
                    first.made[id(ending)], second.made[id(ending)] = result.sides
            else:
                self._read_other(row, first, second, ending)
        self._teams.finish()

    def _ending_key(self) -> Callable[[list[str]], tuple[object, ...]]:
        """Returns a function that gives the same for all rows that end in the same way."""
        plan, endings = self._plan, self._endings
        said = cells_getter(endings.indexes)
        if not (endings.needs_names or endings.notes):
            return said
        names = cells_getter(plan.indexes(*self._roles, *_about_side(1), *_about_side(2)))

        @cache
        def may_name(cell: str) -> bool:
            return kind_of(cell) in (Holding.NAME, Holding.TEXT) or fold(cell) in self._names.words

        def key(cells: list[str]) -> tuple[object, ...]:
            noted = endings.notes_forfeit(cells), endings.notes_retirement(cells)
            if not endings.needs_names:
                return noted, *said(cells)
            # A winner who is spelt as in the first column wins alike, whoever they are.
            own = names(cells)
            told = [
                own.index(cell) if cell and own.count(cell) == 1 else cell for cell in said(cells)
            ]
            is_plain = 0 in told or 1 in told or not any(map(may_name, said(cells)))
            return (noted, *told) if is_plain else (noted, *told, own)

        return key

    def _side(self, row: Row, index: int) -> _SideCells:
        plan, cells = self._plan, row.cells
        if self._roles == ["pairing"]:
            both = BETWEEN_SIDES.split(cells[plan["pairing"][0].index])
            texts = [both[index] if len(both) == 2 else ""]
        else:
            texts = [cells[at] for at in plan.indexes(self._roles[index])]
        surname, team, handle, guest, colour = (
            plan.text(cells, role) for role in (*_about_side(index + 1), "guest", "colour1")
        )
        named = [self._names[f"{text} {surname}".strip()] for text in texts]
        # In a table of doubles, a singles player may stand in both of their side's columns.
        players = tuple(dict.fromkeys(player for one in named for player in one.players))
        cells_named = zip(texts, named, strict=True)
        if any(text.strip("-–—0") and not one.groups for text, one in cells_named):
            players = ()  # A partner who isn't named would make it a game of singles.
        if parse_whole(guest) == index + 1:
            players = tuple(player._replace(guest=True) for player in players)
        figure = named[0].figure if len(players) == 1 and (named[0].figure or 0) >= 100 else None
        is_colour = len(colour) in (1, 4, 5, 7)  # w, weiß, white, schwarz
        stated = COLOUR_LETTERS.get(colour[:1].lower(), "") if is_colour else ""
        return _SideCells(
            players,
            figure,
            "white" if self._roles[0] == "white" else stated or named[0].colour,
            team or self._header_team(index),
            {fold(p.name) for p in players}.union(
                {fold(team), fold(handle)} - {""}, *map(bare_names, texts)
            ),
            {},
        )

    def _header_team(self, index: int) -> str:
        """On a match card, the teams' names head the columns of their players."""
        if not self._has_boards or self._roles == ["pairing"]:
            return ""
        columns = [self._plan[role][0] for role in self._roles]
        unknown = all(column.header and not column.heading.known for column in columns)
        return columns[index].header if unknown and not columns[0].heading.is_name else ""

    def _add(self, row: Row, first: _SideCells, second: _SideCells, ending: Ending) -> Result:
        harvest = self._harvest
        origin = harvest.source.at(row.line)
        colour = first.colour
        if ending.warning:
            kind, message, hint = ending.warning
            harvest.problems.warning(kind, origin, message, hint, row.text)
        ratings = self._rating(row, 0) or first.rating, self._rating(row, 1) or second.rating
        board, teams = self._teams.board(row, (first.team, second.team))
        if colour == "black":
            teams = teams[::-1]
            first, second, ratings = second, first, ratings[::-1]
            ending = ending if ending.by_colour else ending.reversed()
        result = pairing(
            origin,
            first.players,
            second.players,
            ending.verdict,
            scores=ending.scores,
            ratings=ratings,
            coloured=bool(colour),
        )
        result.board = board
        if ending.sets or any(teams):
            sets = tuple(zip(*ending.sets, strict=True)) or ((), ())
            result.sides = tuple(
                side._replace(team=team, sets=own)
                for side, team, own in zip(result.sides, teams, sets, strict=True)
            )
        if self._terms.indexes:
            self._terms.apply(result, row, swapped=colour == "black")
        harvest.add(result, row)
        return result

    def _rating(self, row: Row, side: int) -> float | None:
        for index in self._ratings[side]:
            text = row.cells[index]
            if (rating := parse_rating(text)) or means_unrated(text):
                return rating
            message = "this is not a rating, so the game is read without it"
            origin = self._harvest.source.at(row.line)
            self._harvest.problems.warning(
                "bad-rating", origin, message, "Write a number, or nothing.", text
            )
        return None

    def _read_other(
        self, row: Row, first: _SideCells, second: _SideCells, ending: Ending | RowFault
    ) -> None:
        """Reads a row that is no played game: an unplayed one, a bye, a heading or a fault."""
        harvest = self._harvest
        if self._roles == ["pairing"] and self._read_sentence(row):
            return
        first, second = (_without_bye(side) for side in (first, second))
        if first.players and second.players:
            row, ending = self._with_missing_comma(row, ending, (first.names, second.names))
            if isinstance(ending, Ending):
                self._add(row, first, second, ending)
            elif not (len(row.cells) > 3 and harvest.take_aside(row)):
                harvest.leave_out(row, *ending)
            return
        texts = [row.cells[index] for index in self._plan.indexes(*self._roles)]
        present = first if first.players else second
        verdict = ending.verdict if isinstance(ending, Ending) else UNFINISHED
        is_forfeit = verdict.outcome is Outcome.FORFEIT
        has_bye = any(map(is_bye, row.cells))
        if is_walkover(self._plan.text(row.cells, "result")):
            verdict = UNFINISHED  # That gives the point to whoever is there, on either side.
        is_nameless = all(not text or is_nobody(text) or is_bye(text) for text in texts)
        if (
            is_nameless
            and not any(map(is_error, texts))
            and self._teams.add_without_players(row, (first.team, second.team), texts)
        ):
            return
        if present.players and (has_bye or is_forfeit or any(map(is_defaulted, texts))):
            self._add_alone(row, present, int(present is second), Ending(verdict), bye=has_bye)
        elif present.players and verdict is UNFINISHED and self._waits_for_later_round(row):
            self._add_alone(row, present, int(present is second), Ending(verdict), bye=True)
        elif all(map(is_defaulted, texts)):
            harvest.skipped += 1  # A board that both teams left empty is no slip.
        elif error := next(filter(is_error, texts), ""):
            message = f"this row has the error {error} for a name, so it is left out"
            harvest.leave_out(row, "error-cell", message, "Mend the formula, or type the name.")
        elif not harvest.take_aside(row) and (present.players or not self._is_blank(texts, ending)):
            message = "this row doesn't name two players, so it is left out"
            hint = "Fill in both names. For a bye, write BYE as the opponent."
            harvest.leave_out(row, "missing-player", message, hint)

    def _waits_for_later_round(self, row: Row) -> bool:
        """Returns whether the row is a knockout's bye: one of several names alone in its round."""
        return self._is_alone(row) and self._alone_by_round[self._round_of(row)] > 1

    def _round_of(self, row: Row) -> tuple[str, ...]:
        return tuple(row.cells[index] for index in self._plan.indexes("event", "section", "round"))

    @cached_property
    def _alone_by_round(self) -> Counter[tuple[str, ...]]:
        rows = self._plan.region.rows if self._plan["round"] else []
        return Counter(self._round_of(row) for row in rows if self._is_alone(row))

    def _is_alone(self, row: Row) -> bool:
        return filled(row) == 1 + sum(map(bool, self._round_of(row))) > 1

    def _is_blank(self, texts: list[str], ending: Ending | RowFault) -> bool:
        """Returns whether a row with no names is a total, or is waiting to be filled in."""
        unnamed = all(text in ("", "0") or is_defaulted(text) or is_bye(text) for text in texts)
        single = isinstance(ending, Ending) and ending.verdict.played and ending.scores == UNKNOWN
        return unnamed and not (single and self._roles[0] != "winner" and not any(texts))

    def _add_alone(
        self, row: Row, present: _SideCells, index: int, ending: Ending, *, bye: bool
    ) -> None:
        cell = present._replace(colour="")
        teams = [self._side(row, n).team for n in (0, 1)]
        result = self._add(row, cell._replace(team=teams[0]), cell._replace(team=teams[1]), ending)
        make_bye(result, index, next(filter(is_bye, row.cells), ""))
        result.outcome = Outcome.BYE if bye else Outcome.FORFEIT

    def _with_missing_comma(
        self, row: Row, ending: Ending | RowFault, sides: Sides
    ) -> tuple[Row, Ending | RowFault]:
        """Moves a result back from the column before its own, where a row lacks an empty cell."""
        for index in self._plan.indexes("result")[:1]:
            before = self._plan.columns[index - 1]
            strayed = kind_of(row.cells[index - 1]) is Holding.RESULT and not before.holds(
                Holding.RESULT
            )
            if index and strayed and not any(row.cells[index:]) and before.noun in ("date", ""):
                cells = [*row.cells[: index - 1], "", *row.cells[index - 1 : -1]]
                return Row(row.line, cells), self._endings.read(cells, sides)
        return row, ending

    def _read_sentence(self, row: Row) -> bool:
        text = row.cells[self._plan["pairing"][0].index]
        if result := parse_game(text, self._harvest.source.at(row.line)):
            self._harvest.add(result, row)
        return bool(result)


def _about_side(number: int) -> tuple[str, ...]:
    return f"surname{number}", f"team{number}", f"handle{number}"


def _rated(side: Side[Entrant], rating: float | None) -> Side[Entrant]:
    """Does what `_replace` would, in a third of the time."""
    return tuple.__new__(Side, (*side[:_RATING], rating, *side[_RATING + 1 :]))


def _without_bye(side: _SideCells) -> _SideCells:
    return side._replace(players=()) if any(is_bye(p.name) for p in side.players) else side
