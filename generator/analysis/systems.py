"""The rating systems. A new one is a module with a `rate` function, and a line in `SYSTEMS`."""

from collections.abc import Callable, Sequence

from generator.analysis import elo, glicko2
from generator.analysis.ratings import History, Rules
from generator.model.club import Contest, Player

System = Callable[[Sequence[Contest], Rules], dict[Player, History]]

SYSTEMS: dict[str, System] = {"elo": elo.rate, "glicko2": glicko2.rate}


def rate(contests: Sequence[Contest], rules: Rules) -> dict[Player, History]:
    return SYSTEMS[rules.system](contests, rules)
