#pragma once

#include "core/classify/model_cache.h"
#include "core/evaluate/grid.h"
#include "core/evaluate/splits.h"
#include "core/evaluate/sweep_settings.h"
#include "core/evaluate/task_list.h"
#include "core/evaluate/trial.h"
#include "core/tables/shared.h"

namespace ballast {

struct SweepCell {
    /// By the id of a measure, averaged over the folds. Empty until all of them are done.
    std::map<std::string, double> measures{};
    /// The measures are only a preview's, from one fold and a share of its points.
    bool isPreview = false;
    /// The same, by fold.
    std::map<std::string, std::vector<double>> byFold{};
    /// In some fold OTOS or OTOS-β was in fact OTOS-α.
    bool guideWasFlat = false;
    /// In every fold the method made all its points, and its solver and the classifier converged.
    bool complete = true;
    /// From all the rows: up to 200 synthetic points in the plane, once they are there.
    std::optional<std::vector<std::array<double, 2>>> points{};
};

/// A sweep, as far as it has come.
struct SweepMap {
    SharedWorkspace workspace{};
    Recipe recipe{};
    /// The second has no key if there is only one parameter. Numbers rise.
    std::array<GridAxis, 2> axes{};
    /// By column, then by row.
    std::vector<std::vector<SweepCell>> cells{};
    /// "10 folds, in the plane"
    std::string basis{};

    /// Test rows over training rows.
    double testRatio = 0;

    Settings settingsAt(Index column, Index row) const;
    /// How far a cell must usually be from `best` in that measure before the difference is more
    /// than the luck of the folds. None if there is only one.
    std::optional<double> noiseAround(const SweepCell& best, const std::string& measure) const;
    bool hadFlatGuide() const;
    bool hasPreviews() const;
    /// Every cell is `complete`.
    bool isComplete() const;
    /// No cell has its measures yet.
    bool isEmpty() const;
};

/// The parameters that can be swept, with those that tuning tries first.
std::vector<RecipeParameter> sweepableParameters(const Recipe& recipe);

/// The settings, with each axis that does not suit the recipe replaced by one of its first
/// parameters.
SweepSettings fittedSweep(const Recipe& recipe, SweepSettings settings);

/// The recipe with its swept parameters at their defaults. The map does not depend on them.
Recipe withoutSweptValues(Recipe recipe, const SweepSettings& settings);

/// Scores a recipe at each pair of values of two parameters, on one repeat of a protocol's splits.
class Sweep {
public:
    /// Resamples once, to find where automatic values lie. With fair grids, an axis whose values
    /// are not given takes in the recipe's own. Throws InputError and Cancelled.
    Sweep(SharedWorkspace workspace, const Recipe& recipe, const SweepSettings& settings,
          const Settings& protocol, Seed seed, const std::stop_token& stop = {});

    /// Before `run`: on large data, scores each cell on one fold and a share of its points. It
    /// throws as `run` does, and may then be called again.
    void preview(const std::stop_token& stop, ThreadOptions threading = {});
    /// Does what is left. Throws InputError, and Cancelled, after which it may be called again.
    void run(const Progress& progress = {}, ThreadOptions threading = {});
    /// It may be called during `preview` and `run`.
    SweepMap map() const;
    /// How many fits there are in all.
    Index fits() const { return tasks_.cost(); }

private:
    /// One column, on one split or on all the rows.
    struct Strip {
        std::vector<Trial> trials;
        std::vector<std::vector<std::array<double, 2>>> clouds;
    };

    /// A `split` of −1 stands for all the rows. The `share` is below 1 for a preview.
    Strip runStrip(Index column, Index split, double share, const std::stop_token& stop,
                   const std::function<void()>& tick) const;

    SweepMap empty_;
    Seed seed_;
    Splits splits_;
    /// One for all the rows, and then one for each split.
    mutable std::vector<ModelCache> models_;
    TaskList<Strip> previews_;
    TaskList<Strip> tasks_;
};

} // namespace ballast
