"""How each row's game ended, from its result, its scores and its marks."""
