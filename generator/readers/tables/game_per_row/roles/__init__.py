"""Which column has which role: the sides, the outcome, and what else is said of a game."""
