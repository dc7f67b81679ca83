#include "core/evaluate/compare/significance.h"

#include "core/base/lists.h"
#include "core/evaluate/compare/baselines.h"

#include <algorithm>

namespace ballast {

namespace {

TTest testLead(double lead, double standardError, Index count) {
    const double margin = criticalT(significanceLevel, count - 1) * standardError;
    if (std::abs(lead) < 1e-12) {
        return {lead, 1, margin};
    }
    if (standardError < 1e-12) {
        // Equal differences have no t. The sign test still holds.
        return {lead, std::pow(0.5, count - 1), margin};
    }
    return {lead, twoSidedTail(lead / standardError, count - 1), margin};
}

/// The jackknife's variance is (n − 1)/n · Σ (θᵢ − θ̄)².
TTest testJackknife(double lead, const std::vector<double>& leads) {
    const auto count = static_cast<double>(leads.size());
    return testLead(lead, estimate(leads).sd * (count - 1) / std::sqrt(count), std::ssize(leads));
}

} // namespace

TTest pairedTest(const std::vector<double>& reference, const std::vector<double>& other,
                 double overlap) {
    std::vector<double> leads(reference.size());
    std::ranges::transform(reference, other, leads.begin(), std::minus());
    const Estimate lead = estimate(leads);
    if (leads.size() < 2) {
        return {lead.mean, 1};
    }
    return testLead(lead.mean, lead.sd * std::sqrt(1 / static_cast<double>(leads.size()) + overlap),
                    std::ssize(leads));
}

TTest compare(const Outcome& reference, const Outcome& other, Score score, bool corrected) {
    const double lead = reference.merit(score) - other.merit(score);
    if (reference.trials.size() != other.trials.size() || !reference.has(score) ||
        !other.has(score)) {
        return {lead, 1};
    }
    const TTest test =
        corrected ? pairedTest(reference.byTrial(score), other.byTrial(score), other.testRatio)
                  : pairedTest(reference.samples(score), other.samples(score));
    return {lead, test.p, test.margin};
}

TTest compareFairly(const Outcome& reference, const Outcome& other, Score score) {
    const std::vector<Scorecard>& own = reference.trials.front().jackknife;
    if (own.empty() || other.trials.front().jackknife.empty()) {
        return compare(reference, other, score, true);
    }
    std::vector<double> leads(own.size());
    std::ranges::transform(
        own, other.trials.front().jackknife, leads.begin(),
        [score](const Scorecard& a, const Scorecard& b) { return a[score] - b[score]; });
    return testJackknife(reference.merit(score) - other.merit(score), leads);
}

std::optional<Range> intervalOf(const Outcome& outcome, Score score) {
    const std::vector<double> blocks = transformed(
        outcome.trials.front().jackknife, [score](const Scorecard& card) { return card[score]; });
    const std::vector<double> values = outcome.byTrial(score);
    const double mean = outcome[score].mean;
    const TTest test =
        blocks.empty() ? pairedTest(values, std::vector<double>(values.size()), outcome.testRatio)
                       : testJackknife(mean, blocks);
    if (!test.margin) {
        return std::nullopt;
    }
    return Range{std::max(mean - *test.margin, score == Score::Mcc ? -1.0 : 0.0),
                 std::min(mean + *test.margin, 1.0)};
}

const Outcome* referenceFor(const Outcome& outcome, const EvaluationResults& results) {
    const Outcome* const reference = results.find(outcome.data, results.referenceLabel());
    if (!reference || results.about(outcome.data).judged != reference->recipe) {
        return reference;
    }
    const Recipe strong = underBothClassifiers(reference->recipe)[1];
    return outcome.recipe.classifier.id == strong.classifier.id ? results.find(outcome.data, strong)
                                                                : reference;
}

std::array<Index, 3> winTieLoss(const EvaluationResults& results, const std::string& label,
                                Score score, bool corrected) {
    std::array<Index, 3> counts{};
    for (const std::string& data : results.dataNames()) {
        const Outcome* const reference = results.find(data, results.referenceLabel());
        if (const Outcome* const other = results.find(data, label); reference && other) {
            ++counts.at(1 - compare(*reference, *other, score, corrected).sign());
        }
    }
    return counts;
}

} // namespace ballast
