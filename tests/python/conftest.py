import os
import subprocess

import numpy as np
import pandas as pd
import pytest


@pytest.fixture
def patients():
    """A made-up frame with a column of each type, and its labels."""
    random = np.random.default_rng(0)
    size = 300
    y = pd.Series(np.where(np.arange(size) % 7 == 0, "ill", "well"), name="outcome")
    ill = (y == "ill").to_numpy()
    frame = pd.DataFrame({
        "age": (random.normal(50, 10, size) + 10 * ill).astype(np.int16),
        "bmi": (random.normal(26, 3, size) + 2 * ill).round(1),
        "dose": random.gamma(2, size=size),
        "visits": pd.array(random.integers(0, 30, size), dtype="Int64"),
        "smoker": random.random(size) < 0.3,
        "married": random.choice(["Yes", "No"], size),
        "ward": pd.Categorical(random.choice(["west", "North", "south"], size),
                               ["west", "south", "North", "-"]),
        "pain": pd.Categorical(random.choice(["low", "medium", "high"], size),
                               ["low", "medium", "high"], ordered=True),
        "site": random.choice(["007", "010", "a,b"], size)})
    frame.loc[::5, "bmi"] = np.nan
    frame.loc[[0, 7], "visits"] = pd.NA
    frame.loc[::11, "ward"] = np.nan
    return frame, y


@pytest.fixture
def program(tmp_path):
    def call(*arguments):
        return subprocess.run([os.environ["BALLAST_PROGRAM"], *arguments], cwd=tmp_path, check=True,
                              capture_output=True, text=True).stdout
    return call
