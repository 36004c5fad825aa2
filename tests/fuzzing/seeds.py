"""Runs the readers' tests, and keeps each small file that they read as a seed for its target.

`seeds FOLDER [TESTS ...]`
"""

import hashlib
import sys
from pathlib import Path

import pytest

from generator import readers
from generator.readers.containers import workbooks
from tests.fuzzing.targets import seed_of
from tests.fuzzing.workbook_parts import unzipped

LARGEST = 6000


def collect(folder, tests):
    read, run_opener = readers.read, workbooks.run_opener

    def keep(target, data):
        if 0 < len(data) <= LARGEST:
            (folder / target).mkdir(parents=True, exist_ok=True)
            (folder / target / hashlib.sha1(data).hexdigest()).write_bytes(data)

    def keeping(source):
        reading = read(source)
        if not source.part:
            keep(*seed_of(source, reading))
        return reading

    def keeping_parts(data):
        done = run_opener(data)
        if not done.returncode:
            keep("workbooks", unzipped(data))
        return done

    readers.read, workbooks.run_opener = keeping, keeping_parts
    pytest.main(["-q", *tests])


if __name__ == "__main__":
    collect(Path(sys.argv[1]), sys.argv[2:] or [str(Path(__file__).parents[1] / "readers")])
