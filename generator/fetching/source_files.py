"""One source's files on disk, and their validators in the cache."""

import json
from hashlib import sha256
from pathlib import Path, PurePosixPath

from generator.cache import Cache
from generator.config.finding.fetched_files import source_folder
from generator.config.own_files import OFFICIAL_FILE, own_path
from generator.config.paths import files_under
from generator.config.settings import SourceEntry
from generator.fetching.answers import FetchError, Validators
from generator.fetching.drafts import DOWNLOAD
from generator.fetching.job import Download
from generator.output.club_files import changed_error, current_bytes, replace_with
from generator.output.failures import explaining_failure
from generator.text.file_names import is_clutter_name, natural_key
from generator.text.slugs import WINDOWS_DEVICE

_FORBIDDEN = frozenset('<>:"\\|?*')


class SourceFiles:
    """The `Stored` of a source. It shows the downloads that are `waiting` as if they were stored.

    Validators stay out of the club's folder, because servers change them while the file stays.
    """

    def __init__(self, folder: Path, entry: SourceEntry, cache: Cache | None) -> None:
        self._folder, self._entry, self._cache = folder, entry, cache
        self._top = source_folder(folder, entry)
        self._first_seen: dict[str, bytes] = {}
        self.waiting: dict[str, Download] = {}

    def names(self) -> list[str]:
        """Returns the names of the files of results, in natural order."""
        paths = files_under(self._top, self._folder)
        names = {path.relative_to(self._top).as_posix() for path in paths if path != self._top}
        return sorted(names | {n for n in self.waiting if not is_notes(n)}, key=natural_key)

    def read(self, name: str) -> bytes:
        """Returns a file's bytes, which are empty if there is no such file."""
        return self.waiting[name].data if name in self.waiting else self.on_disk(name)

    def on_disk(self, name: str) -> bytes:
        """Returns the stored bytes. Raises `InputError` for a link, or a file changed meanwhile.

        A download may be made from the stored file, and would undo another program's change.
        """
        data = current_bytes(self.path_of(name), self._folder)
        digest = sha256(data).digest()
        if self._first_seen.setdefault(name, digest) != digest:
            raise changed_error(self.path_of(name), DOWNLOAD)
        return data

    def replace(self, download: Download, draft: Path) -> None:
        """Puts a download's draft in the stored file's place, in one step."""
        path = self.path_of(download.name)
        with explaining_failure(path, DOWNLOAD):
            replace_with(draft, path, lambda: self.on_disk(download.name))
        self.note_stored(download)

    def path_of(self, name: str) -> Path:
        """Returns a file's place. Raises `FetchError` for a name that some system can't take."""
        if self._entry.official and name == OFFICIAL_FILE:
            return own_path(self._folder, OFFICIAL_FILE)
        # A name may be made from what a server sent.
        *folders, own = name.split("/")
        if not all(map(_is_portable, [*folders, own.removeprefix(".")])):
            raise FetchError("the server gave something a name that no file may have")
        return self._top / name

    def validators(self, name: str) -> Validators | None:
        """Returns a file's validators, if it and the source's keys are as when it was stored."""
        kept = self._cache.get(self._key(name, self.read(name))) if self._cache else None
        return Validators(*json.loads(kept)) if kept else None

    def note_stored(self, download: Download) -> None:
        """Notes that the disk has this download, and keeps its validators."""
        self._first_seen[download.name] = sha256(download.data).digest()
        if self._cache and download.validators is not None:
            value = json.dumps(download.validators).encode()
            self._cache.put(self._key(download.name, download.data), value)

    def _key(self, name: str, data: bytes) -> bytes:
        source = self._entry.model_dump_json()
        return json.dumps(["validators", source, name, sha256(data).hexdigest()]).encode()


def is_notes(name: str) -> bool:
    """Returns whether a file holds a kind's own notes, which no build reads."""
    return PurePosixPath(name).name.startswith(".")


def _is_portable(part: str) -> bool:
    return (
        0 < len(part.encode(errors="replace")) < 200
        and part.isprintable()
        and _FORBIDDEN.isdisjoint(part)
        and not part.endswith((".", " "))
        and not is_clutter_name(part)
        and not WINDOWS_DEVICE.fullmatch(part.partition(".")[0].lower())
    )
