#include "core/tables/columns/dummies.h"

#include "core/base/lists.h"
#include "core/features/dummy_groups.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

/// A row that lacks one of the flags is taken to lack them all.
void checkGroup(const Table& table, const Indices& flags, FeatureColumns& columns) {
    for (Index row = 0; row < table.rows(); ++row) {
        double set = 0;
        for (const Index flag : flags) {
            set += columns.values[flag][row];
        }
        if (!std::isnan(set) && set != 1) {
            throw InputError("line {} has {} of the dummies {}, … set, and exactly one must be; "
                             "flags with a level left out need no group",
                             table.lines[row], set, inQuotes(columns.features[flags[0]].name));
        }
        for (const Index flag : std::isnan(set) ? flags : Indices()) {
            columns.values[flag][row] = set;
        }
    }
}

} // namespace

void groupDummies(const Table& table, const Reading& reading, FeatureColumns& columns) {
    for (const std::vector<std::string>& group : reading.dummies) {
        Indices flags;
        for (const std::string& name : group) {
            const Index column = table.findColumn(name);
            const auto found = std::ranges::find(columns.features, column, &Feature::column);
            flags.push_back(found - columns.features.begin());
            if (found == columns.features.end() || !columns.columns[column].group.empty() ||
                std::ranges::count(flags, flags.back()) > 1) {
                throw InputError("column {} cannot be a dummy: it is no feature, or is named twice",
                                 inQuotes(name));
            }
        }
        if (flags.size() < 2) {
            throw InputError("a group of dummies needs two columns or more");
        }
        checkGroup(table, flags, columns);
        groupAsDummies(flags, columns);
    }
    groupRunsOfDummies(columns);
}

} // namespace ballast
