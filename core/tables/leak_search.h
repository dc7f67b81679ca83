#pragma once

#include "core/tables/leak.h"
#include "core/tables/test_rows.h"

namespace ballast {

/// A table as it has been read, to be searched for leaks.
struct LeakSearch {
    const Table& table;
    const Reading& reading;
    const Selection& selection;
    /// Both are null without a test file.
    const Table* testTable = nullptr;
    const TestRows* test = nullptr;
    std::stop_token stop{};
    /// Those that are scored, and are rows of the table.
    Indices points{};
    /// By point: the first with the same features.
    Indices twins{};

    std::string nameOf(Index column) const { return selection.columns[column].name; }
    /// As an option takes it, and as a shell does.
    std::string typed(Index column) const;
};

std::vector<Leak> findLeaks(LeakSearch search);

// Its three parts.

/// IDs whose rows can be on both sides of a split.
std::vector<Leak> findRepeatedIds(const LeakSearch& search);
/// Features that give the label away, other than the columns `known` to be IDs.
std::vector<Leak> findGiveaways(const LeakSearch& search, const Indices& known);
/// Rows that can be the same on both sides of a split, more often than by coincidence.
std::optional<Leak> findSharedRows(const LeakSearch& search);

} // namespace ballast
