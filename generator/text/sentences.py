"""Tells a played game in plain words, for messages and lists."""

from typing import Any

from generator.model.results import Meeting

_VERBS = {1.0: "beat", 0.5: "drew with", 0.0: "lost to"}


def game_sentence(game: Meeting[Any]) -> str:
    """Returns `Ann (White) beat Bob 11–7 on 2024-03-14`, or a finishing order of more sides."""
    sides = game.sides
    if len(sides) == 2:
        first = sides[0].name + " (White)" * game.coloured
        text = f"{first} {_VERBS[sides[0].points]} {sides[1].name}"
        text += score_phrase(game)
    else:
        text = ", ".join(
            f"{side.place}. {side.name}" + ("" if side.score is None else f" ({side.score:g})")
            for side in sorted(sides, key=lambda side: side.place)
        )
    return f"{text} on {game.date}" if game.date else text


def score_phrase(game: Meeting[Any]) -> str:
    """Returns ` 11–7` or ` 2–1 (6–4, 3–6, 7–5)` for a game of two sides, or "" with no score."""
    one, other = game.sides
    if one.score is None or other.score is None:
        return ""
    sets = ", ".join(f"{a:g}–{b:g}" for a, b in zip(one.sets, other.sets, strict=True))
    return f" {one.score:.12g}–{other.score:.12g}" + (f" ({sets})" if sets else "")
