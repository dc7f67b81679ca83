#include "core/results/panel_folds.h"

#include "core/results/other_samples.h"
#include "core/tables/toys/toys.h"

namespace ballast {
namespace {

constexpr Index quickFolds = 5;

/// The same toy from another seed, in the same proportions, and large enough for steady scores.
Dataset freshSample(const Workspace& workspace, Component toy) {
    const Arguments arguments(findToy(toy.id).parameters, toy.settings);
    const auto size =
        static_cast<double>(arguments[minorityCountKey] + arguments[majorityCountKey] +
                            arguments.given(middleCountKey).value_or(0));
    for (const Key<Index> key :
         {minorityCountKey, middleCountKey, majorityCountKey, outlierCountKey}) {
        if (arguments.given(key)) {
            toy.settings[key] = static_cast<double>(arguments[key]) * std::ceil(4000 / size);
        }
    }
    return sampleOfToy(workspace, toy, ~workspace.seed);
}

} // namespace

std::optional<Splits> quickSplits(const Workspace& workspace, Seed seed, const Settings& protocol) {
    return Splits::ifPossible(workspace, quickFolds, seed, protocol);
}

PanelFolds::PanelFolds(const PanelResult& result, Seed seed) : result_(result) {
    const Workspace& workspace = *result.workspace;
    const DataSpec& spec = workspace.spec;
    if (result.leaks) {
        keptRows_ = result.resampling.keptRows();
        resampled_ = result.resampling.rowsOf(workspace.working, keptRows_);
        splits_ = Splits::ifPossible(*resampled_, quickFolds, seed, result.protocol);
    } else if (canBeSampled(workspace) && !spec.testTable && spec.reading.grouping == Grouping()) {
        sample_ = freshSample(workspace, *spec.toy());
    } else {
        splits_ = quickSplits(workspace, seed, result.protocol);
    }
}

Index PanelFolds::size() const {
    return splits_ ? splits_->size() : static_cast<Index>(sample_.has_value());
}

Fold PanelFolds::open(Index number, const RunOptions& options) const {
    if (sample_) {
        return {result_.workspace, *sample_, options};
    }
    return resampled_ ? Fold(*resampled_, (*splits_)[number], options)
                      : Fold(*result_.workspace, (*splits_)[number], options);
}

DecidedFit PanelFolds::train(Fold& fold) const {
    if (sample_) {
        return static_cast<const DecidedFit&>(result_);
    }
    const Recipe& recipe = result_.recipe;
    return fold.train(resampled_ ? Recipe{{}, recipe.metric, recipe.classifier} : recipe);
}

std::string PanelFolds::basis() const {
    return sample_ ? fmt::format("a fresh sample of {} points", sample_->points.rows())
                   : splits_->basis();
}

bool PanelFolds::isSynthetic(Index row) const {
    return keptRows_[row] >= result_.resampling.realRows;
}

} // namespace ballast
