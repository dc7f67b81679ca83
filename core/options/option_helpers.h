#pragma once

#include "core/base/lists.h"
#include "core/io/parse_setting.h"
#include "core/options/options.h"

#include <utility>

// What the rows of the table of options share.

namespace ballast {

using Texts = std::vector<std::string>;

inline Texts ifChanged(const std::string& value, const std::string& usual) {
    return value == usual ? Texts() : Texts{value};
}

/// Double quotes keep a name with a comma whole.
inline Texts asItems(Texts names) {
    for (std::string& name : names) {
        name = name.find(',') == std::string::npos ? name : fmt::format("\"{}\"", name);
    }
    return names;
}

/// No items if the only one is `nothing`.
inline Texts itemsUnless(const GivenOption& given, const std::string& nothing) {
    return given.items() == Texts{nothing} ? Texts() : given.items();
}

/// The view is given up if the points move.
template <typename Field>
void changePlane(Field& field, const Field& value, Scene& scene) {
    if (field != value) {
        field = value;
        scene.view.reset();
    }
}

/// The option of a parameter has the parameter's key for its name.
template <typename Locate>
Option settingOption(const Parameters& all, std::string_view key, Locate settingsIn) {
    const Parameter& parameter = *findParameter(all, key);
    const std::string number = parameter.isLength ? "LENGTH" : "N";
    return {parameter.key,
            parameter.choices.empty() ? number : joined(idsOf(parameter.choices), "|"),
            fmt::format("{} ({})", parameter.help,
                        formatValue(parameter.defaultValue.value_or("auto"))),
            [&parameter, settingsIn](const GivenOption& given, Scene& scene) {
                assign(settingsIn(scene), parameter, parseValue(parameter, given.last()));
            },
            [&parameter, settingsIn](const CopiedScene& copied) {
                const Settings& settings = settingsIn(copied.scene);
                return settings.contains(parameter.key)
                           ? Texts{formatValue(settings.at(parameter.key))}
                           : Texts();
            }};
}

/// One value is for every panel, and more are for one panel each.
inline Option panelOption(std::string name, std::string value, std::string help,
                          std::string Panel::*field) {
    return {std::move(name), std::move(value), std::move(help),
            [field](const GivenOption& given, Scene& scene) {
                const Texts values = allOf(given.all, given.name);
                if (values.size() > 1 && values.size() != scene.panels.size()) {
                    throw InputError("--{} is given {} times, for {}", given.name.name,
                                     values.size(), counted(std::ssize(scene.panels), "panel"));
                }
                for (std::size_t i = 0; i < scene.panels.size(); ++i) {
                    scene.panels[i].*field = values[i % values.size()];
                }
            },
            [field](const CopiedScene& copied) {
                const Texts values = transformed(copied.scene.panels, field);
                return joined(values, "").empty() ? Texts() : values;
            }};
}

// The rows that are in reading_options.cpp.

/// The options that say how a file becomes a table, and the table labelled points.
std::vector<Option> readingOptions();

Option countOption();
/// Groups, an order, and a separate test file.
std::vector<Option> holdOutOptions();

// The rows that are in figure_options.cpp, which put results on a page.

/// Those that suit a chart as well as points.
std::vector<Option> pageOptions();
/// Those of `render`: the panels of points, their grid, the chart beside them, and animations.
std::vector<Option> pictureOptions();
/// `--title`, which also names a method in a table.
Option titleOption();
std::vector<Option> tableOptions();

} // namespace ballast
