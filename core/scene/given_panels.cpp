#include "core/scene/given_panels.h"

#include "core/base/errors.h"
#include "core/samplers/basic/given.h"

#include <algorithm>

namespace ballast {

Component keepGivenTable(SharedTable table, Setup& setup) {
    std::vector<SharedTable>& tables = setup.data.givenTables;
    const Index place = std::ranges::find(tables, nullptr) - tables.begin();
    if (place == mostGivenFiles) {
        throw InputError("a scene holds at most {} files of given rows", mostGivenFiles);
    }
    tables.resize(std::max(std::ssize(tables), place + 1));
    tables[place] = std::move(table);
    Component step{givenSampler().id};
    assign(step.settings, givenSampler().parameters[0], static_cast<double>(place + 1));
    return step;
}

void tidyGivenTables(Setup& setup) {
    std::vector<SharedTable> taken;
    const std::vector<SharedTable>& tables = setup.data.givenTables;
    const Recipe first = setup.panels.front().recipe;
    std::erase_if(setup.panels, [&](const Panel& panel) {
        Recipe whole = panel.recipe;
        for (const auto& [step, component] : panel.switchedOff) {
            whole.steps[step] = component;
        }
        const std::optional<Index> file = whole.givenFile();
        const bool hasGone = file && (*file >= std::ssize(tables) || !tables[*file]);
        if (file && !hasGone) {
            taken.resize(std::max(std::ssize(taken), *file + 1));
            taken[*file] = tables[*file];
        }
        return hasGone;
    });
    if (setup.panels.empty()) {
        setup.panels.push_back({{.metric = first.metric, .classifier = first.classifier}});
    }
    setup.planePanel = std::min(setup.planePanel, std::ssize(setup.panels) - 1);
    setup.data.givenTables = std::move(taken);
}

} // namespace ballast
