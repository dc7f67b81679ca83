#include "core/samplers/undersampling/condensing.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/parameter_makers.h"
#include "core/numeric/neighbours.h"
#include "core/samplers/undersampling/ranking.h"

namespace ballast {
namespace {

constexpr Key<Index> startsKey{"starts"};

/// A kept row that is within this squared distance, or none. The last one found is tried first,
/// since rows that follow each other are often alike.
std::optional<Index> keptWithin(const Matrix& points, Index row, double reach, Indices& kept) {
    const auto found = std::ranges::find_if(kept, [&](Index other) {
        return (points.row(other) - points.row(row)).squaredNorm() <= reach;
    });
    if (found == kept.end()) {
        return std::nullopt;
    }
    std::iter_swap(found, kept.begin());
    return kept.front();
}

} // namespace

Parameter startsParameter() {
    return linearParameter(startsKey, "Starting points",
                           "How many majority points, drawn at random, are kept to begin with.", 1,
                           {1, 30}, {1, 1e6});
}

void condense(const SamplerInput& input, const RowClasses& classes, Store store,
              SamplerOutput& result) {
    const Matrix& points = input.data.points;
    const Indices rare = classes.rowsOf(classes.rarest);
    Indices allStarts;
    Indices redundant;
    for (Index place = 0; place < classes.count; ++place) {
        const Indices rows = place == classes.rarest ? Indices() : classes.rowsOf(place);
        const Indices starts = allBut(rows, allButLowest(rows, lotsOf(rows, input.seed, "starts"),
                                                         input.arguments[startsKey]));
        allStarts.insert(allStarts.end(), starts.begin(), starts.end());
        Indices kept = starts;
        const std::vector<Indices> rivals = nearestNeighbours(points, rows, rare, 1, input.stop);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            throwIfCancelled(input.stop);
            if (std::ranges::binary_search(starts, rows[i])) {
                continue;
            }
            const double reach = (points.row(rivals[i][0]) - points.row(rows[i])).squaredNorm();
            if (const std::optional<Index> cover = keptWithin(points, rows[i], reach, kept)) {
                redundant.push_back(rows[i]);
                result.votes.push_back({rows[i], *cover});
            } else if (store == Store::Grows) {
                kept.push_back(rows[i]);
            }
        }
    }
    result.remove(redundant,
                  "a kept point of its own class was nearer to it than any minority point");
    result.explainBy(Quantity::members("starting point", allStarts));
}

} // namespace ballast
