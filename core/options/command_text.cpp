#include "core/options/command_text.h"

#include "core/options/options.h"

#include <algorithm>

namespace ballast {
namespace {

std::string asTyped(const Option& option, const std::string& value) {
    const std::string name = "--" + option.name;
    return option.value.empty() ? name
                                : name + (value.starts_with('-') ? '=' : ' ') + forShell(value);
}

} // namespace

std::optional<std::string> renderCommand(const Scene& scene, const TableSource& source,
                                         const std::string& output) {
    const auto* const toy = scene.data.toy();
    const auto* const table = std::get_if<SharedTable>(&scene.data.source);
    const bool fromFile = table && !source.path.empty() && *table == source.table.lock();
    if (!scene.data.edits.empty() || scene.data.testTable ||
        std::ranges::any_of(scene.panels, &Panel::leaks) || !(toy || fromFile)) {
        return std::nullopt;
    }
    DataSpec usual = toy ? toyData(*toy) : tableData(*table);
    usual.reading = scene.data.reading.byKind ? recommended(usual.reading) : usual.reading;
    const Dialect dialect = fromFile ? source.dialect : Dialect();
    const CopiedScene copied{scene, usual, dialect,
                             output.ends_with(".gif") || output.find('#') != std::string::npos};
    std::string line =
        "ballast render " + forShell(toy ? "toy:" + formatComponent(*toy) : source.path);
    for (const OptionGroup& group : optionTable()) {
        for (const Option& option : group.options) {
            if (!option.write || !group.commands.contains(Command::Render)) {
                continue;
            }
            for (const std::string& value : option.write(copied)) {
                line += ' ' + asTyped(option, value);
            }
        }
    }
    return line + " -o " + forShell(output);
}

std::string renderCommand(const std::string& scenePath, const std::string& output) {
    return "ballast render " + forShell(scenePath) + " -o " + forShell(output);
}

} // namespace ballast
