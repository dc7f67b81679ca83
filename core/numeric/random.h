#pragma once

#include "core/base/index.h"

#include <cstdint>
#include <string_view>

namespace ballast {

using Seed = std::uint32_t;

/// A SplitMix64 stream keyed by seed, purpose and point. Each point has a stream of its own, so
/// asking for more points moves none. The distributions are written here because those of
/// <random> differ between standard libraries.
class Random {
public:
    Random(Seed seed, std::string_view purpose, Index point = 0);

    std::uint64_t bits();
    /// In [0, 1).
    double uniform();
    double normal();
    /// In 0 … count − 1.
    Index below(Index count);

private:
    std::uint64_t state_;
};

/// The same items in an order that depends on the seed and the purpose.
Indices shuffled(Indices items, Seed seed, std::string_view purpose);

} // namespace ballast
