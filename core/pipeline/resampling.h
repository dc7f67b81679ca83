#pragma once

#include "core/base/note.h"
#include "core/pipeline/recipe_parameter.h"
#include "core/samplers/sampler.h"

namespace ballast {

// The result of a chain of steps. Rows are numbered through the whole chain: first the real rows,
// then each step's new points in turn. A row that is removed keeps its number. "Point" i is the
// i-th synthetic one, so its row is `realRows` + i.

/// What one step did, with its rows in that numbering.
struct StepResult : SamplerReport {
    /// Its parameters in effect, with automatic and lowered values resolved.
    Settings parameters{};
    /// The number of its first point. Its lineage and its prior count from there.
    Index firstPoint = 0;
    Index requested = 0;
    Index made = 0;
    /// It would have removed a whole side, and so was left out.
    bool refused = false;
    /// The SVM that it asked for, if any.
    SharedModel guide{};
    /// The guide was trained on the real rows as they are.
    bool guideIsBaseline = false;

    /// For its random draws.
    Seed seed = 0;

    /// Of one of its own points: see `Lineage::donorOf`.
    Index donorOf(Index point) const {
        return lineage.donorOf(point, Random(seed, "donor", point).uniform());
    }
    /// Of a parameter that has a scale: its value as a multiple of that, rounded.
    std::optional<Value> multipleOf(const Parameter& parameter) const;
    /// "k = 5", or "λ = 79200 = 4x", for each parameter in effect.
    std::vector<std::string> settingsInWords(const Sampler& sampler) const;
    /// It made all it was asked for, and its solver converged.
    bool isComplete() const;
};

struct Timings {
    double resample = 0;
    double metric = 0;
    double classify = 0;

    double total() const { return resample + metric + classify; }
};

struct Resampling {
    Index realRows = 0;
    /// One for each step of the recipe.
    std::vector<StepResult> steps{};
    /// Every point that was made, removed or not.
    Matrix points{};
    /// By point: the class of its source.
    Indices labels{};
    /// Real and synthetic rows that the classifier does not get, rising.
    Indices removed{};
    ClassWeights weights{};
    WeightsByClass weightsByClass{};

    /// In a preview, the rows from here on are already only a share of those asked for.
    Index firstPreviewRow = std::numeric_limits<Index>::max();
    /// The metric had a say in where the new points are, and not only in the classifier.
    bool usedMetric = false;
    Notes notes{};
    Timings seconds{};

    Index made() const { return points.rows(); }
    Index requested() const;
    bool isComplete() const;
    bool weighsClasses() const { return weights != ClassWeights() || !weightsByClass.empty(); }
    bool changesAnything() const;
    /// Some step's guide was flat, so that OTOS or OTOS-β was in fact OTOS-α.
    bool hadFlatGuide() const;

    /// Some step drew its points from a model.
    bool hasGeneratedPoints() const;
    bool isRemoved(Index row) const;
    /// Real, then synthetic.
    Indices keptRows() const;
    /// Some rows, which rise, of the real data and the new points together.
    Dataset rowsOf(const Dataset& real, const Indices& rows) const;
    bool isMinority(const Dataset& real, Index row) const;
    Index labelOf(const Dataset& real, Index row) const {
        return row < realRows ? real.labels[row] : labels[row - realRows];
    }
    /// The new minority points that were not removed.
    Matrix keptMinority(const Dataset& real) const;

    const StepResult& stepOf(Index point) const;
    /// Heaviest first. They may be points of an earlier step.
    std::vector<Parent> parentsOf(Index point) const;
    /// The first step that solved a transport problem, or null.
    const StepResult* transportStep() const;

    /// What a parameter of a step came to. None for a part that is no step.
    std::optional<Value> resolved(const RecipeParameter& entry) const;
    /// What it came to as a multiple of its scale, rounded. None unless it takes multiples.
    std::optional<Value> multiple(const RecipeParameter& entry) const;
    /// What it would come to if it were automatic, or its 1x. None if it cannot be automatic.
    std::optional<double> automatic(const RecipeParameter& entry) const;
};

} // namespace ballast
