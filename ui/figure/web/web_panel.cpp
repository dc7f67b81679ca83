#include "ui/figure/web/web_panel.h"

#include "core/base/lists.h"
#include "core/results/panel_result.h"
#include "ui/figure/model/plane_points.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/paint/crowding.h"
#include "ui/figure/paint/direct_labels.h"
#include "ui/figure/paint/region_tracer.h"
#include "ui/figure/paint/symbols.h"

#include <QJsonArray>
#include <QPainterPath>

namespace ballast {
namespace {

constexpr double webFrameWidth = 2000;

QJsonArray flat(const QPolygonF& positions) {
    QJsonArray numbers;
    for (const QPointF position : positions) {
        numbers << qRound(position.x()) << qRound(position.y());
    }
    return numbers;
}

/// One unit across, as the `d` of an SVG path.
QString pathOf(Symbol symbol) {
    QString path;
    for (const QPolygonF& part : outlineOf(symbol, 8).toSubpathPolygons()) {
        for (QChar command = 'M'; const QPointF point : part) {
            path += QString("%1%2 %3")
                        .arg(std::exchange(command, 'L'))
                        .arg(point.x() / 8, 0, 'f', 2)
                        .arg(point.y() / 8, 0, 'f', 2);
        }
        path += part.isClosed() ? "Z" : "";
    }
    return path;
}

QJsonArray inBothThemes(const MarkStyle& look, double towardText = 0) {
    QJsonArray colours;
    for (const bool dark : {false, true}) {
        const Style style{.dark = dark};
        colours << blend(style.colour(look), style.colour(Ink::Text), towardText).name();
    }
    return colours;
}

class WebPainter {
public:
    WebPainter(const Frame& frame, const Style& style, const std::vector<Mark>& marks)
        : frame_(frame), style_(style), symbolSize_(crowdedSize(marks, frame, style)) {
        tracer_.beginPicture(frame, true);
    }

    /// Empty if nothing of it can be seen.
    QJsonObject operator()(const Mark& mark, bool isLabelled) {
        MarkStyle look = mark.look;
        look.strength *= mark.faded ? 0.28 : 1;
        look.symbol = mark.role == Role::Outliers ? Symbol::Cross : look.symbol;
        json_ = {{"colours", inBothThemes(look)},
                 {"size", look.size},
                 {"dash", static_cast<int>(look.dash)},
                 {"legend", isLabelled ? QString() : mark.legend},
                 {"layer", mark.layer ? qt(idOf(layerChoices, *mark.layer)) : QString()}};
        parts_ = {};
        std::visit(
            [&](const auto& geometry) { this->add(look, geometry, mark.role == Role::Outliers); },
            mark.geometry);
        json_["parts"] = parts_;
        return parts_.isEmpty() ? QJsonObject() : json_;
    }

private:
    void addPart(const char* kind, const QPolygonF& positions) {
        json_["kind"] = kind;
        if (!positions.isEmpty()) {
            parts_.append(flat(positions));
        }
    }

    void add(const MarkStyle& look, const Points& points, bool atEdge) {
        const QRectF& rect = frame_.rect();
        QPolygonF positions;
        for (const QPointF point : points) {
            if (const QPointF at = frame_.toDevice(point); rect.contains(at) != atEdge) {
                positions << QPointF(std::clamp(at.x(), 0.0, rect.width()),
                                     std::clamp(at.y(), 0.0, rect.height()));
            }
        }
        json_["shape"] = pathOf(look.symbol);
        json_["size"] = look.size * symbolSize_ / style_.markerSize;
        json_["hollow"] = look.hollow || look.symbol >= Symbol::Cross;
        json_["opacity"] = std::round(10 * crowdedOpacity(points, symbolSize_, frame_, false)) / 10;
        addPart("points", positions);
    }

    void addLine(const std::optional<QLineF>& line) {
        if (line) {
            addPart("lines", QPolygonF({line->p1(), line->p2()}));
        }
    }

    void add(const MarkStyle& /*look*/, const Segments& segments, bool /*atEdge*/) {
        for (const QLineF& segment : segments) {
            addLine(clipped(QLineF(frame_.toDevice(segment.p1()), frame_.toDevice(segment.p2())),
                            frame_.rect()));
        }
    }

    void add(const MarkStyle& /*look*/, const Line& line, bool /*atEdge*/) {
        addLine(clipped(frame_.toDevice(line), frame_.rect()));
    }

    void add(const MarkStyle& /*look*/, const HalfPlane& half, bool /*atEdge*/) {
        addPart("area", clipped(QPolygonF(frame_.rect()), frame_.toDevice(half.edge)));
    }

    void addOutline(const QPolygonF& outline) {
        for (const QPolygonF& part : visibleParts(outline, frame_.rect())) {
            addPart("lines", part);
        }
    }

    void add(const MarkStyle& /*look*/, QPolygonF outline, bool /*atEdge*/) {
        std::ranges::for_each(outline, [this](QPointF& point) { point = frame_.toDevice(point); });
        addOutline(outline);
    }

