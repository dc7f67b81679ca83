#include "ui/look/line_label.h"

#include "ui/figure/canvas/fitted_text.h"

#include <QPainter>

namespace ballast {

LineLabel::LineLabel(const QString& name) {
    setObjectName(name);
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void LineLabel::paintEvent(QPaintEvent* event) {
    if (wordWrap()) {
        QLabel::paintEvent(event);
        return;
    }
    QFont sized = font();
    sized.setPixelSize(fontInfo().pixelSize());
    // Only large text has room to shrink.
    const FittedText fitted = font().bold() ? fitText({text()}, sized, width())
                                            : FittedText{elided(text(), sized, width()), sized};
    QPainter painter(this);
    painter.setFont(fitted.font);
    painter.drawText(rect(), static_cast<int>(alignment()), fitted.text);
}

} // namespace ballast
