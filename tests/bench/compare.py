"""Runs Ballast and its peers on the same problems, and prints the ratios as Markdown.

Usage: compare.py BUILD [MAMMOGRAPHY.csv [METHOD...]]
With methods, or the word "methods" for all, it compares only those with imbalanced-learn.
"""

import json
import subprocess
import sys
import warnings
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import imblearn
import matplotlib
import numpy as np
import ot
import peers
import sklearn

FOUR: str = "smote;adasyn;otos-alpha;otos"
NINE: str = "none;ros;smote;borderline-smote;adasyn;mwmote;otos-alpha;otos-beta;otos"
OWN_SLIDERS: dict[str, str] = {"logistic": "c", "rbf-svm": "gamma", "tree": "depth", "forest": "leaf",
                               "boosting": "rate"}
Timer = Callable[[], float]


def output_of(program: str, *arguments: str) -> str:
    path = Path(sys.argv[1]) / "tests" / program
    return subprocess.run([path, *arguments], check=True, stdout=subprocess.PIPE, text=True).stdout


def work(data: str, method: str) -> dict[str, Any]:
    found = json.loads(output_of("work_bench", data, method))
    if not found["complete"]:
        sys.exit(f"{method} did not finish on {data}")
    return {key: np.array(x) if isinstance(x, list) else x for key, x in found.items()}


def frames(data: str, methods: str, *controls: str) -> list[dict[str, Any]]:
    lines = output_of("slider_bench", data, methods, *controls).splitlines()
    return [json.loads(line) for line in lines]


def ms(seconds: float) -> str:
    return f"{float(f'{1000 * seconds:.3g}'):g} ms"


def row(name: str, ours: Timer, theirs: Timer, variant: str) -> None:
    """The two take turns, since the speed of a machine drifts."""
    turns = np.array([(ours(), theirs()) for _ in range(peers.TURNS)])
    own, peer = np.median(turns, axis=0)
    ratios = turns[:, 1] / turns[:, 0]
    print(f"| {name} | {ms(own)} | {ms(peer)} | {peer / own:.1f}× "
          f"({ratios.min():.1f} to {ratios.max():.1f}) | {variant} |", flush=True)


def compare(
    name: str, data: str, method: str, choose: Callable[[dict[str, Any]], peers.Entry]
) -> peers.Entry:
    peer = choose(work(data, method))
    row(name, lambda: float(work(data, method)["seconds"]), partial(peers.median_time, peer.run),
        peer.name)
    return peer


def cold_row(name: str, data: str, method: str, peer: peers.Entry) -> None:
    """The first call in a new process, with the imports done and the data in memory."""
    row(f"{name}, first call", lambda: float(work(data, method)["first_seconds"]),
        partial(peers.first_time, peer.run), peer.name)


def frame_time(control: str, data: str = "toy:paper", methods: str = FOUR) -> float:
    return float(frames(data, methods, control)[0]["median"]) / 1000


def compare_on_toy() -> None:
    for epsilon in ("0.1", "0.01", "0.001"):
        case = f"Eq. 3, paper toy, ε = {epsilon}", "toy:paper", f"otos-alpha:epsilon={epsilon}"
        cold_row(*case, compare(*case, peers.sinkhorn))
    full = compare("OTOS, paper toy", "toy:paper", "otos", peers.gcg)
    problem = work("toy:paper", "otos")
    if peers.objective(full.run(), problem) < problem["objective"]:
        sys.exit("gcg found a lower objective than Ballast")
    alpha = peers.sinkhorn(work("toy:paper", "otos-alpha"))
    makers: list[Callable[[], Any]] = [
        partial(peers.oversample, problem, "smote"), partial(peers.oversample, problem, "adasyn"),
        alpha.run, lambda: peers.points_of(full.run(), problem)]
    for control, changed in (("lambda", range(3, 4)), ("seed", range(4))):
        row(f"Slider to pixels, four panels, {control}", partial(frame_time, control),
            partial(peers.redraw_time, problem, makers, changed), "all three")


