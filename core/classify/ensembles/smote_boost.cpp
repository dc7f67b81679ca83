#include "core/base/limits.h"
#include "core/base/parameter_makers.h"
#include "core/classify/ensembles/ada_boost.h"
#include "core/data/possible_rows.h"
#include "core/numeric/neighbours.h"

namespace ballast {
namespace {

constexpr Key<Index> pointsPerRoundKey{"points"};
constexpr Key<Index> boostPartnersKey{"k"};

SharedModel trainSmoteBoost(const TrainingInput& input) {
    const Dataset& data = input.data;
    const Indices minority = data.minorityRows();
    const Index usual =
        std::clamp<Index>(data.majorityCount() - std::ssize(minority), 0, std::ssize(minority));
    const Index count = input.arguments.given(pointsPerRoundKey).value_or(usual);
    limits::checkMemory(4 * static_cast<double>(count * data.points.cols()),
                        "each round's synthetic points", "ask for fewer");
    const std::vector<Indices> partners = nearestNeighbours(
        data.points, minority, minority,
        std::min(input.arguments[boostPartnersKey], std::ssize(minority)), input.stop);
    std::optional<PossibleRows> possible;
    if (data.schema && data.schema->enforcesAny()) {
        possible.emplace(data);
    }
    const auto withSmote = [&](const Vector& weights, Random& random) {
        TreeSample sample = weighedSample(data.allRows(), weights);
        sample.weightOfMade = weights.mean();
        sample.made.resize(count, data.points.cols());
        for (auto point : sample.made.rowwise()) {
            const Index from = random.below(std::ssize(minority));
            const auto start = data.points.row(minority[from]);
            const Index to = partners[from].empty()
                                 ? minority[from]
                                 : partners[from][random.below(std::ssize(partners[from]))];
            point = start + random.uniform() * (data.points.row(to) - start);
            if (possible) {
                possible->adopt(start, point);
            }
        }
        return sample;
    };
    const auto model = trainBoosted(input, withSmote);
    model->automatic[pointsPerRoundKey] = static_cast<double>(usual);
    return model;
}

ClassifierWords smoteBoostWords(const Arguments& arguments) {
    return {"SMOTEBoost", "SMOTEBoost", "SMOTEBoost (" + describeBoosting(arguments) + ')', "Vote"};
}

} // namespace

Classifier smoteBoost() {
    Parameters parameters = adaBoostParameters();
    parameters.push_back(withFixedSlider(
        linearParameter(pointsPerRoundKey, "Points per round",
                        "How many SMOTE points each tree gets. Auto is one for each minority "
                        "point. With many more, the trees no longer follow the weights.",
                        std::nullopt, {0, 1000}, {0, 1e7})));
    parameters.push_back(chanceParameter(AtChance::Skip));
    parameters.push_back(ownParameter(
        linearParameter(boostPartnersKey, "k  neighbours",
                        "How many of a point's nearest minority neighbours may be its partner.", 5,
                        {1, 30}, {1, 1e6})));
    return {{"smoteboost",
             "SMOTEBoost",
             "AdaBoost, with fresh SMOTE points for each tree.",
             {"SMOTEBoost combines SMOTE (synthetic minority oversampling technique) with AdaBoost "
              "(adaptive boosting), which trains small trees in turn and gives more weight to the "
              "points that they get wrong. Each round puts new points between minority neighbours, "
              "trains a tree on them and the real points, and discards them. Errors and weights "
              "are those of the real points alone.",
              "vote of a tree: α = rate · ln((1 − ε)/ε)\n"
              "ε: its weighted error on all real points. The weight of each point that it got "
              "wrong is multiplied by e^α. A synthetic point has the mean weight of a real one.",
              "Boosting draws the boundary back toward the real class shares, so with a very rare "
              "class it still finds little until the threshold is lowered. The share of the vote "
              "is not a calibrated probability.",
              "Chawla, Lazarevic, Hall and Bowyer, SMOTEBoost, PKDD 2003."},
             parameters},
            trainSmoteBoost,
            smoteBoostWords,
            ensembleTraits};
}

} // namespace ballast
