"""What the oversamplers share."""

import warnings
from collections.abc import Callable, Mapping
from typing import Any, TypeAlias

import numpy as np
from imblearn.over_sampling.base import BaseOverSampler
from imblearn.utils import check_sampling_strategy
from numpy.typing import NDArray
from scipy import sparse
from sklearn.utils.validation import validate_data

from ballast import _engine
from ballast._columns import as_frame, engine_input, read_columns, with_rows
from ballast._labels import Labels
from ballast._settings import PARAMETERS, BallastWarning, FromCatalogue, tell

Strategy: TypeAlias = str | float | Mapping[Any, int] | Callable[[NDArray[Any]], Mapping[Any, int]]


class Parents:
    """A matrix of weights that is worked out when it is first wanted, since it can be large."""

    def __init__(self, results: list[_engine.Result], real_rows: int) -> None:
        self._results = results
        self._matrix = sparse.csr_array((0, real_rows))

    def matrix(self) -> sparse.csr_array:
        parts = [sparse.csr_array(result.parents(), shape=(len(result.rows), self._matrix.shape[1]))
                 for result in self._results]
        self._matrix = sparse.vstack([self._matrix, *parts], format="csr")
        self._results = []
        return self._matrix

    def __getstate__(self) -> dict[str, Any]:
        return {"_results": [], "_matrix": self.matrix()}


class Oversampler(FromCatalogue, BaseOverSampler):  # type: ignore[misc]
    """An imbalanced-learn sampler that adds rows after those of X.

    Attributes
    ----------
    sampling_strategy_ : dict
        How many rows were asked for, by class.
    parameters_ : dict
        The arguments that were in effect, with automatic values and multiples resolved. One that can
        be automatic is an attribute too, such as ``lam_`` and ``epsilon_``.
    mass_ : ndarray of shape (n_samples,)
        For transport: each row's share of the mass.
    parents_ : sparse array of shape (n_new, n_samples)
        The weight of each row of X in each new row. Rows drawn from a model have none.
    notes_ : list of str
        The warnings, and the remarks that were not issued as such.
    """

    sampling_strategy: Strategy
    scale: str
    sampling_strategy_: Mapping[Any, int]
    lam_: float
    epsilon_: float

    def fit(self, X: Any, y: Any) -> "Oversampler":
        """Only checks the input, and works out ``sampling_strategy_``."""
        self._plan(X, y)
        return self

    def fit_resample(self, X: Any, y: Any) -> tuple[Any, Any]:
        """Returns X and y, in their own types, with the new rows after theirs."""
        return self._fit_resample(X, self._plan(X, y))

    def _plan(self, X: Any, y: Any) -> Labels:
        self._validate_params()
        self._settings()
        labels = Labels(y)
        validate_data(self, X=X, y=y, reset=True, skip_check_array=True)
        if isinstance(self.sampling_strategy, str | float):
            counts = check_sampling_strategy(self.sampling_strategy, labels.codes, self._sampling_type)
            self.sampling_strategy_ = {labels.classes[code]: count for code, count in counts.items()}
        else:
            self.sampling_strategy_ = check_sampling_strategy(self.sampling_strategy, labels.values(),
                                                              self._sampling_type)
        return labels

    def _fit_resample(self, X: Any, labels: Labels) -> tuple[Any, Any]:
        frame = as_frame(X)
        columns = read_columns(frame)
        data = engine_input(frame, columns, labels)
        sizes = np.bincount(labels.codes)
        added = {code: int(count) for code, name in enumerate(labels.classes)
                 if (count := self.sampling_strategy_.get(name, 0)) > 0}
        for name in labels.classes[[code for code in added if sizes[code] == 1]]:
            warnings.warn(f"class {str(name)!r} has one row, so its new rows can only copy that",
                          BallastWarning, stacklevel=3)
        largest = int(sizes.argmax())
        to_largest = {largest: added.pop(largest)} if largest in added else {}
        seed = self._seed()
        results = [_engine.resample(data, self._id, self._settings(), counts, str(self.scale), seed)
                   for counts in (added, to_largest) if counts]
        self._keep(results, len(frame))
        rows = np.concatenate([np.empty((0, len(columns))), *(result.rows for result in results)])
        codes = np.concatenate([np.empty(0, np.intp), *(result.labels() for result in results)])
        return with_rows(X, frame, columns, rows), labels.with_new(codes)

    def _keep(self, results: list[_engine.Result], real_rows: int) -> None:
        resolved = results[0].parameters if results else {}
        self.parameters_ = {name: resolved[key] for name, key in self._keys.items() if key in resolved}
        for name, key in self._keys.items():
            if PARAMETERS[self._id][key].default is None:
                setattr(self, name + "_", resolved.get(key, np.nan))
        if results and len(results[0].mass()) > 0:
            self.mass_ = np.average([result.mass() for result in results], axis=0,
                                    weights=[len(result.rows) for result in results])
        else:
            self.__dict__.pop("mass_", None)
        self._parents = Parents(results, real_rows)
        self.notes_ = tell(note for result in results for note in result.notes)

    @property
    def parents_(self) -> sparse.csr_array:
        return self._parents.matrix()

    def __sklearn_tags__(self) -> Any:
        tags = super().__sklearn_tags__()
        tags.input_tags.allow_nan = True
        tags.input_tags.categorical = True
        tags.input_tags.string = True
        return tags
