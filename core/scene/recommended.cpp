#include "core/scene/recommended.h"

#include "core/classify/linear_svm.h"
#include "core/evaluate/protocol.h"
#include "core/samplers/guide.h"

#include <utility>

namespace ballast {
namespace {

void dropOldDefaults(Settings& settings) {
    std::erase_if(settings, [](const auto& setting) { return setting.second == asMultiple(1); });
    for (const Settings& hinge :
         {chosen(guideKey, Guide::Hinge), chosen(lossKey, LinearLoss::Hinge)}) {
        std::erase_if(settings, [&](const auto& setting) { return setting == *hinge.begin(); });
    }
}

void restoreLosses(Panel& panel) {
    for (const Slot slot : panel.recipe.places()) {
        dropOldDefaults(panel.recipe[slot].settings);
    }
    for (auto& step : panel.switchedOff) {
        dropOldDefaults(step.second.settings);
    }
    for (auto& shelved : panel.shelved) {
        dropOldDefaults(shelved.second);
    }
    std::erase_if(panel.shelved, [](const auto& shelved) { return shelved.second.empty(); });
}

/// Returns whether anything changed.
bool restoreReading(DataSpec& data) {
    Reading reading = data.reading;
    reading.categories = Reading().categories;
    reading.missing = Reading().missing;
    reading.doubtsInterpolated = true;
    if (reading.grouping.groups == Grouping::byRow) {
        reading.grouping.groups.clear();
    }
    // Painted points need the features to stay as they are.
    if (!data.edits.empty()) {
        reading.categories = data.reading.categories;
        reading.missing = data.reading.missing;
    } else {
        std::erase_if(reading.columns, [](const auto& entry) {
            const ColumnChoice& choice = entry.second;
            return choice.kind && choice.kind <= ColumnKind::Whole &&
                   choice == ColumnChoice{choice.kind};
        });
    }
    return std::exchange(data.reading, reading) != reading;
}

} // namespace

void restoreDefaults(Setup& setup) {
    std::ranges::for_each(setup.panels, restoreLosses);
    if (restoreReading(setup.data)) {
        setup.view.reset();
    }
    for (const std::string_view key : {testKey.name, gridsKey.name, spreadKey.name}) {
        setup.protocol.erase(std::string(key));
    }
}

} // namespace ballast
