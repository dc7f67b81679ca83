#include "core/numeric/neighbours.h"

#include "core/base/errors.h"
#include "core/base/limits.h"

#include <algorithm>

namespace ballast {

std::vector<Indices> nearestNeighbours(const Matrix& points, const Indices& queries,
                                       const Indices& candidates, Index k,
                                       const std::stop_token& stop) {
    limits::checkMemory(static_cast<double>(std::ssize(queries) * k), "the lists of neighbours",
                        "ask for fewer neighbours");
    std::vector<Indices> neighbours;
    neighbours.reserve(queries.size());
    std::vector<std::pair<double, Index>> ranked;
    for (const Index query : queries) {
        throwIfCancelled(stop);
        ranked.clear();
        for (const Index candidate : candidates) {
            if (candidate != query) {
                ranked.emplace_back((points.row(candidate) - points.row(query)).squaredNorm(),
                                    candidate);
            }
        }
        const auto last = ranked.begin() + std::min(k, std::ssize(ranked));
        std::partial_sort(ranked.begin(), last, ranked.end());
        std::transform(ranked.begin(), last, std::back_inserter(neighbours.emplace_back()),
                       [](const auto& pair) { return pair.second; });
    }
    return neighbours;
}

} // namespace ballast
