"""Makes a club's own repository from templates/starter/ and whatever its folder holds."""

import errno
import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from string import Template

from generator.commands.init.first_roster import first_roster
from generator.commands.init.pin import Pin
from generator.commands.init.stray_files import (
    holds_results,
    may_hold_results,
    own_files,
    unread_results,
)
from generator.config.club_layout import CONTENT, club_around, content_in, has_settings
from generator.config.content import Content, load_content, own_table
from generator.config.finding.misplaced_files import is_near
from generator.config.finding.posts import has_results
from generator.config.own_files import (
    CONTENT_FOLDERS,
    RESULTS_FOLDER,
    ROSTER_FILE,
    SETTINGS_FILE,
    own_path,
)
from generator.config.paths import leads_out, shown_path
from generator.model.problems import InputError, Origin, Problems, Suggestion, input_error
from generator.output.failures import Writing, explaining_failure
from generator.render.resources import TEMPLATES

STARTER = TEMPLATES / "starter"
RESULTS = CONTENT / "results"
SAMPLE = RESULTS / "sample.txt"
REQUIREMENTS = Path("requirements.txt")
_AGAIN = "run the command again: it adds what is missing"
_NEW_CLUB = Writing(
    "the club's folder",
    _AGAIN,
    f"Mend that or name another folder, and {_AGAIN}.",
    dict.fromkeys(
        (errno.EEXIST, errno.ENOTDIR),
        f"A file is where a folder is needed. Move it or name another folder, and {_AGAIN}.",
    ),
    at_file=True,
)


@dataclass
class StartedClub:
    """What `start_club` did with each file. Paths start at the club's folder."""

    written: list[Path] = field(default_factory=list)
    kept: list[Path] = field(default_factory=list)
    """Already there, and unlike what would have been written."""
    copied: dict[Path, Path] = field(default_factory=dict)
    """The club's own files, and where the copy of each is."""
    unmerged: list[Path] = field(default_factory=list)
    """A second roster or other own table, where content/ has room for one; or a misnamed one."""
    unrecognised: list[Path] = field(default_factory=list)
    unread: list[Path] = field(default_factory=list)
    """Result files that lie outside a content folder that was already set up."""
    without_row: list[str] = field(default_factory=list)
    """The names that a new roster leaves out, as they may be someone else's."""


def start_club(folder: Path, pin: Pin | None) -> StartedClub:
    """Adds what the folder lacks, and returns what was done. It changes no existing file."""
    outcome = StartedClub()
    _refuse_second_club(folder)
    with explaining_failure(folder, _NEW_CLUB):
        folder.mkdir(parents=True, exist_ok=True)
        refuse_outward_links(folder)
        files = [path.relative_to(folder) for path in own_files(folder)]
        own_content = content_in(folder)
        is_set_up = has_settings(own_content)
        has_own_results = is_set_up or _copy_into_content(folder, files, outcome)
        title = _title_from_name(folder)
        with suppress(InputError):
            if has_settings(own_content):
                content = load_content([own_content], Problems())
                title = " ".join(content.settings.title.split()) or title
                outside = (folder / path for path in files if is_set_up and _is_loose(path))
                outcome.unread = [p.relative_to(folder) for p in unread_results(outside, content)]
        for name, text in _starter_files(title, pin).items():
            if (name == SAMPLE and has_own_results) or (is_set_up and CONTENT in name.parents):
                continue
            path = _as_on_disk(folder, name)
            if _create(folder / path, text.encode()):
                outcome.written.append(path)
            elif not _has_bytes(folder / path, text.encode()):
                outcome.kept.append(path)
        # A club that had its settings already has chosen to do without a roster.
        if has_own_results and CONTENT / SETTINGS_FILE in outcome.written:
            _write_roster(folder, outcome)
    return outcome


def leftover_sample(content: Content | None) -> list[Suggestion]:
    """Returns a note if the invented results are still read, beside the club's own."""
    if content is None or content.folder is None or len(content.results) < 2:
        return []
    sample = content.folder / SAMPLE.relative_to(CONTENT)
    if sample.is_symlink() or not sample.is_file():
        return []
    if sample.read_text("utf-8", "replace") != (STARTER / SAMPLE).read_text("utf-8"):
        return []
    message = "these invented results are rated along with your own"
    return [Suggestion(Origin(shown_path(sample)), message, "Delete this file.")]


def _refuse_second_club(folder: Path) -> None:
    """Refuses a folder in a club's content, and `init .` anywhere below a club's top.

    A folder that is named from outside is meant, as `init our-club` is in clubrank's checkout.
    """
    club, place = club_around(folder), Path(os.path.realpath(folder))
    if club is None or club.top == place:
        return
    is_content = any(place.is_relative_to(inner) for inner in (club.top / CONTENT, club.content))
    if is_content or Path.cwd().is_relative_to(place):
        message = f"this is part of the club in {club.top}, so no second club was started"
        hint = (
            "`clubrank build` and `clubrank serve` find that club from any of its folders.\n"
            f"To add the files that it lacks, run `clubrank init .` in {club.top}. "
            "For another club, choose a folder outside it."
        )
        raise input_error("inside-club", Origin(shown_path(folder)), message, hint)


