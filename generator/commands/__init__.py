"""The `clubrank` command. Each subcommand imports its work when it runs, so `--help` is quick."""

import atexit
import gc
import io
import os
import sys

import typer

from generator.commands import add, backtest, build, check, fetch, init, serve
from generator.commands.arguments import ABOUT_PATHS

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)


@app.callback()
def clubrank() -> None:
    """Turn a club's result files into a site of ratings, histories, crosstables and openings.

    \b
    Try a file:    clubrank build my_games.pgn
    Start a club:  clubrank init our-club
    """


app.command(epilog=ABOUT_PATHS)(build.build)
app.command(epilog=ABOUT_PATHS)(check.check)
app.command(epilog=init.ABOUT_DIR)(init.init)
app.command(epilog=ABOUT_PATHS)(serve.serve)
app.command(epilog=add.ABOUT_RESULTS)(add.add)
app.command(epilog=fetch.ABOUT_FOLDER)(fetch.fetch)
app.command(epilog=ABOUT_PATHS)(backtest.backtest)


def _restart_in_utf8() -> None:
    """Restarts Python in UTF-8 mode if need be: file names must be UTF-8, as links to them are."""
    if sys.getfilesystemencoding() != "utf-8" and not sys.flags.utf8_mode:
        os.environ.setdefault("PYTHONIOENCODING", sys.getfilesystemencoding())  # The terminal's.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def main() -> None:
    """Sets up the process, and runs the command."""
    _restart_in_utf8()
    # A name that the terminal's encoding lacks mustn't stop the program.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # NumPy's threads would only compete with our processes, and can change a sum's last digits.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # Collecting a large club's objects at exit would take seconds.
    app(prog_name="clubrank")
