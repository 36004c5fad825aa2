"""A file that two `[[results]]` entries match counts in the lists of both."""

import pytest

from tests.support import read_club

SETTINGS = """[lists.main]
[lists.blitz]
[[results]]
files = "results/blitz.txt"
list = {first}
[[results]]
files = "results"
{second}
"""
FILES = {"results/blitz.txt": "Ann 1-0 Bob", "results/slow.txt": "Cat 1-0 Dan"}


@pytest.mark.parametrize(
    ("first", "second", "lines"),
    [('"blitz"', "", [7]), ('"blitz"', 'list = "main"', []), ('["blitz", "main"]', "", [])],
)
def test_it_is_noted_unless_the_club_has_named_both_lists(tmp_path, first, second, lines):
    settings = SETTINGS.format(first=first, second=second)
    club, problems = read_club(tmp_path, {"club.toml": settings, **FILES})
    assert set(club.contests[0].lists) == {"blitz", "main"}
    assert [note.origin.line for note in problems.suggestions] == lines
    assert not problems
