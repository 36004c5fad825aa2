"""Whole-history rating just as Coulom defines it, for comparison with other programs."""

from collections.abc import Sequence

import numpy as np

from generator.analysis.strength.fitting import Model, Posterior
from generator.analysis.strength.game_arrays import ELO, tabulate
from generator.analysis.strength.timeline import Timeline
from generator.model.club import Contest, Player


def whole_history(
    contests: Sequence[Contest], *, drift: float, tolerance: float = 0.01
) -> dict[Player, list[tuple[float, float]]]:
    """Returns each player's rating and standard deviation on each day that they played.

    Ratings are about 0, `drift` is w², and deviations hold the opponents fixed (Coulom §3.3).
    """
    games = tabulate(contests, centre=0, published=False)
    if not games.players:
        return {}
    timeline = Timeline(games)
    fit = Posterior(timeline, Model(drift=drift, spread=None, coefficients=())).mode(
        tolerance=tolerance
    )
    ratings, deviations = fit.strength * ELO, np.sqrt(fit.conditional_variance) * ELO
    days = list(zip(ratings.tolist(), deviations.tolist(), strict=True))
    spans = zip(games.players, timeline.first, timeline.last, strict=True)
    return {player: days[first : last + 1] for player, first, last in spans}
