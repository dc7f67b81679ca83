#include "core/results/solver_trace.h"

#include "core/evaluate/places.h"
#include "core/results/panel_result.h"

namespace ballast {

SolverTrace traceSolver(const PanelResult& result, Seed seed, const std::stop_token& stop,
                        double share) {
    constexpr std::size_t mostFrames = 1001;
    SolverTrace trace;
    const Workspace& workspace = *result.workspace;
    const auto record = [&](const Iterate& iterate) {
        const bool isFirst = iterate.iteration == (iterate.round ? 1 : 0);
        const int run = trace.empty() ? 0 : trace.back().run + static_cast<int>(isFirst);
        // Past the limit the last frame is replaced, so that the trace still ends at the result.
        trace.resize(std::min(trace.size() + 1, mostFrames));
        SolverFrame& frame = trace.back();
        frame = {iterate.stage, run, iterate.iteration, iterate.objective, iterate.error};
        if (iterate.map.size() > 0) {
            frame.metric = workspace.metricInPlane(iterate.map);
        }
        frame.points = placesOf(workspace.toView(iterate.points));
        if (const Round* const round = iterate.round) {
            frame.round = {round->soFar->onPlane(workspace.planeInWorking()), round->rows,
                           round->weights, placesOf(workspace.toView(round->made))};
        }
    };
    fit(workspace.working, result.recipe, seed, {.stop = stop, .observer = record, .share = share});
    return trace;
}

} // namespace ballast
