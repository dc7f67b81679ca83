#include "core/metric/metric.h"

#include "core/base/limits.h"
#include "core/data/scaling.h"

namespace ballast {

LearnedMetric learnMetric(const MetricLearner& learner, const MetricInput& input) {
    const Matrix& points = input.data.points;
    if (!learner.learn) {
        return {};
    }
    // L-BFGS keeps a dozen earlier steps, each as large as L.
    limits::checkMemory(24 * static_cast<double>(points.cols() * points.cols()),
                        "learning the metric", "use fewer features, or work in the plane");
    const Scaling scaling = fitScaling(points.topRows(input.realRows), ScaleKind::Standard);
    const auto unscaled = [&](const Matrix& map) -> Matrix {
        return map.array().rowwise() / scaling.unit.array();
    };
    const Dataset standardised = input.data.mapped(scaling.apply(points));
    MetricInput inner{standardised, input.realRows, input.arguments, input.seed, input.stop};
    if (input.observer) {
        inner.observer = [&](const MetricStep& step) {
            input.observer({unscaled(step.map), step.iteration, step.loss, step.error});
        };
    }
    LearnedMetric learned = learner.learn(inner);
    if (learned.iterations == 0) {
        learned.notes.push_back(
            Note::warning("{} finds {}, so the metric only standardises the features", learner.name,
                          learned.pairs.empty() ? "every pair in place already"
                                                : "no step that lowers its loss"));
    }
    learned.map = unscaled(learned.map);
    if (!learned.map.allFinite()) {
        throw InputError("{} overflowed on this data; use milder parameters", learner.name);
    }
    return learned;
}

} // namespace ballast
