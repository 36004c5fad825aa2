"""A list's records, as docs/methods/records.md defines them."""

from generator.analysis.records.collection import Winners, list_records
from generator.analysis.records.podium import Feat, Record

__all__ = ["Feat", "Record", "Winners", "list_records"]
