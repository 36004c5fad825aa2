"""The words of the interface, and numbers and dates as its language writes them.

The catalogue is templates/words/<language>/. An entry is text with `{placeholders}`, or a table
of `one` and `other`, chosen by `n`. Entries under `script` are sent to the browser too.
What a language lacks is taken from English. js/core/words.js must write the same text as this.
"""

import re
import tomllib
from collections.abc import Iterator
from functools import cache
from typing import Any

from markupsafe import Markup, escape

from generator.model.dates import Date
from generator.model.seasons import Span
from generator.render.quick_jinja import as_markup, escaped
from generator.render.resources import TEMPLATES

CatalogueEntry = str | dict[str, str]
MINUS = "−"
_WITHOUT_CHESS = {"de": {"Remis": "Unentschieden", "remis": "unentschieden", "R": "U"}}
"""A language's words that only chess players use, with those of other games."""
_LABEL_KEYS = {"Anonymous": "label.anonymous", "Games night": "label.games_night"}
_OWN_LABELS = re.compile(r"\b(?:Anonymous(?= \d)|Games night(?= \d{4}-))")
_FALLBACK = "en"
# Rules of plurals and digit grouping, for the languages that differ from English.
_SINGULAR_BELOW_TWO = {"fr"}
_GROUPED_FROM = {"es": 10_000}
_PIECE = re.compile(r"\b[KQRBN](?=[a-h]?[1-8]?x?[a-h][1-8])|(?<==)[QRBN]")
_QUARTER = re.compile(r"(?P<year>\d{4}) Q(?P<quarter>[1-4])")


def _flatten(table: dict[str, Any], prefix: str = "") -> Iterator[tuple[str, CatalogueEntry]]:
    for key, value in table.items():
        if isinstance(value, dict) and value.keys() != {"one", "other"}:
            yield from _flatten(value, f"{prefix}{key}.")
        else:
            yield prefix + key, value


def catalogue(language: str) -> dict[str, CatalogueEntry]:
    """Returns a language's own entries by their dotted keys, such as `nav.more`."""
    entries: dict[str, CatalogueEntry] = {}
    for path in sorted((TEMPLATES / "words" / language).glob("*.toml")):
        entries.update(_flatten(tomllib.loads(path.read_text(encoding="utf-8"))))
    return entries


def _reworded(entries: dict[str, CatalogueEntry], new: dict[str, str]) -> dict[str, CatalogueEntry]:
    """Returns the entries with some whole words replaced."""
    pattern = re.compile(rf"\b(?:{'|'.join(new)})\b")

    def reword(text: str) -> str:
        return pattern.sub(lambda word: new[word[0]], text)

    return {
        key: reword(one) if isinstance(one, str) else {n: reword(form) for n, form in one.items()}
        for key, one in entries.items()
    }


def trend(change: float, decimals: int = 0) -> str:
    """Returns the CSS class for a change as rounded for display: `up`, `down` or `level`."""
    shown = round(change, decimals)
    return "up" if shown > 0 else "down" if shown < 0 else "level"


