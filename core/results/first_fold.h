#pragma once

#include "core/classify/decision.h"
#include "core/classify/plane_scores.h"
#include "core/tables/shared.h"

namespace ballast {

class Fold;
class Predictions;
struct DecidedFit;

/// The first of the folds behind a panel's scores, as it can be drawn: what the classifier was
/// trained on, and what it was tested on.
struct FirstFold {
    struct Row {
        std::array<double, 2> place{};
        bool isMinority = false;
        /// Of a training row.
        bool isSynthetic = false;
        /// Only a held-out row has one.
        std::optional<double> score{};
    };

    /// Empty if the data cannot be split, or has several classes or only one feature.
    std::vector<Row> rows{};
    SharedPlaneScores onPlane{};
    Decision decision{};
};

/// In the picture of `whole`. Of the fold's training rows, the first `realRows` are real.
FirstFold drawFold(const Workspace& whole, const Fold& fold, const DecidedFit& fitted,
                   const Predictions& predictions, Index realRows);

} // namespace ballast
