#include "ui/tabs/rows_tab.h"

#include "core/results/panel_result.h"
#include "ui/controls/choice_box.h"
#include "ui/controls/rows_view.h"
#include "ui/controls/theme.h"
#include "ui/controls/visibility.h"
#include "ui/controls/widgets.h"

#include <QBoxLayout>
#include <QLabel>

namespace ballast {
namespace {

using RowFilter = RowsTab::Filter;
constexpr std::array rowFilters{Named<RowFilter>{RowFilter::All, "", "All rows"},
                                Named<RowFilter>{RowFilter::Minority, "", "Minority and synthetic"},
                                Named<RowFilter>{RowFilter::Synthetic, "", "Synthetic"}};

Indices rowsPassing(RowFilter filter, const PanelResult& result) {
    Indices rows;
    const Index real = result.resampling.realRows;
    for (Index row = filter == RowFilter::Synthetic ? real : 0;
         row < real + result.resampling.made(); ++row) {
        if (filter == RowFilter::All || row >= real || result.isMinority(row)) {
            rows.push_back(row);
        }
    }
    return rows;
}

} // namespace

RowsTab::RowsTab(AppState& state)
    : state_(state), table_(new RowsView("Rows")), remark_(remarkLabel()) {
    remark_->setMinimumWidth(1);
    auto* const filters = makeChoiceBox("Which rows", rowFilters, [this](Filter filter) {
        filter_ = filter;
        shown_.reset();
        refresh();
    });
    setLayout(vbox({hbox({filters, {remark_, 1}}), {table_, 1}}, {4, 3, 4, 2}, 3));

    connect(table_, &RowsView::chosen, this, [this](Index row) {
        state_.inspection.pin(
            Inspection::Focus{state_.document.activePanel(), pointAtRow(*shown_, row)});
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

void RowsTab::refresh() {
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
                         rowsPassing(filter_, *result));
        remark_->setText(
            workspace.isProjected() && workspace.worksInPlane()
                ? "The picture's rows, made in the plane. An export uses every feature."
                : "Click a row to find it in the plot, or a point to find it here.");
    }
    const std::optional<Inspection::Focus> focus = state_.inspection.focus();
    const std::optional<Index> row = focus && focus->panel == panel
                                         ? std::optional(rowOfPoint(*result, focus->point))
                                         : std::nullopt;
    if (std::exchange(marked_, row) != row || isNew) {
        table_->markRow(row);
    }
}

} // namespace ballast
