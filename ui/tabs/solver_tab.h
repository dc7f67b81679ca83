#pragma once

#include "ui/controls/chart_view.h"
#include "ui/state/inspection.h"

#include <QWidget>

class QLabel;
class QSlider;
class QToolButton;

namespace ballast {

/// The solver's objective and marginal error by iteration, with controls that replay it on the
/// plot.
class SolverTab : public QWidget {
    Q_OBJECT

public:
    SolverTab(Inspection& inspection, Document& document);

private:
    void refresh();

    Inspection& inspection_;
    ChartView* chart_;
    QWidget* controls_;
    QToolButton* play_ = nullptr;
    QSlider* scrubber_;
    QLabel* position_;
};

} // namespace ballast
