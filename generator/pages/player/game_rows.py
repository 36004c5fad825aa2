"""The rows of a player's table of games, as HTML.

There are two for every game, and they are a quarter of a large site. So they are built here
instead of by Jinja, and leave out the optional end tags and quotes.
"""

from functools import cache

from markupsafe import Markup, escape

from generator.analysis.ratings.rating_table import Shift
from generator.model.club import Adjustment, Contest, Event, Partners, Player
from generator.model.dates import Date
from generator.pages.games import finishing_order, replay_address
from generator.pages.player.career import Career
from generator.pages.results_as_text import scoreline, set_scores
from generator.render.links import Links, url
from generator.render.words import Words

RESULTS = ("loss", "draw", "win")


class GameRows:
    """Writes the rows of a player's games. Templates call it as `game_rows`."""

    def __init__(self, words: Words) -> None:
        self._words = words
        links = Links()
        self._link = cache(lambda target: str(links(target)))
        self._side = cache(self._side_names)
        self._whole = cache(words.num)
        self._change = cache(self._change_cell)
        self._heading = cache(self._heading_row)
        white, black = words("colour.short_white"), words("colour.short_black")
        colours = {"w": f"<i>{white}</i>", "b": f"<b>{black}</b>", "-": ""}
        self._results = {
            (colour, result): f"<td class={name}>{words(f'result.{name}')}{mark}"
            for colour, mark in colours.items()
            for result, name in enumerate(RESULTS)
        }

    def __call__(self, career: Career, numbers: range) -> Markup:
        """Returns the games at these indexes, latest first, under headings of date and event."""
        story, table, whole = career.story, career.history.table, self._whole
        part = slice(numbers[-1], numbers[0] + 1)
        rows = slice(career.history.row(part.start), career.history.row(part.stop))
        opponents = map(self._side, story.opponents[part])
        marks = zip(story.colours[part], story.results[part], strict=True)
        results = list(map(self._results.__getitem__, marks))
        others = [
            f"{side} {rating}"
            for side, rating in zip(opponents, map(whole, career.against[part]), strict=True)
        ]
        for n in filter(career.detailed.__contains__, numbers) if career.detailed else ():
            at = n - part.start
            results[at], others[at] = self._detailed_cells(career, n, results[at], others[at])
        shift_rows: dict[int, str] = {}
        for shift in career.history.shifts:
            shift_rows[shift.games] = self._shift_rows(shift) + shift_rows.get(shift.games, "")
        games = zip(
            range(part.start + 1, part.stop + 1),
            zip(table.played[rows], table.event[rows], table.game_title[rows], strict=True),
            results,
            others,
            map(self._change, career.tenths[part]),
            map(whole, career.after[part]),
            strict=True,
        )
        html: list[str] = []
        heading: object = ("", None, "")  # A first game with none of these needs no heading.
        for n, group, result, other, change, after in reversed(list(games)):
            if n in shift_rows:
                html.append(shift_rows[n])
                heading = None
            if group != heading:
                html.append(self._heading(*group))
                heading = group
            html.append(f"<tr id=g{n}>{result}<td>{other}{change}<td>{after}")
        if 0 in numbers:
            html.append(shift_rows.get(0, ""))
        return Markup("".join(html))

    def _detailed_cells(
        self, career: Career, number: int, result: str, others: str
    ) -> tuple[str, str]:
        """Returns a game's first two cells, given those that it would have as a plain duel."""
        contest, seat = career.detailed[number]
        if len(contest.sides) > 2:
            result, others = self._multiplayer_cells(contest, seat)
        else:
            result, others = self._with_score(result, others, contest, seat)
            others += self._partners(career.player, contest.sides[seat].players)
        return result, others + self._remarks(contest)

    def _side_names(self, side: Partners) -> str:
        """Returns the names inside elements, as the cell's bare text is styled as a rating."""
        return self._link(side) if all(p.slug for p in side) else f"<span>{self._link(side)}</span>"

    def _heading_row(self, date: Date, event: Event | None, title: str) -> str:
        parts = (self._words.day(date), event and self._link(event), escape(title))
        text = " · ".join(str(part) for part in parts if part) or self._words("player.undated")
        return f"\n<tr class=group><th colspan=4>{text}"

    def _change_cell(self, tenths: int) -> str:
        return f"<td>{self._words.signed(tenths / 10, 1)}"

    def _shift_rows(self, shift: Shift) -> str:
        cause = shift.cause
        if isinstance(cause, Adjustment):
            heading = self._heading_row(shift.date, None, "")
            what = self._words("player.moved" if cause.rating is None else "player.set")
            what += Markup("<p>{}</p>").format(cause.note) if cause.note else ""
        else:
            heading, what = (
                self._heading_row("", None, cause.name),
                self._words("player.new_season"),
            )
        figures = f"{self._change(round(shift.change * 10))}<td>{self._whole(shift.after)}"
        return f"{heading}<tr><td><td>{what}{figures}"

    def _with_score(self, result: str, others: str, contest: Contest, seat: int) -> tuple[str, str]:
        """Puts the score under the result and any sets under the opponent, the player's first."""
        if any(side.score is None for side in contest.sides):
            return result, others
        score = scoreline(self._words, contest, seat)
        sets = set_scores(self._words, contest, seat)
        return f"{result} <small>{score}</small>", others + (f"<p>{sets}</p>" if sets else "")

    def _partners(self, player: Player, side: Partners) -> str:
        partners = tuple(partner for partner in side if partner is not player)
        if not partners:
            return ""
        return f"<p>{self._words('player.with', partners=Markup(self._link(partners)))}</p>"

    def _multiplayer_cells(self, contest: Contest, seat: int) -> tuple[str, str]:
        """Returns the result cell and the finishing order of a contest of more than two sides."""
        place = contest.sides[seat].place
        kind = "win" if place == 1 else "draw"
        order = "".join(
            f'<li value="{side.place}"><span class="place">{side.place}</span> '
            f"{self._side(side.players)}"
            + ("" if side.score is None else f" ({self._words.points(side.score)})")
            for side in finishing_order(contest)
        )
        cell = f"<td class={kind} data-sort={place}>{place}/{len(contest.sides)}"
        return cell, f'<ol class="order">{order}</ol>'

    def _remarks(self, contest: Contest) -> str:
        """Returns the game's replay link and the note of its correction, where it has them."""
        html = ""
        if address := replay_address(contest):
            html = f' <a class=replay href="{url(address)}">{self._words("player.replay")}</a>'
        if contest.correction:
            changes = [self._words(f"correction.{kind}") for kind in contest.correction.changes]
            html += f"<p>{' '.join(changes)} {escape(contest.correction.note)}</p>"
        return html
