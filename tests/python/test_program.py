import json
import re
import signal
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from imblearn.over_sampling import SMOTE, RandomOverSampler
from imblearn.under_sampling import RandomUnderSampler
from sklearn.datasets import make_classification
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.preprocessing import StandardScaler

import ballast

QUICK = {"folds": 3, "repeats": 1}


def two_classes():
    return make_classification(200, 4, n_redundant=0, weights=[0.85], class_sep=0.7, random_state=2)


class Spy:
    """It changes nothing, and notes what it was shown."""

    seen = []

    def fit_resample(self, X, y):
        Spy.seen.append(X.copy())
        return X, y


@pytest.fixture(autouse=True)
def no_display(monkeypatch, tmp_path):
    Spy.seen.clear()
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.chdir(tmp_path)


def test_a_sampler_sees_only_training_parts_and_one_that_does_nothing_scores_as_none(patients):
    frame, y = patients
    groups = np.arange(300) // 3
    scores, verdict = ballast.compare(frame, y, {"plain": "none", "mine, 1+1": Spy()}, groups=groups, folds=3,
                                      repeats=2)
    for score in ("gmean", "auc"):
        assert scores.loc["mine, 1+1", score] == scores.loc["plain", score]
    assert "mine" in verdict and "No" in verdict
    assert len(Spy.seen) == 6
    for repeat in (Spy.seen[:3], Spy.seen[3:]):
        assert (pd.concat(repeat).index.value_counts() == 2).all()
    for part in Spy.seen:
        assert part.dtypes.equals(frame.dtypes)
        assert (pd.Series(groups[part.index]).value_counts() == 3).all()


@pytest.mark.parametrize("sampler", [SMOTE(random_state=0), RandomUnderSampler(random_state=0)])
def test_the_scores_are_scikit_learns_on_the_same_folds(sampler):
    X, y = two_classes()
    scores = ballast.compare(pd.DataFrame(X), y, [Spy(), sampler], classifier="logistic", **QUICK).scores
    aucs, found = [], []
    for part in Spy.seen:
        train, test = part.index, np.setdiff1d(np.arange(200), part.index)
        scaler = StandardScaler().fit(X[train])
        rows, labels = sampler.fit_resample(X[train], y[train])
        model = LogisticRegression().fit(scaler.transform(rows), labels)
        aucs.append(roc_auc_score(y[test], model.decision_function(scaler.transform(X[test]))))
        found.append(model.predict(scaler.transform(X[test]))[y[test] == 1].mean())
    own = scores.iloc[1]
    assert (own["auc"], own["sensitivity"]) == pytest.approx((np.mean(aucs), np.mean(found)), abs=0.005)


def test_copies_do_not_leak_on_noise():
    random = np.random.default_rng(0)
    X, y = random.normal(size=(300, 3)), np.arange(300) < 60
    scores = ballast.compare(X, y, RandomOverSampler(), classifier="knn:k=1", **QUICK).scores
    assert scores.iloc[0]["sensitivity"] < 0.4


def test_its_own_sampler_scores_as_in_the_program(program):
    X, y = two_classes()
    pd.DataFrame(X, columns=list("abcd")).assign(label=y).to_csv("a.csv", index=False)
    report = json.loads(program("evaluate", "a.csv", "--method", "otos:lambda=4x,ratio=0.5", "--seed=7",
                                "--verdict", "--folds=3", "--repeats=1", "--json"))
    otos = ballast.OTOS(lam="4x", sampling_strategy=0.5, random_state=7)
    scores, verdict = ballast.compare(X, y, otos, **QUICK)
    assert verdict == report["verdicts"][0]["text"]
    assert scores["auc"].tolist() == [result["scores"]["auc"]["mean"] for result in report["results"]]


def test_a_figure_draws_the_samplers_own_rows():
    X, y = two_classes()
    X = X[:, :2]
    picture = ballast.figure(X, y, {"Theirs": SMOTE(random_state=0), "Ours": ballast.OTOS(random_state=4)})
    assert picture._repr_png_().startswith(b"\x89PNG")
    picture.save("points.csv")
    drawn = pd.read_csv("points.csv").query("layer == 'synthetic'")
    for title, sampler in (("Theirs", SMOTE(random_state=0)), ("Ours", ballast.OTOS(random_state=0))):
        np.testing.assert_allclose(drawn[drawn["title"].str.contains(title)][["x", "y"]],
                                   sampler.fit_resample(X, y)[0][200:], atol=1e-5)


def test_bad_options_and_a_missing_program_are_told(monkeypatch):
    with pytest.raises(ValueError, match="unknown method 'smoke'"):
        ballast.show(*two_classes(), "smoke")
    monkeypatch.setenv("BALLAST_PROGRAM", "no-such-program")
    with pytest.raises(FileNotFoundError, match="needs the Ballast program"):
        ballast.figure(*two_classes())


def test_the_guide_runs():
    guide = (Path(__file__).parents[2] / "docs" / "python.md").read_text()
    names = {}
    try:
        for block in re.findall(r"```python\n(.*?)```", guide, re.S):
            exec(block, names)
    finally:
        if "window" in names:
            names["window"].kill()
    assert names["window"].wait() == -signal.SIGKILL
    assert Path("samplers.pdf").read_bytes().startswith(b"%PDF")
    assert "SMOTEENN" in names["verdict"]
