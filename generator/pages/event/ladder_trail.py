"""Draws a player's positions on a ladder over time."""

from markupsafe import Markup

from generator.analysis.events.ladder import Ladder
from generator.model.club import Partners

WIDTH, HEIGHT, MARGIN = 100, 28, 2


def ladder_trail(ladder: Ladder, side: Partners) -> Markup:
    """Returns a line of steps, with the top of the ladder at the top. All have the same scales."""
    per_move = (WIDTH - 2 * MARGIN) / (len(ladder.moves) + 1)
    per_place = (HEIGHT - 2 * MARGIN) / max(len(ladder.positions) - 1, 1)
    (x, y), *steps = [
        (round(MARGIN + moves * per_move, 1), round(MARGIN + (place - 1) * per_place, 1))
        for moves, place in ladder.positions[side]
    ]
    path = f"M{x:g} {y:g}" + "".join(f"H{x:g}V{y:g}" for x, y in steps) + f"H{WIDTH - MARGIN}"
    return Markup(
        f'<svg viewBox="0 0 {WIDTH} {HEIGHT}" preserveAspectRatio="none" aria-hidden="true">'
        f'<path d="{path}"/></svg>'
    )
