"""Reads result lines, as people type them: `Ann Ash 1-0 Bob Birch`, `Ann beat Bob 11-7`.

A line loses its markup (`markup`), and is parsed alone (`one_line`) as a heading, a game of two
sides (`two_sides`) or of more (`orders`). What a line can't settle alone, the whole file does:
where a name ends (`chatter`), who are partners (`players`), what numbers mean (`scoring`) and
which games are still to play (`open_pairings`).
"""

from generator.readers.lines.leftovers import looks_like_result
from generator.readers.lines.scanning import parse_game, read, recognises

__all__ = ["looks_like_result", "parse_game", "read", "recognises"]
