#include "core/tables/columns/gaps.h"

#include "core/base/lists.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

std::string nameLines(const Table& table, const Indices& rows) {
    constexpr Index named = 5;
    std::vector<std::string> lines(rows.size());
    for (Index i = 0; i < std::min(named, std::ssize(rows)); ++i) {
        lines[i] = std::to_string(table.lines[rows[i]]);
    }
    return (rows.size() == 1 ? "line " : "lines ") + listed(lines, named);
}

/// The rows that lack a value, and how many of them each field is to blame for.
struct Gaps {
    Indices rows;
    std::vector<std::pair<Index, std::string>> byField;

    Gaps(const FeatureColumns& columns, const Indices& among) {
        std::vector<bool> incomplete(among.size());
        for (const Field& field : columns.fields) {
            Index count = 0;
            for (std::size_t i = 0; i < among.size(); ++i) {
                if (lacksValue(field, columns, among[i])) {
                    incomplete[i] = true;
                    ++count;
                }
            }
            if (count > 0) {
                byField.emplace_back(count, field.name);
            }
        }
        std::ranges::stable_sort(byField, std::greater(), &std::pair<Index, std::string>::first);
        for (std::size_t i = 0; i < among.size(); ++i) {
            if (incomplete[i]) {
                rows.push_back(among[i]);
            }
        }
    }

    /// The fields that have gaps, those with the most first.
    std::string describeColumns() const {
        std::vector<std::string> names;
        for (const auto& [count, name] : byField) {
            names.push_back(byField.size() > 1 ? fmt::format("{} ({})", inQuotes(name), count)
                                               : inQuotes(name));
        }
        return listed(names, 4);
    }
};

/// "40 of 249 in class '1', 161 of 4861 in class '0'", the greatest share first.
std::string describeLoss(const Indices& dropped, const Categories& labels) {
    std::map<Index, Index> lost;
    for (const Index row : dropped) {
        ++lost[labels.ofRow[row]];
    }
    std::vector<std::pair<Index, Index>> ordered(lost.begin(), lost.end());
    std::ranges::stable_sort(ordered, std::greater(), [&](const std::pair<Index, Index>& entry) {
        return static_cast<double>(entry.second) / static_cast<double>(labels.counts[entry.first]);
    });
    std::vector<std::string> parts;
    parts.reserve(ordered.size());
    for (const auto& [label, count] : ordered) {
        parts.push_back(fmt::format("{} of {} in class {}", count, labels.counts[label],
                                    inQuotes(labels.names[label])));
    }
    return listed(parts, 6);
}

} // namespace

bool chooseRows(const Table& table, const Reading& reading, const Categories& labels,
                FeatureColumns& columns, Selection& selection) {
    Indices unlabelled;
    for (Index row = 0; row < table.rows(); ++row) {
        if (labels.ofRow[row] < 0) {
            unlabelled.push_back(row);
        } else if (selection.classes[labels.ofRow[row]].takesPart) {
            selection.rows.push_back(row);
        }
    }
    if (const Index others = table.rows() - std::ssize(unlabelled) - std::ssize(selection.rows);
        others > 0 && reading.classes && !reading.classes->empty()) {
        selection.notes.push_back(
            Note::info("left out {} of the classes that were not chosen", counted(others, "row")));
    }
    if (!unlabelled.empty()) {
        selection.notes.push_back(Note::warning("dropped {} without a label: {}",
                                                counted(std::ssize(unlabelled), "row"),
                                                nameLines(table, unlabelled)));
    }
    const Gaps gaps(columns, selection.rows);
    const bool drops = !gaps.rows.empty() && reading.missing == MissingCells::Drop;
    const std::string rows = counted(std::ssize(gaps.rows), "row");
    if (drops) {
        selection.rows = allBut(selection.rows, gaps.rows);
        selection.notes.push_back(Note::warning(
            "dropped {} with a missing value in {}: {}; that is {}", rows, gaps.describeColumns(),
            nameLines(table, gaps.rows), describeLoss(gaps.rows, labels)));
    } else if (!gaps.rows.empty() && reading.missing == MissingCells::Flag) {
        selection.notes.push_back(Note::info(
            "kept {} with a missing value in {}: {}; synthetic rows take their gaps from a parent",
            rows, gaps.describeColumns(), nameLines(table, gaps.rows)));
        addGapFlags(selection.rows, columns);
    } else if (!gaps.rows.empty()) {
        selection.notes.push_back(Note::info(
            "filled the median or the commonest category into {} with a missing value in {}: {}",
            rows, gaps.describeColumns(), nameLines(table, gaps.rows)));
        // So many equal fillers narrow a column's spread.
        if (10 * gaps.rows.size() > selection.rows.size()) {
            selection.notes.back().level = Note::Level::Warning;
        }
    }
    selection.filled = fillCells(selection.rows, columns);
    return drops;
}

} // namespace ballast
