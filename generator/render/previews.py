"""Text for the preview of a link."""

import re
import textwrap

from markupsafe import Markup

_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.DOTALL)
_LENGTH = 160
"""About as much as search engines and chats show."""


def opening_words(html: str) -> str:
    """The start of the first paragraph that has any text, as plain text."""
    texts = (Markup(paragraph).striptags() for paragraph in _PARAGRAPH.findall(html))
    return textwrap.shorten(next(filter(None, texts), ""), _LENGTH, placeholder="…")
