#include "core/samplers/lineage.h"

#include "core/base/lists.h"

#include <algorithm>

namespace ballast {

namespace {

constexpr double lightestParent = 1e-12;

Index firstOfLargest(const RowVector& weights) {
    return std::min(std::find(weights.begin(), weights.end(), weights.maxCoeff()) - weights.begin(),
                    weights.size() - 1);
}

} // namespace

void Lineage::addBetween(Index from, Index to, double gap) {
    pairs_.push_back({Parent{from, 1 - gap}, Parent{to, gap}});
}

double Lineage::weightOf(Index point, Index row) const {
    if (!pairs_.empty()) {
        const std::array<Parent, 2>& pair = pairs_[point];
        return (pair[0].row == row ? pair[0].weight : 0) +
               (pair[1].row == row ? pair[1].weight : 0);
    }
    if (!groups_.empty()) {
        const Indices& group = groups_[point];
        return std::ranges::binary_search(group, row) ? 1 / static_cast<double>(group.size()) : 0;
    }
    const auto column = std::ranges::lower_bound(rows_, row);
    return column != rows_.end() && *column == row ? plan()(point, column - rows_.begin()) : 0;
}

Index Lineage::heaviestParent(Index point) const {
    if (plan().size() == 0) {
        return parentsOf(point).front().row;
    }
    const RowVector weights = plan().row(point);
    return rows_[firstOfLargest(weights)];
}

Index Lineage::donorOf(Index point, double uniform) const {
    if (!pairs_.empty()) {
        return pairs_[point][0].row;
    }
    if (!groups_.empty()) {
        const Indices& group = groups_[point];
        return group[static_cast<Index>(uniform * static_cast<double>(group.size()))];
    }
    const RowVector weights = plan().row(point);
    for (Index j = 0; j < weights.size(); ++j) {
        uniform -= weights(j);
        if (uniform < 0) {
            return rows_[j];
        }
    }
    return heaviestParent(point);
}

void Lineage::append(const Lineage& other) {
    kinship = std::max(kinship, other.kinship);
    pairs_.insert(pairs_.end(), other.pairs_.begin(), other.pairs_.end());
    groups_.insert(groups_.end(), other.groups_.begin(), other.groups_.end());
    Indices rows;
    std::ranges::set_union(rows_, other.rows_, std::back_inserter(rows));
    Matrix weights = Matrix::Zero(plan().rows() + other.plan().rows(), std::ssize(rows));
    Index first = 0;
    for (const Lineage* const part : std::array<const Lineage*, 2>{this, &other}) {
        const Indices columns =
            transformed(part->rows_, [&](Index row) { return placeIn(rows, row); });
        for (Index i = 0; i < part->plan().rows(); ++i) {
            weights(first++, columns) = part->plan().row(i);
        }
    }
    plan_ = Plan(std::move(weights));
    rows_ = std::move(rows);
}

void Lineage::renumber(const Indices& rows) {
    for (std::array<Parent, 2>& pair : pairs_) {
        pair[0].row = rows[pair[0].row];
        pair[1].row = rows[pair[1].row];
    }
    for (Indices& group : groups_) {
        group = picked(rows, group);
    }
    rows_ = picked(rows, rows_);
}

std::vector<Parent> Lineage::parentsOf(Index point, Index most) const {
    std::vector<Parent> parents;
    if (!pairs_.empty()) {
        parents.assign(pairs_[point].begin(), pairs_[point].end());
    }
    for (const Index row : groups_.empty() ? Indices() : groups_[point]) {
        parents.push_back({row, weightOf(point, row)});
    }
    const RowVector weights = plan().size() > 0 ? plan().row(point) : RowVector();
    for (Index j = 0; j < weights.size(); ++j) {
        if (weights(j) >= lightestParent) {
            parents.push_back({rows_[j], weights(j)});
        }
        if (std::ssize(parents) > most) {
            const Index heaviest = firstOfLargest(weights);
            return {{rows_[heaviest], weights(heaviest)}};
        }
    }
    std::erase_if(parents,
                  [](const Parent& parent) { return std::abs(parent.weight) < lightestParent; });
    std::ranges::stable_sort(parents, std::greater(), &Parent::weight);
    return parents;
}

} // namespace ballast
