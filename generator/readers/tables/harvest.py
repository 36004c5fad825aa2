"""What the layouts share in going through a table's rows: results, headings and faults."""

from dataclasses import dataclass, field

from generator.model.problems import Problems
from generator.model.results import Result
from generator.readers.containers.sheets import Row
from generator.readers.lines import looks_like_result
from generator.readers.source import Source
from generator.readers.tables.cells import VALUES, Holding, is_total, kind_of, may_be_surname
from generator.readers.tables.occasions import Occasions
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
        dated = len(cells) == 2 and all(headings.under(c)[:2] != headings[:2] for c in cells)
        if len(cells) == 1 or dated:
            self.occasions.take_heading(row)
        return len(cells) == 1 or dated
