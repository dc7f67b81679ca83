#pragma once

#include "core/base/note.h"
#include "core/evaluate/outcome.h"

namespace ballast {

// What is said beneath a table of results. There must be at least one outcome.

/// Some method had more than one setting to choose from.
bool isTuned(const EvaluationResults& results);

/// The ± of a table's cells.
double shownSd(const EvaluationResults& results, const Outcome& outcome, Score score);

/// The protocol and all that differs from the defaults, in sentences, after a warning if the work
/// is unfinished or the data may leak.
std::string basisOf(const EvaluationResults& results);

/// Those of its sentences that say why the scores may mislead. No caption or footnote of the
/// author's takes their place.
std::string caveatsOn(const EvaluationResults& results);
/// `basisOf`, with the meaning of the figures and the marks.
std::string remarksOn(const EvaluationResults& results);

/// The protocol's notes and each method's, saying whose they are.
Notes notesOnMethods(const EvaluationResults& results);
/// The same, after the leaks.
Notes notesOn(const EvaluationResults& results);

/// For each data set that has a recipe to judge, a paragraph on whether it helps.
std::vector<std::string> verdictsOn(const EvaluationResults& results);

} // namespace ballast
