"""Data and samplers as files and options for the program."""

import re
import shutil
import tempfile
import weakref
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Protocol, TypeAlias

import numpy as np
import pandas as pd
from sklearn.base import clone
from sklearn.utils import _safe_indexing, column_or_1d

from ballast._columns import Rows, as_frame, engine_input, read_columns
from ballast._labels import Labels
from ballast._program import find_program
from ballast._sampler import Oversampler


class Resampler(Protocol):
    def fit_resample(self, X: Any, y: Any) -> tuple[Any, Any]: ...


# Text is a method as the program takes it, such as "smote+enn".
Sampler: TypeAlias = Resampler | str
Samplers: TypeAlias = Sampler | Sequence[Sampler] | Mapping[str, Sampler]

DATA_FILE = "data.csv"
PART_COLUMN = "ballast_part"


def by_name(samplers: Samplers) -> list[tuple[str | None, Sampler]]:
    """The name is None unless one was given."""
    named: list[tuple[str | None, Sampler]]
    if isinstance(samplers, Mapping):
        named = [(str(name), sampler) for name, sampler in samplers.items()]
    elif isinstance(samplers, str) or not isinstance(samplers, Sequence):
        named = [(None, samplers)]
    else:
        named = [(None, sampler) for sampler in samplers]
    if not named:
        raise ValueError("give at least one sampler")
    for _, sampler in named:
        if isinstance(sampler, type) or not (isinstance(sampler, str) or hasattr(sampler, "fit_resample")):
            raise ValueError(f"a sampler is a method's id or an object with fit_resample, not {sampler!r}")
    return named


def as_method(sampler: Sampler) -> str | None:
    """None unless the program can run it by itself."""
    if isinstance(sampler, str):
        return sampler
    # A subclass may do anything.
    if not (isinstance(sampler, Oversampler) and type(sampler).__module__ == "ballast._methods"):
        return None
    settings = sampler._settings()
    if isinstance(sampler.sampling_strategy, float):
        settings["ratio"] = sampler.sampling_strategy
    elif sampler.sampling_strategy not in ("auto", "not majority"):
        return None
    if sampler.scale != "standard":
        return None
    return sampler._id + ":" + ",".join(f"{key}={value}" for key, value in settings.items())


def header_of(name: object) -> str:
    """The program would take a number for a column's position."""
    return f"x{name}" if re.fullmatch(r"[-+.\de ]*\d", str(name)) else str(name)


class Handover:
    """A private folder with X and y, which lasts as long as this object."""

    def __init__(self, X: Any, y: Any, samplers: Samplers, seed: int | None, groups: Any = None) -> None:
        find_program()
        self.samplers = by_name(samplers)
        self._X, self._y = X, y
        self._frame = as_frame(X)
        kinds = engine_input(self._frame, read_columns(self._frame), Labels(y)).kinds()
        self._headers = [header_of(name) for name in self._frame.columns]
        if len(set(self._headers)) < len(self._headers):
            raise ValueError("two columns of X have the same name")
        self._label = self._spare_name(getattr(y, "name", None) or "label")
        self.folder = Path(tempfile.mkdtemp(prefix="ballast-"))
        weakref.finalize(self, shutil.rmtree, self.folder, ignore_errors=True)

        table = self._table(self._frame, y)
        if seed is None:
            states = (getattr(sampler, "random_state", None) for _, sampler in self.samplers)
            seed = next((int(state) for state in states if isinstance(state, int | np.integer)), 0)
        self.options = ["--separator=comma", "--decimal=point", "--header=yes", f"--label={len(kinds) + 1}",
                        "--classes=all", f"--seed={seed}",
                        *(f"--kind={place}={kind}" for place, kind in enumerate(kinds, start=1))]
        if groups is not None:
            table[self._spare_name("group")] = pd.factorize(column_or_1d(groups))[0]
            self.options.append(f"--groups={table.shape[1]}")
        table.to_csv(self.folder / DATA_FILE, index=False)

    def _spare_name(self, wanted: object) -> str:
        name = header_of(wanted)
        while name in self._headers:
            name += "_"
        return name

    def _table(self, X: Any, y: Any) -> pd.DataFrame:
        """X must have the columns of the data."""
        frame = as_frame(X)
        if frame.shape[1] != len(self._headers):
            raise ValueError(f"a sampler returned {frame.shape[1]} columns for {len(self._headers)}")
        if isinstance(X, pd.DataFrame) and set(X.columns) == set(self._frame.columns):
            frame = frame[self._frame.columns]
        columns = {}
        for header, dtype, (_, cells) in zip(self._headers, self._frame.dtypes, frame.items()):
            if isinstance(dtype, pd.CategoricalDtype) and dtype.ordered:
                cells = cells.astype(dtype).cat.codes.where(cells.notna())
            is_number = pd.api.types.is_numeric_dtype(cells.dtype)
            columns[header] = cells.to_numpy(np.float64, na_value=np.nan) if is_number else cells.to_numpy()
        table = pd.DataFrame(columns)
        table[self._label] = column_or_1d(y)
        return table

    def methods(self, parts: Iterable[Rows] | None = None) -> list[str]:
        """The samplers as options. Any that is not Ballast's is run here, on all rows or on each part."""
        all_parts = None if parts is None else list(parts)
        return ["--method=" + (as_method(sampler) or self._give(place, name, sampler, all_parts))
                for place, (name, sampler) in enumerate(self.samplers)]

    def _give(self, place: int, name: str | None, sampler: Sampler, parts: list[Rows] | None) -> str:
        # The panel goes by the file's name, in which a comma or a plus would end the option.
        name = name or type(sampler).__name__ + (" in Python" if isinstance(sampler, Oversampler) else "")
        title = re.sub(r"[^\w()=' -]", " ", name).strip()[:60] or "Yours"
        path = Path(str(place), title + ".csv")
        (self.folder / path.parent).mkdir()
        with open(self.folder / path, "w", encoding="utf-8", newline="") as file:
            for number, rows in enumerate(parts or [np.arange(len(self._frame))], start=1):
                table = self._table(*clone(sampler, safe=False).fit_resample(
                    _safe_indexing(self._X, rows), _safe_indexing(self._y, rows)))
                if parts:
                    table[PART_COLUMN] = number
                table.to_csv(file, index=False, header=number == 1)
        return f"given:file={path}"
