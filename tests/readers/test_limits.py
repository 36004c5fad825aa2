"""Past a limit the refusal names it, quickly and in little memory. Below one, nothing crawls."""

import gzip
import io
import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path

import openpyxl
import pytest

from generator.building import check
from generator.model import limits
from tests.readers.support import faults, reading_of, told

ROOT = Path(__file__).parents[2]
TAGS = '[White "Ann"]\n[Black "Bob"]\n[Result "1-0"]\n\n'
CHART = "No,Name,1.Rd\n1,Ann Ash,2w1\n2,Bob Birch,1b0\n"
CAPPED = """
import json, resource, sys
resource.setrlimit(resource.RLIMIT_AS, (10**9, 10**9))
from pathlib import Path
from generator.building import check
print(json.dumps([[p.message for p in check([Path(f)]).problems] for f in sys.argv[1:]]))
"""


def zipped(files, method=zipfile.ZIP_DEFLATED):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return stream.getvalue()


def declaring(megabytes, name):
    """A zip whose directory gives its one file this size."""
    data = zipped({name: "x"})
    at = data.index(b"PK\x01\x02") + 24
    return data[:at] + (megabytes * 10**6).to_bytes(4, "little") + data[at + 4 :]


def with_far_cell(address):
    book, stream = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"] = book.active[address] = "Ann"
    book.save(stream)
    return stream.getvalue()


