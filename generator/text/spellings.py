"""Decides which spellings are certainly one name, and which of them to show."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from generator.text.names import is_suffix

# `Im` is left alone: written so, it is a surname.
_TITLE = re.compile(r"(?!Im )(?i:W?[GIFC]M|NM|A[GIFC]M|Mr|Dr)\.? +(?=\S)")
_DEGREE = re.compile(r"(?:(?:Prof|Dr)\.? ?)+")
_NICKNAME = re.compile(r'\([^\W\d_]+\)|\[[^\W\d_]+\]|"[^\W\d_]+"')
_NAME_MARKS = str.maketrans("", "", " .-'’")


def without_title(name: str) -> str:
    """Strips a title. Before a single word it must be in capitals: `GM Hikaru`, not `Dr Who`."""
    title = _TITLE.match(name)
    if not title:
        return name
    rest = name[title.end() :]
    return rest if " " in rest or "," in rest or (title[0].isupper() and len(rest) > 2) else name


def _is_words(text: str) -> bool:
    letters = text.translate(_NAME_MARKS)
    return bool(letters) and all(unicodedata.category(char)[0] in "LM" for char in letters)


def _is_part_of_a_name(text: str) -> bool:
    """A part may have a nickname or a clan's tag in it: `Zuhao (Luke)`."""
    return _is_words(_NICKNAME.sub("", text))


def _parts(name: str) -> list[str]:
    """Returns a name's parts in spoken order: `Hua, Gary, Jr` gives `Gary`, `Hua` and `Jr`."""
    name = without_title(name)
    parts = [part.strip() for part in name.split(",") if part.strip()]
    if "," not in name or not parts or not all(map(_is_part_of_a_name, parts)):
        return [name]
    parts = [part for part in parts if not _DEGREE.fullmatch(part)] or parts
    suffixes = [part for part in parts[1:] if is_suffix(part)]
    names = [part for part in parts if part not in suffixes]
    if len(names) > 2:
        return [name]
    if len(names) == 2 and " " in names[1] and is_suffix(names[1].split()[-1]):
        names[1], suffix = names[1].rsplit(" ", 1)
        suffixes.insert(0, suffix)
    return [*reversed(names), *suffixes]


@lru_cache(maxsize=1 << 16)
def name_key(name: str) -> str:
    """Returns a key that ignores case, spacing, Unicode form, full stops, order and title."""
    spoken = " ".join(_parts(unicodedata.normalize("NFKC", name)))
    return " ".join(spoken.casefold().replace("’", "'").replace(".", " ").split()) or name


def _recased(word: str) -> str:
    if not _is_words(word) or word in {"II", "III", "IV"}:
        return word
    return re.sub(r"\bMc(\w)", lambda match: "Mc" + match[1].upper(), word.title())


def spoken_form(name: str) -> str:
    """Returns `Gary Hua` for `HUA, GARY`. A lone word keeps its capitals: it may be a handle."""
    parts = _parts(name)
    all_capitals = "".join(parts).isupper() and (len(parts) > 1 or " " in parts[0])
    return " ".join(
        " ".join(map(_recased, part.split()))
        if all_capitals or (index and part.isupper())
        else part
        for index, part in enumerate(parts)
    )


def fullest(spellings: Iterable[str]) -> str:
    """Returns the spelling with the most letters; among equals, the first in mixed case."""

    def fullness(name: str) -> tuple[int, bool, bool]:
        letters = [char for char in "".join(_parts(name)) if char.isalnum()]
        bare = "".join(letters)
        return len(letters), not (bare.isupper() or bare.islower()), not bare.isascii()

    return max(spellings, key=fullness)


def filing_form(spellings: Iterable[str], shown: str) -> str:
    """Returns the spelling of `shown` that has its surname before a comma, else `shown`."""
    with_comma = (name for name in spellings if "," in name and name_key(name) == name_key(shown))
    return without_title(next(with_comma, shown))
