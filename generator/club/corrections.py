"""Finds the game that each row of corrections.csv means, and changes it."""

from collections.abc import Mapping, Sequence

from generator.club.batches import Batch
from generator.club.identity.people import Mention, Person
from generator.config.content import Content
from generator.config.own_tables.amendments import Amendment
from generator.model.club import Contest, Correction, Player
from generator.model.problems import InputError, Origin, Problems, input_error
from generator.model.results import Entrant, Outcome, Reading
from generator.model.sides import placed, side_name
from generator.text.entrants import parse_players
from generator.text.spellings import name_key


def newcomers(content: Content) -> dict[Mention, Origin]:
    """Returns the players whom corrections put into games, each with the origin of its row."""
    return {
        entrant: row.origin
        for row in content.corrections
        for name in row.new_players
        for entrant in parse_players(name)
    }


def apply_corrections(
    amendments: Sequence[Amendment],
    batches: Sequence[Batch],
    by_file: Sequence[list[Contest]],
    people: Mapping[Mention, Person],
    problems: Problems,
) -> None:
    """Changes the contests in place, and reports a row that doesn't fit exactly one game."""
    if not amendments:
        return
    games = _Games(batches, by_file, people)
    # All are found before any is changed, so that the order of the rows doesn't matter.
    found: dict[Contest, Amendment] = {}
    for row in amendments:
        with problems.catching():
            earlier = found.setdefault(games.find(row), row)
            if earlier is not row:
                message = f"line {earlier.origin.line} corrects this game already"
                raise _row_error(row, message, "Put all the changes to a game in one row.")
    for contest, row in found.items():
        with problems.catching():
            games.amend(contest, row)


def _row_error(row: Amendment, message: str, hint: str) -> InputError:
    text = ", ".join(filter(None, (row.date, row.event, row.round, *row.players)))
    return input_error("correction", row.origin, message, hint, text)


class _Games:
    """The club's contests, indexed by player and by name."""

    def __init__(
        self,
        batches: Sequence[Batch],
        by_file: Sequence[list[Contest]],
        people: Mapping[Mention, Person],
    ) -> None:
        self._people = people
        self._players_by_name: dict[str, dict[Player, None]] = {}
        for person in dict.fromkeys(people.values()):
            listed = (person.member.name, *person.member.aliases) if person.member else ()
            for name in (*person.spellings, *listed):
                self._players_by_name.setdefault(name_key(name), {})[person.player] = None
        self._contests_of: dict[Player, list[Contest]] = {}
        self._reading: dict[Contest, Reading] = {}
        for batch, contests in zip(batches, by_file, strict=True):
            for contest in contests:
                self._reading[contest] = batch.reading
                for player in contest.players:
                    self._contests_of.setdefault(player, []).append(contest)

    def _players_called(self, entrant: Entrant) -> dict[Player, None]:
        return self._players_by_name.get(name_key(entrant.name), {})

    def _side_of(self, contest: Contest, name: str) -> int | None:
        for index, side in enumerate(contest.lineup):
            if all(
                any(p in self._players_called(entrant) for p in side)
                for entrant in parse_players(name)
            ):
                return index
        return None

    def _fits(self, contest: Contest, row: Amendment) -> bool:
        event = contest.event.name if contest.event else ""
        pairs = (row.event, event), (row.round, contest.round), (row.game_title, contest.game_title)
        return (
            contest.date.startswith(row.date)
            and all(wanted.casefold() in ("", actual.casefold()) for wanted, actual in pairs)
            and len({self._side_of(contest, name) for name in row.players} - {None}) == 2
        )

    def find(self, row: Amendment) -> Contest:
        """Returns the game that the row means. Raises `InputError` unless exactly one fits."""
        for entrant in (entrant for name in row.players for entrant in parse_players(name)):
            if not self._players_called(entrant):
                message = f"this matches no game: nobody is called {entrant.name}"
                raise _row_error(
                    row, message, "Spell the name as a result file or the roster does."
                )
        first = self._players_called(parse_players(row.players[0])[0])
        fitting = [
            c for player in first for c in self._contests_of.get(player, ()) if self._fits(c, row)
        ]
        if row.nth:
            fitting = fitting[row.nth - 1 : row.nth]
        if not fitting:
            hint = "Check the date, the event and the round against the players' games."
            raise _row_error(row, "this matches no game", hint)
        if len(fitting) > 1:
            places = ", ".join(str(contest.origin) for contest in fitting[:5])
            hint = "Add a date, event, round or game; or an `nth` column, with 2 for the second."
            raise _row_error(row, f"this matches {len(fitting)} games: {places}", hint)
        return fitting[0]

    def amend(self, contest: Contest, row: Amendment) -> None:
        """Makes the row's changes to the contest, and records them as its correction."""
        sides = [self._side_of(contest, name) or 0 for name in row.players]
        changes = []
        if row.void:
            self._reading[contest].voided += 1
            contest.outcome = Outcome.VOID
            contest.sides = tuple(side._replace(place=0, points=0.0) for side in contest.sides)
            changes.append("void")
        elif row.verdict or row.finishing_order:
            self._change_result(contest, row, sides[0])
            changes.append("result")
        for side, old, new in zip(sides, row.players, row.new_players, strict=True):
            if new:
                self._change_players(contest, side, old, new)
        changes += ["player"] * any(row.new_players)
        contest.correction = Correction(tuple(changes), row.note)

    def _change_result(self, contest: Contest, row: Amendment, first_side: int) -> None:
        sides = [side._replace(score=None) for side in contest.sides]
        if row.verdict and len(sides) == 2:
            verdict = row.verdict.reversed() if first_side else row.verdict
            contest.outcome, contest.sides = verdict.outcome, verdict.given_to(sides)
            return
        order = enumerate(row.finishing_order)
        places = {self._side_of(contest, name): place for place, tie in order for name in tie}
        if places.keys() != set(range(len(sides))):
            message = f"the new result must place all {len(sides)} sides of this game"
            raise _row_error(row, message, "Write the finishing order: Ann > Bob = Cat.")
        is_shared_by_all = len(sides) > 2 and len(set(places.values())) == 1
        contest.outcome = Outcome.UNRATED if is_shared_by_all else Outcome.PLAYED
        contest.sides = placed(sides, [places[index] for index in range(len(sides))])

    def _change_players(self, contest: Contest, index: int, old: str, new: str) -> None:
        leaving = {
            player for entrant in parse_players(old) for player in self._players_called(entrant)
        }
        staying = tuple(player for player in contest.sides[index].players if player not in leaving)
        players = staying + tuple(self._people[entrant].player for entrant in parse_players(new))
        # The file's rating was the other player's.
        side = contest.sides[index]._replace(players=players, rating=None)
        contest.sides = (*contest.sides[:index], side, *contest.sides[index + 1 :])
        if contest.event:
            contest.event.spellings.setdefault(players, side_name(parse_players(new)))
