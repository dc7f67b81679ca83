#pragma once

#include "core/results/panel_result.h"

namespace ballast {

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

/// Throws as `fit` does.
FirstFold fitFirstFold(const PanelResult& result, Seed seed, const std::stop_token& stop = {});

} // namespace ballast
