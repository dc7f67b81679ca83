import io
import json
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from imblearn.over_sampling import RandomOverSampler
from imblearn.utils.estimator_checks import parametrize_with_checks
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.base import clone
from sklearn.datasets import make_classification

import ballast
from ballast import OTOS

SAMPLERS = ballast.Oversampler.__subclasses__()


def blobs(*weights, size=300):
    return make_classification(size, 4, n_informative=4, n_redundant=0, n_classes=len(weights),
                               weights=list(weights), flip_y=0, random_state=1)


@parametrize_with_checks([sampler(random_state=0) for sampler in (
    OTOS, ballast.OTOSAlpha, ballast.OTOSBeta, ballast.MWMOTE, ballast.LearnedSMOTE)])
def test_imbalanced_learns_checks(estimator, check):
    check(estimator)


@pytest.mark.parametrize("sampler", SAMPLERS)
def test_each_gives_the_programs_rows(sampler, patients, program, tmp_path):
    frame, y = patients
    if sampler is ballast.SMOTEN:
        frame = frame[["smoker", "ward", "site"]]
    pd.concat([frame, y], axis=1).to_csv(tmp_path / "a.csv", index=False)
    quick = {"steps": 20} if sampler is ballast.ConditionalGAN else {}
    written = subprocess.run(
        [os.environ["BALLAST_PROGRAM"], "resample", tmp_path / "a.csv", "-o", "-", "--seed", "5", "--groups",
         "none", "--method", sampler._id, *(["--set", "steps=20"] if quick else [])], capture_output=True)
    expected = pd.read_csv(io.BytesIO(written.stdout), dtype={"site": str})
    rows, labels = sampler(random_state=5, **quick).fit_resample(frame, y)
    assert len(rows) > len(frame)
    assert list(labels) == list(expected["outcome"])
    pd.testing.assert_frame_equal(rows, expected[frame.columns].astype(frame.dtypes), rtol=1e-6)


def test_several_classes_give_the_programs_rows_and_values(program, tmp_path):
    X, y = blobs(0.6, 0.1, 0.3)
    pd.DataFrame(X, columns=list("abcd")).assign(label=y).to_csv(tmp_path / "a.csv", index=False)
    program("resample", "a.csv", "--classes", "all", "--seed", "3", "--set", "lambda=4x", "-o", "b.csv",
            "--report", "r.json")
    otos = OTOS(lam="4x", random_state=3)
    assert_allclose(np.column_stack(otos.fit_resample(X, y)), pd.read_csv(tmp_path / "b.csv").iloc[:, :5],
                    atol=1e-7)
    reported = json.loads((tmp_path / "r.json").read_text())["parameters"]
    assert (otos.lam_, otos.epsilon_) == pytest.approx((reported["lambda"], reported["epsilon"]))


@pytest.mark.parametrize("weights, strategy", [
    ((0.9, 0.1), 0.37), ((0.9, 0.1), {1: 31}), ((0.9, 0.1), {0: 290, 1: 100}), ((0.5, 0.5), "auto"),
    ((0.1, 0.6, 0.3), "minority"), ((0.1, 0.6, 0.3), "not minority"), ((0.1, 0.6, 0.3), "all"),
    ((0.1, 0.6, 0.3), {0: 400, 1: 200}), ((0.1, 0.6, 0.3), lambda y: {2: 111})])
def test_the_strategy_is_imbalanced_learns(weights, strategy):
    X, y = blobs(*weights)
    otos = OTOS(sampling_strategy=strategy)
    rows, labels = otos.fit_resample(X, y)
    assert Counter(labels) == Counter(RandomOverSampler(sampling_strategy=strategy).fit_resample(X, y)[1])
    assert_array_equal(rows[:len(X)], X)
    assert_allclose(otos.parents_ @ X, rows[len(X):], atol=1e-5)
    assert_allclose(otos.parents_ @ y, labels[len(X):], atol=1e-5)


def test_the_mass_is_what_the_parents_give():
    X, y = blobs(0.9, 0.1)
    otos = OTOS(random_state=0)
    otos.fit_resample(X, y)
    assert_allclose(otos.parents_.mean(axis=0), otos.mass_, atol=1e-7)
    assert otos.mass_[y == 0].sum() == 0


def test_a_multiple_is_of_the_automatic_value_and_a_number_is_itself():
    X, y = blobs(0.9, 0.1)
    one, four = OTOS(lam="1x", random_state=0), OTOS(lam="4x", random_state=0)
    one.fit_resample(X, y)
    rows = four.fit_resample(X, y)[0]
    assert four.lam_ == pytest.approx(4 * one.lam_)
    assert_allclose(OTOS(lam=four.lam_, epsilon=four.epsilon_, random_state=0).fit_resample(X, y)[0], rows,
                    atol=1e-7)


def test_a_frame_keeps_its_types_names_and_rows(patients):
    frame, y = patients
    frame = frame.assign(same=1.5, none=np.nan, id=np.arange(300) + 2**60, half=frame["dose"].astype("f4"))
    frame.columns = range(10, 23)
    frame.index = y.index = frame.index[::-1]
    rows, labels = OTOS(random_state=0).fit_resample(frame, y.astype("category"))
    pd.testing.assert_frame_equal(rows[:300], frame.reset_index(drop=True))
    assert labels.name == "outcome" and list(labels.cat.categories) == ["ill", "well"]
    new = rows[300:]
    assert set(new[18]) == {"007", "010", "a,b"}
    assert (new[19] == 1.5).all() and new[20].isna().all()
    assert new[11].isna().mean() == pytest.approx(0.2, abs=0.1)


