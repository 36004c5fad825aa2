"""Fuzzes one reader with atheris, as CONTRIBUTING.md describes: `fuzz FOLDER TARGET [MINUTES]`.

Any exception is a fault, as bad input belongs in a reading's problems. The shortest input for each
place that raises one is kept in FOLDER/faults, and the run goes on.
"""

import itertools
import os
import sys
import time
import traceback
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["generator"]):
    import generator.readers.pgn.whole_file  # noqa: F401 (else loaded late, with no coverage)
    from generator import readers
    from generator.readers.source import ReadOptions
    from tests.fuzzing.targets import source_for
    from tests.fuzzing.workbook_parts import open_here


def fuzz(folder, name, minutes):
    faults = folder / "faults"
    faults.mkdir(exist_ok=True)
    end = time.process_time() + 60 * minutes
    runs = itertools.count()
    if name == "workbooks":
        open_here()

    def attempt(data):
        done = next(runs)
        if time.process_time() > end:
            print(f"{name}: {done:,} runs in {minutes:g} minutes of processor time", flush=True)
            os._exit(0)
        # Half are forced on the reader, which otherwise sees only what it has recognised.
        forced = name if name in readers.FORMATS and len(data) % 2 else None
        try:
            readers.read(source_for(name, data, ReadOptions(format=forced)))
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            kept = (
                faults / f"{name}-{type(error).__name__}-{Path(place.filename).stem}-{place.lineno}"
            )
            if not kept.exists() or len(data) < kept.stat().st_size:
                kept.write_bytes(data)

    options = ["-max_len=6000", "-timeout=120", f"-artifact_prefix={faults}/{name}-"]
    atheris.Setup([sys.argv[0], str(folder / name), *options], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    fuzz(Path(sys.argv[1]), sys.argv[2], float(sys.argv[3]) if sys.argv[3:] else 10)
