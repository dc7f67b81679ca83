#include "ui/figure/model/plane_points.h"

#include "core/base/lists.h"
#include "core/transport/prior.h"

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

/// Shifting the prior moves no synthetic point. So one that would cover the data is drawn at its
/// left or right, whichever is nearer to `towards`.
/// False if it stays.
bool moveBeside(const Points& real, double towards, Points& prior) {
    const Range across = extentOf(prior, &QPointF::x);
    const Range up = extentOf(prior, &QPointF::y);
    const Range data = extentOf(real, &QPointF::x);
    const Range heights = extentOf(real, &QPointF::y);
    // A flattened prior is as much in the way as one of some breadth.
    const auto isNear = [](double x, Range own, Range all) {
        return 2 * std::abs(x - std::midpoint(own.low, own.high)) <=
               std::max(own.high - own.low, (all.high - all.low) / 6);
    };
    const Index covered = std::ranges::count_if(real, [&](QPointF point) {
        return isNear(point.x(), across, data) && isNear(point.y(), up, heights);
    });
    if (covered < 5 || 50 * covered < std::ssize(real)) {
        return false;
    }
    const double gap = (data.high - data.low) / 12;
    const double shift = towards < std::midpoint(data.low, data.high)
                             ? data.low - gap - across.high
                             : data.high + gap - across.low;
    for (QPointF& start : prior) {
        start.rx() += shift;
    }
    return true;
}

} // namespace

PlanePoints::PlanePoints(const PanelResult& result) : PlanePoints(*result.workspace) {
    synthetic = toPoints(*result.workspace, result.syntheticView, -1);
    for (std::size_t step = 0; step < result.priorViews.size(); ++step) {
        Index point = result.resampling.steps[step].firstPoint;
        for (const QPointF start : toPoints(*result.workspace, result.priorViews[step], -3)) {
            prior.push_back(start);
            transported.push_back(point++);
        }
    }
    if (!prior.empty() && std::ranges::none_of(result.recipe.steps, [](const Component& step) {
            return step.settings.contains(priorCentreKey);
        })) {
        priorIsAside = moveBeside(real, meanOf(synthetic).x(), prior);
    }
}

std::optional<QPointF> PlanePoints::priorOf(Index point) const {
    const auto found = std::ranges::lower_bound(transported, point);
    return found != transported.end() && *found == point
               ? std::optional(prior[found - transported.begin()])
               : std::nullopt;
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
