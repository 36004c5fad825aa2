"""The club's own Markdown pages."""

import re
from pathlib import Path
from typing import NamedTuple

from generator.config.files import files_under, read_text, shown_path
from generator.model.problems import Problems
from generator.model.slugs import Slugs

_HEADING = re.compile(r"\s*# +(.+?)[ #]*(\n|$)")


class Prose(NamedTuple):
    path: str
    slug: str
    title: str
    markdown: str
    """Without the title."""


def read_pages(content: Path, problems: Problems) -> list[Prose]:
    """In the order of their file names. The title is the opening heading, else the file's name."""
    pages, slugs = [], Slugs()
    for path in files_under(content / "pages"):
        if path.suffix.lower() != ".md":
            continue
        text = ""
        with problems.catching():
            text = read_text(path, content)
        heading = _HEADING.match(text)
        title = heading[1] if heading else path.stem.replace("-", " ").capitalize()
        body = text[heading.end() :] if heading else text
        pages.append(Prose(shown_path(path), slugs.claim(path.stem), title, body))
    return pages
