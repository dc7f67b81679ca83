#include "core/tables/leaks/leak_search.h"

#include "core/base/lists.h"
#include "core/tables/origins.h"

namespace ballast {

std::string LeakSearch::typed(Index column) const {
    const std::string& name = table.columns[column].name;
    // A position needs no quotes.
    return forShell(name) == name && name.find(',') == std::string::npos
               ? name
               : std::to_string(column + 1);
}

std::vector<FoundLeak> findLeaks(LeakSearch search) {
    search.points = keptIf(search.selection.data.scoredRows(), [&](Index point) {
        return search.selection.rows[point] < search.table.rows();
    });
    if (search.points.empty()) {
        return {};
    }
    const std::optional<FoundLeak> interpolated = findInterpolated(search);
    if (interpolated && search.reading.doubtsInterpolated) {
        return {*interpolated};
    }
    search.twins = firstTwins(search.selection.data.points);
    std::vector<FoundLeak> leaks = findRepeatedIds(search);
    const Indices ids = unionOf(transformed(leaks, &FoundLeak::columns));
    std::ranges::move(findGiveaways(search, ids), std::back_inserter(leaks));
    if (const std::optional<FoundLeak> shared = findSharedRows(search)) {
        leaks.push_back(*shared);
    }
    if (interpolated) {
        leaks.push_back(*interpolated);
    }
    return leaks;
}

} // namespace ballast
