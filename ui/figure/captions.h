#pragma once

#include "core/scene/shared.h"

#include <QStringList>

// The words on a figure.
namespace ballast {

struct Assessment;

/// "λ = 31200, ε = 600": the automatic parameters, and those the user has changed.
QString describeSettings(const PanelResult& result);

/// "Minority (malignant)".
QString describeClass(const Workspace& workspace, bool minority);

/// The scores in several wordings, longest first. Null gives dots in place of the numbers.
QStringList describeScores(const Assessment* assessment);

} // namespace ballast
