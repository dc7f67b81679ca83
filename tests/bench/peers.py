"""The peers' side of the benchmark: POT, imbalanced-learn and matplotlib, each at its best."""

import math
import pickle
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import ot
from imblearn import combine, ensemble, over_sampling, under_sampling
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.svm import SVC, LinearSVC
from sklearn.tree import DecisionTreeClassifier

Array = Any
# By Ballast's --method. k-means SMOTE finds no cluster on mammography at its default share.
SAMPLERS: dict[str, Callable[[], Any]] = {
    "ros": over_sampling.RandomOverSampler,
    "smoothed-bootstrap": partial(over_sampling.RandomOverSampler, shrinkage=1),
    "smote": over_sampling.SMOTE,
    "borderline-smote": over_sampling.BorderlineSMOTE,
    "adasyn": over_sampling.ADASYN,
    "svm-smote": over_sampling.SVMSMOTE,
    "kmeans-smote:share=0.05": partial(over_sampling.KMeansSMOTE, cluster_balance_threshold=0.05),
    "undersample": under_sampling.RandomUnderSampler,
    "undersample:keep=k-means": under_sampling.ClusterCentroids,
    "tomek": under_sampling.TomekLinks,
    "enn": under_sampling.EditedNearestNeighbours,
    "repeated-enn": under_sampling.RepeatedEditedNearestNeighbours,
    "all-knn": under_sampling.AllKNN,
    "neighbourhood-cleaning": under_sampling.NeighbourhoodCleaningRule,
    "nearmiss": under_sampling.NearMiss,
    "nearmiss:variant=2": partial(under_sampling.NearMiss, version=2),
    "nearmiss:variant=3": partial(under_sampling.NearMiss, version=3),
    "cnn": under_sampling.CondensedNearestNeighbour,
    "one-sided-selection": under_sampling.OneSidedSelection,
    "instance-hardness": under_sampling.InstanceHardnessThreshold,
    "smote+tomek": combine.SMOTETomek,
    "smote+enn": combine.SMOTEENN,
    "none:classifier=rusboost": ensemble.RUSBoostClassifier,
    "none:classifier=balanced-bagging": ensemble.BalancedBaggingClassifier,
    "none:classifier=balanced-forest": ensemble.BalancedRandomForestClassifier,
    "none:classifier=easy-ensemble": ensemble.EasyEnsembleClassifier}
CLASSIFIERS: dict[str, Callable[[], Any]] = {
    "logistic": LogisticRegression, "rbf-svm": SVC, "tree": partial(DecisionTreeClassifier, max_depth=5),
    "forest": RandomForestClassifier, "boosting": GradientBoostingClassifier}
# A peer is right if its points are this near to Ballast's, in units of the minority's spread.
NEAR: float = 1e-5
TURNS: int = 5


@dataclass
class Entry:
    """A peer's way of doing some work."""

    name: str
    run: Callable[[], Array]


def median_time(run: Callable[[], object]) -> float:
    """Of as many runs as fit in a second, and of three unless they take over two."""
    times: list[float] = []
    while sum(times) < (2 if len(times) < 3 else 1):
        start = time.perf_counter()
        run()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def first_time(run: Callable[[], object]) -> float:
    """In a process of its own."""
    timer = ("import pickle, sys, time; run = pickle.load(sys.stdin.buffer); "
             "start = time.perf_counter(); run(); print(time.perf_counter() - start)")
    return float(subprocess.run([sys.executable, "-B", "-W", "ignore", "-c", timer], input=pickle.dumps(run),
                                cwd=Path(__file__).parent, check=True, stdout=subprocess.PIPE).stdout)


def cost_of(problem: dict[str, Array]) -> Array:
    """Less its row and column minima, which leaves the plan alone and keeps exp in range."""
    cost = ot.dist(problem["prior"], problem["minority"])
    cost -= cost.min(axis=1, keepdims=True)
    return cost - cost.min(axis=0)


def points_of(plan: Array, problem: dict[str, Array]) -> Array:
    return len(plan) * plan @ problem["minority"]


def is_near(points: Array, problem: dict[str, Array]) -> bool:
    error = np.sqrt(((points - problem["points"]) ** 2).sum(axis=1).mean())
    return bool(error <= NEAR * np.sqrt(problem["minority"].var(axis=0).sum()))


