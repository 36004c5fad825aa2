"""Runs `clubrank init`, and prints what it did."""

import difflib
import re
from collections.abc import Sequence
from pathlib import Path

import typer

from generator.commands.init.pin import NO_PIN, Pin, installed_pin, named_pin
from generator.commands.init.renewal import RenewedClub, Rewrite, renew_club
from generator.commands.init.starter import REQUIREMENTS, SAMPLE, StartedClub, start_club
from generator.commands.init.workflow_files import GITHUB_FILES, RENEW_PRIVATE_RECIPE, FileState
from generator.commands.messages import harmless, print_problems
from generator.config.club_layout import CONTENT, content_in
from generator.config.own_files import ROSTER_FILE
from generator.config.paths import shown_path
from generator.model.problems import InputError

MOST_LISTED = 12
_WHY_LEFT = {
    FileState.CURRENT: "up to date, with your edits.",
    FileState.CLUBS_OWN: "your own. To get clubrank's, move it away and run this again.",
    FileState.OLD_PRIVATE_RECIPE: f"for a private repository. {RENEW_PRIVATE_RECIPE}",
}
_NEXT = """\
Next:
  1. To see the site as you edit, run `clubrank serve` in {folder}.
     `clubrank build` writes it to site/.
  2. Put the folder in a GitHub repository. A public one shows these files to everyone.
  3. There, under Settings > Pages, set Source to GitHub Actions.
  4. Under Actions, choose "Publish the site" and press Run workflow."""


def run_and_report(folder: Path, source: str | None, *, renew: bool) -> None:
    """Starts or renews a club in the folder, and prints what was done and what to do next."""
    try:
        pin = installed_pin() if source is None else named_pin(source)
    except ValueError as error:
        raise typer.BadParameter(str(error), param_hint="--source") from None
    try:
        if renew:
            _print_renewal(renew_club(folder, pin), pin)
        else:
            _print_outcome(folder, start_club(folder, pin), pin)
    except InputError as error:
        print_problems(error.problems)
        raise typer.Exit(1) from None


def _print_outcome(folder: Path, outcome: StartedClub, pin: Pin | None) -> None:
    _print_list("Wrote:", outcome.written)
    _print_list(
        "Copied your files. Only the copies are read, so make any change there:",
        [f"{shown_path(path)} -> {shown_path(copy)}" for path, copy in outcome.copied.items()],
    )
    _print_list("Already there, and left as they were:", outcome.kept)
    if any(path in GITHUB_FILES for path in outcome.kept):
        typer.echo("If those in .github are from an earlier clubrank, --renew replaces them.\n")
    _print_list(
        "Left out, as no results were recognised (`clubrank check FILE` says why):",
        outcome.unrecognised,
    )
    _print_list(
        "Not read. Add their rows to the CSV file of that name in content/:", outcome.unmerged
    )
    results = f"{content_in(folder).name}/results/"
    _print_list(f"These results aren't read. Move them into {results}:", outcome.unread)
    if not outcome.written:
        typer.echo("Nothing was missing, so nothing was written.\n")
    if SAMPLE in outcome.written:
        typer.echo(f"Once you have added your own results, delete {SAMPLE.as_posix()}.\n")
    if (roster := CONTENT / ROSTER_FILE) in outcome.written:
        typer.echo(f"{roster.as_posix()} has the names that were found. To keep one off the site,")
        typer.echo("write yes under `hidden`. To leave other clubs' players out of the list,")
        typer.echo('delete their rows and set members = "roster" in content/club.toml.\n')
    _print_list(
        "These have no row, as each is like another name. Make it an alias, or give it a row:",
        outcome.without_row,
    )
    typer.echo(_NEXT.format(folder=harmless(str(folder.resolve()))))
    if warning := _pin_warning(folder / REQUIREMENTS, pin):
        typer.echo(f"\n{harmless(warning)}", err=True)


def _print_renewal(outcome: RenewedClub, pin: Pin | None) -> None:
    for rewrite in outcome.rewrites:
        _print_diff(rewrite)
    _print_list("Renewed:", [rewrite.path for rewrite in outcome.rewrites])
    _print_list(
        "You had edited these. Make the edits that you still need again, then delete the copies:",
        [f"{shown_path(path)} -> {shown_path(copy)}" for path, copy in outcome.copies.items()],
    )
    _print_list(
        "Left as they were:",
        [f"{shown_path(file.path)}: {_WHY_LEFT[file.state]}" for file in outcome.left],
    )
    if not outcome.rewrites:
        typer.echo("Nothing was changed.")
        return
    typer.echo("Next: send the renewed files to GitHub together, in one commit.")
    if pin and pin.caution:
        typer.echo(f"\n{harmless(pin.caution)}", err=True)


def _print_diff(rewrite: Rewrite) -> None:
    name = rewrite.path.as_posix()
    before, after = rewrite.before.splitlines(), rewrite.after.splitlines()
    for line in difflib.unified_diff(before, after, f"a/{name}", f"b/{name}", lineterm=""):
        typer.secho(harmless(line), fg={"+": "green", "-": "red"}.get(line[0]))
    typer.echo()


def _pin_warning(requirements: Path, pin: Pin | None) -> str:
    text = requirements.read_text("utf-8", "replace") if requirements.is_file() else ""
    if pin and str(pin) in text.splitlines():
        return pin.caution
    if re.search(r"^ *(clubrank *@|\.\s*$)", text, re.MULTILINE):
        kept = "requirements.txt names a clubrank already, and was left as it was."
        return f"{kept} To change it, write: {pin}" if pin else ""
    return f"requirements.txt was already there. Add this line to it: {pin}" if pin else NO_PIN


def _print_list(heading: str, items: Sequence[Path | str]) -> None:
    if not items:
        return
    typer.echo(heading)
    for item in items[:MOST_LISTED]:
        typer.echo(f"  {harmless(item if isinstance(item, str) else shown_path(item))}")
    if rest := items[MOST_LISTED:]:
        typer.echo(f"  … and {len(rest):,} more")
    typer.echo()
