"""Looks up the fields of a program's JSON, for the formats that know which keys they need."""

from collections.abc import Iterator

from generator.model.problems import InputError, input_error
from generator.readers.containers.records.branches import Branch
from generator.readers.containers.records.json_text import parse_json
from generator.readers.source import Source
from generator.text.decoding import tidy
from generator.text.numbers import parse_number, parse_whole

_EXPORT_AGAIN = "Export it from {} again, and use the file as it comes."


class JsonRecord:
    """A JSON object, with its place in the file. A missing or null field is empty."""

    __slots__ = ("_fields", "_program", "_source", "origin")

    def __init__(self, branch: Branch, source: Source, program: str) -> None:
        self._fields = dict(branch.items())
        self._source, self._program = source, program
        self.origin = source.at(branch.line)

    def __contains__(self, key: str) -> bool:
        return key in self._fields

    def text(self, key: str) -> str:
        """Returns a field as tidy text, which is empty for a list or an object."""
        value = self._fields.get(key)
        # JSON can spell half of a surrogate pair, which no page can hold.
        return tidy(value.encode(errors="replace").decode()) if isinstance(value, str) else ""

    def number(self, key: str) -> float | None:
        """Returns a field's value, or None if it is no number."""
        return parse_number(self.text(key))

    def whole(self, key: str) -> int:
        """Returns a field's value, or 0 unless it is a whole number above that."""
        return max(parse_whole(self.text(key)) or 0, 0)

    def flag(self, key: str, default: bool = False) -> bool:
        """Returns whether a field is `true` or 1."""
        text = self.text(key).lower()
        return text in ("true", "1") if text else default

    def child(self, key: str) -> "JsonRecord":
        """Returns the object or list in a field. Raises `InputError` if it holds anything else."""
        value = self._fields.get(key) or Branch(self.origin.line, None, [])
        if not isinstance(value, Branch):
            raise self.unexpected(key)
        return JsonRecord(value, self._source, self._program)

    def records(self, key: str) -> list["JsonRecord"]:
        """Returns the items of a field. Raises `InputError` if one is a plain value."""
        parent = self.child(key)
        items = list(parent.children())
        if len(items) < len(parent._fields):
            raise self.unexpected(key)
        return items

    def children(self) -> Iterator["JsonRecord"]:
        """Yields the objects and lists that stand directly in this one."""
        for value in self._fields.values():
            if isinstance(value, Branch):
                yield JsonRecord(value, self._source, self._program)

    @property
    def export_again(self) -> str:
        """The remedy for a file that its program can't have written."""
        return _EXPORT_AGAIN.format(self._program)

    def unexpected(self, key: str) -> InputError:
        """Returns the error for a field that has the wrong shape."""
        message = f'"{key}" is not as {self._program} writes it'
        return input_error("bad-json", self.origin, message, self.export_again)


def load(source: Source, program: str) -> JsonRecord:
    """Returns the file's outermost object. Raises `InputError` if the JSON is damaged."""
    root = parse_json(source.text, source.path, ".json")
    if root is None:
        raise input_error(
            "bad-json", source.at(), "this is not JSON", _EXPORT_AGAIN.format(program)
        )
    return JsonRecord(root, source, program)
