"""A list as it stood at the end of each month, quarter or season."""

from collections.abc import Iterator

from generator.analysis.ranking import Frozen
from generator.pages import addresses
from generator.pages.files import Export, Page, SiteFile, fixed, paged
from generator.pages.ratings import RATING_COLUMNS, ROWS_PER_PAGE, rating_row
from generator.pages.report import ListReport, Report


def files(report: Report) -> Iterator[SiteFile]:
    for rating_list in report.lists:
        frozen = rating_list.frozen
        data: dict[str, object] = {"list": rating_list, "frozen": frozen[::-1]}
        if frozen:
            yield Page(rating_list.tabs["history"], "history.html", data)
        for index, one in enumerate(frozen):
            export = _export(rating_list, one)
            address = addresses.frozen_list(rating_list.name, one.span)
            for leaf in paged([row for row in one.rows if row[0].rank], address, ROWS_PER_PAGE):
                data = {
                    "list": rating_list,
                    "span": one.span,
                    "nearby": [other.span for other in frozen[max(index - 1, 0) : index + 2]],
                    "leaf": leaf,
                    "export": export.address,
                }
                yield Page(leaf.address, "frozen.html", data)
            yield export


def _export(rating_list: ListReport, frozen: Frozen) -> Export:
    return Export(
        addresses.list_export(rating_list.name, f"history/{frozen.span.slug}"),
        (*RATING_COLUMNS, "places_gained", "rating_change", "new_games"),
        (
            (*rating_row(row), places, None if change is None else fixed(change, 2), games)
            for row, (places, change, games) in frozen.rows
        ),
    )
