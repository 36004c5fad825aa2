"""The items of an event's lists of results, as HTML: `Ann 1–0 Bob`.

There is one for every game, which is too many for a template's loops. The optional end tags and
quotes are left out.
"""

from collections.abc import Sequence
from functools import cache

from markupsafe import Markup, escape

from generator.analysis.events.ladder import Ladder
from generator.model.club import Contest, Partners
from generator.model.results import GAME_OUTCOMES, Outcome
from generator.pages.event.sections import mark_of
from generator.pages.games import finishing_order, replay_address
from generator.pages.results_as_text import scoreline, set_scores
from generator.render.links import Links, url
from generator.render.words import Words

_WINNER_CLASSES = {1: " class=a", -1: " class=b", 0: ""}


class ResultRows:
    """Writes the items of a `<ul class="results">`. Templates call it as `result_rows`."""

    def __init__(self, words: Words) -> None:
        self._words = words
        links = Links()
        self._link = cache(lambda side: str(links(side)))
        self._name = cache(self._side_name)
        self._plain_results: dict[tuple[float, float], str] = {}

    def __call__(self, contests: Sequence[Contest], dated: bool, detail: object) -> Markup:
        """Returns an item for each contest. A ladder's `detail` has the climbs that games made."""
        moves = detail.moves if isinstance(detail, Ladder) else {}
        rows = []
        for contest in contests:
            notes = [str(escape(contest.game_title))] if contest.game_title else []
            if len(contest.sides) == 2:
                row = self._duel(contest, notes)
            else:
                row = f"<li class=many>{self._order(contest)}"
            if contest in moves:
                before, after = moves[contest]
                notes.append(self._words("ladder.climb", before=before, after=after))
            if dated and contest.date and not contest.date_is_assumed:
                notes.append(self._words.day(contest.date))
            rows.append(f"{row} <small>{' · '.join(notes)}</small>" if notes else row)
        return Markup("\n".join(rows))

    def _side_name(self, side: Partners) -> str:
        """Returns the names as one element."""
        is_link = len(side) == 1 and side[0].slug
        return self._link(side) if is_link else f"<span>{self._link(side)}</span>"

    def _duel(self, contest: Contest, notes: list[str]) -> str:
        one, other = contest.sides
        if contest.played and one.score is None:
            points = one.points, other.points
            if points not in self._plain_results:
                self._plain_results[points] = scoreline(self._words, contest)
            result = self._plain_results[points]
        else:
            result = scoreline(self._words, contest)
            if one.sets:
                notes.append(set_scores(self._words, contest))
            if not contest.played:
                notes.append(self._words(f"outcome.{contest.outcome.value}"))
        if contest.chess and (address := replay_address(contest)):
            result = f'<a href="{url(address)}" title="{self._words("replay.link")}">{result}</a>'
        counts = contest.played or contest.outcome in (Outcome.UNRATED, Outcome.FORFEIT)
        winner = _WINNER_CLASSES[
            counts * ((one.points > other.points) - (one.points < other.points))
        ]
        return f"<li{winner}>{self._name(one.players)} <b>{result}</b> {self._name(other.players)}"

    def _order(self, contest: Contest) -> str:
        """Returns the finishing order of more than two sides, or one side's bye."""
        if contest.outcome not in GAME_OUTCOMES:
            marks = (f"mark_meaning.{mark_of(contest, side.points)}" for side in contest.sides)
            return ", ".join(
                f"{self._name(side.players)} <i>{self._words(mark)}</i>"
                for side, mark in zip(contest.sides, marks, strict=True)
            )
        items = "".join(
            f'<li value="{side.place}"><span class="place">{side.place}</span> '
            f"{self._link(side.players)}"
            + ("" if side.score is None else f" <i>({self._words.points(side.score)})</i>")
            + " "
            for side in finishing_order(contest)
        )
        return f'<ol class="order">{items}</ol>'
