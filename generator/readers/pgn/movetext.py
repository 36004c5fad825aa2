"""Splits a game's movetext into the words of its main line and its closing result."""

import re
from collections.abc import Callable
from dataclasses import dataclass

DOUBLE_FORFEIT = "0-0"

_LONGEST_WORD = 200
"""A longer word is no move, and stripping its annotations would take quadratic time."""
_MOST_WORDS = 1 << 18
_CLOSINGS = frozenset({"1-0", "0-1", "1/2-1/2", "*", "+:-", "-:+", "-:-"})
_BRACE_COMMENT = re.compile(r"\{[^}]*\}?")
_ANY_COMMENT = re.compile(r"\{[^}]*\}?|;.*|^%.*|\[%[^\[\]\n]*\]", re.MULTILINE)
_BRACKET = re.compile("[()]")
_COMMENT_OR_BRACKET = re.compile(f"({_ANY_COMMENT.pattern}|[()])", re.MULTILINE)
_SPACED_RESULT = re.compile(r"(?<!\S)(1|0|1/2|½) [-–] (1|0|1/2|½)(?!\S)")
_NUMBER = re.compile(r"^\d*[.…]+|^\d+$")
_ANNOTATION = re.compile(r"(?:\$\d+|e\.p\.?|(?<=[36])ep|[-+#!?=/~,±∓∞⩲⩱□†‡‼⁇⁈⁉])++$")
_SPELLINGS = str.maketrans(
    dict(zip("♔♕♖♗♘♚♛♜♝♞–—‑−×", "KQRBNKQRBN----x", strict=True))
    | dict.fromkeys("♙♟\ufe0e\ufe0f\ufeff\u200b", "")
)
_SYNONYMS = {
    **dict.fromkeys(("½-½", "½:½", "1/2", "0.5-0.5", "=-="), "1/2-1/2"),
    **dict.fromkeys(("--", "Z0", "0000", "@@@@"), "--"),
    **dict.fromkeys(("N", "D", "ep", "RR"), ""),  # Novelty, diagram, en passant, editor's remark
    "1:0": "1-0",
    "0:1": "0-1",
}


Movetext = tuple[tuple[str, ...], str, bool, bool, bool]
"""The moves, unchecked and without numbers, checks or annotations, a null move being `--`; the
result after them, if there is one; whether more words follow that; whether a variation is open;
whether a move is marked as mate."""


@dataclass(slots=True)
class Annotation:
    """What follows one move of the main line, as it is written."""

    comments: str = ""
    variation: str = ""
    """The first one, without its brackets, comments and own variations."""


def read_movetext(body: str, double_forfeit: bool = False) -> Movetext:
    """Returns the parts of the movetext, as `Movetext` lists them.

    `0-0` is castling, except where the game is a double forfeit or has no other move.
    """
    text, open_variation = _main_line(body, " ")
    words, mate = _words(text), "#" in text
    if words and words[-1] in _CLOSINGS and _CLOSINGS.isdisjoint(moves := words[:-1]):
        return moves, words[-1], False, open_variation, mate
    if closings := _CLOSINGS.intersection(words):
        end = min(map(words.index, closings))
    elif DOUBLE_FORFEIT in words and (double_forfeit or words[0] == DOUBLE_FORFEIT):
        end = len(words) - 1 - words[::-1].index(DOUBLE_FORFEIT)
    else:
        return words, "", False, open_variation, mate
    leftovers = end + 1 < len(words) and not _CLOSINGS.issuperset(words[end + 1 :])
    return words[:end], words[end], leftovers, open_variation, mate and not leftovers


def annotations(body: str, plies: int) -> list[Annotation]:
    """Returns what follows each of the main line's first moves. It must have that many."""
    found = [Annotation()]  # For what stands before the first move.
    depth, variation = 0, ""
    for index, part in enumerate(_COMMENT_OR_BRACKET.split(body)):
        if index % 2 == 0:
            if depth == 0:
                found += [Annotation() for _ in _words(part)]
                if len(found) > plies + 1:
                    break
            elif depth == 1:
                variation += f" {part}"
        elif part == "(":
            depth += 1
        elif part == ")" and depth:
            depth -= 1
            if depth == 0:
                found[-1].variation = found[-1].variation or variation
                variation = ""
        elif depth == 0:
            found[-1].comments += part
    return found[1 : plies + 1]


def locate(body: str, index: int) -> tuple[int, str]:
    """Returns the line offset and the line's text for the main line's word at `index`."""
    text, _ = _main_line(body, lambda match: _blank(match[0]))
    for offset, line in enumerate(text.split("\n")):
        index -= len(_words(line))
        if index < 0:
            return offset, body.split("\n")[offset].strip()
    return 0, ""


def variation_depth(body: str) -> int:
    """Returns how deeply the movetext's variations are nested."""
    depth = deepest = 0
    for bracket in _BRACKET.finditer(_ANY_COMMENT.sub("", body)):
        depth = depth + 1 if bracket[0] == "(" else max(depth - 1, 0)
        deepest = max(deepest, depth)
    return deepest


def _blank(text: str) -> str:
    return " " + "\n" * text.count("\n")


def _main_line(text: str, blank: str | Callable[[re.Match[str]], str]) -> tuple[str, bool]:
    """Returns the text without comments and variations, and whether a variation is left open."""
    if "{" in text or ";" in text or "%" in text:
        plain = _BRACE_COMMENT.sub(blank, text)
        only_braces = ";" not in plain and "%" not in plain
        text = plain if only_braces else _ANY_COMMENT.sub(blank, text)
    if "(" not in text:
        return text, False
    kept, depth, start = [], 0, 0
    for bracket in _BRACKET.finditer(text):
        if bracket[0] == "(":
            if not depth:
                kept.append(text[start : bracket.start()])
                start = bracket.start()
            depth += 1
        elif depth:
            depth -= 1
            if not depth:
                kept.append(_blank(text[start : bracket.end()]))
                start = bracket.end()
    if not depth:
        kept.append(text[start:])
    return "".join(kept), depth > 0


def _words(text: str) -> tuple[str, ...]:
    if " - " in text or " – " in text:
        text = _SPACED_RESULT.sub(r"\1-\2", text)
    return tuple(filter(None, map(_PLAIN.__getitem__, text.split())))


class _PlainWords(dict[str, str]):
    """Maps a word to its bare move. Every move is looked up, and `functools.cache` is slower."""

    def __missing__(self, written: str) -> str:
        if len(written) > _LONGEST_WORD:
            return written
        if len(self) > _MOST_WORDS:
            self.clear()
        word = written.translate(_SPELLINGS)
        if word not in _SYNONYMS:
            word = _NUMBER.sub("", word)
        if word not in _SYNONYMS and word not in _CLOSINGS:
            word = _ANNOTATION.sub("", word)
        return self.setdefault(written, _SYNONYMS.get(word, word))


_PLAIN = _PlainWords()
