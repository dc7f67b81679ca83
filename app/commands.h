#pragma once

#include "app/request.h"

namespace ballast {

struct CommandEntry {
    Command command;
    /// Empty for the window.
    std::string_view name;
    std::string_view help;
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

inline constexpr std::array<CommandEntry, 9> commands{{
    {Command::Window, "", "", runWindow, true},
    {Command::Methods, "methods", "List the methods, the toys and their parameters", runMethods},
    {Command::Inspect, "inspect", "Show how a file is read", runInspect},
    {Command::Resample, "resample", "Write the data with its synthetic points as CSV", runResample},
    {Command::Render, "render", "Draw a figure. Several data sets give a row each", runRender,
     true},
    {Command::Scene, "scene", "Write a scene, with the data inside", runScene},
    {Command::Evaluate, "evaluate", "Cross-validate methods on one or more data sets", runEvaluate},
    {Command::Sweep, "sweep", "Map a score over two parameters of a method", runSweep, true},
    {Command::Reproduce, "reproduce", "Run a paper's experiment, beside its figures", runReproduce},
}};

} // namespace ballast
