"""`clubrank serve`: builds, serves, and builds again until it is stopped."""

import gc
import signal
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from itertools import count
from pathlib import Path

import typer

from generator.commands import messages
from generator.commands.progress_bar import progress_bar
from generator.commands.serve.preview import Preview
from generator.commands.serve.server import FILES_PAGE, Server
from generator.model.problems import InputError

PAUSE_SECONDS = 0.1
PAUSES_BEFORE_COLLECTING = 30


def serve_until_stopped(paths: Sequence[Path], port: int, engine: str | None) -> None:
    """Serves a preview on the port, and rebuilds it on each change until interrupted."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # To stop an engine too.
    preview = Preview(paths, engine)
    with suppress(KeyboardInterrupt), _listening(preview, port) as server:
        _rebuild(preview, server)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        typer.echo(f"Open {server.address} in a browser. Press Ctrl-C to stop.")
        typer.echo(f"{server.address}{FILES_PAGE} shows how the files were read.")
        while True:
            for pauses in count(1):
                time.sleep(PAUSE_SECONDS)
                if preview.is_stale:
                    break
                if pauses == PAUSES_BEFORE_COLLECTING:
                    _collect()
            _rebuild(preview, server)


def _listening(preview: Preview, port: int) -> Server:
    try:
        return Server(preview, port)
    except OSError as error:
        typer.echo(f"Port {port} can't be used: {error.strerror}.", err=True)
        typer.echo("  Stop the other preview, or choose another with --port.", err=True)
        raise typer.Exit(1) from None


def _collect() -> None:
    gc.collect()
    gc.enable()


def _rebuild(preview: Preview, server: Server) -> None:
    """Leaves the collector paused, so that it doesn't hold up the page that is waiting."""
    if not gc.isenabled():  # There has been no quiet moment to free the build before the last.
        _collect()
    gc.disable()
    try:
        with progress_bar(shown=True) as progress:
            findings = preview.rebuild(server.address, progress)
    except InputError as error:
        messages.print_problems(error.problems)
        typer.echo(f"Not built: {messages.tally(error.problems)}. Waiting for a change.", err=True)
    else:
        messages.print_problems(findings.problems)
        typer.echo(f"Built {messages.counted(len(findings.club.contests), 'game')}.")
