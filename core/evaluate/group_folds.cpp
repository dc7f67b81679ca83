#include "core/evaluate/group_folds.h"

#include "core/base/lists.h"

#include <algorithm>
#include <map>

namespace ballast {

GroupFolds::GroupFolds(const Dataset& data) {
    Vector sizes = Vector::Zero(std::max<Index>(std::ssize(data.apart), 2));
    std::map<Index, std::size_t> places;
    for (const Index row : data.scoredRows()) {
        const std::size_t place =
            places.try_emplace(data.origins.groups[row], places.size()).first->second;
        groups_.resize(places.size(), {.shares = Vector::Zero(sizes.size())});
        const Index side = data.isMinority(row) ? 1 : 0;
        const Index stratum = data.keepsClassesApart() ? data.placeOf(data.labels[row]) : side;
        groups_[place].rows.push_back(row);
        groups_[place].hasSide.at(side) = true;
        ++groups_[place].shares(stratum);
        ++sizes(stratum);
    }
    for (Group& group : groups_) {
        group.shares = group.shares.cwiseQuotient(sizes.cwiseMax(1));
    }
}

Index GroupFolds::fewestOfASide() const {
    const auto holding = [this](std::size_t side) {
        return std::ranges::count_if(groups_,
                                     [side](const Group& group) { return group.hasSide.at(side); });
    };
    return std::min(holding(0), holding(1));
}

std::vector<Indices> GroupFolds::deal(const std::vector<double>& shares, Seed seed,
                                      std::string_view purpose) const {
    Indices order = shuffled(indexRange(0, std::ssize(groups_)), seed, purpose);
    // Groups with both sides go first, or two might meet while another part lacks a side. Within
    // each kind the very large ones lead, so that the small ones can even things out.
    const double large = std::ranges::min(shares);
    std::ranges::stable_sort(order, std::greater(), [&](Index i) {
        const Group& group = groups_[i];
        return std::tuple(group.hasSide[1], group.hasSide[0], group.shares.maxCoeff() > large);
    });

    std::vector<Group> parts(shares.size(), {.shares = Vector::Zero(groups_[0].shares.size())});
    const Indices numbers = indexRange(0, std::ssize(parts));
    for (const Index i : order) {
        const Group& group = groups_[i];
        Group& part = parts[std::ranges::min(numbers, {}, [&](Index number) {
            const Group& own = parts[number];
            const int supplied = static_cast<int>(group.hasSide[0] && !own.hasSide[0]) +
                                 static_cast<int>(group.hasSide[1] && !own.hasSide[1]);
            // The rise of Σ (share held)² / (share wanted), which is least when the two are equal.
            return std::pair(-supplied,
                             group.shares.dot(2 * own.shares + group.shares) / shares[number]);
        })];
        part.rows.insert(part.rows.end(), group.rows.begin(), group.rows.end());
        part.shares += group.shares;
        part.hasSide = {part.hasSide[0] || group.hasSide[0], part.hasSide[1] || group.hasSide[1]};
    }
    return transformed(parts, &Group::rows);
}

} // namespace ballast
