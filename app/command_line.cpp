#include "app/commands.h"

#include "app/help.h"
#include "core/base/text.h"
#include "core/io/case_folding.h"
#include "core/io/files.h"

#include <CLI/CLI.hpp>

namespace ballast {
namespace {

/// What is typed lands in the request as text. What it means is for the table of options to say.
CLI::Option* declareText(CLI::App& command, const std::string& names, const std::string& name,
                         Request& request) {
    const auto store = [&options = request.options, name](const std::vector<std::string>& values) {
        for (const std::string& value : values) {
            options.emplace(name, value);
        }
        return true;
    };
    return command.add_option(names, store)->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void declareArguments(CLI::App& parser, const CommandEntry& entry, Request& request) {
    if (entry.arguments.starts_with("DATA...")) {
        parser.add_option("DATA", request.allData)->required();
    } else if (entry.command == Command::Mark) {
        parser.add_option("LESSON", request.data)->required();
        declareText(parser, "FOLDER", opt::folder, request)->expected(1)->required();
    } else if (entry.command == Command::Reproduce) {
        declareText(parser, "PAPER", opt::paper, request)->required();
        parser.add_option("FOLDER", request.data)->required();
    } else {
        parser.add_option("DATA", request.data)->required(entry.arguments.starts_with("DATA"));
    }
}

void declareOption(CLI::App& parser, const Option& option, Request& request) {
    const std::string names = (option.name == opt::output.name ? "-o,--" : "--") + option.name;
    if (option.value.empty()) {
        parser.add_flag_callback(
            names, [&options = request.options, name = option.name] { options.emplace(name, ""); });
    } else {
        declareText(parser, names, option.name, request)->required(option.required);
    }
}

void declareCommands(CLI::App& program, Request& request) {
    for (const CommandEntry& entry : commands) {
        CLI::App* parser = &program;
        if (entry.command != Command::Window) {
            parser = program.add_subcommand(std::string(entry.name))
                         ->preparse_callback([&request, &entry](std::size_t /*left*/) {
                             request.command = entry.command;
                         });
        }
        declareArguments(*parser, entry, request);
        for (const OptionGroup& group : optionTable()) {
            for (const Option& option : group.options) {
                if (group.commands.contains(entry.command)) {
                    declareOption(*parser, option, request);
                }
            }
        }
    }
}

/// A first word that is no command is the window's DATA, unless there is no such file.
void refuseMistypedCommand(const std::string& word) {
    if (const std::string_view like = commandLike(word);
        !like.empty() && like != word && !fileExists(word)) {
        throw InputError("there is no command or file {}; did you mean `ballast {}`?",
                         inQuotes(word), like);
    }
}

} // namespace

std::variant<Request, int> parseCommandLine(int argc, const char* const* argv) {
    if (argc > 1 && argv[1][0] != '-') {
        refuseMistypedCommand(argv[1]);
    }
    Request request;
    for (int i = 1; i < argc; ++i) {
        request.line += ' ' + forShell(asUtf8(argv[i]));
    }
    CLI::App program("", "ballast");
    program.set_version_flag("--version", "ballast " BALLAST_VERSION);
    program.require_subcommand(0, 1);
    // On Windows, a path that starts with a slash would be taken for an option.
    program.allow_windows_style_options(false);
    declareCommands(program, request);
    try {
        program.parse(argc, argv);
    } catch (const CLI::CallForHelp&) {
        printResult(helpFor(request.command));
        return Done;
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) {
            return program.exit(error);
        }
        const std::string_view name = entryOf(request.command).name;
        printToErrors(fmt::format("ballast: {}\nSee `ballast {}{}--help`.\n", error.what(), name,
                                  name.empty() ? "" : " "));
        return BadInput;
    }
    return request;
}

} // namespace ballast
