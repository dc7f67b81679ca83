#pragma once

#include "core/evaluate/outcome.h"
#include "ui/figure/chart/chart.h"

namespace ballast {

/// The judged recipe beside its baselines under both classifiers, with 95% intervals, beneath the
/// answer. The results must be of one data set, with a recipe to judge.
Chart verdictChart(const EvaluationResults& results);

} // namespace ballast
