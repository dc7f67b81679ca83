#include "core/samplers/generative/dependence_tree.h"

#include "core/base/errors.h"
#include "core/base/lists.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace ballast {
namespace {

/// The entropy of pairs of variables, in nats.
class JointEntropy {
public:
    JointEntropy(Index rows, Index values) : values_(values), counts_(values * values), terms_{0} {
        for (Index count = 1; count <= rows; ++count) {
            const double share = static_cast<double>(count) / static_cast<double>(rows);
            terms_.push_back(-share * std::log(share));
        }
    }

    double operator()(const Indices& a, const Indices& b) {
        for (std::size_t row = 0; row < a.size(); ++row) {
            ++counts_[a[row] * values_ + b[row]];
        }
        double entropy = 0;
        // Each cell is read once and cleared, so the work does not grow with the table.
        for (std::size_t row = 0; row < a.size(); ++row) {
            entropy += terms_[std::exchange(counts_[a[row] * values_ + b[row]], 0)];
        }
        return entropy;
    }

private:
    Index values_;
    std::vector<int> counts_;
    /// By count: −p·log p.
    std::vector<double> terms_;
};

} // namespace

DependenceTree::DependenceTree(const std::vector<Indices>& columns, const std::stop_token& stop) {
    for (const Indices& column : columns) {
        nodes_.push_back({std::ranges::max(column) + 1});
    }
    grow(columns, stop);
    for (std::size_t variable = 0; variable < nodes_.size(); ++variable) {
        Node& node = nodes_[variable];
        const Indices given = node.parent < 0 ? Indices(columns[0].size()) : columns[node.parent];
        std::vector<double> totals(std::ranges::max(given) + 1);
        std::ranges::for_each(given, [&](Index value) { ++totals[value]; });
        node.table.resize(totals.size() * node.values);
        for (std::size_t row = 0; row < given.size(); ++row) {
            node.table[given[row] * node.values + columns[variable][row]] += 1 / totals[given[row]];
        }
    }
}

/// Prim's algorithm, from variable 0.
void DependenceTree::grow(const std::vector<Indices>& columns, const std::stop_token& stop) {
    const Index most = std::ranges::max(nodes_, {}, &Node::values).values;
    JointEntropy jointEntropy(std::ssize(columns[0]), most);
    const std::vector<double> entropies =
        transformed(columns, [&](const Indices& column) { return jointEntropy(column, column); });
    std::vector<double> best(nodes_.size(), -1);
    Indices outside = indexRange(1, std::ssize(nodes_));
    for (Index newest = 0; !outside.empty(); std::erase(outside, newest)) {
        throwIfCancelled(stop);
        for (const Index other : outside) {
            const double information = entropies[newest] + entropies[other] -
                                       jointEntropy(columns[newest], columns[other]);
            if (information > best[other]) {
                best[other] = information;
                nodes_[other].parent = newest;
            }
        }
        newest = std::ranges::max(outside, {}, [&](Index other) { return best[other]; });
        nodes_[nodes_[newest].parent].children.push_back(newest);
    }
}

void DependenceTree::sweep(Indices& state, Random& random) const {
    std::vector<double> odds;
    for (std::size_t variable = 0; variable < nodes_.size(); ++variable) {
        const Node& node = nodes_[variable];
        const auto first =
            node.table.begin() + (node.parent < 0 ? 0 : state[node.parent] * node.values);
        odds.assign(first, first + node.values);
        for (const Index child : node.children) {
            // Relative to the present value, or a product over many children would underflow.
            const Node& below = nodes_[child];
            const double scale = 1 / below.table[state[variable] * below.values + state[child]];
            for (Index value = 0; value < node.values; ++value) {
                odds[value] = std::min(
                    odds[value] * scale * below.table[value * below.values + state[child]], 1e250);
            }
        }
        std::partial_sum(odds.begin(), odds.end(), odds.begin());
        state[variable] = placeIn(odds, (1 - random.uniform()) * odds.back());
    }
}

} // namespace ballast
