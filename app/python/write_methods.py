"""Writes ballast/_methods.py: a class for each oversampler and metric in the catalogue.

The build runs it, so that the classes have real signatures, types and docstrings.
"""

import re
import sys
import textwrap
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

# The package is not whole until this has run.
if TYPE_CHECKING:
    from ballast import _engine
else:
    import _engine


@dataclass(frozen=True)
class Argument:
    name: str
    annotation: str
    default: object
    help: str


SEED = Argument("random_state", "RandomState", None,
                "A whole number gives the result of the program with that --seed.")
STRATEGY = Argument("sampling_strategy", "Strategy", "auto",
                    "Which classes to add to, and up to what size, as in imbalanced-learn.")
SCALE = Argument("scale", "str", "standard",
                 "How the columns are scaled for the work: 'standard', 'minmax', 'symmetric' or 'none'. "
                 "The rows come back in their own units.")


def class_name(method: _engine.Method) -> str:
    words = re.split(r"[ -]", method.name.replace("α", "Alpha").replace("β", "Beta"))
    return "".join(word[0].upper() + word[1:] for word in words)


def argument_name(key: str) -> str:
    # To scikit-learn, lambda_ would be a fitted attribute.
    return "lam" if key == "lambda" else re.sub(r"\W", "_", key)


def argument_of(parameter: _engine.Parameter) -> Argument:
    default: object = "auto" if parameter.default is None else parameter.default
    annotation = "int" if parameter.whole else "float"
    if parameter.choices:
        annotation = "str"
    elif parameter.default is None or parameter.takes_words:
        annotation += " | str"
    if parameter.whole and isinstance(default, float):
        default = int(default)
    return Argument(argument_name(parameter.key), annotation, default,
                    f"{parameter.help.rstrip('.')}. It must be {parameter.allowed}.")


def docstring(method: _engine.Method, arguments: list[Argument]) -> str:
    idea, formula, weakness, citation = method.card
    entries = [f"{one.name} : default={one.default!r}\n{textwrap.indent(textwrap.fill(one.help), '    ')}"
               for one in arguments]
    return "\n\n".join([method.summary, textwrap.fill(idea), textwrap.indent(formula, "    "),
                        textwrap.fill(weakness), "Parameters\n----------\n" + "\n".join(entries),
                        "References\n----------\n" + textwrap.fill(citation)])


def class_source(method: _engine.Method, base: str, shared: list[Argument]) -> str:
    own = [parameter for parameter in method.parameters if parameter.key != "ratio"]
    arguments = shared + [argument_of(parameter) for parameter in own]
    keys = {argument_name(parameter.key): parameter.key for parameter in own}
    return "\n".join([
        f"class {class_name(method)}({base}):",
        f"    {docstring(method, arguments)!r}",
        "",
        f"    _id = {method.id!r}",
        f"    _keys = {keys!r}",
        "",
        "    def __init__(",
        "        self,",
        "        *,",
        *[f"        {one.name}: {one.annotation} = {one.default!r}," for one in arguments],
        "    ) -> None:",
        *[f"        self.{one.name} = {one.name}" for one in arguments]])


def oversample_argument(metric: _engine.Method) -> Argument:
    weighs_synthetic = any("synthetic" in parameter.key for parameter in metric.parameters)
    return Argument("oversample", "bool", weighs_synthetic,
                    "Whether to learn from SMOTE's points too. They are used for nothing else.")


def main(path: Path) -> None:
    samplers, metrics = _engine.oversamplers(), _engine.metrics()
    parts = ['"""Written by the build, from the catalogue."""\n\n'
             "from ballast._metric import LearnedMetric\n"
             "from ballast._sampler import Oversampler, Strategy\n"
             "from ballast._settings import RandomState\n\n"
             f"__all__ = {[class_name(method) for method in samplers + metrics]!r}",
             *[class_source(one, "Oversampler", [STRATEGY, SEED, SCALE]) for one in samplers],
             *[class_source(one, "LearnedMetric", [SEED, oversample_argument(one)]) for one in metrics]]
    path.write_text("\n\n\n".join(parts) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
