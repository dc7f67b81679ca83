#include "ui/figure/canvas/paint_text.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/canvas/maths.h"

#include <QPainter>

namespace ballast {

void paintText(QPainter& painter, const QString& text, QPointF at, Anchor anchor) {
    if (text.isEmpty()) {
        return;
    }
    const QFont font = painter.font();
    const SetLine line = setLine(text, font);
    const QPointF start = at + QPointF(-line.width * static_cast<int>(anchor) / 2,
                                       QFontMetricsF(font).capHeight() / 2);
    auto* const setter = dynamic_cast<TextSetter*>(painter.device());
    if (setter && setter->setsMaths()) {
        setter->setText(painter, text, {start, start + QPointF(line.width, 0)}, anchor);
        return;
    }
    for (const SetLine::Run& run : line.runs) {
        painter.setFont(fontOf(run, font));
        const QPointF origin = start + run.at;
        setter ? setter->setText(painter, run.text, {origin, origin}, Anchor::Left)
               : painter.drawText(origin, run.text);
    }
    painter.setFont(font);
    for (const QLineF& rule : line.rules) {
        const double thickness = 0.06 * font.pixelSize();
        painter.fillRect(
            QRectF(start + rule.p1() - QPointF(0, thickness / 2), QSizeF(rule.dx(), thickness)),
            painter.pen().color());
    }
}

void paintLine(QPainter& painter, const QString& text, const QRectF& rect, bool centred) {
    paintText(painter, elided(text, painter.font(), rect.width()),
              {centred ? rect.center().x() : rect.left(), rect.center().y()},
              centred ? Anchor::Middle : Anchor::Left);
}

void paintUpright(QPainter& painter, const QStringList& wordings, const QRectF& rect) {
    painter.save();
    painter.translate(rect.bottomLeft());
    painter.rotate(-90);
    paintCentred(painter, wordings, {{}, rect.size().transposed()});
    painter.restore();
}

void paintCentred(QPainter& painter, const QStringList& wordings, const QRectF& rect) {
    const QFont usual = painter.font();
    const FittedText fitted = fitText(wordings, usual, rect.width());
    painter.setFont(fitted.font);
    paintLine(painter, fitted.text, rect, true);
    painter.setFont(usual);
}

} // namespace ballast