    void add(const MarkStyle& /*look*/, const Region& region, bool /*atEdge*/) {
        for (const QPolygonF& contour : tracer_.contoursOf(region)) {
            region.filled ? addPart("area", clipped(contour, frame_.rect())) : addOutline(contour);
        }
    }

    /// Each goes above its point, unless an earlier one is there.
    void add(const MarkStyle& /*look*/, const Labels& labels, bool /*atEdge*/) {
        const double em = style_.textSize;
        QJsonArray texts;
        for (const Label& label : labels) {
            QRectF box(0, 0, 0.65 * em * static_cast<double>(label.text.size()), em);
            box.moveCenter(frame_.toDevice(label.at) - QPointF(0, 1.1 * em));
            const auto isFree = [&] {
                return std::ranges::none_of(
                    labelled_, [&](const QRectF& other) { return other.intersects(box); });
            };
            if (!isFree()) {
                box.translate(0, 2.2 * em);
            }
            if (frame_.rect().contains(box.center()) && (isFree() || label.insists) &&
                labelled_.size() < 60) {
                labelled_.push_back(box);
                addPart("texts", QPolygonF({box.center()}));
                texts << label.text;
            }
        }
        json_["texts"] = texts;
    }

    const Frame& frame_;
    const Style& style_;
    double symbolSize_;
    RegionTracer tracer_;
    std::vector<QRectF> labelled_;
    QJsonObject json_;
    QJsonArray parts_;
};

/// `made` and `from` are places. For each of the first, `shares` has a count, and then so many
/// pairs of a number in the second and a percentage.
QJsonObject parentsOnPage(const PanelResult& result, const Frame& frame) {
    constexpr std::size_t mostParents = 4;
    const PlanePoints points(result);
    const Resampling& resampling = result.resampling;
    const Indices shown = keptIf(indexRange(0, resampling.made()), [&](Index point) {
        return frame.rect().contains(frame.toDevice(points.synthetic[point]));
    });
    const auto parents = transformed(shown, [&](Index point) {
        std::vector<Parent> own = resampling.stepOf(point).lineage.kinship == Kinship::Generated
                                      ? std::vector<Parent>()
                                      : resampling.parentsOf(point);
        own.resize(std::min(own.size(), mostParents));
        return keptIf(own, [](const Parent& parent) { return std::abs(parent.weight) >= 0.005; });
    });
    const Indices rows = unionOf(transformed(
        parents, [](const std::vector<Parent>& own) { return transformed(own, &Parent::row); }));
    QJsonArray shares;
    for (const std::vector<Parent>& own : parents) {
        shares << static_cast<int>(own.size());
        for (const Parent& parent : own) {
            shares << static_cast<int>(placeIn(rows, parent.row)) << qRound(100 * parent.weight);
        }
    }
    const auto placesOfRows = [&](const Indices& some, Index offset) {
        QPolygonF positions;
        std::ranges::for_each(
            some, [&](Index row) { positions << frame.toDevice(points[row + offset]); });
        return flat(positions);
    };
    return {{"made", QJsonArray{placesOfRows(shown, resampling.realRows)}},
            {"from", QJsonArray{placesOfRows(rows, 0)}},
            {"shares", shares}};
}

} // namespace

QJsonObject webPanelOf(const Figure& figure, const FigurePanel& panel,
                       const PanelResult* withParents) {
    const ViewBox& view = figure.view;
    const double shape = std::clamp((view.right - view.left) / (view.top - view.bottom), 1.1, 1.6);
    const Frame frame(QRectF(0, 0, webFrameWidth, std::round(webFrameWidth / shape)), view);
    const Style style{.textSize = 44, .markerSize = 24, .onScreen = false};
    const std::vector<DirectLabel> labels = figure.panels.size() == 1 && figure.hasLegend
                                                ? placeDirectLabels(panel.marks, frame, style)
                                                : std::vector<DirectLabel>();
    WebPainter painter(frame, style, panel.marks);
    QJsonArray marks;
    for (const Mark& mark : panel.marks) {
        if (const QJsonObject json =
                painter(mark, !figure.hasLegend || contains(labels, mark.tag, &DirectLabel::text));
            !json.isEmpty()) {
            marks << json;
        }
    }
    for (const DirectLabel& label : labels) {
        marks << QJsonObject{{"kind", "texts"},
                             {"colours", inBothThemes({.ink = label.look.ink}, 0.25)},
                             {"size", 1},
                             {"parts", QJsonArray{flat(QPolygonF({label.box.center()}))}},
                             {"texts", QJsonArray{label.text}}};
    }
    const QPointF corner = frame.toPlane({0, 0});
    const auto& [across, up] = figure.units;
    const bool hasParents = withParents && contains(panel.marks, Layer::Synthetic, &Mark::layer);
    return {{"width", frame.rect().width()},
            {"height", frame.rect().height()},
            {"marks", marks},
            {"plane",
             QJsonArray{across.offset + across.unit * corner.x(), up.offset + up.unit * corner.y(),
                        across.unit / frame.scale(), -up.unit / frame.scale()}},
            {"parents", hasParents ? parentsOnPage(*withParents, frame) : QJsonValue()}};
}

} // namespace ballast
