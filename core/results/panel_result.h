#pragma once

#include "core/base/note.h"
#include "core/evaluate/decide.h"
#include "core/results/outlines.h"
#include "core/scene/panel.h"
#include "core/tables/workspace.h"

namespace ballast {

/// All that one panel shows. The window leaves a fixed threshold out of its recipe, and gives it to
/// whatever needs it, so that moving it trains nothing.
struct PanelResult : DecidedFit {
    SharedWorkspace workspace{};
    Recipe recipe{};
    bool leaks = false;
    /// It says what a threshold is tuned for.
    Settings protocol{};

    /// The classifier on the real points alone, with no metric. Null if `model` is.
    SharedModel baseline{};
    /// For a model that is no hyperplane: the baseline and the model, on the plane of the picture.
    SharedPlaneScores planeBefore{};
    SharedPlaneScores planeAfter{};
    /// Where classes are kept apart, the same for the region of each. See `OneVsRest::regionsOn`.
    std::vector<SharedPlaneScores> regionsBefore{};
    std::vector<SharedPlaneScores> regionsAfter{};
    /// The steps', then each real point's loss under the guide, and the support vectors.
    std::vector<Quantity> quantities{};
    /// Below 1 for a preview, which was computed from this share of the points.
    double share = 1;

    /// In the picture, since with many features they are slow to find: the synthetic points, and by
    /// step the prior's.
    ViewPoints syntheticView{};
    std::vector<ViewPoints> priorViews{};
    std::vector<ShapeOutline> outlines{};

    /// For a hyperplane: the lowest and the highest score of a real point, and whether the baseline
    /// finds none of them.
    Range realScores{};
    bool baselineFindsNone = false;

    /// Of the real minority rows, in their order. Empty where classes are kept apart.
    std::vector<double> minorityScores{};
    /// The real minority rows that the baseline misses.
    Indices missedBefore{};

    /// Those that the model misses.
    Indices missed(FixedThreshold threshold) const;
    /// With what there is to say of the decisions at that threshold.
    Notes allNotes(FixedThreshold threshold = {}) const;
    /// What the classifier's automatic parameters come to, and its threshold.
    Settings automaticOfClassifier() const;
    /// What a parameter that was left automatic came to, if that is known.
    std::optional<Value> resolved(const RecipeParameter& entry) const;
    /// The model's score at a place in the picture.
    double scoreInPlane(double x, double y) const;
    /// Of a real or a synthetic row.
    bool isMinority(Index row) const { return resampling.isMinority(workspace->working, row); }
    /// Every point is drawn on its true side of the boundary.
    bool isDrawnExactly() const;
    /// The SVM on the real points, if it has guided a step or is the classifier.
    const Model* guide() const;
    /// "42 + 159 = 201 vs 201 · converged in 11 steps"
    std::string summary() const;
};

/// The same result in the picture of another workspace, which has the same working space.
SharedResult shownIn(const SharedResult& result, const SharedWorkspace& workspace);

/// The workspace on whose plane the result's boundary is exact. Null unless the data asks for that
/// plane, and the boundary is a hyperplane of the full space.
SharedWorkspace boundaryPlaneOf(const PanelResult& result);

/// All on that plane of one of them, if there is one.
std::vector<SharedResult> onBoundaryPlane(std::vector<SharedResult> results, Index panel);

/// The fit, and what there is to say and to draw of it. Throws as `fit` does.
PanelResult computePanel(const SharedWorkspace& workspace, const Panel& panel, Seed seed,
                         RunOptions options = {}, const Settings& protocol = {});

} // namespace ballast
