#include "core/samplers/otos/among_majority.h"

#include "core/base/lists.h"
#include "core/numeric/neighbours.h"

namespace ballast {

double excessAmongMajority(const Dataset& data, const Matrix& minority, const Matrix& synthetic) {
    const Indices all = data.majorityRows();
    const Indices majority = picked(all, evenSample(std::ssize(all), 1000));
    const Indices own = evenSample(minority.rows(), 100);
    const Indices made = evenSample(synthetic.rows(), 200);
    const Matrix points =
        stacked(stacked(selectRows(data.points, majority), selectRows(minority, own)),
                selectRows(synthetic, made));
    const Indices queries = indexRange(std::ssize(majority), points.rows());
    const Indices real = indexRange(0, std::ssize(majority) + std::ssize(own));
    const std::vector<Indices> nearest = nearestNeighbours(points, queries, real, 1);
    const auto isByMajority = [&](Index query) { return nearest[query][0] < std::ssize(majority); };
    double excess = 0;
    for (Index i = 0; i < std::ssize(nearest); ++i) {
        if (isByMajority(i) || isByMajority(nearest[i][0] - std::ssize(majority))) {
            excess += i < std::ssize(own) ? -1 / static_cast<double>(own.size())
                                          : 1 / static_cast<double>(made.size());
        }
    }
    return excess;
}

} // namespace ballast
