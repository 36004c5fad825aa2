"""Pages and news in Markdown."""

from urllib.parse import urljoin

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree, html

from generator.building import check
from generator.config.front_matter import FrontMatter, split_front_matter
from generator.model.problems import Problems
from generator.pages.site import new_renderer
from tests.support import pgn, text_of


def found(path, query):
    return html.parse(path).xpath(query)


def links_in(path):
    """With their addresses from the site's root."""
    folder, links = f"/{path.parent.name}/", found(path, "//article//a")
    return [(a.text_content(), urljoin(folder, a.get("href"))) for a in links]


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        ("title: Cup: round #2", {"title": "Cup: round #2"}),
        ('Title: "A \\"real\\" caf\\u00e9" # quoted', {"title": 'A "real" café'}),
        ("title: 'Ann''s cup'", {"title": "Ann's cup"}),
        ('title: "Best" of "all"', {"title": '"Best" of "all"'}),
        ('title: "a\\u0000b\\ud800"', {"title": "a\\u0000b\\ud800"}),
        ('title: "a\\u0000b"', {"title": "ab"}),
        ("description: >-\n  Two\n\n  lines\n# a note", {"description": "Two lines"}),
        ("date: 2025-03-14 9:30:00 +0100", {"date": "2025-03-14", "time": "09:30"}),
        ("date: '2025-03-14T19:30:00Z'", {"date": "2025-03-14", "time": "19:30"}),
        ("draft: Yes # for now", {"draft": True}),
        ("", {}),
    ],
)
def test_front_matter_is_read_as_people_write_it(lines, expected):
    problems, text = Problems(), f"---\n{lines}\n---\nText"
    matter, body = split_front_matter("a.md", text, problems)
    assert (matter, problems) == (FrontMatter(**expected), [])
    assert body == "\n" * text.count("\n") + "Text"


def test_every_mistake_in_front_matter_has_its_line(told):
    text = "---\ntitel: A\ndate: 2025-02-30\ndraft: maybe\nhello\ntitle: A\ntitle: B\n---\n"
    files = {"news/a.md": text, "news/b.md": "No date", "pages/c.md": "\n---\ntitle: C"}
    problems = told(files)
    assert [problem.partition(" | ")[0] for problem in problems] == [
        "pages/c.md:2: error: the front matter never ends",
        "news/a.md:2: error: unknown key `titel`",
        "news/a.md:3: error: `date` is not a date",
        "news/a.md:4: error: `draft` must be true or false",
        "news/a.md:5: error: this is not a key with a value",
        "news/a.md:7: error: `title` is given twice",
        "news/b.md: error: this news has no date",
    ]
    assert problems[1].endswith("Did you mean `title`?")


@pytest.mark.parametrize(
    ("text", "headings"),
    [
        ("Hello", ["h1 Find us"]),
        ("# The *old* [[Ann Ash|hall]]\n# Next", ["h1 The old hall", "h2 Next"]),
        ("---\ntitle: A <b>\n---\n# B", ["h1 A <b>", "h2 B"]),
        ("---\ntitle: A\n---\n# A", ["h1 A"]),
    ],
)
def test_a_page_has_one_title(built, text, headings):
    page = built({"pages/find_us.md": text}) / "pages/find-us.html"
    assert [f"{h.tag} {h.text_content()}" for h in found(page, "//h1|//h2")] == headings


def test_news_is_listed_latest_first_and_three_are_on_the_home_page(built):
    site = built(
        {
            "news/2025-01-05-first.md": "One *word*.",
            "news/a.md": "---\ndate: 2025-02-01 20:00\ntitle: Evening\n---",
            "news/b.md": "---\ndate: 2025-02-01 9:00\ntitle: Morning\n---",
            "news/2025-01-01-moved/index.md": "---\ndate: 2025-03-01\ndescription: Said\n---\nNo",
        }
    )
    assert text_of(site / "news.html") == (
        "News Atom feed Moved 1 Mar 2025 Said Evening 1 Feb 2025 Morning 1 Feb 2025 "
        "First 5 Jan 2025 One word."
    )
    assert found(site / "index.html", "//*[@id='news']//h3/a/@href") == [
        *("news/2025-01-01-moved.html", "news/a.html", "news/b.html")
    ]
    assert text_of(site / "news/a.html").endswith("Earlier Morning Later Moved")
    assert found(site / "news/a.html", "//nav/a[@aria-current]/@href") == ["../news.html"]


def test_long_news_goes_on_over_pages(built):
    site = built({f"news/2025-01-{day:02}.md": f"# Day {day}" for day in range(1, 32)})
    assert found(site / "news/page/2.html", "//h2/a/text()") == ["Day 1"]


