#include "core/evaluate/evaluation.h"

#include "core/evaluate/fold.h"
#include "core/evaluate/protocol.h"
#include "core/pipeline/preview_share.h"
#include "core/tables/data_words.h"
#include "core/tables/given_names.h"
#include "core/tables/workspace.h"

#include <algorithm>

namespace ballast {
namespace {

/// The first of the highest, where rounding does not count as higher.
Index bestOf(const std::vector<double>& totals) {
    const double top = std::ranges::max(totals);
    return std::ranges::find_if(totals, [top](double x) { return x >= top - 1e-9; }) -
           totals.begin();
}

/// For each candidate, a trial that holds the cell which scores best by folds of the training part,
/// and the time that the choice took.
std::vector<Trial> chooseInside(const Fold& outer, const std::vector<Candidate>& candidates,
                                const std::vector<std::vector<Settings>>& cells,
                                const Arguments& protocol, const std::stop_token& stop,
                                const std::function<void()>& tick) {
    std::vector<Trial> choices(candidates.size());
    const std::optional<Splits> inner = Splits::ifPossible(
        outer.training(), protocol[innerFoldsKey], outer.split().seed, outer.split().protocol);
    if (!inner) {
        for (std::size_t c = 0; c < candidates.size(); ++c) {
            choices[c].notes.resize(cells[c].size() > 1 ? 1 : 0,
                                    Note::warning("not tuned: too few points"));
        }
        return choices;
    }
    const Score score = protocol[tuneByKey];
    std::vector<std::vector<double>> totals(candidates.size());
    for (Index number = 0; number < inner->size(); ++number) {
        Fold fold(*outer.workspace(), (*inner)[number], {stop});
        for (std::size_t c = 0; c < candidates.size(); ++c) {
            totals[c].resize(cells[c].size());
            for (std::size_t i = 0; cells[c].size() > 1 && i < cells[c].size(); ++i) {
                const Trial trial = fold.run(withCell(candidates[c].recipe, cells[c][i]));
                totals[c][i] += trial.card.merit(score);
                choices[c].seconds += trial.seconds;
                tick();
            }
        }
    }
    for (std::size_t c = 0; c < candidates.size(); ++c) {
        choices[c].cell = cells[c][bestOf(totals[c])];
    }
    return choices;
}

DataSummary summaryOfData(const Experiment& experiment, const Splits& splits) {
    const Workspace& workspace = *experiment.workspace;
    DataSummary summary{.name = experiment.name,
                        .title = experiment.title.empty() ? experiment.name : experiment.title,
                        .inWords = describeForPaper(workspace),
                        .holdOut = splits.description(),
                        .choices = describeChoices(workspace),
                        .readingNotes = workspace.readingNotes(),
                        .leaks = workspace.leaks,
                        .judged = experiment.judged,
                        .judgedName =
                            experiment.judged ? nameOn(workspace.spec, *experiment.judged) : "",
                        .wasPicked = experiment.wasPicked};
    if (experiment.seed != 0) {
        summary.choices.push_back(fmt::format("seed {}", experiment.seed));
    }
    return summary;
}

} // namespace

Evaluation::Evaluation(std::vector<Experiment> experiments, Settings protocol)
    : protocol_(std::move(protocol)), arguments_(protocolParameters(), protocol_) {
    Index most = 0;
    Indices fitsPerSplit;
    for (Experiment& experiment : experiments) {
        try {
            Splits splits(*experiment.workspace, protocol_, experiment.seed);
            plans_.push_back({std::move(experiment), std::move(splits), {}});
        } catch (const InputError& error) {
            throw InputError("{}: {}", experiment.name, error.what());
        }
        Plan& plan = plans_.back();
        fitsPerSplit.push_back(0);
        for (const Candidate& candidate : plan.experiment.candidates) {
            checkScoreExists(arguments_[tuneByKey], candidate.recipe,
                             plan.experiment.workspace->working.keepsClassesApart());
            const Grid grid = arguments_[tuneKey] == Tuning::None ? Grid() : candidate.grid;
            plan.cells.push_back(cellsOf(grid, arguments_[triesKey], plan.experiment.seed));
            fitsPerSplit.back() += costOf(plan.cells.back());
        }
        most = std::max(most, plan.splits.size());
    }
    // The data sets take turns, so that the time left is easy to tell, and a part is of use.
    for (Index split = 0; split < most; ++split) {
        for (Index plan = 0; plan < std::ssize(plans_); ++plan) {
            if (split < plans_[plan].splits.size()) {
                order_.emplace_back(plan, split);
                tasks_.add(fitsPerSplit[plan]);
                inherited_.push_back(std::make_shared<const Trials>(plans_[plan].cells.size()));
            }
        }
    }
}

Evaluation::TrialsList Evaluation::trialsSoFar() const {
    TrialsList all = tasks_.results();
    std::ranges::transform(
        all, inherited_, all.begin(),
        [](const auto& own, const auto& inherited) { return own ? own : inherited; });
    return all;
}

void Evaluation::inherit(const Evaluation& earlier) {
    const TrialsList known = earlier.trialsSoFar();
    for (std::size_t task = 0; task < order_.size(); ++task) {
        const Index plan = order_[task].first;
        const std::vector<Candidate>& theirs = earlier.plans_[plan].experiment.candidates;
        Trials trials;
        for (const Candidate& candidate : plans_[plan].experiment.candidates) {
            const auto same = std::ranges::find(theirs, candidate);
            trials.push_back(same == theirs.end() ? std::vector<Trial>()
                                                  : (*known[task])[same - theirs.begin()]);
        }
        inherited_[task] = std::make_shared<const Trials>(std::move(trials));
    }
}

void Evaluation::preview(const std::stop_token& stop) {
    const Plan& plan = plans_[0];
    const Workspace& whole = *plan.experiment.workspace;
    Trials trials = *inherited_[0];
    const Index missing = std::ranges::count_if(trials, &std::vector<Trial>::empty);
    if (missing == 0 || (missing == std::ssize(trials) && !needsPreviews(whole.working))) {
        return;
    }
    Fold fold(whole, plan.splits[0],
              asPreview({stop}, previewShare(whole.working, PreviewOf::Scores)));
    for (std::size_t c = 0; c < trials.size(); ++c) {
        if (trials[c].empty()) {
            trials[c] = {fold.run(plan.experiment.candidates[c].recipe)};
        }
    }
    preview_ = std::make_shared<const Trials>(std::move(trials));
}

Index Evaluation::costOf(const std::vector<Settings>& cells) const {
    return arguments_[tuneKey] == Tuning::Nested && cells.size() > 1
               ? arguments_[innerFoldsKey] * std::ssize(cells) + 1
               : std::ssize(cells);
}

Evaluation::Trials Evaluation::runSplit(const Plan& plan, Index number, Trials trials,
                                        const std::stop_token& stop,
                                        const std::function<void()>& tick) const {
    const std::vector<Candidate>& candidates = plan.experiment.candidates;
    std::vector<std::vector<Settings>> cells = plan.cells;
    for (std::size_t c = 0; c < candidates.size(); ++c) {
        if (!trials[c].empty()) {
            for (Index fit = costOf(std::exchange(cells[c], {Settings()})); fit > 0; --fit) {
                tick();
            }
        }
    }
    if (std::ranges::none_of(trials, &std::vector<Trial>::empty)) {
        return trials;
    }
    Split split = plan.splits[number];
    split.part = number + 1;
    Fold fold(*plan.experiment.workspace, split, {stop});
    const bool nested = arguments_[tuneKey] == Tuning::Nested;
    const std::vector<Trial> choices =
        nested ? chooseInside(fold, candidates, cells, arguments_, stop, tick)
               : std::vector<Trial>(candidates.size());
    for (std::size_t c = 0; c < candidates.size(); ++c) {
        if (!trials[c].empty()) {
            continue;
        }
        for (const Settings& cell : nested ? std::vector{choices[c].cell} : plan.cells[c]) {
            Trial& trial = trials[c].emplace_back(fold.run(withCell(candidates[c].recipe, cell)));
            trial.cell = cell;
            if (plan.splits.size() == 1) {
                trial.jackknife = fold.jackknife(*trial.predictions);
            }
            trial.repeat = number / plan.splits.perRepeat();
            trial.seconds += choices[c].seconds;
            append(trial.notes, choices[c].notes);
            tick();
        }
    }
    return trials;
}

void Evaluation::run(const Progress& progress, ThreadOptions threading) {
    for (const Plan& plan : plans_) {
        threading = threading.holding(Fold::weightOf(*plan.experiment.workspace));
    }
    tasks_.run(
        [&](Index task, const std::function<void()>& tick) {
            const Plan& plan = plans_[order_[task].first];
            try {
                return runSplit(plan, order_[task].second, *inherited_[task], progress.stop, tick);
            } catch (const InputError& error) {
                throw InputError("{}: {}", plan.experiment.name, error.what());
            }
        },
        progress, threading);
}

Outcome Evaluation::outcomeOf(const Plan& plan, Index candidate, const TrialsList& splits) const {
    const Candidate& entry = plan.experiment.candidates[candidate];
    Outcome outcome{.data = plan.experiment.name,
                    .label = entry.label,
                    .recipe = entry.recipe,
                    .tried = std::ssize(plan.cells[candidate]),
                    .published = entry.published};
    const Score score = arguments_[tuneByKey];
    std::vector<double> totals((*splits[0])[candidate].size());
    for (const std::shared_ptr<const Trials>& split : splits) {
        for (std::size_t cell = 0; cell < totals.size(); ++cell) {
            totals[cell] += (*split)[candidate][cell].card.merit(score);
            outcome.seconds += (*split)[candidate][cell].seconds;
        }
    }
    const Index best = bestOf(totals);
    Index trained = 0;
    for (const std::shared_ptr<const Trials>& split : splits) {
        trained += outcome.trials.emplace_back((*split)[candidate][best]).trainingRows;
    }
    outcome.testRatio =
        static_cast<double>(outcome.confusion().total()) / static_cast<double>(trained);
    return outcome;
}

void Evaluation::addOutcomes(const Plan& plan, const TrialsList& splits,
                             EvaluationResults& results) const {
    Indices counts;
    for (Index c = 0; c < std::ssize(plan.cells); ++c) {
        const Index done =
            std::ranges::find_if(splits, [c](const auto& split) { return (*split)[c].empty(); }) -
            splits.begin();
        // Past the first repeat, a part of one would weigh as much as a whole one.
        const Index count = counts.emplace_back(
            done < plan.splits.perRepeat() ? done : done - done % plan.splits.perRepeat());
        if (count > 0) {
            results.outcomes.push_back(
                outcomeOf(plan, c, {splits.begin(), splits.begin() + count}));
        } else if (preview_) {
            results.outcomes.emplace_back(outcomeOf(plan, c, {preview_})).isPreview = true;
        }
    }
    const auto [fewest, most] = std::ranges::minmax(counts);
    results.splitsDone += fewest;
    if (fewest < most) {
        results.notes.push_back(Note::info(
            "the methods that have not changed keep their scores, and the others are catching up"));
    } else if (most == 0 && preview_) {
        results.notes.push_back(Note::info(
            "this is a preview, from one test part and a small share of the training points"));
    }
}

EvaluationResults Evaluation::results() const {
    EvaluationResults results{.protocol = protocol_, .splitsInAll = tasks_.size()};
    const TrialsList finished = trialsSoFar();
    for (Index p = 0; p < std::ssize(plans_); ++p) {
        const Plan& plan = plans_[p];
        const DataSummary& summary =
            results.dataSets.emplace_back(summaryOfData(plan.experiment, plan.splits));
        TrialsList splits;
        for (std::size_t task = 0; task < order_.size(); ++task) {
            if (order_[task].first == p) {
                splits.push_back(finished[task]);
            }
        }
        addOutcomes(plan, splits, results);
        const bool nothingToTune =
            std::ranges::all_of(plan.experiment.candidates, &Grid::empty, &Candidate::grid);
        if (plans_.size() == 1 && nothingToTune && arguments_[tuneKey] != Tuning::None) {
            results.notes.push_back(
                Note::warning("these methods have no parameters that are tuned as a rule; "
                              "name some, as in --grid k=3,5,10"));
        }
        append(results.notes, plan.splits.notes(), plans_.size() > 1 ? summary.title + ": " : "");
    }
    return results;
}

} // namespace ballast
