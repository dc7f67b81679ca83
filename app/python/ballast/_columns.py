"""Arrays and frames as the engine's columns, and its rows back in their types."""

from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api import types
from scipy import sparse

from ballast import _engine

Numbers: TypeAlias = NDArray[np.float64]
Rows: TypeAlias = NDArray[np.intp]


@dataclass(frozen=True)
class Column:
    type: _engine.ColumnType
    # NaN is a gap. A category is its number.
    values: Numbers


def as_frame(X: Any) -> pd.DataFrame:
    if isinstance(X, pd.DataFrame):
        frame = X
    else:
        array = X.toarray() if sparse.issparse(X) else np.asarray(X)
        if array.ndim != 2:
            raise ValueError(f"X must have a row for each sample and a column for each feature, "
                             f"but its shape is {array.shape}")
        if array.dtype.kind == "U" and not isinstance(X, np.ndarray):
            # NumPy would turn the numbers in a list of mixed rows into text.
            array = np.asarray(X, dtype=object)
        frame = pd.DataFrame(array, copy=False).infer_objects()
    if frame.empty:
        raise ValueError(f"X is empty: its shape is {frame.shape}")
    return frame


def category_order(value: object) -> tuple[int, float, str]:
    """As in the program: numbers first, and then words."""
    try:
        return 0, float(str(value)), ""
    except ValueError:
        return 1, 0, str(value).casefold()


def read_column(name: object, cells: "pd.Series[Any]") -> Column:
    dtype = cells.dtype
    if isinstance(dtype, pd.CategoricalDtype) and dtype.ordered:
        codes = cells.cat.codes.to_numpy()
        return Column(_engine.ColumnType.ORDERED, np.where(codes < 0, np.nan, codes))
    if types.is_numeric_dtype(dtype) and not types.is_complex_dtype(dtype):
        return Column(_engine.ColumnType.NUMBERS, cells.to_numpy(dtype=np.float64, na_value=np.nan))
    if isinstance(dtype, pd.CategoricalDtype) or types.is_string_dtype(dtype):
        codes, values = pd.factorize(cells)
        places = np.argsort(sorted(range(len(values)), key=lambda i: category_order(values[i])))
        return Column(_engine.ColumnType.UNORDERED, np.append(places, np.nan)[codes])
    raise ValueError(f"column {name!r} has the type {dtype}; make it a number or a category, or leave it out")


def read_columns(frame: pd.DataFrame) -> list[Column]:
    return [read_column(name, cells) for name, cells in frame.items()]


def engine_input(frame: pd.DataFrame, columns: list[Column], y: NDArray[Any]) -> _engine.Input:
    if len(y) != len(frame):
        raise ValueError(f"X has {len(frame)} rows, and y has {len(y)}")
    classes, labels = np.unique(y, return_inverse=True)
    if len(classes) < 2:
        raise ValueError(f"y has only one class, {str(classes[0])!r}, and two are needed")
    data = _engine.Input(labels.astype(np.intp), [str(name) for name in classes])
    for name, column in zip(frame.columns, columns):
        data.add_column(str(name), column.type, column.values)
    return data


def new_cells(cells: "pd.Series[Any]", column: Column, values: Numbers) -> "pd.Series[Any]":
    if column.type == _engine.ColumnType.NUMBERS:
        return pd.Series(values).astype(cells.dtype)
    # Each category, and the gap, is taken from a real row that has it.
    known, first_rows = np.unique(column.values, return_index=True)
    return cells.iloc[first_rows[np.searchsorted(known, values)]]


def with_rows(X: Any, frame: pd.DataFrame, columns: list[Column], rows: Numbers) -> Any:
    """X, of its own type, with the engine's rows beneath."""
    if sparse.issparse(X):
        return sparse.vstack([X, type(X)(rows.astype(X.dtype))], format=X.format)
    if isinstance(X, np.ndarray) and X.dtype.kind in "biuf":
        return np.concatenate([X, rows.astype(X.dtype)])
    whole = pd.concat(
        [pd.concat([cells, new_cells(cells, column, values)], ignore_index=True).astype(cells.dtype)
         for (_, cells), column, values in zip(frame.items(), columns, rows.T)], axis="columns")
    whole.columns = frame.columns
    if isinstance(X, pd.DataFrame):
        return whole
    return whole.to_numpy(dtype=X.dtype if isinstance(X, np.ndarray) else None)
