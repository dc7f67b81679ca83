#pragma once

#include "core/base/component.h"
#include "core/io/table.h"
#include "core/numeric/random.h"

#include <functional>

namespace ballast {

inline constexpr Key<Index> minorityCountKey{"minority"};
inline constexpr Key<Index> majorityCountKey{"majority"};
/// Only a toy of three classes has it.
inline constexpr Key<Index> middleCountKey{"middle"};
inline constexpr Key<Index> outlierCountKey{"outliers"};

/// A Gaussian, and the share of a class that it holds.
struct Bump {
    std::vector<double> centre;
    double deviation = 1;
    double share = 1;
};

/// The distribution that a generator draws from.
struct ToyDensity {
    std::vector<Bump> minority{};
    std::vector<Bump> majority{};
    /// By feature: a factor on every deviation.
    std::vector<double> stretch{1, 1};
};

/// Data that needs no file: a generator, or a real set that is built in. A real set has no
/// parameters, and its summary credits its creators.
struct Toy : ComponentType {
    std::function<Table(const Arguments&, Seed)> make;
    /// Null for a real set. It gives none where there is no noise.
    std::function<std::optional<ToyDensity>(const Arguments&)> density{};
    /// No line can separate its classes.
    bool needsCurve = false;

    bool isGenerated() const { return !parameters.empty(); }
};

/// Each point is keyed by its class and number, so raising a class size moves no point.
std::vector<Toy> generatedToys();

} // namespace ballast
