"""Makes slugs: names in the form that they take in a URL."""

import hashlib
import re
import unicodedata
from collections.abc import Iterator

from generator.text.names import fold

MAX_BYTES = 80
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")


def digest(text: str) -> str:
    """Returns six hex digits of the text's hash."""
    return hashlib.sha256(text.encode()).hexdigest()[:6]


def slugify(name: str) -> str:
    """Returns a slug such as `gary-hua`, in any script, that every system takes as a file name."""
    plain = re.sub("['’]", "", fold(name))
    spaced = "".join(c if unicodedata.category(c)[0] in "LNM" else " " for c in plain)
    slug = "-".join(spaced.split())
    if len(slug.encode()) > MAX_BYTES:
        kept = slug.encode()[: MAX_BYTES - 7].decode(errors="ignore").rstrip("-")
        return f"{kept}-{digest(name)}"
    if WINDOWS_DEVICE.fullmatch(slug):
        return f"{slug}-{digest(slug)}"
    return slug or digest(name)


def suffixed_slugs(name: str) -> Iterator[str]:
    """Yields, without end, the slugs for a name whose own is taken: its own with a hash."""
    stem, suffix = slugify(name), name
    while True:
        suffix = digest(suffix)
        yield f"{stem}-{suffix}"


class Slugs:
    """Hands out distinct slugs, first come, first served."""

    def __init__(self) -> None:
        self._taken: set[str] = set()
        self._suffixed: dict[str, Iterator[str]] = {}

    def reserve(self, slug: str) -> None:
        """Keeps a slug from being handed out."""
        self._taken.add(slug.casefold())

    def claim(self, name: str) -> str:
        """Returns the name's slug. If that is taken, it gets a suffix hashed from the name."""
        slug = slugify(name)
        while slug in self._taken:
            slug = next(self._suffixed.setdefault(name, suffixed_slugs(name)))
        self._taken.add(slug)
        return slug
