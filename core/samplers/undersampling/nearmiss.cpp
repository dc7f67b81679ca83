#include "core/base/errors.h"
#include "core/base/lists.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/numeric/kd_tree.h"
#include "core/numeric/neighbours.h"
#include "core/samplers/cleaning/row_classes.h"
#include "core/samplers/neighbour_count.h"
#include "core/samplers/undersampling/ranking.h"

namespace ballast {
namespace {

enum class NearMiss { Nearest, Farthest, Shortlist };
constexpr std::array nearMissChoices{
    Named<NearMiss>{NearMiss::Nearest, "1", "1: near the nearest"},
    Named<NearMiss>{NearMiss::Farthest, "2", "2: near the farthest"},
    Named<NearMiss>{NearMiss::Shortlist, "3", "3: around each"}};
constexpr ChoiceKey<NearMiss> nearMissKey{"variant", nearMissChoices};
constexpr Key<Index> shortlistKey{"shortlist"};

/// Each row's mean distance to its k nearest, or farthest, of `rare`.
std::vector<double> meanDistances(const SamplerInput& input, const Indices& rows,
                                  const Indices& rare, Index k, bool farthest) {
    const Matrix& points = input.data.points;
    const std::vector<Indices> found =
        (farthest ? farthestNeighbours : nearestNeighbours)(points, rows, rare, k, input.stop);
    std::vector<double> means(rows.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
        for (const Index other : found[i]) {
            means[i] += (points.row(other) - points.row(rows[i])).norm() / static_cast<double>(k);
        }
    }
    return means;
}

/// The rows that are among the nearest of some rare point. The others are removed.
Indices shortlisted(const SamplerInput& input, const Indices& rows, const Indices& rare,
                    SamplerOutput& result) {
    const Index each = lowerToAvailable(shortlistKey, input.arguments[shortlistKey],
                                        std::ssize(rows), "majority point", false, result);
    Indices listed = unionOf(nearestNeighbours(input.data.points, rare, rows, each, input.stop));
    result.remove(allBut(rows, listed),
                  fmt::format("it is not among the {} nearest of any minority point", each));
    if (std::ssize(listed) < input.count) {
        result.fellShort = true;
        result.notes.push_back(Note::warning(
            "only {} are kept, and not {}, since no more are on the shortlist; lengthen it",
            counted(std::ssize(listed), "point"), input.count));
    }
    return listed;
}

SamplerOutput keepNearMisses(const SamplerInput& input) {
    SamplerOutput result;
    const RowClasses classes(input.whole);
    const Indices rare = classes.rowsOf(classes.rarest);
    const NearMiss variant = input.arguments[nearMissKey];
    const Index k = lowerToAvailable(neighboursKey, input.arguments[neighboursKey],
                                     std::ssize(rare), "minority point", false, result);
    const bool farthest = variant == NearMiss::Farthest;
    const bool keepsFar = variant == NearMiss::Shortlist;
    const Indices rows = keepsFar ? shortlisted(input, input.data.majorityRows(), rare, result)
                                  : input.data.majorityRows();
    std::vector<double> means = meanDistances(input, rows, rare, k, farthest);
    result.quantities = {{Quantity::Kind::Amount, "mean distance", rows, means}};
    if (keepsFar) {
        std::ranges::transform(means, means.begin(), std::negate());
    }
    result.remove(
        allButLowest(rows, means, input.count),
        fmt::format("its mean distance to its {} {} minority points is not among the {} {}", k,
                    farthest ? "farthest" : "nearest", input.count,
                    keepsFar ? "greatest" : "least"));

    // What a few of the kept points were measured to.
    Indices kept = allBut(rows, result.removed);
    kept.resize(std::min(std::ssize(kept), 5 * mostShapes));
    const std::vector<Indices> ends = (farthest ? farthestNeighbours : nearestNeighbours)(
        input.data.points, kept, rare, k, input.stop);
    for (std::size_t i = 0; i < kept.size(); ++i) {
        for (const Index end : ends[i]) {
            result.shapes.push_back({"Distance measured", {kept[i], end}});
        }
    }
    return result;
}

} // namespace

Sampler nearMiss() {
    Parameter variant =
        choiceParameter(nearMissKey, "Variant",
                        "1 keeps the majority points nearest to their nearest minority points, and "
                        "2 those nearest to their farthest. 3 lists a few around each minority "
                        "point, and keeps the farthest of those.");
    variant.isPrivate = true;
    Parameter shortlist = neighbourCountParameter(
        shortlistKey, "Shortlist",
        "How many of its nearest majority points each minority point puts on the list.", 3.0);
    shortlist.onlyWhen = chosen(nearMissKey, NearMiss::Shortlist);
    return {{"nearmiss",
             "NearMiss",
             "Keeps the majority points that lie nearest to the minority.",
             {"NearMiss undersamples the majority by its distance to the minority. Majority points "
              "far from the minority tell a classifier little, so it keeps only the near ones, as "
              "many as the ratio asks for.",
              "variant 1: keep the majority points with the least mean distance to their k nearest "
              "minority points",
              "What is kept is not typical of the majority: it clusters around minority outliers. "
              "A classifier then has no reason to predict majority on the far side, and can do "
              "worse than chance.",
              "Mani and Zhang, kNN Approach to Unbalanced Data Distributions, ICML Workshop on "
              "Learning from Imbalanced Datasets 2003."},
             {variant,
              ownNeighbourCount("How many minority points the mean distance is taken to.", 3.0),
              shortlist, ratioParameter()}},
            keepNearMisses,
            {.family = Family::Undersampling, .effect = Effect::Removes, .isRandom = false}};
}

} // namespace ballast
