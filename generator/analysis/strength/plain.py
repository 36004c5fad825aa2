"""Whole-history rating just as Coulom defines it, for comparison with other programs."""

from collections.abc import Sequence

import numpy as np

from generator.analysis.strength.fitting import Model, Posterior
from generator.analysis.strength.games import ELO, tabulate
from generator.analysis.strength.timeline import Timeline
from generator.model.club import Contest, Player


def whole_history(
    contests: Sequence[Contest], *, drift: float, within: float = 0.01
) -> dict[Player, list[tuple[float, float]]]:
    """Each player's rating about 0 and its deviation, opponents held fixed, by day played."""
    games = tabulate(contests, centre=0, published=False)
    if not games.players:
        return {}
    timeline = Timeline(games)
    fit = Posterior(timeline, Model(drift=drift, spread=None, career=())).fit(within=within)
    ratings, deviations = fit.strength * ELO, np.sqrt(fit.own_variance) * ELO
    days = list(zip(ratings.tolist(), deviations.tolist(), strict=True))
    spans = zip(games.players, timeline.first, timeline.last, strict=True)
    return {player: days[first : last + 1] for player, first, last in spans}
