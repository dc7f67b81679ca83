"""Ballast and its peers on large tables. It prints Markdown.

Usage: large.py BUILD MAMMOGRAPHY.csv ADULT.data
"""

import json
import resource
import subprocess
import sys
import tempfile
import time
import warnings
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import ot
import pandas as pd
import peers
from compare import NINE, frames, output_of, work
from imblearn.over_sampling import SMOTE
from sklearn.svm import LinearSVC

WIDE: str = "toy:high-dimensional:minority=6600,majority=23400,features=25"
GROWING: dict[str, str] = {
    "k-NN": "none:classifier=knn", "IML": "smote:classifier=knn,metric=iml",
    "LMNN": "none:classifier=knn,metric=lmnn", "MLS": "smote:classifier=knn,metric=mls",
    "Learned SMOTE": "learned-smote:classifier=knn"}


def seconds_of(run: Callable[[], object]) -> float:
    start = time.perf_counter()
    run()
    return time.perf_counter() - start


def command(*arguments: str) -> tuple[float, float]:
    """Its seconds, and its peak memory in GB."""
    # A child of this large process would count the parent's memory as its own, so `time` starts it.
    with tempfile.NamedTemporaryFile("r") as report:
        program = Path(sys.argv[1]) / "bin/ballast"
        subprocess.run(["time", "-f", "%e %M", "-o", report.name, program, *arguments], check=True)
        seconds, kilobytes = report.read().split()
    return float(seconds), int(kilobytes) / 1e6


def row(name: str, ours: float, theirs: float, unit: str = "s") -> None:
    print(f"| {name} | {ours:.3g} {unit} | {theirs:.3g} {unit} | {theirs / ours:.1f}× |", flush=True)


def loosest_sinkhorn(problem: dict[str, Any]) -> float:
    """The seconds of POT's first threshold that gives the right points."""
    for digits in range(5, 12):
        start = time.perf_counter()
        points = peers.points_of(
            ot.sinkhorn(ot.unif(len(problem["prior"])), problem["mass"], peers.cost_of(problem),
                        problem["parameters"]["epsilon"], stopThr=10.0**-digits, numItermax=5000), problem)
        if peers.is_near(points, problem):
            return time.perf_counter() - start
    sys.exit("POT did not reach Ballast's points")


def compare_plans(mammography: str, adult: str, folder: Path) -> list[str]:
    small = work(mammography, "otos-alpha")
    row("Eq. 3, mammography", small["seconds"], min(loosest_sinkhorn(small) for _ in range(peers.TURNS)))
    problem = work(adult, "otos-alpha")
    row("Eq. 3, adult", problem["seconds"], loosest_sinkhorn(problem))
    row("The same: peak memory",
        command("resample", adult, "--categories", "ignore", "--method", "otos-alpha",
                "-o", str(folder / "out.csv"))[1],
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6, "GB")
    notes = []
    for name, data, plain in (("adult", adult, problem), ("30,000×25", WIDE, work(WIDE, "otos-alpha"))):
        full = work(data, "otos")["seconds"]
        notes.append(f"OTOS on {name}: {full:.2f} s, {full / plain['seconds']:.1f}× Eq. 3.")
    return notes


def write_card_table(path: Path) -> None:
    """Made-up rows in the shape of the credit-card table: 284,807×30, with 492 minority."""
    random = np.random.default_rng(0)
    count = 284_807
    rare = random.choice(count, 492, replace=False)
    values = random.standard_t(5, (count, 28)) * np.linspace(1.6, 0.3, 28)
    values[rare] = 2.5 * values[rare] + random.normal(0, 1, 28) * np.linspace(2.5, 0.1, 28)
    table = pd.DataFrame(values, columns=[f"V{i + 1}" for i in range(28)])
    table.insert(0, "Time", np.sort(random.integers(0, 172_792, count)))
    table["Amount"] = random.lognormal(3, 1.5, count).round(2)
    table["Class"] = np.isin(np.arange(count), rare).astype(int)
    table.to_csv(path, index=False, float_format="%.15g")


def smote_by_pandas(source: Path, target: Path) -> None:
    table = pd.read_csv(source)
    rows, labels = SMOTE(random_state=0).fit_resample(table.drop(columns="Class"), table["Class"])
    rows.assign(Class=labels).to_csv(target, index=False)


def compare_files(cards: Path) -> list[str]:
    out = cards.with_name("out.csv")
    row("`resample` with SMOTE, 284,807×30",
        command("resample", str(cards), "--method", "smote", "-o", str(out))[0],
        seconds_of(partial(smote_by_pandas, cards, out)))
    seconds, memory = command("resample", str(cards), "--method", "otos", "-o", str(out))
    return [f"`resample` with OTOS, 284,807×30: {seconds:.1f} s, {memory:.2f} GB."]


def compare_sweep(mammography: str, folder: Path) -> None:
    """The peer's time is scaled up from seven cells of one fold, at POT's default iterations."""
    ours = command("sweep", mammography, "--folds", "5", "-o", str(folder / "sweep.csv"))[0]
    cells = pd.read_csv(folder / "sweep.csv")
    problem = work(mammography, "otos")
    problem["mass"] = problem["mass"][:208] / problem["mass"][:208].sum()
    for key, count in (("minority", 208), ("majority", 8738), ("prior", 8530)):
        problem[key] = problem[key][:count]

    def score(weight: float, blur: float) -> None:
        problem["parameters"] = {"lambda": weight, "epsilon": blur}
        # POT underflows in the sharpest cells.
        points = np.nan_to_num(peers.points_of(peers.gcg_plan(problem, 10, 200), problem))
        LinearSVC(dual=False).fit(*peers.stacked(problem, points))

    across = zip(sorted(set(cells["lambda"])), sorted(set(cells["epsilon"]), reverse=True))
    row("The default sweep, mammography, five folds", ours,
        5 * len(cells) * float(np.mean([seconds_of(partial(score, *cell)) for cell in across])))


def report_growth() -> None:
    print("\n| Six features | 2,000 rows | 20,000 rows | Ratio |\n|---|---|---|---|")
    for name, method in GROWING.items():
        row(name, *(json.loads(output_of(
            "work_bench", f"toy:high-dimensional:minority={n // 10},majority={n - n // 10},features=6",
            method, "fit"))["seconds"] for n in (2000, 20_000)))


def report_window(adult: str, cards: str) -> None:
    print()
    for name, data, methods in (("Adult", adult, "otos"), ("284,807 rows", cards, "otos"),
                                ("284,807 rows, nine panels", cards, NINE)):
        print(f"- {name}, opening, in s: {frames(data, methods)[0]}", flush=True)
        if methods != NINE:
            print(f"- {name}, a drag, in ms: {frames(data, methods, 'lambda')[0]}", flush=True)
    lags = {found["method"]: found["seconds"]
            for found in map(json.loads, output_of("stop_bench", cards).splitlines())}
    print(f"- Seconds to stop {len(lags)} fits: median {np.median(list(lags.values())):.2f}, "
          f"slowest {Counter(lags).most_common(6)}")


def main() -> None:
    warnings.simplefilter("ignore")
    mammography, adult = sys.argv[2:4]
    print("| Work | Ballast | Peer | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        notes = compare_plans(mammography, adult, folder)
        write_card_table(folder / "cards.csv")
        notes += compare_files(folder / "cards.csv")
        compare_sweep(mammography, folder)
        print("", *notes, sep="\n")
        report_growth()
        report_window(adult, str(folder / "cards.csv"))


if __name__ == "__main__":
    main()
