#pragma once

#include "core/base/registry.h"
#include "core/evaluate/scores/confusion_matrix.h"

#include <array>
#include <limits>

namespace ballast {

enum class Score {
    Sensitivity,
    Specificity,
    Precision,
    F1,
    GMean,
    Accuracy,
    Auc,
    AveragePrecision,
    Mcc,
    BalancedAccuracy,
    Brier,
    MeanProbability
};

/// What a score is worked out from.
enum class ScoreBasis { Decisions, Ranking, Probabilities };

inline constexpr std::array scoreChoices{
    Named<Score>{Score::Sensitivity, "sensitivity", "Sensitivity"},
    Named<Score>{Score::Specificity, "specificity", "Specificity"},
    Named<Score>{Score::Precision, "precision", "Precision"},
    Named<Score>{Score::F1, "f1", "F1"},
    Named<Score>{Score::GMean, "gmean", "G-mean"},
    Named<Score>{Score::Accuracy, "accuracy", "Accuracy"},
    Named<Score>{Score::Auc, "auc", "AUC"},
    Named<Score>{Score::AveragePrecision, "ap", "Average precision"},
    Named<Score>{Score::Mcc, "mcc", "MCC"},
    Named<Score>{Score::BalancedAccuracy, "balanced_accuracy", "Balanced accuracy"},
    Named<Score>{Score::Brier, "brier", "Brier score"},
    Named<Score>{Score::MeanProbability, "mean_probability", "Mean risk"}};

/// In a CSV file, the columns of the scores after this one come after all other columns.
constexpr Score lastLeadingColumn = Score::Auc;

std::string labelOf(Score score);
/// For where room is short: "sens.".
std::string abbreviationOf(Score score);
/// A sentence or two, for a tooltip.
std::string definitionOf(Score score);
ScoreBasis basisOf(Score score);

/// Heights at 0, 0.01, … 1.
using Curve = std::array<double, 101>;

/// The value of a score that needs probabilities, for a model that has none.
constexpr double noScore = std::numeric_limits<double>::quiet_NaN();

/// How a classifier did on one test part.
struct Scorecard {
    Confusion confusion{};
    double auc = 0;
    double averagePrecision = 0;
    double brier = noScore;
    double meanProbability = noScore;
    /// Where classes are kept apart. Every score is then a mean over them, and `confusion` counts
    /// the smaller classes together against the largest.
    ConfusionMatrix byClass{};

    double operator[](Score score) const;
    /// The score, turned so that higher is better.
    double merit(Score score) const {
        return meritOf(score, (*this)[score], confusion.prevalence());
    }
    static double meritOf(Score score, double value, double prevalence);
};

} // namespace ballast