def fastest_right(
    variants: dict[str, list[Callable[[], Array]]], is_right: Callable[[Array], bool]
) -> Entry:
    """Each variant lists settings from loose to tight, and counts with the first that is right."""
    right: list[Entry] = []
    shortest = math.inf
    for name, settings in variants.items():
        for run in settings:
            start = time.perf_counter()
            points = run()
            seconds = time.perf_counter() - start
            if seconds > 4 * shortest or not np.isfinite(points).all():
                break
            if is_right(points):
                right.append(Entry(name, run))
                shortest = min(shortest, seconds)
                break
    if not right:
        sys.exit(f"none of the peer's variants is right: {'; '.join(variants)}")
    if len(right) == 1:
        return right[0]
    # In turns, or a slow spell of the machine could unseat the fastest.
    turns = [[median_time(entry.run) for entry in right] for _ in range(TURNS)]
    return right[int(np.median(turns, axis=0).argmin())]


def sinkhorn_points(problem: dict[str, Array], method: str, threshold: float, limit: int) -> Array:
    plan = ot.sinkhorn(ot.unif(len(problem["prior"])), problem["mass"], cost_of(problem),
                       problem["parameters"]["epsilon"], method=method, stopThr=threshold,
                       numItermax=limit, warn=False)
    return points_of(plan, problem)


def sinkhorn(problem: dict[str, Array]) -> Entry:
    """Eq. 3, from the prior and the minority to the synthetic points."""
    # Far more iterations than a right plan has needed, but a variant that stalls must end.
    small = len(problem["prior"]) * problem["mass"].size < 100_000
    limits = {"sinkhorn": 100_000 if small else 5000,
              "sinkhorn_stabilized": 30_000 if small else 300,
              "sinkhorn_epsilon_scaling": 300 if small else 1,
              "sinkhorn_log": 30_000 if small else 20}
    thresholds = [10.0**-digits for digits in range(5, 12)]
    return fastest_right(
        {method: [partial(sinkhorn_points, problem, method, t, limit) for t in thresholds]
         for method, limit in limits.items()},
        partial(is_near, problem=problem))


def objective(plan: Array, problem: dict[str, Array]) -> float:
    """Eq. 13, with the regulariser exactly as in Eq. 12."""
    gaps = (points_of(plan, problem) @ problem["w"])[:, None] - problem["majority"] @ problem["w"]
    cost = (plan * ot.dist(problem["prior"], problem["minority"])).sum()
    entropy = -(plan * (np.log(np.maximum(plan, 1e-300)) - 1)).sum()
    weights = problem["parameters"]
    return float(((gaps - 1) ** 2).sum() / 2 + weights["lambda"] * cost - weights["epsilon"] * entropy)


def gcg_plan(problem: dict[str, Array], outer: int, inner: int) -> Array:
    count = len(problem["prior"])
    kappa = count * len(problem["majority"])
    scores = problem["minority"] @ problem["w"]
    scores -= scores @ problem["mass"]
    weights = problem["parameters"]
    return ot.optim.gcg(
        ot.unif(count), problem["mass"], weights["lambda"] * cost_of(problem), weights["epsilon"], 1,
        lambda plan: kappa / 2 * ((count * plan @ scores) ** 2).mean(),
        lambda plan: kappa * np.outer(count * plan @ scores, scores),
        numItermax=outer, numInnerItermax=inner, stopThr=0, stopThr2=0)


def gcg(problem: dict[str, Array]) -> Entry:
    """Eq. 13, until the plan is feasible and the objective is within 0.1% of Ballast's.

    It gets little nearer, however long it runs.
    """
    def is_right(plan: Array) -> bool:
        feasible = np.abs(plan.sum(axis=0) - problem["mass"]).sum() <= 1e-6
        return bool(feasible and objective(plan, problem) <= problem["objective"] * 1.001)

    outers = [10, 20, 30, 40, 45, 50, 60, 80, 120, 160]
    return fastest_right(
        {f"gcg, {inner} inner": [partial(gcg_plan, problem, outer, inner) for outer in outers]
         for inner in (1000, 200, 100)}, is_right)


