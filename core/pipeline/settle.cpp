#include "core/pipeline/settle.h"

#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/data/possible_rows.h"
#include "core/pipeline/gap_draws.h"

#include <algorithm>
#include <atomic>

namespace ballast {
namespace {

/// Each may take a row of a plan.
Indices parentOfEach(Index count, const Lineage& lineage, const std::stop_token& stop,
                     const std::function<Index(Index)>& parentOf) {
    Indices parents(count);
    RowBlocks(count, lineage.plan().cols()).run([&](Index /*block*/, Index first, Index end) {
        for (Index point = first; point < end; ++point) {
            throwIfCancelled(stop);
            parents[point] = parentOf(point);
        }
    });
    return parents;
}

Indices classesByParent(const Dataset& input, const StepResult& step, Index count,
                        const std::stop_token& stop) {
    if (input.minorityClasses.size() > 2 || step.isVerbatim) {
        const auto heaviest = [&](Index point) { return step.lineage.heaviestParent(point); };
        return picked(input.labels, parentOfEach(count, step.lineage, stop, heaviest));
    }
    Indices labels(count, static_cast<Index>(input.minorityClasses[1] == step.makesMinority));
    return labels;
}

} // namespace

Indices settlePoints(const Dataset& input, const SamplerTraits& traits, StepResult& step,
                     Matrix& points, const std::stop_token& stop) {
    if (points.rows() == 0 || step.isVerbatim || !input.schema || !input.schema->enforcesAny()) {
        return classesByParent(input, step, points.rows(), stop);
    }
    const PossibleRows possible(input);
    const bool generated = step.lineage.kinship == Kinship::Generated;
    const Matrix drawn = input.gaps.empty() ? Matrix() : withGapsDrawn(input, step.seed);
    const Matrix& donors = input.gaps.empty() ? input.points : drawn;
    if (!input.gaps.empty() && !generated) {
        followDraws(input, drawn, step.lineage, points);
    }
    const Indices donorRows = parentOfEach(points.rows(), step.lineage, stop,
                                           [&](Index point) { return step.donorOf(point); });
    std::atomic<Index> moved = 0;
    const auto settle = [&](Index point) {
        if (!traits.choosesCategories) {
            return possible.adopt(donors.row(donorRows[point]), points.row(point));
        }
        if (generated) {
            possible.adopt(RowVector(points.row(point)), points.row(point));
        } else {
            possible.finish(points.row(point));
        }
        return false;
    };
    RowBlocks(points.rows(), 20 * points.cols()).run([&](Index /*block*/, Index first, Index end) {
        throwIfCancelled(stop);
        moved += std::ranges::count_if(indexRange(first, end), settle);
    });
    if (10 * moved > points.rows()) {
        step.notes.push_back(
            Note::info("{} of the {} had a number outside the real rows' range; it was moved to "
                       "the end of the range, so values pile up there",
                       moved.load(), counted(points.rows(), "new point")));
    }
    return picked(input.labels, donorRows);
}

} // namespace ballast