def test_a_draft_and_its_pictures_stay_out(built):
    site = built({"news/plan.md": "---\ndraft: true\n---\n![](plan.png)", "news/plan.png": b"x"})
    assert list(site.glob("news*")) == []
    assert "News" not in (site / "index.html").read_text(encoding="utf-8")


def test_names_become_links(built):
    text = (
        "[[Ann Ash]], [[zoe\nng]], [[Spring Cup|the cup]], `[[Nobody]]` [[1]](/)\n\n"
        "| Who |\n| - |\n| [[Bob Birch\\|Bob]] |"
    )
    assert links_in(built({"pages/a.md": text}) / "pages/a.html") == [
        ("Ann Ash", "/players/ann-ash.html"),
        ("Zoë Ng", "/players/zoe-ng.html"),
        ("the cup", "/events/spring-cup.html"),
        ("[1]", "/index.html"),
        ("Bob", "/players/bob-birch.html"),
    ]


@pytest.mark.parametrize(
    ("target", "link"),
    [
        ("../../pages/Our%20Rules.md#été", "/pages/our-rules.html#%C3%A9t%C3%A9"),
        ("/pages/our-rules.html", "/pages/our-rules.html"),
        ("#here", "/news/2025-a.html#here"),
        ("<entry form.pdf>", "/news/2025/entry%20form.pdf"),
        ("../../static/fees.pdf", "/fees.pdf"),
        ("/fees.pdf", "/fees.pdf"),
        ("../players.html", "/players.html"),
        ("/lists/main/", "/lists/main/index.html"),
        ("/data/lists/main/strength.csv", "/data/lists/main/strength.csv"),
        ("/compare.html#a=ann-ash&b=zoe-ng", "/compare.html#a=ann-ash&b=zoe-ng"),
        ("http://example.org/?a=1&b=2", "http://example.org/?a=1&b=2"),
        ("mailto:club@example.org", "mailto:club@example.org"),
    ],
)
def test_a_link_names_a_file_or_an_address(built, target, link):
    site = built(
        {
            "news/2025/a.md": f"---\ndate: 2025-01-01\n---\n## Here\n[x]({target})",
            "news/2025/entry form.pdf": b"form",
            "pages/Our Rules.md": "## Été!",
            "static/fees.pdf": b"fees",
        }
    )
    assert links_in(site / "news/2025-a.html") == [("x", link)]
    assert (site / "news/2025/entry form.pdf").exists() == ("form" in target)


def test_a_bare_web_address_is_a_link(built):
    text = "(See https://example.org/a_b.) [https://example.org/c](https://example.org/d)"
    assert links_in(built({"pages/a.md": text}) / "pages/a.html") == [
        ("https://example.org/a_b", "https://example.org/a_b"),
        ("https://example.org/c", "https://example.org/d"),
    ]


def test_pictures_lie_beside_the_text_or_in_static(built):
    text = '![A](a.svg) <img alt="B" width="9" src="/b.jpg">'
    settings = 'base_url = "https://example.org/c"'
    files = {"pages/a.md": text, "pages/a.svg": b"A", "static/b.jpg": b"B", "club.toml": settings}
    page = built(files) / "pages/a.html"
    assert [(page.parent / src).read_bytes() for src in found(page, "//img/@src")] == [b"A", b"B"]
    assert found(page, "//meta[@property='og:image']/@content") == ["https://example.org/c/b.jpg"]


BROKEN = """---
title: Broken
---
A first line,
then [[Anne Ash]] and [[Birch]]

| a |
| - |
| [[Sprong Cup]] |

[a](rule.md) [b](rules.md#tow) [c](draft.md)
[d](/lists/main/strenght.html) [e](tel:123)

<p>
<img src="logo.png"> <img src="https://example.org/a.png"></p>

[[top 3: mian]]

- [[top 3]]
"""


