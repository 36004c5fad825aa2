import pytest
from markupsafe import Markup

from generator.model.problems import InputError
from generator.render import words as words_module
from generator.render.words import Words
from tests.support import text_of, write_files

WRITTEN = {
    "en": ["1 Mar 2025", "14 Aug 2025", "Dec 2025", "−1.5", "64%", "1,574", "12,345"],
    "de": ["1. März 2025", "14. Aug. 2025", "Dez. 2025", "−1,5", "64\xa0%", "1.574", "12.345"],
    "fr": [
        *("1er mars 2025", "14 août 2025", "déc. 2025"),
        *("−1,5", "64\u202f%", "1\u202f574", "12\u202f345"),
    ],
    "es": ["1 mar 2025", "14 ago 2025", "dic 2025", "−1,5", "64\xa0%", "1574", "12.345"],
}


@pytest.mark.parametrize("language", WRITTEN)
def test_dates_and_numbers_are_as_the_language_writes_them(language):
    words = Words(language)
    assert [
        *map(words.day, ["2025-03-01", "2025-08-14", "2025-12"]),
        *(words.num(-1.5, 1), words.percent(0.64), words.count(1574), words.count(12345)),
    ] == WRITTEN[language]


@pytest.fixture
def french(tmp_path, monkeypatch):
    """Of a catalogue in which only `game` is translated."""
    formats = (words_module.TEMPLATES / "words/fr/site.toml").read_text(encoding="utf-8")
    files = {
        "words/en/a.toml": 'game = { one = "{n} game", other = "{n} games" }\n'
        'win = { one = "{n} win", other = "{n} wins" }',
        "words/fr/a.toml": 'game = { one = "{n} partie", other = "{n} parties" }',
        "words/fr/site.toml": formats,
    }
    monkeypatch.setattr(words_module, "TEMPLATES", write_files(tmp_path, files))
    return Words("fr")


def test_french_is_singular_below_two(french):
    said = [french("game", n=n) for n in (0, 1, 1.5, 2)]
    assert said == ["0 partie", "1 partie", "1½ partie", "2 parties"]


def test_what_is_not_translated_is_english_with_its_own_plural(french):
    assert [french("win", n=n) for n in (0, 1)] == ["0 wins", "1 win"]


def test_values_are_escaped_unless_they_are_markup():
    said = Words()("strength.apart", one="<b>{x}", other=Markup("<i>"))
    assert said == "No game joins &lt;b&gt;{x} to <i>."


def test_the_clubs_language_is_the_sites(build_site):
    files = {"club.toml": 'language = "de"', "results/a.txt": "2025-03-01 Ann 1-0 Bob"}
    page = build_site(files) / "lists/main/index.html"
    assert '<html lang="de">' in page.read_text(encoding="utf-8")
    assert "1. März 2025" in text_of(page)


def test_another_language_is_refused_with_the_choice(build_site):
    with pytest.raises(InputError, match="`language` must be 'en', 'de', 'fr' or 'es'"):
        build_site({"club.toml": 'language = "it"', "results/a.txt": "Ann 1-0 Bob"})
