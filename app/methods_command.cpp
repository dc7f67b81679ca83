#include "app/commands.h"

#include "core/pipeline/catalogue.h"
#include "core/report/json_reports.h"
#include "core/tables/toys/toys.h"

namespace ballast {
namespace {

std::string describeParameters(const Parameters& parameters, std::string_view prefix = "") {
    std::string text;
    for (const Parameter& parameter : parameters) {
        text += fmt::format("    {:<28} {}\n",
                            fmt::format("{}{}={}", prefix, parameter.key,
                                        formatValue(parameter.defaultValue.value_or("auto"))),
                            describeAllowed(parameter));
    }
    return text;
}

} // namespace

ExitCode runMethods(const Request& request) {
    if (request.has(opt::json)) {
        printResult(methodsJson());
        return Done;
    }
    std::string text;
    for (const Sampler& sampler : samplers()) {
        text += fmt::format("{}: {}\n{}\n", sampler.id, sampler.summary,
                            describeParameters(sampler.parameters));
    }
    for (const MetricLearner& metric : metricLearners()) {
        text += fmt::format("--metric {}: {}\n{}\n", metric.id, metric.summary,
                            describeParameters(metric.parameters, prefixOf({Part::Metric})));
    }
    for (const Classifier& classifier : classifiers()) {
        text +=
            fmt::format("--classifier {}: {}\n{}\n", classifier.id, classifier.summary,
                        describeParameters(classifier.parameters, prefixOf({Part::Classifier})));
    }
    for (const Toy& toy : toys()) {
        std::vector<std::string> defaults;
        for (const Parameter& parameter : toy.parameters) {
            defaults.push_back(parameter.key + '=' + formatValue(*parameter.defaultValue));
        }
        text += fmt::format("toy:{}{}{}\n    {}\n", toy.id, defaults.empty() ? "" : ":",
                            joined(defaults, ","), toy.summary);
    }
    printResult(text);
    return Done;
}

} // namespace ballast
