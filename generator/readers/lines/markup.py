"""Takes a file's lines out of their markup: Markdown, a web page or an exported chat."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.readers.containers.markdown_tables import as_shown
from generator.readers.source import Source
from generator.text.calendar_dates import is_date
from generator.text.decoding import tidy
from generator.text.entrants import is_error

LONGEST_LINE = 3000
"""No longer line is a game, which bounds the time that any pattern can take."""

_STAMP = re.compile(
    r"\[?(\d{1,4}[-./]\d\d?[-./]\d{1,4}),? (\d\d?[:.]\d\d(?:[:.]\d\d)?)( ?[ap]\.? ?m\.?)?"
    r"(?:\]| [-–]) ([^:]{1,60}):(?: |$)",
    re.IGNORECASE,
)
_NO_SENDER = re.compile(r" (?:vs?\.?|[-–]) |\d ?[-–] ?\d ")
_CHAT_NOTE = re.compile(r" ?<(?:this message was edited|br ?/?)>$|(?<= )\\$", re.IGNORECASE)
_LINK = re.compile(r"(?<!!)\[([^\[\]]+)\]\([^()\s]*\)")
_EMPHASIS = [
    re.compile(rf"(?<![\w{mark}])([{mark}]{{1,3}})(?! )([^{mark}]+)(?<! )\1(?![\w{mark}])")
    for mark in "*_`"
]
_HAS_MARKUP = re.compile(r"[*_`\[<\\]")
_QUOTE = re.compile(r"(?:> ?){1,5}(?=[^ ])|[-*+] \[[xX]\] ")
_FULL_WIDTH = str.maketrans("０１２３４５６７８９－：／．＋＝＞（）", "0123456789-:/.+=>()")
_UNSPACED = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
_POINTS = r"(?:\d{1,3}(?:\.5)?|½|1/2)"
# Chinese, Japanese and Thai are written without spaces, so a result may touch the names.
_TOUCHING = re.compile(
    rf"(?<=[{_UNSPACED} )])({_POINTS}) ?[-–—−ー:対比] ?({_POINTS})(?=[{_UNSPACED} ]|$)"
)
_HAS_UNSPACED = re.compile(f"[{_UNSPACED}]")
_MOST_CELLS = 3


class Line(NamedTuple):
    """A line that isn't empty, as plain text."""

    number: int
    text: str
    raw: str
    sent: str = ""
    """The date and time of the chat message that starts here."""
    in_table: bool = False
    """It is a row of a web page's table, in which names can't be told from the other cells."""


def lines_of(source: Source) -> Iterator[Line]:
    """Yields the lines that a person sees in the file."""
    rows: set[str] = set()
    if source.page:
        cells = ([cell for cell in row.cells if cell] for row in source.page.sheet)
        rows = {" ".join(row) for row in cells if len(row) > _MOST_CELLS}
    for number, raw in source.shown_lines():
        if text := tidy(raw):
            sent, message = _split_stamp(text)
            yield Line(number, plain(message), raw, sent, text in rows)


def plain(text: str) -> str:
    """Returns a tidy line without emphasis, links or a closing `# remark`, and in ASCII digits."""
    if len(text) > LONGEST_LINE:
        return text
    if quote := _QUOTE.match(text):
        text = text[quote.end() :]
    if "***" in text:  # emphasis within emphasis
        text = as_shown(text)
    if _HAS_MARKUP.search(text):
        text = _LINK.sub(r"\1", _CHAT_NOTE.sub("", text))
        for emphasis in _EMPHASIS:
            text = emphasis.sub(r"\2", text)
    if not text.isascii():
        text = text.translate(_FULL_WIDTH)
        if _HAS_UNSPACED.search(text):
            text = tidy(_TOUCHING.sub(r" \1-\2 ", text.replace("，", ", ").replace("、", ", ")))
    return text.partition(" # ")[0].strip()


def is_remark(text: str) -> bool:
    """Returns whether the line is marked as a remark or a heading. `#N/A` is no such mark."""
    return text.startswith("#") and not is_error(text.partition(" ")[0])


def _split_stamp(text: str) -> tuple[str, str]:
    """Returns when a WhatsApp message was sent, or "", and the message without its sender."""
    stamp = _STAMP.match(text)
    if not stamp or not is_date(stamp[1]) or _NO_SENDER.search(stamp[4]):
        return "", text
    half_of_day = (stamp[3] or "").replace(" ", "")
    return f"{stamp[1]} {stamp[2].replace('.', ':')}{half_of_day}", text[stamp.end() :]
