#include "core/results/other_samples.h"

#include "core/base/parallel.h"
#include "core/tables/toys/toys.h"

namespace ballast {
namespace {

constexpr Index otherSampleCount = 20;

Dataset bootstrapOf(const Dataset& data, Seed seed) {
    Random random(seed, "bootstrap");
    Indices drawn;
    for (const Indices& rows : {data.minorityRows(), data.majorityRows()}) {
        for (std::size_t i = 0; i < rows.size(); ++i) {
            drawn.push_back(rows[random.below(std::ssize(rows))]);
        }
    }
    return data.subset(drawn);
}

} // namespace

bool canBeSampled(const Workspace& workspace) {
    const Component* const toy = workspace.spec.toy();
    return toy && findToy(toy->id).isGenerated() && workspace.spec.edits.empty();
}

Dataset sampleOfToy(const Workspace& workspace, const Component& toy, Seed seed) {
    DataSpec spec{toy, workspace.spec.reading};
    spec.space = Space::Full;
    const Dataset sample = prepare(spec, seed)->selection.data;
    return sample.mapped(workspace.toWorking(sample.points));
}

OtherSamples fitOtherSamples(const PanelResult& result, Seed seed, const std::stop_token& stop) {
    const Workspace& workspace = *result.workspace;
    const bool fresh = canBeSampled(workspace);
    const bool drawn = result.model && !result.model->byClass() && !result.recipe.givenFile();
    OtherSamples others{
        std::vector<OtherSamples::Boundary>(drawn ? otherSampleCount : 0),
        fmt::format("{} {} samples", otherSampleCount, fresh ? "other" : "bootstrap")};
    inParallel(std::ssize(others.boundaries), [&](Index number) {
        const auto own = static_cast<Seed>(Random(seed, "other sample", number).bits());
        const Dataset data = fresh ? sampleOfToy(workspace, *workspace.spec.toy(), own)
                                   : bootstrapOf(workspace.working, own);
        const DecidedFit fitted = fitAndDecide(data, result.recipe, own,
                                               {.stop = stop, .tolerance = 1e-6}, result.protocol);
        if (!fitted.flatScore) {
            others.boundaries[number] = {fitted.model,
                                         fitted.model->hyperplane()
                                             ? nullptr
                                             : fitted.model->onPlane(workspace.planeInWorking()),
                                         fitted.decision};
        }
    });
    std::erase_if(others.boundaries,
                  [](const OtherSamples::Boundary& boundary) { return !boundary.model; });
    if (const Index flat = otherSampleCount - std::ssize(others.boundaries); flat > 0 && drawn) {
        others.description += fmt::format(", {} with no boundary", flat);
    }
    return others;
}

} // namespace ballast
