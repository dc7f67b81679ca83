#include "ui/figure/paint/paint_figure.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/canvas/paint_text.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/paint/legend_layout.h"
#include "ui/figure/paint/paint_marks.h"

#include <QPainter>

namespace ballast {
namespace {

/// The room that a badge needs for its count alone.
double badgeWidth(const FigurePanel& panel, const Style& style) {
    return style.onScreen && !panel.notes.empty() ? 2.9 * style.textSize : 0;
}

/// Returns where the text of its first line ends.
double paintTitle(QPainter& painter, const FigurePanel& panel, const PanelLayout& layout,
                  const Style& style) {
    const double secondLine = layout.titleLines > 1 ? 1.1 * style.textSize : 0;
    QRectF rect = layout.title.adjusted(0, 0, -badgeWidth(panel, style), -secondLine);
    const FittedText title = fitText({panel.title}, style.font(1.05, true), rect.width());
    painter.setPen(style.colour(Ink::Text));
    painter.setFont(title.font);
    paintLine(painter, title.text, rect);
    const double titleWidth = title.text.isEmpty() ? 0 : widthOfText(title.text + "  ", title.font);
    secondLine > 0 ? rect.adjust(0, secondLine, badgeWidth(panel, style), secondLine)
                   : rect.adjust(titleWidth, 0, 0, 0);

    // A number cut short would be a wrong number, so a setting is shown whole or not at all. On
    // paper that goes for the whole list.
    QStringList settings = panel.tellsStage ? QStringList() : panel.subtitle.split(", ");
    FittedText subtitle = fitText({panel.subtitle}, style.font(0.92), rect.width());
    while (subtitle.cut && style.onScreen && settings.size() > 1) {
        settings.removeLast();
        subtitle = fitText({settings.join(", ") + ", …"}, style.font(0.92), rect.width());
    }
    if (!panel.verdicts.isEmpty() && panel.subtitle.startsWith(panel.verdicts) &&
        (subtitle.cut || !subtitle.text.startsWith(panel.verdicts))) {
        subtitle = fitText({panel.verdicts, QString(panel.verdicts)
                                                .replace("threshold = ", "t = ")
                                                .remove("calibration = ")
                                                .replace("score above", "score >")},
                           style.font(0.92), rect.width());
    }
    if ((!subtitle.cut || panel.tellsStage) && rect.width() > 0) {
        painter.setFont(subtitle.font);
        painter.setPen(style.paleText(0.25));
        paintLine(painter, subtitle.text, rect);
    }
    const bool follows = secondLine == 0 && !subtitle.cut;
    return layout.title.left() + titleWidth +
           (follows ? widthOfText(subtitle.text, subtitle.font) : 0);
}

void paintFooter(QPainter& painter, const FigurePanel& panel, const PanelLayout& layout,
                 const Style& style) {
    const bool narrow = layout.footer.width() < 22 * style.textSize;
    painter.setFont(style.font(narrow || layout.footerLines > 1 ? 0.85 : 1));
    painter.setPen(style.colour(Ink::Text));
    if (layout.footerLines == 1) {
        const double gap = narrow ? 0 : 0.6 * style.textSize;
        paintCentred(painter, panel.footer, layout.footer.adjusted(gap, 0, -gap, 0));
        return;
    }
    QRectF line(layout.footer.topLeft(), QSizeF(layout.footer.width(), 1.5 * style.textSize));
    for (const QString& text : inLines(panel.scores, layout.footerLines)) {
        paintCentred(painter, {text}, line);
        line.translate(0, style.textSize);
    }
}

/// At the right end of `room`: the count of the notes, and as much of the first as fits.
void paintBadge(QPainter& painter, const Notes& notes, const QRectF& room, const Style& style) {
    const double pad = 0.45 * style.textSize;
    painter.setFont(style.font(0.88));
    const QFontMetricsF metrics(painter.font());
    const QString first = qt(notes.front().text);
    const QString more = notes.size() > 1 ? QString("  +%1").arg(notes.size() - 1) : QString();
    const double spare = room.width() - 4 * pad - metrics.horizontalAdvance("⚠ " + more);
    const QString text = spare > std::min(9 * style.textSize, metrics.horizontalAdvance(first))
                             ? "⚠ " + metrics.elidedText(first, Qt::ElideRight, spare) + more
                             : QString("⚠ %1").arg(notes.size());
    QRectF box(0, 0, metrics.horizontalAdvance(text) + 2 * pad, 1.3 * style.textSize);
    box.moveCenter({room.right() - box.width() / 2, room.center().y()});
    const QColor amber(0xe69f00);
    painter.setPen(blend(style.background(), amber, 0.7));
    painter.setBrush(blend(style.background(), amber, 0.18));
    painter.drawRoundedRect(box.toRect(), pad, pad);
    painter.setPen(style.colour(Ink::Text));
    paintLine(painter, text, box, true);
}

} // namespace

void paintSurround(QPainter& painter, const FigurePanel& panel, const PanelLayout& layout,
                   const Style& style) {
    const QRectF& rect = layout.frame.rect();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, !style.onScreen);
    painter.setBrush(Qt::NoBrush);
    const QColor border = style.colour({.ink = Ink::Faint, .strength = style.onScreen ? 0.45 : 1});
    painter.setPen(QPen(panel.highlighted ? style.accent() : border,
                        (panel.highlighted ? 2 : 1) * style.lineWidth, Qt::SolidLine, Qt::SquareCap,
                        Qt::MiterJoin));
    // One that reaches the window's edge needs none.
    if (rect.left() > 0) {
        painter.drawRect(rect);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintDirectLabels(painter, layout.labels, style);
    const bool titled = layout.title.height() > 0;
    const double titleEnd = titled ? paintTitle(painter, panel, layout, style) : 0;
    if (!panel.footer.isEmpty()) {
        paintFooter(painter, panel, layout, style);
    }
    if (!panel.aside.isEmpty()) {
        painter.setFont(style.font(layout.aside.width() < 22 * style.textSize ? 0.85 : 0.92));
        painter.setPen(style.paleText(0.15));
        paintCentred(painter, panel.aside, layout.aside);
    }
    if (style.onScreen && titled && !panel.notes.empty()) {
        paintBadge(painter, panel.notes,
                   QRectF(titleEnd, layout.title.top(), layout.title.right() - titleEnd,
                          1.7 * style.textSize),
                   style);
    }
    painter.restore();
}

void paintLegend(QPainter& painter, const std::vector<LegendEntry>& entries, const Style& style) {
    painter.save();
    for (const LegendEntry& entry : entries) {
        paintKey(painter, entry.mark, entry.key, style);
        const FittedText name = fitText({entry.mark.legend}, legendFont(style), entry.text.width());
        painter.setFont(name.font);
        painter.setPen(style.colour(Ink::Text));
        paintLine(painter, name.text, entry.text);
    }
    painter.restore();
}

void paintFootnote(QPainter& painter, const QStringList& wordings, const QRectF& rect,
                   const Style& style) {
    painter.setFont(style.font(0.85));
    painter.setPen(style.paleText(0.3));
    paintCentred(painter, wordings, rect);
}

} // namespace ballast
