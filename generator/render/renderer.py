"""Turns each of a site's files into bytes."""

from collections.abc import Iterator, Sequence
from functools import cache

import jinja2
from markupsafe import Markup

from generator.pages import addresses
from generator.pages.files import Export, Page, Script, SiteFile
from generator.pages.game_links import replay_address
from generator.pages.navigation import NavLink
from generator.pages.report import ListReport, Report
from generator.render import charts, data, links, prose
from generator.render.accent import shades
from generator.render.event_tables import EventTables
from generator.render.game_rows import GameRows
from generator.render.masthead import links_in_view
from generator.render.performance_pictures import gap_chart, grade_chart
from generator.render.performance_rows import PerformanceRows
from generator.render.previews import opening_words
from generator.render.resources import TEMPLATES, static_files
from generator.render.trend_lines import trend_line
from generator.render.words import Words


def _trend(number: float, decimals: int = 0) -> str:
    """The CSS class of a change, as it is shown."""
    shown = round(number, decimals)
    return "up" if shown > 0 else "down" if shown < 0 else "level"


class Renderer:
    def __init__(self, report: Report, navigation: Sequence[NavLink]) -> None:
        self._words = words = Words(report.settings.language)
        self._accent = shades(report.settings.accent)
        labels = [link.title or words.text(f"nav.{link.key}") for link in navigation]
        self._jinja = jinja2.Environment(
            loader=jinja2.FileSystemLoader(TEMPLATES),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            keep_trailing_newline=True,
            auto_reload=False,
        )
        self._jinja.globals.update(
            t=words,
            addresses=addresses,
            language=words.language,
            site_title=report.settings.title or words.text("site.title"),
            site_description=report.settings.description,
            updated=report.club.updated,
            navigation=navigation,
            links_in_view=links_in_view(labels, words.text("nav.more")),
            base_url=report.settings.base_url,
            accent=self._accent.club,
            once=cache(self._part),
            lists=report.lists,
            is_chess=report.is_chess,
            game_rows=GameRows(words),
            event_tables=EventTables(words),
            trend_line=trend_line,
            performance_rows=PerformanceRows(words),
            grade_chart=grade_chart,
            gap_chart=gap_chart,
            rating_chart=charts.RatingChart(words),
        )
        self._jinja.filters.update(
            url=links.url,
            replay_address=replay_address,
            link=links.Links(),
            markdown=prose.to_html,
            opening_words=opening_words,
            title_of=self._title_of,
            json=lambda value: Markup(data.json_text(value)),
            trend=_trend,
            count=words.count,
            num=words.num,
            signed=words.signed,
            percent=words.percent,
            points=words.points,
            day=words.day,
        )

    def assets(self) -> Iterator[SiteFile]:
        """The files that pages load."""
        yield from static_files(self._accent)
        yield Script("static/catalogue.js", "words", self._words.for_scripts)

    def render(self, file: SiteFile) -> bytes:
        if isinstance(file, Page):
            template = self._jinja.get_template(f"pages/{file.template}")
            html = template.render(file.data, address=file.address)
            return links.relative_to(file.address, html).encode()
        if isinstance(file, Export):
            return data.csv_text(file).encode()
        if isinstance(file, Script):
            return data.script_text(file).encode()
        return file.data

    def _part(self, template: str, **values: object) -> Markup:
        """What many pages have in common. It sees the globals and `values`, but no page's data."""
        return Markup(self._jinja.get_template(template).render(values))

    def _title_of(self, rating_list: ListReport) -> str:
        name = rating_list.name
        key = "ratings.title" if name == "main" else f"speed.{name}"
        plain = name.capitalize().replace("-", " ").replace("_", " ")
        return rating_list.settings.title or str(self._words.entries.get(key, plain))
