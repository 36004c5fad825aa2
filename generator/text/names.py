"""Compares, splits and sorts people's names."""

import unicodedata

SUFFIXES = frozenset({"jr", "sr", "ii", "iii", "iv"})
PARTICLES = frozenset(
    {"al", "bin", "da", "das", "de", "dei", "del", "della", "den", "der", "di", "dos", "du", "el"}
    | {"la", "le", "mac", "mc", "st", "ten", "ter", "van", "von", "zu", "zur"}
)
# Letters that Unicode doesn't take apart into a base and an accent.
_PLAIN_LETTERS = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i", "ħ": "h"}
)
_UMLAUTS = str.maketrans(
    {"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"}
    | {"Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "Ø": "Oe", "Å": "Aa"}
)


def spell_out_umlauts(text: str) -> str:
    """Returns `Moeller` for `Möller`, as it is typed where the keyboard has no `ö`."""
    return text if text.isascii() else unicodedata.normalize("NFC", text).translate(_UMLAUTS)


def fold(text: str) -> str:
    """Returns the text in lower case, with the accents taken off Latin letters only."""
    if text.isascii():
        return text.lower()
    kept: list[str] = []
    for char in unicodedata.normalize("NFKD", text).casefold().translate(_PLAIN_LETTERS):
        if not (unicodedata.combining(char) and kept and kept[-1].isascii()):
            kept.append(char)
    return unicodedata.normalize("NFC", "".join(kept))


def is_suffix(word: str) -> bool:
    """Returns whether the word is a suffix of a name, such as `Jr` or `III`."""
    return word.lower().strip(".,") in SUFFIXES


def split_name(name: str) -> tuple[str, str]:
    """Returns the given names and the surname.

    The surname is the part before a comma, else the last word with its particles, passing over
    `Jr` and `III`.
    """
    before, comma, after = name.partition(",")
    if comma and not all(map(is_suffix, after.split())):
        return after.strip(), before.strip()
    words = before.split()
    while len(words) > 1 and is_suffix(words[-1]):
        words.pop()
    cut = max(len(words) - 1, 0)
    # A capitalised first word is a given name, though it looks like a particle: Van Morrison.
    while cut > 0 and words[cut - 1].lower().rstrip(".") in PARTICLES:
        if cut == 1 and not words[0].islower():
            break
        cut -= 1
    return " ".join(words[:cut]), " ".join(words[cut:])


def sort_key(name: str, filed_as: str = "") -> tuple[str, ...]:
    """Returns the key that sorts by surname. `filed_as`, such as `Hua, Gary`, shows the surname."""
    given, surname = split_name(filed_as or name)
    return fold(surname), fold(given), filed_as or name, name
