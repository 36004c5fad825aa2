"""Where a club keeps its content and its site, and which club a folder belongs to."""

import os
from pathlib import Path
from typing import NamedTuple

from generator.config.own_files import SETTINGS_FILE, own_path

CONTENT = Path("content")
FORK_CONTENT = Path("club-content")
"""For a fork, whose content/ is the example club. clubrank's repository must never have it."""
SITE = Path("site")


class ClubFolders(NamedTuple):
    """A club's top folder, which has its workflows and its site, and the one with its club.toml."""

    top: Path
    content: Path


def has_settings(folder: Path) -> bool:
    """Returns whether the folder has a club.toml."""
    return os.path.lexists(own_path(folder, SETTINGS_FILE))


def content_in(top: Path) -> Path:
    """Returns the content folder of the club with this top folder. It needn't exist."""
    return top / (FORK_CONTENT if has_settings(top / FORK_CONTENT) else CONTENT)


def club_around(folder: Path) -> ClubFolders | None:
    """Returns the nearest club that the folder is part of, with absolute paths, or None.

    The search ends at the top of a git repository, as one around that is another project's.
    """
    start = Path(os.path.realpath(folder))
    for place in (start, *start.parents):
        if has_settings(content := content_in(place)):
            return ClubFolders(place, content)
        if has_settings(place):
            above = place.parent
            is_content = any(_is_same(place, above / name) for name in (CONTENT, FORK_CONTENT))
            return (
                ClubFolders(above, content_in(above)) if is_content else ClubFolders(place, place)
            )
        if os.path.lexists(place / ".git"):
            break
    return None


def _is_same(first: Path, second: Path) -> bool:
    """Asks the disk, which may ignore case."""
    try:
        return first.samefile(second)
    except OSError:
        return False
