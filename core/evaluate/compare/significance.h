#pragma once

#include "core/evaluate/compare/distributions.h"
#include "core/evaluate/outcome.h"

namespace ballast {

constexpr double significanceLevel = 0.05;

struct TTest {
    /// By how much the reference's mean score is the better one.
    double lead = 0;
    double p = 1;
    /// Half the width of the lead's 95% interval. None if there are too few values to tell.
    std::optional<double> margin{};

    /// 1 if the reference is significantly better, −1 if it is significantly worse, and else 0.
    int sign() const { return p >= significanceLevel ? 0 : (lead > 0 ? 1 : -1); }
};

/// The t-test of paired values, with the variance of the mean taken as (1/n + `overlap`)·s².
TTest pairedTest(const std::vector<double>& reference, const std::vector<double>& other,
                 double overlap = 0);

/// The paper's test pairs the repeats. The corrected one (Nadeau and Bengio, 2003) pairs every
/// fold, with an overlap of test rows over training rows.
TTest compare(const Outcome& reference, const Outcome& other, Score score, bool corrected);

/// The corrected test, or for a single test part a t-test on the jackknife over its rows.
TTest compareFairly(const Outcome& reference, const Outcome& other, Score score);

/// The 95% interval of one outcome's mean score, by the same rule. None if there are too few values
/// to tell.
std::optional<Range> intervalOf(const Outcome& outcome, Score score);

/// What an outcome is tested against, or null. If the reference is being judged, that is the same
/// method under the outcome's own classifier.
const Outcome* referenceFor(const Outcome& outcome, const EvaluationResults& results);

/// The reference's wins, ties and losses against one method, over the data sets.
std::array<Index, 3> winTieLoss(const EvaluationResults& results, const std::string& label,
                                Score score, bool corrected);

} // namespace ballast
