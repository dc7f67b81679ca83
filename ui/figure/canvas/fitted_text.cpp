#include "ui/figure/canvas/fitted_text.h"

#include "ui/figure/canvas/maths.h"

#include <QFontMetricsF>
#include <QRegularExpression>

namespace ballast {

double widthOfText(const QString& text, const QFont& font) {
    return text.contains(mathsOpens) ? setLine(text, font).width
                                     : QFontMetricsF(font).horizontalAdvance(text);
}

QString elided(const QString& text, const QFont& font, double width) {
    if (widthOfText(text, font) <= width) {
        return text;
    }
    // Half a formula would be a wrong one, so what is cut does not look like one.
    const QString flat = setLine(text, font).flat();
    return QFontMetricsF(font).elidedText(flat == text ? text : flat + u'…', Qt::ElideRight, width);
}

FittedText fitText(const QStringList& wordings, QFont font, double width) {
    for (const QString& text : wordings) {
        if (widthOfText(text, font) < width) {
            return {text, font};
        }
    }
    const QString& text = wordings.back();
    const double share = 0.97 * width / std::max(widthOfText(text, font), 1.0);
    font.setPixelSize(std::max(1, static_cast<int>(font.pixelSize() * std::max(share, 0.67))));
    const QString shown = elided(text, font, width);
    return {shown, font, shown != text};
}

QStringList wrappedLines(const QString& text, const QFont& font, double width) {
    static const QRegularExpression words(
        QString(R"((?:%1[^%2]*%2|\S)+)").arg(mathsOpens).arg(mathsCloses));
    QStringList lines;
    for (const QRegularExpressionMatch& word : words.globalMatch(text)) {
        if (!lines.isEmpty() && widthOfText(lines.back() + ' ' + word.captured(), font) <= width) {
            lines.back() += ' ' + word.captured();
        } else {
            lines << word.captured();
        }
    }
    return lines;
}

QStringList inLines(const QStringList& items, qsizetype lines) {
    const qsizetype each = (items.size() + lines - 1) / lines;
    QStringList texts;
    for (qsizetype first = 0; first < items.size(); first += each) {
        texts << items.mid(first, each).join("  ");
    }
    return texts;
}

} // namespace ballast
