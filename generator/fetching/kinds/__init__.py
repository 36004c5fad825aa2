"""A module for each kind of source, listed here by the `kind` of its `SourceAddress`."""

from generator.fetching.job import SourceKind

KINDS: dict[str, SourceKind] = {}
