"""The manual's pages and their fenced examples."""

import re
from pathlib import Path
from textwrap import dedent

import pytest

PROJECT = Path(__file__).resolve().parents[2]
PAGES = sorted(
    path.relative_to(PROJECT).as_posix()
    for path in [*PROJECT.glob("*.md"), *PROJECT.glob("docs/**/*.md")]
)
FENCE = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


def page_text(page):
    return (PROJECT / page).read_text("utf-8")


def blocks(page, *languages):
    return [dedent(text) for _, kind, text in FENCE.findall(page_text(page)) if kind in languages]


def examples(*languages, pages=PAGES, holding=""):
    """As parameters of a test."""
    found = [
        pytest.param(text, id=f"{page}-{number}")
        for page in pages
        for number, text in enumerate(blocks(page, *languages), 1)
        if re.search(holding, text, re.MULTILINE)
    ]
    assert found, f"no example in {languages}"
    return found
