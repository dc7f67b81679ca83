#include "core/scene/files/columns_in_use.h"

#include "core/base/lists.h"
#include "core/base/text.h"
#include "core/scene/scene_tables.h"
#include "core/tables/columns/column_roles.h"
#include "core/tables/columns/own_columns.h"
#include "core/tables/given_tables.h"
#include "core/tables/test_rows.h"
#include "core/tables/workspace.h"

#include <map>
#include <set>

namespace ballast {
namespace {

using ColumnsByTable = std::map<SharedTable, std::set<Index>>;

const SharedTable* usersTableOf(const DataSpec& data) {
    const auto* const table = std::get_if<SharedTable>(&data.source);
    return table && isUsersTable(*table) ? table : nullptr;
}

/// Positions and the guess of the label would change with the columns.
void nameColumns(const Selection& selection, const Table& table, DataSpec& data) {
    const auto byName = [&](std::string& column) {
        column = column.empty() ? column : table.columns[table.findColumn(column)].name;
    };
    Reading& reading = data.reading;
    const std::vector<ColumnChoice> choices = choicesByColumn(table, reading);
    reading.columns.clear();
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (choices[i] != ColumnChoice()) {
            reading.columns[table.columns[i].name] = choices[i];
        }
    }
    reading.label = table.columns[selection.labelColumn].name;
    if (reading.grouping.groups != Grouping::byRow) {
        byName(reading.grouping.groups);
    }
    byName(reading.grouping.order);
    for (std::vector<std::string>& group : reading.dummies) {
        std::ranges::for_each(group, byName);
    }
    for (std::string& axis : data.axes) {
        if (!contains(selection.features, axis, &Feature::name)) {
            byName(axis);
        }
    }
}

void addColumnsInUse(const Workspace& workspace, ColumnsByTable& used) {
    const Table& table = *workspace.table;
    const Reading& reading = workspace.reading;
    const Index label = workspace.selection.labelColumn;
    Indices columns = unionOf({transformed(workspace.selection.features, &Feature::column),
                               markColumnsOf(table, reading, label),
                               {label}});
    for (const std::string& name : {reading.grouping.groupColumn(), reading.grouping.order}) {
        if (!name.empty()) {
            columns.push_back(table.findColumn(name));
        }
    }
    used[workspace.table].insert(columns.begin(), columns.end());
    for (std::size_t i = 0; i < workspace.given.size(); ++i) {
        if (const std::shared_ptr<const GivenTable>& given = workspace.given[i]) {
            used[workspace.spec.givenTables[i]].insert(given->columns.begin(),
                                                       given->columns.end());
        }
    }
    if (const SharedTable& test = workspace.spec.testTable) {
        const Indices& counterparts = workspace.test->columns;
        for (const Index column : unionOf(
                 {picked(counterparts, columns), markColumnsOf(*test, {}, counterparts[label])})) {
            if (column >= 0) {
                used[test].insert(column);
            }
        }
    }
}

/// Without the notes of its reading too, which may quote any cell.
SharedTable cutDown(const Table& table, const std::set<Index>& columns) {
    return std::make_shared<const Table>(
        Table{table.name,
              table.format,
              transformed(columns, [&](Index column) { return table.columns[column]; }),
              table.lines,
              {},
              table.encoding,
              table.permissions});
}

/// A feature that has become the first column must not now pass for an ID.
void fitReading(const Table& table, const Selection& before, Reading& reading) {
    std::erase_if(reading.columns, [&](const auto& entry) {
        return !contains(table.columns, entry.first, &Column::name);
    });
    const std::string& first = table.columns[0].name;
    const auto feature = std::ranges::find(before.features, first, &Feature::name);
    if (feature != before.features.end() && whyIdentifier(table, 0)) {
        reading.columns[first].kind = before.columns[feature->column].kind;
    }
}

} // namespace

bool isUsersTable(const SharedTable& table) {
    return table->format != Table::generated;
}

Scene withColumnsInUse(Scene scene) {
    ColumnsByTable used;
    std::map<const DataSpec*, SharedWorkspace> workspaces;
    SharedWorkspace last;
    forEachData(scene, [&](DataSpec& data) {
        if (usersTableOf(data) || data.testTable || !data.givenTables.empty()) {
            last = last && last->spec == data ? last : prepare(data, scene.seed);
            addColumnsInUse(*last, used);
            workspaces[&data] = last;
        }
    });
    for (const auto& [table, columns] : used) {
        if (isUsersTable(table)) {
            replaceTable(scene, table, cutDown(*table, columns));
        }
    }
    forEachData(scene, [&](DataSpec& data) {
        if (const SharedTable* const table = usersTableOf(data)) {
            const Workspace& before = *workspaces.at(&data);
            nameColumns(before.selection, *before.table, data);
            fitReading(**table, before.selection, data.reading);
        }
    });
    return scene;
}

std::string describeUsersTables(const Scene& scene) {
    const auto describe = [](const SharedTable& table) {
        return fmt::format("{} of {}, with the columns {}", counted(table->rows(), "row"),
                           table->name, listed(transformed(table->columns, &Column::name), 12));
    };
    return joined(transformed(keptIf(tablesOf(scene), isUsersTable), describe), "; and ");
}

} // namespace ballast
