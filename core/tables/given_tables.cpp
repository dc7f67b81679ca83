#include "core/tables/given_tables.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/tables/columns/own_columns.h"
#include "core/tables/test_rows.h"
#include "core/tables/workspace.h"

#include <cmath>

namespace ballast {
namespace {

/// A row's class and features.
using RowKey = std::vector<double>;

RowKey keyOfRow(const Matrix& points, const Indices& labels, Index row) {
    RowKey key{static_cast<double>(labels[row])};
    key.insert(key.end(), points.row(row).begin(), points.row(row).end());
    return key;
}

Index partOfRow(const Table& given, const Column& column, Index row) {
    const double part = parseNumber(column.cells[row]).value_or(0);
    if (part < 1 || part > 1e9 || part != std::floor(part)) {
        throw InputError("line {}: {} must be a whole number from 1, not {}", given.lines[row],
                         partColumn, inQuotes(column.cells[row]));
    }
    return static_cast<Index>(part);
}

/// Rows without a label are taken as new minority rows, which would be wrong for a whole training
/// set.
void checkNeedsNoLabel(const Dataset& given, const Workspace& workspace) {
    const Dataset& real = workspace.selection.data;
    const auto featuresOf = [](const Dataset& data, Index row) {
        return RowKey(data.points.row(row).begin(), data.points.row(row).end());
    };
    std::set<RowKey> onlyMajority;
    std::ranges::for_each(real.majorityRows(),
                          [&](Index row) { onlyMajority.insert(featuresOf(real, row)); });
    std::ranges::for_each(real.minorityRows(),
                          [&](Index row) { onlyMajority.erase(featuresOf(real, row)); });
    const Index same = std::ranges::count_if(
        given.allRows(), [&](Index row) { return onlyMajority.contains(featuresOf(given, row)); });
    if (20 * same > given.points.rows()) {
        throw InputError("{} of its rows equal real majority rows, so it needs the label column {}",
                         same,
                         inQuotes(workspace.table->columns[workspace.selection.labelColumn].name));
    }
}

GivenTable readParts(const Table& given, const Workspace& workspace) {
    const Selection& selection = workspace.selection;
    const TestRows read = readRowsLike(given, *workspace.table, workspace.reading, selection);
    if (read.rows.empty()) {
        throw InputError("it has no rows to use");
    }
    const Index label = read.columns[selection.labelColumn];
    if (label < 0) {
        checkNeedsNoLabel(read.data, workspace);
    }
    const std::vector<bool> marked = syntheticRowsOf(given, {}, label);
    const auto parts = std::ranges::find(given.columns, partColumn, &Column::name);
    std::map<Index, Indices> pointsByPart;
    for (Index point = 0; point < std::ssize(read.rows); ++point) {
        pointsByPart[parts == given.columns.end() ? wholeTable
                                                  : partOfRow(given, *parts, read.rows[point])]
            .push_back(point);
    }
    GivenTable table{.name = given.name, .notes = keptIf(read.notes, &Note::warns)};
    for (const auto& [part, points] : pointsByPart) {
        table.parts[part] = {
            selectRows(read.data.points, points), picked(read.data.labels, points),
            transformed(points, [&](Index point) -> bool { return marked[read.rows[point]]; })};
    }
    const Indices used =
        unionOf({picked(read.columns, transformed(selection.features, &Feature::column)),
                 markColumnsOf(given, {}, label),
                 {label, parts - given.columns.begin()}});
    table.columns = keptIf(
        used, [&](Index column) { return column >= 0 && column < std::ssize(given.columns); });
    return table;
}

Index newMajorityIn(const GivenRows& rows, const Dataset& real) {
    return std::ranges::count_if(rows.labels,
                                 [&](Index label) { return !real.minorityClasses[label]; });
}

} // namespace

GivenTable readGivenTable(const Table& given, const Workspace& workspace) {
    try {
        GivenTable table = readParts(given, workspace);
        const Dataset& real = workspace.selection.data;
        if (const auto rows = compareGiven(table, wholeTable, workspace, real.allRows());
            rows && 2 * newMajorityIn(*rows, real) > real.majorityCount()) {
            table.notes.push_back(
                Note::warning("most of the majority is not the real one: were the rows scaled, "
                              "rounded, or made from other data?"));
        }
        return table;
    } catch (const InputError& error) {
        const bool sharesNames = std::ranges::any_of(given.columns, [&](const Column& column) {
            return !isUnnamed(column) &&
                   contains(workspace.table->columns, column.name, &Column::name);
        });
        throw InputError("the given rows {}: {}{}", given.name, error.what(),
                         sharesNames ? ""
                                     : fmt::format("; give it a header with the names {}",
                                                   listed(transformed(workspace.table->columns,
                                                                      &Column::name))));
    }
}

std::shared_ptr<GivenRows> compareGiven(const GivenTable& given, Index part, const Workspace& whole,
                                        const Indices& training) {
    if (!given.parts.contains(part)) {
        return nullptr;
    }
    const GivenPart& rows = given.parts.at(part);
    const Dataset& real = whole.selection.data;
    const Indices all = indexRange(0, rows.points.rows());
    const auto isMajority = [&](Index row) {
        return !rows.marked[row] && !real.minorityClasses[rows.labels[row]];
    };
    if (std::ranges::none_of(all, isMajority)) {
        return std::make_shared<GivenRows>(GivenRows{rows.points, rows.labels});
    }
    // It is a whole training set. Each of its rows stands for one equal real row, while they last.
    std::map<RowKey, Indices> unmatched;
    for (Index place = std::ssize(training) - 1; place >= 0; --place) {
        unmatched[keyOfRow(real.points, real.labels, training[place])].push_back(place);
    }
    std::set<RowKey> heldOut;
    for (const Index point : allBut(real.allRows(), training)) {
        heldOut.insert(keyOfRow(real.points, real.labels, point));
    }
    Indices added;
    for (const Index row : all) {
        const RowKey key = keyOfRow(rows.points, rows.labels, row);
        const auto twins = unmatched.find(key);
        if (twins == unmatched.end() && isMajority(row) && heldOut.contains(key)) {
            throw InputError(
                "part {} of {} has a row that is held out here, so it was made on other folds",
                part, given.name);
        }
        if (rows.marked[row] || twins == unmatched.end() || twins->second.empty()) {
            added.push_back(row);
        } else {
            twins->second.pop_back();
        }
    }
    return std::make_shared<GivenRows>(
        GivenRows{selectRows(rows.points, added), picked(rows.labels, added),
                  unionOf(transformed(unmatched, [](const auto& entry) { return entry.second; }))});
}

bool looksOversampled(const GivenTable& given, const Workspace& workspace) {
    const Dataset& real = workspace.selection.data;
    const auto rows = compareGiven(given, wholeTable, workspace, real.allRows());
    return rows && !rows->labels.empty() && newMajorityIn(*rows, real) == 0;
}

} // namespace ballast
