#pragma once

#include "core/evaluate/fold.h"
#include "core/results/panel_result.h"

namespace ballast {

/// The folds behind the scores under a panel. A generated toy has one, which tests the panel's own
/// model on a fresh sample. Other data is tested on its test file, or else by five folds.
class PanelFolds {
public:
    /// The result must have a model, and outlive this.
    PanelFolds(const PanelResult& result, Seed seed);

    /// 0 if there are too few rows to hold some out.
    Index size() const;
    Fold open(Index number, const RunOptions& options) const;
    DecidedFit train(Fold& fold) const;

    /// Unset unless the data is a generated toy.
    const std::optional<Dataset>& sample() const { return sample_; }
    /// "a fresh sample of 4860 points", "5 held-out folds by group".
    std::string basis() const;
    /// For a panel that leaks: whether a row of a fold's `Split` is a synthetic one.
    bool isSynthetic(Index row) const;

private:
    const PanelResult& result_;
    std::optional<Dataset> sample_;
    /// The mistake that the lesson on leaks shows: the resampled rows are dealt into folds, so a
    /// test point's copies and parents are among the training points.
    std::optional<Dataset> resampled_;
    Indices keptRows_;
    std::optional<Splits> splits_;
};

/// The folds of a panel that neither leaks nor is scored on a fresh sample.
std::optional<Splits> quickSplits(const Workspace& workspace, Seed seed, const Settings& protocol);

} // namespace ballast
