"""What the manual points to exists, and what is public is in the manual."""

import re
from pathlib import PurePosixPath

import pytest
import typer.main

import generator
from generator.commands import app
from generator.config import settings
from generator.config.own_tables import amendments, roster
from generator.readers import FORMATS
from tests.docs.manual import FENCE, PAGES, PROJECT, page_text


def prose(page):
    return FENCE.sub("", page_text(page))


def anchors(page):
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def quoted_words(text):
    return set(re.findall(r"[\w-]+", " ".join(re.findall(r"`([^`]*)`", text))))


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]*)\)", re.sub(r"`[^`]*`", "", prose(page))):
        path, _, anchor = link.partition("#")
        target = PurePosixPath(page).parent / path if path else page
        assert (PROJECT / target).exists(), link
        assert not anchor or anchor in anchors(target), link


@pytest.mark.parametrize("page", PAGES)
def test_named_source_files_exist(page):
    paths = re.findall(r"[` ]((?:generator|tests)/[\w/.]*)`", prose(page))
    invented = {"generator/readers/ladder.py", "generator/analysis/ratings/stakes.py"}
    in_a_wheel = {"generator/_templates"}
    assert {path for path in paths if not (PROJECT / path).exists()} <= invented | in_a_wheel


def test_the_readme_lists_every_page():
    unlisted = {page for page in PAGES if f"({page})" not in page_text("README.md")}
    assert unlisted <= {"README.md", *(page for page in PAGES if page.startswith("docs/formats/"))}


def test_the_commands_and_flags_are_those_promised():
    rows = re.findall(r"^\| `clubrank (\w+).*?\|(.*?)\|", prose("docs/interface.md"), re.MULTILINE)
    promised = {name: set(re.findall(r"`(-[\w-]+)", flags)) for name, flags in rows}
    assert promised == {
        name: {flag for option in command.params for flag in option.opts if flag.startswith("-")}
        for name, command in typer.main.get_command(app).commands.items()
    }


def test_the_python_names_are_those_promised():
    cells = re.findall(r"^\| (`.*?) \|", prose("docs/interface.md").split("## Python")[1], re.M)
    assert set(re.findall(r"`(\w+)", " ".join(cells))) == set(generator.__all__)


def test_every_key_column_and_format_is_described():
    tables = [
        table for table in settings.TomlTable.__subclasses__() if table != settings.NavigationEntry
    ]
    tables += settings.FileKeys.__subclasses__()
    keys = {field.alias or name for table in tables for name, field in table.model_fields.items()}
    described = quoted_words(prose("docs/configuration.md"))
    assert {*keys, *roster.COLUMNS, *amendments.COLUMNS} - described == set()
    assert FORMATS.keys() <= quoted_words(prose("docs/formats.md"))
