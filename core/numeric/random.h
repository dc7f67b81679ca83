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

    std::uint64_t bits() {
        state_ += 0x9e3779b97f4a7c15;
        std::uint64_t mixed = state_;
        mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
        return mixed ^ (mixed >> 31);
    }
    /// In [0, 1).
    double uniform() { return static_cast<double>(bits() >> 11) * 0x1p-53; }
    double normal();
    /// In 0 … count − 1.
    Index below(Index count) { return static_cast<Index>(uniform() * static_cast<double>(count)); }

private:
    friend class Streams;
    explicit Random(std::uint64_t state) : state_(state) {}

    std::uint64_t state_;
};

/// `Random(seed, purpose, point)` for many points, with the purpose read only once.
class Streams {
public:
    Streams(Seed seed, std::string_view purpose);

    Random operator[](Index point) const {
        return Random(Random(key_ ^ static_cast<std::uint64_t>(point)).bits());
    }

private:
    std::uint64_t key_;
};

/// The same items in an order that depends on the seed and the purpose.
Indices shuffled(Indices items, Seed seed, std::string_view purpose);

} // namespace ballast
