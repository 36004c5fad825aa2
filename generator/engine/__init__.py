"""Asks a chess engine which of the players' repeated moves are poor."""
