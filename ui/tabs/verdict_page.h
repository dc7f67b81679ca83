#pragma once

#include "core/evaluate/compare/verdict.h"
#include "ui/state/app_state.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QStackedWidget;

namespace ballast {

class Banner;
class ChartView;
class PanelTable;

/// "Does it help?" for the active panel: a sentence and a picture, or on request the table and the
/// full wording.
class VerdictPage : public QWidget {
public:
    VerdictPage(AppState& state, Banner& banner);

    void exportPicture();

private:
    QLayout* makeButtons(Banner& banner);
    void showAnswer(const std::optional<Verdict>& verdict, bool known);
    void refresh();

    AppState& state_;
    QLabel* answer_;
    QLabel* evidence_;
    ChartView* chart_;
    QLabel* footnote_;
    PanelTable* table_;
    QLabel* details_;
    QLabel* remarks_;
    QStackedWidget* views_;
    QPushButton* tryRival_ = nullptr;
    QPushButton* copy_ = nullptr;
    QPushButton* exportTable_ = nullptr;
    /// The baseline that was hardest to beat, if it is a remedy.
    std::optional<Recipe> rival_;
};

} // namespace ballast
