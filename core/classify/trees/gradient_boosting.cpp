#include "core/base/parameter_makers.h"
#include "core/base/text.h"
#include "core/classify/trees/cart.h"
#include "core/classify/trees/xgboost_trees.h"

namespace ballast {
namespace {

constexpr Key<Index> boostingRoundsKey{"rounds"};
constexpr Key<double> learningRateKey{"rate"};

SharedModel trainBoosting(const TrainingInput& input) {
    const Arguments& arguments = input.arguments;
    return boostTrees(
        input, {arguments[boostingRoundsKey], arguments[depthKey], arguments[learningRateKey]});
}

ClassifierWords boostingWords(const Arguments& arguments) {
    return {"Boosting", "boosting",
            fmt::format("gradient boosting ({}, depth {}, rate {})",
                        counted(arguments[boostingRoundsKey], "round"), arguments[depthKey],
                        formatBrief(arguments[learningRateKey])),
            "Probability"};
}

} // namespace

Classifier gradientBoosting() {
    Parameter depth = depthParameter(3, 10);
    depth.valid.high = 30;
    return {{"boosting",
             "Gradient boosting",
             "Small trees, each of which corrects those before it.",
             {"Gradient boosting adds up many small decision trees. It starts from the log-odds of "
              "the minority's share. Each round adds a tree that is fitted to what the earlier "
              "rounds still get wrong.",
              "log-odds(x) = ln(n⁺/n⁻) + rate · Σ treeₘ(x)\n"
              "x: a point. n⁺, n⁻: the numbers of minority and majority points. treeₘ: the tree of "
              "round m.",
              "With many rounds it fits the noise, and becomes overconfident. With only a handful "
              "of minority points it makes no split at all.",
              "Chen and Guestrin, XGBoost: A Scalable Tree Boosting System, KDD 2016."},
             {logParameter(boostingRoundsKey, "Rounds", "How many trees are added.", 100, {1, 300},
                           {1, 10'000}),
              depth,
              logParameter(learningRateKey, "Learning rate",
                           "Multiplies each tree's contribution. A lower rate needs more rounds.",
                           0.1, {0.01, 1}, {1e-6, 1})}},
            trainBoosting,
            boostingWords,
            {.scores = ScoreKind::LogOdds}};
}

} // namespace ballast
