#include "core/base/parameter_makers.h"
#include "core/base/text.h"
#include "core/classify/classifier.h"
#include "core/classify/trees/cart.h"
#include "core/classify/trees/newton_tree.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

constexpr Key<Index> boostingRoundsKey{"rounds"};
constexpr Key<double> learningRateKey{"rate"};

/// Trees for the log-odds, starting from those of the weighted class shares. Throws Cancelled.
SharedModel trainBoosting(const TrainingInput& input) {
    const Dataset& data = input.data;
    const Index rows = data.points.rows();
    auto model = std::make_shared<TreeEnsemble>();
    model->offset = std::log(
        std::clamp(input.weights.minority * static_cast<double>(data.minorityCount()) /
                       (input.weights.majority * static_cast<double>(data.majorityCount())),
                   1e-6, 1e6));
    const Eigen::ArrayXd labels = Eigen::ArrayXd::NullaryExpr(
        rows, [&](Index row) { return data.isMinority(row) ? 1.0 : 0.0; });
    const Eigen::ArrayXd weights =
        labels * input.weights.minority + (1 - labels) * input.weights.majority;

    NewtonTrees trees(data.points, input.arguments[depthKey], input.arguments[learningRateKey],
                      input.stop);
    // As odds, the rows' scores need an exponential for each leaf, and not for each row.
    Eigen::ArrayXd odds = Eigen::ArrayXd::Constant(rows, std::exp(model->offset));
    Eigen::ArrayXd risks(rows);
    Eigen::Array2Xd slopes(2, rows);
    for (Index round = input.arguments[boostingRoundsKey]; round > 0; --round) {
        odds = odds.max(1e-100).min(1e100);
        risks = odds / (1 + odds);
        for (Index row = 0; row < rows; ++row) {
            const double risk = risks(row);
            slopes.col(row) =
                weights(row) * NewtonTrees::Slopes(risk - labels(row), risk * (1 - risk));
        }
        model->trees.push_back(trees.grow(slopes, odds));
    }
    return model;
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
