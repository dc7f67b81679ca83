#include "core/evaluate/compare/ranks.h"

#include "core/evaluate/compare/significance.h"

#include <algorithm>

namespace ballast {
namespace {

double rankOf(const Outcome& own, const EvaluationResults& results, Score score) {
    double rank = 0.5;
    for (const Outcome& other : results.outcomes) {
        if (other.data == own.data) {
            const double lead = other.merit(score) - own.merit(score);
            rank += std::abs(lead) < 1e-12 ? 0.5 : static_cast<double>(lead > 0);
        }
    }
    return rank;
}

} // namespace

double meanRank(const EvaluationResults& results, const std::string& label, Score score) {
    std::vector<double> ranks;
    for (const Outcome& own : results.outcomes) {
        if (own.label == label) {
            ranks.push_back(rankOf(own, results, score));
        }
    }
    return estimate(ranks).mean;
}

std::optional<RankTest> friedmanTest(const EvaluationResults& results, Score score) {
    const std::vector<std::string> labels = results.labels();
    const std::size_t sets = results.dataNames().size();
    // With fewer data sets the statistic is far from χ².
    constexpr std::size_t fewestSets = 5;
    if (labels.size() < 2 || sets < fewestSets || results.outcomes.size() != labels.size() * sets ||
        !std::ranges::all_of(results.outcomes,
                             [score](const Outcome& one) { return one.has(score); })) {
        return std::nullopt;
    }
    // χ² = (k − 1) · the squares between methods, over the mean squares within a data set.
    const auto k = static_cast<double>(labels.size());
    const auto n = static_cast<double>(sets);
    const double middle = (k + 1) / 2;
    double between = 0;
    for (const std::string& label : labels) {
        between += n * std::pow(meanRank(results, label, score) - middle, 2);
    }
    double within = 0;
    for (const Outcome& outcome : results.outcomes) {
        within += std::pow(rankOf(outcome, results, score) - middle, 2) / n;
    }
    const double statistic = within > 0 ? (k - 1) * between / within : 0;
    const Index freedom = std::ssize(labels) - 1;
    return RankTest{statistic, freedom, chiSquaredTail(statistic, freedom),
                    criticalRange(significanceLevel, freedom + 1) *
                        std::sqrt(k * (k + 1) / (12 * n))};
}

std::string describeRankTest(const RankTest& test, Score score) {
    return fmt::format("Friedman's test finds {} difference among the methods' ranks by {} "
                       "(χ² = {:.2f}, p = {:.2g}). Nemenyi's critical difference is {:.2f}.",
                       test.p < significanceLevel ? "a" : "no", labelOf(score), test.statistic,
                       test.p, test.criticalDifference);
}

} // namespace ballast
