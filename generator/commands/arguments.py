"""The arguments that several commands take."""

from pathlib import Path
from typing import Annotated

import typer

# Arguments are explained in words, as Typer's own list of them shows their Python types.
Paths = Annotated[list[Path] | None, typer.Argument(metavar="PATH", hidden=True)]
ABOUT_PATHS = "PATH is a folder with a club.toml, or any result files and folders. Default: content"
Strict = Annotated[bool, typer.Option("--strict", help="Treat warnings as errors.")]
Engine = Annotated[
    str | None,
    typer.Option(
        metavar="NAME",
        help="Find repeated opening mistakes with an engine: stockfish, the path of one, or none.",
    ),
]
DEFAULT_PATHS = [Path("content")]
