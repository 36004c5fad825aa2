"""The club's own files in the site: its pages, news, attachments and static files."""

from collections.abc import Iterator
from pathlib import Path

from generator.config.content import Content
from generator.config.paths import shown_path
from generator.model import addresses
from generator.model.problems import Origin, Problems
from generator.pages.articles import markdown
from generator.pages.articles.article import Article, Linker, address_of
from generator.pages.articles.references import Names, Places
from generator.render.files import Asset, Page, SiteFile, paged
from generator.report import Report

NEWS_PER_PAGE = 30
_TEXT_SUFFIXES = (".txt", ".text", ".rtf", ".doc", ".docx", ".odt", ".htm", ".html")


class OwnPages:
    """The club's pages and news, parsed and with their links resolved."""

    def __init__(
        self, report: Report, content: Content, generated: Iterator[str], problems: Problems
    ) -> None:
        """Adds broken links to `problems`. `generated` yields the site's other addresses."""
        self._content = content
        documents = {
            prose: markdown.parse(prose.markdown, prose.matter.title)
            for prose in content.writings.published
        }
        for prose, document in documents.items():
            with problems.catching():
                markdown.check_nesting(document, prose.path)
        self.places = Places(
            content,
            {prose.source: address_of(prose) for prose in documents},
            {address_of(prose): document.anchors for prose, document in documents.items()},
            generated,
        )
        linker = Linker(Names(report.club), self.places, report.shown_lists, problems)
        articles = {prose: linker.article(prose, document) for prose, document in documents.items()}
        by_date = sorted(articles, key=lambda prose: (prose.matter.date, prose.matter.time))
        self.by_source = {prose.source: article for prose, article in articles.items()}
        self.pages = [article for prose, article in articles.items() if not prose.is_news]
        self.news = [articles[prose] for prose in reversed(by_date) if prose.is_news]
        """The latest first."""
        self._warn_of_unread_texts(problems)

    def _warn_of_unread_texts(self, problems: Problems) -> None:
        """A text that is no Markdown, and that nothing links to, was meant to be published."""
        known = self._linked() | {entry.link for entry in self._content.settings.navigation or ()}
        for source in self._content.writings.attachments:
            if source.lower().endswith(_TEXT_SUFFIXES) and source not in known:
                origin = Origin(shown_path((self._content.folder or Path()) / source))
                message = "this file is not published, as it is no Markdown and nothing links to it"
                hint = "Save its text as a file that ends in .md, or link to it from a page."
                problems.warning("unread-text", origin, message, hint)

    def _linked(self) -> set[str]:
        links = (link for one in self.pages + self.news for link in one.links.values())
        return {link.partition("#")[0] for link in links}

    def files(self, also_linked: set[str]) -> Iterator[SiteFile]:
        """Yields the pages, the news, the static files and the attachments that are linked to.

        An attachment with no link, in an article or in `also_linked`, may belong to a draft.
        """
        for page in self.pages:
            yield Page(page.address, "prose.html", {"page": page})
        yield from _news_files(self.news)
        linked = self._linked() | {link.partition("#")[0] for link in also_linked}
        for address, data in self._content.writings.attachments.items():
            if address in linked:
                yield Asset(address, data)
        for address, data in self._content.static.items():
            yield Asset(address, data)


def _news_files(news: list[Article]) -> Iterator[Page]:
    for newer, item, older in zip([None, *news], news, [*news[1:], None], strict=False):
        yield Page(item.address, "news_item.html", {"page": item, "newer": newer, "older": older})
    for table_page in paged(news, addresses.NEWS, NEWS_PER_PAGE) if news else ():
        yield Page(table_page.address, "news.html", {"table_page": table_page, "latest": news[0]})
