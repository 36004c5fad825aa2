"""The club's own templates."""

import re
import shutil

import numpy as np
import pytest
from jinja2.exceptions import SecurityError

from generator.building import build
from generator.model.problems import InputError
from generator.render.environment import Sandbox, environment
from generator.render.resources import TEMPLATES
from tests.platforms import needs_symlinks
from tests.support import text_of, write_files

# These are promised for ever.
EVERYWHERE = ["extra_head", "header", "before_content", "after_content", "footer"]
OF_A_PAGE = ["title", "description", "content"]
OF_HOME = ["home_intro", "home_now", "home_news", "home_lists", "home_highlights", "home_events"]
PAGES = {
    "home": "index.html",
    "ratings": "lists/main/index.html",
    "player": "players/ann-ash.html",
    "event": "events/spring-cup.html",
    "prose": "pages/a.html",
    "news_item": "news/2025-01-02-b.html",
    "not_found": "404.html",
}
VARIABLES = {
    "site_title": "Us",
    "site_description": "All of us",
    "language": "en",
    "base_url": "https://example.org/",
    "updated": "2025-03-01",
    "address": "{address}",
}
OWN_VARIABLES = {
    "player": {"player.name": "Ann Ash"},
    "event": {"event.name": "Spring Cup"},
    "news_item": {"page.title": "B", "page.date": "2025-01-02"},
    "prose": {"page.title": "A", "page.date": ""},
}
WRITINGS = {"pages/a.md": "Text", "news/2025-01-02-b.md": "Text"}


def extending(name, **blocks):
    text = "".join(f"\n{{% block {k} %}}{v}{{% endblock %}}" for k, v in blocks.items())
    return {f"templates/{name}": f'{{% extends "{name}" %}}{text}'}


def marked(*blocks):
    return {block: f"({block})" for block in blocks}


def read(path):
    return path.read_text(encoding="utf-8")


def test_the_manual_lists_what_is_tested_here(project):
    section = read(project / "docs/customising.md").partition("### Blocks")[2].partition("\n## ")[0]
    first_cells = " ".join(re.findall(r"^\| (.+?) \|", section, re.MULTILINE))
    assert set(re.findall("`(.+?)`", first_cells)) == {
        *(*EVERYWHERE, *OF_A_PAGE, *OF_HOME, *VARIABLES, "url", "day"),
        *(name for own in OWN_VARIABLES.values() for name in own),
    }
    assert set(re.findall(r"`pages/(\w+)\.html`", section)) == set(PAGES)


def test_the_layouts_blocks_are_on_every_page(built):
    site = built(WRITINGS | extending("layout.html", **marked(*EVERYWHERE)))
    for path in set(site.rglob("*.html")) - {site / "lists/main/embed.html"}:
        assert re.findall(rf"\(({'|'.join(EVERYWHERE)})\)", read(path)) == EVERYWHERE, path
        assert "<h1" in read(path) and "<footer" not in read(path)


def test_each_pages_blocks_can_be_replaced(built):
    files = dict(WRITINGS)
    for name in PAGES:
        files |= extending(f"pages/{name}.html", **marked(*OF_A_PAGE, *EVERYWHERE))
    site = built(files)
    for address in PAGES.values():
        assert text_of(site / address) == "(before_content)(content)(after_content)"
        assert "<title>(title)" in read(site / address)
        assert 'content="(description)"' in read(site / address)


def test_the_home_pages_blocks_can_be_replaced(built):
    site = built(extending("pages/home.html", **marked(*OF_HOME)))
    assert text_of(site / "index.html") == "".join(marked(*OF_HOME).values())


def test_the_variables_and_filters(built):
    settings = 'title = "Us"\ndescription = "All of us"\nbase_url = "https://example.org"'
    files, expected = {"club.toml": settings, **WRITINGS}, {}
    for name, own in OWN_VARIABLES.items():
        values = VARIABLES | own | {"updated|day": "1 Mar 2025", "'a b.png'|url": "../a%20b.png"}
        files |= extending(f"pages/{name}.html", content=";".join("{{%s}}" % v for v in values))  # noqa: UP031
        expected[PAGES[name]] = ";".join(values.values()).format(address=PAGES[name])
    site = built(files)
    assert {address: text_of(site / address) for address in expected} == expected


def test_a_template_can_add_to_a_block_include_another_or_replace_a_whole(built):
    files = extending("layout.html", footer='{% include "sponsor.html" %}{{ super() }}')
    files |= {"templates/sponsor.html": "Thanks", "templates/parts/footer.html": ", {{ language }}"}
    assert "Thanks, en" in read(built(files) / "about.html")


