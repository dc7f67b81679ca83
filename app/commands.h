#pragma once

#include "app/request.h"

#include <algorithm>

namespace ballast {

struct CommandEntry {
    Command command;
    /// Empty for the window.
    std::string_view name;
    std::string_view arguments;
    std::string_view help;
    /// What follows the name.
    std::string_view example;
    ExitCode (*run)(const Request&);
    /// It needs fonts and widgets, which take a moment to start.
    bool draws = false;
};

// Each has a file of its own, and throws InputError or OutputError.

ExitCode runWindow(const Request& request);
ExitCode runMethods(const Request& request);
ExitCode runInspect(const Request& request);
ExitCode runResample(const Request& request);
ExitCode runRender(const Request& request);
ExitCode runScene(const Request& request);
ExitCode runEvaluate(const Request& request);
ExitCode runSweep(const Request& request);
ExitCode runReproduce(const Request& request);
ExitCode runMark(const Request& request);
ExitCode runHelp(const Request& request);

inline constexpr std::array<CommandEntry, 11> commands{{
    {Command::Window, "", "", "", "", runWindow, true},
    {Command::Inspect, "inspect", "DATA", "Show how a file is read", "patients.csv --label outcome",
     runInspect},
    {Command::Evaluate, "evaluate", "DATA...",
     "Say whether oversampling helps, or compare methods by cross-validation",
     "patients.csv --method smote --method otos -o scores.csv", runEvaluate},
    {Command::Resample, "resample", "DATA -o FILE", "Write the data with its synthetic rows as CSV",
     "patients.csv --method smote:k=3 -o balanced.csv", runResample},
    {Command::Render, "render", "DATA... -o FILE",
     "Draw a figure, or write a web page. Several data sets give a row each",
     "toy:moons --method smote --method otos -o figure.pdf", runRender, true},
    {Command::Sweep, "sweep", "DATA -o FILE", "Map a score over two parameters of a method",
     "toy:paper --across lambda --up epsilon -o map.pdf", runSweep, true},
    {Command::Scene, "scene", "DATA... -o FILE", "Write a scene, with the data inside",
     "patients.csv --method smote -o patients.ballast", runScene},
    {Command::Mark, "mark", "LESSON FOLDER -o FILE",
     "Mark a folder of students' answers to a lesson", "lab.ballast answers -o marks.csv", runMark},
    {Command::Reproduce, "reproduce", "otos|metric FOLDER",
     "Run a paper's experiment on its data sets, beside the published figures",
     "otos libsvm-data --repeats 3", runReproduce},
    {Command::Methods, "methods", "[ID]",
     "List the methods, metrics, classifiers and toys, or describe one", "otos", runMethods},
    {Command::Help, "help", "[COMMAND]", "Describe a command and its options", "evaluate", runHelp},
}};

inline const CommandEntry& entryOf(Command command) {
    return *std::ranges::find(commands, command, &CommandEntry::command);
}

} // namespace ballast
