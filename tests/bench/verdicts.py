"""The peer's side of the verdict: the same eight recipes on the same folds, in scikit-learn."""

import time
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from imblearn.over_sampling import SMOTE
from joblib import Parallel, delayed
from sklearn import metrics
from sklearn.base import clone
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import StratifiedKFold, TunedThresholdClassifierCV
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC

Array = Any
# Its own defaults, and the settings of Ballast's boosting.
BOOSTERS: dict[str, dict[str, float]] = {
    "at its defaults": {},
    "with trees of depth 3": {"max_depth": 3, "min_samples_leaf": 1, "l2_regularization": 1}}


def write_table(path: Path, rows: int, features: int, minority: int) -> None:
    """Two normal clouds, half a standard deviation apart in each feature."""
    random = np.random.default_rng(0)
    labels = random.permutation(np.arange(rows) < minority).astype(int)
    table = pd.DataFrame(random.normal(size=(rows, features)) + 0.5 * labels[:, None]).round(4)
    table.add_prefix("x").assign(label=labels).to_csv(path, index=False)


def geometric_mean(truth: Array, found: Array) -> float:
    return float(np.sqrt(found[truth == 1].mean() * (1 - found[truth == 0].mean())))


def score_fold(points: Array, labels: Array, training: Array, test: Array, booster: str) -> list[float]:
    scaled = StandardScaler().fit(points[training]).transform(points)
    real = scaled[training], labels[training]
    resampled = SMOTE(random_state=0).fit_resample(*real)
    scores = []
    for model in (LinearSVC(dual=False), HistGradientBoostingClassifier(**BOOSTERS[booster])):
        tuned = TunedThresholdClassifierCV(model, scoring=metrics.make_scorer(geometric_mean)).fit(*real)
        # The plain model is the one that the tuned threshold has trained on all rows.
        for fitted in (clone(model).fit(*resampled), tuned.estimator_, tuned,
                       clone(model).set_params(class_weight="balanced").fit(*real)):
            scores += [geometric_mean(labels[test], fitted.predict(scaled[test])),
                       metrics.roc_auc_score(labels[test], fitted.decision_function(scaled[test]))]
    return scores


def seconds_of_repeat(path: Path, booster: str) -> float:
    """Ten folds, on two workers that have been started beforehand."""
    table = pd.read_csv(path).to_numpy()
    points, labels = table[:, :-1], table[:, -1].astype(int)
    folds = list(StratifiedKFold(10, shuffle=True, random_state=0).split(points, labels))
    with Parallel(2) as workers:
        workers(delayed(score_fold)(points, labels, *fold, booster) for fold in folds[:2])
        start = time.perf_counter()
        workers(delayed(score_fold)(points, labels, *fold, booster) for fold in folds)
        return time.perf_counter() - start