def test_copies_of_all_templates_give_the_same_site_in_the_sandbox(project, example_site, tmp_path):
    content = shutil.copytree(project / "content", tmp_path / "content")
    names = environment({}).list_templates()
    write_files(content / "templates", {name: read(TEMPLATES / name) for name in names})
    build([content], tmp_path / "site", strict=True)
    for path in example_site.rglob("*.*"):
        assert (
            path.read_bytes() == (tmp_path / "site" / path.relative_to(example_site)).read_bytes()
        )


def test_only_a_club_with_templates_pays_for_the_sandbox():
    assert not environment({}).sandboxed


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("{{ site_title }", "this template can't be read: unexpected '}'"),
        ("{% iff x %}", "unknown tag 'iff'"),
        ("{{ 1|nmu }}", "No filter named 'nmu'"),
        ("{{ site_titel }}", "no variable `site_titel` here | Did you mean `site_title`?"),
        ("{{ lists[0].nmae }}", "has no attribute 'nmae'"),
        ("{{ 1 / 0 }}", "division by zero"),
        ("{{ 'soon-ish'|day }}", "this template failed"),
        ("{{ t('no.such') }}", "no.such"),
        ('{% include "gone.html" %}', "there is no template gone.html"),
        ("{{ self.footer() }}", "calls itself"),
    ],
)
def test_a_mistake_is_told_once_with_its_file_and_line(told, built, text, words):
    files = extending("layout.html", footer=f"\n{text}\n")
    (problem,) = told(files)
    assert problem.startswith("templates/layout.html:3: error: ") and words in problem
    with pytest.raises(InputError, match=r"templates/layout\.html:3: "):
        built(files)


def test_mistakes_in_several_templates_are_told_in_one_run(told):
    files = extending("pages/player.html", content="{{ a }}")
    files |= extending("pages/event.html", content='{% include "b.html" %}')
    problems = told(files | {"templates/b.html": "\n\n{{ b }}"})
    places = sorted(problem.split(": ")[0] for problem in problems)
    assert places == ["templates/b.html:3", "templates/pages/player.html:2"]


def test_bad_syntax_is_told_beside_bad_results(told):
    problems = told({"results/a.csv": b"\0\1\0\0", "templates/layout.html": "{% if %}"})
    assert {p.split(":")[0] for p in problems} == {"results/a.csv", "templates/layout.html"}


def test_a_missing_macro_is_blamed_on_its_file(told):
    problems = told(extending("layout.html") | {"templates/macros/feats.html": ""})
    assert {p.split(": ")[0] for p in problems} == {"templates/macros/feats.html"}


def test_what_would_be_silently_ignored_is_a_warning(told):
    files = extending("pages/home.html", foter="x")
    assert told(files | {"templates/player.html": "x", "templates/a.css": ""}) == [
        "templates/a.css: warning: this is not a template | "
        "A template's name ends in .html. Style sheets and pictures go in static/.",
        "templates/player.html: warning: no template has this name, and none includes it | "
        "Did you mean `pages/player.html`?",
        "templates/pages/home.html:2: warning: there is no block `foter` to replace, so this is "
        "never shown | Did you mean `footer`?",
    ]


@pytest.mark.parametrize(
    "text",
    [
        '{% include "../../outside.html" %}',
        '{% include "OUTSIDE" %}',
        '{% include "clubrank/OUTSIDE" %}',
        '{{ once("OUTSIDE") }}',
        '{{ lists[0].settings.parse_file("OUTSIDE") }}',
        '{{ (lists[0].settings|attr("parse_file"))("OUTSIDE") }}',
        "{{ t.__class__ }}",
        '{{ "{0.__class__}".format(t) }}',
        '{{ t.entries.update({"a": "{b.__class__}"}) }}',
        "{{ addresses.__file__ }}",
    ],
)
def test_a_template_reaches_only_the_sites_data(told, tmp_path, text):
    outside = write_files(tmp_path, {"outside.html": "private"}) / "outside.html"
    (problem,) = told(extending("layout.html", footer=text.replace("OUTSIDE", outside.as_posix())))
    assert re.match(r"templates/layout.html:2: error: (there is no|a template may not)", problem)


@pytest.mark.parametrize("number", [np.float64(1), np.ones(1)])
def test_a_number_cannot_write_a_file(number, tmp_path):
    with pytest.raises(SecurityError):
        Sandbox().from_string("{{ n.tofile(path) }}").render(n=number, path=str(tmp_path / "a"))


@needs_symlinks
def test_a_link_out_of_the_content_folder_is_not_followed(content, told, tmp_path):
    outside = write_files(tmp_path, {"outside.html": "private"}) / "outside.html"
    (content({"templates/.keep": ""}) / "templates/layout.html").symlink_to(outside)
    (problem,) = told({})
    assert problem.startswith("templates/layout.html: error: this is a link that leads out")
