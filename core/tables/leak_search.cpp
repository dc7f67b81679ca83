#include "core/tables/leak_search.h"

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

std::vector<Leak> findLeaks(LeakSearch search) {
    search.points = keptIf(search.selection.data.scoredRows(), [&](Index point) {
        return search.selection.rows[point] < search.table.rows();
    });
    if (search.points.empty()) {
        return {};
    }
    search.twins = firstTwins(search.selection.data.points);
    std::vector<Leak> leaks = findRepeatedIds(search);
    const Indices ids = transformed(leaks, [&](const Leak& leak) {
        return search.table.findColumn(leak.mended.grouping.groups);
    });
    std::ranges::move(findGiveaways(search, ids), std::back_inserter(leaks));
    if (const std::optional<Leak> shared = findSharedRows(search)) {
        leaks.push_back(*shared);
    }
    return leaks;
}

} // namespace ballast
