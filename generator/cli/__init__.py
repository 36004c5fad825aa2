"""The `clubrank` command. Each subcommand imports what it needs, so that `--help` is quick."""

import atexit
import gc
import io
import os
import sys
from pathlib import Path
from typing import Annotated

import typer

from generator.cli.add import ABOUT_RESULTS, add

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)

# Arguments are explained in words, as Typer's own list of them shows their Python types.
Paths = Annotated[list[Path] | None, typer.Argument(metavar="PATH", hidden=True)]
ABOUT_PATHS = "PATH is a folder with a club.toml, or any result files and folders. Default: content"
Strict = Annotated[bool, typer.Option("--strict", help="Treat warnings as errors.")]
DEFAULT_PATHS = [Path("content")]


def _valid_base_url(address: str | None) -> str | None:
    from pydantic import ValidationError

    from generator.config.settings import Settings

    try:
        return Settings(base_url=address).base_url
    except ValidationError as error:
        raise typer.BadParameter(str(error.errors()[0]["ctx"]["error"])) from None


@app.callback()
def clubrank() -> None:
    """Turn a club's result files into a site of ratings, histories, crosstables and openings.

    \b
    Try a file:    clubrank build my_games.pgn
    Start a club:  clubrank init our-club
    """


@app.command(epilog=ABOUT_PATHS)
def build(
    paths: Paths = None,
    output: Annotated[
        Path, typer.Option("--output", "-o", metavar="DIR", help="Where the site goes.")
    ] = Path("site"),
    strict: Strict = False,
    quiet: Annotated[bool, typer.Option("--quiet", "-q", help="Print only problems.")] = False,
    base_url: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            callback=_valid_base_url,
            help="Where the site is published, in place of club.toml's base_url.",
        ),
    ] = None,
) -> None:
    """Build the site."""
    from generator import steps
    from generator.cli import actions, messages
    from generator.cli.progress import progress_bar
    from generator.model.problems import InputError
    from generator.workers import cores

    paths = paths or DEFAULT_PATHS
    try:
        with progress_bar(shown=not quiet) as progress:
            findings = steps.build(
                paths,
                output,
                strict=strict,
                progress=progress,
                base_url=base_url,
                processes=cores(),
            )
    except InputError as error:
        messages.print_problems(error.problems)
        messages.print_not_built(error.problems)
        messages.print_how_to_configure(paths, error.problems)
        if actions.in_actions():
            actions.report_not_built(paths, error.problems)
        raise typer.Exit(1) from None
    messages.print_problems(findings.problems)
    if not quiet:
        messages.print_how_to_configure(paths, findings.problems)
        messages.print_built(findings, output)
    if actions.in_actions():
        actions.report(findings, "The site was built")


@app.command(epilog=ABOUT_PATHS)
def check(
    paths: Paths = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    strict: Strict = False,
) -> None:
    """Say what was understood and what is wrong. Writes nothing."""
    from generator import steps
    from generator.cli import actions, messages
    from generator.cli import findings as report
    from generator.cli.progress import progress_bar
    from generator.config.content import content_folder

    with progress_bar(shown=not as_json) as progress:
        findings = steps.check(paths or DEFAULT_PATHS, progress=progress)
    if as_json:
        report.print_json(findings, content_folder(paths or DEFAULT_PATHS))
    else:
        report.print_text(findings)
        messages.print_how_to_configure(paths or DEFAULT_PATHS, findings.problems)
    if actions.in_actions():
        actions.report(findings, "The results were checked", err=as_json)
    raise typer.Exit(int(findings.problems.stop_a_build(strict=strict)))


@app.command(epilog="DIR is a new folder, or one with result files. For this one: clubrank init .")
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
) -> None:
    """Start a club's own repository. Overwrites nothing."""
    from generator.cli.init import init

    init(folder, source)


@app.command(epilog=ABOUT_PATHS)
def serve(
    paths: Paths = None,
    port: Annotated[
        int, typer.Option(min=0, max=65535, metavar="N", help="0 takes any free port.")
    ] = 8000,
) -> None:
    """Preview the site, rebuilding it on every change."""
    from generator.cli.serve import serve

    serve(paths or DEFAULT_PATHS, port)


app.command(epilog=ABOUT_RESULTS)(add)


@app.command(epilog=ABOUT_PATHS)
def backtest(
    paths: Paths = None,
    months: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many of the latest months to forecast.")
    ] = 12,
) -> None:
    """Compare rating settings on the club's own games."""
    from generator import steps
    from generator.cli import messages
    from generator.cli.backtest import print_backtest
    from generator.cli.progress import progress_bar
    from generator.pages.report import Report

    with progress_bar(shown=True) as progress:
        findings = steps.check(paths or DEFAULT_PATHS, progress=progress)
    messages.print_problems(findings.problems)
    if findings.content is None or findings.problems.has_errors:
        raise typer.Exit(1)
    for rating_list in Report(findings.club, findings.content.settings).lists:
        print_backtest(rating_list, months)


def _restart_in_utf8() -> None:
    """File names must be UTF-8 whatever the locale, as the links to them are."""
    if sys.getfilesystemencoding() != "utf-8" and not sys.flags.utf8_mode:
        os.environ.setdefault("PYTHONIOENCODING", sys.getfilesystemencoding())  # The terminal's.
        os.execv(sys.executable, [sys.executable, "-X", "utf8", *sys.orig_argv[1:]])


def main() -> None:
    _restart_in_utf8()
    # A name that the terminal's encoding lacks mustn't stop the program.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
    # NumPy's threads would only compete with our processes, and can change a sum's last digits.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # Taking a large club apart at exit would take seconds.
    app(prog_name="clubrank")
