#include "core/numeric/random.h"

#include "core/base/lists.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ballast {

Streams::Streams(Seed seed, std::string_view purpose) : key_(seed) {
    for (const char letter : purpose) {
        key_ = Random(key_).bits() ^ static_cast<unsigned char>(letter);
    }
    key_ = Random(key_).bits();
}

Random::Random(Seed seed, std::string_view purpose, Index point)
    : Random(Streams(seed, purpose)[point]) {}

double Random::normal() {
    // Box–Muller.
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

Indices shuffled(Indices items, Seed seed, std::string_view purpose) {
    // Sorting by a key per item keeps the others in their order when one is added or removed.
    const Streams streams(seed, purpose);
    auto keyed =
        transformed(items, [&](Index item) { return std::pair(streams[item].bits(), item); });
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, items.begin(), [](const auto& pair) { return pair.second; });
    return items;
}

} // namespace ballast
