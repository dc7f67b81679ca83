#include "app/commands.h"

#include "app/comparison.h"
#include "core/base/lists.h"
#include "core/options/studies.h"

#include <algorithm>

namespace ballast {

ExitCode runReproduce(const Request& request) {
    Study study = findById(studies(), request.value(opt::paper), "paper");
    if (const std::vector<std::string> methods = allOf(request.options, opt::method);
        !methods.empty()) {
        std::vector<Study::Row> rows;
        for (const std::string& method : methods) {
            const auto own = std::ranges::find(study.rows, method, &Study::Row::label);
            rows.push_back(own == study.rows.end() ? Study::Row{method, method} : *own);
        }
        study.rows = rows;
    }
    Comparison comparison{.scene = {{.protocol = study.protocol}}, .scores = study.scores};
    OptionValues options = request.options;
    options.erase(opt::method);
    applyOptions(options, comparison.scene);
    if (contains(study.rows, study.reference, &Study::Row::label)) {
        comparison.reference = study.reference;
    }
    comparison.experiments = experimentsOf(study, request.data, comparison.scene.seed);
    return runComparison(request, std::move(comparison));
}

} // namespace ballast
