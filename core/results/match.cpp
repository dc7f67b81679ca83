#include "core/results/match.h"

#include "core/base/lists.h"
#include "core/numeric/energy_distance.h"
#include "core/numeric/neighbours.h"
#include "core/tables/workspace.h"

#include <algorithm>

namespace ballast {
namespace {

constexpr Index matchedPoints = 1000;

} // namespace

std::optional<Match> measureMatch(const Dataset& real, const Matrix& synthetic,
                                  const std::stop_token& stop) {
    const Matrix minority = selectRows(real.points, real.minorityRows());
    if (synthetic.rows() == 0 || spread(minority) == 0) {
        return std::nullopt;
    }
    const Matrix y = selectRows(synthetic, evenSample(synthetic.rows(), matchedPoints));
    const Indices queries = indexRange(real.points.rows(), real.points.rows() + y.rows());
    const std::vector<Indices> nearest =
        nearestNeighbours(real.withMinority(y).points, queries, real.allRows(), 1, stop);
    const Index astray = std::ranges::count_if(
        nearest, [&](const Indices& one) { return !real.isMinority(one[0]); });
    return Match{energyDistance(minority, y, matchedPoints, stop),
                 spread(synthetic) / spread(minority),
                 static_cast<double>(astray) / static_cast<double>(y.rows())};
}

std::optional<Match> measureMatch(const Dataset& real, const Resampling& resampling,
                                  const std::stop_token& stop) {
    if (!real.keepsClassesApart()) {
        return measureMatch(real, resampling.keptMinority(real), stop);
    }
    Match sum;
    double count = 0;
    for (const NamedClass& one : real.apart) {
        const Dataset sides = real.againstTheRest(one.label);
        const Matrix synthetic = resampling.keptMinority(sides);
        if (const std::optional<Match> own = measureMatch(sides, synthetic, stop)) {
            const auto weight = static_cast<double>(synthetic.rows());
            sum = {sum.energyDistance + weight * own->energyDistance,
                   sum.spreadRatio + weight * own->spreadRatio,
                   sum.amongMajority + weight * own->amongMajority};
            count += weight;
        }
    }
    return count == 0 ? std::nullopt
                      : std::optional(Match{sum.energyDistance / count, sum.spreadRatio / count,
                                            sum.amongMajority / count});
}

double neighboursKept(const Workspace& workspace, const std::stop_token& stop) {
    const Matrix full = workspace.scaling.apply(workspace.selection.data.points);
    const Indices queries = evenSample(full.rows(), matchedPoints);
    const Indices everyone = workspace.working.allRows();
    const std::vector<Indices> before =
        nearestNeighbours(full, queries, everyone, trustedNeighbours, stop);
    const std::vector<Indices> after = nearestNeighbours(workspace.plane.project(full), queries,
                                                         everyone, trustedNeighbours, stop);
    Index kept = 0;
    for (std::size_t i = 0; i < queries.size(); ++i) {
        kept +=
            std::ranges::count_if(before[i], [&](Index row) { return contains(after[i], row); });
    }
    return static_cast<double>(kept) / static_cast<double>(queries.size() * before[0].size());
}

} // namespace ballast
