#include "ui/figure/compose/still.h"

#include "core/results/assessment.h"
#include "core/results/other_samples.h"
#include "core/results/slice_check.h"
#include "ui/figure/compose/build_figure.h"

namespace ballast {

Figure stillOf(const Scene& scene, const std::vector<SharedResult>& results,
               const std::stop_token& stop) {
    struct Parts {
        Assessment assessment{};
        OtherSamples others{};
        Assessment full{};
        std::optional<SliceCheck> slice{};
    };
    std::vector<Parts> all(results.size());
    std::vector<PanelView> views;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const PanelResult& result = *results[i];
        const ViewNeeds needs(scene, result);
        Parts& parts = all[i];
        parts.assessment = needs.assessment ? assess(result, scene.seed, stop) : Assessment();
        parts.others = needs.others ? fitOtherSamples(result, scene.seed, stop) : OtherSamples();
        parts.full = needs.full ? assessInFullSpace(result, scene.seed, stop) : Assessment();
        views.push_back({.result = results[i],
                         .assessment = &parts.assessment,
                         .others = &parts.others,
                         .full = &parts.full,
                         .slice = needs.slice ? &parts.slice.emplace(result, stop) : nullptr});
    }
    return buildFigure(scene, *results[0]->workspace, views);
}

} // namespace ballast
