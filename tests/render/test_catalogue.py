"""What must hold of the catalogue's files, in every language."""

import re
from string import Formatter

import pytest

from generator.render.resources import TEMPLATES
from generator.render.words import Words, catalogue

ENGLISH = catalogue("en")
OTHERS = sorted({path.parent.name for path in TEMPLATES.glob("words/*/*.toml")} - {"en"})
CHESS_WORDS = {
    "en": r"chess|\bwhite|\bblack|opening|\bFIDE|Buchholz",
    "de": r"schach|\bweiß\b|\bschwarz|eröffnung|\bbrett|\banzug|\bFIDE|Buchholz|\bDWZ",
    "fr": r"échecs|échiqu|\bblancs|\bnoirs|ouverture|\btrait\b|\bronde|\bFIDE|Buchholz",
    "es": r"ajedrez|blancas|negras|apertura|tablero|\btablas|\bFIDE|Buchholz",
}


def forms(entry):
    return [entry] if isinstance(entry, str) else [entry["one"], entry["other"]]


def placeholders(*texts):
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name is not None}


def test_every_language_has_a_catalogue():
    assert OTHERS == ["de", "es", "fr"]


@pytest.mark.parametrize("language", OTHERS)
def test_a_language_has_exactly_the_keys_of_english(language):
    own = catalogue(language).keys()
    assert {"missing": ENGLISH.keys() - own, "extra": own - ENGLISH.keys()} == {
        "missing": set(),
        "extra": set(),
    }


@pytest.mark.parametrize("language", OTHERS)
def test_an_entry_has_the_placeholders_of_english(language):
    """A singular may spell its number out, as "one other" and "1er" do."""
    for key, entry in Words(language).entries.items():
        english, own = forms(ENGLISH[key]), forms(entry)
        assert placeholders(own[-1]) == placeholders(english[-1]), key
        assert placeholders(english[0]) - {"n", "day"} <= placeholders(own[0]), key
        assert placeholders(own[0]) <= placeholders(*english), key


@pytest.mark.parametrize("language", OTHERS)
def test_an_entry_has_a_plural_only_where_a_number_can_choose_it(language):
    plurals = [key for key, entry in catalogue(language).items() if isinstance(entry, dict)]
    counted = {
        key
        for key, entry in ENGLISH.items()
        if isinstance(entry, dict) or "n" in placeholders(entry)
    }
    assert set(plurals) - counted <= {"format.day"}


@pytest.mark.parametrize("language", ["en", *OTHERS])
def test_what_english_says_without_chess_so_does_every_language(language):
    """The first move and FIDE's tie-breaks are shown to chess clubs alone, as are these tables."""
    for_chess = ("openings.", "club_openings.", "study.", "board.", "replay.", "speed.")
    for_chess += ("tree.", "tree_page.", "prepare.", "preparation.")
    for_chess += ("tiebreak.BH", "tiebreak.SB", "tiebreak.WIN")
    for_chess += ("mistakes.", "practice.", "endings.")
    for_chess += ("about.advantage", "script.why.advantage")
    found = [
        key
        for key, entry in catalogue(language).items()
        if re.search(CHESS_WORDS[language], " ".join(forms(entry)), re.IGNORECASE)
        and not key.startswith(for_chess)
        and not re.search(CHESS_WORDS["en"], " ".join(forms(ENGLISH[key])), re.IGNORECASE)
    ]
    assert found == []


@pytest.mark.parametrize("language", ["en", *OTHERS])
def test_a_crosstables_marks_differ_and_its_key_names_them(language):
    entries = catalogue(language)
    marks = [entry for key, entry in entries.items() if key.startswith("mark.")]
    assert len(set(marks)) == len(marks)
    for result in ("win", "draw", "loss"):
        mark = entries[f"mark.{result}"]
        assert entries[f"player.letter.{result}"] == mark
        for key in ("cells.rounds", "cells.grid", "player.record"):
            assert re.search(rf"\b{mark}\b", entries[key]), key


@pytest.mark.parametrize("language", OTHERS)
def test_punctuation_is_the_languages_own(language):
    """Curly quotes, and no space before a sign at which a line could break."""
    wrong = r"""["']| [:;?!%»]|« """
    if language == "fr":
        wrong += r"|\S[:;?!%»]|«\S"
    texts = [text for entry in catalogue(language).values() for text in forms(entry)]
    assert [text for text in texts if re.search(wrong, text)] == []


def test_no_key_is_unused(project):
    """A key is written whole, or is a written start such as `"speed." ~` and names in the source.

    So no key in use is accused, though one that only could be put together passes.
    """
    paths = [*(project / "generator").rglob("*.py"), *TEMPLATES.rglob("*.html")]
    source = "\n".join(p.read_text(encoding="utf-8") for p in (*paths, *TEMPLATES.rglob("*.js")))
    whole = set(re.findall(r"""(?<=["'`])[\w.-]+(?=["'`])""", source))
    starts = set(re.findall(r"""["'`]([\w.]+[._])(?:["'] *[~+]|\$?\{)""", source))
    names = set(re.findall(r"[\w-]+", source)) | set(re.findall(r"\w+", source))
    names |= {name + end for end in re.findall(r'~ "(_\w+)"', source) for name in names}
    names |= {start + name for start in starts if start.endswith("_") for name in names}

    def is_used(key):
        key = key.removeprefix("script.").removeprefix("plain_")
        rests = (key.removeprefix(start) for start in starts if key.startswith(start))
        return key in whole or any(names.issuperset(rest.split(".")) for rest in rests)

    assert not is_used("home.never_written") and not is_used("speed.never_written")
    assert [key for key in ENGLISH if not is_used(key)] == []
