"""Takes from a name what people type beside it: a class, a rating, an e-mail address."""

import re

from generator.text.spellings import spoken_form

E_MAIL = re.compile(r"(?<![^\s<(\[,;])([^\s@<(\[,;]+)@[^\s@]+\.[^\s>)\],;]+")
_IN_BRACKETS = re.compile(r"""[(\[{<（][^()\[\]{}<>（）]*(?:[)\]}>）]|$)|["“„][^"“”„]*["”“]""")
_NUMBERED = re.compile(r"[#-]?(?:[UuOo]-?)?\d+[^\W\d_]{0,2}[.,]?|[^\w&+/]+")
_JOINED = re.compile(r"(?<=[^\W\d_])[._](?=[^\W\d_]{2})")


def bare_name(name: str) -> str:
    """Returns `Ann Ash` for `Ann Ash (U12)`, `Ann Ash 1650`, `Ann_Ash` or `ann.ash@example.org`.

    A number stays after a single word, as it is all that tells `Player 1` from `Player 2`.
    """
    text = _IN_BRACKETS.sub(" ", E_MAIL.sub(" ", name))
    if not any(map(str.isalpha, text)):
        if address := E_MAIL.search(name):
            return " ".join(re.findall(r"[^\W\d_]+", address[1])).title() or address[1]
        text = re.sub(r"""[()\[\]{}<>（）"“”„]""", " ", name)
    words = [_parted(word) for word in re.sub(r"\s+,", ",", text).split()]
    text = " ".join(word for word in words if not _NUMBERED.fullmatch(word)).strip(", ")
    return text if len(spoken_form(text).split()) > 1 else " ".join(words).strip(", ") or name


def _parted(word: str) -> str:
    """Parts `J.Smith` and `Ann_Ash`. A handle such as `dark_knight` has no capitals, and stays."""
    parts = _JOINED.split(word)
    if "." in word and not any(map(str.isdigit, word)):
        return _JOINED.sub(lambda mark: ". " if mark.start() == 1 else " ", word)
    return " ".join(parts) if all(part.istitle() and part.isalpha() for part in parts) else word