class Words:
    """The catalogue and the number and date formats of one language. Templates know it as `t`."""

    def __init__(self, language: str = _FALLBACK, *, is_chess: bool = True) -> None:
        self.language = language
        self._translated = catalogue(language)
        if not is_chess and language in _WITHOUT_CHESS:
            self._translated = _reworded(self._translated, _WITHOUT_CHESS[language])
        self.entries = (
            self._translated if language == _FALLBACK else catalogue(_FALLBACK) | self._translated
        )
        self._singular_below_two = language in _SINGULAR_BELOW_TWO
        self._grouped_from = _GROUPED_FROM.get(language, 1000)
        self._escaped = cache(lambda key, n=None: escape(self.text(key, n)))
        self._days: dict[Date, str] = {}
        self._decimal_mark = self.text("format.decimal_mark")
        self._thousands_mark = self.text("format.thousands_mark")
        self._months = self.text("format.months").split()

    def text(self, key: str, n: object = None) -> str:
        """Returns an entry with its placeholders unfilled, in the singular or plural for `n`."""
        entry = self.entries[key]
        if isinstance(entry, str):
            return entry
        if self._singular_below_two and key in self._translated and isinstance(n, int | float):
            return entry["one" if abs(n) < 2 else "other"]
        return entry["one" if n == 1 else "other"]

    def __call__(self, key: str, **values: object) -> Markup:
        """Returns an entry as HTML, filled with `values`. Those that aren't markup are escaped."""
        if not values:
            return self._escaped(key)
        n = values.get("n")
        if isinstance(n, int):
            values["n"] = self.count(n)
        elif isinstance(n, float):
            values["n"] = self.points(n)
        # Several times quicker than Markup.format.
        filling = {name: escaped(value) for name, value in values.items()}
        return as_markup(str.format_map(self._escaped(key, n), filling))

    @property
    def for_scripts(self) -> dict[str, CatalogueEntry]:
        """The entries, formats and rules of grammar that the browser needs."""
        entries = {
            key.removeprefix("script."): entry
            for key, entry in self.entries.items()
            if key.startswith(("script.", "format."))
        }
        return entries | {
            "grammar.singular": "below two" if self._singular_below_two else "one",
            "grammar.grouped_from": str(self._grouped_from),
        }

    def moves(self, text: str) -> str:
        """Returns a text whose SAN moves have the language's piece letters: `Sf3` in German."""
        letters = self.text("script.moves.pieces")
        if letters == "KQRBN":
            return text
        return _PIECE.sub(lambda found: letters["KQRBN".index(found[0])], text)

    def with_own_labels(self, text: str) -> str:
        """Translates the names that clubrank makes up, which exports keep in English."""
        if self.language == _FALLBACK:
            return text
        return _OWN_LABELS.sub(lambda label: self.text(_LABEL_KEYS[label[0]]), text)

    def count(self, number: int) -> str:
        """Returns a whole number with its thousands grouped: `12,345`."""
        mark = self._thousands_mark if abs(number) >= self._grouped_from else ""
        return f"{number:,}".replace(",", mark)

    def num(self, number: float, decimals: int = 0) -> str:
        """Returns a number with the language's decimal mark and a true minus sign, ungrouped."""
        return f"{number:z.{decimals}f}".replace(".", self._decimal_mark).replace("-", MINUS)

    def signed(self, number: float, decimals: int = 0) -> str:
        """Returns a number as `num` does, with a plus sign if it rounds to more than zero."""
        text = self.num(number, decimals)
        return "+" + text if round(number, decimals) > 0 else text

    def percent(self, fraction: float) -> str:
        """Returns a fraction of 1 as a whole percentage."""
        return self.text("format.percent").format(number=self.num(fraction * 100))

    def points(self, number: float) -> str:
        """Returns points with a half as `5½`, and any other fraction to at most two decimals."""
        whole, part = divmod(number, 1)
        if part == 0.5 and number > 0:
            return f"{whole:.0f}½" if whole else "½"
        return self.num(number, 2).rstrip("0").rstrip(self._decimal_mark)

    def day(self, date: Date) -> str:
        """Returns as much of a date as is known: the day, the month or only the year."""
        if date not in self._days:
            year, *rest = date.split("-")
            text = year
            if rest:
                pattern = self.text("format.day" if rest[1:] else "format.month", int(rest[-1]))
                month = self._months[int(rest[0]) - 1]
                text = pattern.format(year=year, month=month, day=int(rest[-1]))
            self._days[date] = text
        return self._days[date]

    def span_name(self, span: Span) -> str:
        """Returns the name of a month or a quarter in this language. A season keeps its own."""
        if span.name == span.first[:7]:
            return self.day(span.name)
        if quarter := _QUARTER.fullmatch(span.name):
            return self.text("frozen.quarter").format_map(quarter.groupdict())
        return span.name
