#pragma once

#include "core/io/readers/dialect.h"
#include "core/options/option_values.h"
#include "core/scene/scene.h"

#include <functional>

namespace ballast {

enum class Command {
    Window,
    Methods,
    Inspect,
    Resample,
    Render,
    Scene,
    Evaluate,
    Sweep,
    Reproduce,
    Mark,
    Help
};

/// An option that the user gave, among the others.
struct GivenOption {
    const OptionValues& all;
    OptionName name;

    std::string last() const { return *lastOf(all, name); }
    std::vector<std::string> items() const { return itemsOf(all, name); }
    /// Throws InputError if it is none of them.
    template <typename Choices>
    auto among(const Choices& choices) const {
        return findById(choices, last(), "--" + std::string(name)).value;
    }
};

/// What "Copy as command" writes options for.
struct CopiedScene {
    const Scene& scene;
    /// What DATA gives with no options.
    const DataSpec& usual;
    const Dialect& dialect;
    bool animated = false;
};

/// All there is to know of one option.
struct Option {
    using Apply = std::function<void(const GivenOption&, Scene&)>;
    /// A value for each use of the option. None if the scene has what it would without it.
    using Write = std::function<std::vector<std::string>(const CopiedScene&)>;

    std::string name;
    /// What the help shows for its value. Empty for a flag.
    std::string value;
    std::string help;
    /// Null for one that the command reads itself.
    Apply apply{};
    Write write{};
    /// For what must win over the options further down the table.
    Apply applyLast{};
    /// For what is needed before there is a scene.
    std::function<void(const GivenOption&, Dialect&)> applyToDialect{};
    bool required = false;
};

/// Some options, under a heading of the help of some commands.
struct OptionGroup {
    std::string heading;
    std::set<Command> commands;
    std::vector<Option> options;
};

/// Every option, in the order in which they are applied.
const std::vector<OptionGroup>& optionTable();

Dialect dialectOf(const OptionValues& options);

/// Changes what the options name, and leaves the rest. Throws InputError.
void applyOptions(const OptionValues& options, Scene& scene, Index mostMethods = mostPanels);

} // namespace ballast
