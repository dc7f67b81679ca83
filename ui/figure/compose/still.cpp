#include "ui/figure/compose/still.h"

#include "core/results/other_samples.h"
#include "core/results/slice_check.h"
#include "ui/figure/compose/build_figure.h"
#include "ui/figure/compose/stage_panel.h"

namespace ballast {

Figure stillOf(const Scene& scene, const std::vector<SharedResult>& results,
               const std::stop_token& stop) {
    std::vector<PanelView> views;
    for (const SharedResult& result : results) {
        const ViewNeeds needs(scene, *result);
        PanelView& view = views.emplace_back(PanelView{result});
        view.assessment = std::make_shared<Assessment>(
            needs.assessment ? assess(*result, scene.seed, stop) : Assessment());
        view.others = std::make_shared<OtherSamples>(
            needs.others ? fitOtherSamples(*result, scene.seed, stop) : OtherSamples());
        view.full = std::make_shared<Assessment>(
            needs.full ? assessInFullSpace(*result, scene.seed, stop) : Assessment());
        view.marginless = marginlessFor(scene, *result, stop);
        view.slice = needs.slice ? std::make_shared<SliceCheck>(*result, stop) : nullptr;
    }
    return buildFigure(scene, *results[0]->workspace, views);
}

} // namespace ballast
