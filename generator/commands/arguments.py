"""The arguments that several commands take."""

import os
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from generator.config.club_layout import ClubFolders

# Arguments are explained in words, as Typer's own list of them shows their Python types.
Paths = Annotated[list[Path] | None, typer.Argument(metavar="PATH", hidden=True)]
ABOUT_PATHS = (
    "PATH is a folder with a club.toml, or any result files and folders. "
    "Default: the content of the club that you are in."
)
Strict = Annotated[bool, typer.Option("--strict", help="Treat warnings as errors.")]
Engine = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="Find repeated opening mistakes with an engine: stockfish, the path of one, or none.",
    ),
]


def default_club(*, quiet: bool = False) -> "ClubFolders":
    """Returns the club that a command without a path means, and names it if it lies elsewhere."""
    from generator.commands.messages import harmless
    from generator.config.club_layout import ClubFolders, club_around, content_in

    here = ClubFolders(Path(), content_in(Path()))
    if here.content.exists() or not (club := club_around(Path())):
        return here
    if not quiet:
        typer.echo(f"Using the club in {harmless(str(club.content))}", err=True)
    return ClubFolders(*(Path(os.path.relpath(folder)) for folder in club))
