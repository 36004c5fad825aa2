"""Runs the readers' tests, and keeps each small file that they read as a seed for its target."""

import hashlib
import sys
from pathlib import Path

import pytest

from generator import readers
from tests.fuzzing.targets import seed_of

LARGEST = 6000


def collect(folder):
    read = readers.read

    def keeping(source):
        reading = read(source)
        target, data = seed_of(source, reading)
        if 0 < len(data) <= LARGEST and not source.part:
            (folder / target).mkdir(parents=True, exist_ok=True)
            (folder / target / hashlib.sha1(data).hexdigest()).write_bytes(data)
        return reading

    readers.read = keeping
    pytest.main(["-q", str(Path(__file__).parents[1] / "readers")])


if __name__ == "__main__":
    collect(Path(sys.argv[1]))