def test_each_broken_link_has_its_line_and_the_nearest(told, built):
    files = {
        "pages/a.md": BROKEN,
        "pages/rules.md": "## One\n## Two",
        "pages/draft.md": "---\ndraft: true\n---",
        "static/logo.png": b"x",
    }
    expected = [
        (5, "no player or event is called Anne Ash | Did you mean [[Ann Ash]]?"),
        (5, "no player or event is called Birch | Did you mean [[Bob Birch]]?"),
        (9, "no player or event is called Sprong Cup | Did you mean [[Spring Cup]]?"),
        (11, "the link to rule.md leads nowhere | Did you mean `rules.md`?"),
        (11, "that page has no heading #tow | Did you mean `two`?"),
        (11, "draft.md is a draft"),
        (12, "Did you mean `/lists/main/strength.html`?"),
        (12, "this kind of link is not allowed"),
        (15, "there is no picture logo.png | Did you mean `/logo.png`?"),
        (15, "the site loads no pictures from elsewhere"),
        (17, "no list with games is called mian | Did you mean `main`?"),
        (19, "a list can't be shown in the middle of text"),
    ]
    for problem, (line, words) in zip(told(files), expected, strict=True):
        assert problem.startswith(f"pages/a.md:{line}: warning: ") and words in problem
    page = built(files, strict=False) / "pages/a.html"
    assert found(page, "//article//@href | //article//@src") == []
    assert "then Anne Ash and Birch" in text_of(page)


def test_the_top_of_a_list_stands_in_the_text(built):
    page = built({"pages/a.md": "Before\n[[top 2]]\nBetween\n\n[[Top ten: main]]"}) / "pages/a.html"
    # Ann gains 12.5, then 25 × (1 − 0.518) = 12.05.
    head = "Rating list 1 Mar 2025 Full list # Rank Player Rating Recent"
    rows = "1 Ann Ash 1225 ? +25 2 Zoë Ng 1188 ? −12"
    assert text_of(page).startswith(f"A Before {head} {rows} Between {head} {rows} 3 Bob Birch")


def test_markup_is_harmless(built):
    text = (
        "<script>x()</script><style>p{}</style><iframe src='https://example.org'></iframe>\n\n"
        "<p onclick='x()' style='top:0' id='clubrankData' class='search'>a</p><form></form>\n\n"
        "[a](javascript:x()) <a href=' JavaScript:x()'>b</a> <a href='//example.org'>c</a>\n"
        "![d](data:text/html,x) <a href='ftp://example.org'>e</a> <div class='search'>&#0;</div>"
    )
    page = built({"pages/a.md": text}, strict=False) / "pages/a.html"
    inside = found(page, "//article//*")
    assert {element.tag for element in inside} == {"h1", "p", "a", "div"}
    assert {name for element in inside for name in element.attrib} == {"rel"}


def test_a_table_keeps_its_alignment_without_inline_style(built):
    page = built({"pages/a.md": "a|b\n-|-:\n1|2"}) / "pages/a.html"
    cells = found(page, "//div[@class='frame']//td")
    assert [dict(cell.attrib) for cell in cells] == [{}, {"align": "right"}]


PIECES = [
    *("[[", "]]", "[", "](", ")", "![", "|", "#", "# ", "\n", "\n\n", "---\n", "> ", "- ", "`"),
    *("top 3", "Ann Ash", ":", "/", "..", "%00", "%ff", "?", "<a href=", "<img src='", "'>", "<!["),
    *("http://[", "https://a", "title:", "date:", '"', "\\", "\x0b", "&#1;", "\uffff", " ", "a.md"),
]


def test_no_text_ends_in_a_traceback_or_spoils_the_feed(content):
    @settings(max_examples=40)
    @given(st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
    def survives(text):
        if site := check([content({"news/2025-01-01-a.md": text})]).site:
            (feed,) = (file for file in site.files() if file.address == "feed.xml")
            assert etree.fromstring(new_renderer(site.report).render(feed)).tag.endswith("feed")

    survives()


def test_repeated_headings_get_the_anchors_that_github_gives(built):
    site = built({"pages/a.md": "# Cup\n## Rules\n## Rules\n## Rules 1\n## Rules\n[Go](#rules-2)"})
    ids = found(site / "pages/a.html", "//article//h2/@id")
    assert ids == ["rules", "rules-1", "rules-1-1", "rules-2"]


def test_a_link_to_a_visitor_is_explained(told):
    roster = {"club.toml": 'members = "roster"', "players.csv": "name\nAnn Ash\nZoë Ng"}
    assert told(roster | {"pages/a.md": "We met\n[[Bob Birch]]."}) == [
        "pages/a.md:2: warning: Bob Birch has no page | Take out the brackets."
    ]


def test_check_allows_a_link_to_mistakes_that_only_the_engine_can_find(told):
    files = {
        "results/b.pgn": pgn("Ann Ash", "Bob Birch", Date="2025.03.02"),
        "pages/a.md": "[Look](/openings/ann-ash/mistakes.html) "
        "[Study](/data/openings/ann-ash/mistakes.pgn)",
    }
    assert len(told(files)) == 2
    assert told(files | {"club.toml": '[openings]\nengine = "stockfish"'}) == []
