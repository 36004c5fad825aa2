"""A table with a row for each player in each game."""

from itertools import groupby

from generator.model.problems import InputError, input_error
from generator.model.results import Result
from generator.readers.containers.sheets import Row
from generator.readers.placings import Finish, group_into_sides, leave_unrated, ranked
from generator.readers.tables.cells import DREW, LOST, NO, WON, YES, Holding
from generator.readers.tables.columns import Column, with_noun
from generator.readers.tables.harvest import Harvest
from generator.readers.tables.occasions import Titles, find_occasion, may_be_date
from generator.readers.tables.plan import Plan
from generator.readers.tables.player_cells import NameReader, bare_names
from generator.readers.tables.regions import Region, filled
from generator.readers.tables.scores import settle_scores
from generator.text.entrants import ABSENT, is_error
from generator.text.names import fold
from generator.text.numbers import parse_number, parse_place

_KEYS = ("match", "game", "date", "time", "event", "section", "round")
"""The roles that tell games apart."""
_ENDINGS = ("place", "score", "winner", "result")


def fit(region: Region, columns: list[Column]) -> Plan | None:
    """Returns how the table can be read with a row for each player in each game, if it can."""
    plan = Plan("player-rows", region, columns)
    said = [c for c in columns if c.holds_names and c.noun in ("player", "forename")]
    said = [c for c in said if c.pinned] or [c for c in said if not c.has("winner", "loser")]
    unknown = [c for c in columns if c.holds_names and not c.noun and not c.has("winner")]
    said.sort(key=lambda column: (not column.heading.known, "id" in column.header.lower()))
    unknown.sort(key=lambda column: -len(column.people))
    if not (said or unknown) or any(column.has("opponent") for column in columns):
        return None
    if {("1",), ("2",)} <= {column.heading.qualifiers for column in said}:
        return None
    if not said and any(unknown[0].people & other.people for other in unknown[1:]):
        return None
    plan.give("player", (said or unknown)[:1])
    plan.give("surname", with_noun(columns, "surname")[:1])
    if not _find_ending(plan):
        return None
    plan.give("team", [c for c in with_noun(plan.unused, "team") if c.heading.known][:1])
    find_occasion(plan)
    _find_keys(plan)
    if not _makes_games(plan):
        return None
    if not said:
        plan.guess(f"{plan['player'][0].label} is taken for the players", plan["player"])
    is_summed = any(column.noun == "standing" for column in columns)
    is_each_once = len(set(plan["player"][0].cells)) == len(plan["player"][0].cells)
    if is_summed and is_each_once and not plan["player"][0].pinned:
        return None
    if is_summed or (is_each_once and not (plan["date"] or plan["game"] or plan["match"])):
        plan.guess("these are taken for games, although they look like standings", plan["player"])
    return plan


def _find_ending(plan: Plan) -> bool:
    unused = plan.unused
    plain = [c for c in unused if c.heading.known or c.pinned] + [
        c for c in unused if not c.heading.known
    ]
    scores = [c for c in with_noun(plain, "score") if c.holds(Holding.NUMBER) or c.heading.known]
    totals = [column for column in scores if "tot" in column.header.lower()]
    # The parts of a score, such as `scores.sheep` and `scores.grain`, are added up.
    are_parts = len({column.header.partition(".")[0] for column in scores}) == 1 < len(scores)
    are_parts = (are_parts and not totals) or all(column.pinned for column in scores)
    plan.give("score", scores if are_parts else (totals or scores)[:1])
    plan.give(
        "place",
        [
            c
            for c in with_noun(plain, "place")
            if c.numbers or (c.heading.known and not c.holds(Holding.NAME, share=1))
        ][:1],
    )
    plan.give("winner", [c for c in plain if c.has("winner") and c.noun in ("", "player")][:1])
    for column in with_noun(plain, "result")[:1]:
        # Under `Result`, numbers other than 1, ½ and 0 are places or scores.
        numbers = set(column.numbers) if column.holds(Holding.NUMBER, share=1) else set()
        if numbers <= {0, 0.5, 1} or column.pinned or plan["place"] or len(column.numbers) < 4:
            plan.give("result", [column])
        else:
            are_places = 1 in numbers and numbers <= set(range(1, 13))
            plan.give("place" if are_places else "score", [column])
            plan.guess(
                f"{column.label} is taken for {'places' if are_places else 'scores'}", [column]
            )
    if len(scores) > 1 and not totals and len(plan.roles) == 2:
        doubt = "and its like are added up to a score" if are_parts else "is taken for the score"
        plan.guess(f"{scores[0].label} {doubt}", scores[:1])
    return any(plan[role] for role in _ENDINGS)


