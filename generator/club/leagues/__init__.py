"""Team leagues: telling one from its games, its matches, its teams and their penalties."""
