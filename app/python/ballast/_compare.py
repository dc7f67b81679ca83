"""Cross-validation of any samplers, with Ballast's verdict."""

import json
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from ballast._columns import Rows
from ballast._handover import DATA_FILE, Handover, Samplers, as_method
from ballast._program import as_options, run


class Comparison(NamedTuple):
    # A row for each sampler and baseline. Each score has its mean, _sd and _p.
    scores: pd.DataFrame
    verdict: str


def training_parts(handover: Handover, protocol: list[str], rows: int) -> list[Rows]:
    """The program's own, which do not depend on the method."""
    run(["evaluate", DATA_FILE, *handover.options, *protocol, "--method=none", "--classifier=logistic",
         "--predictions=folds.csv"], handover.folder, warn=False)
    held_out = pd.read_csv(handover.folder / "folds.csv", usecols=["repeat", "fold", "row"])
    reading = json.loads(run(["inspect", DATA_FILE, *handover.options, "--json"], handover.folder, False))
    if reading["rows_used"] != rows:
        raise ValueError("the program takes some labels in y, such as 'NA', for gaps; rename them")
    return [np.unique(repeat.loc[repeat["fold"] != fold, "row"])
            for _, repeat in held_out.groupby("repeat") for fold in np.unique(repeat["fold"])]


def row_of(result: dict[str, Any]) -> dict[str, object]:
    row = {"classifier": result["classifier"]}
    for name, score in result["scores"].items():
        p = score.get("p_corrected")
        row |= {name: score["mean"], f"{name}_sd": score["sd_folds"], f"{name}_p": np.nan if p is None else p}
    return row


def compare(X: Any, y: Any, samplers: Samplers = "otos", *, classifier: str = "svm", folds: int = 10,
            repeats: int = 10, groups: Any = None, score: str = "gmean",
            seed: int | None = None) -> Comparison:
    """Cross-validates the samplers, and says whether the last one helps. It needs the Ballast program.

    Each sampler sees only the training part of each fold. The last is compared with no resampling, class
    weights and a tuned threshold, under `classifier` and under boosting, and its decisions are judged by
    `score`. The p-values are of the corrected t-test against it. Rows with the same value in `groups`
    stay in one fold. See `figure` for `samplers` and `seed`.
    """
    handover = Handover(X, y, samplers, seed, groups)
    protocol = as_options({"folds": folds, "repeats": repeats})
    all_own = all(as_method(sampler) for _, sampler in handover.samplers)
    methods = handover.methods(None if all_own else training_parts(handover, protocol, len(y)))
    report = json.loads(run(
        ["evaluate", DATA_FILE, *handover.options, *protocol, *methods, "--verdict", "--json",
         *as_options({"classifier": classifier, "tune_by": score})], handover.folder))
    labels = [result["label"] for result in report["results"]]
    for place, (name, _) in enumerate(handover.samplers):
        labels[place] = name or labels[place]
    scores = pd.DataFrame([row_of(result) for result in report["results"]], pd.Index(labels, name="method"))
    return Comparison(scores, report["verdicts"][0]["text"])
