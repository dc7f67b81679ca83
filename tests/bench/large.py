"""Ballast and its peers on large tables. It prints Markdown.

Usage: large.py BUILD MAMMOGRAPHY.csv ADULT.data STROKE.csv
If EARLIER names an earlier build of the program, the verdict on stroke is compared with that one's.
"""

import json
import os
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
import pandas as pd
import peers
import verdicts
from compare import NINE, frames, output_of, work
from imblearn.over_sampling import SMOTE
from sklearn.neighbors import NearestNeighbors
from sklearn.svm import LinearSVC

LARGE_PLAN: str = "toy:high-dimensional:minority=6000,majority=20000,features=6"
GROWING: dict[str, str] = {
    "k-NN": "none:classifier=knn", "IML": "smote:classifier=knn,metric=iml",
    "LMNN": "none:classifier=knn,metric=lmnn", "MLS": "smote:classifier=knn,metric=mls",
    "Learned SMOTE": "learned-smote:classifier=knn"}


def seconds_of(run: Callable[[], object]) -> float:
    start = time.perf_counter()
    run()
    return time.perf_counter() - start


def command(*arguments: object, program: str = "") -> tuple[float, float, float]:
    """Its seconds, its peak memory in GB, and its seconds of CPU time."""
    # A child of this large process would count the parent's memory as its own, so `time` starts it.
    with tempfile.NamedTemporaryFile("r") as report:
        seconds = seconds_of(partial(
            subprocess.run, ["time", "-f", "%M %U %S", "-o", report.name,
                             program or f"{sys.argv[1]}/bin/ballast", *map(str, arguments)],
            check=True, stdout=subprocess.DEVNULL))
        kilobytes, user, system = map(float, report.read().split())
    return seconds, kilobytes / 1e6, user + system


def row(name: str, ours: float, theirs: float, *, unit: str = "s") -> None:
    print(f"| {name} | {ours:.3g} {unit} | {theirs:.3g} {unit} | {theirs / ours:.1f}× |", flush=True)


def loosest_sinkhorn(problem: dict[str, Any]) -> float:
    """The seconds of POT's first threshold that gives the right points."""
    for digits in range(5, 12):
        start = time.perf_counter()
        points = peers.sinkhorn_points(problem, "sinkhorn", 10.0**-digits, 5000)
        if peers.is_near(points, problem):
            return time.perf_counter() - start
    sys.exit("POT did not reach Ballast's points")


def compare_verdicts(stroke: str, folder: Path) -> list[str]:
    """The peer's time is scaled up from one of the ten repeats."""
    table = folder / "clouds.csv"
    verdicts.write_table(table, 4700, 12, 235)
    ours = command("evaluate", table, "--method", "smote", "--verdict")[0]
    for booster in verdicts.BOOSTERS:
        row(f"The verdict for SMOTE, 4,700×12, boosting {booster}", ours,
            10 * verdicts.seconds_of_repeat(table, booster))
    seconds, _, spent = command("evaluate", stroke)
    if earlier := os.environ.get("EARLIER"):
        row("The verdict on stroke, in CPU time, against EARLIER", spent,
            command("evaluate", stroke, "--recommended", "--verdict", program=earlier)[2])
    return [f"The verdict on stroke: {seconds:.1f} s, {spent:.1f} s of CPU time. "
            f"In the window: {frames(stroke, 'otos', 'verdict')[0]}"]


def compare_plans(mammography: str, folder: Path) -> list[str]:
    small = work(mammography, "otos-alpha")
    row("Eq. 3, mammography", small["seconds"], min(loosest_sinkhorn(small) for _ in range(peers.TURNS)))
    problem = work(LARGE_PLAN, "otos-alpha")
    row("Eq. 3, 14,000×6,000", problem["seconds"], loosest_sinkhorn(problem))
    row("The same: peak memory",
        command("resample", LARGE_PLAN, "--method", "otos-alpha", "-o", folder / "out.csv")[1],
        resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1e6, unit="GB")
    full = work(LARGE_PLAN, "otos")["seconds"]
    return [f"Passes over the two plans: {small['passes']} and {problem['passes']}.",
            f"OTOS on 14,000×6,000: {full:.2f} s, {full / problem['seconds']:.1f}× Eq. 3."]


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
    text = out.read_bytes()
    start = time.perf_counter()
    with out.open("wb", buffering=0) as file:
        file.write(text)
        os.fsync(file.fileno())
    writing = time.perf_counter() - start
    seconds, memory, _ = command("resample", cards, "--method", "otos", "-o", out)
    return [f"`inspect` alone: {command('inspect', cards)[0]:.2f} s. "
            f"Writing the bytes alone: {writing:.2f} s. Nanoseconds for a number: "
            f"{json.loads(output_of('work_bench', 'numbers'))}",
            f"`resample` with OTOS, 284,807×30: {seconds:.1f} s, {memory:.2f} GB."]