@pytest.mark.parametrize("dtype", [np.uint8, np.int64, np.float32, bool, object, str])
def test_an_array_keeps_its_type(dtype):
    X = np.random.default_rng(0).integers(0, 2 if dtype is bool else 20, (60, 3)).astype(dtype)
    rows, _ = OTOS().fit_resample(X, np.arange(60) < 20)
    assert rows.dtype == X.dtype and rows.shape == (80, 3)
    assert_array_equal(rows[:60], X)


@pytest.mark.parametrize("dtype", [object, np.float32])
def test_numbers_in_another_type_give_the_same_rows(dtype, patients):
    frame, y = patients
    frame = frame[["age", "bmi"]]
    assert_allclose(OTOS(random_state=0).fit_resample(frame.astype(dtype), y)[0].astype(float),
                    OTOS(random_state=0).fit_resample(frame, y)[0], rtol=1e-6)


def test_a_gap_among_the_labels_is_named(patients):
    frame, y = patients
    with pytest.raises(ValueError, match="no label in 1 of its rows"):
        OTOS().fit_resample(frame, y.where(y.index != 3))


def test_a_copy_is_exact():
    X, y = blobs(0.9, 0.1)
    assert set(map(tuple, ballast.ROS().fit_resample(X, y)[0])) == set(map(tuple, X))


def test_it_clones_and_pickles_with_what_it_found():
    X, y = blobs(0.9, 0.1)
    otos = OTOS(prior="ring", random_state=np.random.RandomState(0))
    twin = clone(otos)
    assert_array_equal(otos.fit_resample(X, y)[0], twin.fit_resample(X, y)[0])
    loaded = pickle.loads(pickle.dumps(otos))
    assert (loaded.lam_, loaded.prior) == (otos.lam_, "ring")
    assert_array_equal(loaded.parents_.toarray(), twin.parents_.toarray())


@pytest.mark.parametrize("arguments, change, cause", [
    ({"lam": -1}, None, "'lam' parameter of OTOS must be .* Got -1"),
    ({"epsilon": None}, None, "'epsilon' parameter"),
    ({"shift": np.nan}, None, "'shift' parameter"),
    ({"prior": "cube"}, None, "must be .*ring"),
    ({"scale": "log"}, None, "scale 'log'"),
    ({"random_state": -1}, None, "random_state"),
    ({}, lambda X: X.assign(dose=[1.0] * 299 + [np.inf]), "row 299 of column 'dose' holds inf"),
    ({}, lambda X: X.assign(seen=pd.Timestamp(0)), "column 'seen' has the type datetime"),
    ({}, lambda X: X.assign(name=[f"n{i}" for i in range(300)]), "column 'name' has 300 categories"),
    ({}, lambda X: X.assign(tags=[[1]] * 300), "column 'tags' holds neither"),
    ({}, lambda X: X[:10], "X has 10 rows, and y has 300"),
    ({}, lambda X: X["age"], r"its shape is \(300,\)"),
    ({}, lambda X: np.ones((300, 2)), "no column of X varies")])
def test_bad_input_names_its_cause(arguments, change, cause, patients):
    frame, y = patients
    with pytest.raises(ValueError, match=cause):
        OTOS(**arguments).fit_resample(change(frame) if change else frame, y)


def test_a_warning_is_a_python_warning():
    with pytest.warns(ballast.BallastWarning, match="collapsed"):
        OTOS(epsilon="1000x").fit_resample(*blobs(0.9, 0.1))
    X, y = blobs(0.9, 0.1, size=100)
    with pytest.warns(ballast.BallastWarning, match="column 0 holds numbers as text"):
        OTOS().fit_resample(X.astype(str), y)
    with pytest.warns(ballast.BallastWarning, match="class 'True' has one row"):
        OTOS().fit_resample(X, np.arange(100) == 0)


def test_another_thread_runs_meanwhile_and_can_interrupt(monkeypatch):
    resample = ballast._engine.resample

    def interrupted(*arguments):
        threading.Timer(0.2, os.kill, [os.getpid(), signal.SIGINT]).start()
        return resample(*arguments)

    monkeypatch.setattr(ballast._engine, "resample", interrupted)
    # Left alone, it would train for hours.
    endless = ballast.ConditionalGAN(steps=1_000_000, width=256)
    with pytest.raises(KeyboardInterrupt):
        endless.fit_resample(*blobs(0.9, 0.1))


def test_importing_it_loads_no_qt(tmp_path):
    maps = subprocess.run([sys.executable, "-c", "import ballast; print(open('/proc/self/maps').read())"],
                          cwd=tmp_path, env={}, check=True, capture_output=True, text=True).stdout
    assert "_engine" in maps and "libQt" not in maps


def test_the_docstring_is_the_catalogues(program):
    listed = {method["id"]: method for method in json.loads(program("methods", "--json"))["methods"]}
    for sampler in SAMPLERS:
        assert sampler.__doc__.startswith(listed[sampler._id]["summary"])
        assert all(f"\n{name} : " in sampler.__doc__ for name in sampler().get_params())
