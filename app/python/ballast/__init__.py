"""Oversampling by optimal transport (OTOS) and other methods, as imbalanced-learn samplers."""

from ballast import _engine, _methods
from ballast._compare import Comparison, compare
from ballast._methods import *  # noqa: F401, F403
from ballast._metric import LearnedMetric
from ballast._pictures import Figure, figure, show
from ballast._sampler import Oversampler
from ballast._settings import BallastWarning

__version__: str = _engine.VERSION
__all__ = ["BallastWarning", "Comparison", "Figure", "LearnedMetric", "Oversampler", "compare", "figure",
           "show"]
__all__ += _methods.__all__
