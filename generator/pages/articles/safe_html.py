"""Renders an article's Markdown as sanitised HTML, or as a plain-text summary."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import partial
from html import escape, unescape

import nh3
from markdown_it.token import Token
from markupsafe import Markup

from generator.pages.articles.article import Article
from generator.pages.articles.markdown import PARSER
from generator.render.links import url

_FRAME = {"class": "frame", "tabindex": "0", "data-fixed": ""}
_ATTRIBUTES = {
    **nh3.ALLOWED_ATTRIBUTES,
    **{f"h{level}": {"id"} for level in range(2, 7)},
    "div": set(_FRAME),
}
_PICTURE = re.compile(r'<img(?: [\w-]+="[^"]*")*>')
_ATTRIBUTE = re.compile(r' ([\w-]+)="([^"]*)"')
_PARAGRAPH = re.compile(r"<p>(.*?)</p>", re.DOTALL)
_SUMMARY_LENGTH = 160
"""About as many characters as search engines and chats show."""


def to_html(tokens: Sequence[Token], article: Article) -> Markup:
    """Returns some of the article's tokens as HTML, without scripts, styles or broken links."""
    html = PARSER.renderer.render(list(_with_table_frames(tokens)), PARSER.options, {})
    clean = nh3.clean(
        html,
        attributes=_ATTRIBUTES,
        attribute_filter=partial(_filter_attribute, article),
        url_schemes={"http", "https", "mailto"},
    )
    return Markup(_PICTURE.sub(_or_its_text, clean))


def summary(article: Article) -> str:
    """Returns the article's description, or else its opening words, as plain text."""
    return article.description or _opening_words(
        "".join(to_html(part.tokens, article) for part in article.parts)
    )


def _with_table_frames(tokens: Sequence[Token]) -> Iterator[Token]:
    """Wraps each table in a scrolling frame, and swaps the forbidden `style` for `align`."""
    for token in tokens:
        if token.type == "table_open":
            yield Token("frame_open", "div", 1, attrs=dict(_FRAME))
        if style := token.attrGet("style"):
            yield token.copy(attrs={"align": str(style).removeprefix("text-align:")})
        else:
            yield token
        if token.type == "table_close":
            yield Token("frame_close", "div", -1)


def _filter_attribute(article: Article, tag: str, attribute: str, value: str) -> str | None:
    """Returns an attribute's value, or None to drop it. Only resolved links are kept."""
    if attribute in {"href", "src"}:
        address = article.links.get((attribute, value))
        return address and url(address)
    if attribute == "id":
        return value if value in article.anchors else None
    return value if _FRAME.get(attribute, value) == value else None


def _or_its_text(picture: re.Match[str]) -> str:
    """Returns a sanitised picture as it is, or its alternative text if its file is missing."""
    attributes = dict(_ATTRIBUTE.findall(picture[0]))
    return picture[0] if "src" in attributes else escape(unescape(attributes.get("alt", "")))


def _opening_words(html: str) -> str:
    """Returns the start of the first paragraph that has any text, as plain text."""
    texts = (Markup(paragraph).striptags() for paragraph in _PARAGRAPH.findall(html))
    return textwrap.shorten(next(filter(None, texts), ""), _SUMMARY_LENGTH, placeholder="…")
