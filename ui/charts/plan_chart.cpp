#include "ui/charts/plan_chart.h"

#include "core/results/panel_result.h"
#include "core/results/plan_order.h"
#include "ui/figure/model/qt_text.h"

#include <algorithm>

namespace ballast {
namespace {

Index entryAt(const Indices& order, double place) {
    return order[std::clamp(static_cast<Index>(place), Index{0}, std::ssize(order) - 1)];
}

/// Where cells share a pixel the heaviest shows, so that a sharp plan does not fade away.
Matrix heaviestByPixel(const Plan& plan, const PlanOrder& order) {
    const auto pixelsOf = [](const Indices& inOrder, Index most) {
        Indices pixels(inOrder.size());
        for (Index place = 0; place < std::ssize(inOrder); ++place) {
            pixels[inOrder[place]] =
                place * std::min(most, std::ssize(inOrder)) / std::ssize(inOrder);
        }
        return pixels;
    };
    const Indices across = pixelsOf(order.rows, 400);
    const Indices up = pixelsOf(order.columns, 130);
    Matrix heaviest = Matrix::Zero(std::ranges::max(across) + 1, std::ranges::max(up) + 1);
    for (Index i = 0; i < plan.rows(); ++i) {
        const RowVector weights = plan.row(i);
        for (Index j = 0; j < weights.size(); ++j) {
            heaviest(across[i], up[j]) = std::max(heaviest(across[i], up[j]), weights(j));
        }
    }
    return heaviest;
}

HeatMap heatOf(const Matrix& pixels, double heaviest) {
    HeatMap heat{Ramp::Plan};
    for (const auto& line : pixels.colwise()) {
        const Vector shares = (line / heaviest).cwiseSqrt();
        heat.shares.emplace_back(shares.begin(), shares.end());
    }
    return heat;
}

/// The same numbers as a synthetic point's parents have in the plot.
Ticks numbersOf(const PanelResult& result, const Indices& rows) {
    Ticks numbers;
    for (std::size_t i = 0; i < rows.size(); i += rows.size() / 200 + 1) {
        numbers[static_cast<double>(i) + 0.5] =
            qt(nameOfRow(*result.workspace, rows[i])).section(' ', -1);
    }
    return numbers;
}

} // namespace

PlanChart::PlanChart(SharedResult result) : result_(std::move(result)) {
    const StepResult& step = *result_->resampling.transportStep();
    PlanOrder order = orderPlan(*result_);
    std::ranges::reverse(order.columns);
    minority_ = picked(step.lineage.planRows(), order.columns);
    made_ = order.rows;
    for (Index& row : made_) {
        row += result_->resampling.realRows + step.firstPoint;
    }

    const Matrix pixels = heaviestByPixel(step.lineage.plan(), order);
    const double heaviest = std::max(pixels.maxCoeff(), 0.4);
    const QSizeF size(static_cast<double>(made_.size()), static_cast<double>(minority_.size()));
    const double strip = size.width() / 40;
    Plot plot{.x = {.label = qt(counted(std::ssize(made_), "synthetic point")),
                    .range = {-strip, size.width()},
                    .hasTicks = false},
              .y = {.label = qt(counted(std::ssize(minority_), "minority point")) + ", by number",
                    .range = {0, size.height()},
                    .names = numbersOf(*result_, minority_)},
              .tiles = {{QRectF(-strip, 0, 0.7 * strip, size.height()), Ramp::Minority, 1}},
              .heat = std::make_shared<const HeatMap>(heatOf(pixels, heaviest)),
              .outlines = {{QRectF({}, size), {.ink = Ink::Faint}}}};
    plot.describe = [kept = result_, &step, order](QPointF place) {
        const Index point = entryAt(order.rows, place.x());
        return place.x() < 0 ? QString()
                             : qt(fmt::format("{} of synthetic point {}",
                                              formatPercent(step.lineage.plan()(
                                                  point, entryAt(order.columns, place.y()))),
                                              step.firstPoint + point + 1));
    };
    const auto percent = [heaviest](double share) {
        return qt(formatPercent(share * share * heaviest));
    };
    chart_ = {.title = "Transport plan",
              .plots = {plot},
              .width = 175,
              .shape = 0.35,
              .source = {ChartKind::Plan},
              .colourBar = colourBar(Ramp::Plan, {{0, "0"}, {0.5, percent(0.5)}, {1, percent(1)}},
                                     "Share of the point")};
}

Chart PlanChart::chart(std::optional<PointId> marked) const {
    Chart shown = chart_;
    if (const QRectF band = marked ? bandOf(*marked) : QRectF(); !band.isEmpty()) {
        shown.plots[0].outlines.push_back(
            {band, {.ink = marked->synthetic ? Ink::Synthetic : Ink::Minority, .size = 1.5}});
    }
    return shown;
}

QRectF PlanChart::bandOf(PointId point) const {
    const Index row = rowOfPoint(*result_, point);
    if (const auto found = std::ranges::find(made_, row); found != made_.end()) {
        return {static_cast<double>(found - made_.begin()), 0, 1,
                static_cast<double>(minority_.size())};
    }
    const auto found = std::ranges::find(minority_, row);
    const double left = chart_.plots[0].x.range.low;
    return found == minority_.end() ? QRectF()
                                    : QRectF(left, static_cast<double>(found - minority_.begin()),
                                             static_cast<double>(made_.size()) - left, 1);
}

PointId PlanChart::pointAt(QPointF place) const {
    return pointAtRow(*result_,
                      place.x() < 0 ? entryAt(minority_, place.y()) : entryAt(made_, place.x()));
}

} // namespace ballast
