#include "core/tables/columns/own_columns.h"

#include "core/base/lists.h"
#include "core/io/case_folding.h"
#include "core/io/categories.h"
#include "core/tables/columns/column_roles.h"

#include <QRegularExpression>

namespace ballast {
namespace {

/// Version 0.1.0 gave the earlier marks a suffix each time that a file was resampled again.
bool isNamedLikeMarks(const Column& column) {
    static const QRegularExpression marks("^synthetic(_input)*$");
    return QString::fromStdString(column.name).contains(marks);
}

bool spellsYes(const std::string& value) {
    return contains(std::array{"1", "true", "yes"}, folded(value));
}

bool holdsMarks(const Column& column) {
    return isNamedLikeMarks(column) &&
           std::ranges::all_of(categoriesOf(column.cells).names, [](const std::string& value) {
               return spellsYes(value) || contains(std::array{"0", "false", "no"}, folded(value));
           });
}

} // namespace

bool isAddedByResampling(const Table& table, Index column) {
    const Column& own = table.columns[column];
    if (own.name != "parents" && own.name != "weights") {
        return holdsMarks(own);
    }
    const Index marks = column - (own.name == "parents" ? 1 : 2);
    return marks >= 0 && holdsMarks(table.columns[marks]);
}

Indices markColumnsOf(const Table& table, const Reading& reading, Index labelColumn) {
    const std::vector<ColumnChoice> choices = choicesByColumn(table, reading);
    return keptIf(indexRange(0, std::ssize(choices)), [&](Index column) {
        return column != labelColumn &&
               !makesFeatures(choices[column].kind.value_or(ColumnKind::Id)) &&
               holdsMarks(table.columns[column]);
    });
}

std::vector<bool> syntheticRowsOf(const Table& table, const Reading& reading, Index labelColumn) {
    std::vector<bool> marked(table.rows());
    for (const Index column : markColumnsOf(table, reading, labelColumn)) {
        const Categories values = categoriesOf(table.columns[column].cells);
        const std::vector<bool> isYes = transformed(values.names, spellsYes);
        for (Index row = 0; row < table.rows(); ++row) {
            marked[row] = marked[row] || (values.ofRow[row] >= 0 && isYes[values.ofRow[row]]);
        }
    }
    return marked;
}

} // namespace ballast
