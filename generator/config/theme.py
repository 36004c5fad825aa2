"""Reads the club's own look: its logo, its style sheets and its templates."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from generator.config.own_files import own_path
from generator.config.paths import files_under, read_text, shown_path
from generator.config.settings import Settings
from generator.config.settings_file import SettingsFile
from generator.model.problems import Origin, Problems
from generator.text.suggestions import nearest

PREVIEW_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
"""What chats and social sites will show beside a link."""
_PICTURES = (*PREVIEW_PICTURES, ".svg", ".avif")
_TEMPLATES = (".html", ".xml", ".json")


class Override(NamedTuple):
    """A template of the club's own."""

    path: str
    """Its path as messages show it."""
    text: str


@dataclass(frozen=True)
class Theme:
    """The club's logo, style sheets and templates."""

    logo: str = ""
    """Its address on the site, as are the style sheets."""
    style_sheets: tuple[str, ...] = ()
    overrides: Mapping[str, Override] = field(default_factory=dict)
    """By name under templates/."""

    @property
    def picture(self) -> str:
        """The logo, if a link's preview can show it, else ""."""
        return self.logo if self.logo.lower().endswith(PREVIEW_PICTURES) else ""


PLAIN = Theme()


def read_theme(
    content: Path,
    settings: Settings,
    settings_file: SettingsFile,
    static: Collection[str],
    problems: Problems,
) -> Theme:
    """Returns the theme, and reports a logo or style sheet that isn't among the `static` files."""

    def address_of(key: str, path: str, suffixes: tuple[str, ...]) -> str:
        fitting = {f"static/{name}": name for name in static if name.lower().endswith(suffixes)}
        path = re.sub("^static/", "static/", path, flags=re.IGNORECASE)
        if path not in fitting:
            message = f"`{key}` names no {' or '.join(suffixes)} file in static/: {path}"
            hint = f'Put the file in static/, and write {key} = "static/club{suffixes[0]}".'
            close = nearest(f"static/{Path(path).name}", fitting, listing=False)
            problems.append(settings_file.problem((key,), message, close or hint))
        return fitting.get(path, "")

    return Theme(
        settings.logo and address_of("logo", settings.logo, _PICTURES),
        tuple(address_of("css", path, (".css",)) for path in settings.css),
        _overrides(content, problems),
    )


def _overrides(content: Path, problems: Problems) -> dict[str, Override]:
    overrides = {}
    top = own_path(content, "templates")
    for path in files_under(top, content):
        name, shown = shown_path(path.relative_to(top)), shown_path(path)
        if path.suffix in _TEMPLATES or path.is_symlink():
            with problems.catching():
                overrides[name] = Override(shown, read_text(path, content))
        else:
            hint = "A template's name ends in .html. Style sheets and pictures go in static/."
            problems.warning("template", Origin(shown), "this is not a template", hint)
    return overrides
