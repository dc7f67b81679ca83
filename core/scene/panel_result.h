#pragma once

#include "core/samplers/sampler.h"
#include "core/scene/workspace.h"

namespace ballast {

/// All that one panel shows.
struct PanelResult {
    SharedWorkspace workspace{};
    Panel panel{};
    /// The parameters in effect, with automatic and lowered values resolved.
    Settings parameters{};
    Index requested = 0;
    Oversampling oversampling{};
    /// Unset while a class has no points.
    std::optional<LinearModel> before{};
    std::optional<LinearModel> after{};
    /// The method's, then each real point's loss under the first SVM, and the support vectors.
    std::vector<Quantity> quantities{};
    /// From the method and the classifier.
    std::vector<std::string> notes{};
    /// How many notes, at the end, are the classifier's.
    Index classifierNotes = 0;
    double oversampleSeconds = 0;
    double classifySeconds = 0;

    Index made() const { return oversampling.points.rows(); }
    /// The method made all it was asked for, and its solver converged.
    bool isComplete() const;
    /// "42 + 159 = 201 vs 201 · converged in 11 steps"
    std::string summary() const;
};

/// Trains the SVM, oversamples, and trains it again. Pure: the same arguments give the same bits.
/// Throws InputError if the work is past a limit, and Cancelled.
PanelResult computePanel(const SharedWorkspace& workspace, const Panel& panel,
                         const Settings& classifier, Seed seed, const std::stop_token& stop = {});

} // namespace ballast
