"""The templates, words and static files that come with the program."""

from collections.abc import Iterator
from pathlib import Path

from generator.pages.files import Asset

_PACKAGE = Path(__file__).resolve().parents[1]
_IN_WHEEL = _PACKAGE / "_templates"
TEMPLATES = _IN_WHEEL if _IN_WHEEL.is_dir() else _PACKAGE.parent / "templates"


def static_files() -> Iterator[Asset]:
    for path in sorted((TEMPLATES / "static").rglob("*")):
        if path.suffix in {".css", ".js", ".svg"}:
            # Read as text, so that a checkout with Windows line ends gives the same site.
            text = path.read_text(encoding="utf-8")
            yield Asset(path.relative_to(TEMPLATES).as_posix(), text.encode())
