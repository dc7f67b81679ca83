#pragma once

#include "ui/figure/model/figure.h"
#include "ui/state/assessments.h"

namespace ballast {

/// What the window adds to the scene's own figure, and leaves out of it. It can go to another
/// thread.
struct PlotAdditions {
    struct OfPanel {
        /// To put first.
        QString note{};
        /// Its scores will never come.
        bool unscored = false;
        /// What it finds, and its false alarms.
        QStringList rates{};
        /// In place of one that names the automatic settings too.
        std::optional<QString> subtitle{};
    };

    /// Set if the view is to keep still.
    std::optional<ViewBox> view{};
    Index active = 0;
    bool alone = false;
    bool sight = false;
    bool scoringStopped = false;
    bool namesScores = false;
    /// The line beneath a panel tells of misdrawn points, and not of scores.
    bool isSlice = false;
    Surround surround{};
    std::vector<OfPanel> panels{};
    std::vector<Annotation> pointers{};

    Index firstShown() const { return alone ? active : 0; }
    Figure appliedTo(Figure figure) const;
};

/// "Finds 89%" and "12% false alarms", with dots for a null assessment.
QStringList ratesInWords(const Assessment* assessment, FixedThreshold threshold);

} // namespace ballast
