// Stops a fit of each method, metric and classifier in mid-work, and prints as JSON lines how many
// seconds it went on. Usage: stop_bench DATA [METHOD...]
#include "core/base/stopwatch.h"
#include "core/options/options.h"
#include "core/pipeline/catalogue.h"
#include "core/results/panel_result.h"
#include "core/scene/files/open.h"

#include <future>

using namespace ballast;

namespace {

/// None if the fit had ended by then, or was refused.
std::optional<double> lagAfter(std::chrono::milliseconds wait, const SharedWorkspace& workspace,
                               const Panel& panel) {
    std::stop_source stop;
    const std::future<void> done = std::async(
        std::launch::async, [&] { computePanel(workspace, panel, 0, {.stop = stop.get_token()}); });
    if (done.wait_for(wait) == std::future_status::ready) {
        return std::nullopt;
    }
    const Stopwatch clock;
    stop.request_stop();
    done.wait();
    return clock.seconds();
}

std::vector<std::string> everyMethod() {
    std::vector<std::string> all;
    for (const Sampler& sampler : samplers()) {
        all.push_back(sampler.id + ":classifier=knn");
    }
    for (const MetricLearner& metric : metricLearners()) {
        all.push_back("none:classifier=knn,metric=" + metric.id);
    }
    for (const Classifier& classifier : classifiers()) {
        all.push_back("ros:classifier=" + classifier.id);
    }
    return all;
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv, argv + argc);
    Scene scene = openData(arguments.at(1)).scene;
    applyOptions({{"space", "full"}}, scene);
    const SharedWorkspace workspace = prepare(scene.data, 0);
    for (const std::string& method :
         argc > 2 ? std::vector(arguments.begin() + 2, arguments.end()) : everyMethod()) {
        Scene own = scene;
        applyOptions({{"method", method}}, own);
        std::optional<double> worst;
        for (const int wait : {300, 1500}) {
            worst = std::max(worst,
                             lagAfter(std::chrono::milliseconds(wait), workspace, own.panels[0]));
        }
        if (worst) {
            fmt::print("{{\"method\": \"{}\", \"seconds\": {:.3f}}}\n", method, *worst);
        }
    }
    return 0;
} catch (const std::exception& error) {
    std::puts(error.what());
    return 1;
}
