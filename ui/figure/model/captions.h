#pragma once

#include "core/tables/shared.h"

#include "ui/figure/model/figure.h"

// The words on a figure.
namespace ballast {

struct Assessment;

/// "SMOTE", or where the scene's panels differ in their classifiers, "SMOTE, 3-NN".
QString titleOf(const Recipe& recipe, const Scene& scene);

/// "λ = 31200, ε = 600": the automatic parameters, and those the user has changed.
QString describeSettings(const PanelResult& result, const Scene& scene, FixedThreshold threshold,
                         bool besideAutomatic = false);

/// Only those that the user has set.
QString describeOwnSettings(const PanelResult& result, FixedThreshold threshold);
/// "2.5 × auto", "auto ÷ 40".
QString timesAutomatic(double value, double automatic);

/// The start of that: "threshold = 0.05", "calibration = sigmoid". Empty for the classifier's own
/// verdicts.
std::vector<std::string> describeVerdicts(const PanelResult& result, FixedThreshold threshold);

/// "Minority (malignant)".
QString describeSide(const Workspace& workspace, bool minority);

/// For a class that is kept apart: "setosa", "Class 2".
QString describeClass(const std::string& name);

/// "0.85", or "–" for one that the model lacks.
QString formatScore(Score score, double value);

/// The scene's scores in several wordings, longest first. Null gives dots in place of the numbers.
QStringList describeScores(const Assessment* assessment, const Scene& scene,
                           FixedThreshold threshold);

/// Those of its shortest wording, one by one: "Sens. 0.85", "F1 0.70 (0.74)".
QStringList briefScores(const Assessment* assessment, const Scene& scene, FixedThreshold threshold);
/// For work in the plane: the scores of the model that sees every feature, in several wordings.
QStringList describeFullModel(const Assessment* full, const Workspace& workspace,
                              const Scene& scene, FixedThreshold threshold);

/// The brief scores, as wide as they can be.
QStringList widestScores(const Scene& scene, bool withBest);

} // namespace ballast
