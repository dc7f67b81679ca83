#include "core/base/parameter_makers.h"
#include "core/classify/classifier.h"
#include "core/classify/neighbour_vote.h"

namespace ballast {
namespace {

constexpr Key<Index> votersKey{"k"};

SharedModel trainKnn(const TrainingInput& input) {
    return std::make_shared<const NeighbourVote>(input.data, input.arguments[votersKey],
                                                 input.weights);
}

ClassifierWords knnWords(const Arguments& arguments) {
    const std::string name = fmt::format("{}-NN", arguments[votersKey]);
    return {name, name, name, "Vote"};
}

} // namespace

Classifier nearestNeighbourVote() {
    return {{"knn",
             "k-NN",
             "k-nearest neighbours: the k nearest training points vote.",
             {"k-NN is the k-nearest neighbours classifier. It predicts the class of most of a "
              "point's k nearest training points, so the boundary can take any shape.",
              "predict minority where it has more than half of the k votes",
              "The majority fills most neighbourhoods, the more so in many dimensions.",
              "Cover and Hart, Nearest Neighbor Pattern Classification, IEEE Transactions on "
              "Information Theory 1967."},
             {linearParameter(
                 votersKey, "k  voters",
                 "How many of the nearest training points vote. A tie goes to the majority.", 3,
                 {1, 25}, {1, 1e6})}},
            trainKnn,
            knnWords,
            {.scores = ScoreKind::Share}};
}

} // namespace ballast
