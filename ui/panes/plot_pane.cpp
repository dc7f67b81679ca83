#include "ui/panes/plot_pane.h"

#include "core/results/panel_result.h"
#include "ui/figure/model/plane_points.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/plot/paint_tools.h"
#include "ui/plot/plot_input.h"
#include "ui/plot/plot_view.h"
#include "ui/tabs/tab_makers.h"

namespace ballast {

PlotPane::PlotPane(AppState& state)
    : state_(state),
      view_(new PlotView(state.document, state.live, state.assessments, state.inspection)),
      input_(new PlotInput(*view_, state.document, state.live, state.inspection)),
      tools_(new PaintTools(*input_, state.live)), card_(new QFrame) {
    setLayout(vbox({view_}, noMargins));
    setFocusProxy(view_);
    tools_->setParent(this);
    tools_->move(12, 6);
    card_->setObjectName("point-card");
    card_->setFrameShape(QFrame::StyledPanel);
    card_->setLayout(vbox({makePointTab(state)}, noMargins));
    card_->setParent(this);
    card_->hide();
    connect(view_, &PlotView::redrawn, this, &PlotPane::placeCard);
}

void PlotPane::allowCard(bool allowed) {
    allowsCard_ = allowed;
    placeCard();
}

/// In the upper corner that is further from the point.
void PlotPane::placeCard() {
    const Scene& scene = state_.document.scene();
    const SharedResult result =
        scene.selected ? state_.live.result(scene.selected->panel) : nullptr;
    const bool shown =
        allowsCard_ && !scene.stage && result && hasPoint(*result, scene.selected->point);
    if (shown) {
        const QPointF point = PlanePoints(*result)[rowOfPoint(*result, scene.selected->point)];
        const bool onLeft =
            view_->frameOf(scene.selected->panel).toDevice(point).x() > 0.42 * width();
        const QSize size = QSize(em(24), em(17)).boundedTo(this->size() * 0.45);
        card_->setGeometry(
            {QPoint(onLeft ? tools_->geometry().right() + 6 : width() - size.width() - 12, 8),
             size});
    }
    card_->setVisible(shown);
}

} // namespace ballast
