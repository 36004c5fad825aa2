"""`clubrank add`: its arguments, and what it prints."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from generator.commands.arguments import default_club

if TYPE_CHECKING:
    from generator.commands.add.appending import Added
    from generator.commands.add.request import Request

ABOUT_RESULTS = (
    'Write "Ann Ash" 1-0 "Bob Birch"; or 0-1, draw, 11-7 or "6-4 3-6 7-5". '
    'Partners are "Ann + Bob".'
)


def add(
    words: Annotated[
        list[str] | None,
        typer.Argument(metavar="FIRST RESULT SECOND", hidden=True),
    ] = None,
    places: Annotated[
        bool,
        typer.Option("--places", help='Give a finishing order instead: Ann "Bob = Cat" Dan.'),
    ] = False,
    score: Annotated[
        str, typer.Option(metavar="SCORES", help='In the order of the names: "52 47 31".')
    ] = "",
    date: Annotated[str, typer.Option(metavar="DAY", help="As 2025-03-14.  [default: today]")] = "",
    event: Annotated[
        str, typer.Option(metavar="NAME", help="The tournament or match, or - for none.")
    ] = "",
    game: Annotated[str, typer.Option(metavar="TITLE", help="Which game was played.")] = "",
    lists: Annotated[
        list[str] | None,
        typer.Option("--list", metavar="NAME", help="A list that counts it.  [default: the first]"),
    ] = None,
    new: Annotated[bool, typer.Option("--new", help="Take unknown names as newcomers.")] = False,
    content: Annotated[
        Path | None,
        typer.Option(metavar="DIR", help="The folder with club.toml.  [default: the club's]"),
    ] = None,
    form: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Read a GitHub issue's event, and answer in Markdown."),
    ] = None,
) -> None:
    """Add one result, and show the rating changes."""
    from generator.commands.add.request import Request

    words = words or []
    content = content or default_club().content
    if form:
        if any((words, places, score, date, event, game, lists, new)):
            raise typer.BadParameter("--form can't be combined with anything but --content.")
        _answer_form(form, content)
    elif places or len(words) == 3 or _has_sets(words):
        pairing = None if places else (words[0], " ".join(words[1:-1]), words[-1])
        request = Request(
            game=pairing,
            order=words,
            score=score,
            date=date,
            event=event,
            title=game,
            lists=lists or (),
            new=new,
        )
        _add_typed(request, content)
    else:
        raise typer.BadParameter(
            'give three things, with quotes round each name: "Ann Ash" 1-0 "Bob Birch". '
            "For a finishing order, add --places."
        )


def _has_sets(words: list[str]) -> bool:
    """Returns whether sets stand between the two names, with no quotes round them."""
    from generator.text.scorelines import parse_sets

    return bool(parse_sets(" ".join(words[1:-1])))


def _add_typed(request: Request, content: Path) -> None:
    import datetime

    from generator.commands import messages
    from generator.commands.add import appending
    from generator.model.problems import InputError

    try:
        added = appending.add(request, content, datetime.date.today())
    except InputError as error:
        messages.print_problems(error.problems)
        typer.echo(f"\nNot added: {messages.tally(error.problems)}. Nothing was changed.", err=True)
        raise typer.Exit(1) from None
    messages.print_problems(added.warnings)
    _print_added(added)


def _print_added(added: Added) -> None:
    from generator.commands.add.answer import (
        change_cells,
        occasion_note,
        other_changes_note,
        result_phrase,
    )
    from generator.commands.messages import harmless, print_table

    typer.echo(f"Added: {result_phrase(added.contest, harmless)}.")
    if note := occasion_note(added, harmless):
        typer.echo(note)
    if added.newcomers:
        typer.echo(f"New to the club: {', '.join(harmless(p.name) for p in added.newcomers)}.")
    typer.echo()
    for changes in added.lists:
        rows = [[harmless(change.player.name), *change_cells(change)] for change in changes.changes]
        print_table([[harmless(changes.title), "before", "after", "change"], *rows])
        if changes.others:
            typer.echo(f"{other_changes_note(changes)}\n")
    for remark in added.remarks:
        typer.echo(f"Note: {harmless(remark)}\n")
    path, line = added.origin
    typer.echo(f"To take it back, delete line {line} of {harmless(path)}.")


def _answer_form(event: Path, content: Path) -> None:
    """Adds a form's result. Prints the public answer to stdout, and other problems to stderr."""
    from generator.commands import messages
    from generator.commands.add import answer, appending
    from generator.commands.add.form import read_submission
    from generator.commands.add.request import TYPED
    from generator.model.problems import InputError

    try:
        submission = read_submission(event)
    except InputError as error:
        messages.print_problems(error.problems)
        raise typer.Exit(1) from None
    try:
        added = appending.add(submission.request(), content, submission.day)
    except appending.AlreadyAddedError as repeat:
        typer.echo(answer.repeated_answer(repeat.origin, submission))
    except InputError as error:
        messages.print_problems(problem for problem in error.problems if problem.origin != TYPED)
        typer.echo(answer.refused_answer(error, submission))
        raise typer.Exit(1) from None
    else:
        messages.print_problems(added.warnings)
        typer.echo(answer.added_answer(added, submission))
