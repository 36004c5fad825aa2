"""The values that a chart's axis marks."""

import math


def round_ticks(low: float, high: float, most: int = 5) -> list[float]:
    """Returns round, evenly spaced values that cover `low` to `high`."""
    span = max(high - low, 1e-9)
    unit = 10.0 ** math.floor(math.log10(span / most))
    step = next(unit * size for size in (1, 2, 5, 10) if span / (unit * size) <= most)
    return [n * step for n in range(math.floor(low / step), math.ceil(high / step) + 1)]
