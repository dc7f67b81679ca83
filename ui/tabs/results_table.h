#pragma once

#include "core/evaluate/outcome.h"

#include <QString>

class QLabel;

namespace ballast {

class PanelTable;

// The results of a cross-validation on one data set, in the window.

/// A row for each method. That of the reference is underlined.
void fillResultsTable(PanelTable& table, const EvaluationResults& results,
                      const std::vector<Score>& scores, Qt::Orientation methodsRun);

/// The remarks and the first note, with all the notes as a tooltip.
void showRemarks(QLabel& label, const EvaluationResults& results);

} // namespace ballast
