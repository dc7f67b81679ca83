#include "core/samplers/generative/drawing.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/numeric/neighbours.h"

namespace ballast {

void drawAround(const SamplerInput& input, SamplerOutput& result, const DrawAround& draw) {
    const Indices turns = shuffled(input.data.minorityRows(), input.seed, "turns");
    const Streams streams(input.seed, "around");
    result.points.resize(input.count, input.data.points.cols());
    result.lineage.reserve(input.count);
    for (Index point = 0; point < input.count; ++point) {
        result.lineage.addFrom(turns[point % std::ssize(turns)], Kinship::Moved);
    }
    RowBlocks(input.count, 20 * result.points.cols())
        .run([&](Index /*block*/, Index first, Index end) {
            for (Index point = first; point < end; ++point) {
                throwIfCancelled(input.stop);
                Random random = streams[point];
                draw(point, result.lineage.pairs()[point][0].row, random, result.points.row(point));
            }
        });
}

Indices firstParents(const SamplerOutput& result) {
    Indices rows;
    for (Index point = 0; point < std::min(mostShapes, result.points.rows()); ++point) {
        if (const Index row = result.lineage.heaviestParent(point); !contains(rows, row)) {
            rows.push_back(row);
        }
    }
    return rows;
}

void adoptGenerated(const SamplerInput& input, Matrix points, SamplerOutput& result) {
    const Indices minority = input.data.minorityRows();
    const Matrix all = stacked(selectRows(input.data.points, minority), points);
    if (!all.allFinite()) {
        throw InputError(
            "the model overflowed on this data; scale the data, or use milder parameters");
    }
    const Indices real = indexRange(0, std::ssize(minority));
    const Indices made = indexRange(std::ssize(minority), all.rows());
    for (const Indices& nearest : nearestNeighbours(all, made, real, 1, input.stop)) {
        result.lineage.addFrom(minority[nearest[0]], Kinship::Generated);
    }
    result.points = std::move(points);
}

void fillNormal(Eigen::Ref<RowVector> values, Random& random) {
    // Marsaglia's polar method gives two at a time, and needs no cosine.
    for (Index i = 0; i < values.size();) {
        const double x = 2 * random.uniform() - 1;
        const double y = 2 * random.uniform() - 1;
        if (const double square = x * x + y * y; square > 0 && square < 1) {
            const double factor = std::sqrt(-2 * std::log(square) / square);
            values(std::min(i + 1, values.size() - 1)) = y * factor;
            values(i) = x * factor;
            i += 2;
        }
    }
}

} // namespace ballast
