#include "core/base/parallel.h"
#include "core/base/parameter_makers.h"
#include "core/base/text.h"
#include "core/classify/ensembles/ada_boost.h"

#include <fmt/format.h>

#include <numeric>

namespace ballast {
namespace {

constexpr Key<Index> subsetsKey{"subsets"};

/// AdaBoost on one balanced subset. The says of its trees sum to 1, so that all subsets count
/// alike.
std::vector<Learner> boostSubset(const TrainingInput& input, const Indices& rows, Random random) {
    const Dataset subset = input.data.subset(rows);
    const auto whole = [&](const Vector& weights, Random& /*random*/) {
        return weighedSample(subset.allRows(), weights);
    };
    std::vector<Learner> learners = adaBoost(
        {subset, input.arguments, input.weights, input.stop, 0, input.observer}, whole, random);
    const double total = std::transform_reduce(learners.begin(), learners.end(), 0.0, std::plus(),
                                               std::mem_fn(&Learner::say));
    for (Learner& learner : learners) {
        learner.say /= total;
        learner.sample.rows = picked(rows, learner.sample.rows);
    }
    return learners;
}

SharedModel trainEasyEnsemble(const TrainingInput& input) {
    const BalancedDraws draws(input.data);
    std::vector<std::vector<Learner>> boosted(input.arguments[subsetsKey]);
    inParallel(std::ssize(boosted), [&](Index number) {
        Random random(input.seed, "subset", number);
        const Indices rows = draws.undersample(random);
        boosted[number] = boostSubset(input, rows, random);
    });
    std::vector<Learner> learners;
    for (std::vector<Learner>& some : boosted) {
        std::ranges::move(some, std::back_inserter(learners));
    }
    return committeeOf(input, learners);
}

ClassifierWords easyEnsembleWords(const Arguments& arguments) {
    return {"EasyEnsemble", "EasyEnsemble",
            fmt::format("EasyEnsemble ({}, {})", counted(arguments[subsetsKey], "subset"),
                        describeBoosting(arguments)),
            "Vote"};
}

} // namespace

Classifier easyEnsemble() {
    Parameters parameters = adaBoostParameters();
    parameters.insert(
        parameters.begin(),
        linearParameter(
            subsetsKey, "Subsets",
            "How many balanced subsets are drawn. Together, more of them see more of the majority.",
            10, {1, 30}, {1, 200}));
    return {
        {"easy-ensemble",
         "EasyEnsemble",
         "The average of several AdaBoosts, each on a balanced subset.",
         {"EasyEnsemble averages several AdaBoost (adaptive boosting) classifiers, each trained on "
          "the minority and a random sample of the majority of the same size. AdaBoost trains "
          "small trees in turn, and gives more weight to the points that they get wrong. One "
          "sample discards most of the majority, but together they use much more of it.",
          "score = the mean, over the subsets, of the minority's share of AdaBoost's vote",
          "Every subset has the same minority points, so all learn the same outliers. The share of "
          "the vote is not a calibrated probability.",
          "Liu, Wu and Zhou, Exploratory Undersampling for Class-Imbalance Learning, IEEE "
          "Transactions on Systems, Man, and Cybernetics B 2009."},
         parameters},
        trainEasyEnsemble,
        easyEnsembleWords,
        ensembleTraits};
}

} // namespace ballast
