#include "core/evaluate/assessment.h"

#include "core/evaluate/match.h"
#include "core/io/built_in.h"
#include "core/scene/panel_result.h"

namespace ballast {
namespace {

void tally(const PanelResult& trained, const Dataset& inFileUnits, Confusion& confusion) {
    const Vector scores = trained.after->scores(trained.workspace->toWorking(inFileUnits.points));
    for (Index i = 0; i < scores.size(); ++i) {
        confusion.add(inFileUnits.isMinority[i], scores(i) > 0);
    }
}

/// The same toy from another seed, in the same proportions, and large enough for steady scores.
Dataset freshSample(const Workspace& workspace, ToyChoice toy) {
    const Arguments arguments(findToy(toy.id).parameters, toy.settings);
    const double size = arguments.number("minority") + arguments.number("majority");
    for (const char* const key : {"minority", "majority", "outliers"}) {
        toy.settings[key] = arguments.number(key) * std::ceil(4000 / size);
    }
    DataSpec spec{toy, workspace.spec.reading};
    spec.space = Space::Full;
    return prepare(spec, ~workspace.seed)->selection.data;
}

void scoreByFolds(const PanelResult& result, const Settings& classifier, Seed seed,
                  const std::stop_token& stop, Assessment& assessment) {
    const Dataset& data = result.workspace->selection.data;
    const Index folds =
        std::min({Index{5}, std::ssize(data.minorityRows()), std::ssize(data.majorityRows())});
    if (folds < 2) {
        return;
    }
    const Indices foldOf = stratifiedFolds(data.isMinority, folds, seed);
    assessment.unseen.emplace();
    assessment.basis = fmt::format("{} held-out folds", folds);
    for (Index fold = 0; fold < folds; ++fold) {
        Indices training;
        Indices heldOut;
        for (Index row = 0; row < std::ssize(foldOf); ++row) {
            (foldOf[row] == fold ? heldOut : training).push_back(row);
        }
        const PanelResult trained = computePanel(refitted(*result.workspace, training),
                                                 result.panel, classifier, seed, stop);
        tally(trained, data.subset(heldOut), *assessment.unseen);
    }
}

} // namespace

Indices stratifiedFolds(const std::vector<bool>& isMinority, Index folds, Seed seed) {
    const Dataset classes{{}, isMinority};
    Indices foldOf(isMinority.size());
    Index dealt = 0;
    for (const Indices& rows : {classes.minorityRows(), classes.majorityRows()}) {
        for (const Index row : shuffled(rows, seed, "folds")) {
            foldOf[row] = dealt++ % folds;
        }
    }
    return foldOf;
}

Assessment assess(const PanelResult& result, const Settings& classifier, Seed seed,
                  const std::stop_token& stop) {
    Assessment assessment;
    if (!result.after) {
        return assessment;
    }
    const Workspace& workspace = *result.workspace;
    assessment.match = measureMatch(workspace.working, result.oversampling.points, stop);
    const auto* const toy = std::get_if<ToyChoice>(&workspace.spec.source);
    if (toy && findToy(toy->id).isGenerated() && workspace.spec.edits.empty()) {
        tally(result, freshSample(workspace, *toy), assessment.unseen.emplace());
        assessment.basis = fmt::format("a fresh sample of {} points", assessment.unseen->total());
    } else {
        scoreByFolds(result, classifier, seed, stop, assessment);
    }
    return assessment;
}

} // namespace ballast
