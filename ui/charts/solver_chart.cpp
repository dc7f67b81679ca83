#include "ui/charts/solver_chart.h"

#include <algorithm>
#include <cmath>

namespace ballast {
namespace {

Plot tracePlot(std::span<const SolverFrame> run, const SolverFrame& shown, const QString& name,
               double SolverFrame::*measure, bool logarithmic) {
    const auto pointOf = [&](const SolverFrame& frame) {
        return QPointF(frame.iteration,
                       logarithmic ? std::max(frame.*measure, 1e-16) : frame.*measure);
    };
    Series line{name, {}, {.ink = Ink::Blue, .size = 1.5}};
    for (const SolverFrame& frame : run) {
        if (std::isfinite(frame.*measure)) {
            line.points.push_back(pointOf(frame));
        }
    }
    const double last = std::max(run.back().iteration, 1);
    Plot plot{.x = {.label = shown.round ? "Round" : "Iteration",
                    .range = {-0.03 * last, 1.03 * last},
                    .whole = true},
              .y = {.label = name, .range = {1, 10}, .logarithmic = logarithmic}};
    if (!line.points.empty()) {
        const double low = std::ranges::min(line.points, {}, &QPointF::y).y();
        const double high = std::ranges::max(line.points, {}, &QPointF::y).y();
        const double pad = std::max({0.08 * (high - low), 1e-6 * std::abs(low), 1e-200});
        plot.y.range = logarithmic ? Range{low / 10, high * 10} : Range{low - pad, high + pad};
        plot.series = {line};
    }
    if (std::isfinite(shown.*measure)) {
        plot.series.push_back({.look = {.ink = Ink::Minority},
                               .points = {pointOf(shown)},
                               .hasLine = false,
                               .dotSize = 1.2});
    }
    return plot;
}

} // namespace

std::span<const SolverFrame> runOf(const SolverTrace& trace, Index frame) {
    const int run = trace[frame].run;
    return {std::ranges::lower_bound(trace, run, {}, &SolverFrame::run),
            std::ranges::upper_bound(trace, run, {}, &SolverFrame::run)};
}

Chart solverChart(const SolverTrace& trace, Index frame) {
    // By Stage.
    constexpr std::array objectives{"Objective", "Positions' loss", "Distance's loss",
                                    "Generator's loss", "Balanced error so far"};
    constexpr std::array errors{"Marginal error", "Gradient", "Gradient or change",
                                "Discriminator's loss", "This tree's error"};
    const SolverFrame& shown = trace[frame];
    const auto stage = static_cast<std::size_t>(shown.stage);
    const std::span<const SolverFrame> run = runOf(trace, frame);
    return {.title = "The solver's progress",
            .plots = {tracePlot(run, shown, objectives.at(stage), &SolverFrame::objective, false),
                      tracePlot(run, shown, errors.at(stage), &SolverFrame::error,
                                shown.stage < Stage::Adversarial)},
            .width = 175,
            .shape = 0.6,
            .source = {ChartKind::Solver}};
}

} // namespace ballast
