#include "core/classify/ensembles/committee.h"

namespace ballast {
namespace {

SharedModel trainBalancedForest(const TrainingInput& input) {
    return committeeOf(input,
                       growBagged(input, static_cast<Index>(std::sqrt(input.data.points.cols()))));
}

ClassifierWords balancedForestWords(const Arguments& arguments) {
    return {"Balanced forest", "the balanced forest",
            "a balanced random forest (" + describeTrees(arguments) + ')', "Probability"};
}

} // namespace

Classifier balancedForest() {
    return {{"balanced-forest",
             "Balanced forest",
             "A random forest in which each tree sees equally many points of each class.",
             {"A balanced random forest averages many decision trees, each grown on equally many "
              "points of both classes. It draws as many of each as the minority has, with "
              "replacement, and each split chooses among only a few random features. The trees are "
              "small, so it is far quicker than a plain forest.",
              "probability = the mean of the trees' probabilities",
              "Its probabilities are those of balanced classes, and so too high. It finds more of "
              "the minority than a plain forest, at the price of many false alarms.",
              "Chen, Liaw and Breiman, Using Random Forest to Learn Imbalanced Data, Berkeley "
              "technical report 2004."},
             {treesParameter(100), depthParameter(40, 40), leafParameter()}},
            trainBalancedForest,
            balancedForestWords,
            ensembleTraits};
}

} // namespace ballast
