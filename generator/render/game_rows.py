"""The rows of a player's table of games. There are two for every game, so Jinja is kept out."""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup, escape

from generator.analysis.ratings import Turn
from generator.analysis.story import Tally
from generator.model.club import Contest, Event
from generator.model.dates import Date
from generator.pages.career import Career
from generator.pages.contests import finishing_order
from generator.pages.game_links import replay_address
from generator.render.links import Links, url
from generator.render.words import Words

RESULTS = ("loss", "draw", "win")


class GameRows:
    def __init__(self, words: Words) -> None:
        self._words = words
        links = Links()
        self._link = cache(lambda target: str(links(target)))
        self._whole = cache(words.num)
        self._change = cache(self._change_cell)
        self._heading = cache(self._heading_row)
        white, black = words("colour.short_white"), words("colour.short_black")
        self._results = [
            [f'<td class="{name}">{words(f"result.{name}")}{colour}</td>' for name in RESULTS]
            for colour in (f"<i>{white}</i>", f"<b>{black}</b>", "")
        ]

    def __call__(self, career: Career, numbers: Sequence[int]) -> Markup:
        """The games of those numbers, latest first, under their dates and events."""
        steps, results, whole, link = (
            career.story.steps,
            career.story.results,
            self._whole,
            self._link,
        )
        turns: dict[int, str] = {}
        for turn in career.history.turns:
            turns[turn.games] = self._turn(turn) + turns.get(turn.games, "")
        rows = []
        group: tuple[Date, Event | None, str] = ("", None, "")
        for number in numbers:
            contest, side = steps[number][:2]
            if number + 1 in turns:
                rows.append(turns[number + 1])
                group = ("?", None, "")
            if group != (group := (contest.date, contest.event, contest.game_title)):
                rows.append(self._heading(*group))
            if len(contest.sides) == 2:
                result = self._results[side if contest.coloured else 2][results[number]]
                rating = whole(career.against[number])
                others = f"{link(contest.sides[1 - side])} <small>{rating}</small>"
                if len(contest.sides[side]) > 1:
                    others += self._partners(career, contest, side)
            else:
                result, others = self._field(career, number)
            if contest.chess or contest.correction:
                others += self._remarks(contest)
            rows.append(
                f'<tr id="g{number + 1}">{result}<td>{others}</td>'
                f"{self._change(career.tenths[number])}<td>{whole(career.after[number])}</td></tr>"
            )
        return Markup("\n".join(rows))

    def tally(self, tally: Tally, fields: bool) -> Markup:
        """Its cells. Among more than two sides, wins and places say more than a score."""
        words = self._words
        if fields:
            record, merit = str(tally.wins), words.num(tally.average_place, 1)
        else:
            record, merit = f"{tally.wins}–{tally.draws}–{tally.losses}", words.percent(tally.score)
        return Markup(f"<td>{words.count(tally.games)}</td><td>{record}</td><td>{merit}</td>")

    def _heading_row(self, date: Date, event: Event | None, title: str) -> str:
        parts = (self._words.day(date), event and self._link(event), escape(title))
        text = " · ".join(str(part) for part in parts if part) or self._words("player.undated")
        return f'<tr class="group"><th colspan="4">{text}</th></tr>'

    def _change_cell(self, tenths: int) -> str:
        trend = "up" if tenths > 0 else "down" if tenths else "level"
        return f'<td class="{trend}">{self._words.signed(tenths / 10, 1)}</td>'

    def _turn(self, turn: Turn) -> str:
        return (
            f'<tr class="group"><th colspan="4">{escape(turn.season.name)}</th></tr>'
            f"<tr><td></td><td>{self._words('player.new_season')}</td>"
            f"{self._change(round(turn.change * 10))}"
            f"<td>{self._whole(turn.before + turn.change)}</td></tr>"
        )

    def _partners(self, career: Career, contest: Contest, side: int) -> str:
        partners = tuple(player for player in contest.sides[side] if player is not career.player)
        return f"<p>{self._words('player.with', partners=Markup(self._link(partners)))}</p>"

    def _field(self, career: Career, number: int) -> tuple[str, str]:
        contest, place = career.story.contests[number], career.story.places[number]
        kind = "win" if place == 1 else "draw"
        order = "".join(
            f'<li value="{finisher.place}"><span class="place">{finisher.place}</span> '
            + self._link(finisher.side)
            + (
                ""
                if finisher.score is None
                else f" <small>{self._words.points(finisher.score)}</small>"
            )
            + "</li>"
            for finisher in finishing_order(contest)
        )
        cell = f'<td class="{kind}" data-sort="{place}">{place}/{len(contest.sides)}</td>'
        return cell, f'<ol class="order">{order}</ol>'

    def _remarks(self, contest: Contest) -> str:
        html = ""
        if address := replay_address(contest):
            label = self._words("player.replay")
            html = f' <a class="replay" href="{escape(url(address))}">{label}</a>'
        if contest.correction:
            changes = [self._words(f"correction.{kind}") for kind in contest.correction.changes]
            html += f"<p>{' '.join(changes)} {escape(contest.correction.note)}</p>"
        return html
