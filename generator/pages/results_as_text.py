"""Writes a game's result and a round's name as members say them: `1–0`, `11–7`, `Semi-finals`."""

from generator.model.club import THIRD_PLACE, Contest, Section
from generator.model.results import Outcome
from generator.render.words import Words

_ROUND_KEYS = {2: "final", THIRD_PLACE: "third_place", 4: "semi_finals", 8: "quarter_finals"}


def scoreline(words: Words, contest: Contest, first: int = 0) -> str:
    """Returns a two-sided game's scores or else its points, those of side `first` in front."""
    one, other = contest.sides[first], contest.sides[1 - first]
    if contest.outcome in (Outcome.UNFINISHED, Outcome.VOID):
        return "–"
    if one.score is None or other.score is None:
        return f"{words.points(one.points)}–{words.points(other.points)}"
    dash = " – " if min(one.score, other.score) < 0 else "–"
    return f"{words.points(one.score)}{dash}{words.points(other.score)}"


def set_scores(words: Words, contest: Contest, first: int = 0) -> str:
    """Returns `11–7, 9–11, 11–4`, or "" if the game has no sets."""
    pairs = zip(contest.sides[first].sets, contest.sides[1 - first].sets, strict=False)
    return ", ".join(f"{words.points(own)}–{words.points(other)}" for own, other in pairs)


def round_title(words: Words, name: str, section: Section) -> str:
    """Returns a knockout round's title in the site's language, `Round 3` for `3`, or the name."""
    if left := section.players_left.get(name):
        return words.text(f"round.{_ROUND_KEYS.get(left, 'last')}").format(number=left)
    return words.text("round.numbered").format(number=name) if name.isdecimal() else name
