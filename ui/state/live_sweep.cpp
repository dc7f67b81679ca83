#include "ui/state/live_sweep.h"

#include "core/evaluate/protocol.h"
#include "core/scene/candidates.h"
#include "core/tables/workspace.h"

namespace ballast {

bool LiveSweep::adopt(const Document& document) {
    const Scene& scene = document.scene();
    const Recipe& recipe = document.panel().recipe;
    Request next{dataToScore(scene), scene.seed, withoutSweptValues(recipe, scene.sweep),
                 scene.sweep, scene.protocol};
    // Every measure and every thumbnail is kept, whichever is shown.
    std::erase_if(next.settings.values,
                  [](const auto& entry) { return entry.first != cellsKey.name; });
    std::erase_if(next.protocol, [](const auto& entry) {
        return entry.first != schemeKey.name && entry.first != foldsKey.name &&
               entry.first != splitKey.name && entry.first != gridsKey.name &&
               entry.first != tuneByKey.name;
    });
    present_ = recipe;
    if (std::exchange(request_, next) == next) {
        return false;
    }
    map_.reset();
    return true;
}

LongWork::SetUp LiveSweep::setUp() {
    return [this, request = *request_, recipe = present_](const std::stop_token& stop) {
        const auto sweep =
            std::make_shared<Sweep>(prepare(request.data, request.seed, {stop}), recipe,
                                    request.settings, request.protocol, request.seed, stop);
        const auto work = [sweep](const Progress& progress, ThreadOptions threading) {
            sweep->preview(progress.stop, threading);
            sweep->run(progress, threading);
        };
        return Task{work, [this, sweep] { map_ = sweep->map(); }};
    };
}

} // namespace ballast
