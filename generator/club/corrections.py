"""Finding the game that each row of corrections.csv means, and changing it."""

from collections.abc import Mapping, Sequence

from generator.club.batches import Batch
from generator.club.identity import Mention, Person
from generator.club.spellings import name_key
from generator.config.content import Content
from generator.config.corrections import Amendment
from generator.model.club import Contest, Correction, Player
from generator.model.problems import InputError, Origin, Problems, refusal
from generator.model.results import Entrant, Outcome, Reading
from generator.readers.people import parse_side, side_name


def newcomers(content: Content) -> dict[Mention, Origin]:
    """The players whom corrections put into games."""
    return {
        entrant: row.origin
        for row in content.corrections
        for name in row.new_players
        for entrant in parse_side(name)
    }


def apply_corrections(
    amendments: Sequence[Amendment],
    batches: Sequence[Batch],
    by_file: Sequence[list[Contest]],
    people: Mapping[Mention, Person],
    problems: Problems,
) -> None:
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
                raise _refusal(row, message, "Put all the changes to a game in one row.")
    for contest, row in found.items():
        with problems.catching():
            games.amend(contest, row)


def _refusal(row: Amendment, message: str, hint: str) -> InputError:
    text = ", ".join(filter(None, (row.date, row.event, row.round, *row.players)))
    return refusal("correction", row.origin, message, hint, text)


class _Games:
    def __init__(
        self,
        batches: Sequence[Batch],
        by_file: Sequence[list[Contest]],
        people: Mapping[Mention, Person],
    ) -> None:
        self._people = people
        self._called: dict[str, dict[Player, None]] = {}
        for person in dict.fromkeys(people.values()):
            listed = (person.member.name, *person.member.aliases) if person.member else ()
            for name in (*person.spellings, *listed):
                self._called.setdefault(name_key(name), {})[person.player] = None
        self._played: dict[Player, list[Contest]] = {}
        self._reading: dict[Contest, Reading] = {}
        for batch, contests in zip(batches, by_file, strict=True):
            for contest in contests:
                self._reading[contest] = batch.reading
                for side in contest.sides:
                    for player in side:
                        self._played.setdefault(player, []).append(contest)

    def _named(self, entrant: Entrant) -> dict[Player, None]:
        return self._called.get(name_key(entrant.name), {})

    def _side_of(self, contest: Contest, name: str) -> int | None:
        for index, side in enumerate(contest.sides):
            if all(any(p in self._named(entrant) for p in side) for entrant in parse_side(name)):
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
        for entrant in (entrant for name in row.players for entrant in parse_side(name)):
            if not self._named(entrant):
                message = f"this matches no game: nobody is called {entrant.name}"
                raise _refusal(row, message, "Spell the name as a result file or the roster does.")
        first = self._named(parse_side(row.players[0])[0])
        fitting = [
            c for player in first for c in self._played.get(player, ()) if self._fits(c, row)
        ]
        if row.nth:
            fitting = fitting[row.nth - 1 : row.nth]
        if not fitting:
            hint = "Check the date, the event and the round against the players' games."
            raise _refusal(row, "this matches no game", hint)
        if len(fitting) > 1:
            places = ", ".join(str(contest.origin) for contest in fitting[:5])
            hint = "Add a date, event, round or game; or an `nth` column, with 2 for the second."
            raise _refusal(row, f"this matches {len(fitting)} games: {places}", hint)
        return fitting[0]

    def amend(self, contest: Contest, row: Amendment) -> None:
        sides = [self._side_of(contest, name) or 0 for name in row.players]
        changes = []
        if row.void:
            self._reading[contest].voided += 1
            contest.outcome, contest.places, contest.points = Outcome.VOID, (), ()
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
        if row.verdict and len(contest.sides) == 2:
            outcome, places, points = row.verdict
            step = -1 if first_side else 1
            contest.outcome, contest.places, contest.points = (
                outcome,
                places[::step],
                points[::step],
            )
        else:
            order = enumerate(row.finishing_order, 1)
            placed = {self._side_of(contest, name): place for place, tie in order for name in tie}
            if placed.keys() != set(range(len(contest.sides))):
                message = f"the new result must place all {len(contest.sides)} sides of this game"
                raise _refusal(row, message, "Write the finishing order: Ann > Bob = Cat.")
            contest.outcome, contest.points = Outcome.PLAYED, ()
            contest.places = tuple(placed[side] for side in range(len(contest.sides)))
        contest.scores = ()

    def _change_players(self, contest: Contest, index: int, old: str, new: str) -> None:
        leaving = {player for entrant in parse_side(old) for player in self._named(entrant)}
        staying = tuple(player for player in contest.sides[index] if player not in leaving)
        side = staying + tuple(self._people[entrant].player for entrant in parse_side(new))
        contest.sides = (*contest.sides[:index], side, *contest.sides[index + 1 :])
        # The file's rating was the other player's.
        contest.ratings = tuple(None if n == index else r for n, r in enumerate(contest.ratings))
        if contest.event:
            contest.event.spellings.setdefault(side, side_name(parse_side(new)))
