#pragma once

#include "core/base/lists.h"
#include "core/samplers/sampler.h"

namespace ballast {

/// Keeps the `count` rows with the lowest values, and returns the others. A tie keeps the one that
/// is given first.
inline Indices allButLowest(const Indices& rows, const std::vector<double>& values, Index count) {
    if (count >= std::ssize(rows)) {
        return {};
    }
    std::vector<double> lowest(count);
    std::ranges::partial_sort_copy(values, lowest);
    const double cut = lowest.back();
    Index ties = std::ranges::count(lowest, cut);
    Indices rest;
    rest.reserve(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        if (values[i] > cut || (values[i] == cut && --ties < 0)) {
            rest.push_back(rows[i]);
        }
    }
    return rest;
}

/// A random number for each row, which rank them as `shuffled` does.
inline std::vector<double> lotsOf(const Indices& rows, Seed seed, std::string_view purpose) {
    const Streams streams(seed, purpose);
    return transformed(rows, [&](Index row) { return streams[row].uniform(); });
}

} // namespace ballast
