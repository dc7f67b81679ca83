#pragma once

#include "ui/state/app_state.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QListWidget;

namespace ballast {

class ChartView;

/// Column by column, the rows that the active panel would write beside the real ones.
class FeaturesTab : public QWidget {
    Q_OBJECT

public:
    FeaturesTab(AppState& state);

private:
    const Resemblance& chosenClass() const;
    void refresh();
    void showClasses();
    void showColumns();
    void showChart();

    AppState& state_;
    QComboBox* class_;
    QLabel* summary_;
    QListWidget* columns_;
    ChartView* chart_;
    /// It stays on show, dimmed, while the next is on its way.
    std::shared_ptr<const WrittenRows> shown_;
    /// The column that the user has picked, which stays picked as the order changes.
    std::string picked_;
};

} // namespace ballast
