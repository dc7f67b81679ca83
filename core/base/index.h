#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace ballast {

/// Signed, as Eigen's indices are.
using Index = std::ptrdiff_t;
using Indices = std::vector<Index>;

/// The items at these places.
inline Indices picked(const Indices& items, Indices places) {
    for (Index& place : places) {
        place = items[place];
    }
    return places;
}

/// Up to `most` of the numbers below `count`, evenly spread.
inline Indices evenSample(Index count, Index most) {
    const Index taken = std::min(count, most);
    Indices rows(taken);
    for (Index i = 0; i < taken; ++i) {
        rows[i] = i * count / taken;
    }
    return rows;
}

} // namespace ballast