def compare_sweep(mammography: str, folder: Path) -> None:
    """The peer's time is scaled up from seven cells of one fold, at POT's default iterations."""
    ours = command("sweep", mammography, "--folds", "5", "-o", str(folder / "sweep.csv"))[0]
    cells = pd.read_csv(folder / "sweep.csv")
    problem = work(mammography, "otos:lambda=1x")
    # The cells are multiples of these. Both scales go with the pairs of a new and a majority row.
    units = {key: 0.8**2 * problem["parameters"][key] for key in ("lambda", "epsilon")}
    problem["mass"] = problem["mass"][:208] / problem["mass"][:208].sum()
    for key, count in (("minority", 208), ("majority", 8738), ("prior", 8530)):
        problem[key] = problem[key][:count]

    def score(weight: float, blur: float) -> None:
        problem["parameters"] = {"lambda": weight * units["lambda"],
                                 "epsilon": weight * blur * units["epsilon"]}
        # POT underflows in the sharpest cells.
        points = np.nan_to_num(peers.points_of(peers.gcg_plan(problem, 10, 200), problem))
        LinearSVC(dual=False).fit(*peers.stacked(problem, points))

    weights, blurs = (sorted({float(cell[:-1]) for cell in cells[key]}) for key in ("lambda", "epsilon"))
    across = zip(weights, reversed(blurs))
    row("The default sweep, mammography, five folds", ours,
        5 * len(cells) * float(np.mean([seconds_of(partial(score, *cell)) for cell in across])))


def report_growth() -> None:
    print("\n| Ten features | 2,000 rows | 20,000 rows | Ratio |\n|---|---|---|---|")
    for name, method in GROWING.items():
        row(name, *(json.loads(output_of(
            "work_bench", f"toy:high-dimensional:minority={n // 10},majority={n - n // 10},features=10",
            method, "fit"))["seconds"] for n in (2000, 20_000)))
    points = np.random.default_rng(0).normal(size=(20_000, 10))
    row("scikit-learn's quicker search for each row's three neighbours", *(
        min(peers.median_time(partial(search.fit(points[:n]).kneighbors, n_neighbors=3))
            for search in (NearestNeighbors(algorithm=name, n_jobs=2) for name in ("brute", "kd_tree")))
        for n in (2000, 20_000)))


def report_widths(folder: Path) -> None:
    def measure(columns: int, *arguments: object) -> tuple[float, float, float]:
        verdicts.write_table(folder / "wide.csv", 60, columns - 1, 12)
        return min(command(arguments[0], folder / "wide.csv", *arguments[1:]) for _ in range(3))

    print("\n| 60 rows | Columns | Ten times as many | Ratio |\n|---|---|---|---|")
    row("Reading, from 2,000", measure(2000, "inspect")[0], measure(20_000, "inspect")[0])
    for plane in ("pca", "lda"):
        few, many = (measure(n, "inspect", "--plane", plane) for n in (1001, 10_001))
        row(f"The plane of {plane}, from 1,000, in {many[1]:.2f} GB", few[0], many[0])
    row("RACOG, from 1,000", *(
        measure(n, "resample", "--method", "racog", "-o", folder / "out.csv")[0] for n in (1001, 10_001)))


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
    mammography, adult, stroke = sys.argv[2:5]
    print("| Work | Ballast | Peer | Ratio |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        notes = compare_plans(mammography, folder)
        notes += compare_verdicts(stroke, folder)
        write_card_table(folder / "cards.csv")
        notes += compare_files(folder / "cards.csv")
        compare_sweep(mammography, folder)
        print("", *notes, sep="\n")
        report_growth()
        report_widths(folder)
        report_window(adult, str(folder / "cards.csv"))


if __name__ == "__main__":
    main()
