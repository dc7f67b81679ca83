#include "core/results/first_fold.h"

#include "core/evaluate/splits.h"
#include "core/results/assessment.h"

namespace ballast {

FirstFold fitFirstFold(const PanelResult& result, Seed seed, const std::stop_token& stop) {
    const Workspace& workspace = *result.workspace;
    const Dataset& real = workspace.working;
    if (!result.model || real.keepsClassesApart() || workspace.plane.axes.cols() == 1) {
        return {};
    }
    const Indices sources = result.leaks ? result.resampling.keptRows() : real.allRows();
    const Dataset all = result.leaks ? result.resampling.rowsOf(real, sources) : real;
    const std::optional<Splits> splits = Splits::ifPossible(all, quickFolds, seed);
    if (!splits) {
        return {};
    }
    const Split split = (*splits)[0];
    Recipe recipe = result.recipe;
    if (result.leaks) {
        recipe.steps.clear();
    }
    const Dataset training = all.subset(split.training);
    const DecidedFit fitted = fitAndDecide(training, recipe, split.seed, {stop}, result.protocol);

    FirstFold fold{
        {}, fitted.model, fitted.model->onPlane(workspace.planeInWorking()), fitted.decision};
    const auto add = [&](const Dataset& part, const auto& isSynthetic, const Vector& scores) {
        const ViewPoints view = workspace.toView(part.points);
        for (Index i = 0; i < view.xy.rows(); ++i) {
            fold.rows.push_back({{view.xy(i, 0), view.xy(i, 1)},
                                 part.isMinority(i),
                                 isSynthetic(i),
                                 scores.size() > 0 ? std::optional(scores(i)) : std::nullopt});
        }
    };
    const auto wasMade = [&](Index row) { return sources[row] >= real.points.rows(); };
    const Indices kept = fitted.resampling.keptRows();
    add(fitted.resampling.rowsOf(training, kept),
        [&](Index i) {
            return kept[i] >= training.points.rows() || wasMade(split.training[kept[i]]);
        },
        {});
    const Dataset test = all.subset(split.test);
    add(
        test, [&](Index i) { return wasMade(split.test[i]); },
        fitted.model->scores(test.points, stop));
    return fold;
}

} // namespace ballast
