#pragma once

#include "core/base/parameter.h"

#include <fmt/format.h>

namespace ballast {

/// A change to a method's settings that mends what a note tells of.
struct Remedy {
    /// For a button: "Use the squared hinge".
    std::string label;
    /// None makes a parameter automatic.
    std::map<std::string, std::optional<Value>> changes;

    bool operator==(const Remedy&) const = default;
};

/// Something that the user should be told beside a result.
struct Note {
    /// A warning may change what the user concludes.
    enum class Level { Info, Warning };

    /// The same for notes that tell one thing with other numbers, as from fold to fold: their
    /// wording before the values go in.
    std::string kind{};
    Level level = Level::Info;
    std::string text{};
    std::vector<Remedy> remedies{};

    template <typename... Args>
    static Note info(fmt::format_string<Args...> wording, Args&&... args) {
        return of(Level::Info, wording, fmt::make_format_args(args...));
    }
    template <typename... Args>
    static Note warning(fmt::format_string<Args...> wording, Args&&... args) {
        return of(Level::Warning, wording, fmt::make_format_args(args...));
    }
    /// For a text that is complete already.
    static Note verbatim(Level level, const std::string& text) { return {text, level, text}; }

    bool warns() const { return level == Level::Warning; }
    bool operator==(const Note& other) const { return level == other.level && text == other.text; }

private:
    static Note of(Level level, fmt::string_view wording, fmt::format_args args);
};

using Notes = std::vector<Note>;

/// The prefix says whose notes they are: "class 'a': ".
void append(Notes& notes, const Notes& more, const std::string& prefix = "");

std::vector<std::string> textsOf(const Notes& notes);

} // namespace ballast
