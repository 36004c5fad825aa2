"""Turns parsed Markdown into an article with resolved links. A broken link stays as plain text."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple
from urllib.parse import quote, unquote

from markdown_it.token import Token

from generator.analysis.ratings.ranking import Ranked
from generator.config.prose import Prose
from generator.config.theme import PREVIEW_PICTURES
from generator.list_report import ListReport
from generator.model import addresses
from generator.model.dates import Date
from generator.model.problems import Origin, Problems
from generator.pages.articles import markdown
from generator.pages.articles.references import BrokenLinkError, Names, Places
from generator.text.suggestions import nearest


class Top(NamedTuple):
    """The first rows of a rating list, as `[[top 10]]` or an embed shows them."""

    list: ListReport
    rows: Sequence[Ranked]


class Passage(NamedTuple):
    """A run of an article's text, up to a `[[top 10]]` table or the end."""

    tokens: list[Token]
    top: Top | None
    """The table that follows the text, if any."""


@dataclass(eq=False)
class Article:
    """One of the club's pages or news items, ready to render."""

    address: str
    title: str
    date: Date
    description: str
    anchors: list[str]
    parts: list[Passage] = field(default_factory=list)
    links: dict[tuple[str, str], str] = field(default_factory=dict)
    """Maps (`href` or `src`, the target as written) to the resolved address."""

    @property
    def picture(self) -> str:
        """The address of the first picture that a link preview can show, or empty."""
        pictures = (address for (kind, _), address in self.links.items() if kind == "src")
        return next((one for one in pictures if one.lower().endswith(PREVIEW_PICTURES)), "")


def address_of(prose: Prose) -> str:
    """Returns the address of a page or a news item."""
    return (addresses.news_item if prose.is_news else addresses.own_page)(prose.slug)


@dataclass
class Linker:
    """Resolves the links, `[[names]]` and `[[top 10]]` tables in the club's Markdown."""

    names: Names
    places: Places
    lists: Sequence[ListReport]
    problems: Problems

    def article(self, prose: Prose, document: markdown.Document) -> Article:
        """Returns the article for a parsed file. Each broken link adds a warning to `problems`."""
        title, matter = document.title or prose.name, prose.matter
        article = Article(
            address_of(prose), title, matter.date, matter.description, document.anchors
        )
        text: list[Token] = []
        for block in document.tokens:
            inner: list[Token] = []
            for token, line in markdown.with_lines(block):
                if token.type == "name":
                    inner += self._name_tokens(token.content, Origin(prose.path, line), article)
                    continue
                inner.append(token)
                for link in markdown.links_in(token, line):
                    self._resolve(link, prose, article)
                if token.type == "top":
                    article.parts.append(Passage(text, self._top(token, Origin(prose.path, line))))
                    text = []
            if block.children:
                block.children = inner
            if block.type != "top":
                text.append(block)
        article.parts.append(Passage(text, None))
        return article

    def _name_tokens(self, written: str, origin: Origin, article: Article) -> list[Token]:
        """Returns a link for `[[name|label]]`, or plain text if the name has no page."""
        name, _, label = (" ".join(part.split()) for part in written.partition("|"))
        with self._warn_if_broken(origin, f"[[{written}]]"):
            if markdown.TOP.fullmatch(name):
                hint = "Put it on a line of its own, outside any list, quotation or table."
                raise BrokenLinkError("a list can't be shown in the middle of text", hint)
            shown, address = self.names.find(name)
            target = "/" + quote(address)
            article.links["href", target] = address
            return markdown.link_tokens(target, label or shown)
        return [markdown.text_token(label or name)]

    def _resolve(self, link: markdown.LinkInText, prose: Prose, article: Article) -> None:
        attribute, target, line = link
        with self._warn_if_broken(Origin(prose.path, line), unquote(target)):
            article.links[attribute, target] = self.places.resolve(
                target, prose.source, is_picture=attribute == "src"
            )

    def _top(self, token: Token, origin: Origin) -> Top | None:
        found = markdown.TOP.fullmatch(token.content)
        assert found
        size, name = found.groups()
        with self._warn_if_broken(origin, f"[[{token.content}]]"):
            for one in self.lists:
                if not name or name.casefold() in {one.name, one.settings.title.casefold()}:
                    return Top(one, one.active[: int(size) if size.isdigit() else 10])
            hint = nearest(name, [one.name for one in self.lists])
            raise BrokenLinkError(f"no list with games is called {name}", hint)
        return None

    @contextmanager
    def _warn_if_broken(self, origin: Origin, text: str) -> Iterator[None]:
        try:
            yield
        except BrokenLinkError as broken:
            self.problems.warning("broken-link", origin, broken.message, broken.hint, text)
