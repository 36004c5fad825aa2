"""Finds a name in which one long word has a slip, such as `Sophie MacDonald` for `McDonald`."""

from collections.abc import Iterable, Iterator, Sequence

from rapidfuzz.distance import OSA

_SHORTEST_WORD = 7
"""In a shorter word, one letter is too often another name: Hall and Hill, Daniel and Daniela."""


class Misspellings:
    """A set of names, each as folded words, to search for with a slip in the first or last word."""

    def __init__(self) -> None:
        self._ends: dict[tuple[int, tuple[str, ...]], set[str]] = {}
        """By which end may differ and the other words, that end's right spellings."""
        self._lengths: set[int] = set()

    def add(self, names: Iterable[tuple[str, ...]]) -> None:
        """Adds those of the names that have several words."""
        for name in (name for name in names if name[1:]):
            for end, rest in ((0, name[1:]), (-1, name[:-1])):
                if len(name[end]) >= _SHORTEST_WORD and name[end].isalpha():
                    self._ends.setdefault((end, rest), set()).add(name[end])
                    self._lengths.add(len(name))

    def within(self, words: Sequence[str]) -> Iterator[range]:
        """Yields the indexes of each near miss in these folded words."""
        for length in sorted(self._lengths):
            for start in range(len(words) - length + 1):
                name = tuple(words[start : start + length])
                if any(
                    OSA.distance(name[end], right) == 1
                    for end, rest in ((0, name[1:]), (-1, name[:-1]))
                    for right in self._ends.get((end, rest), ())
                ):
                    yield range(start, start + length)
