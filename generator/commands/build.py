"""`clubrank build`: its arguments, and what it prints."""

from pathlib import Path
from typing import Annotated

import typer

from generator.commands.arguments import Engine, Paths, Strict, default_club


def _valid_base_url(address: str | None) -> str | None:
    from pydantic import ValidationError

    from generator.config.settings import Settings

    try:
        return Settings(base_url=address).base_url
    except ValidationError as error:
        raise typer.BadParameter(str(error.errors()[0]["ctx"]["error"])) from None


def build(
    paths: Paths = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output", "-o", metavar="DIR", help="Where the site goes.  [default: the club's site]"
        ),
    ] = None,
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
    engine: Engine = None,
) -> None:
    """Build the site."""
    from generator import building
    from generator.commands import github_actions, messages
    from generator.commands.init.starter import leftover_sample
    from generator.commands.progress_bar import progress_bar
    from generator.config.club_layout import SITE
    from generator.workers import cores

    if not paths:
        club = default_club(quiet=quiet)
        paths, output = [club.content], output or club.top / SITE
    output = output or SITE
    try:
        with progress_bar(shown=not quiet) as progress:
            findings = building.build(
                paths,
                output,
                strict=strict,
                progress=progress,
                base_url=base_url,
                processes=cores(),
                engine=engine,
            )
    except building.NotBuiltError as error:
        messages.print_problems(error.problems)
        messages.print_not_built(error.problems)
        messages.print_how_to_configure(paths, error.problems)
        if github_actions.in_actions():
            github_actions.report(error.findings, "The site was not built, so it stays as it was")
        raise typer.Exit(1) from None
    messages.print_problems(findings.problems)
    if not quiet:
        messages.print_how_to_configure(paths, findings.problems)
        for suggestion in leftover_sample(findings.content):
            findings.problems.suggest(*suggestion)
        messages.print_suggestions(findings)
        messages.print_built(findings, output)
    if github_actions.in_actions():
        github_actions.report(findings, "The site was built")
