#include "core/scene/panel_result.h"

#include "core/base/limits.h"
#include "core/samplers/samplers.h"

#include <chrono>
#include <cmath>

namespace ballast {
namespace {

template <typename Work>
auto timed(double& seconds, Work work) {
    const auto start = std::chrono::steady_clock::now();
    auto result = work();
    seconds += std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
    return result;
}

/// Rounded down, as in imbalanced-learn, but 0.29 × 100 is 29.
Index pointsWanted(double ratio, Index minority, Index majority) {
    const auto target =
        static_cast<Index>(std::floor(ratio * static_cast<double>(majority) + 1e-9));
    return std::max<Index>(target - minority, 0);
}

void noteOnClassifier(PanelResult& result) {
    const Matrix& points = result.workspace->working.points;
    if (!result.before->converged || !result.after->converged) {
        result.notes.emplace_back("the SVM stopped short of its optimum: scale the data, lower C, "
                                  "or use the squared hinge");
    }
    const Vector scores = result.after->scores(points);
    if (scores.maxCoeff() <= 0 || scores.minCoeff() > 0) {
        result.notes.push_back(fmt::format("the SVM calls every point {}",
                                           scores.maxCoeff() <= 0 ? "majority" : "minority"));
    } else if (isFlat(*result.after, points)) {
        result.notes.emplace_back("the SVM finds no boundary: it scores all points alike");
    } else if (result.before->scores(points).maxCoeff() <= 0) {
        result.notes.emplace_back("before oversampling, the SVM calls every point majority");
    }
}

void addQuantities(PanelResult& result) {
    const Dataset& real = result.workspace->working;
    const Vector before = result.before->scores(real.points);
    Quantity loss{Quantity::Kind::Amount, "loss", real.allRows()};
    for (const Index row : loss.rows) {
        loss.values.push_back(
            std::max(0.0, 1 - (real.isMinority[row] ? before(row) : -before(row))));
    }
    // On the margin or inside it, to within the SVM's tolerance.
    const Dataset all = result.made() > 0 ? real.withMinority(result.oversampling.points) : real;
    const Vector after = result.after->scores(all.points);
    Indices support = all.allRows();
    std::erase_if(support, [&](Index row) {
        return (all.isMinority[row] ? after(row) : -after(row)) > 1.002;
    });
    result.quantities = result.oversampling.quantities;
    result.quantities.insert(result.quantities.end(),
                             {loss, Quantity::members("support vectors", support)});
}

Settings resolve(const Sampler& sampler, const Arguments& arguments, const Oversampling& outcome) {
    Settings resolved = outcome.adjusted;
    resolved.insert(arguments.values().begin(), arguments.values().end());
    resolved.insert(outcome.automatic.begin(), outcome.automatic.end());
    std::erase_if(resolved, [&](const auto& entry) {
        return !arguments.affects(*findParameter(sampler.parameters, entry.first));
    });
    return resolved;
}

} // namespace

bool PanelResult::isComplete() const {
    return made() == requested &&
           (!oversampling.transport || oversampling.transport->solver.converged);
}

std::string PanelResult::summary() const {
    const Index minority = std::ssize(workspace->working.minorityRows());
    const Index majority = workspace->working.points.rows() - minority;
    std::string text = made() == 0 ? fmt::format("{} vs {}", minority, majority)
                                   : fmt::format("{} + {} = {} vs {}", minority, made(),
                                                 minority + made(), majority);
    if (const std::optional<TransportDetails>& transport = oversampling.transport) {
        text += fmt::format("  ·  {} {}",
                            transport->solver.converged ? "converged in" : "not converged after",
                            counted(transport->solver.iterations, "step"));
    }
    return text;
}

PanelResult computePanel(const SharedWorkspace& workspace, const Panel& panel,
                         const Settings& classifier, Seed seed, const std::stop_token& stop) {
    const Dataset& data = workspace->working;
    const Sampler& sampler = findSampler(panel.method);
    const Arguments arguments(sampler.parameters, panel.settings);
    const Index minority = std::ssize(data.minorityRows());
    const Index majority = data.points.rows() - minority;
    PanelResult result{workspace, panel, resolve(sampler, arguments, {})};
    if (sampler.run) {
        result.requested = pointsWanted(arguments.number("ratio"), minority, majority);
    }
    if (minority == 0 || majority == 0) {
        const char* const lacking = minority == 0 ? "minority" : "majority";
        result.notes = {fmt::format("paint some {} points to see a method at work",
                                    minority == majority ? "minority and majority" : lacking)};
        return result;
    }
    // The points, their copy beside the real ones, and LIBLINEAR's copy of that at twice the size.
    limits::checkMemory(5 * static_cast<double>(result.requested * (data.points.cols() + 2)),
                        "the synthetic points", "lower the amount (ratio)");

    result.before = timed(result.classifySeconds, [&] { return trainSvm(data, classifier); });
    throwIfCancelled(stop);
    if (result.requested > 0) {
        result.oversampling = timed(result.oversampleSeconds, [&] {
            return sampler.run({data, *result.before, arguments, result.requested, seed, stop});
        });
        result.parameters = resolve(sampler, arguments, result.oversampling);
        result.notes = result.oversampling.notes;
    } else if (sampler.run) {
        result.notes.push_back(fmt::format(
            "nothing to add: with {} against {}, the minority already has the share asked for",
            minority, majority));
    }
    if (!result.oversampling.points.allFinite()) {
        throw InputError("{} overflowed on this data; scale the data, or use milder parameters",
                         sampler.name);
    }
    throwIfCancelled(stop);

    result.after = result.made() == 0 ? *result.before : timed(result.classifySeconds, [&] {
        return trainSvm(data.withMinority(result.oversampling.points), classifier);
    });
    const Index methodNotes = std::ssize(result.notes);
    noteOnClassifier(result);
    result.classifierNotes = std::ssize(result.notes) - methodNotes;
    addQuantities(result);
    return result;
}

} // namespace ballast
