#include "ui/figure/page/paint_page.h"

#include "ui/figure/canvas/fitted_text.h"
#include "ui/figure/canvas/paint_text.h"
#include "ui/figure/chart/paint_plot.h"
#include "ui/figure/page/page_notes.h"
#include "ui/figure/page/rasters.h"
#include "ui/figure/paint/paint_figure.h"
#include "ui/figure/paint/paint_marks.h"

#include <QPainter>

namespace ballast {
namespace {

/// Everything up to the last crowded layer goes into one image, but boundaries stay sharp above it.
void paintPlane(QPainter& painter, const std::vector<Mark>& marks, const Frame& frame,
                const Page& page, const PaintOptions& options) {
    const auto last = std::find_if(marks.rbegin(), marks.rend(), isCrowded);
    const auto isInImage = [&](const Mark& mark) {
        const bool isBoundary = mark.role == Role::Boundary || mark.role == Role::Margin ||
                                mark.role == Role::BoundaryBefore || mark.role == Role::Best;
        return options.rasterises && last != marks.rend() && &mark <= &*last && !isBoundary;
    };
    // A painter that is left by an exception would keep its saved states.
    const auto paint = [&](QPainter& own, bool inImage) {
        paintMarks(own, marks, frame, page.style, nullptr, [&](const Mark& mark) {
            return isInImage(mark) == inImage && !options.stop.stop_requested();
        });
        throwIfCancelled(options.stop);
    };
    if (std::ranges::any_of(marks, isInImage)) {
        paintAsImage(painter, frame.rect(), page.dpi, page.style,
                     [&](QPainter& own) { paint(own, true); });
    }
    paint(painter, false);
}

void paintCell(QPainter& painter, const PageCell& cell, const CellLayout& layout, const Page& page,
               const PaintOptions& options) {
    const Style& style = page.style;
    if (!cell.plot) {
        paintPlane(painter, cell.panel.marks, layout.panel.frame, page, options);
    } else if (const auto paint =
                   [&](QPainter& own) { paintPlot(own, *cell.plot, layout.axes, style); };
               options.rasterises && (cell.plot->heat || (!cell.plot->tiles.empty() &&
                                                          !cell.plot->tiles[0].marks.empty()))) {
        paintAsImage(painter, layout.axes.rect, page.dpi, style, paint);
    } else {
        paint(painter);
    }
    if (layout.colourBar) {
        paintPlot(painter, *cell.colourBar, *layout.colourBar, style);
    }
    if (layout.inset) {
        std::vector<Mark> marks = cell.panel.marks;
        std::erase_if(marks, [](const Mark& mark) {
            return mark.role == Role::Outliers || mark.role == Role::Loadings;
        });
        painter.fillRect(layout.inset->frame.rect(), style.background());
        paintPlane(painter, marks, layout.inset->frame, page, options);
        paintInsetBorders(painter, *layout.inset, layout.axes.rect, style);
    }
}

/// Its name, then its track between the two ends, with the value above the handle.
void paintSlider(QPainter& painter, const SliderPicture& slider, const QRectF& rect,
                 const Style& style) {
    const double em = style.textSize;
    const double level = rect.bottom() - 0.7 * em;
    const QFont bold = style.font(1, true);
    const double nameWidth = widthOfText(slider.name + "   " + slider.low, bold) + em;
    const double length = std::clamp(rect.width() - nameWidth - 5 * em, em, 24 * em);
    const double left = rect.center().x() + (nameWidth - 4 * em - length) / 2;
    const QLineF track(left, level, left + length, level);
    const QPointF handle = track.pointAt(slider.share);
    painter.setPen(QPen(style.colour({.ink = Ink::Faint, .strength = 0.4}), 0.3 * em, Qt::SolidLine,
                        Qt::RoundCap));
    painter.drawLine(track);
    painter.setPen(QPen(style.colour(Ink::Text), 0.16 * em));
    painter.setBrush(style.background());
    painter.drawEllipse(handle, 0.5 * em, 0.5 * em);
    painter.setFont(bold);
    paintText(painter, slider.name, {left - nameWidth, level}, Anchor::Left);
    paintText(painter, slider.value, handle - QPointF(0, 1.25 * em), Anchor::Middle);
    painter.setFont(style.font(0.92));
    painter.setPen(style.paleText(0.25));
    paintText(painter, slider.low, track.p1() - QPointF(em, 0), Anchor::Right);
    paintText(painter, slider.high, track.p2() + QPointF(em, 0), Anchor::Left);
}

} // namespace

bool isCrowded(const Mark& mark) {
    constexpr std::size_t fewest = 500;
    const auto* const points = std::get_if<Points>(&mark.geometry);
    const auto* const lines = std::get_if<Segments>(&mark.geometry);
    return (points && mark.role != Role::Outliers && points->size() >= fewest) ||
           (lines && lines->size() >= fewest);
}

void paintPage(QPainter& painter, const Page& page, const PageLayout& layout,
               const PaintOptions& options) {
    painter.setRenderHint(QPainter::Antialiasing);
    if (!page.style.transparent) {
        painter.fillRect(QRect({}, page.size()).adjusted(0, 0, 1, 1), page.style.background());
    }
    for (std::size_t i = 0; i < page.cells.size(); ++i) {
        paintCell(painter, page.cells[i], layout.cells[i], page, options);
    }
    paintWords(painter, page, layout);
}

void paintWords(QPainter& painter, const Page& page, const PageLayout& layout) {
    const Style& style = page.style;
    for (std::size_t i = 0; i < page.cells.size(); ++i) {
        const CellLayout& cell = layout.cells[i];
        paintSurround(painter, page.cells[i].panel, cell.panel, style);
        paintXAxis(painter, cell.axes, cell.panel.labelsX, style);
        paintYAxis(painter, cell.axes, cell.panel.labelsY, style);
        if (cell.colourBar) {
            painter.setPen(QPen(style.colour(Ink::Faint), style.lineWidth));
            painter.setBrush(Qt::NoBrush);
            painter.setRenderHint(QPainter::Antialiasing, !style.onScreen);
            painter.drawRect(cell.colourBar->rect);
            painter.setRenderHint(QPainter::Antialiasing);
            paintYAxis(painter, *cell.colourBar, true, style, true);
        }
        for (const NoteLayout& note : cell.notes) {
            paintNote(painter, note, style);
        }
    }
    painter.setFont(style.font(1.05, true));
    painter.setPen(style.colour(Ink::Text));
    for (const PlacedText& heading : layout.headings) {
        paintCentred(painter, {heading.text}, heading.rect);
    }
    for (const PlacedText& heading : layout.rowHeadings) {
        paintUpright(painter, {heading.text}, heading.rect);
    }
    if (!layout.innerLegend.isEmpty()) {
        paintVeil(painter, layout.innerLegend, style);
    }
    paintLegend(painter, layout.legend, style);
    if (page.slider) {
        paintSlider(painter, *page.slider, layout.slider, style);
    }
    for (const PlacedText& line : layout.footnote) {
        paintFootnote(painter, {line.text}, line.rect, style);
    }
}

QImage rasterise(const Page& page, double dpi, const std::stop_token& stop) {
    QImage image = blankImage(page.millimetres * dpi / 25.4, page.style);
    {
        QPainter painter(&image);
        painter.scale(dpi / unitsPerInch, dpi / unitsPerInch);
        paintPage(painter, page, layOutPage(page), {.stop = stop});
    }
    image.setDotsPerMeterX(qRound(dpi / 0.0254));
    image.setDotsPerMeterY(qRound(dpi / 0.0254));
    return image;
}

} // namespace ballast
