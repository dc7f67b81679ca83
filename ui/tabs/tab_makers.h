#pragma once

#include "ui/look/widgets.h"
#include "ui/state/app_state.h"

// The pages of the ChartsPane. Each has a source file of its own.
namespace ballast {

class Banner;

/// A page with several views, each a Tab, and the list that chooses among them.
class TabWithViews : public QWidget {
public:
    QComboBox* views() const { return views_; }
    Tab view() const { return static_cast<Tab>(views_->currentData().toInt()); }

    /// False if that is not one of its views.
    bool showView(Tab view) {
        const int index = views_->findData(static_cast<int>(view));
        if (index >= 0) {
            views_->setCurrentIndex(index);
        }
        return index >= 0;
    }

protected:
    void addView(Tab view, const QString& label) { views_->addItem(label, static_cast<int>(view)); }

private:
    QComboBox* views_ = new QComboBox;
};

/// The usual layout of a page.
inline QVBoxLayout* tabLayout(std::initializer_list<BoxItem> items) {
    return vbox(items, {4, 3, 4, 2}, 3);
}

/// The story of the point in focus, in words.
QWidget* makePointTab(const AppState& state);

/// The solver's objective and error by iteration, with controls that replay it on the plot.
QWidget* makeSolverTab(AppState& state);

/// The panels' methods under cross-validation, as a table, matrices or curves; or their quick
/// scores.
TabWithViews* makeScoresTab(AppState& state, Banner& banner);

/// That last view. It has a column for each panel: its scores on unseen points, and how well it
/// matches the real minority. A toy has one more, with the best scores possible.
QWidget* makeQuickScores(AppState& state);

/// A map over two of the active panel's parameters. Picking a cell moves their sliders there.
QWidget* makeSweepTab(AppState& state, Banner& banner);

/// The active panel's confusion matrix and the panels' curves on the unseen points. They all follow
/// the threshold, and nothing is trained again.
TabWithViews* makeThresholdTab(AppState& state);

/// Column by column, the rows that the active panel would write beside the real ones.
QWidget* makeFeaturesTab(AppState& state);

/// The active panel's points as rows of the table. Picking one here picks it in the plot, and back.
QWidget* makeRowsTab(AppState& state);

/// The objective of the active panel's transport, term by term, and for a small problem its cost
/// and its plan.
QWidget* makeMathsTab(AppState& state);

} // namespace ballast
