"""`clubrank init --renew`: brings a club's workflows, form and pinned clubrank up to date."""

import codecs
import re
from dataclasses import dataclass, field
from pathlib import Path

from generator.commands.init.pin import Pin
from generator.commands.init.starter import REQUIREMENTS, keep_copy, refuse_outward_links
from generator.commands.init.workflow_files import PAGES, FileState, GitHubFile, github_files
from generator.config.club_layout import club_around
from generator.config.paths import shown_path
from generator.model.problems import Origin, input_error
from generator.output.club_files import write_new
from generator.output.failures import Writing, explaining_failure
from generator.output.stubborn_files import discard, move

_RENEWAL = Writing(
    "the club's folder",
    "run the command again",
    "Mend that, and run the command again: it renews what is left.",
    at_file=True,
)
_TO_WRITE = (FileState.MISSING, FileState.OLD, FileState.OLD_AND_EDITED)
_PIN_LINE = re.compile(rb"^ *clubrank(?![\w.-])[^\r\n]*", re.MULTILINE | re.IGNORECASE)
_OWN_CHECKOUT = re.compile(rb"^ *\.\s*$", re.MULTILINE)


@dataclass(frozen=True)
class Rewrite:
    """A file's text before and after. Its path starts at the club's top."""

    path: Path
    before: str
    after: str


@dataclass
class RenewedClub:
    """What `renew_club` did."""

    rewrites: list[Rewrite] = field(default_factory=list)
    copies: dict[Path, Path] = field(default_factory=dict)
    """The workflows that the club had edited, and where its version of each is kept."""
    left: list[GitHubFile] = field(default_factory=list)
    """The files that differ from clubrank's, and stay as they are."""


def renew_club(folder: Path, pin: Pin | None) -> RenewedClub:
    """Renews the club that the folder is part of. Raises `InputError`, first, if it mustn't."""
    club = club_around(folder) if folder.is_dir() else None
    if club is None or club.top == club.content:
        message = "there is no content/club.toml here, so there is nothing to renew"
        hint = "Name the club's folder. To start a club, leave out --renew."
        raise input_error("renew", Origin(shown_path(folder)), message, hint)
    top, outcome = club.top, RenewedClub()
    with explaining_failure(top, _RENEWAL):
        refuse_outward_links(top, Path(".github"))
        files = github_files(top)
        _refuse_unfit_workflows(top, files)
        stale = [file for file in files if file.state in _TO_WRITE]
        # The pin comes first: old workflows run with a new clubrank, but not the other way round.
        if rewrite := _renew_pin(top / REQUIREMENTS, pin, is_needed=bool(stale)):
            outcome.rewrites.append(rewrite)
        for file in stale:
            if file.state == FileState.OLD_AND_EDITED:
                # GitHub would run a copy whose name ends in .yml.
                copy = file.path.with_name(f"{file.path.name}.old")
                outcome.copies[file.path] = keep_copy(top, file.path, copy)
            _replace(top / file.path, file.latest.encode())
            outcome.rewrites.append(Rewrite(file.path, file.text, file.latest))
    outcome.left = [file for file in files if file not in stale and file.text != file.latest]
    return outcome


def _refuse_unfit_workflows(top: Path, files: list[GitHubFile]) -> None:
    for file in files:
        origin = Origin(shown_path(top / file.path))
        if file.state == FileState.NEWER:
            message = "this is from a later clubrank than the one running, so nothing was changed"
            hint = "Install the latest clubrank, and run the command again."
            raise input_error("renew", origin, message, hint)
        is_kept = file.path == PAGES and file.state not in _TO_WRITE
        if is_kept and "workflow_dispatch" not in file.text:
            message = "the new workflows couldn't start this one, so nothing was changed"
            hint = "Add `workflow_dispatch:` under its `on:`, or move it away to get clubrank's."
            raise input_error("renew", origin, message, hint)


def _renew_pin(path: Path, pin: Pin | None, *, is_needed: bool) -> Rewrite | None:
    """Changes clubrank's line of requirements.txt, and no other byte."""
    origin = Origin(shown_path(path))
    before = path.read_bytes() if path.exists() else b""
    lines = before.removeprefix(codecs.BOM_UTF8)
    if _OWN_CHECKOUT.search(lines):
        if not is_needed:
            return None
        message = "this is a copy of clubrank's own repository, so nothing was changed"
        hint = "Its workflows come with its clubrank: press Sync fork, or pull from clubrank's."
        raise input_error("renew", origin, message, hint)
    if pin is None:
        if not is_needed:
            return None
        message = (
            "new workflows need this clubrank, whose source is unknown, so nothing was changed"
        )
        hint = "Name it: --source https://github.com/OWNER/clubrank@COMMIT"
        raise input_error("renew", origin, message, hint)
    if path.is_symlink() or b"\0" in before:
        message = "this is a link or isn't in UTF-8, so nothing was changed"
        raise input_error("renew", origin, message, "Save it here as plain text, in UTF-8.")
    line = str(pin).encode()
    renewed, found = _PIN_LINE.subn(lambda _: line, lines)
    if not found:
        renewed += (b"\n" if lines and not lines.endswith(b"\n") else b"") + line + b"\n"
    if renewed == lines:
        return None
    _replace(path, before.removesuffix(lines) + renewed)
    return Rewrite(REQUIREMENTS, lines.decode(errors="replace"), renewed.decode(errors="replace"))


def _replace(path: Path, data: bytes) -> None:
    """Writes by way of a draft, so that a failure leaves the old file whole."""
    draft = path.with_name(f".{path.name}.clubrank")
    path.parent.mkdir(parents=True, exist_ok=True)
    discard(draft)
    try:
        write_new(draft, data)
        move(draft, path)
    finally:
        discard(draft)
