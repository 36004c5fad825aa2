"""Reads the club's own Markdown: its pages, its news, and the files that lie beside them."""

import re
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from generator.config.front_matter import FrontMatter, is_iso_date, split_front_matter
from generator.config.own_files import own_path
from generator.config.paths import files_under, read_bytes, read_text, shown_path
from generator.model import limits
from generator.model.problems import Origin, Problems
from generator.text.slugs import Slugs

_SUFFIXES = {".md", ".markdown"}
_DATED_NAME = re.compile(r"(\d{4}-\d\d-\d\d)(?:[-_ ]+|$)")


class Prose(NamedTuple):
    """One Markdown page or news item."""

    path: str
    """Its path as messages show it."""
    source: str
    """Its path from the content folder: `news/2025-03-14-agm.md`."""
    slug: str
    name: str
    """A title made from the file's name, for when the file gives none."""
    matter: FrontMatter
    markdown: str

    @property
    def is_news(self) -> bool:
        return self.source.startswith("news/")


@dataclass
class Writings:
    """All that is in pages/ and news/."""

    published: list[Prose] = field(default_factory=list)
    """In the order of their file names."""
    drafts: list[str] = field(default_factory=list)
    """Their paths from the content folder, as are the keys of `attachments`."""
    attachments: dict[str, bytes] = field(default_factory=dict)


def read_writings(content: Path, problems: Problems) -> Writings:
    """Returns what pages/ and news/ hold, and adds their mistakes to `problems`."""
    writings = Writings()
    for folder in ("pages", "news"):
        slugs = Slugs()
        top = own_path(content, folder)
        for path in files_under(top, content):
            source = shown_path(folder / path.relative_to(top))
            with problems.catching():
                if path.suffix.lower() not in _SUFFIXES:
                    writings.attachments[source] = read_bytes(path, content)
                elif prose := _read_prose(path, source, content, slugs, problems):
                    writings.published.append(prose)
                else:
                    writings.drafts.append(source)
    return writings


def _read_prose(
    path: Path, source: str, content: Path, slugs: Slugs, problems: Problems
) -> Prose | None:
    """Returns the page or news item, or None for a draft."""
    shown = shown_path(path)
    known_problems = len(problems)
    text = read_text(path, content)
    limits.check_lines(text.split("\n"), shown)
    matter, markdown = split_front_matter(shown, text, problems)
    if matter.draft:
        return None
    folder, *parts = source.rpartition(".")[0].split("/")
    if parts[1:] and parts[-1] == "index":
        parts.pop()
    name = parts[-1]
    if (dated := _DATED_NAME.match(name)) and is_iso_date(dated[1]):
        matter, name = replace(matter, date=matter.date or dated[1]), name[dated.end() :]
    if folder == "news" and not matter.date and len(problems) == known_problems:
        hint = "Start the file's name with one, as 2025-03-14-agm.md, or give it `date:`."
        problems.error("front-matter", Origin(shown), "this news has no date", hint)
    name = " ".join(re.split("[-_]", name)).strip() or parts[-1]
    slug = slugs.claim("/".join(parts))
    return Prose(shown, source, slug, name[0].upper() + name[1:], matter, markdown)
