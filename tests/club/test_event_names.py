"""No two events have one name, even where no date tells them apart."""

from tests.support import read_club


def games(event, first, second):
    return f"event,round,white,black,result\n{event},1,{first},{second},1-0\n"


def test_an_undated_edition_passes_over_a_number_that_is_taken(tmp_path):
    files = {
        "results/1990/a.csv": games("Cup (3)", "Ann", "Bob"),
        "results/2023/b.csv": games("Cup", "Cat", "Dan"),
        "results/2024/c.csv": games("Cup", "Eve", "Fay"),
    }
    club, _ = read_club(tmp_path, files)
    assert [event.name for event in club.events] == ["Cup (3)", "Cup", "Cup (4)"]


def test_undated_events_with_one_title_are_told_apart_by_their_own_names(tmp_path):
    files = {
        "club.toml": '[[competitions]]\nevent = "*ko"\ntitle = "Cup"\n',
        "results/a.csv": games("Openko", "Ann", "Bob"),
        "results/b.csv": games("Minorko", "Cat", "Dan"),
    }
    club, _ = read_club(tmp_path, files)
    assert [event.name for event in club.events] == ["Cup", "Cup (Minorko)"]