def repeating_ods():
    space = "urn:oasis:names:tc:opendocument:xmlns"
    content = (
        f'<office:document-content xmlns:office="{space}:office:1.0" '
        f'xmlns:table="{space}:table:1.0"><office:body><office:spreadsheet>'
        '<table:table table:name="S"><table:table-row table:number-rows-repeated="1000000">'
        '<table:table-cell table:number-columns-repeated="16000" office:value-type="float" '
        'office:value="1"/></table:table-row></table:table></office:spreadsheet></office:body>'
        "</office:document-content>"
    )
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return zipped({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": content})


def race(runners):
    return "date,player,place\n" + "".join(f"2024-03-07,P{n},{n + 1}\n" for n in range(runners))


def marathon(rounds):
    return f"1 | Ann Ash |1|{'W 2|' * rounds}\n2 | Bob Birch |0|{'L 1|' * rounds}\n"


def nested_page(depth):
    rows = "".join(f"<tr><td>{'<td>'.join(line.split(','))}" for line in CHART.splitlines())
    return f"<html><body>{'<div>' * (depth - 5)}<table>{rows}</table>"


def nested_json(depth):
    return '{"plays": [], "a": ' + "[" * (depth - 1) + "]" * (depth - 1) + "}"


def past_the_limits():
    """A file's name in a content folder, what it holds, and the limit that it is past."""
    workbook = declaring(300, "xl/workbook.xml")
    return [
        ("r", gzip.compress(bytes(10**7)) * 200, limits.UNPACKED_SIZE),
        ("r", declaring(501, "a.txt"), limits.UNPACKED_SIZE),
        ("r", declaring(501, "xl/workbook.xml"), limits.UNPACKED_SIZE),
        ("r", zipped({"a.xlsx": workbook, "b.xlsx": workbook}), limits.UNPACKED_SIZE),
        ("r", with_far_cell("XFD1048576"), limits.WORKBOOK_CELLS),
        ("r", with_far_cell("K1000000"), limits.WORKBOOK_CELLS),
        ("r", repeating_ods(), limits.WORKBOOK_CELLS),
        ("r", "a," * 2000 + "a", limits.COLUMNS),
        ("r", "a," * 1999 + "a\n" + "a,a\n" * 25_000, limits.TABLE_CELLS),
        ("r", "A 1-0 B\n" + "a" * 100_001, limits.LINE_LENGTH),
        ("r", "<html><p>" + "a" * 100_001, limits.LINE_LENGTH),
        ("r", "a" * 1001 + " 1-0 Bob", limits.NAME_LENGTH),
        ("r", f'[Event "{"a" * 1001}"]\n{TAGS}1-0', limits.NAME_LENGTH),
        ("r", marathon(501), limits.ROUNDS),
        ("r", race(1001), limits.PLAYERS_IN_A_CONTEST),
        ("r", TAGS + "1. e4 " + "(1. d4 " * 201, limits.NESTING),
        *(("r", nested_json(depth), limits.NESTING) for depth in (201, 100_000)),
        *(("r", nested_page(depth), limits.NESTING) for depth in (201, 100_000)),
        ("players.csv", "name\n" + "a" * 1001, limits.NAME_LENGTH),
        ("club.toml", "a = " + "[" * 201 + "]" * 201, limits.NESTING),
        ("club.toml", "a = " + "[" * 90_000, limits.NESTING),
        ("club.toml", "a" + ".a" * 40_000 + " = 1", limits.NESTING),
        ("pages/a.md", "> " * 41 + "lost", limits.MARKDOWN_NESTING),
        ("pages/a.md", "[" * 100_001, limits.LINE_LENGTH),
    ]


def content_with(folder, name, content):
    files = {"club.toml": '[[results]]\nfiles = "r"', "r": "Ann 1-0 Bob", name: content}
    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
def test_each_refusal_names_its_limit_within_a_gigabyte(tmp_path, monkeypatch):
    cases = [*past_the_limits(), ("r", "", limits.FILE_SIZE)]
    folders = [content_with(tmp_path / str(n), *case[:2]) for n, case in enumerate(cases)]
    with (folders[-1] / "r").open("wb") as sparse:
        sparse.truncate(2 * 10**9)
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # each thread reserves address space
    command = [sys.executable, "-c", CAPPED, *folders]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert done.stderr == ""
    for number, (messages, case) in enumerate(zip(json.loads(done.stdout), cases, strict=True)):
        assert f"this is past the limit of {case[2]}" in messages, number


def test_the_manual_lists_every_limit():
    manual = (ROOT / "docs/limits.md").read_text(encoding="utf-8").partition("\n## ")[0]
    listed = re.findall(r"^\| (\d[^|]*) \|", manual, re.MULTILINE)
    assert listed == [str(one) for one in vars(limits).values() if isinstance(one, limits.Limit)]


@pytest.mark.parametrize(
    ("text", "games"),
    [
        ("a" * 1000 + " 1-0 Bob", 1),
        (marathon(500), 500),
        (race(1000), 1),
        (TAGS + "1. e4 " + "(1. d4 " * 200 + ")" * 200 + " {" + "(" * 300 + "} 1-0", 1),
        (TAGS + "1. e4 {" + "a" * 200_000 + "} 1-0", 1),
        (nested_page(200), 1),
        (nested_page(9).replace("<body>", f"<body><script>{'a,' * 200_000}</script>"), 1),
    ],
    ids=range(7),
)
def test_what_is_within_the_limits_is_read(text, games):
    reading = reading_of(text)
    assert (reading.played, reading.problems.has_errors) == (games, False)


def test_a_zip_is_refused_if_its_method_has_no_bound_on_memory():
    reading = reading_of(zipped({"a": "A 1-0 B"}, zipfile.ZIP_BZIP2))
    assert faults(reading) == [("error", "locked-archive", 0)]


def test_a_number_of_thousands_of_digits(tmp_path):
    digits = "1" * 5000
    assert told(reading_of(nested_page(9) + f'<table><tr><td colspan="{digits}">')) == [
        ("Ann Ash", "Bob Birch", (1, 2))
    ]
    (problem,) = check([content_with(tmp_path, "club.toml", f"a = {digits}")]).problems
    assert problem.message == "a number is too long"


@pytest.mark.parametrize(
    "text",
    [
        "- " * 400_000 + "Ann 1-0 Bob",
        "Ann 1-0 Bob\n" + "a; " * 1500 + "x" * 900_000,
        "Ann 1-0 Bob\na" + "." * 900_000 + "a",
        "white,black,result," + "(" * 900_000 + "a\nAnn,Bob,1-0",
        marathon(1) + "3 |" + "a" * 900_000,
        marathon(1) + "|1" * 1900 + "x" * 900_000,
        TAGS + "1. e4" + "!" * 900_000 + "x",
        TAGS + "1. e4 ;" + "{[%" * 900_000,
        f'[Round "{"0" * 900_000}x"]\n{TAGS}',
        "Date" + ":" * 900_000 + "\n" + CHART,
    ],
    ids=range(10),
)
def test_a_very_long_line_is_read_to_its_end(text, monkeypatch):
    """At ten times the limit, a pattern that backtracks by the line's square would take hours."""
    monkeypatch.setattr(limits, "LINE_LENGTH", limits.LINE_LENGTH._replace(most=10**6))
    reading = reading_of(text)
    assert reading.results or reading.problems


@pytest.mark.parametrize(
    "row", ["{},1,Leeds,York,Ann,Bob", "Cup,1,{},York,Ann,Bob", "Cup,1,Leeds,York,{},Bob"]
)
def test_an_event_a_team_or_a_player_with_too_long_a_name(row):
    header = "Event,Board,Home team,Away team,Home player,Away player,Result"
    good = "Cup,1,Hull,Ely,Cat,Dan,0-1\nCup,2,Hull,Ely,Eve,Fay,0-1"
    reading = reading_of(f"{header}\n{good}\n{row.format('n' * 1001)},1-0")
    assert (reading.results, faults(reading)) == ([], [("error", "too-large", 4)])
