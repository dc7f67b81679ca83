#include "core/samplers/lineage.h"

#include <algorithm>

namespace ballast {

Lineage::Lineage(Matrix weights, Indices rows)
    : weights_(std::move(weights)), rows_(std::move(rows)) {}

void Lineage::addBetween(Index from, Index to, double gap) {
    pairs_.push_back({Parent{from, 1 - gap}, Parent{to, gap}});
}

std::vector<Parent> Lineage::parentsOf(Index point) const {
    std::vector<Parent> parents;
    if (!pairs_.empty()) {
        parents.assign(pairs_[point].begin(), pairs_[point].end());
    }
    for (Index j = 0; j < weights_.cols(); ++j) {
        parents.push_back({rows_[j], weights_(point, j)});
    }
    std::erase_if(parents, [](const Parent& parent) { return parent.weight < 1e-12; });
    std::ranges::stable_sort(parents, std::greater(), &Parent::weight);
    return parents;
}

} // namespace ballast
