"""Turns each of a site's files into bytes."""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache, lru_cache, partial
from urllib.parse import urlsplit

from markupsafe import Markup

from generator.config.theme import PLAIN, Theme
from generator.list_report import ListReport
from generator.model import addresses
from generator.model.federations import STANDARD, OfficialRating, federation_title
from generator.model.problems import InputError
from generator.render import data_files, links, not_found
from generator.render.accent import shades
from generator.render.environment import environment
from generator.render.files import Export, Page, Script, SiteFile
from generator.render.overrides import Overrides
from generator.render.quick_jinja import compiled_for
from generator.render.resources import static_files
from generator.render.words import Words, trend
from generator.report import Report

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
Filter = Callable[..., object]


class Renderer:
    """Renders a site's files. It holds the templates, and their global variables and filters."""

    def __init__(self, report: Report, theme: Theme = PLAIN) -> None:
        self._base_url = report.settings.base_url or ""
        self.words = words = Words(report.settings.language, is_chess=report.is_chess)
        self._links_to_lists = links.ListLinks(report.lists)
        # Lists that club.toml doesn't name split an online export by speed; `main` has every game.
        by_speed = any(one.name not in report.settings.lists for one in report.lists)
        self._main_title = "ratings.all_games" if by_speed else "ratings.title"
        self._accent = shades(report.settings.accent)
        self._jinja = environment(theme.overrides)
        if not theme.overrides:
            self._jinja.bytecode_cache = compiled_for(words.language, is_chess=report.is_chess)
        self.overrides = Overrides(self._jinja, theme.overrides)
        self._jinja.globals.update(
            t=words,
            addresses=addresses,
            language=words.language,
            site_title=report.settings.title or words.text("site.title"),
            site_description=report.settings.description,
            updated=report.club.updated,
            base_url=self._base_url,
            noindex=report.settings.privacy.noindex,
            logo=theme.logo,
            picture=theme.picture,
            style_sheets=theme.style_sheets,
            inline_style=partial(not_found.inline_style, self._accent),
            inline_script=not_found.inline_script,
            accent=self._accent.club,
            once=cache(self._render_part),
            repeated=cache(lambda macro, *values: macro(*values)),
            lists=report.lists,
            shown_lists=report.shown_lists,
            is_chess=report.is_chess,
            owner=report.owner,
        )
        self._jinja.filters.update(
            t=words,
            url=lru_cache(maxsize=1 << 10)(links.url),
            link=links.Links(),
            in_list=lambda html, one: Markup(self._links_to_lists(html, one)),
            title_of=self._title_of,
            json=lambda value: Markup(data_files.json_text(value)),
            official_title=self._official_title,
            trend=trend,
            count=cache(words.count),
            num=lru_cache(maxsize=1 << 13)(words.num),
            signed=words.signed,
            percent=words.percent,
            points=cache(words.points),
            day=words.day,
        )

    def extend(self, variables: Mapping[str, object], filters: Mapping[str, Filter]) -> None:
        """Gives every template further variables and filters."""
        self._jinja.globals.update(variables)
        self._jinja.filters.update(filters)

    def assets(self) -> Iterator[SiteFile]:
        """Yields the scripts, style sheets and words that pages load."""
        yield from static_files(self._accent)
        yield Script("static/catalogue.js", "words", self.words.for_scripts)

    def render(self, file: SiteFile) -> bytes:
        """Returns the file's bytes. Raises `InputError` if one of the club's templates fails."""
        if isinstance(file, Page):
            return self._page(file)
        if isinstance(file, Export):
            return data_files.csv_bytes(file)
        if isinstance(file, Script):
            return self.words.with_own_labels(data_files.script_text(file)).encode()
        return file.data

    def _page(self, page: Page) -> bytes:
        try:
            template = self._jinja.get_template(f"pages/{page.template}")
            text = self.words.with_own_labels(template.render(page.data, address=page.address))
            text = self._links_to_lists(text, page.data.get("list"))
            return self._with_final_links(page, text)
        except Exception as error:
            if not self.overrides.files:
                raise
            variables = ["address", *self._jinja.globals, *page.data]
            raise InputError([self.overrides.blame(error, variables)]) from None

    def _with_final_links(self, page: Page, text: str) -> bytes:
        """Makes links relative, except in the feed and the 404 page.

        Those two are read away from their own addresses, so their links start at `base_url`.
        """
        if page.address == addresses.FEED:
            return _NOT_XML.sub("", text.replace(links.ROOT, self._base_url)).encode()
        if page.address == addresses.NOT_FOUND:
            return text.replace(links.ROOT, urlsplit(self._base_url).path).encode()
        return links.relative_to(page.address, text.encode())

    def _render_part(self, template: str, **values: object) -> Markup:
        """Renders a part common to many pages. It sees the globals and `values`, but no page."""
        return Markup(self._jinja.get_template(template).render(values))

    def _official_title(self, rating: OfficialRating) -> str:
        """Returns `FIDE` or `ECF Rapid`, or `Published` if the federation is unknown."""
        body = federation_title(rating.federation) or self.words.text("official.unnamed")
        kind = str(self.words.entries.get(f"speed.{rating.kind}", rating.kind))
        return body if rating.kind == STANDARD else f"{body} {kind}"

    def _title_of(self, rating_list: ListReport) -> str:
        """Returns a list's title: club.toml's, else the catalogue's, else its name tidied."""
        name = rating_list.name
        key = self._main_title if name == "main" else f"speed.{name}"
        plain = name.capitalize().replace("-", " ").replace("_", " ")
        return rating_list.settings.title or str(self.words.entries.get(key, plain))
