#pragma once

#include "ui/state/app_state.h"

#include <QWidget>

class QLabel;

namespace ballast {

class RowsView;

/// The active panel's points as rows of the table. Picking one here picks it in the plot, and back.
class RowsTab : public QWidget {
    Q_OBJECT

public:
    enum class Filter { All, Minority, Synthetic };

    explicit RowsTab(AppState& state);

private:
    void refresh();

    AppState& state_;
    RowsView* table_;
    QLabel* remark_;
    Filter filter_ = Filter::All;
    SharedResult shown_;
    std::optional<Index> marked_;
};

} // namespace ballast
