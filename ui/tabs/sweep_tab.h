#pragma once

#include "ui/charts/sweep_chart.h"
#include "ui/state/app_state.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QToolButton;

namespace ballast {

class Banner;
class ChartView;
class ParameterForm;

/// A map over two of the active panel's parameters. Picking a cell moves their sliders there.
class SweepTab : public QWidget {
    Q_OBJECT

public:
    SweepTab(AppState& state, Banner& banner);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct AxisControls {
        std::string SweepSettings::*field;
        QComboBox* key;
        QLineEdit* range;
    };

    QLayout* makeAxisControls(AxisControls& axis, const QString& name);
    void setAxis(const AxisControls& axis, const QString& range);
    const Recipe& recipe() const { return document_.panel().recipe; }
    /// Where the active panel is, if its result is of the method on the map.
    std::optional<NearestCell> current() const;
    void goTo(QPoint cell);
    void refresh();
    void askAndExport();

    Document& document_;
    const LiveResults& live_;
    Banner& banner_;
    LiveSweep& sweep_;
    ChartView* chart_;
    std::array<AxisControls, 2> axes_{
        {{&SweepSettings::x, nullptr, nullptr}, {&SweepSettings::y, nullptr, nullptr}}};
    ParameterForm* form_;
    QToolButton* numbers_;
    QToolButton* export_;
};

} // namespace ballast
