"""Arrays and frames as the engine's columns, and its rows back in their types."""

import warnings
from dataclasses import dataclass
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from pandas.api import types
from scipy import sparse

from ballast import _engine
from ballast._labels import Labels
from ballast._settings import BallastWarning

Numbers: TypeAlias = NDArray[np.float64]
Rows: TypeAlias = NDArray[np.intp]

NUMBER_OBJECTS = ("integer", "floating", "mixed-integer-float", "integer-na", "decimal")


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


def read_numbers(cells: "pd.Series[Any]") -> Column:
    values = cells.to_numpy(dtype=np.float64, na_value=np.nan)
    if cells.dtype in (np.float32, pd.Float32Dtype()):
        # Widened, 23.9 has become 23.899999618.
        shortest = (values.round(decimals) for decimals in range(7))
        values = next((rounded for rounded in shortest
                       if np.array_equal(rounded.astype(np.float32), values, equal_nan=True)), values)
    return Column(_engine.ColumnType.NUMBERS, values)


def read_categories(name: object, cells: "pd.Series[Any]") -> Column:
    try:
        codes, values = pd.factorize(cells)
    except TypeError as error:
        raise ValueError(f"column {name!r} holds neither numbers nor categories: {error}") from None
    orders = [category_order(value) for value in values]
    numbers = sum(is_word == 0 for is_word, _, _ in orders)
    if numbers > max(20, 0.9 * len(orders)) and not isinstance(cells.dtype, pd.CategoricalDtype):
        warnings.warn(f"column {name!r} holds numbers as text, so each is a category; convert it with "
                      "pd.to_numeric if they are quantities", BallastWarning, stacklevel=2)
    places = np.argsort(sorted(range(len(orders)), key=orders.__getitem__))
    is_flag = sorted(word for _, _, word in orders) in _engine.flag_words()
    return Column(_engine.ColumnType.FLAG if is_flag else _engine.ColumnType.UNORDERED,
                  np.append(places, np.nan)[codes])


def read_column(name: object, cells: "pd.Series[Any]") -> Column:
    dtype = cells.dtype
    if isinstance(dtype, pd.CategoricalDtype) and dtype.ordered:
        codes = cells.cat.codes.to_numpy()
        return Column(_engine.ColumnType.ORDERED, np.where(codes < 0, np.nan, codes))
    if types.is_numeric_dtype(dtype) and not types.is_complex_dtype(dtype):
        return read_numbers(cells)
    if types.is_object_dtype(dtype) and types.infer_dtype(cells) in NUMBER_OBJECTS:
        return read_numbers(cells)
    if isinstance(dtype, pd.CategoricalDtype) or types.is_string_dtype(dtype):
        return read_categories(name, cells)
    raise ValueError(f"column {name!r} has the type {dtype}; make it a number or a category, or leave it out")


def read_columns(frame: pd.DataFrame) -> list[Column]:
    return [read_column(name, cells) for name, cells in frame.items()]


def engine_input(frame: pd.DataFrame, columns: list[Column], labels: Labels) -> _engine.Input:
    if len(labels.codes) != len(frame):
        raise ValueError(f"X has {len(frame)} rows, and y has {len(labels.codes)}")
    data = _engine.Input(labels.codes, [str(name) for name in labels.classes])
    for name, column in zip(frame.columns, columns):
        data.add_column(str(name), column.type, column.values)
    return data


def new_cells(cells: "pd.Series[Any]", column: Column, values: Numbers) -> "pd.Series[Any]":
    if column.type == _engine.ColumnType.NUMBERS:
        is_whole = cells.dtype == object and types.infer_dtype(cells) in ("integer", "integer-na")
        return pd.Series(values, dtype="Int64" if is_whole else None).astype(cells.dtype)
    # Each category, and the gap, is taken from a real row that has it.
    known, first_rows = np.unique(column.values, return_index=True)
    return cells.iloc[first_rows[np.searchsorted(known, values)]]


def with_cells(cells: "pd.Series[Any]", column: Column, values: Numbers) -> "pd.Series[Any]":
    joined: pd.Series[Any]
    if isinstance(cells.dtype, np.dtype) and cells.dtype.kind in "biuf":
        joined = pd.Series(np.concatenate([cells.to_numpy(), values.astype(cells.dtype)]))
    else:
        joined = pd.concat([cells, new_cells(cells, column, values)], ignore_index=True).astype(cells.dtype)
    return joined


def with_rows(X: Any, frame: pd.DataFrame, columns: list[Column], rows: Numbers) -> Any:
    """X, of its own type, with the engine's rows beneath."""
    if sparse.issparse(X):
        return sparse.vstack([X, type(X)(rows.astype(X.dtype))], format=X.format)
    if isinstance(X, np.ndarray) and X.dtype.kind in "biuf":
        return np.concatenate([X, rows.astype(X.dtype)])
    whole = pd.DataFrame({place: with_cells(cells, columns[place], rows[:, place])
                          for place, (_, cells) in enumerate(frame.items())}, copy=False)
    whole.columns = frame.columns
    if isinstance(X, pd.DataFrame):
        return whole
    return whole.to_numpy(dtype=X.dtype) if isinstance(X, np.ndarray) else whole.to_numpy(object).tolist()
