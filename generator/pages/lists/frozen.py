"""The pages of a list as it stood at the end of each month, quarter or season."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.analysis.ratings.frozen_lists import Frozen
from generator.analysis.ratings.ranking import Ranked
from generator.list_report import ListReport
from generator.model import addresses
from generator.model.seasons import Span
from generator.pages.lists.ratings import (
    LEADERS,
    RATING_COLUMNS,
    ROWS_PER_PAGE,
    ranks_on,
    rating_row,
    tally,
    tally_columns,
)
from generator.render.files import Export, Page, SiteFile, fixed, paged
from generator.report import Report


class HistoryRow(NamedTuple):
    """One period in the index of a list's history."""

    span: Span
    leader: Ranked | None
    players: int


def files(report: Report) -> Iterator[SiteFile]:
    """Yields a page and a CSV for each period of each list, and each list's index of periods."""
    for rating_list in report.shown_lists:
        frozen = rating_list.frozen
        if not frozen:
            continue
        columns, periods = tally_columns(report, rating_list), []
        for index, period in enumerate(frozen):
            rows = [(row, moved) for row, moved in period.rows if row.rank]
            leaders = [row for row, _ in rows[:LEADERS]]
            periods.append(HistoryRow(period.span, leaders[0] if leaders else None, len(rows)))
            export = _export(rating_list, period)
            address = addresses.frozen_list(rating_list.name, period.span)
            since = frozen[index - 1].span.last if index else None
            for table_page in paged(period.rows, address, ROWS_PER_PAGE):
                active = [(row, moved) for row, moved in table_page.rows if row.rank]
                data = {
                    "list": rating_list,
                    "span": period.span,
                    "nearby": [other.span for other in frozen[max(index - 1, 0) : index + 2]],
                    "table_page": table_page,
                    "total": len(rows),
                    "active": active,
                    "inactive": [row for row, _ in table_page.rows if not row.rank],
                    "ranks": ranks_on(table_page, [row for row, _ in active]),
                    "leaders": leaders,
                    "is_first": index == 0,
                    "columns": columns,
                    "tallies": {
                        row.player: tally(rating_list, row.player, since, period.span.last)
                        for row, moved in active
                        if columns and moved.games
                    },
                    "export": export.address,
                }
                yield Page(table_page.address, "frozen.html", data)
            yield export
        data = {"list": rating_list, "periods": periods[::-1]}
        yield Page(rating_list.tabs["history"], "history.html", data)


def _export(rating_list: ListReport, frozen: Frozen) -> Export:
    return Export(
        addresses.list_export(rating_list.name, f"history/{frozen.span.slug}"),
        (*RATING_COLUMNS, "places_gained", "rating_change", "new_games"),
        (
            (*rating_row(row), places, None if change is None else fixed(change, 2), games)
            for row, (places, change, games) in frozen.rows
        ),
    )
