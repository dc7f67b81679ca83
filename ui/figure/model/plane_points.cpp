#include "ui/figure/model/plane_points.h"

#include "core/base/lists.h"
#include "core/transport/prior.h"

#include <QRectF>

#include <algorithm>
#include <numeric>

namespace ballast {
namespace {

double laneHeight(const Workspace& workspace) {
    const Matrix& points = workspace.working.points;
    if (workspace.plane.axes.cols() > 1) {
        return 0;
    }
    const double range = points.maxCoeff() - points.minCoeff();
    return (range > 0 ? range : 1) / 8;
}

Points toPoints(const Workspace& workspace, const ViewPoints& view, double lane) {
    const double lift = lane * laneHeight(workspace);
    Points points;
    points.reserve(view.xy.rows());
    for (Index i = 0; i < view.xy.rows(); ++i) {
        points.emplace_back(view.xy(i, 0), view.xy(i, 1) + lift);
    }
    return points;
}

} // namespace

PlanePoints::PlanePoints(const Workspace& workspace)
    : real(toPoints(workspace, workspace.view, 0)) {
    const double lift = laneHeight(workspace);
    for (Index i = 0; i < std::ssize(real); ++i) {
        real[i].ry() += workspace.working.isMinority(i) ? 0 : lift;
    }
}

namespace {

/// The ends of the middle 98% of the points, along one axis.
Range extentOf(const Points& points, double (QPointF::*coordinate)() const) {
    std::vector<double> values = transformed(evenSample(std::ssize(points), 2000),
                                             [&](Index i) { return (points[i].*coordinate)(); });
    std::ranges::sort(values);
    return {values[values.size() / 100], values[values.size() - 1 - values.size() / 100]};
}

QRectF bulkBoxOf(const Points& points) {
    const Range across = extentOf(points, &QPointF::x);
    const Range up = extentOf(points, &QPointF::y);
    return {QPointF(across.low, up.low), QPointF(across.high, up.high)};
}

/// Shifting the prior moves no synthetic point. So one that would cover the data is drawn beside
/// it, low on the minority's side. None if it can stay.
std::optional<QPointF> shiftAside(const Workspace& workspace, const Points& real,
                                  const QRectF& prior) {
    const QRectF data = bulkBoxOf(real);
    // A flattened prior is as much in the way as one of some breadth.
    QRectF reach({}, prior.size().expandedTo(data.size() / 6));
    reach.moveCenter(prior.center());
    const Index covered =
        std::ranges::count_if(real, [&](QPointF point) { return reach.contains(point); });
    if (500 * covered <= std::ssize(real)) {
        return std::nullopt;
    }
    const double gap = data.width() / 10;
    const bool onLeft = workspace.working.hasBothSides() &&
                        workspace.minorityInView().xy.col(0).mean() < meanOf(real).x();
    return QPointF(onLeft ? data.left() - gap - prior.right() : data.right() + gap - prior.left(),
                   data.top() - prior.top());
}

} // namespace

PlanePoints::PlanePoints(const PanelResult& result, const std::optional<Spot>& priorPlace)
    : PlanePoints(*result.workspace) {
    synthetic = toPoints(*result.workspace, result.syntheticView, -1);
    for (std::size_t step = 0; step < result.priorViews.size(); ++step) {
        Index point = result.resampling.steps[step].firstPoint;
        for (const QPointF start : toPoints(*result.workspace, result.priorViews[step], -3)) {
            prior.push_back(start);
            transported.push_back(point++);
        }
    }
    if (prior.empty()) {
        return;
    }
    std::optional<QPointF> shift;
    if (priorPlace) {
        const QRectF data = bulkBoxOf(real);
        shift = data.topLeft() +
                QPointF((*priorPlace)[0] * data.width(), (*priorPlace)[1] * data.height()) -
                meanOf(prior);
    } else if (std::ranges::none_of(result.recipe.steps, [](const Component& step) {
                   return step.settings.contains(priorCentreKey);
               })) {
        shift = shiftAside(*result.workspace, real, bulkBoxOf(prior));
    }
    priorIsAside = shift.has_value();
    std::ranges::for_each(prior, [by = shift.value_or(QPointF())](QPointF& start) { start += by; });
}

Points roomForPrior(const Workspace& workspace, const Points& real) {
    if (real.empty()) {
        return {};
    }
    const double lane = laneHeight(workspace);
    QRectF room(-0.5, lane > 0 ? -3 * lane : -0.5, 1, lane > 0 ? 0 : 1);
    room.translate(shiftAside(workspace, real, room).value_or(QPointF()));
    return {room.topLeft(), room.bottomRight()};
}

Spot asPriorPlace(const Points& real, QPointF place) {
    const QRectF data = bulkBoxOf(real);
    const auto share = [](double offset, double length) {
        return length > 0 ? std::round(1000 * offset / length) / 1000 : 0;
    };
    return {share(place.x() - data.left(), data.width()),
            share(place.y() - data.top(), data.height())};
}

std::optional<QPointF> PlanePoints::priorOf(Index point) const {
    const auto found = std::ranges::lower_bound(transported, point);
    return found != transported.end() && *found == point
               ? std::optional(prior[found - transported.begin()])
               : std::nullopt;
}

Points PlanePoints::of(const Indices& rows) const {
    return transformed(rows, [this](Index row) { return (*this)[row]; });
}

void PlanePoints::keepFirst(Index count) {
    synthetic.resize(std::min(count, std::ssize(synthetic)));
    transported.erase(std::ranges::lower_bound(transported, count), transported.end());
    prior.resize(transported.size());
}

Points asPoints(const std::vector<std::array<double, 2>>& places) {
    return transformed(places, [](const auto& place) { return QPointF(place[0], place[1]); });
}

QPointF meanOf(const Points& points) {
    return std::accumulate(points.begin(), points.end(), QPointF()) /
           static_cast<double>(points.size());
}

Ink kindOfRow(const Dataset& data, Index row) {
    if (row >= data.points.rows()) {
        return Ink::Synthetic;
    }
    return data.isMinority(row) ? Ink::Minority : Ink::Majority;
}

Line levelLine(const Workspace& workspace, const LinearModel& model, double level) {
    const Plane& plane = workspace.plane;
    const Vector normal = workspace.worksInPlane() ? model.w : plane.axes.transpose() * model.w;
    const double offset = model.b + (workspace.worksInPlane() ? 0 : plane.origin.dot(model.w));
    return {{normal(0), normal.size() > 1 ? normal(1) : 0}, offset - level};
}

} // namespace ballast
