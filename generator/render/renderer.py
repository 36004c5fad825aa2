"""Turns each of a site's files into bytes."""

import re
from collections.abc import Sequence
from functools import cache, partial
from urllib.parse import urlsplit

from markupsafe import Markup

from generator.config.theme import PLAIN, Theme
from generator.model.problems import InputError
from generator.pages import addresses
from generator.pages.files import Export, Page, Script, SiteFile
from generator.pages.game_links import replay_address
from generator.pages.navigation import NavLink
from generator.pages.report import ListReport, Report
from generator.render import charts, data, links, not_found, prose
from generator.render.accent import shades
from generator.render.environment import environment
from generator.render.event_tables import EventTables
from generator.render.game_rows import GameRows
from generator.render.masthead import links_in_view
from generator.render.overrides import Overrides
from generator.render.performance_pictures import gap_chart, grade_chart
from generator.render.performance_rows import PerformanceRows
from generator.render.story_rows import StoryRows
from generator.render.trend_lines import trend_line
from generator.render.words import Words, trend

_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


class Renderer:
    def __init__(
        self,
        report: Report,
        navigation: Sequence[NavLink],
        theme: Theme = PLAIN,
        *,
        has_feed: bool = False,
    ) -> None:
        self._base_url = report.settings.base_url or ""
        self._words = words = Words(report.settings.language)
        # Lists that club.toml doesn't name are an export's speeds, and `main` has them all.
        by_speed = len(report.lists) > len(report.settings.lists)
        self._main_title = "ratings.all_games" if by_speed else "ratings.title"
        self._accent = shades(report.settings.accent)
        labels = [link.title or words.text(f"nav.{link.key}") for link in navigation]
        self._jinja = environment(theme.overrides)
        self.overrides = Overrides(self._jinja, theme.overrides)
        self._jinja.globals.update(
            t=words,
            addresses=addresses,
            language=words.language,
            site_title=report.settings.title or words.text("site.title"),
            site_description=report.settings.description,
            updated=report.club.updated,
            navigation=navigation,
            links_in_view=links_in_view(labels, words.text("nav.more")),
            base_url=self._base_url,
            noindex=report.settings.privacy.noindex,
            has_feed=has_feed,
            logo=theme.logo,
            picture=theme.picture,
            style_sheets=theme.style_sheets,
            inline_style=partial(not_found.inline_style, self._accent),
            inline_script=not_found.inline_script,
            accent=self._accent.club,
            once=cache(self._part),
            lists=report.lists,
            is_chess=report.is_chess,
            game_rows=GameRows(words),
            story_rows=StoryRows(words),
            event_tables=EventTables(words),
            trend_line=trend_line,
            performance_rows=PerformanceRows(words),
            grade_chart=grade_chart,
            gap_chart=gap_chart,
            rating_chart=charts.RatingChart(words),
        )
        self._jinja.filters.update(
            t=words,
            url=prose.url,
            replay_address=replay_address,
            link=links.Links(),
            markdown=prose.to_html,
            summary=cache(prose.summary),
            title_of=self._title_of,
            json=lambda value: Markup(data.json_text(value)),
            trend=trend,
            count=words.count,
            num=words.num,
            signed=words.signed,
            percent=words.percent,
            points=words.points,
            day=words.day,
        )

    def render(self, file: SiteFile) -> bytes:
        if isinstance(file, Page):
            return self._page(file)
        if isinstance(file, Export):
            return data.csv_text(file).encode()
        if isinstance(file, Script):
            return data.script_text(file).encode()
        return file.data

    def _page(self, page: Page) -> bytes:
        try:
            template = self._jinja.get_template(f"pages/{page.template}")
            return self._linked(page, template.render(page.data, address=page.address)).encode()
        except Exception as error:
            if not self.overrides.files:
                raise
            variables = ["address", *self._jinja.globals, *page.data]
            raise InputError([self.overrides.blame(error, variables)]) from None

    def _linked(self, page: Page, text: str) -> str:
        """Two files are read away from their own addresses, so their links start at `base_url`."""
        if page.address == addresses.FEED:
            return _NOT_XML.sub("", text.replace(links.ROOT, self._base_url))
        if page.address == addresses.NOT_FOUND:
            return text.replace(links.ROOT, urlsplit(self._base_url).path)
        return links.relative_to(page.address, text)

    def _part(self, template: str, **values: object) -> Markup:
        """What many pages have in common. It sees the globals and `values`, but no page's data."""
        return Markup(self._jinja.get_template(template).render(values))

    def _title_of(self, rating_list: ListReport) -> str:
        name = rating_list.name
        key = self._main_title if name == "main" else f"speed.{name}"
        plain = name.capitalize().replace("-", " ").replace("_", " ")
        return rating_list.settings.title or str(self._words.entries.get(key, plain))
