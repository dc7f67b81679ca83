#pragma once

#include "core/classify/decision.h"
#include "core/evaluate/scores/scores.h"

#include <memory>

namespace ballast {

/// Points with about the same probability.
struct RiskGroup {
    double count = 0;
    double minority = 0;
    /// The sum of their probabilities.
    double expected = 0;

    void operator+=(const RiskGroup& other) {
        count += other.count;
        minority += other.minority;
        expected += other.expected;
    }
};

class Predictions;

/// What a model says of some points where classes are kept apart. A class is its place among them.
struct ClassPredictions {
    std::vector<std::string> names{};
    /// By point.
    Indices truths{};
    Indices predicted{};
    std::vector<double> winningScores{};
    /// By class: its scores against the rest. Null if none of the points is of it.
    std::vector<std::shared_ptr<const Predictions>> againstTheRest{};
};

/// A model's scores on some points that it has not seen, of both classes. They are kept in order
/// too, so that the counts at any threshold take no time.
class Predictions {
public:
    Predictions(std::vector<double> pointScores, std::vector<bool> truth, Decision rule = {},
                Indices testRows = {}, ClassPredictions ofClasses = {});

    std::vector<double> scores;
    std::vector<bool> isMinority;
    Decision decision;
    /// Which rows of the data they are, if any.
    Indices rows;
    /// Empty for two sides.
    ClassPredictions classes;

    /// Of some of the points, which hold both classes.
    Predictions of(const Indices& places) const;

    /// At the decision's own cut.
    const Scorecard& card() const { return card_; }
    Confusion confusionAbove(double cut) const;
    /// The scores of one class, rising.
    const std::vector<double>& sorted(bool minority) const {
        return minority ? minority_ : majority_;
    }
    /// Sensitivity, by the rate of false positives. Tied points are joined by a straight line.
    const Curve& roc() const { return roc_; }
    /// In narrow steps of the log-odds, the same for any predictions. Empty without probabilities.
    const std::vector<RiskGroup>& riskGroups() const { return risks_; }

    /// The cut, midway between two scores, at which a score of decisions is highest.
    double bestCut(Score score) const;

private:
    struct Step;
    std::vector<Step> steps() const;
    void scoreRanking();
    void scoreProbabilities();
    void scoreClasses();

    std::vector<double> minority_;
    std::vector<double> majority_;
    Scorecard card_;
    Curve roc_{};
    std::vector<RiskGroup> risks_;
};

using SharedPredictions = std::shared_ptr<const Predictions>;

} // namespace ballast