def stacked(problem: dict[str, Array], extra: Array) -> tuple[Array, Array]:
    points = np.vstack([problem["majority"], problem["minority"], extra])
    return points, (np.arange(len(points)) >= len(problem["majority"])).astype(int)


def seeded(method: str) -> Any:
    peer = SAMPLERS[method]()
    return peer.set_params(random_state=0) if "random_state" in peer.get_params() else peer


def oversample(problem: dict[str, Array], method: str) -> Array:
    points, labels = stacked(problem, problem["minority"][:0])
    return seeded(method).fit_resample(points, labels)[0][len(points):]


def sampler(problem: dict[str, Array], method: str) -> Entry:
    peer = seeded(method)
    run = peer.fit_resample if hasattr(peer, "fit_resample") else peer.fit
    return Entry(type(peer).__name__, partial(run, *stacked(problem, problem["minority"][:0])))


def redraw_time(
    problem: dict[str, Array], makers: list[Callable[[], Array]], changed: range
) -> float:
    """Four panels that keep their artists. Those that changed are resampled and classified again."""
    canvas = FigureCanvasAgg(Figure(figsize=(7.36, 6.46), dpi=100))
    panels = []
    for axes in canvas.figure.subplots(2, 2, sharex=True, sharey=True).flat:
        axes.set_aspect("equal")
        axes.plot(*problem["majority"].T, "o", *problem["minority"].T, "^", markersize=3)
        axes.plot(*problem["prior"].T, "+", markersize=3)
        panels.append((axes.plot([], [], "D", markersize=3)[0], axes.plot([], [])[0],
                       axes.add_collection(LineCollection([], linestyles="dotted", linewidths=0.5))))

    def redraw(numbers: range) -> None:
        for number in numbers:
            made = makers[number]()
            svm = LinearSVC(dual=False).fit(*stacked(problem, made))
            heights = np.array([-0.5, 3])
            panels[number][0].set_data(*made.T)
            panels[number][1].set_data(
                -(svm.intercept_[0] + svm.coef_[0, 1] * heights) / svm.coef_[0, 0], heights)
            if number >= 2:
                panels[number][2].set_segments(np.stack([problem["prior"], made], axis=1))
        canvas.draw()

    redraw(range(4))
    return median_time(partial(redraw, changed))


def classifier_redraw_time(problem: dict[str, Array], make: Callable[[], Any]) -> float:
    """One panel: SMOTE, the classifier, its shaded sides and its boundary, on a grid as fine as Ballast's.

    The boundary before is drawn once, and the points keep their artists.
    """
    canvas = FigureCanvasAgg(Figure(figsize=(7.36, 6.46), dpi=100))
    axes = canvas.figure.subplots()
    axes.set_aspect("equal")
    axes.plot(*problem["majority"].T, "o", *problem["minority"].T, "^", markersize=5)
    synthetic = axes.plot([], [], "D", markersize=5)[0]
    kind = type(make())
    # A line needs only the corners. Ballast gives a smooth boundary 220 cells across, and steps 400.
    cells = {LogisticRegression: 2, SVC: 220}.get(kind, 400)
    x, y = np.meshgrid(np.linspace(-2.6, 2.6, cells), np.linspace(-0.1, 4, max(cells * 4 // 5, 2)))
    nodes = np.c_[x.ravel(), y.ravel()]

    def scores(extra: Array) -> Array:
        model = make().fit(*stacked(problem, extra))
        if hasattr(model, "decision_function"):
            return model.decision_function(nodes).reshape(x.shape)
        return model.predict_proba(nodes)[:, 1].reshape(x.shape) - 0.5

    axes.contour(x, y, scores(problem["minority"][:0]), [0], colors="grey")

    def redraw() -> None:
        made = oversample(problem, "smote")
        synthetic.set_data(*made.T)
        field = scores(made)
        drawn = [axes.contourf(x, y, field, [-1e9, 0, 1e9], colors=["aliceblue", "seashell"], zorder=0),
                 axes.contour(x, y, field, [-1, 0, 1] if kind is SVC else [0], colors="black")]
        canvas.draw()
        for contours in drawn:
            # Before matplotlib 3.8 a set of contours is no artist itself.
            for artist in [contours] if hasattr(contours, "remove") else contours.collections:
                artist.remove()

    return median_time(redraw)
