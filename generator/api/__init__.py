"""The Python API. It takes and gives only plain values and its own types, never the internals."""

from generator.api.computing import Performance, Rating, Strength, performances, ratings, strengths
from generator.api.frames import Frames, read
from generator.api.plain_games import Game
from generator.api.sites import BuildError, build, check
from generator.api.summary import FileSummary, Problem, Summary

__all__ = [
    "BuildError",
    "FileSummary",
    "Frames",
    "Game",
    "Performance",
    "Problem",
    "Rating",
    "Strength",
    "Summary",
    "build",
    "check",
    "performances",
    "ratings",
    "read",
    "strengths",
]
