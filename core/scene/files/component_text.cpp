#include "core/scene/files/component_text.h"

#include "core/base/lists.h"
#include "core/io/case_folding.h"
#include "core/io/parse_setting.h"
#include "core/pipeline/recipe.h"
#include "core/tables/toys/toys.h"

#include <QRegularExpression>

namespace ballast {

Assignment parseAssignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError("expected KEY=VALUE, not {}", inQuotes(text));
    }
    return {folded(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

TypedComponent parseComponent(std::string_view text) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    return {
        std::string(text.substr(0, colon)),
        transformed(split(text.substr(std::min(colon + 1, text.size())), ','), parseAssignment)};
}

std::vector<TypedComponent> parseChain(std::string_view text) {
    static const QRegularExpression nextStep(R"(\s*\+\s*(?=[A-Za-z]))");
    std::vector<TypedComponent> steps;
    for (const QString& step : QString::fromUtf8(text.data(), std::ssize(text)).split(nextStep)) {
        steps.push_back(parseComponent(step.toStdString()));
    }
    if (std::ssize(steps) > mostSteps) {
        throw InputError("{} steps are more than the limit of {}", steps.size(), mostSteps);
    }
    return steps;
}

Component parseToy(std::string_view text) {
    const TypedComponent typed = parseComponent(text);
    const Toy& toy = findToy(typed.id);
    Component choice{toy.id};
    for (const Assignment& assignment : typed.assignments) {
        assign(choice.settings, toy.parameters, toy.id, assignment.key, assignment.value);
    }
    return choice;
}

} // namespace ballast
