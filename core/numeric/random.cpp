#include "core/numeric/random.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ballast {

Random::Random(Seed seed, std::string_view purpose, Index point) : state_(seed) {
    for (const char letter : purpose) {
        state_ = bits() ^ static_cast<unsigned char>(letter);
    }
    state_ = bits() ^ static_cast<std::uint64_t>(point);
    state_ = bits();
}

std::uint64_t Random::bits() {
    state_ += 0x9e3779b97f4a7c15;
    std::uint64_t mixed = state_;
    mixed = (mixed ^ (mixed >> 30)) * 0xbf58476d1ce4e5b9;
    mixed = (mixed ^ (mixed >> 27)) * 0x94d049bb133111eb;
    return mixed ^ (mixed >> 31);
}

double Random::uniform() {
    return static_cast<double>(bits() >> 11) * 0x1p-53;
}

double Random::normal() {
    // Box–Muller.
    const double radius = std::sqrt(-2 * std::log(1 - uniform()));
    return radius * std::cos(2 * std::numbers::pi * uniform());
}

Index Random::below(Index count) {
    return static_cast<Index>(uniform() * static_cast<double>(count));
}

Indices shuffled(Indices items, Seed seed, std::string_view purpose) {
    // Sorting by a key per item keeps the others in their order when one is added or removed.
    std::vector<std::pair<std::uint64_t, Index>> keyed;
    keyed.reserve(items.size());
    for (const Index item : items) {
        keyed.emplace_back(Random(seed, purpose, item).bits(), item);
    }
    std::ranges::sort(keyed);
    std::ranges::transform(keyed, items.begin(), [](const auto& pair) { return pair.second; });
    return items;
}

} // namespace ballast
