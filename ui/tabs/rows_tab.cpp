#include "ui/tabs/tab_makers.h"

#include "core/base/lists.h"
#include "core/results/panel_result.h"
#include "ui/controls/rows_view.h"
#include "ui/look/choice_box.h"
#include "ui/look/theme.h"
#include "ui/look/visibility.h"

#include <QLabel>

namespace ballast {
namespace {

enum class ListedRows { All, Minority, Synthetic };
constexpr std::array listedRowsChoices{
    Named<ListedRows>{ListedRows::All, "", "All rows"},
    Named<ListedRows>{ListedRows::Minority, "", "Minority and synthetic"},
    Named<ListedRows>{ListedRows::Synthetic, "", "Synthetic"}};

Indices rowsToList(ListedRows listed, const PanelResult& result) {
    const Index real = result.resampling.realRows;
    return keptIf(indexRange(0, real + result.resampling.made()), [&](Index row) {
        return row >= real || listed == ListedRows::All ||
               (listed == ListedRows::Minority && result.isMinority(row));
    });
}

class RowsTab : public QWidget {
public:
    explicit RowsTab(AppState& state) : state_(state) {
        remark_->setMinimumWidth(1);
        auto* const choice =
            makeChoiceBox("Which rows", listedRowsChoices, [this](ListedRows listed) {
                listed_ = listed;
                shown_.reset();
                refresh();
            });
        setLayout(tabLayout({hbox({choice, {remark_, 1}}), {table_, 1}}));

        connect(table_, &RowsView::chosen, this, [this](Index row) {
            state_.inspection.pin(
                PanelPoint{state_.document.activePanel(), pointAtRow(*shown_, row)});
        });
        connect(&state.live, &LiveResults::updated, this, &RowsTab::refresh);
        connect(&state.inspection, &Inspection::changed, this, &RowsTab::refresh);
        followVisibility(*this, [this](bool shown) {
            if (!shown) {
                shown_.reset();
                table_->showNone();
            }
            refresh();
        });
    }

private:
    void refresh() {
        if (!isVisible()) {
            return;
        }
        const Index panel = state_.document.activePanel();
        const SharedResult result = state_.live.result(panel);
        const bool isNew = std::exchange(shown_, result) != result;
        if (!result) {
            table_->showNone();
            remark_->clear();
            return;
        }
        if (isNew) {
            const Workspace& workspace = *result->workspace;
            table_->showRows(result->workspace, {result, &result->resampling},
                             rowsToList(listed_, *result));
            remark_->setText(
                workspace.isProjected() && workspace.worksInPlane()
                    ? "The picture's rows, made in the plane. An export uses every feature."
                    : "Click a row to find it in the plot, or a point to find it here.");
        }
        const std::optional<PanelPoint> focus = state_.inspection.focus();
        const std::optional<Index> row = focus && focus->panel == panel
                                             ? std::optional(rowOfPoint(*result, focus->point))
                                             : std::nullopt;
        if (std::exchange(marked_, row) != row || isNew) {
            table_->markRow(row);
        }
    }

    AppState& state_;
    RowsView* table_ = new RowsView("Rows");
    QLabel* remark_ = remarkLabel();
    ListedRows listed_ = ListedRows::All;
    SharedResult shown_;
    std::optional<Index> marked_;
};

} // namespace

QWidget* makeRowsTab(AppState& state) {
    return new RowsTab(state);
}

} // namespace ballast
