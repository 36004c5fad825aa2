"""Finds who may be a withheld member under another name.

A miss publishes a name, and a false match only costs a row of the roster. So this takes more for
alike than `identity/similar_names.py` does.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations, product

from rapidfuzz.distance import OSA

from generator.club.identity.people import Person
from generator.club.identity.run_on_aliases import run_on_parts
from generator.club.identity.similar_names import (
    Key,
    Words,
    alike,
    digits_of,
    keys_of,
    name_words,
    one_letter_less,
)
from generator.club.privacy.forenames import other_forms
from generator.club.privacy.initials import BETWEEN_TWO_PEOPLE
from generator.text.bare_names import bare_name
from generator.text.names import PARTICLES, is_suffix, spell_out_umlauts

_SCHOOL_CLASS = re.compile(r"\d\d?[a-z]|y\d\d?")
_MOST_WORDS = 6
_SHORTEST_WORD = 3
_SHORTEST_FOR_A_SLIP = 4
_SHORTEST_FOR_TWO_SLIPS = 7


def resembling(
    people: Sequence[Person], others: Sequence[Person]
) -> Iterator[tuple[Person, Person]]:
    """Yields each of `people` with each of the `others` whose name could be theirs."""
    filed: dict[Key, list[tuple[int, Words]]] = {}
    called: dict[Words, set[int]] = {}
    for index, person in enumerate(people):
        for words in _forms((*person.names, *run_on_parts(person))):
            for pair in product(other_forms(words[0]), words[1:]):
                called.setdefault(pair, set()).add(index)
            for key in {*_keys(words), *_lone_keys(words, "word", "alone")}:
                filed.setdefault(key, []).append((index, words))
    for other in others if filed else ():
        found: set[int] = set()
        # Partners may be taken for one name: `Ash/Birch`.
        partners = (part for name in other.names for part in BETWEEN_TWO_PEOPLE.split(name)[::2])
        for words in _forms({*other.names, *partners}):
            keys = set(_keys(words))
            # An online opponent called Ann is no likelier to be Ann Ash than anyone else is.
            if not other.guest:
                keys.update(_lone_keys(words, "alone", "word"))
            near = {entry for key in keys for entry in filed.get(key, ())}
            found |= {index for index, own in near if _could_be_one(own, words)}
            found.update(*(called.get(pair, ()) for pair in permutations(words[:_MOST_WORDS], 2)))
        yield from ((people[i], other) for i in sorted(found) if people[i] is not other)


def _forms(names: Iterable[str]) -> set[Words]:
    """Returns the names as written, and without brackets, umlauts, particles, suffixes or class."""
    forms = set()
    for name in names:
        bare = bare_name(name)
        for words in map(name_words, {name, bare, spell_out_umlauts(bare)}):
            main = tuple(word for word in words if word not in PARTICLES and not is_suffix(word))
            forms |= {words, main if len(main) > 1 else words}
            forms.add(words[:-1] if words and _SCHOOL_CLASS.fullmatch(words[-1]) else words)
    return forms - {()}


def _keys(words: Words) -> Iterator[Key]:
    yield from keys_of(words)
    if len(words) == 1:
        yield "run together", _letters(words[0])
    digits = digits_of(words)
    for word, other in permutations(words[:_MOST_WORDS], 2):
        yield "run together", word + other
        yield "run together", word[0] + other
        for spelling in one_letter_less(word) if len(word) > 1 else ():
            yield "two words", digits, spelling, other[0]


def _lone_keys(words: Words, among_others: str, alone: str) -> Iterator[Key]:
    """Yields the keys by which a name of one word meets the longer names that have it."""
    for word in words:
        if len(word) >= _SHORTEST_WORD and word.isalpha():
            yield alone if len(words) == 1 else among_others, word


def _letters(handle: str) -> str:
    return re.sub(r"[\W\d_]", "", handle)


def _could_be_one(one: Words, other: Words) -> bool:
    short, long = sorted((one, other), key=len)
    if digits_of(one) == digits_of(other) and alike(one, other):
        return True
    if len(long) == 1:
        # A slip in a handle's number. Names such as `P0001` and `Player1` are numbered on purpose.
        is_numbered = re.fullmatch(r"[^\W\d_]*\d+", one[0]) and len(one[0]) == len(other[0])
        is_long = len(_letters(one[0])) >= _SHORTEST_FOR_A_SLIP
        return is_long and not is_numbered and _letters(one[0]) == _letters(other[0])
    pairs = list(permutations(long[:_MOST_WORDS], 2))
    if len(short) == 1:
        together = {first + last for a, last in pairs for first in (a, a[0])}
        return short[0] in long or _letters(short[0]) in together - set(long)
    return any(_words_agree((short[0], short[-1]), pair) for pair in pairs)


def _words_agree(one: tuple[str, str], other: tuple[str, str]) -> bool:
    """One word must be the same but for a slip. The other may also be cut short."""
    both = list(zip(one, other, strict=True))
    return any(_is_slip(a, b) for a, b in both) and all(
        _is_slip(a, b) or a.startswith(b) or b.startswith(a) for a, b in both
    )


def _is_slip(one: str, other: str) -> bool:
    length = max(len(one), len(other))
    slips = (length >= _SHORTEST_FOR_A_SLIP) + (length >= _SHORTEST_FOR_TWO_SLIPS)
    return length > 1 and OSA.distance(one, other) <= slips
