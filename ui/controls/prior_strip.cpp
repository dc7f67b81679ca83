#include "ui/controls/prior_strip.h"

#include "core/base/lists.h"
#include "core/transport/prior.h"
#include "ui/look/theme.h"

#include <QHelpEvent>
#include <QPainter>
#include <QStyleOption>
#include <QToolTip>

namespace ballast {
namespace {

/// A few points of each shape, within about a unit square at the origin.
const std::vector<Matrix>& priorSamples() {
    static const std::vector<Matrix> all =
        transformed(priorChoices, [](const Named<PriorShape>& shape) {
            const Matrix slanted{{-0.3, -0.2}, {0.3, 0.2}, {-0.08, 0.1}, {0.08, -0.1}};
            return drawPrior(Arguments(priorParameters(), chosen(priorKey, shape.value)), slanted,
                             60, 0)
                .shape;
        });
    return all;
}

} // namespace

QSize PriorStrip::sizeHint() const {
    return {em(12), em(2.6)};
}

QRect PriorStrip::tileOf(int index) const {
    const int gap = em(0.4);
    const int stride = (width() + gap) / count();
    return {index * stride, 0, stride - gap, height()};
}

int PriorStrip::tileAt(QPoint position) const {
    return std::clamp(position.x() * count() / width(), 0, count() - 1);
}

bool PriorStrip::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip) {
        return QComboBox::event(event);
    }
    const auto& help = *static_cast<QHelpEvent*>(event);
    QToolTip::showText(help.globalPos(), itemText(tileAt(help.pos())), this,
                       tileOf(tileAt(help.pos())));
    return true;
}

void PriorStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < count(); ++index) {
        QStyleOption tile;
        tile.initFrom(this);
        tile.rect = tileOf(index);
        tile.state =
            index == currentIndex() ? tile.state | QStyle::State_On : QStyle::State_Enabled;
        style()->drawPrimitive(QStyle::PE_PanelButtonTool, &tile, &painter, this);
        painter.setPen(QPen(palette().color(QPalette::PlaceholderText), height() / 20.0,
                            Qt::SolidLine, Qt::RoundCap));
        for (const auto& point : priorSamples()[index].rowwise()) {
            painter.drawPoint(QRectF(tile.rect).center() +
                              0.62 * height() * QPointF(point(0), -point(1)));
        }
    }
}

void PriorStrip::mousePressEvent(QMouseEvent* event) {
    setCurrentIndex(tileAt(event->pos()));
    emit activated(currentIndex());
}

} // namespace ballast
