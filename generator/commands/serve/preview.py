"""Keeps the latest site of a preview, and notices when its files change."""

import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from generator.building import Findings, NotBuiltError, plan
from generator.commands.serve.feedback import Feedback, feedback_on
from generator.config.club_layout import SITE
from generator.config.content import content_folder
from generator.config.own_files import CONTENT_FOLDERS, own_path
from generator.config.paths import files_under, is_clutter
from generator.model.progress import Progress
from generator.pages.on_demand import OnDemand
from generator.workers import cores

Listing = dict[Path, tuple[int, int]]


class Preview:
    """The latest site, whose files are made on demand, or the errors that stopped it."""

    def __init__(self, paths: Sequence[Path], engine: str | None = None) -> None:
        self._paths, self._engine = paths, engine
        self._elsewhere: list[Path] = []
        self._built_from: Listing | None = None
        self._lock = threading.Lock()
        self._site: OnDemand | None = None
        self._kind_of: dict[str, int] = {}
        self.feedback = Feedback()
        self.published_at: str | None = None
        """The club's own `base_url`. The preview is built with its own address in that place."""
        self.version = ""
        """Differs for each build, even across restarts."""
        self._published = threading.Condition()

    @property
    def is_stale(self) -> bool:
        return listing(self._paths, self._elsewhere) != self._built_from

    def rebuild(self, base_url: str, progress: Progress | None = None) -> Findings:
        """Reads the club anew. Raises `InputError`, whose errors then stand in for the pages."""
        self._built_from = listing(self._paths, self._elsewhere)
        try:
            findings = plan(
                self._paths,
                SITE,
                progress or Progress(),
                base_url=base_url,
                processes=cores(),
                engine=self._engine,
            )
        except NotBuiltError as error:
            self._publish(self._site, error.findings)
            raise
        assert findings.content and findings.site
        self._elsewhere = sorted({file.path.parent for file in findings.content.results})
        self._built_from = listing(self._paths, self._elsewhere) | self._built_from
        self._publish(OnDemand(findings.site, self._kind_of), findings)
        return findings

    def _publish(self, site: OnDemand | None, findings: Findings) -> None:
        feedback = feedback_on(findings, self.feedback)
        with self._published:
            self._site, self.feedback, self.published_at = site, feedback, findings.own_base_url
            self.version = secrets.token_hex(8)
            self._published.notify_all()

    def version_after(self, shown: str, seconds: float) -> str:
        """Returns the version, as soon as it isn't the one shown or so many seconds have passed."""
        with self._published:
            self._published.wait_for(lambda: self.version != shown, seconds)
            return self.version

    def read(self, address: str) -> bytes | None:
        """Returns a file of the site, or None. Raises `InputError` if a club's template fails."""
        with self._lock:
            return self._site.read(address) if self._site else None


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
