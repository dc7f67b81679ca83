#include "core/options/command_text.h"

#include "core/io/files.h"
#include "core/options/options.h"
#include "core/scene/candidates.h"

#include <algorithm>

namespace ballast {
namespace {

/// What to type for some data, and what that gives with no options.
struct TypedData {
    std::string word;
    DataSpec plain;
    Dialect dialect{};
};

std::optional<TypedData> typedData(const DataSpec& data, const std::vector<TableSource>& sources) {
    if (!data.edits.empty() || data.testTable || !data.givenTables.empty()) {
        return std::nullopt;
    }
    if (const Component* const toy = data.toy()) {
        return TypedData{"toy:" + formatComponent(*toy), toyData(*toy)};
    }
    const auto* const table = std::get_if<SharedTable>(&data.source);
    for (const TableSource& source : sources) {
        if (table && !source.path.empty() && *table == source.table.lock()) {
            return TypedData{source.path, tableData(*table), source.dialect};
        }
    }
    return std::nullopt;
}

/// The options that make the scene, as they are typed and as they are parsed.
struct TypedOptions {
    std::string line;
    OptionValues values;

    TypedOptions(const CopiedScene& copied, Command command) {
        for (const OptionGroup& group : optionTable()) {
            for (const Option& option : group.options) {
                if (option.write && group.commands.contains(command)) {
                    std::ranges::for_each(option.write(copied),
                                          [&](const std::string& value) { add(option, value); });
                }
            }
        }
    }

    void add(const Option& option, const std::string& value) {
        values.emplace(option.name, value);
        line += " --" + option.name;
        line += option.value.empty() ? "" : (value.starts_with('-') ? '=' : ' ') + forShell(value);
    }

    /// Options go to every DATA alike.
    bool give(const DataSpec& wanted, const TypedData& typed) const {
        Scene scene{{typed.plain}};
        applyOptions(values, scene);
        return scene.data == wanted && dialectOf(values) == typed.dialect;
    }
};

std::optional<std::string> commandLine(Command command, std::string_view name, const Scene& scene,
                                       const std::vector<TableSource>& sources,
                                       const std::string& output) {
    const std::optional<TypedData> first = typedData(scene.data, sources);
    if (!first || std::ranges::any_of(scene.panels, &Panel::leaks)) {
        return std::nullopt;
    }
    const bool renders = command == Command::Render;
    DataSpec usual = first->plain;
    usual.space = renders ? Space::Plane : Space::Full;
    const TypedOptions options({scene, usual, first->dialect, namesAnimation(output)}, command);
    std::string line = fmt::format("ballast {} {}", name, forShell(first->word));
    for (const DataSpec& data : scene.figure.moreData) {
        const std::optional<TypedData> typed = typedData(data, sources);
        if (!typed || !options.give(data, *typed)) {
            return std::nullopt;
        }
        line += ' ' + forShell(typed->word);
    }
    return line + options.line + " -o " + forShell(output);
}

/// Only a picture can lie in the plane of a boundary.
DataSpec withoutBoundaryPlane(DataSpec data) {
    data.plane = data.plane == PlaneKind::Boundary ? PlaneKind::Principal : data.plane;
    return data;
}

} // namespace

bool namesAnimation(const std::string& path) {
    const std::string ending = fileExtension(path);
    return ending == "gif" || ending == "mp4" ||
           (ending == "png" && fileName(path).find("##") != std::string::npos);
}

std::optional<std::string> renderCommand(const Scene& scene,
                                         const std::vector<TableSource>& sources,
                                         const std::string& output) {
    // One --space is for the picture and for what is cross-validated.
    const ChartSource chart = chartSourceOf(scene.figure);
    const bool scoresApart =
        chart.onFolds || chart.kind == ChartKind::Features || chart.kind == ChartKind::Sweep;
    if (scoresApart && scene.data.space == Space::Full &&
        dataToScore(scene).space == Space::Plane) {
        return std::nullopt;
    }
    return commandLine(Command::Render, "render", scene, sources, output);
}

std::optional<std::string> evaluateCommand(Scene scene, const std::vector<TableSource>& sources,
                                           const std::string& output) {
    scene.data = withoutBoundaryPlane(dataToScore(scene));
    const FigureSettings whole = std::exchange(scene.figure, {.table = scene.figure.table});
    for (const std::string& key : {std::string(widthKey), std::string(mathsKey)}) {
        if (whole.values.contains(key)) {
            scene.figure.values[key] = whole.values.at(key);
        }
    }
    return commandLine(Command::Evaluate, "evaluate", scene, sources, output);
}

std::optional<std::string> resampleCommand(const Setup& setup,
                                           const std::vector<TableSource>& sources,
                                           const std::string& output) {
    Scene scene{setup};
    scene.data = withoutBoundaryPlane(scene.data);
    return commandLine(Command::Resample, "resample", scene, sources, output);
}

std::optional<std::string> sweepCommand(Scene scene, const std::vector<TableSource>& sources,
                                        const std::string& output) {
    scene.data = withoutBoundaryPlane(dataToScore(scene));
    scene.figure = {};
    return commandLine(Command::Sweep, "sweep", scene, sources, output);
}

std::string savedSceneCommand(std::string_view command, const std::string& scenePath,
                              const std::string& output, const ChartSource& chart) {
    std::string line = fmt::format("ballast {} {}", command, forShell(scenePath));
    if (chart.kind != ChartKind::None) {
        line += fmt::format(" --chart {} --points off --layout auto --chart-on {} --chart-of {}",
                            idOf(chartChoices, chart.kind), idOf(chartOnChoices, chart.onFolds),
                            chart.panel ? std::to_string(*chart.panel + 1) : "auto");
    }
    if (chart.kind == ChartKind::Features) {
        line += " --chart-column " + forShell(chart.column) + " --chart-class " +
                forShell(chart.className);
    }
    return line + " -o " + forShell(output);
}

} // namespace ballast
