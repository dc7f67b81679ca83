#pragma once

#include "core/evaluate/outcome.h"
#include "ui/figure/chart/chart.h"

// Charts of some outcomes on one data set.
namespace ballast {

/// The chart that a tab shows, if it shows one.
ChartSource chartOfTab(Tab tab);

/// `Curves` is the ROC curves with the precision-recall curves beside them. A dot marks each
/// outcome's threshold, and that of the `active` one can be dragged. `basis` says what was scored.
/// Classes that are kept apart get a curve each, against the rest. Throws InputError for a
/// reliability diagram if no outcome has probabilities, and for that or a chart of thresholds with
/// such classes.
Chart scoreChart(ChartKind kind, const std::vector<Outcome>& outcomes, const QString& basis,
                 std::optional<Index> active = {});

/// The same for the results of cross-validation, with their protocol and their caveats.
Chart foldsChart(ChartKind kind, const EvaluationResults& results,
                 std::optional<Index> active = {});

} // namespace ballast
