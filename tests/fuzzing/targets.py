"""What is fuzzed: each format, and each container that a table may come in."""

from generator.readers.containers import markdown_tables
from generator.readers.containers.archives import is_archive
from generator.readers.containers.records.json_text import is_json
from generator.readers.containers.records.xml_text import is_xml
from generator.readers.containers.sheets import Row, TidyCells, as_sheet, as_text
from generator.readers.containers.web_pages import is_web_page
from generator.readers.containers.workbooks import Worksheet
from generator.readers.source import Source
from tests.fuzzing.workbook_parts import zipped

# Some containers are tried only for a file of such a name.
_SUFFIXES = {"html": ".html", "markdown": ".md", "json": ".json", "yaml": ".yaml", "xml": ".xml"}
_NEXT_SHEET = "\f"


def source_for(target, data, options):
    """Returns the file that a fuzzer's input stands for."""
    data = zipped(data) if target == "workbooks" else data
    source = Source("results" + _SUFFIXES.get(target, ""), data, options)
    if target == "sheets":  # The cells come as text, which reaches the layouts far sooner.
        texts = data.decode(errors="replace").split(_NEXT_SHEET)
        sheets = {f"Round {n}": rows for n, text in enumerate(texts, 1) if (rows := _rows(text))}
        source.is_workbook = True
        source.worksheets = {name: Worksheet(rows) for name, rows in sheets.items()}
    return source


def _rows(text):
    tidied = TidyCells()
    lines = enumerate(text.split("\n"), 1)
    rows = (Row(n, [tidied[cell] for cell in line.split("\t")[:100]]) for n, line in lines)
    return as_sheet(rows, "results")


def seed_of(source, reading):
    """Returns the target that a file belongs to, and the input that stands for it."""
    opened = vars(source)  # only what the reader itself has asked for
    if is_archive(source):
        return "archives", source.data
    if source.is_workbook:
        return "sheets", _NEXT_SHEET.join(
            map(as_text, (s.rows for s in opened.get("worksheets", {}).values()))
        ).encode()
    text = opened.get("text", "")
    is_table = bool(reading.tables) or not reading.format
    fits = {
        "html": is_web_page(text, source.suffix),
        "markdown": source.suffix in markdown_tables.SUFFIXES,
        "json": is_table and is_json(text),
        "xml": is_xml(text) or source.suffix == ".xml",
        "yaml": source.suffix in (".yaml", ".yml"),
        "stanzas": is_table and opened.get("stanza_grids"),
        "aligned": is_table and opened.get("aligned_grids"),
        reading.format.partition("+")[0] or "any": True,
    }
    return next(filter(fits.get, fits)), source.data