def _find_keys(plan: Plan) -> None:
    """Finds the columns that number the games. An id that no two players share is no game's."""
    players = plan["player"][0].cells

    def is_shared(column: Column) -> bool:
        return len(set(zip(column.cells, players, strict=True))) > len(set(column.cells))

    numbers = with_noun(plan.unused, "match", "board", "number", "game", "event", "timestamp")
    numbers = [c for c in numbers if c.heading.known or c.noun in ("match", "game")]
    numbers += [c for c in plan.unused if c.header.endswith("#") and c not in numbers]
    numbers = [column for column in numbers if is_shared(column) and _holds_runs(column)]
    plan.give("match", [column for column in numbers if column.heading.known] or numbers[:1])
    if plan["time"] and not is_shared(plan["time"][0]):
        del plan.roles["time"]
    if not any(plan[role] for role in _KEYS) and len(set(players)) < len(players):
        runs = [c for c in plan.unused if not c.noun and is_shared(c) and len(set(c.cells)) > 1]
        plan.give("match", [column for column in runs if _holds_runs(column)][:1])
        if plan["match"]:
            plan.guess(f"{plan['match'][0].label} is taken to tell games apart", plan["match"])


def _holds_runs(column: Column) -> bool:
    """Returns whether it says which game, as its header does, or keeps a value for some rows."""
    runs = sum(1 for _ in groupby(filter(None, column.cells)))
    said = column.noun in ("match", "game") and not column.heading.qualifiers
    return said or column.pinned != "" or runs <= len(column.cells) / 2


def _makes_games(plan: Plan) -> bool:
    """With nothing to tell games apart, names and points are a league table."""
    if not any(plan[role] for role in _KEYS):
        return False
    rows = plan.region.rows[:300]
    games = _games(plan, [row for row in rows if plan.text(row.cells, "player")])
    return 2 * sum(len(game) for game in games if len(game) > 1) > sum(map(len, games))


def _games(plan: Plan, rows: list[Row]) -> list[list[Row]]:
    """Returns the rows of each game. What is written only on a game's first row holds below it."""
    columns = plan.indexes(*_KEYS)
    games: dict[tuple[object, ...], list[Row]] = {}
    key: tuple[object, ...] = ("",) * len(columns)
    dates, above = plan.indexes("date")[:1], ""
    was_blank = False
    for row in rows:
        is_blank = not any(row.cells[index] for index in columns)
        for index in dates:
            above = row.cells[index] or above
            row = Row(row.line, [*row.cells[:index], above, *row.cells[index + 1 :]])
        own = tuple(fold(row.cells[column]) for column in columns)
        if any(cell and cell != known for cell, known in zip(own, key, strict=False)):
            key = own
        elif was_blank and not is_blank:
            key = (*own, row.line)  # The same day and title, written again, start another game.
        was_blank = is_blank
        games.setdefault(key, []).append(row)
    return [game for rows in games.values() for game in _replays(plan, rows)]


def _replays(plan: Plan, rows: list[Row]) -> list[list[Row]]:
    """Splits rows where a player comes again, if that leaves whole games."""
    games: list[dict[str, Row]] = [{}]
    for row in rows:
        name = _name(row, plan).casefold()
        if name in games[-1]:
            games.append({})
        games[-1][name] = row
    if len(games) == 1 or plan["match"] or min(map(len, games)) < 2:
        return [rows]
    doubt = "a player who comes again with the same date and title is taken to start another game"
    if doubt not in plan.doubts:
        plan.guess(doubt, plan["player"])
    return [list(game.values()) for game in games]


def read(plan: Plan, harvest: Harvest) -> None:
    """Adds a result for each game, and reports the rows that give none."""
    reader = _Reader(plan, harvest)
    rows: list[Row] = []
    for row in plan.region.rows:
        name = _name(row, plan)
        is_heading = filled(row) == 1 and (
            not name or may_be_date(name) or Titles().under(name)[:2] != ("", "")
        )
        if is_heading:
            reader.add(rows)
            rows = []
        if reader.names[name].groups and not is_heading and (rows or filled(row) > 1):
            rows.append(row)
        elif name or is_heading or any(plan.text(row.cells, role) for role in _ENDINGS):
            reader.refuse(row)
    reader.add(rows)


