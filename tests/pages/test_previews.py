"""Titles, descriptions and the tags that a chat makes a link's preview from."""

from html.parser import HTMLParser

import pytest

NAME = 'Zoë "Z" <Ng> & Co'
RESULTS = "date,event,winner,loser\n2025-03-01,Spring Cup,Ann,Bob\n2025-03-01,Spring Cup,Ann,Cat\n"


class Head(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags = {}
        self.feed(path.read_text(encoding="utf-8").partition("</head>")[0])

    def handle_starttag(self, tag, attrs):
        values = dict(attrs)
        for key in "name", "property", "rel":
            self.tags[values.get(key)] = values.get("content", values.get("href"))

    def handle_data(self, data):
        if self.lasttag == "title" and data.strip():
            self.tags["title"] = data


@pytest.fixture(scope="module")
def site(build_site):
    settings = f"title = '{NAME}'\nbase_url = 'https://example.org/club'\nseason_month = 1"
    prose = "# Café\n\n## When\n\nWe meet on *Fridays* & holidays.\n\nBring a bat."
    return build_site({"club.toml": settings, "results/a.csv": RESULTS, "pages/кафе.md": prose})


def test_a_page_gives_its_title_and_address(site):
    tags = Head(site / "events/spring-cup.html").tags
    assert tags["title"] == tags["og:title"] == f"Spring Cup · {NAME}"
    assert tags["og:url"] == tags["canonical"] == "https://example.org/club/events/spring-cup.html"
    assert tags["twitter:card"] == "summary"


@pytest.mark.parametrize(
    ("address", "description"),
    [
        ("events/*", "Spring Cup, 1 Mar 2025: 3 players and 2 games. Ann came first."),
        ("events.html", "Standings and results of Spring Cup."),
        ("players.html", "All 3 players by name, with their ratings."),
        ("pages/*", "We meet on Fridays & holidays."),
        # Ann gains 12.5, then 25 × (1 − 0.518).
        (
            "lists/main/index.html",
            "Rating list on 1 Mar 2025: 3 players and 2 games. "
            "At the top: Ann 1225, Cat 1188, Bob 1188.",
        ),
    ],
)
def test_descriptions_give_facts(site, address, description):
    tags = Head(next(site.glob(address))).tags
    assert tags["description"] == tags["og:description"] == description


def test_without_a_base_url_no_address_is_claimed(example_site):
    assert not Head(example_site / "about.html").tags.keys() & {"og:url", "canonical"}


@pytest.mark.parametrize("tag", ["title", "description"])
def test_no_two_pages_are_announced_alike(example_site, tag):
    seen = {}
    for path in example_site.rglob("*.html"):
        tags = Head(path).tags
        if "robots" not in tags or path.name == "404.html":  # The rest stand at former addresses.
            seen.setdefault(tags[tag], []).append(path.relative_to(example_site).as_posix())
    assert len(seen) > 100
    assert [paths for paths in seen.values() if len(paths) > 1] == []
