#include "core/report/resampled_csv.h"

#include "core/base/parallel.h"
#include "core/io/csv_cell.h"

#include <algorithm>

namespace ballast {
namespace {

std::string csvLine(std::vector<std::string> cells) {
    std::ranges::transform(cells, cells.begin(), csvCell);
    return joined(cells, ",") + '\n';
}

/// The cells that follow the table's own.
std::vector<std::string> addedCells(const RowCells& cells, Index row, Index realRows,
                                    const CsvOptions& options) {
    std::vector<std::string> added{row < realRows ? "0" : "1"};
    if (options.provenance) {
        std::vector<std::string> rows;
        std::vector<std::string> weights;
        for (const Parent& parent : row < realRows
                                        ? std::vector<Parent>()
                                        : cells.synthetic().realParentsOf(row - realRows)) {
            rows.push_back(std::to_string(parent.row));
            weights.push_back(formatExact(parent.weight));
        }
        added.insert(added.end(), {joined(rows, " "), joined(weights, " ")});
    }
    return added;
}

void noteWeights(const Resampling& resampling, Notes& notes) {
    if (!resampling.weightsByClass.empty()) {
        notes.push_back(Note::warning(
            "the file holds no weights; weigh each class against the rest when you train"));
    } else if (resampling.weighsClasses()) {
        notes.push_back(Note::warning(
            "the file holds no weights; train with a weight of {} on each minority row "
            "and {} on each majority row",
            formatBrief(resampling.weights.minority), formatBrief(resampling.weights.majority)));
    }
}

} // namespace

std::vector<std::string> resampledHeader(const Workspace& workspace, const CsvOptions& options) {
    std::vector<std::string> added{"synthetic"};
    if (options.provenance) {
        added.insert(added.end(), {"parents", "weights"});
    }
    const std::vector<ColumnUse>& columns = workspace.selection.columns;
    std::vector<std::string> names;
    for (const ColumnUse& column : columns) {
        std::string& name = names.emplace_back(column.name);
        for (bool clash = std::ranges::count(added, name) > 0; clash;) {
            name += "_input";
            clash = std::ranges::count(columns, name, &ColumnUse::name) > 0;
        }
    }
    names.insert(names.end(), added.begin(), added.end());
    return names;
}

std::vector<std::string> resampledRow(const RowCells& cells, Index row, Index realRows,
                                      const CsvOptions& options) {
    std::vector<std::string> all = cells[row];
    std::ranges::move(addedCells(cells, row, realRows, options), std::back_inserter(all));
    return all;
}

void writeResampledCsv(const Workspace& workspace, const Resampling& resampling,
                       const CsvOptions& options, const TextSink& sink, const Progress& progress) {
    const RowCells cells(workspace, resampling);
    sink(csvLine(resampledHeader(workspace, options)));
    const Indices rows = resampling.keptRows();
    constexpr Index rowsInPart = 480;
    std::vector<std::string> parts(32);
    for (Index first = 0; first < std::ssize(rows); first += rowsInPart * std::ssize(parts)) {
        progress.report(first, std::ssize(rows));
        const Index count =
            std::min(std::ssize(parts), (std::ssize(rows) - first - 1) / rowsInPart + 1);
        inParallel(count, [&](Index part) {
            // RowCells remembers what it has worked out, so each thread needs a copy.
            const RowCells own = cells; // NOLINT(performance-unnecessary-copy-initialization)
            std::string lines = std::move(parts[part]);
            lines.clear();
            const Index start = first + part * rowsInPart;
            for (Index i = start; i < std::min(start + rowsInPart, std::ssize(rows)); ++i) {
                throwIfCancelled(progress.stop);
                own.forEach(rows[i], [&](std::string_view cell) {
                    appendCsvCell(lines, cell);
                    lines += ',';
                });
                lines += csvLine(addedCells(own, rows[i], resampling.realRows, options));
            }
            parts[part] = std::move(lines);
        });
        std::for_each_n(parts.begin(), count, sink);
    }
}

std::string resampledCsv(const Workspace& workspace, const Resampling& resampling,
                         const CsvOptions& options, const Progress& progress) {
    return wholeTextOf([&](const TextSink& sink) {
        writeResampledCsv(workspace, resampling, options, sink, progress);
    });
}

Notes resampledCsvNotes(const Workspace& workspace, const Recipe& recipe,
                        const Resampling& resampling) {
    Notes notes;
    noteWeights(resampling, notes);
    const Index lost = std::ranges::count_if(resampling.removed, [&](Index row) {
        return row < resampling.realRows && workspace.working.isMinority(row);
    });
    if (lost > 0 && !workspace.working.keepsClassesApart()) {
        notes.push_back(Note::warning("cleaning left out {}", counted(lost, "real minority row")));
    }
    if (recipe.learnsMetric() && !resampling.usedMetric) {
        notes.push_back(
            Note::warning("the metric shapes the classifier, and not these rows; the SMOTE family "
                          "uses it with distance=learned"));
    }
    return notes;
}

} // namespace ballast
