"""Slips that a volunteer makes with pictures and texts."""

import generator
from tests.support import text_of, write_files

CLUB = {"club.toml": "", "results/a.txt": "Ann 1-0 Bob"}


def built(tmp_path, files):
    summary = generator.build(write_files(tmp_path / "content", CLUB | files), tmp_path / "site")
    return tmp_path / "site", [problem.message for problem in summary.problems]


def test_a_file_with_a_space_in_its_name_is_shown_and_linked(tmp_path):
    page = "![Our hall](the hall.svg) and [the form](entry form.pdf)"
    files = {"pages/a.md": page, "pages/the hall.svg": "<svg/>", "pages/entry form.pdf": "%PDF"}
    site, warnings = built(tmp_path, files)
    html = (site / "pages/a.html").read_text("utf-8")
    assert '<img src="the%20hall.svg" alt="Our hall">' in html
    assert 'href="entry%20form.pdf"' in html
    assert ((site / "pages/the hall.svg").is_file(), warnings) == (True, [])


def test_a_missing_picture_leaves_its_text_and_a_warning(tmp_path):
    site, warnings = built(tmp_path, {"pages/a.md": "See ![a <b> & c](gone pic.png)."})
    assert "<img" not in (site / "pages/a.html").read_text("utf-8")
    assert "See a <b> & c." in text_of(site / "pages/a.html")
    assert warnings == ["there is no picture gone pic.png"]


def test_a_text_that_is_no_markdown_is_told_of_unless_it_is_linked(tmp_path):
    files = {"news/agm.txt": "Hello", "pages/a.md": "[Rules](rules.txt)", "pages/rules.txt": "1."}
    (warning,) = built(tmp_path, files)[1]
    assert "not published" in warning
