#include "core/results/solver_trace.h"

#include "core/results/panel_result.h"

namespace ballast {

SolverTrace traceSolver(const PanelResult& result, Seed seed, const std::stop_token& stop,
                        double share) {
    constexpr std::size_t mostFrames = 1001;
    SolverTrace trace;
    const auto inPlane = [&](const Matrix& points) {
        const ViewPoints view = result.workspace->toView(points);
        std::vector<std::array<double, 2>> all;
        for (const auto& point : view.xy.rowwise()) {
            all.push_back({point(0), point(1)});
        }
        return all;
    };
    const auto record = [&](const Iterate& iterate) {
        const bool isFirst = iterate.iteration == (iterate.round ? 1 : 0);
        const int run = trace.empty() ? 0 : trace.back().run + static_cast<int>(isFirst);
        // Past the limit the last frame is replaced, so that the trace still ends at the result.
        trace.resize(std::min(trace.size() + 1, mostFrames));
        SolverFrame& frame = trace.back();
        frame = {iterate.stage, run, iterate.iteration, iterate.objective, iterate.error};
        if (iterate.map.size() > 0) {
            frame.metric = result.workspace->metricInPlane(iterate.map);
        }
        frame.points = inPlane(iterate.points);
        if (const Round* const round = iterate.round) {
            frame.round = {round->soFar->onPlane(result.workspace->planeInWorking()), round->rows,
                           round->weights, inPlane(round->made)};
        }
    };
    fit(result.workspace->working, result.recipe, seed,
        {.stop = stop, .observer = record, .share = share});
    return trace;
}

} // namespace ballast
