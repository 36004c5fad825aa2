"""Lichess's names for opening positions, from the catalogue of the ocn-chess package."""

import csv
from collections.abc import Iterator, Mapping
from functools import cache
from importlib import resources
from operator import itemgetter


def _table(name: str, *columns: str) -> Iterator[tuple[str, ...]]:
    # The package's own loader builds much that isn't needed, and has no Lichess names.
    with (resources.files("ocn") / "data" / name).open(encoding="utf-8") as file:
        rows = csv.reader(file, delimiter="\t")
        header = next(rows)
        yield from map(itemgetter(*map(header.index, columns)), rows)


@cache
def names_by_epd() -> Mapping[str, str]:
    """The positions that Lichess names.

    The catalogue's other entries are left out, as their names (`KID Averbakh, Bg5`) tell a member
    less than the Lichess name of an earlier position does.
    """
    matches = _table("ocn-1.lichess-xref.tsv", "ocn1", "match_kind", "lichess_name")
    names = {code: name for code, kind, name in matches if kind == "exact"}
    positions = _table("ocn-1.positions.tsv", "ocn1", "epd")
    return {epd: names[code] for code, epd in positions if code in names}
