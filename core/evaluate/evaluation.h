#pragma once

#include "core/evaluate/grid.h"
#include "core/evaluate/outcome.h"
#include "core/evaluate/splits.h"
#include "core/evaluate/task_list.h"
#include "core/tables/shared.h"

namespace ballast {

struct Candidate {
    std::string label;
    Recipe recipe;
    /// What tuning may change.
    Grid grid{};
    std::map<Score, Estimate> published{};

    bool operator==(const Candidate&) const = default;
};

/// Some methods on one data set.
struct Experiment {
    std::string name;
    SharedWorkspace workspace;
    std::vector<Candidate> candidates;
    Seed seed = 0;
    /// For people. Empty for the name.
    std::string title{};
    /// If set, the candidates hold this recipe and its baselines, and are to say whether it helps.
    std::optional<Recipe> judged{};
    /// Its settings were chosen from a sweep on these rows.
    bool wasPicked = false;
};

/// Cross-validates experiments. The results depend on the arguments alone, whatever the threads.
class Evaluation {
public:
    /// Throws InputError if some data cannot be split.
    Evaluation(std::vector<Experiment> experiments, Settings protocol);

    /// Before `run`: takes over the finished trials of the candidates that an earlier evaluation
    /// had too. It must have had the same data, seed and protocol.
    void inherit(const Evaluation& earlier);
    /// Before `run`: finds first results on one split, where the real ones are slow to come or
    /// others are there already. On large data they are from a share of the points.
    void preview(const std::stop_token& stop);
    /// How many fits there are in all.
    Index fits() const { return tasks_.cost(); }

    /// Does what is left. Throws InputError, and Cancelled, after which it may be called again.
    void run(const Progress& progress = {}, ThreadOptions threading = {});
    /// From the splits that are finished. It may be called during `run`.
    EvaluationResults results() const;

private:
    struct Plan {
        Experiment experiment;
        Splits splits;
        /// By candidate: the settings to try. One empty setting where there is no tuning.
        std::vector<std::vector<Settings>> cells;
    };
    /// By candidate: a trial for each cell, or under nested tuning for the chosen one.
    using Trials = std::vector<std::vector<Trial>>;
    using TrialsList = std::vector<std::shared_ptr<const Trials>>;

    /// By task: its own trials if it is finished, and otherwise those that were inherited.
    TrialsList trialsSoFar() const;
    /// How many fits these cells take on one split.
    Index costOf(const std::vector<Settings>& cells) const;
    /// Adds the trials that are missing.
    Trials runSplit(const Plan& plan, Index number, Trials trials, const std::stop_token& stop,
                    const std::function<void()>& tick) const;
    Outcome outcomeOf(const Plan& plan, Index candidate, const TrialsList& splits) const;
    void addOutcomes(const Plan& plan, const TrialsList& splits, EvaluationResults& results) const;

    Settings protocol_;
    Arguments arguments_;
    std::vector<Plan> plans_;
    /// A plan and one of its splits.
    std::vector<std::pair<Index, Index>> order_;
    TaskList<Trials> tasks_;
    /// By task. A candidate with nothing inherited has no trials.
    TrialsList inherited_;
    /// Of the first plan.
    std::shared_ptr<const Trials> preview_;
};

} // namespace ballast
