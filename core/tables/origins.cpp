#include "core/tables/origins.h"

#include "core/base/lists.h"
#include "core/tables/columns/column_roles.h"
#include "core/tables/columns/own_columns.h"
#include "core/tables/columns/times.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

namespace ballast {
namespace {

/// Sets of points, each known by its lowest.
class Unions {
public:
    explicit Unions(Index count) : parents_(indexRange(0, count)) {}

    /// Points with one key come together. A negative key is none.
    void join(const Indices& keys) {
        std::map<Index, Index> firsts;
        for (Index point = 0; point < std::ssize(keys); ++point) {
            if (keys[point] >= 0) {
                const Index a = rootOf(firsts.try_emplace(keys[point], point).first->second);
                const Index b = rootOf(point);
                parents_[std::max(a, b)] = std::min(a, b);
            }
        }
    }

    Indices roots() {
        for (Index& parent : parents_) {
            parent = parents_[parent];
        }
        return parents_;
    }

private:
    Index rootOf(Index point) {
        while (parents_[point] != point) {
            point = parents_[point] = parents_[parents_[point]];
        }
        return point;
    }

    Indices parents_;
};

/// By point. A painted one is in no group.
Indices namedGroups(const Table& table, const Grouping& grouping, Selection& selection) {
    const Index column = table.findColumn(grouping.groups);
    const std::string name = inQuotes(selection.columns[column].name);
    const Categories names = categoriesOf(groupNamesIn(table, column, grouping.pattern));
    Indices keys = transformed(
        selection.rows, [&](Index row) { return row < table.rows() ? names.ofRow[row] : -1; });
    // Synthetic rows have no group, and are not scored.
    const Index unscored = std::ranges::count(selection.data.origins.unscored, 1);
    if (const Index empty = std::ranges::count(names.ofRow, -1) - unscored;
        2 * empty >= table.rows() - unscored) {
        throw InputError(
            "column {} cannot group the rows, since {} of its {} cells are empty; if it names a "
            "group only in its first row, fill it down",
            name, empty, table.rows() - unscored);
    }
    if (const Index lacking = std::ranges::count(keys, -1) - unscored; lacking > 0) {
        selection.notes.push_back(Note::info("{} without a value in {}: each is a group of its own",
                                             counted(lacking, "row"), name));
    }
    if (std::ranges::all_of(names.counts, [](Index count) { return count == 1; })) {
        selection.notes.push_back(
            Note::warning("no two rows share a group in {}, so the groups change nothing; "
                          "--group-pattern takes a part of each cell",
                          name));
    }
    return keys;
}

void addGroups(const Table& table, const Grouping& grouping, Selection& selection) {
    Unions unions(std::ssize(selection.rows));
    if (!grouping.groupColumn().empty()) {
        unions.join(namedGroups(table, grouping, selection));
    }
    if (grouping.duplicates) {
        unions.join(firstTwins(selection.data.points));
    }
    selection.data.origins.groups = unions.roots();
}

void leaveUnscored(Index point, Selection& selection) {
    Indices& unscored = selection.data.origins.unscored;
    unscored.resize(selection.rows.size());
    unscored[point] = 1;
}

void addTimes(const Table& table, const Reading& reading, Selection& selection) {
    const Index column = table.findColumn(reading.grouping.order);
    const std::vector<double> times =
        timesIn(table, column, choicesByColumn(table, reading)[column]);
    std::vector<double> rising = keptIf(times, [](double time) { return !std::isnan(time); });
    std::ranges::sort(rising);
    const auto cellAt = [&](double time) {
        return inQuotes(
            table.columns[column].cells[std::ranges::find(times, time) - times.begin()]);
    };
    if (!rising.empty()) {
        selection.notes.push_back(Note::info("the rows are in the order of {}, from {} to {}",
                                             inQuotes(selection.columns[column].name),
                                             cellAt(rising.front()), cellAt(rising.back())));
    }
    Index lacking = 0;
    for (Index point = 0; point < std::ssize(selection.rows); ++point) {
        const Index row = selection.rows[point];
        const bool known = row < table.rows() && !std::isnan(times[row]);
        selection.data.origins.times.push_back(known ? placeIn(rising, times[row]) : 0);
        if (!known && selection.data.origins.isScored(point)) {
            leaveUnscored(point, selection);
            ++lacking;
        }
    }
    if (lacking > 0) {
        selection.notes.push_back(Note::warning("scores leave out {} without a value in {}",
                                                counted(lacking, "row"),
                                                inQuotes(selection.columns[column].name)));
    }
}

} // namespace

Cells groupNamesIn(const Table& table, Index column, const std::string& pattern) {
    const Column& own = table.columns[column];
    if (pattern.empty()) {
        return own.cells;
    }
    const QRegularExpression expression(QString::fromStdString(pattern));
    if (!expression.isValid()) {
        throw InputError("the group pattern {} is no regular expression: {}", inQuotes(pattern),
                         expression.errorString().toStdString());
    }
    Cells names;
    for (Index row = 0; row < table.rows(); ++row) {
        const std::string_view cell = own.cells[row];
        const QRegularExpressionMatch match =
            expression.match(QString::fromUtf8(cell.data(), std::ssize(cell)));
        if (!match.isValid()) {
            throw InputError("line {}, column {}: the group pattern {} is too costly to match; "
                             "avoid a repeat within a repeat",
                             table.lines[row], inQuotes(own.name), inQuotes(pattern));
        }
        const QString part = match.captured(std::min(expression.captureCount(), 1));
        if (part.isEmpty() && !isMissing(cell)) {
            throw InputError("line {}, column {}: no part of {} matches the group pattern {}",
                             table.lines[row], inQuotes(own.name), inQuotes(cell),
                             inQuotes(pattern));
        }
        names.append(isMissing(cell) ? "" : part.toStdString());
    }
    return names;
}

Indices firstTwins(const Matrix& points) {
    Indices order = indexRange(0, points.rows());
    const auto values = [&](Index point) { return std::span(&points(point, 0), points.cols()); };
    // The first feature at hand spares most comparisons a visit to the rows.
    const Vector leading = points.col(0);
    std::ranges::stable_sort(order, [&](Index a, Index b) {
        return leading(a) != leading(b)
                   ? leading(a) < leading(b)
                   : std::ranges::lexicographical_compare(values(a), values(b));
    });
    Indices firsts(order.size());
    for (std::size_t i = 0; i < order.size(); ++i) {
        const bool twin = i > 0 && leading(order[i]) == leading(order[i - 1]) &&
                          std::ranges::equal(values(order[i]), values(order[i - 1]));
        firsts[order[i]] = twin ? firsts[order[i - 1]] : order[i];
    }
    return firsts;
}

void addOrigins(const Table& table, const Reading& reading, Selection& selection) {
    const std::vector<bool>& synthetic = selection.synthetic;
    for (Index point = 0; point < std::ssize(selection.rows); ++point) {
        if (selection.rows[point] < table.rows() && synthetic[selection.rows[point]]) {
            leaveUnscored(point, selection);
        }
    }
    const std::vector<bool> marked = syntheticRowsOf(table, reading, selection.labelColumn);
    if (const Index count = std::ranges::count_if(
            selection.rows, [&](Index row) { return row < table.rows() && marked[row]; });
        count > 0) {
        selection.notes.push_back(Note::warning(
            "scores leave out the {} marked in the column 'synthetic', in training too, since they "
            "were made from rows that are tested; if it is a feature, give --kind synthetic=flag",
            counted(count, "row")));
    }
    const Grouping& grouping = reading.grouping;
    if (!grouping.groupColumn().empty() || grouping.duplicates) {
        addGroups(table, grouping, selection);
    }
    if (!grouping.order.empty()) {
        addTimes(table, reading, selection);
    }
}

} // namespace ballast
