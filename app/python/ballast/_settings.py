"""An estimator's arguments as the engine's settings, and the engine's notes as warnings."""

import numbers
import warnings
from collections.abc import Iterable
from typing import ClassVar, TypeAlias

import numpy as np
from sklearn.utils import check_random_state

from ballast import _engine

RandomState: TypeAlias = int | np.random.RandomState | None
Settings: TypeAlias = dict[str, float | str]

SEEDS = 2**32
PARAMETERS: dict[str, dict[str, _engine.Parameter]] = {
    method.id: {parameter.key: parameter for parameter in method.parameters}
    for method in _engine.oversamplers() + _engine.metrics()}


class BallastWarning(UserWarning):
    """Something that may change what you conclude."""


class FromCatalogue:
    _id: ClassVar[str]
    # By argument: its parameter's key.
    _keys: ClassVar[dict[str, str]]
    random_state: RandomState

    def _settings(self) -> Settings:
        """Those that are not at their defaults."""
        settings: Settings = {}
        for name, key in self._keys.items():
            parameter = PARAMETERS[self._id][key]
            given = getattr(self, name)
            value = float(given) if isinstance(given, numbers.Real) and not isinstance(given, bool) else given
            is_value = isinstance(value, float | str)
            if is_value and value == ("auto" if parameter.default is None else parameter.default):
                continue
            if not is_value or not parameter.allows(value):
                raise ValueError(f"The {name!r} parameter of {type(self).__name__} must be "
                                 f"{parameter.allowed}. Got {given!r} instead.")
            settings[key] = value
        return settings

    def _seed(self) -> int:
        generator = check_random_state(self.random_state)
        if isinstance(self.random_state, int | np.integer):
            return int(self.random_state)
        return int(generator.randint(SEEDS, dtype=np.int64))


def tell(notes: Iterable[_engine.Note]) -> list[str]:
    """Issues the warnings among the notes, and returns the texts of all."""
    texts = []
    for note in notes:
        texts.append(note.text)
        if note.warns:
            warnings.warn(note.text, BallastWarning, stacklevel=2)
    return texts
