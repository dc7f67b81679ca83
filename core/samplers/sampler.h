#pragma once

#include "core/base/component.h"
#include "core/base/note.h"
#include "core/classify/class_weights.h"
#include "core/data/dataset.h"
#include "core/metric/metric.h"
#include "core/numeric/random.h"
#include "core/samplers/lineage.h"
#include "core/samplers/quantity.h"
#include "core/samplers/run_options.h"
#include "core/samplers/shape.h"
#include "core/transport/problem.h"

namespace ballast {

/// What a method works from: the rows that the steps before it have left. Both sides have points.
struct SamplerInput : RunOptions {
    const Dataset& data;
    /// The same rows. Where `data` is one class against the rest, this still keeps them all apart.
    const Dataset& whole;
    const Arguments& arguments;
    /// How many points to add, or for a method that removes, how many to keep. At least 1 if the
    /// method has a `ratio`.
    Index count;
    /// What `count` would be if this were no preview.
    Index fullCount;
    Seed seed;
    /// The caller's memo if it is about this data, or else one that lasts for this step.
    Memo& scratch;
    /// Tells the recipe's metric and its settings from any other.
    std::string metricKey;
    bool followsOversampler = false;

    /// The SVM on `data` that the method's `guideParameters` ask for.
    std::function<const Model&()> guide{};
    /// The recipe's metric, learned on the data and these synthetic points. A Euclidean one is
    /// empty.
    std::function<LearnedMetric(const Matrix& synthetic)> learnMetric{};
};

/// The figure 1 / (n⁺ Σ μⱼ²): the share of the minority over which the mass is in effect spread.
inline constexpr const char* effectiveShareFigure = "effective_share";

/// The terms Ω(T), λ·⟨T, C⟩ and −ε·H(T). Without a margin term Ω is 0 and λ is 1.
struct TransportObjective {
    double margin = 0;
    double transport = 0;
    double blur = 0;

    double total() const { return transport + blur + margin; }
};

struct TransportDetails {
    /// Where each synthetic point started.
    Matrix prior;
    /// μ⁺, in the order of the minority rows.
    Vector mass;
    SolverReport solver;
    TransportObjective objective;
};

/// Rows that were removed for one reason.
struct Removal {
    /// It follows "since": "2 of its 3 neighbours are of another class".
    std::string why;
    /// Rising.
    Indices rows;
};

/// A removed row, and another that spoke against it.
struct Vote {
    Index against = 0;
    Index voter = 0;
};

/// What a method did, and why. It is data only: no method draws or prints.
struct SamplerReport {
    /// False if the new points stand in for the majority.
    bool makesMinority = true;
    Lineage lineage{};
    /// The rows that it leaves out, rising.
    Indices removed{};
    /// The same rows, by reason.
    std::vector<Removal> removals{};
    std::vector<Vote> votes{};
    std::optional<ClassWeights> weights{};

    /// Pairs of rows that are the reason for a removal.
    std::vector<std::array<Index, 2>> links{};
    std::vector<Quantity> quantities{};
    /// The name of the quantity that explains the result, which is drawn without being asked for.
    std::string explainedBy{};
    std::vector<Shape> shapes{};
    /// Single figures, such as a threshold that the method derived.
    std::map<std::string, double> figures{};
    std::optional<TransportDetails> transport{};

    /// What each automatic parameter comes to on this data, even if it was given. Of one that takes
    /// multiples, its 1x.
    Settings automatic{};
    /// Parameters that had to be changed, such as a k larger than the class, and the multiple that
    /// an automatic one came to.
    Settings adjusted{};
    Notes notes{};
    /// Its points stay as they are, even if they are no possible rows.
    bool isVerbatim = false;
    /// It was to keep more rows than it could find.
    bool fellShort = false;
    /// Its guide scored all points alike, and so told it nothing.
    bool guideWasFlat = false;

    /// Leaves out rows that are not left out yet, given in any order.
    void remove(Indices rows, std::string why);
    void explainBy(Quantity quantity);
    /// Row i is called `rows[i]` from now on. These rise.
    void renumber(const Indices& rows);
};

/// What a method returns. Its rows are those of the method's own input.
struct SamplerOutput : SamplerReport {
    Matrix points{};
};

/// Each has a folder of its name.
enum class Family { Basic, Smote, Otos, Generative, Cleaning, Undersampling };

enum class Effect { Nothing, Adds, Removes, Weighs };

/// What the pipeline, the picker and the contract test need to know of a method.
struct SamplerTraits {
    Family family = Family::Basic;
    Effect effect = Effect::Adds;
    /// For a button, if the name is too long for one.
    std::string shortName{};
    /// At its defaults, the result depends on the seed.
    bool isRandom = true;
    /// At its defaults, every new point lies in the minority's convex hull.
    bool staysInHull = true;
    /// Asking for more points moves none of the first, or none of their starts.
    bool drawsPointByPoint = true;
    /// It works only from minority points in certain places, and the data may have none.
    bool mayMakeNothing = false;
    /// It chooses each new point's categories itself.
    bool choosesCategories = false;
    /// Without categorical fields it adds nothing to the other methods.
    bool needsCategories = false;
};

/// A resampling method, which can be a step of a recipe.
struct Sampler : ComponentType {
    /// Null for the method that does nothing.
    SamplerOutput (*run)(const SamplerInput&);
    SamplerTraits traits{};
};

inline constexpr Key<double> ratioKey{"ratio"};

/// The amount, for a method that takes one.
Parameter ratioParameter();

} // namespace ballast
