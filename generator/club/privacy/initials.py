"""Shortens a name to a first name and an initial."""

import re
from itertools import takewhile

from generator.text.bare_names import E_MAIL, bare_name
from generator.text.names import PARTICLES, is_suffix, split_name
from generator.text.spellings import spoken_form, without_title

BETWEEN_TWO_PEOPLE = re.compile(r"(\s*[&/]\s*| (?:and|und) )")
_EAST_ASIAN = re.compile("[\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af ]{2,}")
_INITIALS = re.compile(r"(?:[^\W\d_]\.-?)*[^\W\d_]\.?")


def with_initial(name: str) -> str:
    """Returns `Pieter M.` for `Pieter van der Molen`. A single word stays.

    Where the first word could be the surname, as in `Plimsoll T`, both are cut short: `T. P.`
    """
    bare = bare_name(name)
    if E_MAIL.search(name) and not re.search(r"\w", E_MAIL.sub("", name)):
        # An address may begin with either name.
        return " ".join(map(_initial, bare.split()[:2]))
    parts = BETWEEN_TWO_PEOPLE.split(bare)
    parts[::2] = map(_shortened, parts[::2])
    return "".join(parts)


def _shortened(name: str) -> str:
    name = without_title(name)
    if _EAST_ASIAN.fullmatch(name):
        # The surname comes first, and has no initial that would not give it away.
        return name.split()[-1] if " " in name else name[max(len(name) - 2, 1) :]
    given, surname = split_name(name)
    if not (given and surname):
        return _initial(surname or given) if " " in name else name
    words = [word for word in name.split() if not is_suffix(word)]
    if "," not in name and len(words) > 1:
        if _is_initials(words[-1], name) and not _is_initials(words[0], name):
            return f"{_initial(words[-1])} {_initial(' '.join(words[:-1]))}"
        capitals = list(takewhile(_is_in_capitals, words))
        if 0 < len(capitals) < len(words) and not words[-1].isupper():
            if len("".join(capitals)) <= 2:  # `LI Wei`, or `AJ Smith`
                return f"{_initial(words[0])} {_initial(words[-1])}"
            given, surname = " ".join(words[len(capitals) :]), " ".join(capitals)
    initial = _initial(surname)
    return f"{spoken_form(f'{given} {initial[0]}').split()[0]} {initial}"


def _is_in_capitals(word: str) -> bool:
    return word.isupper() and not _INITIALS.fullmatch(word)


def _is_initials(word: str, name: str) -> bool:
    """`TJ` counts too, unless the whole name is in capitals."""
    is_pair = len(word) == 2 and word.isupper() and not name.isupper()
    return is_pair or bool(_INITIALS.fullmatch(word))


def _initial(surname: str) -> str:
    words = surname.split() or [""]
    word = next((word for word in words if word.lower() not in PARTICLES), words[-1])
    return f"{next(filter(str.isalnum, word), word[:1]).upper()}."
