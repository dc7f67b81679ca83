#include "ui/controls/chart_view.h"

#include "ui/controls/banner.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/state/document.h"

#include <QLabel>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QStackedLayout>
#include <QToolTip>

namespace ballast {
namespace {

QString describeOnAxis(const ChartAxis& axis, double value) {
    return (axis.label.section(',', 0, 0).toLower() + ' ' +
            QString::number(value, 'g', axis.range.high > 100 ? 8 : 3))
        .trimmed();
}

/// One of a chart's plots, as a chart that a scene can ask for.
Chart plotAlone(Chart chart, Index plot) {
    chart.plots = {chart.plots[plot]};
    chart.width = Chart().width;
    if (chart.source.kind == ChartKind::Curves) {
        chart.source.kind = plot == 0 ? ChartKind::Roc : ChartKind::PrecisionRecall;
        chart.plots.clear();
    } else {
        chart.source.panel = plot;
    }
    return chart;
}

} // namespace

ChartView::ChartView(const QString& name, Document& document, double textScale)
    : document_(document), textScale_(textScale), message_(plainLabel()) {
    named(this, name);
    setMinimumSize(140, 90);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    message_->setAlignment(Qt::AlignCenter);
    message_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* const stack = new QStackedLayout(this);
    stack->addWidget(message_);
    connect(&document, &Document::replacing, this, &ChartView::endDrag);
    showMessage({});
}

void ChartView::showChart(Chart chart) {
    const bool isChart = !chart.plots.empty();
    message_->setVisible(!isChart);
    layOut(std::move(chart));
    emit shown(isChart);
}

void ChartView::layOut(Chart chart) {
    Style style = screenStyle();
    style.textSize *= textScale_;
    screen_.show(std::move(chart), style, size());
    update();
}

void ChartView::fit() {
    screen_.fit();
    update();
}

void ChartView::showMessage(const QString& message) {
    message_->setText(message);
    showChart({});
}

QString ChartView::readout(QPointF position) const {
    const std::optional<ChartPlace> place = screen_.placeAt(position);
    if (!place) {
        return {};
    }
    const Plot& plot = chart().plots[place->plot];
    for (const Tile& tile : plot.tiles) {
        if (tile.area.contains(place->at)) {
            return tile.description;
        }
    }
    const auto distance = [&](QPointF point) {
        return QLineF(position, positionOf({place->plot, point})).length();
    };
    std::optional<QPointF> nearest;
    for (const Series& series : plot.series) {
        for (const QPointF point : series.name.isEmpty() ? Points() : series.points) {
            nearest = distance(point) < (nearest ? distance(*nearest) : 40) ? point : nearest;
        }
    }
    // Every curve with a point at that x is listed, so that they can be compared.
    QStringList lines;
    for (const Series& series : plot.series) {
        Points level = series.name.isEmpty() || !nearest ? Points() : series.points;
        std::erase_if(level, [&](QPointF point) { return point.x() != nearest->x(); });
        if (!level.empty()) {
            const QPointF point = std::ranges::min(level, {}, distance);
            lines << series.name + ": " + describeOnAxis(plot.x, point.x()) + ", " +
                         describeOnAxis(plot.y, point.y());
        }
    }
    return lines.isEmpty() && plot.describe ? plot.describe(place->at) : lines.join('\n');
}

QToolButton* ChartView::makeExportButton() {
    QToolButton* const button =
        toolButton("export-chart", "Export…", {}, [this] { emit exportWanted(chart()); });
    button->setEnabled(!chart().plots.empty());
    connect(this, &ChartView::shown, button, &QWidget::setEnabled);
    return button;
}

bool ChartView::event(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        emit pointed(std::nullopt);
    } else if (event->type() == QEvent::Hide || event->type() == QEvent::WindowDeactivate) {
        // A dialog or another window may swallow the release.
        endDrag();
    } else if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange ||
               event->type() == QEvent::Resize) {
        layOut(chart());
    } else if (event->type() == QEvent::MouseButtonDblClick) {
        fit();
    }
    return QWidget::event(event);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    screen_.paint(painter);
}

void ChartView::contextMenuEvent(QContextMenuEvent* event) {
    if (chart().plots.empty()) {
        return;
    }
    auto* const menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction("Fit", this, &ChartView::fit);
    menu->addAction("Export…", this, [this, whole = chart()] { emit exportWanted(whole); });
    if (const std::optional<ChartPlace> place = screen_.placeAt(event->pos());
        place && chart().plots.size() > 1 && chart().source.isOfScores()) {
        menu->addAction(
            "Export this plot alone…", this,
            [this, alone = plotAlone(chart(), place->plot)] { emit exportWanted(alone); });
    }
    menu->popup(event->globalPos());
}

void ChartView::mousePressEvent(QMouseEvent* event) {
    const std::optional<ChartPlace> place = screen_.placeAt(event->position());
    if (!place || drag_ || event->button() == Qt::RightButton) {
        return;
    }
    drag_ = {*place, event->position()};
    if (event->button() == Qt::LeftButton && document_.scene().lesson.shows(thresholdKey)) {
        for (const Stop& stop : chart().plots[place->plot].track) {
            drag_->track.push_back({positionOf({place->plot, stop.at}), stop.threshold});
        }
    }
    if (!drag_->track.empty()) {
        document_.beginGesture();
        slideTo(event->position());
    }
}

void ChartView::slideTo(QPointF position) {
    document_.setThreshold(std::ranges::min(drag_->track, {}, [position](const Stop& stop) {
                               return QLineF(stop.at, position).length();
                           }).threshold);
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF position = event->position();
    if (!drag_) {
        const QString text = readout(position);
        QToolTip::showText(
            event->globalPosition().toPoint(),
            text.isEmpty() ? text : "<p style='white-space: pre'>" + text.toHtmlEscaped() + "</p>",
            this, rect());
        const std::optional<ChartPlace> place = screen_.placeAt(position);
        setCursor(place && !chart().plots[place->plot].track.empty() ? Qt::PointingHandCursor
                                                                     : Qt::ArrowCursor);
        emit pointed(place);
    } else if (!drag_->track.empty()) {
        slideTo(position);
    } else if (drag_->start.plot < std::ssize(chart().plots) &&
               (drag_->moved || (position - drag_->last).manhattanLength() > 3)) {
        drag_->moved = true;
        screen_.pan(drag_->start.plot, position - std::exchange(drag_->last, position));
        update();
    }
}

void ChartView::mouseReleaseEvent(QMouseEvent* event) {
    const std::optional<Drag> drag = drag_;
    endDrag();
    if (drag && !drag->moved && event->button() == Qt::LeftButton && !chart().plots.empty()) {
        emit clicked(drag->start);
    }
}

void ChartView::endDrag() {
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
        drag && !drag->track.empty()) {
        document_.endGesture();
    }
}

void ChartView::wheelEvent(QWheelEvent* event) {
    if (const std::optional<ChartPlace> place = screen_.placeAt(event->position());
        place && !drag_) {
        screen_.zoom(*place,
                     std::pow(1.25, std::clamp(event->angleDelta().y() / 120.0, -10.0, 10.0)));
        update();
    }
}

} // namespace ballast
