#pragma once

#include "core/evaluate/outcome.h"
#include "core/numeric/random.h"
#include "core/results/first_fold.h"
#include "core/tables/shared.h"

#include <stop_token>

namespace ballast {

/// How well the synthetic points match the real minority, in the working space.
struct Match {
    /// 2·E|x − y| − E|x − x′| − E|y − y′|, over E|x − x′| of the real points. 0 is a perfect match.
    double energyDistance = 0;
    /// The synthetic points' spread over the real points'.
    double spreadRatio = 0;
    /// The share of synthetic points whose nearest real point is majority.
    double amongMajority = 0;
};

/// How good a panel's result is.
struct Assessment {
    /// On points that neither the method nor the classifier has seen.
    std::optional<Outcome> unseen{};
    FirstFold firstFold{};
    /// Where those points of a fresh sample or a test file lie in the picture. Empty if the real
    /// points were held out in turn.
    std::vector<std::array<double, 2>> places{};
    /// What a toy's true probabilities score on the same sample, at the best threshold for each
    /// score. Those that a threshold alone can make perfect are left out.
    std::map<Score, double> best{};
    /// Which points those are: "a fresh sample of 4860 points", "5 held-out folds by group".
    std::string basis{};
    /// The points were not unseen after all: the panel leaks on purpose.
    bool leaked = false;
    /// It is from one fold and a share of its points.
    bool isPreview = false;
    std::optional<Match> match{};
    /// The model sees only two of more dimensions.
    bool inPlane = false;
    /// For a table read by its kinds, in the full space: "3 of 10 columns" have moved far. Empty if
    /// none has.
    std::string movedFar{};
    /// The data has a leak that Ballast has noticed.
    bool mayBeInflated = false;
    /// For when there are no unseen points.
    std::string whyUnscored = "there are too few points to hold any out for scores";
};

/// Whether the result is of a lesser model, which sees only two of more dimensions.
bool hasFullerModel(const PanelResult& result);

/// For such a result: that of the same recipe on every feature. It is empty if that is past a
/// limit.
Assessment assessInFullSpace(const PanelResult& result, Seed seed,
                             const std::stop_token& stop = {});

/// The result's classifier with no resampling, no metric and its own threshold.
Recipe plainRecipeOf(const PanelResult& result);
/// The scores of that recipe on every feature, on the same unseen points.
Assessment assessPlain(const PanelResult& result, Seed seed, const std::stop_token& stop = {});

/// Whether the data is so large that `assess` is slow to answer.
bool needsScorePreview(const PanelResult& result);
/// The scores on one fold, trained on a share of the points.
Assessment previewScores(const PanelResult& result, Seed seed, const std::stop_token& stop = {});

/// The same two for `assessInFullSpace`.
bool needsFullSpacePreview(const PanelResult& result);
Assessment previewInFullSpace(const PanelResult& result, Seed seed,
                              const std::stop_token& stop = {});

/// A generated toy is scored on a fresh sample. Other data is scored on its test file, or else by
/// five folds.
Assessment assess(const PanelResult& result, Seed seed, const std::stop_token& stop = {});

} // namespace ballast
