"""Fetches from Lichess: a user's games, an arena, a Swiss, and a team's tournaments."""
