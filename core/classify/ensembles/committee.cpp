#include "core/classify/ensembles/committee.h"

#include "core/base/lists.h"
#include "core/base/parallel.h"

namespace ballast {
namespace {

double balancedError(const Dataset& data, const Vector& scores) {
    std::array<double, 2> wrong{};
    for (Index row = 0; row < scores.size(); ++row) {
        wrong.at(data.isMinority(row) ? 1 : 0) += (scores(row) > 0) != data.isMinority(row) ? 1 : 0;
    }
    return (wrong[0] / static_cast<double>(data.majorityCount()) +
            wrong[1] / static_cast<double>(data.minorityCount())) /
           2;
}

/// The sample's heaviest rows and first new points, which are all that a replay draws.
TreeSample enoughToShow(const TreeSample& sample) {
    constexpr Index most = 1000;
    Indices order = indexRange(0, std::ssize(sample.rows));
    std::ranges::stable_sort(order, std::greater(), [&](Index i) { return sample.weights[i]; });
    order.resize(std::min(std::ssize(order), most));
    return {picked(sample.rows, order),
            transformed(order, [&](Index i) { return sample.weights[i]; }),
            sample.made.topRows(std::min(sample.made.rows(), most))};
}

void addVoter(const Learner& learner, TreeEnsemble& ensemble) {
    ensemble.divisor = (ensemble.trees.empty() ? 0 : ensemble.divisor) + learner.say;
    ensemble.offset = -0.5;
    for (TreeNode& node : ensemble.trees.emplace_back(learner.tree)) {
        node.value *= node.feature < 0 ? learner.say : 1;
    }
}

} // namespace

BalancedDraws::BalancedDraws(const Dataset& data)
    : smaller_(data.minorityRows()), larger_(data.majorityRows()) {
    if (smaller_.size() > larger_.size()) {
        smaller_.swap(larger_);
    }
}

Indices BalancedDraws::undersample(Random& random) const {
    // Floyd's sampling, whose work grows with the sample alone.
    Indices rows = smaller_;
    std::vector<bool> taken(larger_.size());
    for (Index last = std::ssize(larger_) - std::ssize(smaller_); last < std::ssize(larger_);
         ++last) {
        const Index drawn = random.below(last + 1);
        const Index place = taken[drawn] ? last : drawn;
        taken[place] = true;
        rows.push_back(larger_[place]);
    }
    return rows;
}

Indices BalancedDraws::bootstrap(Random& random) const {
    Indices rows;
    for (const Indices* const side : {&smaller_, &larger_}) {
        std::generate_n(std::back_inserter(rows), smaller_.size(),
                        [&] { return (*side)[random.below(std::ssize(*side))]; });
    }
    return rows;
}

Learner growLearner(const TrainingInput& input, const TreeSample& sample, Index tried,
                    Random& random) {
    const Dataset real = input.data.withRows(selectRows(input.data.points, sample.rows),
                                             picked(input.data.labels, sample.rows));
    const Dataset data = sample.made.rows() > 0 ? real.withMinority(sample.made) : real;
    std::vector<double> weights = sample.weights;
    weights.resize(data.labels.size(), sample.weightOfMade);
    Settings limits = input.arguments.values();
    limits.emplace(leafKey, 1.0);
    const Arguments arguments({}, limits);
    const TrainingInput own{data, arguments, {}, input.stop};
    return {TreeGrower(own).grow(weights, tried, random), 1,
            input.observer ? enoughToShow(sample) : TreeSample()};
}

std::vector<Learner> growBagged(const TrainingInput& input, Index tried) {
    const BalancedDraws draws(input.data);
    std::vector<Learner> learners(input.arguments[treesKey]);
    inParallel(std::ssize(learners), [&](Index number) {
        Random random(input.seed, "bag", number);
        TreeSample sample;
        Indices drawn = draws.bootstrap(random);
        std::ranges::sort(drawn);
        for (const Index row : drawn) {
            if (sample.rows.empty() || sample.rows.back() != row) {
                sample.rows.push_back(row);
                sample.weights.push_back(0);
            }
            sample.weights.back() +=
                input.data.isMinority(row) ? input.weights.minority : input.weights.majority;
        }
        learners[number] = growLearner(input, sample, tried, random);
    });
    return learners;
}

std::shared_ptr<TreeEnsemble> committeeOf(const TrainingInput& input,
                                          const std::vector<Learner>& learners) {
    // A replay needs a model for each round that it shows, so a long one skips some.
    constexpr Index mostShown = 200;
    const Index stride = (std::ssize(learners) + mostShown - 1) / mostShown;
    auto model = std::make_shared<TreeEnsemble>();
    Vector votes = Vector::Zero(input.observer ? input.data.points.rows() : 0);
    for (int number = 0; number < std::ssize(learners); ++number) {
        const Learner& learner = learners[number];
        addVoter(learner, *model);
        if (!input.observer) {
            continue;
        }
        TreeEnsemble alone;
        addVoter(learner, alone);
        const Vector own = alone.scores(input.data.points, input.stop);
        votes += learner.say * own;
        if (number % stride == 0 || number + 1 == std::ssize(learners)) {
            input.observer({number + 1, std::make_shared<const TreeEnsemble>(*model),
                            learner.sample.rows, learner.sample.weights, learner.sample.made,
                            balancedError(input.data, votes),
                            learner.weightedError.value_or(balancedError(input.data, own))});
        }
    }
    return model;
}

} // namespace ballast
