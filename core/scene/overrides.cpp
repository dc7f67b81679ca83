#include "core/scene/overrides.h"

#include "core/io/built_in.h"
#include "core/samplers/samplers.h"

#include <algorithm>

namespace ballast {
namespace {

struct Assignment {
    std::string key;
    std::string value;
};

Assignment parseAssignment(std::string_view text) {
    const std::size_t equals = text.find('=');
    if (equals == std::string_view::npos) {
        throw InputError("expected KEY=VALUE, not {}", inQuotes(text));
    }
    return {folded(text.substr(0, equals)), std::string(text.substr(equals + 1))};
}

std::string_view idIn(std::string_view text) {
    return text.substr(0, text.find(':'));
}

/// Applies what follows the colon in "ID:KEY=VALUE,KEY=VALUE".
void assignInline(std::string_view text, const Parameters& parameters, Settings& settings) {
    const std::string_view id = idIn(text);
    for (const std::string& item : split(text.substr(std::min(id.size() + 1, text.size())), ',')) {
        const Assignment assignment = parseAssignment(item);
        assign(settings, parameters, id, assignment.key, assignment.value);
    }
}

std::vector<std::string> allOf(const Overrides& overrides, const std::string& name) {
    std::vector<std::string> values;
    const auto range = overrides.equal_range(name);
    std::transform(range.first, range.second, std::back_inserter(values),
                   [](const auto& entry) { return entry.second; });
    return values;
}

template <typename Choices, typename Target>
void choose(const Overrides& overrides, const std::string& name, const Choices& choices,
            Target& target) {
    if (const std::optional<std::string> id = lastOf(overrides, name)) {
        target = findById(choices, *id, "--" + name).value;
    }
}

/// The comma-separated items of every use of an option. In double quotes an item may hold commas.
std::optional<std::vector<std::string>> listOf(const Overrides& overrides,
                                               const std::string& name) {
    if (!overrides.contains(name)) {
        return std::nullopt;
    }
    std::vector<std::string> items;
    for (const std::string& value : allOf(overrides, name)) {
        const bool quoted = value.size() > 1 && value.starts_with('"') && value.ends_with('"');
        std::ranges::copy(quoted ? std::vector{value.substr(1, value.size() - 2)}
                                 : split(value, ','),
                          std::back_inserter(items));
    }
    if (items.empty()) {
        throw InputError("--{} needs a value", name);
    }
    return items;
}

void overrideData(const Overrides& overrides, DataSpec& data) {
    Reading& reading = data.reading;
    if (const std::optional<std::string> label = lastOf(overrides, "label")) {
        // The classes of another column are other classes.
        reading.minority =
            reading.label && reading.label != label ? std::vector<std::string>() : reading.minority;
        reading.label = label;
    }
    reading.minority = listOf(overrides, "minority").value_or(reading.minority);
    if (const auto ignore = listOf(overrides, "ignore")) {
        reading.ignore =
            *ignore == std::vector<std::string>{"none"} ? std::vector<std::string>() : *ignore;
    }
    if (const auto axes = listOf(overrides, "plane")) {
        data.axes = *axes == std::vector<std::string>{"pca"} ? std::vector<std::string>() : *axes;
    }
    choose(overrides, "categories", textColumnChoices, reading.categories);
    choose(overrides, "missing", missingCellChoices, reading.missing);
    choose(overrides, "scale", scaleChoices, data.scale);
    choose(overrides, "space", spaceChoices, data.space);
}

/// Sets a parameter in every panel whose method has it. Returns whether any has.
bool setInPanels(const Assignment& assignment, Scene& scene) {
    bool used = false;
    for (Panel& panel : scene.panels) {
        if (const Parameter* parameter =
                findParameter(findSampler(panel.method).parameters, assignment.key)) {
            assign(panel.settings, *parameter, parseValue(*parameter, assignment.value));
            used = true;
        }
    }
    return used;
}

void applySet(const Assignment& assignment, Scene& scene) {
    constexpr std::string_view classifier = "classifier.";
    if (assignment.key.starts_with(classifier)) {
        assign(scene.classifier, svmParameters(), "the classifier",
               assignment.key.substr(classifier.size()), assignment.value);
        return;
    }
    if (setInPanels(assignment, scene)) {
        return;
    }
    // One script may loop over methods with the same options, so another method's key is no error.
    for (const Sampler& sampler : samplers()) {
        if (const Parameter* parameter = findParameter(sampler.parameters, assignment.key)) {
            parseValue(*parameter, assignment.value);
            return;
        }
    }
    throw InputError("no method has a parameter {}; `ballast methods` lists them",
                     inQuotes(assignment.key));
}

/// A scene's own settings for a method still hold when the method is named again.
Panel panelFor(const std::string& method, const std::vector<Panel>& existing) {
    const auto same = std::ranges::find(existing, method, &Panel::method);
    Panel panel = same == existing.end() ? existing.front() : *same;
    panel.switchTo(method);
    return panel;
}

void overridePanels(const Overrides& overrides, Scene& scene) {
    const std::vector<std::string> methods = allOf(overrides, "method");
    if (std::ssize(methods) > mostPanels) {
        throw InputError("{} methods are more than the {} that fit", methods.size(), mostPanels);
    }
    if (!methods.empty()) {
        const std::vector<Panel> existing = std::exchange(scene.panels, {});
        for (const std::string& method : methods) {
            scene.panels.push_back(panelFor(findSampler(idIn(method)).id, existing));
        }
    }
    if (const std::optional<std::string> ratio = lastOf(overrides, "ratio")) {
        applySet({"ratio", *ratio}, scene);
    }
    for (const std::string& item : listOf(overrides, "set").value_or(std::vector<std::string>())) {
        applySet(parseAssignment(item), scene);
    }
    for (std::size_t i = 0; i < methods.size(); ++i) {
        Panel& panel = scene.panels[i];
        assignInline(methods[i], findSampler(panel.method).parameters, panel.settings);
    }
}

/// One value is for every panel, and more are for one panel each.
void overrideEachPanel(const std::vector<std::string>& values, std::string_view option,
                       std::string Panel::*field, Scene& scene) {
    if (values.size() > 1 && values.size() != scene.panels.size()) {
        throw InputError("--{} is given {} times, for {}", option, values.size(),
                         counted(std::ssize(scene.panels), "panel"));
    }
    for (std::size_t i = 0; !values.empty() && i < scene.panels.size(); ++i) {
        scene.panels[i].*field = values[i % values.size()];
    }
}

void overrideFigure(const Overrides& overrides, FigureSettings& figure) {
    if (const std::optional<std::string> preset = lastOf(overrides, "preset")) {
        applyPreset(findById(presets(), *preset, "preset"), figure);
    }
    for (const Parameter& parameter : figureParameters()) {
        if (const std::optional<std::string> text = lastOf(overrides, parameter.key)) {
            assign(figure.values, parameter, parseValue(parameter, *text));
        }
    }
    figure.font = lastOf(overrides, "font").value_or(figure.font);
    figure.xLabel = lastOf(overrides, "x-label").value_or(figure.xLabel);
    figure.yLabel = lastOf(overrides, "y-label").value_or(figure.yLabel);
    figure.animate = lastOf(overrides, "animate").value_or(figure.animate);
}

std::optional<ViewBox> parseView(const std::string& text) {
    if (text == "fit") {
        return std::nullopt;
    }
    const std::vector<std::string> edges = split(text, ',');
    if (edges.size() == 4 && std::ranges::all_of(edges, [](const std::string& edge) {
            return parseNumber(edge).has_value();
        })) {
        const ViewBox view{*parseNumber(edges[0]), *parseNumber(edges[1]), *parseNumber(edges[2]),
                           *parseNumber(edges[3])};
        if (view.isSound()) {
            return view;
        }
    }
    throw InputError(
        "--view must be LEFT,RIGHT,BOTTOM,TOP with some width and height, or fit, not {}",
        inQuotes(text));
}

} // namespace

std::optional<std::string> lastOf(const Overrides& overrides, const std::string& name) {
    const std::vector<std::string> values = allOf(overrides, name);
    return values.empty() ? std::nullopt : std::optional(values.back());
}

Dialect dialectOf(const Overrides& overrides) {
    Dialect dialect{.sheet = lastOf(overrides, "sheet")};
    choose(overrides, "separator", separatorChoices, dialect.separator);
    choose(overrides, "decimal", decimalChoices, dialect.decimal);
    choose(overrides, "header", headerChoices, dialect.header);
    return dialect;
}

ToyChoice parseToy(std::string_view text) {
    const Toy& toy = findToy(idIn(text));
    ToyChoice choice{toy.id};
    assignInline(text, toy.parameters, choice.settings);
    return choice;
}

void applyOverrides(const Overrides& overrides, Scene& scene) {
    const DataSpec before = scene.data;
    overrideData(overrides, scene.data);
    if (scene.data.scale != before.scale || scene.data.axes != before.axes ||
        scene.data.reading.ignore != before.reading.ignore) {
        scene.view.reset();
    }
    overridePanels(overrides, scene);
    if (const std::optional<std::string> seed = lastOf(overrides, "seed")) {
        scene.seed =
            static_cast<Seed>(std::get<double>(parseValue(seedParameter(), *seed).value_or(0.0)));
    }
    if (const std::optional<std::string> threshold = lastOf(overrides, "plan-lines")) {
        scene.planThreshold = threshold == "none" ? std::nullopt
                                                  : std::optional(std::get<double>(*parseValue(
                                                        planThresholdParameter(), *threshold)));
    }
    overrideEachPanel(allOf(overrides, "workings"), "workings", &Panel::workings, scene);
    overrideEachPanel(allOf(overrides, "title"), "title", &Panel::title, scene);
    overrideFigure(overrides, scene.figure);
    if (const std::optional<std::string> view = lastOf(overrides, "view")) {
        scene.view = parseView(*view);
    }
    for (const bool hide : {true, false}) {
        for (const std::string& id :
             listOf(overrides, hide ? "hide" : "show").value_or(std::vector<std::string>())) {
            scene.setShown(findById(layerChoices, id, "layer").value, !hide);
        }
    }
}

} // namespace ballast
