"""What the learned metrics share."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassNamePrefixFeaturesOutMixin, TransformerMixin
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_is_fitted, validate_data

from ballast import _engine
from ballast._columns import Column, Numbers, engine_input
from ballast._labels import Labels
from ballast._settings import FromCatalogue, tell


class LearnedMetric(FromCatalogue, ClassNamePrefixFeaturesOutMixin, TransformerMixin,  # type: ignore[misc]
                    BaseEstimator):  # type: ignore[misc]
    """A transformer after which the Euclidean distance is the learned one. X holds numbers, with no gaps.

    Attributes
    ----------
    components_ : ndarray of shape (n_components, n_features)
        The map L. The distance from x to y is the length of L(x − y).
    notes_ : list of str
        The warnings, and the remarks that were not issued as such.
    """

    oversample: bool

    def fit(self, X: Any, y: Any) -> "LearnedMetric":
        X, y = validate_data(self, X, y, dtype=np.float64, ensure_min_samples=2)
        check_classification_targets(y)
        columns = [Column(_engine.ColumnType.CONTINUOUS, values) for values in X.T]
        self.components_, notes = _engine.learn_metric(
            engine_input(pd.DataFrame(X), columns, Labels(y)), self._id, self._settings(),
            "smote" if self.oversample else "none", self._seed())
        self._n_features_out = len(self.components_)
        self.notes_ = tell(notes)
        return self

    def transform(self, X: Any) -> Numbers:
        check_is_fitted(self)
        images: Numbers = validate_data(self, X, dtype=np.float64, reset=False) @ self.components_.T
        return images

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.target_tags.required = True
        return tags
