#pragma once

#include "core/evaluate/outcome.h"
#include "core/scene/figure_settings.h"

namespace ballast {

struct SweepMap;

enum class TableFormat { Text, Csv, Markdown, Latex, Json };
/// The ids are the endings of their files.
inline constexpr std::array tableFormats{
    Named<TableFormat>{TableFormat::Csv, "csv", "CSV"},
    Named<TableFormat>{TableFormat::Markdown, "md", "Markdown"},
    Named<TableFormat>{TableFormat::Latex, "tex", "LaTeX"},
    Named<TableFormat>{TableFormat::Json, "json", "JSON"},
    Named<TableFormat>{TableFormat::Text, "txt", "Text"}};

/// By the path's ending. Throws InputError.
TableFormat tableFormatOf(const std::string& path);

/// CSV and JSON hold every score, whatever `scores` and the settings' table say. Their fields are a
/// promise to scripts.
std::string writeResults(const EvaluationResults& results, const std::vector<Score>& scores,
                         TableFormat format, const FigureSettings& settings = {});

/// What will not look as it should in that table.
Notes warningsOnTable(const EvaluationResults& results, const std::vector<Score>& scores,
                      TableFormat format, const FigureSettings& settings);

/// A line for each held-out row of each outcome and repeat.
std::string predictionsCsv(const EvaluationResults& results);

/// A line for each finished cell: the two values, then every measure.
std::string sweepCsv(const SweepMap& map);

} // namespace ballast
