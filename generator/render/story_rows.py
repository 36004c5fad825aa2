"""The rows of a player's story: thirty on each page, which is slow in a template's loops."""

from collections.abc import Iterable, Mapping
from functools import cache

from markupsafe import Markup, escape

from generator.analysis.story import Appearance, Tally
from generator.model.club import Player
from generator.pages import addresses
from generator.pages.career import Career
from generator.render.links import Links, url
from generator.render.words import Words, trend


class StoryRows:
    """With `fields`, wins and places stand in for the score."""

    def __init__(self, words: Words) -> None:
        self._words, self._link = words, Links()
        self._cells = cache(self._tally_cells)
        self._label = cache(self._split_label)

    def results(
        self, total: Tally, splits: Mapping[str, Mapping[str, Tally]], fields: bool
    ) -> Markup:
        html = [
            f"<tbody><tr class=figure><th>{self._words('player.all')}{self._cells(total, fields)}"
        ]
        for split, parts in splits.items():
            html.append("<tbody>")
            html += [
                f"<tr><th>{self._label(split, n)}{self._cells(parts[n], fields)}" for n in parts
            ]
        return Markup("".join(html))

    def partners(self, rows: Iterable[tuple[Player, Tally]], fields: bool) -> Markup:
        return Markup("".join(f"<tr><th>{self._link(p)}{self._cells(t, fields)}" for p, t in rows))

    def rivals(self, rows: Iterable[tuple[Player, Tally]], career: Career) -> Markup:
        """Each name leads to a comparison."""
        html = []
        for rival, tally in rows:
            name = str(escape(rival.name))
            if rival.slug:
                address = url(addresses.comparison(career.list.name, career.player, rival))
                name = f'<a href="{address.replace("&", "&amp;")}">{name}</a>'
            html.append(f"<tr><th>{name}{self._cells(tally, False)}")
        return Markup("".join(html))

    def best_wins(self, numbers: Iterable[int], career: Career) -> Markup:
        story, words = career.story, self._words
        rows = [
            f"<li><span>{self._link(story.opponents[n])}<small>{words.day(story.contests[n].date)}"
            f"</small></span><b>{words.num(career.against[n])}</b>"
            for n in numbers
        ]
        return Markup("".join(rows))

    def events(self, rows: Iterable[Appearance], fields: bool) -> Markup:
        words, html = self._words, []
        for event, tally, change in rows:
            points = words.points(tally.wins + (0 if fields else tally.draws / 2))
            html.append(
                f"<tr><th>{self._link(event)}<td>{points}/{tally.games}"
                f"<td class={trend(change)}>{words.signed(change)}"
            )
        return Markup("".join(html))

    def _split_label(self, split: str, name: str) -> str:
        is_word = split in ("colour", "opposition")
        return str(self._words(f"player.{split}.{name}") if is_word else escape(name))

    def _tally_cells(self, tally: Tally, fields: bool) -> str:
        words = self._words
        if fields:
            record, merit = str(tally.wins), words.num(tally.average_place, 1)
        else:
            record, merit = f"{tally.wins}–{tally.draws}–{tally.losses}", words.percent(tally.score)
        return f"<td>{words.count(tally.games)}<td>{record}<td>{merit}"
