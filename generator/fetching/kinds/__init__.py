"""A module for each kind of source, listed here by the `kind` of its `SourceAddress`."""

from generator.fetching.job import SourceKind
from generator.fetching.kinds.google_sheet import fetch_sheet
from generator.fetching.kinds.plain_file import fetch_file

KINDS: dict[str, SourceKind] = {
    "file": fetch_file,
    "sheet": fetch_sheet,
}
