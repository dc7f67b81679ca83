#include "app/help.h"

#include "app/commands.h"
#include "core/io/case_folding.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace ballast {
namespace {

constexpr std::size_t helpWidth = 100;
constexpr std::size_t optionIndent = 30;

/// Levenshtein's distance.
std::size_t editsBetween(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j < row.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 1);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

std::string describeOptions(Command command) {
    // The command's own options come first.
    std::vector<std::pair<std::string, std::string>> sections{{"Options", ""}};
    for (const OptionGroup& group : optionTable()) {
        if (!group.commands.contains(command)) {
            continue;
        }
        auto section =
            std::ranges::find(sections, group.heading, &decltype(sections)::value_type::first);
        if (section == sections.end()) {
            section = sections.insert(section, {group.heading, ""});
        }
        for (const Option& option : group.options) {
            const char* const shortName = option.name == opt::output.name ? "-o," : "";
            const std::string head =
                fmt::format("  {}--{} {}", shortName, option.name, option.value);
            if (lettersIn(head) <= helpWidth) {
                section->second += helpLines(head, option.help, optionIndent);
            } else {
                section->second += helpLines(
                    "  --" + option.name + " NAME",
                    fmt::format("{}. One of: {}", option.help, joined(split(option.value, '|'))),
                    optionIndent);
            }
        }
    }
    std::string text;
    for (const auto& [heading, options] : sections) {
        text += fmt::format("\n{}:\n{}", heading, options);
    }
    return text;
}

constexpr std::string_view aboutData =
    "DATA is a table, - for standard input, a .ballast scene, or toy:NAME[:KEY=VALUE,...].\n";

std::string describeProgram() {
    std::string text =
        "Usage: ballast COMMAND DATA [OPTIONS], or ballast [DATA] for the window\n\nCommands:\n";
    for (const CommandEntry& entry : commands) {
        text +=
            entry.name.empty() ? "" : helpLines(fmt::format("  {}", entry.name), entry.help, 14);
    }
    return text +
           fmt::format(
               "\nExamples:\n"
               "  ballast patients.csv                             see a table in the window\n"
               "  ballast evaluate patients.csv                    does oversampling help here?\n"
               "  ballast resample patients.csv -o balanced.csv    write it with synthetic rows\n\n"
               "{}In the window, F1 shows the manual. `ballast --version` prints the version.\n"
               "The options below are the window's; `ballast help COMMAND` lists those of a "
               "command.\n",
               aboutData);
}

} // namespace

std::string helpLines(std::string head, std::string_view text, std::size_t indent) {
    std::string lines;
    std::string line = std::move(head);
    const auto endLine = [&] {
        line.erase(line.find_last_not_of(' ') + 1);
        lines += std::exchange(line, "") + '\n';
    };
    if (!line.empty() && lettersIn(line) >= indent) {
        endLine();
    }
    for (const std::string& word : split(text, ' ')) {
        if (lettersIn(line) + 1 + lettersIn(word) > helpWidth) {
            endLine();
        }
        line += std::string(lettersIn(line) <= indent ? indent - lettersIn(line) : 1, ' ') + word;
    }
    endLine();
    return lines;
}

std::string helpFor(Command command) {
    if (command == Command::Window) {
        return describeProgram() + describeOptions(command);
    }
    const CommandEntry& entry = entryOf(command);
    return fmt::format("Usage: ballast {} {} [OPTIONS]\n\n{}.\n{}\nExample:\n  ballast {} {}\n{}",
                       entry.name, entry.arguments, entry.help,
                       entry.arguments.starts_with("DATA") ? aboutData : "", entry.name,
                       entry.example, describeOptions(command));
}

std::string_view commandLike(std::string_view word) {
    const std::string typed = folded(word);
    const auto slips = [&](const CommandEntry& entry) {
        if (entry.name.empty()) {
            return std::string::npos;
        }
        return typed.size() >= 3 && entry.name.starts_with(typed) ? 1
                                                                  : editsBetween(typed, entry.name);
    };
    const CommandEntry& nearest = *std::ranges::min_element(commands, {}, slips);
    return slips(nearest) <= 2 ? nearest.name : "";
}

ExitCode runHelp(const Request& request) {
    const auto* const entry = std::ranges::find(commands, request.data, &CommandEntry::name);
    if (entry == commands.end()) {
        const std::string_view like = commandLike(request.data);
        throw InputError("there is no command {}; {}", inQuotes(request.data),
                         like.empty() ? "`ballast --help` lists them"
                                      : fmt::format("did you mean `{}`?", like));
    }
    printResult(helpFor(entry->command));
    return Done;
}

} // namespace ballast
