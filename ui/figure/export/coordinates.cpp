#include "core/io/csv_cell.h"
#include "ui/figure/canvas/maths.h"
#include "ui/figure/export/formats.h"
#include "ui/figure/paint/region_tracer.h"

namespace ballast {
namespace {

std::string cellOfText(QString marked) {
    return csvCell(marked.replace(mathsOpens, '$').replace(mathsCloses, '$').toStdString());
}

/// A mark's points or lines in the plane. A boundary has no ends, and is given within the frame.
std::vector<QPolygonF> piecesOf(const Geometry& geometry, const Frame& frame) {
    std::vector<QPolygonF> pieces;
    if (const auto* const points = std::get_if<Points>(&geometry)) {
        return {QList<QPointF>(points->begin(), points->end())};
    }
    if (const auto* const outline = std::get_if<QPolygonF>(&geometry)) {
        return {*outline};
    }
    if (const auto* const segments = std::get_if<Segments>(&geometry)) {
        for (const QLineF& segment : *segments) {
            pieces.push_back(QList{segment.p1(), segment.p2()});
        }
        return pieces;
    }
    if (const auto* const line = std::get_if<Line>(&geometry)) {
        if (const std::optional<QLineF> part = clipped(frame.toDevice(*line), frame.rect())) {
            pieces.push_back(QList{part->p1(), part->p2()});
        }
    } else if (const auto* const region = std::get_if<Region>(&geometry);
               region && !region->filled) {
        RegionTracer tracer;
        tracer.beginPicture(frame, false);
        for (const QPolygonF& contour : tracer.contoursOf(*region)) {
            std::ranges::move(visibleParts(contour, frame.rect()), std::back_inserter(pieces));
        }
    }
    for (QPolygonF& piece : pieces) {
        std::ranges::for_each(piece, [&](QPointF& point) { point = frame.toPlane(point); });
    }
    return pieces;
}

class CoordinateLines {
public:
    std::string text = "panel,title,layer,name,kind,part,x,y,value\n";

    void addCell(const PageCell& cell, const CellLayout& layout) {
        lead_ = fmt::format("{},{}", ++panel_, cellOfText(cell.panel.title));
        part_ = 0;
        for (const Mark& mark : cell.panel.marks) {
            // The rest only repeat these, or point at them.
            if (mark.role != Role::Outliers &&
                (mark.role != Role::Other || !mark.legend.isEmpty())) {
                addMark(mark, cell.plane.units, layout.panel.frame);
            }
        }
        if (cell.plot) {
            addPlot(*cell.plot);
        }
    }

private:
    template <typename Range>
    void addPiece(std::string_view layer, const QString& name, bool isLine, const Range& points,
                  const std::array<AxisUnits, 2>& units = {}) {
        const std::string start = fmt::format("{},{},{},{},{}", lead_, layer, cellOfText(name),
                                              isLine ? "line" : "point", ++part_);
        for (const QPointF point : points) {
            text += fmt::format("{},{:.12g},{:.12g},\n", start,
                                units[0].offset + units[0].unit * point.x(),
                                units[1].offset + units[1].unit * point.y());
        }
    }

    void addMark(const Mark& mark, const std::array<AxisUnits, 2>& units, const Frame& frame) {
        for (const QPolygonF& piece : piecesOf(mark.geometry, frame)) {
            addPiece(mark.layer ? idOf(layerChoices, *mark.layer) : "",
                     mark.role == Role::Removed ? "Removed" : mark.legend,
                     !std::holds_alternative<Points>(mark.geometry), piece, units);
        }
    }

    void addPlot(const Plot& plot) {
        for (const Series& series : plot.series) {
            if (const QString name = series.legend.isEmpty() ? series.name : series.legend;
                !name.isEmpty()) {
                addPiece(series.key, name, series.hasLine, series.points);
            }
        }
        for (const Tile& tile : plot.tiles) {
            const QPointF centre = tile.area.center();
            if (!tile.wordings.isEmpty()) {
                text += fmt::format("{},,{},cell,{},{},{},{}\n", lead_,
                                    cellOfText(tile.description), ++part_, centre.x(), centre.y(),
                                    cellOfText(QString(tile.wordings.back()).remove('*')));
            }
        }
    }

    int panel_ = 0;
    int part_ = 0;
    std::string lead_;
};

} // namespace

QByteArray toCoordinates(const Page& page, const QString& /*metadata*/,
                         const PaintOptions& options) {
    const PageLayout layout = layOutPage(page);
    CoordinateLines lines;
    for (std::size_t i = 0; i < page.cells.size(); ++i) {
        throwIfCancelled(options.stop);
        lines.addCell(page.cells[i], layout.cells[i]);
    }
    return QByteArray::fromStdString(lines.text);
}

} // namespace ballast
