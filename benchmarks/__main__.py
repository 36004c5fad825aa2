"""Prints the table of docs/performance.md: `python -m benchmarks [--players N] [NAME...]`."""

import argparse
import compileall
import os
import platform
from pathlib import Path

import generator
from benchmarks import analyses, builds, engine_builds, previews
from benchmarks.rows import Bench, MissingPeerError

BENCHMARKS = {
    one.__name__: one
    for one in (
        *(builds.small, builds.large, builds.pgn, previews.preview, engine_builds.engine),
        *(analyses.populations, analyses.strength, analyses.static_strength, analyses.ratings),
        builds.start,
    )
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"of {', '.join(BENCHMARKS)}")
    parser.add_argument("--players", type=int, default=2000, help="the size of S")
    parser.add_argument("--repeats", type=int, default=3, help="the best of so many runs counts")
    parser.add_argument("--folder", type=Path, default=Path(".bench"), help="for the data")
    options = parser.parse_args()
    if unknown := set(options.names) - BENCHMARKS.keys():
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    options.folder.mkdir(parents=True, exist_ok=True)
    # As pip does on installing, and as the peers are. An editable install may never have been.
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)
    bench = Bench(options.folder, options.players, options.repeats)
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}\n")
    print("| work | against | seconds | its seconds | ratio | target |\n" + "| --- " * 6 + "|")
    notes = []
    for name in options.names or BENCHMARKS:
        try:
            for row in BENCHMARKS[name](bench):
                print(row, flush=True)
                notes += [f"- {row.work}: {row.note}."] * bool(row.note)
        except (MissingPeerError, ModuleNotFoundError) as missing:
            notes.append(
                f"- Missing, so `{name}` is incomplete: {getattr(missing, 'name', missing)}."
            )
    bench.clear_site()
    print("", *notes, sep="\n")


if __name__ == "__main__":
    main()
