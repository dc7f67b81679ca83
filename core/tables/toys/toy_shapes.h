#pragma once

#include "core/numeric/random.h"
#include "core/tables/toys/toy_generators.h"

// The shape of each generated toy, twice over: as a way to draw a point, and as the density of such
// points.
namespace ballast {

enum class PointKind { Minority, Majority, Outlier, Middle };

/// One point to be drawn.
struct Draw {
    PointKind kind;
    Index number;
    Random random;
    double noise;
    Index features;

    bool minority() const { return kind == PointKind::Minority; }
    std::vector<double> around(double x, double y, double deviation) {
        return {x + noise * deviation * random.normal(), y + noise * deviation * random.normal()};
    }
};

struct ToyShape {
    std::vector<double> (*point)(Draw& draw);
    /// The density of the points of the draw's kind, with deviations for a noise of 1.
    std::vector<Bump> (*bumps)(const Draw& draw);
    /// A factor on every deviation along that feature.
    double (*stretch)(Index feature) = [](Index /*feature*/) { return 1.0; };
};

namespace shapes {

extern const ToyShape paper;
extern const ToyShape clouds;
extern const ToyShape moons;
extern const ToyShape rings;
extern const ToyShape islands;
extern const ToyShape exclusiveOr;
extern const ToyShape highDimensional;
extern const ToyShape gaussians;
extern const ToyShape threeClouds;
extern const ToyShape noise;

} // namespace shapes

} // namespace ballast
