"""What the layouts share in going through a table's rows: results, headings and faults."""

from dataclasses import dataclass, field

from generator.model.problems import Problems
from generator.model.results import Result
from generator.model.teams import TeamList, TeamResult
from generator.readers.containers.sheets import Row
from generator.readers.lines import looks_like_result
from generator.readers.source import Source
from generator.readers.tables.cells import VALUES, Holding, is_total, kind_of, may_be_surname
from generator.readers.tables.occasions import Occasions, date_number
from generator.readers.tables.regions import filled


@dataclass
class Harvest:
    """All that is gathered from the tables of one file."""

    source: Source
    occasions: Occasions
    results: list[Result] = field(default_factory=list)
    problems: Problems = field(default_factory=Problems)
    """Those of single rows. An error among them becomes a warning if such rows are rare."""
    skipped: int = 0
    names: set[str] = field(default_factory=set)
    """The folded names in all the file's tables, which show whether `Ann & Bob` is two people."""
    without_players: list[tuple[Result, TeamResult]] = field(default_factory=list)
    """Teams' results, each with a stand-in that takes its row's date, event and round."""

    def finish(self, problems: Problems, *, of_page: bool) -> None:
        """Settles dates and sections, and hands teams' results to the boards of their section."""
        stand_ins = [stand_in for stand_in, _ in self.without_players]
        self.occasions.finish(self.results + stand_ins, problems, of_page=of_page)
        lists = {(stand_in.event, stand_in.section): TeamList() for stand_in in stand_ins}
        in_play = set()
        for result in self.results if lists else ():
            if result.board and (key := (result.event, result.section)) in lists:
                result.board = result.board._replace(source=lists[key])
                in_play.add(key)
        for stand_in, own in self.without_players:
            own.date, own.round = stand_in.date, stand_in.round
            lists[key := (stand_in.event, stand_in.section)].results.append(own)
            if key not in in_play and (own.shares or own.game_points):
                message = "no game of this match's section names its players, so it is left out"
                hint = "Write it with the event and the division of the other matches."
                self.problems.warning("missing-player", own.origin, message, hint)
            self.skipped += key not in in_play

    def add(self, result: Result, row: Row) -> None:
        """Adds a result, with the date and the event that its row gives."""
        self.occasions.describe(result, row.cells)
        self.results.append(result)

    def leave_out(
        self, row: Row, kind: str, message: str, hint: str, *, error: bool = False
    ) -> None:
        """Reports a row that gives no result."""
        report = self.problems.error if error else self.problems.warning
        report(kind, self.source.at(row.line), message, hint, row.text)
        self.skipped += 1

    def take_aside(self, row: Row) -> bool:
        """Takes a sub-heading, a remark or a total. Returns False for any other row."""
        cells = [cell for cell in row.cells if cell]
        words = [cell for cell in cells if kind_of(cell) not in VALUES | {Holding.EMPTY}]
        if words and is_total(words[0]) and not (words[1:] and may_be_surname(words[0])):
            return True
        if filled(row) == 1 and words and looks_like_result(words[0]):
            message = "this looks like a result but is no row of the table, so it is left out"
            self.leave_out(row, "unreadable-line", message, "Give it the table's columns.")
            return True
        headings = self.occasions.headings
        dated = len(cells) == 2 and (
            all(headings.under(c)[:2] != headings[:2] for c in cells) or bool(date_number(cells))
        )
        if len(cells) == 1 or dated:
            self.occasions.take_heading(row)
        return len(cells) == 1 or dated
