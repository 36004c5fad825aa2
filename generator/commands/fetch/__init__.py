"""`clubrank fetch`: its arguments."""

from pathlib import Path
from typing import Annotated

import typer

from generator.commands.arguments import default_club

ABOUT_FOLDER = (
    "PATH is a folder with a club.toml, whose [[sources]] say what to fetch. "
    "Default: the content of the club that you are in."
)


def fetch(
    path: Annotated[Path | None, typer.Argument(metavar="PATH", hidden=True)] = None,
    allow_smaller: Annotated[
        bool,
        typer.Option("--allow-smaller", help="Store a file even if it has lost many results."),
    ] = False,
) -> None:
    """Download new results from the club's sources."""
    from generator.commands.fetch.telling import fetch_and_tell

    if not fetch_and_tell(path or default_club().content, allow_smaller=allow_smaller):
        raise typer.Exit(1)
