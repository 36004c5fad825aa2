"""Parses club.toml, with messages that name the line and the key."""

import re
import tomllib
import typing
from collections.abc import Sequence

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from generator.config.settings import Settings
from generator.model import limits
from generator.model.problems import InputError, Origin, Problem, Severity, input_error
from generator.text.suggestions import nearest

Key = tuple[str | int, ...]

_HEADER = re.compile(r"\s*(\[\[?)([^\[\]]+)\]\]?\s*(#.*)?")
_ASSIGNMENT = re.compile(r"""\s*+([\w."' -]++)\s*+=""")
_DOTTED_KEY = re.compile(r"""(?:\.\s*+(?:[\w-]++|"(?:[^"\\]|\\.)*+"|'[^']*+')\s*+)++""")
_URL_KEY = re.compile(r"\burl\W?\s*=")
_PAST_THE_HOST = re.compile(r"""(://)(?:[^/\s]*@)?([^/?#\s"']*+)[^\s"']*+""")
_POSITION = re.compile(r" \(at (?:line (\d+), column \d+|end of document)\)")
_EXPECTED = {
    "string_type": "must be text in quotes",
    "int_type": "must be a whole number, without quotes",
    "float_type": "must be a number, without quotes",
    "bool_type": "must be true or false, without quotes",
    "dict_type": "must be a table of keys",
    "list_type": "must be a list",
    "model_type": "must be a table of keys, under a heading in single brackets",
    "too_short": "must not be empty",
    "missing": "is missing",
}


class SettingsFile:
    """The text of club.toml, and the line of each key."""

    def __init__(self, path: str, text: str = "") -> None:
        self.path = path
        self._lines = text.split("\n")
        _check_limits(self._lines, path)
        self._line_of = _key_lines(self._lines)

    def problem(self, key: Key, message: str, hint: str, severity: Severity = "error") -> Problem:
        """Returns a problem at the key's line, or at that of the nearest table around it."""
        found = (self._line_of.get(key[:length]) for length in range(len(key), 0, -1))
        line = next(filter(None, found), 0)
        text = self._quoted(line) if line else ""
        return Problem(severity, "setting", Origin(self.path, line), message, hint, text)

    def parse(self) -> Settings:
        """Returns the settings. Raises `InputError` with every mistake that it finds."""
        for number, line in enumerate(self._lines, 1):
            if "\\u0000" in line.replace("\\U0000", "\\u"):
                message, hint = "there is a null character in a value", "Take out the \\u0000."
                raise input_error("toml", Origin(self.path, number), message, hint)
        try:
            values = tomllib.loads("\n".join(self._lines))
            limits.check_nesting(values, Origin(self.path))
            return Settings.model_validate(values)
        except RecursionError:
            raise limits.NESTING.input_error(Origin(self.path)) from None
        except tomllib.TOMLDecodeError as error:
            raise InputError([self._syntax_problem(str(error))]) from None
        except ValidationError as error:
            raise InputError(map(self._value_problem, error.errors())) from None
        except ValueError:  # Python's own limit on the digits of a number
            hint = "Write a shorter number, or put text in quotes."
            raise input_error("toml", Origin(self.path), "a number is too long", hint) from None

    def _quoted(self, line: int) -> str:
        """A source's address may be a secret link, and a message may end up in a public log."""
        text = self._lines[line - 1].strip()
        if "://" not in text:
            return text
        headers = filter(None, map(_HEADER.fullmatch, reversed(self._lines[:line])))
        table = next((header[2] for header in headers), "")
        is_source = "source" in table.lower() or _URL_KEY.search(text)
        return _PAST_THE_HOST.sub(r"\1\2…", text) if is_source else text

    def _syntax_problem(self, complaint: str) -> Problem:
        position = _POSITION.search(complaint)
        line = int(position[1]) if position and position[1] else len(self._lines)
        text = self._quoted(line)
        hint = 'Write each setting once, as key = value, with text in quotes: title = "Our club".'
        if re.search("[“”„‘’]", text):
            hint = 'Use straight quotes ("), not the curly ones that word processors put in.'
        elif "\\" in text:
            hint = 'Write paths with forward slashes: files = "results/open.txt".'
        elif "\xa0" in text:
            hint = "Type the spaces on this line again: one is a non-breaking space."
        message = f"this is not valid TOML: {_POSITION.sub('', complaint).lower()}"
        return Problem("error", "toml", Origin(self.path, line), message, hint, text)

    def _value_problem(self, error: ErrorDetails) -> Problem:
        key = tuple(part for part in error["loc"] if part != "[key]")
        name = ".".join(part for part in key if isinstance(part, str))
        if error["type"] == "extra_forbidden":
            return self.problem(key, f"unknown key `{name}`", _unknown_key_hint(key))
        complaint = _EXPECTED.get(error["type"]) or re.sub(
            "^Value error, ", "", error["msg"].replace("Input should", "must")
        )
        hint = "Change the value; docs/configuration.md describes each key."
        if error["type"] == "missing":
            hint = f"Add a line `{key[-1]} = …` under this heading."
        elif error["type"] == "list_type" and len(key) == 1 and isinstance(error["input"], dict):
            hint = f"Write its heading in double brackets: [[{name}]]."
        elif error["type"] == "list_type":
            hint = "Put its values in square brackets, with commas between them."
        elif key == ("lists",):
            hint = "Give each list a heading with its name, in single brackets: [lists.main]."
        return self.problem(key, f"`{name}` {complaint}", hint)


def _check_limits(lines: Sequence[str], path: str) -> None:
    """Checks the limits before parsing, whose time is quadratic in a dotted key's parts."""
    limits.check_lines(lines, path)
    for number, line in enumerate(lines, 1):
        for key in _DOTTED_KEY.findall(line):
            limits.NESTING.check(key.count("."), Origin(path, number))


def _unknown_key_hint(key: Key) -> str:
    word, known = str(key[-1]), _keys_under(key[:-1])
    if len(key) > 1 and word in _keys_under(()):
        return f"Move `{word}` to the top of the file, above the first heading."
    if len(key) == 1 and word in _keys_under(("lists", "main")):
        return f"Put `{word}` under a list's heading, such as [lists.main]."
    return nearest(word, known)


def _keys_under(table: Key) -> list[str]:
    kind: typing.Any = Settings
    for part in table:
        if isinstance(kind, type) and issubclass(kind, BaseModel):
            kind = kind.model_fields[str(part)].annotation
        else:
            kind = typing.get_args(kind)[-1]
    return [field.alias or name for name, field in kind.model_fields.items()]


def _key_lines(lines: Sequence[str]) -> dict[Key, int]:
    """Returns the line of each heading and key, found by pattern as tomllib gives no positions."""
    found: dict[Key, int] = {}
    latest_item: dict[Key, int] = {}
    table: Key = ()
    for number, line in enumerate(lines, 1):
        if header := _HEADER.fullmatch(line):
            *outer, last = _parts(header[2])
            table = ()
            for part in outer:
                table = (*table, part)
                table = (*table, latest_item[table]) if table in latest_item else table
            table = key = (*table, last)
            if header[1] == "[[":
                latest_item[table] = latest_item.get(table, -1) + 1
                table = key = (*table, latest_item[table])
        elif assignment := _ASSIGNMENT.match(line):
            key = (*table, *_parts(assignment[1]))
        else:
            continue
        for length in range(1, len(key) + 1):
            found.setdefault(key[:length], number)
    return found


def _parts(dotted: str) -> list[str]:
    return [part.strip().strip("\"'") for part in dotted.split(".")]
