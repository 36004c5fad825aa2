"""clubrank: a club's result files in, a static site of ratings out.

The names in `__all__` are the Python API, which docs/interface.md describes. Each is imported when
it is first used, since even `clubrank --help` passes through here.
"""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from generator.api import (
        BuildError,
        FileSummary,
        Frames,
        Game,
        Performance,
        Problem,
        Rating,
        Strength,
        Summary,
        build,
        check,
        performances,
        ratings,
        read,
        strengths,
    )
else:

    def __getattr__(name):
        if name in __all__:
            return getattr(import_module("generator.api"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
