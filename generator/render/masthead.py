"""Which of the navigation's links a phone has room for."""

from collections.abc import Sequence

# In pixels, at 375 with the widest of the usual system fonts. A wrong guess only wraps the row.
_ROW, _LETTER, _GAP = 343, 7.7, 16


def links_in_view(labels: Sequence[str], more: str) -> int:
    """All, if they fit in a row. Else those that fit beside the button that shows the rest."""
    if _width(labels) <= _ROW:
        return len(labels)
    fitting = (n for n in range(len(labels), 0, -1) if _width([*labels[:n], f"{more} v"]) <= _ROW)
    return next(fitting, 1)


def _width(labels: Sequence[str]) -> float:
    return _LETTER * sum(map(len, labels)) + _GAP * (len(labels) - 1)
