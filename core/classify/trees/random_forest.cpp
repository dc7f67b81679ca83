#include "core/classify/trees/random_forest.h"

#include "core/base/parallel.h"
#include "core/base/parameter_makers.h"

#include <cmath>

namespace ballast {
namespace {

constexpr Key<Index> triedFeaturesKey{"features"};

SharedModel trainForest(const TrainingInput& input) {
    const Index rows = input.data.points.rows();
    const Index count = input.arguments[treesKey];

    const double usual = std::floor(std::sqrt(input.data.points.cols()));
    const Index tried = input.arguments.given(triedFeaturesKey).value_or(static_cast<Index>(usual));

    const TreeGrower grower(input);
    auto model = std::make_shared<TreeEnsemble>();
    model->trees.resize(count);
    inParallel(count, [&](Index number) {
        // Keyed by tree, so that asking for more trees changes none.
        Random random(input.seed, "forest", number);
        std::vector<double> copies(rows);
        for (Index draw = 0; draw < rows; ++draw) {
            ++copies[random.below(rows)];
        }
        model->trees[number] = grower.grow(copies, tried, random);
    });
    model->divisor = static_cast<double>(count);
    model->offset = -0.5;
    model->automatic[triedFeaturesKey] = usual;
    return model;
}

ClassifierWords forestWords(const Arguments& arguments) {
    return {"Forest", "the forest", "a random forest (" + describeTrees(arguments) + ')',
            "Probability"};
}

} // namespace

Classifier randomForest() {
    return {{"forest",
             "Random forest",
             "The average of many deep trees, each grown on a random resample.",
             {"A random forest averages many decision trees. Each tree is grown on rows drawn with "
              "replacement, and each split chooses among only a few random features. The trees "
              "make different mistakes, so their average is steadier than any one.",
              "probability = the mean of the trees' probabilities",
              "Its trees already isolate each minority point, so class weights change little. Most "
              "points get a probability of exactly 0, and cannot be ranked.",
              "Breiman, Random Forests, Machine Learning 2001."},
             {treesParameter(100), depthParameter(40, 40), leafParameter(),
              linearParameter(triedFeaturesKey, "Features per split",
                              "How many features, drawn at random, each split chooses among. Auto "
                              "is the square root of their number.",
                              std::nullopt, {1, 2}, {1, 1e6})}},
            trainForest,
            forestWords,
            {.scores = ScoreKind::Share, .isRandom = true}};
}

} // namespace ballast
