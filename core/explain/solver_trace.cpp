#include "core/explain/solver_trace.h"

#include "core/samplers/samplers.h"
#include "core/scene/panel_result.h"

namespace ballast {

SolverTrace traceSolver(const PanelResult& result, Seed seed, const std::stop_token& stop) {
    constexpr std::size_t mostFrames = 1001;
    SolverTrace trace;
    if (!result.oversampling.transport) {
        return trace;
    }
    const auto record = [&](const Iterate& iterate) {
        // Past the limit the last frame is replaced, so that the trace still ends at the result.
        trace.resize(std::min(trace.size() + 1, mostFrames));
        trace.back() = {iterate.iteration, iterate.objective, iterate.marginalError, {}};
        const ViewPoints view = result.workspace->toView(iterate.points);
        for (const auto& point : view.xy.rowwise()) {
            trace.back().points.push_back({point(0), point(1)});
        }
    };
    const Sampler& sampler = findSampler(result.panel.method);
    sampler.run({result.workspace->working, *result.before,
                 Arguments(sampler.parameters, result.panel.settings), result.requested, seed, stop,
                 record});
    return trace;
}

} // namespace ballast
