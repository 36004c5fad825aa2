"""`clubrank check`: its arguments."""

from typing import Annotated

import typer

from generator.commands.arguments import Paths, Strict, default_club


def check(
    paths: Paths = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
    games: Annotated[bool, typer.Option("--games", help="List every game to be rated.")] = False,
    strict: Strict = False,
) -> None:
    """Say what was understood and what is wrong. Writes nothing."""
    from generator import building
    from generator.commands import github_actions, messages
    from generator.commands.check.findings import print_json, print_text
    from generator.commands.init.starter import leftover_sample
    from generator.commands.init.workflow_files import outdated_workflows
    from generator.commands.progress_bar import progress_bar
    from generator.config.content import content_folder

    paths = paths or [default_club().content]
    with progress_bar(shown=not as_json) as progress:
        findings = building.check(paths, progress=progress)
    for suggestion in (*leftover_sample(findings.content), *outdated_workflows(findings.content)):
        findings.problems.suggest(*suggestion)
    if as_json:
        print_json(findings, content_folder(paths), games=games)
    else:
        print_text(findings, games=games)
        messages.print_how_to_configure(paths, findings.problems)
    if github_actions.in_actions():
        github_actions.report(findings, "The results were checked", err=as_json)
    raise typer.Exit(int(findings.problems.stop_a_build(strict=strict)))
