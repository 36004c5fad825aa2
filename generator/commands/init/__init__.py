"""`clubrank init`: its arguments."""

from pathlib import Path
from typing import Annotated

import typer

ABOUT_DIR = "DIR is a new folder, or one with result files. For this one: clubrank init ."


def init(
    folder: Annotated[Path, typer.Argument(metavar="DIR", hidden=True)],
    source: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="The git URL, with @COMMIT, that the workflows install clubrank from.  "
            "[default: where this copy came from]",
        ),
    ] = None,
    renew: Annotated[
        bool,
        typer.Option(
            "--renew", help="Bring a club's workflows and its pinned clubrank up to date."
        ),
    ] = False,
) -> None:
    """Start a club's own repository. Overwrites nothing without --renew."""
    from generator.commands.init.printing import run_and_report

    run_and_report(folder, source, renew=renew)
