#pragma once

#include "core/scene/annotations.h"
#include "core/scene/setup.h"

namespace ballast {

/// The charts that can stand beside the plot. Those named Fold are of cross-validation.
enum class Tab {
    None,
    Point,
    Plan,
    Solver,
    QuickScores,
    CrossValidation,
    Sweep,
    Threshold,
    Features,
    Rows,
    Verdict,
    ThresholdScores,
    Reliability,
    Maths,
    FoldMatrices,
    FoldCurves,
    FoldReliability,
    FoldThresholdScores
};

inline constexpr std::array tabChoices{
    Named<Tab>{Tab::None, "", ""},
    Named<Tab>{Tab::Point, "point", "Point"},
    Named<Tab>{Tab::Plan, "plan", "Plan"},
    Named<Tab>{Tab::Solver, "solver", "Solver"},
    Named<Tab>{Tab::QuickScores, "scores", "Quick scores"},
    Named<Tab>{Tab::CrossValidation, "cross-validation", "Cross-validation"},
    Named<Tab>{Tab::Sweep, "sweep", "Sweep"},
    Named<Tab>{Tab::Threshold, "threshold", "ROC and PR curves"},
    Named<Tab>{Tab::Features, "features", "Features"},
    Named<Tab>{Tab::Rows, "rows", "Rows"},
    Named<Tab>{Tab::Verdict, "verdict", "Verdict"},
    Named<Tab>{Tab::ThresholdScores, "threshold-scores", "Scores by threshold"},
    Named<Tab>{Tab::Reliability, "reliability", "Reliability diagram"},
    Named<Tab>{Tab::Maths, "maths", "The mathematics"},
    Named<Tab>{Tab::FoldMatrices, "cv-matrices", "Confusion matrices"},
    Named<Tab>{Tab::FoldCurves, "cv-curves", "ROC and PR curves"},
    Named<Tab>{Tab::FoldReliability, "cv-reliability", "Reliability diagram"},
    Named<Tab>{Tab::FoldThresholdScores, "cv-threshold-scores", "Scores by threshold"}};

/// The controls that a lesson can hide, besides those of parameters.
enum class Control {
    Methods,
    MetricChoice,
    ClassifierChoice,
    Toys,
    Seed,
    Preparation,
    Overlay,
    Tabs
};

inline constexpr std::array controlChoices{
    Named<Control>{Control::Methods, "methods", "Any method, with its settings"},
    Named<Control>{Control::MetricChoice, "metric", "Any distance, with its settings"},
    Named<Control>{Control::ClassifierChoice, "id", "Any classifier, with its settings"},
    Named<Control>{Control::Overlay, "workings", "Overlay"},
    Named<Control>{Control::Tabs, "tabs", "About and Layers"},
    Named<Control>{Control::Toys, "toys", "Data: any toy"},
    Named<Control>{Control::Seed, "seed", "Data: seed"},
    Named<Control>{Control::Preparation, "preparation", "Data: columns, scaling and plane"}};

/// The only controls to show: names from `controlNameOf`, and ids of `controlChoices`. Unset shows
/// all.
using Controls = std::optional<std::set<std::string>>;

/// "lambda", "metric.slack", "classifier.c", "threshold".
std::string controlNameOf(Part part, const Parameter& parameter);

constexpr Index mostTargets = 3;
constexpr Index mostChoices = 5;

/// A bound that a score must keep.
struct Target {
    Score score = Score::Sensitivity;
    bool isLeast = true;
    double value = 0;

    bool isMetBy(double reached) const { return isLeast ? reached >= value : reached <= value; }
    bool operator==(const Target&) const = default;
};

struct Exercise {
    /// All must be met at once, by the quick scores of one panel.
    std::vector<Target> goal{};
    std::string question{};
    /// With none, the answer is in the student's own words.
    std::vector<std::string> choices{};
    Index rightChoice = 0;
    std::string hint{};
    std::string solution{};

    bool asks() const { return !question.empty() || !choices.empty(); }
    bool operator==(const Exercise&) const = default;
};

/// What a student did about an exercise.
struct Response {
    /// In the order in which they were tried.
    Indices choices{};
    std::string words{};
    /// The window as it was when the goal was first met, with the panel and the scores that met it.
    std::optional<Setup> reachedWith{};
    Index panel = 0;
    std::vector<double> scores{};
    bool sawHint = false;
    bool sawSolution = false;

    bool isAnswer() const { return !choices.empty() || !words.empty() || reachedWith; }
    bool operator==(const Response&) const = default;
};

struct LessonStep {
    std::string text{};
    /// Something to try.
    std::string task{};
    /// None, as in notes on a scene, leaves the window as it is.
    std::optional<Setup> setup{};
    /// The chart that the step opens. None closes it.
    Tab tab = Tab::None;
    Controls controls{};
    Index activePanel = 0;
    Exercise exercise{};
    /// Otherwise the text is plain.
    bool isMarkdown = true;

    bool operator==(const LessonStep&) const = default;
};

/// The places on the plot that the step's text points at, as in `[the outlier](@-0.4,1.5)`.
std::vector<Annotation> pointersOf(const LessonStep& step);

/// Steps that go with a scene: a lesson of the course, or a lecturer's own.
struct Lesson {
    std::string title{};
    std::vector<LessonStep> steps{};
    Index step = 0;
    /// Those on offer now. Turning to a step sets them.
    Controls controls{};
    /// What was learned. It follows the last step.
    std::string summary{};
    /// Only the course's lessons have one.
    std::string chapter{};
    /// Whose responses these are. A file holds them only under a name.
    std::string student{};
    /// By step.
    std::map<Index, Response> responses{};

    /// Null if there are no steps.
    const LessonStep* current() const { return steps.empty() ? nullptr : &steps[step]; }
    Response responseAt(Index place) const {
        return responses.contains(place) ? responses.at(place) : Response();
    }
    bool offers(Control control) const { return shows(idOf(controlChoices, control)); }
    bool offers(Part part, const Parameter& parameter) const;
    bool shows(const std::string& name) const { return !controls || controls->contains(name); }
    /// Apart from where the student is, and what they have answered.
    bool isWrittenLike(const Lesson& other) const {
        return title == other.title && summary == other.summary && steps == other.steps;
    }

    bool operator==(const Lesson&) const = default;
};

} // namespace ballast
