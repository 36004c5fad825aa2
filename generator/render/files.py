"""The kinds of file in a site before they are rendered, and helpers to page and shard them."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Generic, NamedTuple, TypeVar

Item = TypeVar("Item")


class Page(NamedTuple):
    """A file that a template renders from `data`."""

    address: str
    template: str
    """The template's name under templates/pages/."""
    data: Mapping[str, object]


@dataclass(frozen=True)
class Columns:
    """Rows that are at hand as blocks of columns, which is how they are quickest to write."""

    blocks: Iterable[Sequence[Sequence[object]]]

    def __iter__(self) -> Iterator[Sequence[object]]:
        return (row for columns in self.blocks for row in zip(*columns, strict=True))


class Export(NamedTuple):
    """A CSV file. None is an empty cell, and text is escaped so that it can't run as a formula."""

    address: str
    header: Sequence[str]
    rows: Iterable[Sequence[object]]


class Script(NamedTuple):
    """JSON for the browser, as a script that sets `clubrankData[name]`: file:// forbids fetch."""

    address: str
    name: str
    value: object


class Asset(NamedTuple):
    """A file that is written as it is."""

    address: str
    data: bytes


SiteFile = Page | Export | Script | Asset


class Numeral(str):
    """A number already formatted for an export. Its minus sign is not escaped as a formula."""

    __slots__ = ()


def fixed(number: float, decimals: int) -> Numeral:
    """Returns the number with exactly so many decimals, and never as minus zero."""
    return Numeral(f"{number:z.{decimals}f}")


@dataclass(frozen=True, slots=True)
class TablePage(Generic[Item]):
    """One page of a long table. The `pager` macro links it to the others."""

    rows: Sequence[Item]
    number: int
    count: int
    first_address: str

    def address_of(self, number: int) -> str:
        """Returns the address of the table's page with this number, counted from 1."""
        if number == 1:
            return self.first_address
        return f"{self.first_address.removesuffix('.html')}/page/{number}.html"

    @property
    def address(self) -> str:
        return self.address_of(self.number)

    @property
    def nearby(self) -> list[int]:
        """The pager's page numbers: the first, the last, this one and its neighbours."""
        around = range(max(self.number - 1, 1), min(self.number + 1, self.count) + 1)
        return sorted({1, *around, self.count})


def paged(rows: Sequence[Item], address: str, size: int) -> Iterator[TablePage[Item]]:
    """Splits rows into pages of `size`. Yields at least one page, the first at `address`."""
    count = max(-(-len(rows) // size), 1)
    for index in range(count):
        yield TablePage(rows[index * size : (index + 1) * size], index + 1, count, address)


def batched(items: Iterable[Item], size: int) -> Iterator[list[Item]]:
    """Yields the items `size` at a time, as `itertools.batched` does from Python 3.12."""
    source = iter(items)
    return iter(lambda: list(islice(source, size)), [])


class Shard(NamedTuple):
    """One of several parts of the site's files, so that processes can make them in parallel."""

    number: int = 0
    parts: int = 1
    slug: str | None = None
    """If set, of the players, events and others that have slugs, it has only this one."""

    def of(
        self, items: Sequence[Item], slug_of: Callable[[Item], str] | None = None
    ) -> Sequence[Item]:
        """Returns the items that belong to this shard."""
        if slug_of and self.slug is not None:
            return [item for item in items if slug_of(item) == self.slug]
        return items[self.number :: self.parts]


WHOLE = Shard()
