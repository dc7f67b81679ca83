#include "core/base/parameter_makers.h"
#include "core/classify/ensembles/committee.h"

namespace ballast {
namespace {

SharedModel trainBalancedBagging(const TrainingInput& input) {
    return committeeOf(input, growBagged(input, input.data.points.cols()));
}

ClassifierWords baggingWords(const Arguments& arguments) {
    return {"Balanced bagging", "balanced bagging",
            "balanced bagging (" + describeTrees(arguments) + ')', "Probability"};
}

} // namespace

Classifier balancedBagging() {
    return {{"balanced-bagging",
             "Balanced bagging",
             "The average of a few deep trees, each grown on a balanced resample.",
             {"Balanced bagging (bootstrap aggregating) averages a few deep decision trees. Each "
              "tree gets a sample of the minority drawn with replacement, and as many majority "
              "points. One such tree is noisy, since it sees so little of the majority, but their "
              "average is steadier.",
              "probability = the mean of the trees' probabilities",
              "Its probabilities are those of balanced classes, and so too high. Ten trees give "
              "only eleven different scores.",
              "Wallace, Small, Brodley and Trikalinos, Class Imbalance, Redux, ICDM 2011."},
             {ownParameter(treesParameter(10)), depthParameter(40, 40), leafParameter()}},
            trainBalancedBagging,
            baggingWords,
            ensembleTraits};
}

} // namespace ballast
