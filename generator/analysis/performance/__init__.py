"""Performance numbers and populations, as docs/methods/performance.md defines them."""

from generator.analysis.performance.groups import Group, counted_games, performance_groups
from generator.analysis.performance.population import Population

__all__ = ["Group", "Population", "counted_games", "performance_groups"]
