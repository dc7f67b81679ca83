#pragma once

#include "core/evaluate/outcome.h"

namespace ballast {

/// The method's rank by mean score, averaged over the data sets. Equal scores share their ranks.
double meanRank(const EvaluationResults& results, const std::string& label, Score score);

/// Friedman's test of whether methods differ over several data sets.
struct RankTest {
    /// χ², corrected for ties, and its chance.
    double statistic = 0;
    Index freedom = 0;
    double p = 1;
    /// Nemenyi's: mean ranks that are further apart differ at the level 0.05.
    double criticalDifference = 0;
};

/// None unless two methods or more have the score on each of five data sets or more.
std::optional<RankTest> friedmanTest(const EvaluationResults& results, Score score);

/// A sentence or two.
std::string describeRankTest(const RankTest& test, Score score);

} // namespace ballast
