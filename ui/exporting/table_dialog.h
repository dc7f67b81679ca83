#pragma once

#include "core/evaluate/outcome.h"

class QWidget;

namespace ballast {

class Document;

enum class TableOf { Scores, Verdict };

/// Opens a dialog that edits the scene's table settings beside the table as it will be, and writes
/// or copies it. It is of these results, even if more arrive meanwhile.
void exportTable(const EvaluationResults& results, TableOf kind, Document& document,
                 QWidget& window);

} // namespace ballast
