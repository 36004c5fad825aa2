"""Turns the club's Markdown, HTML and scripts into the text that a reader would see."""

import html
import re
from urllib.parse import unquote

_TAG = re.compile(r"<!--(?:(?!<!--).)*?-->|</?[a-z][^<>]*>|\{[#%{][^{}]*[#%}]\}", re.I | re.S)
_BREAKING_TAG = re.compile(r"</?(?:br|hr|p|div|li|t[dhr]|d[dt]|h\d|img)\b", re.IGNORECASE)
_LINK_TARGET = re.compile(
    r"(?:!\[[^\[\]]*)?\]\((?:[^()]|\([^()]*\))*+\)|\]\[[^\[\]]*\]|\[\^[^\[\]]*\]|\[\[[^\[\]|]*\|"
)
_EMPHASIS = re.compile(r"[*_`~\[\]]")
_INVISIBLE = re.compile("[\u00ad\u200b-\u200f\u2060\ufeff]")
_ESCAPE = re.compile(r"\\u([0-9a-fA-F]{4})|\\[nt]")
_BETWEEN_NAMES = re.compile(r"""(?<=\w) (?:[A-Z]\.?|["“„'(][\w ]{1,20}["”“')])(?= \w)""")


def readings_of(text: str) -> list[str]:
    """Returns the text as it is written, and as it reads without its markup. Lines stay put.

    A style sheet decides whether a tag parts two words, so both readings are among them.
    """
    joined = _TAG.sub(lambda tag: _gap(tag, " " if _BREAKING_TAG.match(tag[0]) else ""), text)
    joined = _EMPHASIS.sub("", _LINK_TARGET.sub(_gap, joined))
    parted = _LINK_TARGET.sub(lambda link: _gap(link, " "), text)
    parted = _TAG.sub(lambda tag: _gap(tag, " "), parted)
    readings = [_decoded(one) for one in dict.fromkeys((text, joined, parted))]
    # A middle initial or a nickname hides nothing.
    readings.append(_BETWEEN_NAMES.sub("", readings[min(1, len(readings) - 1)]))
    return list(dict.fromkeys(readings))


def _gap(markup: re.Match[str], filler: str = "") -> str:
    return filler + "\n" * markup[0].count("\n")


def _decoded(text: str) -> str:
    lines = (html.unescape(unquote(_ESCAPE.sub(_character, line))) for line in text.split("\n"))
    return _INVISIBLE.sub("", "\n".join(line.replace("\n", " ") for line in lines))


def _character(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else " "
