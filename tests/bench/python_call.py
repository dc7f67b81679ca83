"""Times OTOS from Python against the resampling alone in the program, on mammography.csv."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

import ballast

RUNS = 15


def program_seconds(path: str) -> float:
    with tempfile.TemporaryDirectory() as folder:
        report = Path(folder, "report.json")
        subprocess.run([os.environ["BALLAST_PROGRAM"], "resample", path, "--quiet", "-o", os.devnull,
                        "--report", report], check=True, stderr=subprocess.DEVNULL)
        return float(json.loads(report.read_text())["seconds"]["oversample"])


def python_seconds(X: object, y: object) -> float:
    start = time.perf_counter()
    ballast.OTOS(random_state=0).fit_resample(X, y)
    return time.perf_counter() - start


def main(path: str) -> None:
    table = pd.read_csv(path, header=None)
    X, y = table.iloc[:, :-1], table.iloc[:, -1]
    print("| Input | C++ | Python | Added |\n|---|---|---|---|")
    for name, data in (("Arrays", (X.to_numpy(), pd.factorize(y)[0])), ("A frame", (X, y))):
        # They take turns, since the speed of a machine drifts.
        pairs = [(program_seconds(path), python_seconds(*data)) for _ in range(RUNS)]
        own, call = (statistics.median(times) for times in zip(*pairs))
        print(f"| {name} | {1000 * own:.0f} ms | {1000 * call:.0f} ms | {call / own - 1:+.0%} |")


if __name__ == "__main__":
    main(sys.argv[1])