def compare_classifiers() -> None:
    problem = work("toy:moons", "smote")
    for name, make in peers.CLASSIFIERS.items():
        row(f"Slider to pixels, SMOTE's k on moons, {name}",
            partial(frame_time, "k", "toy:moons", f"smote:classifier={name}"),
            partial(peers.classifier_redraw_time, problem, make), type(make()).__name__)


def compare_methods(path: str, methods: list[str]) -> None:
    for method in peers.SAMPLERS if methods == ["methods"] else methods:
        case = f"{method}, mammography", path, method
        peer = compare(*case, partial(peers.sampler, method=method))
        if method in ("smote", "adasyn"):
            cold_row(*case, peer)


def report_frames(mammography: list[str]) -> None:
    print("\n| Frames | Median | 95% | Worst |\n|---|---|---|---|")
    cases = [("One panel", "toy:paper", "otos", ["lambda", "epsilon", "prior-flatten"]),
             ("One panel", "toy:paper", "otos:prior-flatten=20", ["prior-turn"]),
             ("Nine panels", "toy:paper", NINE, ["lambda", "epsilon", "seed"]),
             *[(f"Moons, OTOS, {name}", "toy:moons", f"otos:classifier={name}",
                ["lambda", own, "noise", "threshold"]) for name, own in OWN_SLIDERS.items()],
             ("250,000 points", "toy:clouds:minority=5000,majority=245000", "none", ["pan", "zoom"]),
             *[("Mammography, previews", path, "otos", ["lambda"]) for path in mammography]]
    for name, data, methods, controls in cases:
        for found in frames(data, methods, *controls):
            times = " | ".join(ms(found[key] / 1000) for key in ("median", "p95", "worst"))
            print(f"| {name}: {found['control']} | {times} |", flush=True)


def report_methods_frames() -> None:
    print("\n| Moons, a new seed | Median | 95% |\n|---|---|---|")
    listed = json.loads(output_of("../bin/ballast", "methods", "--json"))["methods"]
    for method in [entry["id"] for entry in listed if entry["id"] != "cgan"]:
        found = frames("toy:moons", method, "seed")[0]
        print(f"| {method} | {ms(found['median'] / 1000)} | {ms(found['p95'] / 1000)} |", flush=True)


def report_growth() -> None:
    small, large = (work(f"toy:clouds:minority=200,majority={n}", "otos") for n in (10_000, 100_000))
    plan = 8 * len(large["points"]) * len(large["minority"])
    print(f"\nOTOS at 10,000 and 100,000 majority rows: {ms(small['seconds'])} and "
          f"{ms(large['seconds'])}, {large['seconds'] / small['seconds']:.1f}× the time. "
          f"Peak memory: {large['peak_bytes'] / plan:.1f}× the dense plan.")


def report_kernels() -> None:
    found = json.loads(output_of("work_bench"))
    values = -20 * np.random.default_rng(0).random(26_400)
    seconds = peers.median_time(partial(np.exp, values, out=values.copy()))
    found["NumPy's exp in cache"] = 1e9 * seconds / values.size
    print(f"\nNanoseconds for each entry, on one core with {found.pop('instructions')}:")
    for name, nanoseconds in found.items():
        print(f"- {name}: {nanoseconds:.2f}")


def main() -> None:
    warnings.simplefilter("ignore")
    mammography = sys.argv[2:3]
    print(f"POT {ot.__version__}, imbalanced-learn {imblearn.__version__}, "
          f"matplotlib {matplotlib.__version__}, scikit-learn {sklearn.__version__}, "
          f"NumPy {np.__version__}\n")
    print("| Work | Ballast | Peer | Ratio | Peer's fastest right variant |\n|---|---|---|---|---|")
    if sys.argv[3:]:
        compare_methods(mammography[0], sys.argv[3:])
        report_methods_frames()
        return
    compare_on_toy()
    compare_classifiers()
    for path in mammography:
        compare("Eq. 3, mammography", path, "otos-alpha", peers.sinkhorn)
    report_frames(mammography)
    report_growth()
    report_kernels()


if __name__ == "__main__":
    main()
