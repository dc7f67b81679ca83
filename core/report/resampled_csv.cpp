#include "core/report/resampled_csv.h"

#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/io/csv_cell.h"
#include "core/tables/columns/own_columns.h"

#include <algorithm>

namespace ballast {
namespace {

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

ResampledRows::ResampledRows(const Workspace& workspace, const Resampling& resampling,
                             const CsvOptions& options)
    : workspace_(workspace), cells_(workspace, resampling), provenance_(options.provenance),
      isEarlierMarks_(workspace.table->columns.size()) {
    const Table& table = *workspace.table;
    const Reading& reading = workspace.spec.reading;
    const Selection& selection = workspace.selection;
    for (const Index column : markColumnsOf(table, reading, selection.labelColumn)) {
        isEarlierMarks_[column] = true;
        const auto isUnusedAndOurs = [&](Index other, const char* name) {
            return other < std::ssize(table.columns) && table.columns[other].name == name &&
                   contains(selection.ignored, other, &IgnoredColumn::column);
        };
        if (isUnusedAndOurs(column + 1, "parents") && isUnusedAndOurs(column + 2, "weights")) {
            earlierParents_ = column + 1;
            isEarlierMarks_[column + 1] = isEarlierMarks_[column + 2] = true;
        }
    }
}

std::vector<std::string> ResampledRows::header() const {
    std::vector<std::string> added{"synthetic"};
    if (provenance_ || earlierParents_) {
        added.insert(added.end(), {"parents", "weights"});
    }
    const std::vector<ColumnUse>& columns = workspace_.selection.columns;
    std::vector<std::string> names;
    for (std::size_t i = 0; i < columns.size(); ++i) {
        if (isEarlierMarks_[i]) {
            continue;
        }
        std::string& name = names.emplace_back(columns[i].name);
        for (bool clash = contains(added, name); clash;) {
            name += "_input";
            clash = contains(columns, name, &ColumnUse::name);
        }
    }
    names.insert(names.end(), added.begin(), added.end());
    return names;
}

void ResampledRows::forEachCell(Index row,
                                const std::function<void(std::string_view)>& onCell) const {
    std::size_t column = 0;
    cells_.forEach(row, [&](std::string_view cell) {
        if (!isEarlierMarks_[column++]) {
            onCell(cell);
        }
    });
    const Table& table = *workspace_.table;
    const Index point = row - std::ssize(workspace_.selection.rows);
    const Index tableRow = point < 0 ? workspace_.selection.rows[row] : table.rows();
    const bool isInTable = tableRow < table.rows();
    onCell(point >= 0 || (isInTable && workspace_.selection.synthetic[tableRow]) ? "1" : "0");
    if (earlierParents_ && isInTable) {
        onCell(table.columns[*earlierParents_].cells[tableRow]);
        onCell(table.columns[*earlierParents_ + 1].cells[tableRow]);
    } else if (provenance_ || earlierParents_) {
        const std::vector<Parent> parents =
            point < 0 ? std::vector<Parent>() : cells_.synthetic().realParentsOf(point);
        onCell(joined(
            transformed(parents, [](const Parent& parent) { return std::to_string(parent.row); }),
            " "));
        onCell(joined(
            transformed(parents, [](const Parent& parent) { return formatExact(parent.weight); }),
            " "));
    }
}

std::vector<std::string> ResampledRows::operator[](Index row) const {
    std::vector<std::string> cells;
    forEachCell(row, [&](std::string_view cell) { cells.emplace_back(cell); });
    return cells;
}

void writeResampledCsv(const Workspace& workspace, const Resampling& resampling,
                       const CsvOptions& options, const TextSink& sink, const Progress& progress) {
    const ResampledRows cells(workspace, resampling, options);
    sink(joined(transformed(cells.header(), csvCell), ",") + '\n');
    const Indices rows = resampling.keptRows();
    constexpr Index rowsInPart = 480;
    std::vector<std::string> parts(32);
    for (Index first = 0; first < std::ssize(rows); first += rowsInPart * std::ssize(parts)) {
        progress.report(first, std::ssize(rows));
        const Index count =
            std::min(std::ssize(parts), (std::ssize(rows) - first - 1) / rowsInPart + 1);
        inParallel(count, [&](Index part) {
            // It remembers what it has worked out, so each thread needs a copy.
            const ResampledRows own = cells; // NOLINT(performance-unnecessary-copy-initialization)
            std::string lines = std::move(parts[part]);
            lines.clear();
            const Index start = first + part * rowsInPart;
            for (Index i = start; i < std::min(start + rowsInPart, std::ssize(rows)); ++i) {
                throwIfCancelled(progress.stop);
                own.forEachCell(rows[i], [&](std::string_view cell) {
                    appendCsvCell(lines, cell);
                    lines += ',';
                });
                lines.back() = '\n';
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
