#pragma once

#include "core/base/note.h"
#include "core/io/text_source.h"
#include "core/pipeline/resampling.h"
#include "core/report/csv_options.h"
#include "core/results/rows/row_cells.h"
#include "core/tables/workspace.h"

namespace ballast {

/// The names of the file's columns.
std::vector<std::string> resampledHeader(const Workspace& workspace, const CsvOptions& options);

/// A row of the resampling as the file has it.
std::vector<std::string> resampledRow(const RowCells& cells, Index row, Index realRows,
                                      const CsvOptions& options);

/// The input's columns in its order and units, then `synthetic`. The rows in use come first.
void writeResampledCsv(const Workspace& workspace, const Resampling& resampling,
                       const CsvOptions& options, const TextSink& sink,
                       const Progress& progress = {});
/// The same, whole.
std::string resampledCsv(const Workspace& workspace, const Resampling& resampling,
                         const CsvOptions& options = {}, const Progress& progress = {});

/// What the reader of that file should know, such as that it holds no weights.
Notes resampledCsvNotes(const Workspace& workspace, const Recipe& recipe,
                        const Resampling& resampling);

} // namespace ballast
