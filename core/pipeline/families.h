#pragma once

#include "core/base/parameter.h"
#include <string>
#include <vector>

namespace ballast {

/// What the picker offers: a method, a ready-made chain, or an ensemble.
struct MethodPreset {
    /// As for `--method`, or for an ensemble `--classifier`.
    std::string id;
    std::string name;
    std::string summary;
    std::vector<std::string> steps;
    /// Empty leaves the classifier as it is.
    std::string classifier{};
    bool needsCategories = false;
    /// What an ensemble starts with, where its defaults would show too little.
    Settings settings{};

    bool isOneStep() const { return steps.size() == 1 && classifier.empty(); }
    /// Every word of the query is in its names or its summary, in any case.
    bool matches(const std::string& query) const;
};

struct MethodFamily {
    std::string name;
    std::string summary;
    std::vector<MethodPreset> presets{};
};

/// The nine methods of the OTOS paper come first. Some of them are in a later family too.
const std::vector<MethodFamily>& methodFamilies();

} // namespace ballast
