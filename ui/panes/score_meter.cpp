#include "ui/panes/score_meter.h"

#include "core/base/text.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace ballast {

ScoreMeter::ScoreMeter(const QString& objectName, const QString& definition, Ink ink) : ink_(ink) {
    setObjectName(objectName);
    setToolTip(plainTip(definition));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize ScoreMeter::sizeHint() const {
    return {em(11.2), em(4)};
}

std::pair<QString, QString> ScoreMeter::numbers() const {
    return {reading_.before ? qt(formatPercent(*reading_.before)) + " → " : QString(),
            reading_.after ? (reading_.isPreview ? "≈" : "") + qt(formatPercent(*reading_.after))
                           : "…"};
}

void ScoreMeter::showReading(const Reading& reading) {
    if (std::exchange(reading_, reading) != reading) {
        setAccessibleName(reading.name + ": " + numbers().first.replace("→", "before, now") +
                          numbers().second);
        update();
    }
}

void ScoreMeter::paintEvent(QPaintEvent* /*event*/) {
    const Style style = screenStyle();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(style.font());
    painter.setPen(palette().color(QPalette::PlaceholderText));
    painter.drawText(0, em(1), reading_.name);
    painter.setOpacity(reading_.isStale ? 0.45 : 1);
    painter.setFont(style.font(1.6));
    painter.drawText(0, em(2.7), numbers().first);
    const int left = painter.fontMetrics().horizontalAdvance(numbers().first);
    painter.setFont(style.font(1.6, true));
    painter.setPen(style.colour(Ink::Text));
    painter.drawText(left, em(2.7), numbers().second);

    const double thickness = em(0.4);
    const QLineF bar(thickness, em(3.5), width() - thickness, em(3.5));
    painter.setPen(
        QPen(palette().color(QPalette::Midlight), thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(bar);
    if (reading_.after > 0) {
        painter.setPen(QPen(style.colour(ink_), thickness, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(bar.p1(), bar.pointAt(*reading_.after));
    }
    if (reading_.before) {
        painter.setPen(QPen(style.colour(Ink::Faint), 2));
        painter.drawLine(bar.pointAt(*reading_.before) - QPointF(0, thickness),
                         bar.pointAt(*reading_.before) + QPointF(0, thickness));
    }
}

} // namespace ballast
