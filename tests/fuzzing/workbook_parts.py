"""The `workbooks` target, whose input is the XML inside an xlsx or ods file.

Each part is a form feed, its name, a line end and its content. The parts are zipped anew for each
run, as a changed zip only fails its checksum.
"""

import io
import json
import os
import re
import resource
import signal
import subprocess
import zipfile
from xml.etree.ElementTree import ParseError

from python_calamine import CalamineError

from generator.model import limits
from generator.readers.containers import workbook_process, workbooks

_NEXT_PART = b"\f"
_READ_PARTS = re.compile(
    r"mimetype|content\.xml|META-INF/manifest\.xml|_rels/\.rels"
    r"|xl/(?:workbook|styles|sharedStrings|worksheets/\w+)\.xml|xl/_rels/workbook\.xml\.rels"
)
_LOOKS = re.compile(rb"<(fonts|fills|borders|colors|cellStyles|sheetViews|bookViews)\b.*?</\1>")
_run_apart = workbooks.run_opener


def unzipped(workbook):
    """Returns the input that stands for a workbook, which is empty if it is no zip of XML."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(workbook))
        names = filter(_READ_PARTS.fullmatch, archive.namelist())
        parts = (_NEXT_PART + name.encode() + b"\n" + archive.read(name) for name in names)
        return _LOOKS.sub(b"", b"".join(parts))
    except zipfile.BadZipFile:
        return b""


def zipped(data):
    """Returns the workbook that an input stands for."""
    parts = (part.partition(b"\n") for part in data.split(_NEXT_PART))
    contents = {name.decode("latin-1").replace("\0", ""): content for name, _, content in parts}
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name in filter(None, contents):
            archive.writestr(zipfile.ZipInfo(name), contents[name])
    return stream.getvalue()


def open_here():
    """Has workbooks opened in this process, and only small ones, as repeated rows are slow."""
    workbooks.run_opener = _run_here
    limits.WORKBOOK_CELLS = limits.WORKBOOK_CELLS._replace(most=10_000)


def _run_here(data):
    """Stands in for `run_opener`, so that the fuzzer sees which of our lines are reached.

    The product calls any exception damage. Here, one that damage doesn't explain is a fault.
    """
    if not _is_safe(data):
        return _run_apart(data)
    try:
        sheets = workbook_process._sheets(data, limits.WORKBOOK_CELLS.most)
    except (CalamineError, OSError, ParseError, ValueError) as error:
        return subprocess.CompletedProcess([], 1, b"", ascii(error).encode())
    return subprocess.CompletedProcess([], 0, json.dumps(sheets).encode(), b"")


def _is_safe(data):
    """Tries the workbook in a fork with capped memory, as Calamine may panic or abort."""
    if child := os.fork():
        return os.waitpid(child, 0)[1] == 0
    is_safe = False
    try:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
        signal.signal(signal.SIGABRT, signal.SIG_DFL)  # or the fuzzer takes it for its own crash
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))
        workbook_process._cap_memory()
        workbook_process._sheets(data, limits.WORKBOOK_CELLS.most)
        is_safe = True
    except Exception as error:
        is_safe = not isinstance(error, MemoryError)
    finally:
        os._exit(not is_safe)
