#include "app/commands.h"

#include "app/help.h"
#include "core/pipeline/catalogue.h"
#include "core/report/json_reports.h"
#include "core/tables/toys/toys.h"

namespace ballast {
namespace {

/// The components of one sort, and how the command line names them.
struct Listing {
    std::string heading;
    std::string option;
    std::vector<const ComponentType*> types;
};

std::vector<Listing> listings() {
    std::vector<const ComponentType*> allToys;
    for (const Toy& toy : toys()) {
        allToys.push_back(&toy);
    }
    return {{"Methods", "--method ", typesFor(Part::Step)},
            {"Metrics", "--metric ", typesFor(Part::Metric)},
            {"Classifiers", "--classifier ", typesFor(Part::Classifier)},
            {"Toys", "toy:", allToys}};
}

std::string listAll() {
    std::string text;
    for (const Listing& listing : listings()) {
        text += fmt::format("{}, for {}ID:\n", listing.heading, listing.option);
        for (const ComponentType* const type : listing.types) {
            text += fmt::format("  {:<20} {}\n", type->id, type->summary);
        }
        text += '\n';
    }
    return text + "`ballast methods ID` describes one, with its parameters.\n";
}

std::string describeType(const Listing& listing, const ComponentType& type) {
    const Card& card = type.card;
    std::string text = fmt::format("{} ({}{})\n", type.name, listing.option, type.id);
    for (const std::string& paragraph : {card.idea.empty() ? type.summary : card.idea, card.formula,
                                         card.weakness, card.citation}) {
        text += paragraph.empty() ? "" : "\n";
        for (const std::string& line : split(paragraph, '\n')) {
            text += helpLines("", line, 2);
        }
    }
    text += type.parameters.empty()
                ? ""
                : fmt::format("\nParameters, as in {}{}:KEY=VALUE,...:\n", listing.option, type.id);
    for (const Parameter& parameter : type.parameters) {
        text +=
            helpLines(fmt::format("  {}={}", parameter.key,
                                  formatValue(parameter.defaultValue.value_or("auto"))),
                      fmt::format("{} It is {}.", parameter.help, describeAllowed(parameter)), 24);
    }
    return text;
}

} // namespace

ExitCode runMethods(const Request& request) {
    if (request.data.empty()) {
        printResult(request.has(opt::json) ? methodsJson() : listAll());
        return Done;
    }
    for (const Listing& listing : listings()) {
        for (const ComponentType* const type : listing.types) {
            if (request.data == type->id || request.data == listing.option + type->id) {
                printResult(request.has(opt::json) ? componentTypeJson(*type)
                                                   : describeType(listing, *type));
                return Done;
            }
        }
    }
    throw InputError(
        "there is no method, metric, classifier or toy {}; `ballast methods` lists them",
        inQuotes(request.data));
}

} // namespace ballast
