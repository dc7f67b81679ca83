#pragma once

#include "ui/state/assessments.h"
#include "ui/state/inspection.h"

#include <QTabWidget>

namespace ballast {

/// The tabs beneath the plot: Point, Plan, Solver and Scores.
class ExplainPane : public QTabWidget {
    Q_OBJECT

public:
    ExplainPane(Document& document, const LiveResults& live, const Assessments& assessments,
                Inspection& inspection);

    /// By its name in lower case, as lessons give it. False if there is no such tab.
    bool showTab(const std::string& name);

    QSize sizeHint() const override;
};

} // namespace ballast
