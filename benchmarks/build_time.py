"""Wall time and peak memory of one build: python benchmarks/build_time.py PATH..."""

import resource
import subprocess
import sys
import tempfile
import time

with tempfile.TemporaryDirectory() as folder:
    command = [sys.executable, "-m", "generator", "build", *sys.argv[1:], "-o", f"{folder}/site"]
    started = time.perf_counter()
    subprocess.run(command, check=True)
    seconds = time.perf_counter() - started
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(f"{seconds:.1f} s, {peak / (2**20 if sys.platform == 'darwin' else 2**10):.0f} MB")
