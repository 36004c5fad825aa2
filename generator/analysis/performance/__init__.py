"""Performance numbers and populations, as docs/methods/performance.md defines them."""

from generator.analysis.performance.groups import Group, counts_for_performance, performance_groups
from generator.analysis.performance.population import Population

__all__ = ["Group", "Population", "counts_for_performance", "performance_groups"]
