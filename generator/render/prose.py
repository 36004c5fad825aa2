"""Markdown to harmless HTML."""

from urllib.parse import urlsplit

import markdown
import nh3
from markupsafe import Markup

from generator.render.links import ROOT


def _from_root(tag: str, attribute: str, value: str) -> str:
    """A link that starts with one slash is from the site's root, wherever that is hosted."""
    if attribute in {"href", "src"} and value.startswith("/") and not urlsplit(value).netloc:
        return "\ue000" + value[1:]
    return value


def to_html(text: str) -> Markup:
    html = markdown.markdown(text, extensions=["tables", "fenced_code", "sane_lists"])
    clean = nh3.clean(html, url_schemes={"http", "https", "mailto"}, attribute_filter=_from_root)
    return Markup(clean.replace('="\ue000', f'="{ROOT}'))
