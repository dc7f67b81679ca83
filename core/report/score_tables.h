#pragma once

#include "core/evaluate/outcome.h"
#include "core/report/text_table.h"

// Results as tables for people. There must be at least one outcome.
namespace ballast {

/// A method's label for a reader who sees no list of methods: "No resampling" for "None".
std::string spelledOut(const std::string& label);

std::vector<Score> allScores();
/// Without those that no outcome has.
std::vector<Score> scoresAmong(std::vector<Score> scores, const EvaluationResults& results);

/// A row for each method: its scores with the marks of the t-test, any published figures, and what
/// tuning chose.
TextTable scoreTable(const EvaluationResults& results, const std::string& data,
                     const std::vector<Score>& scores);

/// The counts of each method, summed over the test parts.
TextTable confusionTable(const EvaluationResults& results, const std::string& data);

/// All that there is to show. For several data sets that includes one table of the leading score
/// with ranks and times, and one of wins, ties and losses.
std::vector<TextTable> tablesOf(const EvaluationResults& results, const std::vector<Score>& scores);

/// These scores in this order, and no others: a table for each data set, or for one score on
/// several data sets, one with a column for each. Throws InputError if no outcome has one of them.
std::vector<TextTable> chosenTables(const EvaluationResults& results,
                                    const std::vector<Score>& scores);

} // namespace ballast
