"""What must hold for the example site as a whole."""

import os
import subprocess
import sys
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pytest

HOME = "https://host.invalid/club/"


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.ids = []
        self.links = []
        self.is_noindex = False
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attrs):
        self.is_noindex |= ("name", "robots") in attrs
        for name, value in attrs:
            if name == "id":
                self.ids.append(value)
            elif name in {"href", "src", "xlink:href", "action"}:
                self.links.append((tag, value))


def files_of(site):
    return {path.relative_to(site).as_posix(): path for path in site.rglob("*") if path.is_file()}


@pytest.fixture(scope="module")
def pages(example_site):
    files = files_of(example_site)
    return {address: Page(path) for address, path in files.items() if address.endswith(".html")}


@pytest.fixture(scope="module")
def inner_links(pages):
    """Each link within the site, as its page, the address that it leads to, and its anchor."""
    links = []
    for address, page in pages.items():
        for _, link in page.links:
            if not urlsplit(link).scheme:
                target, _, anchor = unquote(urljoin(HOME + address, link)).partition("#")
                links.append((address, target.partition("?")[0].removeprefix(HOME), anchor))
    assert links
    return links


def test_every_link_leads_to_a_file_of_the_site(example_site, inner_links):
    files = files_of(example_site)
    assert [link for link in inner_links if link[1] not in files] == []


def test_every_anchor_exists(pages, inner_links):
    # After a `#`, `name=value` is a choice that a script reads, not a place in the page.
    broken = [
        (address, target, anchor)
        for address, target, anchor in inner_links
        if anchor and "=" not in anchor and anchor not in pages[target].ids
    ]
    assert broken == []


def test_no_page_repeats_an_id(pages):
    assert [address for address, page in pages.items() if len({*page.ids}) < len(page.ids)] == []


def test_links_are_relative_and_nothing_is_loaded_from_elsewhere(pages):
    for address, page in pages.items():
        for tag, link in page.links:
            allowed = {"", "http", "https", "mailto"} if tag == "a" else {"", "data"}
            assert urlsplit(link).scheme in allowed, address
            assert not link.startswith("/"), address


def test_every_page_can_be_reached_from_the_front_page(pages, inner_links):
    reached = {"index.html"}
    while more := {target for address, target, _ in inner_links if address in reached} - reached:
        reached |= more
    # These stand at former addresses, to which nothing links any more.
    leading_on = {address for address, page in pages.items() if page.is_noindex}
    assert len(leading_on) < len(pages) / 4
    assert pages.keys() - reached - leading_on <= {"404.html"}


def test_builds_are_the_same_bytes_and_give_no_warning(project, tmp_path):
    builds = []
    for seed, zone in [("1", "Pacific/Auckland"), ("2", "America/Anchorage")]:
        site = tmp_path / seed
        command = [sys.executable, "-c", "from generator.commands import main; main()"]
        environment = os.environ | {"PYTHONHASHSEED": seed, "TZ": zone}
        subprocess.run(
            [*command, "build", "--strict", "-o", site], cwd=project, env=environment, check=True
        )
        builds.append({address: path.read_bytes() for address, path in files_of(site).items()})
    first, second = builds
    assert "index.html" in first
    assert first.keys() == second.keys()
    assert [address for address in first if first[address] != second[address]] == []
