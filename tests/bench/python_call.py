"""Times OTOS from Python on mammography.csv, against the C++ that it runs: the guide and the method."""

import statistics
import sys
import time

import pandas as pd

import ballast

RUNS = 21


def seconds_of_cpp_and_call(X: object, y: object) -> tuple[float, float]:
    otos = ballast.OTOS(random_state=0)
    start = time.perf_counter()
    otos.fit_resample(X, y)
    return otos._parents._results[0].seconds, time.perf_counter() - start


def main(path: str) -> None:
    table = pd.read_csv(path, header=None)
    X, y = table.iloc[:, :-1], table.iloc[:, -1]
    print("| Input | C++ | The whole call | Added |\n|---|---|---|---|")
    for name, data in (("Arrays", (X.to_numpy(), pd.factorize(y)[0])), ("A frame, text labels", (X, y))):
        runs = [seconds_of_cpp_and_call(*data) for _ in range(RUNS)]
        own, call = (statistics.median(times) for times in zip(*runs))
        print(f"| {name} | {1000 * own:.0f} ms | {1000 * call:.0f} ms | {call / own - 1:.1%} |")


if __name__ == "__main__":
    main(sys.argv[1])
