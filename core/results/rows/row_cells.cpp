#include "core/results/rows/row_cells.h"

#include "core/io/case_folding.h"

#include <algorithm>
#include <cmath>

namespace ballast {

RowCells::RowCells(const Workspace& workspace, const Resampling& resampling)
    : workspace_(workspace), synthetic_(workspace, resampling),
      columns_(workspace.table->columns.size()) {
    const Selection& selection = workspace.selection;
    for (const Field& field : selection.data.schema->fields) {
        for (const Index feature : field.features) {
            ColumnFeatures& column = columns_[selection.features[feature].column];
            column.features.push_back(feature);
            // A number comes before the flags of its codes.
            column.field = column.field ? column.field : &field;
        }
    }
    if (const std::string& order = workspace.spec.reading.grouping.order; !order.empty()) {
        columns_[workspace.table->findColumn(order)].ordersRows = true;
    }
}

std::string_view RowCells::featureCell(const RowView& values, const ColumnFeatures& column,
                                       bool takesGap, NumberBuffer& buffer) const {
    const std::vector<Feature>& features = workspace_.selection.features;
    for (const Index code : column.field->codes) {
        if (values(code) > 0.5) {
            return *features[code].category;
        }
    }
    if (takesGap) {
        return {};
    }
    const Feature& first = features[column.features[0]];
    if (first.category) {
        const Index largest =
            std::ranges::max(column.features, {}, [&](Index j) { return values(j); });
        return values(largest) > 0 ? *features[largest].category : std::string_view();
    }
    const double value = values(column.features[0]);
    if (!first.levels.empty()) {
        return first.levels[std::clamp<Index>(std::lround(value), 0, std::ssize(first.levels) - 1)];
    }
    return formatExactIn(value, buffer);
}

std::vector<std::string> RowCells::operator[](Index row) const {
    std::vector<std::string> cells;
    forEach(row, [&](std::string_view cell) { cells.emplace_back(cell); });
    return cells;
}

void RowCells::forEach(Index row, const std::function<void(std::string_view)>& onCell) const {
    const Selection& selection = workspace_.selection;
    const Table& table = *workspace_.table;
    const Index point = row - std::ssize(selection.rows);
    const bool synthetic = point >= 0;
    const Index source = synthetic ? synthetic_.sourceOf(point) : row;
    const Index tableRow = selection.rows[source];
    const RowView values =
        synthetic ? RowView(synthetic_.valuesOf(point)) : RowView(selection.data.points.row(row));
    NumberBuffer buffer;
    for (Index i = 0; i < std::ssize(columns_); ++i) {
        const ColumnFeatures& column = columns_[i];
        if (i == selection.labelColumn) {
            onCell(selection.classes[selection.data.labels[source]].name);
        } else if (column.field && (synthetic || workspace_.spec.edits.placed.contains(tableRow))) {
            // A column with only a few gaps has no flag to carry them.
            const bool takesGap = synthetic && !column.field->gap &&
                                  workspace_.spec.reading.missing == MissingCells::Flag &&
                                  selection.isFilled(source, column.features[0]) &&
                                  selection.data.points(source, column.field->codes).sum() == 0;
            onCell(featureCell(values, column, takesGap, buffer));
        } else if (tableRow < table.rows() && (!synthetic || column.ordersRows)) {
            const std::string_view cell = table.columns[i].cells[tableRow];
            onCell(isMissing(cell) && folded(cell).ends_with("nan") ? "" : cell);
        } else {
            onCell("");
        }
    }
}

std::string readableCell(const std::string& cell) {
    const std::optional<double> number = parseNumber(cell);
    return number && cell.size() > 12 && *number != std::floor(*number)
               ? fmt::format("{:.6g}", *number)
               : cell;
}

} // namespace ballast
