"""Finds whole phrases in text, whatever its case, accents, punctuation and line breaks."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from typing import Generic, NamedTuple, TypeVar

from generator.text.names import fold

Label = TypeVar("Label")

# Scripts that are written without spaces, where each character has to count as a word.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_WORD = re.compile(rf"[{_UNSPACED}]|[^\W\d_{_UNSPACED}]+|\d+")


def words_in(text: str) -> list[str]:
    """Returns the words as written. Letters and digits split where they meet: `fide1503014`."""
    return _WORD.findall(unicodedata.normalize("NFKC", text).replace(" & ", " and "))


def folded_words(text: str) -> tuple[str, ...]:
    """Returns the words in lower case and without accents."""
    return tuple(map(fold, words_in(text)))


class Found(NamedTuple, Generic[Label]):
    """A phrase that was found in a text."""

    at: range
    """The indexes of its words."""
    label: Label


class Phrases(Generic[Label]):
    """A set of labelled phrases to search for."""

    def __init__(self) -> None:
        self._labels: dict[tuple[str, ...], Label] = {}
        self._lengths: dict[str, set[int]] = {}

    def add(self, phrase: tuple[str, ...], label: Label) -> None:
        """Adds a phrase of folded words. One that is there already keeps its label."""
        if phrase:
            self._labels.setdefault(phrase, label)
            self._lengths.setdefault(phrase[0], set()).add(len(phrase))

    def within(self, words: Sequence[str]) -> Iterator[Found[Label]]:
        """Yields the phrases in these folded words; at each start, the longest first."""
        for start, word in enumerate(words):
            for length in sorted(self._lengths.get(word, ()), reverse=True):
                phrase = tuple(words[start : start + length])
                if len(phrase) == length and phrase in self._labels:
                    yield Found(range(start, start + length), self._labels[phrase])
