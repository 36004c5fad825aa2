"""Parses JSON, JSON Lines, and a script that only hands over one JSON value."""

import json
import re
from collections.abc import Iterator

from generator.model import limits
from generator.model.problems import Origin, input_error
from generator.readers.containers.records.branches import Branch, Value, joined

_COMMENTS = r"(?:\s++|//[^\n]*+|/\*(?:[^*]++|\*(?!/))*+\*/)*+"
_HANDOVER = r"(?:export\s++)?(?:default\s++|(?:(?:var|let|const)\s++)?[\w$.]++\s*+[=(]\s*+)"
_START = re.compile(rf'{_COMMENTS}(?:{_HANDOVER})?(?=\{{\s*+["}}]|\[\s*+[\[{{"\]])')
_CERTAIN_START = re.compile(r'[\[\s]*+\{\s*+"[^"\n]*+"\s*+:')
_BETWEEN_VALUES = re.compile(rf"[\s,;)]*+{_COMMENTS}")
_UP_TO_BRACKET = re.compile(r'(?:[^"\[{]++|"(?:[^"\\]++|\\.)*+")*+[\[{]')
_SUFFIXES = (".json", ".jsonl", ".ndjson")
_CONSTANTS: dict[object, str] = {True: "true", False: "false", None: ""}
_DECODER = json.JSONDecoder(
    object_pairs_hook=tuple,
    parse_int=str,
    parse_float=str,
    parse_constant=lambda _: "",
    strict=False,
)


def is_json(text: str) -> bool:
    """Returns whether the text starts as a JSON list or object does."""
    return bool(_START.match(text))


def is_json_object(text: str) -> bool:
    """Returns whether the text starts as a JSON object does."""
    start = _START.match(text)
    return start is not None and text[start.end()] == "{"


def parse_json(text: str, path: str, suffix: str) -> Branch | None:
    """Returns the file's values, or None if it is not JSON. Raises `InputError` if damaged."""
    if not (start := _START.match(text)):
        return None
    documents = []
    position, line = start.end(), text.count("\n", 0, start.end()) + 1
    try:
        while position < len(text):
            parsed, end = _DECODER.raw_decode(text, position)
            document = _value(parsed, _bracket_lines(text, position, line), path, 1)
            if not isinstance(document, Branch):
                raise json.JSONDecodeError("Expecting a record", text, position)
            documents.append(document)
            gap = _BETWEEN_VALUES.match(text, end)
            end = gap.end() if gap else end
            position, line = end, line + text.count("\n", position, end)
    except RecursionError:
        raise limits.NESTING.input_error(Origin(path, line)) from None
    except json.JSONDecodeError as error:
        if suffix not in _SUFFIXES and not _CERTAIN_START.match(text, start.end()):
            return None
        hint = "Look for a missing or spare comma, quote or bracket here, or export the file again."
        message = "this JSON is damaged or cut short"
        raise input_error("bad-json", Origin(path, error.lineno), message, hint) from None
    return joined(documents)


def _bracket_lines(text: str, position: int, line: int) -> Iterator[int]:
    """Yields the line of each opening bracket, which the library doesn't keep."""
    while found := _UP_TO_BRACKET.match(text, position):
        line += text.count("\n", position, found.end())
        position = found.end()
        yield line


def _value(parsed: object, lines: Iterator[int], path: str, depth: int) -> Value:
    if not isinstance(parsed, list | tuple):
        return _CONSTANTS.get(parsed, str(parsed))
    line = next(lines)
    if depth > limits.NESTING.most:
        raise limits.NESTING.input_error(Origin(path, line))
    keys = None
    if isinstance(parsed, tuple):
        keys, parsed = [key for key, _ in parsed], [value for _, value in parsed]
    values = [v if isinstance(v, str) else _value(v, lines, path, depth + 1) for v in parsed]
    return Branch(line, keys, values)