class _Reader:
    def __init__(self, plan: Plan, harvest: Harvest) -> None:
        self._plan, self._harvest = plan, harvest
        cells = {_name(row, plan) for row in plan.region.rows}
        numbered = bool(plan["player"][0].pinned) and plan["player"][0].holds(Holding.NUMBER)
        self.names = NameReader(cells, literal=False, numbers=numbered)
        self._scores = settle_scores(plan.region.rows, plan.indexes("score"), harvest.source)

    def add(self, rows: list[Row]) -> None:
        """Adds the games of the rows that stand under one heading."""
        harvest = self._harvest
        for game in _games(self._plan, rows):
            with harvest.problems.catching():
                harvest.skipped += len(game)
                if result := self.result(game):
                    harvest.skipped -= len(game)
                    harvest.add(result, game[0])

    def refuse(self, row: Row) -> None:
        """Reports a row with no player, unless it is a heading or a total."""
        if not self._harvest.take_aside(row):
            name = _name(row, self._plan)
            fault = f"has the error {name} for a name" if is_error(name) else "names no player"
            message = f"this row {fault}, so it is left out"
            self._harvest.leave_out(
                row, "missing-player", message, "Fill in the name, or delete the row."
            )

    def result(self, rows: list[Row]) -> Result | None:
        """Returns the game of these rows. Raises `InputError` at a row that spoils it."""
        self._refuse_repeats(rows)
        finishes = list(map(self._finish, rows))
        sides = group_into_sides(finishes)
        source = self._harvest.source
        origin = source.at(rows[0].line)
        if len(sides) < 2:
            message = "this game has only one side, so it is left out"
            hint = (
                "Give the rows of one game the same date, game and number, and two sides or more."
            )
            self._harvest.problems.warning("lone-player", origin, message, hint, rows[0].text)
            return None
        result = ranked(origin, sides, source.options.low_wins)
        placed = any(finish.place for finish in finishes)
        won = any(finish.won for finish in finishes)
        scored = any(side.score is not None for side in result.sides)
        marks = {self._mark(row) for row in rows}
        # Everyone wins or loses a cooperative game together.
        if not (placed or won or scored) or ((marks <= WON | YES or marks <= LOST) and not placed):
            leave_unrated(result)
        for side in sides:
            places = {member.place for member in side} - {None}
            if len(places) > 1:
                fault = "has another place than their partner"
            elif placed and not places:
                fault = "has no place, though others in this game do"
            elif scored and not (placed or won) and all(m.score is None for m in side):
                fault = "has no score, though others in this game do"
            else:
                continue
            row = next(row for row, own in zip(rows, finishes, strict=True) if own is side[0])
            hint = (
                "Give each side one place or score, and delete the row of anyone who didn't play."
            )
            raise self._fault("unranked-player", row, fault, hint)
        return result

    def _refuse_repeats(self, rows: list[Row]) -> None:
        firsts: dict[str, Row] = {}
        for row in rows:
            first = firsts.setdefault(_name(row, self._plan).casefold(), row)
            if first is not row:
                hint = "If these are two games, number the games in a column called match."
                raise self._fault(
                    "self-play", row, f"is in this game already, on line {first.line}", hint
                )

    def _finish(self, row: Row) -> Finish:
        team, place, score = (
            self._plan.text(row.cells, role) for role in ("team", "place", "score")
        )
        parts = [self._scores.get(row.cells[index]) for index in self._plan.indexes("score")]
        known = [part for part in parts if part is not None]
        rank, points = parse_place(place), sum(known) if known else None
        if place.lower() not in ABSENT and not (rank is not None and rank >= 0):
            fault, hint = f'has "{place}", which is not a place', "Write 1 for first, 2 for second."
            raise self._fault("illegal-place", row, fault, hint)
        if score.lower() not in ABSENT and points is None:
            raise self._fault(
                "bad-score", row, f'has "{score}", which is not a score', "Write a number."
            )
        # Some count their places from 0.
        shift = any(0 in column.numbers for column in self._plan["place"])
        players = self.names[_name(row, self._plan)].players
        partnership = "" if team in ("-", "–", "—") else team
        return Finish(
            players, partnership, self._won(row), rank if rank is None else rank + shift, points
        )

    def _mark(self, row: Row) -> str:
        text = self._plan.text(row.cells, "result" if self._plan["result"] else "winner")
        number = parse_number(text)
        return text.casefold() if number is None else f"{number:g}"

    def _won(self, row: Row) -> bool:
        """Returns whether they came first, alone or not, by a mark or by the winner's name."""
        word = self._mark(row)
        if word in LOST | NO or word in WON | YES | DREW | {"0.5"}:
            return word not in LOST | NO
        if not self._plan["result"] and parse_number(word) is None:
            own = {fold(_name(row, self._plan)), fold(self._plan.text(row.cells, "team"))}
            return not own.isdisjoint(bare_names(word))
        hint = "If this column holds places or scores, call it place or score."
        raise self._fault(
            "unreadable-result", row, f'has "{word}", which is not a win, a draw or a loss', hint
        )

    def _fault(self, kind: str, row: Row, fault: str, hint: str) -> InputError:
        origin = self._harvest.source.at(row.line)
        return input_error(kind, origin, f"{_name(row, self._plan)} {fault}", hint, row.text)


def _name(row: Row, plan: Plan) -> str:
    return f"{plan.text(row.cells, 'player')} {plan.text(row.cells, 'surname')}".strip()
