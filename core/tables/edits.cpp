#include "core/tables/edits.h"

#include "core/tables/selection.h"

#include <algorithm>

namespace ballast {
namespace {

Index classNamed(const Selection& selection, const std::string& name) {
    const auto found = std::ranges::find(selection.classes, name, &ClassSummary::name);
    if (found == selection.classes.end() || !found->takesPart) {
        throw InputError("a painted point has the class {}, which the data lacks", inQuotes(name));
    }
    return found - selection.classes.begin();
}

/// A painted value may have any decimals, and lie between any levels.
void loosenKinds(Dataset& data) {
    Schema schema = *data.schema;
    for (Field& field : schema.fields) {
        const auto values = data.points.col(field.features[0]).array();
        if (field.isEnforced() && (values != values.floor()).any()) {
            field.kind = ColumnKind::Number;
            field.decimals.reset();
        }
        field.step = 0;
        field.leastAboveZero.reset();
        field.isMostlyWhole = false;
    }
    schema.sums.clear();
    data.schema = std::make_shared<const Schema>(std::move(schema));
}

} // namespace

void Edits::add(const PlacedPoint& point, Index tableRows) {
    placed[std::max(tableRows, placed.empty() ? 0 : placed.rbegin()->first + 1)] = point;
}

void Edits::erase(Index row, Index tableRows) {
    placed.erase(row);
    if (row < tableRows) {
        erased.insert(row);
    }
}

std::vector<std::string> paintedColumns(const Table& table, const Selection& selection) {
    std::vector<std::string> names;
    for (const Feature& feature : selection.features) {
        // Renaming a column leaves it the same column.
        names.push_back(feature.category ? feature.name : table.columns[feature.column].name);
    }
    names.push_back(table.columns[selection.labelColumn].name);
    return names;
}

void applyEdits(const Edits& edits, const Table& table, Selection& selection) {
    if (edits.empty()) {
        return;
    }
    if (selection.features.size() != 2 || edits.columns != paintedColumns(table, selection)) {
        throw InputError(
            "points were painted on the columns {}, so the features and the label must stay those",
            listed(edits.columns));
    }
    const Selection before = selection;
    Matrix& points = selection.data.points;
    points.resize(std::ssize(before.rows) + std::ssize(edits.placed), 2);
    selection.rows.clear();
    selection.data.labels.clear();
    selection.data.gaps.clear();
    const auto keep = [&](Index row, Index classIndex, double x, double y) {
        points.row(std::ssize(selection.rows)) << x, y;
        selection.rows.push_back(row);
        selection.data.labels.push_back(classIndex);
    };

    for (Index i = 0; i < std::ssize(before.rows); ++i) {
        const Index row = before.rows[i];
        if (edits.erased.contains(row)) {
            --selection.classes[before.data.labels[i]].rows;
        } else if (const auto moved = edits.placed.find(row); moved != edits.placed.end()) {
            keep(row, before.data.labels[i], moved->second.x, moved->second.y);
            std::ranges::for_each(selection.filled,
                                  [row](auto& gaps) { std::erase(gaps.second, row); });
        } else {
            keep(row, before.data.labels[i], before.data.points(i, 0), before.data.points(i, 1));
        }
    }
    for (auto added = edits.placed.lower_bound(table.rows()); added != edits.placed.end();
         ++added) {
        const Index classIndex = classNamed(before, added->second.label);
        keep(added->first, classIndex, added->second.x, added->second.y);
        ++selection.classes[classIndex].rows;
    }
    points.conservativeResize(std::ssize(selection.rows), 2);
    loosenKinds(selection.data);
}

} // namespace ballast
