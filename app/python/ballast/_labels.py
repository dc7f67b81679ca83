"""The labels y as numbers of classes, and new labels back in its type."""

from typing import Any

import numpy as np
import pandas as pd
from imblearn.utils import check_target_type
from numpy.typing import NDArray
from sklearn.utils import _safe_indexing
from sklearn.utils.multiclass import type_of_target


class Labels:
    """The classes are in NumPy's order. They are found by hashing, since sorting much text is slow."""

    def __init__(self, y: Any) -> None:
        if y is None:
            raise ValueError("requires y to be passed, but the target y is None")
        self._y = y
        values = np.asarray(y)
        self._is_indicator = values.ndim == 2 and values.shape[1] > 1
        if values.ndim != 1:
            values = check_target_type(values) if self._is_indicator else values.ravel()
        codes, found = pd.factorize(values)
        if gaps := np.count_nonzero(codes < 0):
            raise ValueError(f"y has no label in {gaps} of its rows; leave those out")
        if len({isinstance(name, str) for name in found}) > 1:
            raise ValueError("y mixes numbers and text")
        self.classes: NDArray[Any]
        self.classes, places = np.unique(np.array(found.tolist()), return_inverse=True)
        self.codes: NDArray[np.intp] = places[codes]
        if type_of_target(self.classes[:20]) == "continuous":
            raise ValueError("Unknown label type: continuous. y must hold classes")
        if len(self.classes) < 2:
            raise ValueError("y has only one class, and two are needed")

    def values(self) -> NDArray[Any]:
        return self.classes[self.codes]

    def with_new(self, codes: NDArray[np.intp]) -> Any:
        """Each new label is taken from a real row that has it."""
        rows = np.arange(len(self.codes))
        a_row_of = np.empty(len(self.classes), np.intp)
        a_row_of[self.codes] = rows
        whole = _safe_indexing(self._y, np.concatenate([rows, a_row_of[codes]]))
        if isinstance(whole, pd.Series | pd.DataFrame):
            return whole.reset_index(drop=True)
        return whole.ravel() if isinstance(whole, np.ndarray) and not self._is_indicator else whole
