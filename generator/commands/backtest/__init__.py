"""`clubrank backtest`: its arguments."""

from typing import Annotated

import typer

from generator.commands.arguments import Paths, default_club


def backtest(
    paths: Paths = None,
    months: Annotated[
        int, typer.Option(min=1, metavar="N", help="How many of the latest months to forecast.")
    ] = 12,
) -> None:
    """Compare rating settings on the club's own games."""
    from generator import building
    from generator.commands import messages
    from generator.commands.backtest.advice import print_backtest
    from generator.commands.progress_bar import progress_bar
    from generator.report import Report

    paths = paths or [default_club().content]
    with progress_bar(shown=True) as progress:
        findings = building.check(paths, progress=progress)
    messages.print_problems(findings.problems)
    if findings.content is None or findings.problems.has_errors:
        raise typer.Exit(1)
    for rating_list in Report(findings.club, findings.content.settings).lists:
        print_backtest(rating_list, months)
