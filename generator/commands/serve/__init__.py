"""`clubrank serve`: its arguments."""

from typing import Annotated

import typer

from generator.commands.arguments import Engine, Paths, default_club


def serve(
    paths: Paths = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8000,
    engine: Engine = None,
) -> None:
    """Preview the site, rebuilding it on every change."""
    from generator.commands.serve.loop import serve_until_stopped

    serve_until_stopped(paths or [default_club().content], port, engine)
