#pragma once

#include "core/base/index.h"

#include <array>
#include <cstdint>

namespace ballast {

/// Eight queries, as the inner loop of `DistanceScreen` takes them.
struct QueryGroup {
    static constexpr Index size = 8;
    static constexpr Index mostLanes = 16;

    /// By feature, and then by query: −2 times its value.
    const float* factors = nullptr;
    std::array<float, size> limits{};
    /// Of the tile that was found, by query: |c|² − 2q·c for each candidate, and a bit for each of
    /// those that is within the limit.
    std::array<std::array<float, mostLanes>, size> found{};
    std::array<std::array<std::uint8_t, 8>, size> within{};
};

/// How many candidates make a tile: the floats in the processor's widest vector.
Index tileLanes();

/// Leaves in `found` each lane's least value over those tiles.
void leastOfTiles(const float* tiles, Index first, Index end, Index features, QueryGroup& group);

/// The first tile from `first` on that has a candidate within a query's limit, or `end`. A tile
/// holds its candidates' |c|², and then each feature of them.
Index firstNearTile(const float* tiles, Index first, Index end, Index features, QueryGroup& group);

} // namespace ballast
