#include "core/evaluate/scores/scores.h"

#include <cmath>

namespace ballast {
namespace {

struct ScoreFacts {
    ScoreBasis basis;
    const char* abbreviation;
    const char* definition;
};

const ScoreFacts& factsOf(Score score) {
    constexpr ScoreBasis decisions = ScoreBasis::Decisions;
    static constexpr std::array<ScoreFacts, scoreChoices.size()> all{
        {{decisions, "sens.", "The share of the minority that is found. Also called recall."},
         {decisions, "spec.", "The share of the majority that is cleared."},
         {decisions, "prec.", "Of the points called minority, the share that are."},
         {decisions, "F1", "The harmonic mean of sensitivity and precision."},
         {decisions, "G-mean", "The geometric mean of sensitivity and specificity."},
         {decisions, "acc.",
          "The share of all predictions that are right. It favours the majority."},
         {ScoreBasis::Ranking, "AUC",
          "The area under the ROC curve: the chance that a minority point outscores a majority "
          "point. Guessing gives 0.5. No threshold changes it."},
         {ScoreBasis::Ranking, "AP",
          "The precision at each minority point's score, averaged: the area under the "
          "precision-recall curve. Guessing gives about the prevalence. No threshold changes it. "
          "In a fold with few minority points it runs high, so the chart pools the folds."},
         {decisions, "MCC",
          "Matthews' correlation between the predictions and the truth, from −1 to 1. Guessing "
          "gives 0."},
         {decisions, "bal. acc.", "The mean of sensitivity and specificity. Guessing gives 0.5."},
         {ScoreBasis::Probabilities, "Brier",
          "The mean squared difference between the probability and the truth, 0 or 1. Lower is "
          "better. An SVM has it only once it is calibrated."},
         {ScoreBasis::Probabilities, "risk",
          "The mean predicted probability of the minority. It should equal the prevalence, and "
          "nearer is better. An SVM has it only once it is calibrated."}}};
    return all.at(static_cast<std::size_t>(score));
}

double scoreOfClasses(const ConfusionMatrix& matrix, Score score) {
    switch (score) {
    case Score::Specificity:
        return matrix.macro(&Confusion::specificity);
    case Score::Precision:
        return matrix.macro(&Confusion::precision);
    case Score::F1:
        return matrix.macro(&Confusion::f1);
    case Score::GMean:
        return matrix.gMean();
    case Score::Accuracy:
        return matrix.accuracy();
    case Score::Mcc:
        return matrix.mcc();
    default:
        return matrix.macro(&Confusion::sensitivity);
    }
}

} // namespace

std::string labelOf(Score score) {
    return std::string(scoreChoices.at(static_cast<std::size_t>(score)).label);
}

std::string abbreviationOf(Score score) {
    return factsOf(score).abbreviation;
}

std::string definitionOf(Score score) {
    return factsOf(score).definition;
}

ScoreBasis basisOf(Score score) {
    return factsOf(score).basis;
}

double Scorecard::operator[](Score score) const {
    if (!byClass.empty() && basisOf(score) == ScoreBasis::Decisions) {
        return scoreOfClasses(byClass, score);
    }
    const std::array values{confusion.sensitivity(),
                            confusion.specificity(),
                            confusion.precision(),
                            confusion.f1(),
                            confusion.gMean(),
                            confusion.accuracy(),
                            auc,
                            averagePrecision,
                            confusion.mcc(),
                            confusion.balancedAccuracy(),
                            brier,
                            meanProbability};
    return values.at(static_cast<std::size_t>(score));
}

double Scorecard::meritOf(Score score, double value, double prevalence) {
    if (std::isnan(value)) {
        return -1;
    }
    if (score == Score::MeanProbability) {
        return -std::abs(value - prevalence);
    }
    return score == Score::Brier ? -value : value;
}

} // namespace ballast