def _write_roster(folder: Path, outcome: StartedClub) -> None:
    path = _as_on_disk(folder, CONTENT / ROSTER_FILE)
    if not os.path.lexists(folder / path):
        roster = first_roster(folder / CONTENT)
        # Without the byte order mark, Excel garbles accents.
        if roster.text and _create(folder / path, roster.text.encode("utf-8-sig")):
            outcome.written.append(path)
            outcome.without_row = list(roster.left_out)


def _as_on_disk(folder: Path, path: Path) -> Path:
    """Returns a path in content/ with the capitals that its own file or folder has already."""
    if path.parts[0] != CONTENT.name:
        return path
    return Path(CONTENT, own_path(folder / CONTENT, path.parts[1]).name, *path.parts[2:])


def refuse_outward_links(folder: Path, below: Path = Path()) -> None:
    """Raises `InputError` if a folder that `init` writes to, in `below`, is a link to elsewhere."""
    for inner in sorted(path.relative_to(STARTER) for path in STARTER.rglob("*") if path.is_dir()):
        if inner.is_relative_to(below) and leads_out(folder / inner, folder):
            message = "this link leads out of the club's folder, so nothing was written"
            hint = "Put the folder itself here, and run the command again."
            raise input_error("link", Origin(shown_path(folder / inner)), message, hint)


def _starter_files(title: str, pin: Pin | None) -> dict[Path, str]:
    values = {
        "title": re.sub(r"[\\`*_\[\]<>&#]", r"\\\g<0>", title),
        "quoted_title": json.dumps(title, ensure_ascii=False),
        "pin": pin or "# clubrank @ git+https://github.com/OWNER/clubrank@COMMIT",
    }
    files = {}
    # club.toml marks a folder as set up, so a run that fails mustn't have written it early.
    for file in sorted(STARTER.rglob("*"), key=lambda path: (path.name == SETTINGS_FILE, path)):
        if file.is_file() and file.name != ".DS_Store":
            path, text = file.relative_to(STARTER), file.read_text(encoding="utf-8")
            files[path] = text if ".github" in path.parts else Template(text).substitute(values)
    return files


def _title_from_name(folder: Path) -> str:
    """Returns `Riverside Chess` for a folder called `riverside-chess`."""
    name = shown_path(Path(folder.resolve().name)).removesuffix(".github.io")
    words = "".join(c if c.isprintable() and c not in "-_" else " " for c in name).split()
    return " ".join(word[0].upper() + word[1:] for word in words) or "Club ratings"


def _is_loose(path: Path) -> bool:
    """Returns whether the path is outside the folders of content/ that have a set meaning."""
    return not any(_lies_in(path, name) for name in CONTENT_FOLDERS)


def _lies_in(path: Path, name: str) -> bool:
    return len(path.parts) > 2 and path.parts[0] == CONTENT.name and path.parts[1].lower() == name


def _copy_into_content(folder: Path, files: list[Path], outcome: StartedClub) -> bool:
    """Copies the club's files into content/. Returns whether it has results of its own."""
    if any(path.as_posix().lower() == SETTINGS_FILE for path in files):
        # The folder is a content folder itself, whose settings name files by where they are.
        for path in sorted(files, key=lambda path: path.name.lower() == SETTINGS_FILE):
            if not (path.is_relative_to(CONTENT) or (STARTER / path).exists()):
                outcome.copied[path] = keep_copy(folder, path, CONTENT / path)
        return True
    for path in sorted(filter(_is_loose, files), key=lambda path: len(path.parts)):
        name = own_table(folder / path, folder)
        if name and not (path.name == name and has_results(folder / path, folder)):
            data, target = (folder / path).read_bytes(), _as_on_disk(folder, CONTENT / name)
            if _create(folder / target, data):
                outcome.copied[path] = target
            elif not _has_bytes(folder / target, data):
                outcome.unmerged.append(path)
        elif holds_results(folder / path):
            within = re.sub("^(content/)?(results/)?", "", path.as_posix(), flags=re.IGNORECASE)
            outcome.copied[path] = keep_copy(folder, path, _as_on_disk(folder, RESULTS / within))
        elif is_near(path.name, ROSTER_FILE):
            outcome.unmerged.append(path)
        elif may_hold_results(path):
            outcome.unrecognised.append(path)
    present = [*files, *outcome.copied.values()]
    return any(
        may_hold_results(path) or holds_results(folder / path)
        for path in present
        if _lies_in(path, RESULTS_FOLDER)
    )


def keep_copy(folder: Path, path: Path, wanted: Path) -> Path:
    """Copies a file to `wanted`, or to a numbered name if that is taken. Returns the path."""
    data, target, numbers = (folder / path).read_bytes(), wanted, count(2)
    while not (_create(folder / target, data) or _has_bytes(folder / target, data)):
        target = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
    return target


def _create(path: Path, data: bytes) -> bool:
    """Writes a new file. Returns False if something is there already."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if os.path.lexists(path):
        return False
    file = path.open("xb")
    try:
        with file:
            file.write(data)
    except OSError:
        path.unlink()  # The next run would take half a file for the club's own.
        raise
    return True


def _has_bytes(path: Path, data: bytes) -> bool:
    return path.is_file() and path.read_bytes() == data
