#include "core/classify/ensembles/ada_boost.h"

#include "core/base/parameter_makers.h"
#include "core/base/text.h"

#include <fmt/format.h>

namespace ballast {
namespace {

constexpr Key<double> voteRateKey{"rate"};

constexpr std::array chanceChoices{Named<AtChance>{AtChance::Skip, "skip", "Draw again"},
                                   Named<AtChance>{AtChance::Stop, "stop", "Stop"}};
constexpr ChoiceKey<AtChance> chanceKey{"chance", chanceChoices};

bool skipsChance(const Arguments& arguments) {
    return arguments.values().contains(chanceKey) && arguments[chanceKey] == AtChance::Skip;
}

/// Makes each leaf say 1 for the minority or 0, and returns 1 for each row that it then gets wrong.
Vector mistakesOf(Tree& tree, const TrainingInput& input, const Vector& truth) {
    for (TreeNode& node : tree) {
        node.value = node.feature < 0 ? static_cast<double>(node.value > 0.5) : node.value;
    }
    TreeEnsemble alone;
    alone.trees = {tree};
    return (alone.scores(input.data.points, input.stop) - truth).cwiseAbs();
}

} // namespace

Parameters adaBoostParameters() {
    return {ownParameter(logParameter(
                learnersKey, "Rounds",
                "Each adds a tree, and gives more weight to the points that it got wrong.", 50,
                {1, 300}, {1, 2000})),
            ownParameter(depthParameter(1, 8)),
            ownParameter(logParameter(voteRateKey, "Learning rate",
                                      "Multiplies each tree's vote, and how far it moves the "
                                      "weights. A low rate needs more rounds, and is steadier.",
                                      1, {0.01, 2}, {1e-6, 10}))};
}

Parameter chanceParameter(AtChance defaultValue) {
    return ownParameter(
        choiceParameter(chanceKey, "After a useless tree",
                        "A tree that is no better than chance on all the points is dropped. "
                        "Boosting can stop there, as in imbalanced-learn, or draw another sample.",
                        defaultValue));
}

TreeSample weighedSample(Indices rows, const Vector& weights) {
    const Vector own = weights(rows);
    return {std::move(rows), {own.begin(), own.end()}};
}

std::vector<Learner> adaBoost(const TrainingInput& input, const RoundSampler& sample,
                              Random random) {
    const Dataset& data = input.data;
    const Vector truth = Vector::NullaryExpr(
        data.points.rows(), [&](Index row) { return data.isMinority(row) ? 1.0 : 0.0; });
    Vector weights =
        input.weights.majority + (input.weights.minority - input.weights.majority) * truth.array();
    std::vector<Learner> learners;
    for (Index round = 0; round < input.arguments[learnersKey]; ++round) {
        // No row may lose its weight altogether, or a tree could be left with nothing to train on.
        weights = (weights / weights.sum()).cwiseMax(std::numeric_limits<double>::epsilon());
        Learner learner = growLearner(input, sample(weights, random), data.points.cols(), random);
        const Vector wrong = mistakesOf(learner.tree, input, truth);
        const double error = wrong.dot(weights) / weights.sum();
        // The same tree twice has an error of ½, but for rounding.
        const bool isUseless = error >= 0.5 - 1e-12;
        if (isUseless && !learners.empty()) {
            if (skipsChance(input.arguments)) {
                continue;
            }
            break;
        }
        learner.weightedError = error;
        if (error <= 0 || isUseless) {
            learners.push_back(std::move(learner));
            break;
        }
        learner.say = input.arguments[voteRateKey] * std::log((1 - error) / error);
        weights.array() *= 1 + std::expm1(learner.say) * wrong.array();
        learners.push_back(std::move(learner));
    }
    return learners;
}

std::shared_ptr<Model> trainBoosted(const TrainingInput& input, const RoundSampler& sample) {
    const std::vector<Learner> learners = adaBoost(input, sample, Random(input.seed, "boost"));
    const std::shared_ptr<TreeEnsemble> model = committeeOf(input, learners);
    const Index kept = std::ssize(learners);
    const Index rounds = input.arguments[learnersKey];
    if (kept < rounds && learners.back().weightedError == 0.0) {
        model->notes.push_back(
            Note::info("boosting stopped after {}, since the last is right on every point",
                       counted(kept, "tree")));
    } else if (kept < rounds && !skipsChance(input.arguments)) {
        model->notes.push_back(Note::warning(
            "boosting stopped after {}, since the next was no "
            "better than chance; try a learning rate of 0.1, and drawing again (chance=skip)",
            counted(kept, "tree")));
    } else if (4 * kept < rounds) {
        model->notes.push_back(
            Note::info("boosting kept {} from {} rounds; the rest were no "
                       "better than chance, and a lower learning rate keeps more",
                       counted(kept, "tree"), rounds));
    }
    if (model->scores(selectRows(input.data.points, input.data.minorityRows()), input.stop)
            .maxCoeff() <= 0) {
        model->notes.push_back(Note::warning(
            "no minority point gets half of the vote; lower the threshold, or tune it"));
    }
    return model;
}

std::string describeBoosting(const Arguments& arguments) {
    return fmt::format("up to {}, depth {}, learning rate {}",
                       counted(arguments[learnersKey], "round"), arguments[depthKey],
                       formatBrief(arguments[voteRateKey]));
}

} // namespace ballast
