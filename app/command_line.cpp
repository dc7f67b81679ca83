#include "app/commands.h"

#include "core/io/case_folding.h"

#include <CLI/CLI.hpp>

namespace ballast {
namespace {

constexpr const char* dataHelp =
    "A data file, - for standard input, a .ballast scene, or toy:NAME[:KEY=VALUE,...]";

/// What is typed lands in the request as text. What it means is for the table of options to say.
CLI::Option* declareText(CLI::App& command, const std::string& names, const std::string& name,
                         const std::string& help, Request& request) {
    const auto store = [&options = request.options, name](const std::vector<std::string>& values) {
        for (const std::string& value : values) {
            options.emplace(name, value);
        }
        return true;
    };
    return command.add_option(names, store, help)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void declareArguments(CLI::App& parser, Command command, Request& request) {
    if (command == Command::Evaluate || command == Command::Render || command == Command::Scene) {
        parser.add_option("DATA", request.allData, dataHelp)->type_name("")->required();
    } else if (command == Command::Reproduce) {
        declareText(parser, "PAPER", opt::paper,
                    "otos for its Tables 3 and 4, or metric for the second paper's Table 1",
                    request)
            ->required();
        parser.add_option("FOLDER", request.data, "Holds the paper's data sets")
            ->type_name("")
            ->required();
    } else if (command != Command::Methods) {
        parser.add_option("DATA", request.data, dataHelp)
            ->type_name("")
            ->required(command != Command::Window);
    }
}

void declareOption(CLI::App& parser, const Option& option, const std::string& heading,
                   Request& request) {
    const std::string names = (option.name == opt::output.name ? "-o,--" : "--") + option.name;
    if (option.value.empty()) {
        parser.add_flag_callback(
            names, [&options = request.options, name = option.name] { options.emplace(name, ""); },
            option.help);
    } else {
        declareText(parser, names, option.name, option.help, request)
            ->type_name(option.value)
            ->group(heading)
            ->required(option.required);
    }
}

void declareCommands(CLI::App& program, Request& request) {
    for (const CommandEntry& entry : commands) {
        CLI::App* parser = &program;
        if (entry.command != Command::Window) {
            parser = program.add_subcommand(std::string(entry.name), std::string(entry.help))
                         ->group("Commands")
                         ->callback([&request, &entry] { request.command = entry.command; });
        }
        declareArguments(*parser, entry.command, request);
        for (const OptionGroup& group : optionTable()) {
            for (const Option& option : group.options) {
                if (group.commands.contains(entry.command)) {
                    declareOption(*parser, option, group.heading, request);
                }
            }
        }
    }
}

} // namespace

std::variant<Request, int> parseCommandLine(int argc, const char* const* argv) {
    Request request;
    CLI::App program("Ballast shows how oversamplers treat imbalanced data. With no command it "
                     "opens the window, where F1 shows the manual.",
                     "ballast");
    program.set_version_flag("--version", "ballast " BALLAST_VERSION);
    program.require_subcommand(0, 1);
    // On Windows, a path that starts with a slash would be taken for an option.
    program.allow_windows_style_options(false);
    program.get_formatter()->column_width(32);
    program.get_formatter()->label("SUBCOMMAND", "COMMAND");
    declareCommands(program, request);
    try {
        program.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0) {
            return program.exit(error);
        }
        printToErrors(fmt::format("ballast: {}\nSee `ballast --help`.\n", error.what()));
        return BadInput;
    }
    return request;
}

} // namespace ballast
