#include "ui/look/maths_html.h"

#include "ui/figure/canvas/maths.h"
#include "ui/figure/canvas/style.h"

#include <QFontMetricsF>

#include <algorithm>

namespace ballast {

QString mathsHtml(const QString& source) {
    constexpr double size = 100;
    const QFont font = Style{.textSize = size}.font();
    const SetLine line = setLine(mathsOpens + source + mathsCloses, font);
    QString html;
    QPointF end;
    for (const SetLine::Run& run : line.runs) {
        const auto parts = [&](const QLineF& rule) {
            return rule.x1() <= run.at.x() && run.at.x() < rule.x2() && end.y() < rule.y1() &&
                   rule.y1() < run.at.y();
        };
        // Rich text cannot stack a fraction.
        if (end.y() < 0 && std::ranges::any_of(line.rules, parts)) {
            html += u'⁄';
        } else if (run.at.x() - end.x() > size / 8) {
            html += QChar(0x202f);
        }
        QString text = run.text.toHtmlEscaped();
        for (const auto& [wanted, tag] : {std::pair(run.italic, "i"),
                                          {run.bold, "b"},
                                          {run.at.y() < -1, "sup"},
                                          {run.at.y() > 1, "sub"}}) {
            text = wanted ? QString("<%1>%2</%1>").arg(tag, text) : text;
        }
        html += text;
        end = run.at + QPointF(QFontMetricsF(fontOf(run, font)).horizontalAdvance(run.text), 0);
    }
    return html;
}

} // namespace ballast
