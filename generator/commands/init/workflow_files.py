"""Tells whose each file in a club's .github folder is, and whether it is out of date."""

import hashlib
import os
import re
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from generator.commands.init.starter import STARTER
from generator.config.club_layout import club_around
from generator.config.content import Content
from generator.config.paths import shown_path
from generator.model.problems import Origin, Suggestion

PAGES = Path(".github/workflows/pages.yml")
FETCH = Path(".github/workflows/fetch.yml")
FORM = Path(".github/ISSUE_TEMPLATE/result.yml")
GITHUB_FILES = (PAGES, Path(".github/workflows/result.yml"), FETCH, FORM)
AS_WRITTEN = frozenset(
    {
        *("e5c0315e42f2", "2d79db647271", "f839baa35ddd"),  # workflows/pages.yml
        *("57443d23003b", "0dcfced345f5", "d08b2cc8ab6a"),  # workflows/result.yml
        "e42345e52d99",  # workflows/fetch.yml
        *("52da0bae60d2", "6e9d9abeef4f"),  # ISSUE_TEMPLATE/result.yml
    }
)
"""The `digest` of every version that `init` has written. Any other file has been edited."""
HOW_TO_RENEW = "Run `clubrank init . --renew`, or see docs/publishing.md for a browser or a fork."
RENEW_PRIVATE_RECIPE = (
    "Copy clubrank's docs/private-pages.yml over it, and keep your SITE_REPOSITORY."
)
_REVISION = re.compile(r"^# clubrank's workflows, revision (\d{1,6})\b", re.MULTILINE)
# The workflows of revision 1 have no number, but they all have this step.
_FIRST_REVISION = "name: See that requirements.txt says where clubrank is"
_PRIVATE_RECIPE = re.compile(r"^ +SITE_REPOSITORY:", re.MULTILINE)


class FileState(Enum):
    """How a club's file compares with the one that `init` writes now."""

    MISSING = auto()
    CURRENT = auto()
    """Of this revision, perhaps with edits."""
    OLD = auto()
    OLD_AND_EDITED = auto()
    OLD_PRIVATE_RECIPE = auto()
    """From docs/private-pages.yml, which the ordinary pages.yml must not replace."""
    NEWER = auto()
    CLUBS_OWN = auto()
    """Not from clubrank, or a link; or a form that the club has reworded, as it is invited to."""


@dataclass(frozen=True)
class GitHubFile:
    """A workflow or the form. Its path starts at the club's top, and its lines end in LF."""

    path: Path
    state: FileState
    text: str
    latest: str
    """What `init` writes now."""


def digest(text: str) -> str:
    """Returns a fingerprint that survives an editor's or git's changes to the ends of lines."""
    lines = [line.rstrip() for line in text.strip().splitlines()]
    return hashlib.sha256("\n".join(lines).encode()).hexdigest()[:12]


def github_files(top: Path) -> list[GitHubFile]:
    """Returns the state of each file that `init` puts in .github."""
    files = []
    for path in GITHUB_FILES:
        latest, own, text = (STARTER / path).read_text("utf-8"), top / path, ""
        if not os.path.lexists(own):
            state = FileState.MISSING
        elif own.is_symlink() or not own.is_file():
            state = FileState.CLUBS_OWN
        else:
            text = own.read_text("utf-8-sig", "replace")
            state = _state(text, latest)
        files.append(GitHubFile(path, state, text, latest))
    return files


def _state(text: str, latest: str) -> FileState:
    if digest(text) == digest(latest):
        return FileState.CURRENT
    if digest(text) in AS_WRITTEN:
        return FileState.OLD
    own, ours = _revision(text), _revision(latest)
    if not (own and ours):
        return FileState.CLUBS_OWN
    if own >= ours:
        return FileState.NEWER if own > ours else FileState.CURRENT
    if _PRIVATE_RECIPE.search(text):
        return FileState.OLD_PRIVATE_RECIPE
    return FileState.OLD_AND_EDITED


def _revision(text: str) -> int:
    """Returns the revision of one of clubrank's workflows, and 0 for any other file."""
    if found := _REVISION.search(text):
        return int(found[1])
    return 1 if _FIRST_REVISION in text else 0


def outdated_workflows(content: Content | None) -> list[Suggestion]:
    """Returns advice on each old workflow of the club. It is no problem, so --strict passes."""
    if content is None or content.folder is None:
        return []
    club = club_around(content.folder)
    if club is None or club.content != content.folder.resolve():
        return []
    try:
        files = {file.path: file for file in github_files(club.top) if file.path != FORM}
    except OSError:
        return []
    advice = []
    for path, file in files.items():
        origin = Origin(shown_path(club.top / path))
        message = "this workflow is from an earlier clubrank"
        if "uses: ./.github/workflows/pages.yml" in file.text:
            message += ", and a result from the form may not reach the site"
        if file.state in (FileState.OLD, FileState.OLD_AND_EDITED):
            advice.append(Suggestion(origin, message, HOW_TO_RENEW))
        elif file.state == FileState.OLD_PRIVATE_RECIPE:
            advice.append(Suggestion(origin, message, RENEW_PRIVATE_RECIPE))
    is_on_github = files[PAGES].state != FileState.MISSING
    if content.settings.sources and is_on_github and files[FETCH].state == FileState.MISSING:
        message = "this workflow is missing, so GitHub doesn't fetch the club's sources"
        advice.append(Suggestion(Origin(shown_path(club.top / FETCH)), message, HOW_TO_RENEW))
    return advice
