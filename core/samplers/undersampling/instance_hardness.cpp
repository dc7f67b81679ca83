#include "core/base/parameter_makers.h"
#include "core/base/text.h"
#include "core/classify/trees/random_forest.h"
#include "core/samplers/neighbour_count.h"
#include "core/samplers/undersampling/ranking.h"

namespace ballast {
namespace {

constexpr Key<Index> hardnessFoldsKey{"folds"};

/// For each of these majority rows, the probability of the minority from a forest that has not
/// seen it.
std::vector<double> hardnessOf(const SamplerInput& input, const Indices& majority, Index folds) {
    const Classifier forest = randomForest();
    const Arguments arguments(forest.parameters,
                              {{treesKey, static_cast<double>(input.arguments[treesKey])}});
    const Indices minority = shuffled(input.data.minorityRows(), input.seed, "hardness");
    std::vector<double> hardness(majority.size());
    for (Index fold = 0; fold < folds; ++fold) {
        Indices training;
        Indices heldOut;
        for (Index i = 0; i < std::ssize(majority); ++i) {
            i % folds == fold ? heldOut.push_back(i) : training.push_back(majority[i]);
        }
        for (Index i = 0; i < std::ssize(minority); ++i) {
            if (i % folds != fold || minority.size() == 1) {
                training.push_back(minority[i]);
            }
        }
        const Dataset part = input.data.subset(training);
        const Vector scores =
            forest.train({part, arguments, {}, input.stop, static_cast<Seed>(input.seed + fold)})
                ->scores(selectRows(input.data.points, picked(majority, heldOut)), input.stop);
        for (Index i = 0; i < scores.size(); ++i) {
            hardness[heldOut[i]] = scores(i) + 0.5;
        }
    }
    return hardness;
}

SamplerOutput keepEasiest(const SamplerInput& input) {
    SamplerOutput result;
    // In a random order, which settles both the folds and the ties.
    const Indices majority = shuffled(input.data.majorityRows(), input.seed, "hardness");
    const Index folds = lowerToAvailable(hardnessFoldsKey, input.arguments[hardnessFoldsKey],
                                         std::ssize(majority), "majority point", false, result);
    const std::vector<double> hardness = hardnessOf(input, majority, folds);
    std::vector<double> rising = hardness;
    std::ranges::nth_element(rising, rising.begin() + input.count - 1);
    const double hardestKept = rising[input.count - 1];
    Vector byRow(input.data.points.rows());
    byRow(majority) = Eigen::Map<const Vector>(hardness.data(), std::ssize(hardness));
    Indices harder = allButLowest(majority, hardness, input.count);
    const auto tied = std::partition(harder.begin(), harder.end(),
                                     [&](Index row) { return byRow(row) > hardestKept; });
    result.remove({harder.begin(), tied},
                  "a forest that had not seen it gave the minority more than " +
                      formatPercent(hardestKept));
    result.remove({tied, harder.end()},
                  "it is no easier than the points that were kept, and ties are broken at random");
    result.figures = {{"hardest kept", hardestKept},
                      {"removed by lot", static_cast<double>(harder.end() - tied)}};
    result.explainBy({Quantity::Kind::Amount, "hardness", majority, hardness});
    return result;
}

} // namespace

Sampler instanceHardness() {
    return {
        {"instance-hardness",
         "Instance hardness",
         "Keeps the majority points that a random forest finds easiest.",
         {"Instance hardness undersampling removes the majority points that are hardest to "
          "classify. A point's hardness is the probability of the minority that it gets from a "
          "random forest that was not trained on it. The hardest points lie where the classes "
          "overlap, and are removed first.",
          "hardness of a point = 1 − the probability of its own class, by cross-validation",
          "Only points far from the minority are kept, so the boundary moves deep into the "
          "majority. Often most points have a hardness of 0, and the choice among them is random.",
          "Smith, Martinez and Giraud-Carrier, An Instance Level Analysis of Data Complexity, "
          "Machine Learning 2014."},
         {treesParameter(100),
          linearParameter(hardnessFoldsKey, "Folds",
                          "Each fold is scored by a forest that is trained on the others.", 5,
                          {2, 10}, {2, 100}),
          ratioParameter()}},
        keepEasiest,
        {.family = Family::Undersampling, .effect = Effect::Removes, .shortName = "Hardness"}};
}

} // namespace ballast
