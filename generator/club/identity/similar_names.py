"""Finds names that may be one person's.

Each name is filed under a few keys that a lookalike would share, so no pass compares all pairs.
"""

import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import OSA

from generator.club.identity.people import Person
from generator.text.names import fold, is_suffix
from generator.text.spellings import name_key

SHORTEST_FOR_A_TYPO = 6
"""Below this, names one letter apart are usually two: Jim and Tim."""
SHORTEST_SURNAME_FOR_A_TYPO = 5
MOST_COMPARED = 12
"""How many of the names that are filed under one key are compared."""

Words = tuple[str, ...]
Key = tuple[str, ...]


def name_words(name: str) -> Words:
    """Returns a name's words in spoken order, in lower case and without accents."""
    return tuple(fold(name_key(name)).replace("-", " ").replace("'", "").split())


def similar_pairs(people: Sequence[Person]) -> list[tuple[Person, Person]]:
    """Returns each two people with similar names, the earlier first. Guests are left out."""
    names = [
        (person, words)
        for person in people
        if not person.guest
        for words in dict.fromkeys(map(name_words, (*person.spellings, person.own_name)))
        if words
    ]
    filed: dict[Key, list[int]] = {}
    for index, (_, words) in enumerate(names):
        has_initial = len(words[0]) == 1
        for key in (*keys_of(words), *(_initial_keys(words) if has_initial else ())):
            filed.setdefault(key, []).append(index)
    pairs: dict[tuple[Person, Person], None] = {}
    for index, (person, words) in enumerate(names):
        keys = (*keys_of(words), *_shortened(words), *_initial_keys(words))
        for near in sorted({n for key in keys for n in filed.get(key, ())[:MOST_COMPARED]}):
            if names[near][0] is not person and alike(words, names[near][1]):
                pairs[names[min(index, near)][0], names[max(index, near)][0]] = None
    return list(pairs)


def digits_of(words: Words) -> str:
    """Returns a name's numbers. They are part of its keys, as numbered names differ on purpose."""
    return " ".join(re.findall(r"\d+", " ".join(words)))


def one_letter_less(text: str) -> set[str]:
    """Returns the text, and it without each letter in turn. Texts a slip apart share one."""
    return {text, *(text[:i] + text[i + 1 :] for i in range(len(text)))}


def keys_of(words: Words) -> Iterator[Key]:
    """Yields the keys that a name is filed under."""
    digits, text = digits_of(words), "".join(words)
    yield "order", *sorted(words)
    spellings = one_letter_less(text) if len(text) >= SHORTEST_FOR_A_TYPO else [text]
    yield from (("letters", digits, spelling) for spelling in spellings)
    if len(words) > 1:
        yield "ends", digits, words[0], words[-1]


def _shortened(words: Words) -> Iterator[Key]:
    """Yields the keys of this name with its first word cut short, or left out."""
    if len(words) > 1:
        digits = digits_of(words)
        yield from (("ends", digits, words[0][:n], words[-1]) for n in range(1, len(words[0])))
        yield from (("ends", digits, word, words[-1]) for word in words[1:-1])


def _initial_keys(words: Words) -> Iterator[Key]:
    """Yields the keys that a name shares with its initial and a slip in its surname."""
    if len(words) > 1 and len(words[-1]) >= SHORTEST_SURNAME_FOR_A_TYPO - 1:
        digits = digits_of(words)
        yield from (("initial", digits, words[0][0], end) for end in one_letter_less(words[-1]))


def alike(one: Words, other: Words) -> bool:
    """Returns whether two names that share a key are worth a warning."""
    if sorted(one) == sorted(other) or "".join(one) == "".join(other):
        return True
    if len(one) > 1 and len(other) > 1:
        if one[-1] == other[-1]:
            if _given_names_agree(one, other) or _has_extra_first_name(one, other):
                return True
        elif _is_initial_and_slip(one, other):
            return True
    # `Player A` and `Player B`, like `Jr` and `Sr`, differ on purpose.
    if any(len(word) == 1 or is_suffix(word) for word in set(one) ^ set(other)):
        return False
    long_enough = max(len("".join(one)), len("".join(other))) >= SHORTEST_FOR_A_TYPO
    return long_enough and OSA.distance("".join(one), "".join(other)) == 1


def _given_names_agree(one: Words, other: Words) -> bool:
    given = zip(one[:-1], other[:-1], strict=False)
    return all(a.startswith(b) or b.startswith(a) for a, b in given)


def _has_extra_first_name(one: Words, other: Words) -> bool:
    """`Mary Ann Ash` may be `Ann Ash`, but `Mary A Ash` is hardly `A Ash`."""
    short, long = sorted((one, other), key=len)
    return len(short) < len(long) and long[-len(short) :] == short and len(short[0]) > 1


def _is_initial_and_slip(one: Words, other: Words) -> bool:
    return (
        1 in (len(one[0]), len(other[0]))
        and _given_names_agree(one, other)
        and max(len(one[-1]), len(other[-1])) >= SHORTEST_SURNAME_FOR_A_TYPO
        and one[-1][0] == other[-1][0]
        and OSA.distance(one[-1], other[-1]) == 1
    )
