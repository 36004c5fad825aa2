"""A rating's latest course, as a line the size of a word."""

from collections.abc import Sequence

from markupsafe import Markup

HEIGHT = 100
SMALLEST_SPAN = 40
"""In rating points, so that a steady rating looks steady."""


def trend_line(ratings: Sequence[float], label: str) -> Markup:
    low, high = min(ratings), max(ratings)
    middle, scale = (low + high) / 2, HEIGHT / max(high - low, SMALLEST_SPAN)
    heights = [round(HEIGHT / 2 + (middle - rating) * scale) for rating in ratings]
    points = " ".join(f"{x},{y}" for x, y in enumerate(heights))
    return Markup(
        '<svg class="trend" role="img" aria-label="{}">'
        '<svg viewBox="0 0 {} {}" preserveAspectRatio="none"><polyline points="{}"/></svg>'
        '<circle cx="100%" cy="{}%" r="2.5"/></svg>'
    ).format(label, len(ratings) - 1, HEIGHT, points, heights[-1])
