import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.model_selection import cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.utils.estimator_checks import parametrize_with_checks

from ballast import IML, MLS


@parametrize_with_checks([IML(), MLS()])
def test_scikit_learns_checks(estimator, check):
    check(estimator)


def stripes():
    """Only the first column tells the classes apart."""
    random = np.random.default_rng(0)
    y = np.arange(240) % 6 == 0
    return np.column_stack([y + random.normal(0, 0.2, 240), random.normal(0, 30, (240, 3))]), y


@pytest.mark.parametrize("metric", [IML, MLS])
def test_it_helps_nearest_neighbours(metric):
    def f1(*steps):
        model = make_pipeline(*steps, KNeighborsClassifier(3))
        return cross_val_score(model, *stripes(), scoring="f1").mean()

    assert f1(metric(random_state=0)) > 0.85 > 0.3 > f1()


def test_the_units_of_a_column_change_no_distance():
    X, y = stripes()
    units = [8, 0.25, 1, 1]
    assert_allclose(IML().fit_transform(X * units, y), IML().fit_transform(X, y), atol=1e-6)
