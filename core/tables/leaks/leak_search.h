#pragma once

#include "core/tables/leaks/leak.h"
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

/// A leak, with what it would take to close it.
struct FoundLeak : Leak {
    enum class Kind { RepeatedId, Giveaway, Duplicates, Interpolated };

    Kind kind = Kind::Giveaway;
    /// Those that should be no features. A measurement that merely separates well has none.
    Indices columns{};
    /// The interpolated rows, as points of the selection and then of the test file.
    Indices points{};
};

/// Interpolated rows come alone, since they would confuse the other searches.
std::vector<FoundLeak> findLeaks(LeakSearch search);

// Its parts.

/// IDs whose rows can be on both sides of a split.
std::vector<FoundLeak> findRepeatedIds(const LeakSearch& search);
/// Features that give the label away, other than the columns `known` to be IDs.
std::vector<FoundLeak> findGiveaways(const LeakSearch& search, const Indices& known);
/// Rows that can be the same on both sides of a split, more often than by coincidence.
std::optional<FoundLeak> findSharedRows(const LeakSearch& search);
/// Rows that another program has made by SMOTE.
std::optional<FoundLeak> findInterpolated(const LeakSearch& search);

} // namespace ballast
