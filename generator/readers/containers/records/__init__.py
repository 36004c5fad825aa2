"""Turns JSON, JSON Lines, YAML and XML into grids, with a row for each record."""

from generator.readers.containers.records.grids import grids_of
from generator.readers.containers.records.json_text import is_json, parse_json
from generator.readers.containers.records.xml_text import is_xml, parse_xml
from generator.readers.containers.records.yaml_text import parse_yaml
from generator.readers.containers.sheets import Grid


def may_be_on_one_line(text: str) -> bool:
    """Returns whether the text starts as JSON or XML, which programs write without line ends."""
    return is_json(text) or is_xml(text)


def record_grids(text: str, path: str, suffix: str) -> list[Grid] | None:
    """Returns a grid for each key path that holds records, or None if the text is of another kind.

    Raises `InputError` if the text is damaged or past a limit.
    """
    text = text.replace("\xa0", " ")  # A copy from a web page has these for its indents.
    for parse in (parse_json, parse_xml, parse_yaml):
        if (tree := parse(text, path, suffix)) is not None:
            return grids_of(tree, path)
    return None
