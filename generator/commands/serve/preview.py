"""Keeps the latest build of a preview, and notices when its files change."""

import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from generator.building import Findings, NotBuiltError, build
from generator.commands.serve.feedback import Feedback, feedback_on
from generator.config.content import content_folder
from generator.config.own_files import CONTENT_FOLDERS, own_path
from generator.config.paths import files_under, is_clutter
from generator.model.progress import Progress
from generator.output.stubborn_files import discard
from generator.workers import cores

Listing = dict[Path, tuple[int, int]]


class Preview:
    """The latest build of the site, in a scratch folder, or the errors that stopped it."""

    def __init__(self, paths: Sequence[Path], scratch: Path, engine: str | None = None) -> None:
        self._paths, self._scratch, self._engine = paths, scratch, engine
        self._elsewhere: list[Path] = []
        self._built_from: Listing | None = None
        self._lock = threading.Lock()
        self._site = scratch / "0"
        self.feedback = Feedback()
        self.published_at: str | None = None
        """The club's own `base_url`. The preview is built with its own address in that place."""
        self.version = ""
        """Differs for each build, even across restarts."""
        self._builds = 0

    @property
    def is_stale(self) -> bool:
        return listing(self._paths, self._elsewhere) != self._built_from

    def rebuild(self, base_url: str, progress: Progress | None = None) -> Findings:
        """Builds the site anew. Raises `InputError`, whose errors then stand in for the pages."""
        self._built_from = listing(self._paths, self._elsewhere)
        self._builds += 1
        site = self._scratch / str(self._builds)
        try:
            findings = build(
                self._paths,
                site,
                progress=progress,
                base_url=base_url,
                processes=cores(),
                engine=self._engine,
            )
        except NotBuiltError as error:
            self._publish(self._site, error.findings)
            raise
        assert findings.content
        self._elsewhere = sorted({file.path.parent for file in findings.content.results})
        self._built_from = listing(self._paths, self._elsewhere) | self._built_from
        self._publish(site, findings)
        return findings

    def _publish(self, site: Path, findings: Findings) -> None:
        feedback = feedback_on(findings, self.feedback)
        with self._lock:
            self._site, self.feedback, self.published_at = site, feedback, findings.own_base_url
            self.version = secrets.token_hex(8)
        # What a virus scanner holds on to goes after a later build.
        discard(*(path for path in self._scratch.glob("*") if path != site), wait=False)

    def read(self, address: str) -> bytes | None:
        """Returns a file of the site, or None if it is missing or outside the site."""
        with self._lock:
            try:
                path = (self._site / address).resolve()
                return path.read_bytes() if path.is_relative_to(self._site.resolve()) else None
            except (OSError, ValueError):
                return None


def listing(paths: Sequence[Path], elsewhere: Sequence[Path]) -> Listing:
    """Returns each file's time and size. `elsewhere` are further folders that hold results."""
    found: Listing = {}
    for path in _files(paths, elsewhere):
        with suppress(OSError):
            status = path.stat()
            found[path] = status.st_mtime_ns, status.st_size
    return found


def _files(paths: Sequence[Path], elsewhere: Sequence[Path]) -> Iterator[Path]:
    folder = content_folder(paths)
    for path in [own_path(folder, name) for name in CONTENT_FOLDERS] if folder else paths:
        yield from files_under(path, folder) if path.is_dir() else [path]
    for parent in (folder, *elsewhere) if folder else ():
        with suppress(OSError):
            yield from (path for path in parent.iterdir() if not is_clutter(path))
