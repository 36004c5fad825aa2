"""Finds in a text the names, handles and ids that the site must not show."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import takewhile

from generator.club.identity.people import Person
from generator.club.identity.run_on_aliases import run_on_parts
from generator.club.privacy.as_read import readings_of
from generator.club.privacy.forenames import other_forms
from generator.club.privacy.misspellings import Misspellings
from generator.club.privacy.phrases import Phrases, folded_words, words_in
from generator.text.bare_names import bare_name
from generator.text.names import PARTICLES, fold, spell_out_umlauts, split_name
from generator.text.spellings import spoken_form

SHORTEST_ID = 6
_SHORT_NAME = 6
_MOST_IN_A_FAMILY = 5
_AND = ("and", "und", "et", "y")
_NAMED_AFTER = re.compile(r"(s )?(opening|defen[cs]e|gambit|variation|attack|system)\b")

Form = tuple[str, ...]
"""A way to write a name, as folded words."""


class Withheld:
    """The names, handles and ids of some people, apart from the `allowed` phrases."""

    def __init__(
        self, people: Sequence[Person], allowed: Sequence[str], shown_names: Sequence[str] = ()
    ) -> None:
        """`shown_names` are allowed too, unless one is just how a withheld name is written."""
        self._terms: Phrases[str] = Phrases()
        self._parts: set[str] = set()
        self._misspelt = Misspellings()
        plain_forms = set()
        for person in people:
            shown = f" {' '.join(folded_words(person.player.name))} "
            for term in _terms(person):
                self._parts.update(word for word in folded_words(term) if not word.isdigit())
                # What the club has chosen to show, such as a first name, is no secret.
                forms = [form for form in _forms(term) if f" {' '.join(form)} " not in shown]
                if person.member and person.member.is_withheld:
                    plain_forms.update(forms)
                    self._misspelt.add(forms)
                    forms += [f for f in _shortened(term) if f" {' '.join(f)} " not in shown]
                for form in forms:
                    for inflected in (form, *_genitives(form)):
                        self._terms.add(inflected, term)
        self._allowed: Phrases[None] = Phrases()
        others = (name for name in shown_names if folded_words(name) not in plain_forms)
        for phrase in (*allowed, *(name for name in others if " " in name)):
            self._allowed.add(folded_words(phrase), None)

    def found_in(self, text: str) -> Iterator[tuple[int, str]]:
        """Yields the line of each withheld name that a reader would find, and its words there."""
        found: dict[int, list[str]] = {}
        for reading in readings_of(text):
            by_line: dict[int, list[str]] = {}
            for line, words in self._in_plain_text(reading):
                by_line.setdefault(line, []).append(words)
            found = by_line | found
        return ((line, words) for line in sorted(found) for words in found[line])

    def _in_plain_text(self, text: str) -> Iterator[tuple[int, str]]:
        written, lines = [], []
        text_lines = unicodedata.normalize("NFKC", text).split("\n")
        for number, line in enumerate(text_lines, 1):
            own = words_in(line)
            written += own
            lines += [number] * len(own)
        words = list(map(fold, written))
        covered = {index for found in self._allowed.within(words) for index in found.at}
        spelt_out = [fold(spell_out_umlauts(word)) for word in written]
        for spelling in [words] if spelt_out == words else [words, spelt_out]:
            for at, term in self._terms.within(spelling):
                if covered.issuperset(at) or _is_no_name(term, written, at):
                    continue
                covered.update(at)
                yield lines[at.start], " ".join(written[at.start : at.stop])
        for at in self._misspelt.within(words):
            name = " ".join(written[at.start : at.stop])
            if covered.isdisjoint(at) and all(written[n][0].isupper() for n in at[:: len(at) - 1]):
                covered.update(at)
                yield lines[at.start], name
        for at in _capitalised_stretches(written):
            if covered.isdisjoint(at) and self._has_name_at_ends(words, at):
                name = " ".join(written[at.start : at.stop])
                # Punctuation between the words would make them several names.
                if name in text_lines[lines[at.start] - 1]:
                    yield lines[at.start], name
        for at in _families(written):
            if at.start not in covered and self._has_name_at_ends(words, at):
                yield lines[at.start], " ".join(written[at.start : at.stop])

    def _has_name_at_ends(self, words: Sequence[str], at: range) -> bool:
        """Returns whether the first and the last of these words make a withheld name."""
        ends = words[at.start], words[at[-1]]
        return any(len(found.at) == 2 for found in self._terms.within(ends))

    def hinted_at_by(self, file_name: str) -> bool:
        """Returns whether a file's name has even part of a name: hiding it costs nothing."""
        words = folded_words(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", file_name))
        return any(self._terms.within(words)) or any(
            len(part) > 2 and part in self._parts for word in words for part in _pieces(word)
        )


def _capitalised_stretches(words: Sequence[str]) -> Iterator[range]:
    """Yields what could be a name with one or two middle names."""
    run = 0
    for index, word in enumerate(words, 1):
        run = run + 1 if len(word) > 1 and word[0].isupper() else 0
        yield from (range(index - length, index) for length in (3, 4) if length <= run)


def _families(words: Sequence[str]) -> Iterator[range]:
    """Yields what could run from a forename to a surname that it shares: `Ann, Cy and Bob Ash`."""
    for joint in range(1, len(words) - 2):
        if words[joint] in _AND and words[joint + 1][0].isupper() and words[joint + 2][0].isupper():
            before = range(joint - 1, max(joint - _MOST_IN_A_FAMILY, -1), -1)
            for start in takewhile(lambda index: words[index][0].isupper(), before):
                yield range(start, joint + 3)


def _pieces(word: str) -> Iterator[str]:
    """Yields the word, and its starts and ends that are too long to be a name by chance."""
    yield word
    for length in range(5, min(len(word), 40)):
        yield from (word[:length], word[-length:])


def _terms(person: Person) -> Iterator[str]:
    for name in dict.fromkeys((*person.names, *run_on_parts(person))):
        yield from dict.fromkeys((name, bare_name(name)))
    for numbers in person.ids.values():
        yield from (n for n in sorted(numbers) if sum(map(str.isdigit, n)) >= SHORTEST_ID)


def _forms(term: str) -> list[Form]:
    """Returns a name in either order, without middle names, and run together as in a URL."""
    forms = []
    spellings = (term, spoken_form(term), re.sub("['’]", "", term), spell_out_umlauts(term))
    for spelling in dict.fromkeys(spellings):
        given, surname = map(folded_words, split_name(spelling))
        forms += [folded_words(spelling), given + surname, surname + given, given[:1] + surname]
    forms = list(dict.fromkeys(forms))
    return [form for form in forms + [folded_words("".join(form)) for form in forms] if form]


def _shortened(term: str) -> Iterator[Form]:
    """Yields `A Ash-Oak`, `Annie Ash-Oak`, `Ann Ash`, `Ann Oak` and the like for `Ann Ash-Oak`."""
    for spelling in (term, spell_out_umlauts(term)):
        given, surname = map(folded_words, split_name(spelling))
        if given and surname and len(surname[-1]) > 1 and surname[-1].isalpha():
            yield given[0][0], *surname
            parts = [(word,) for word in surname if len(word) > 2 and word not in PARTICLES]
            for short in (surname, ("".join(surname),), *parts):
                yield from ((forename, *short) for forename in (given[0], *other_forms(given[0])))


def _genitives(form: Form) -> Iterator[Form]:
    """Yields `Ann Ashs` and the like. An apostrophe parts words, so `Ash's` needs no form."""
    if len(form[-1]) > 2 and form[-1].isalpha():
        yield *form[:-1], f"{form[-1]}s"
        if len(form) > 1:
            yield *form[:-1], f"{form[-1]}es"
            yield tuple(f"{word}s" for word in form)


def _is_no_name(term: str, written: list[str], at: range) -> bool:
    """Returns whether a match is no name after all: `will`, `a bird`, `Bird's Opening`."""
    first = written[at.start]
    if len(at) == 1:
        is_ordinary = term.istitle() and len(term) <= _SHORT_NAME and first.islower()
    elif len(first) == 1 and first.isascii() and first.lower() not in folded_words(term):
        is_ordinary = first.islower() or written[at.stop - 1].islower()
    else:
        return False
    following = " ".join(written[at.stop : at.stop + 2]).lower()
    return is_ordinary or bool(_NAMED_AFTER.match(following))
