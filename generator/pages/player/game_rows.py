"""The rows of a player's table of games, as HTML.

There are two for every game, and they are a quarter of a large site. So they are built here
instead of by Jinja, and leave out the optional end tags and quotes.
"""

from functools import cache

from markupsafe import Markup, escape

from generator.analysis.ratings.history import Shift, Step
from generator.model.club import Adjustment, Contest, Event, Partners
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
            colour: [f"<td class={name}>{words(f'result.{name}')}{mark}" for name in RESULTS]
            for colour, mark in colours.items()
        }

    def __call__(self, career: Career, numbers: range) -> Markup:
        """Returns the games at these indexes, latest first, under headings of date and event."""
        story, whole, link, change = career.story, self._whole, self._side, self._change
        shift_rows: dict[int, str] = {}
        for shift in career.history.shifts:
            shift_rows[shift.games] = self._shift_rows(shift) + shift_rows.get(shift.games, "")
        rows = []
        group: tuple[Date, Event | None, str] = ("", None, "")
        for n in numbers:
            contest, opponents = story.contests[n], story.opponents[n]
            if n + 1 in shift_rows:
                rows.append(shift_rows[n + 1])
                group = ("?", None, "")  # Matches no game, so the next one gets a heading.
            if group != (group := (contest.date, contest.event, contest.game_title)):
                rows.append(self._heading(*group))
            if opponents:
                result = self._results[story.colours[n]][story.results[n]]
                others = f"{link(opponents)} {whole(career.against[n])}"
                if contest.sides[0].score is not None:
                    result, others = self._with_score(result, others, story.steps[n])
                if not story.all_duels:
                    others += self._partners(career, n)
            else:
                result, others = self._multiplayer_cells(career, n)
            if contest.chess or contest.correction:
                others += self._remarks(contest)
            figures = f"{change(career.tenths[n])}<td>{whole(career.after[n])}"
            rows.append(f"<tr id=g{n + 1}>{result}<td>{others}{figures}")
        if 0 in numbers:
            rows.append(shift_rows.get(0, ""))
        return Markup("".join(rows))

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

    def _with_score(self, result: str, others: str, step: Step) -> tuple[str, str]:
        """Puts the score under the result and any sets under the opponent, the player's first."""
        if step.contest.sides[1].score is None:
            return result, others
        score = scoreline(self._words, step.contest, step.side)
        sets = set_scores(self._words, step.contest, step.side)
        return f"{result} <small>{score}</small>", others + (f"<p>{sets}</p>" if sets else "")

    def _partners(self, career: Career, number: int) -> str:
        step = career.story.steps[number]
        side = step.contest.sides[step.side]
        partners = tuple(player for player in side.players if player is not career.player)
        if not partners:
            return ""
        return f"<p>{self._words('player.with', partners=Markup(self._link(partners)))}</p>"

    def _multiplayer_cells(self, career: Career, number: int) -> tuple[str, str]:
        """Returns the result cell and the finishing order of a contest of more than two sides."""
        contest, place = career.story.contests[number], career.story.places[number]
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
