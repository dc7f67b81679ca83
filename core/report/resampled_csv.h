#pragma once

#include "core/base/note.h"
#include "core/io/text_source.h"
#include "core/pipeline/resampling.h"
#include "core/report/csv_options.h"
#include "core/results/rows/row_cells.h"
#include "core/tables/workspace.h"

namespace ballast {

/// The rows as the file has them: the input's columns in its order and units, then `synthetic`, and
/// perhaps `parents` and `weights`. An input that has those already keeps what they say of its
/// rows. For one thread at a time.
class ResampledRows {
public:
    ResampledRows(const Workspace& workspace, const Resampling& resampling,
                  const CsvOptions& options);

    std::vector<std::string> header() const;
    /// The row is in the resampling's numbering.
    std::vector<std::string> operator[](Index row) const;
    /// The same cells, each for the length of a call.
    void forEachCell(Index row, const std::function<void(std::string_view)>& onCell) const;

private:
    const Workspace& workspace_;
    RowCells cells_;
    bool provenance_;
    /// By column of the input: an earlier resampling added it.
    std::vector<bool> isEarlierMarks_;
    /// That column of the input. The weights follow it.
    std::optional<Index> earlierParents_;
};

/// The rows in use come first.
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
