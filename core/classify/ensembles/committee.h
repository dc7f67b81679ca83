#pragma once

#include "core/classify/trees/cart.h"
#include <optional>

namespace ballast {

// What the ensembles share: trees on balanced samples, which vote.

/// What one tree is trained on.
struct TreeSample {
    /// A row may come more than once.
    Indices rows{};
    std::vector<double> weights{};
    /// New minority points, and the weight of each.
    Matrix made{};
    double weightOfMade = 0;
};

struct Learner {
    Tree tree{};
    /// Its weight in the vote.
    double say = 1;
    /// Kept only if someone watches the rounds.
    TreeSample sample{};
    /// Boosting's ε.
    std::optional<double> weightedError{};
};

/// The rows of the two sides, from which to draw as many of each.
class BalancedDraws {
public:
    explicit BalancedDraws(const Dataset& data);
    /// All of the smaller side, and as many different rows of the larger.
    Indices undersample(Random& random) const;
    /// As many rows of each side, drawn with replacement.
    Indices bootstrap(Random& random) const;

private:
    Indices smaller_;
    Indices larger_;
};

/// Its leaves hold the minority's share. Each split chooses among `tried` features.
Learner growLearner(const TrainingInput& input, const TreeSample& sample, Index tried,
                    Random& random);

/// One such learner for each of the classifier's `trees`, on a balanced bootstrap of its own.
std::vector<Learner> growBagged(const TrainingInput& input, Index tried);

/// The weighted mean of the learners. The input's observer is shown how it grows.
std::shared_ptr<TreeEnsemble> committeeOf(const TrainingInput& input,
                                          const std::vector<Learner>& learners);

constexpr ClassifierTraits ensembleTraits{
    .scores = ScoreKind::Share, .isRandom = true, .resamples = true};

} // namespace ballast
