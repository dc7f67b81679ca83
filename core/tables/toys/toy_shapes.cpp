#include "core/tables/toys/toy_shapes.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ballast::shapes {
namespace {

using Point = std::vector<double>;
using Bumps = std::vector<Bump>;
constexpr double pi = std::numbers::pi;

Point drawFrom(const Bump& bump, Draw& draw) {
    return draw.around(bump.centre[0], bump.centre[1], bump.deviation);
}

/// A shape whose points take turns among its bumps.
template <Bumps (*bumpsOf)(const Draw&)>
constexpr ToyShape inTurns() {
    return {[](Draw& draw) {
                const Bumps bumps = bumpsOf(draw);
                return drawFrom(bumps[draw.number % bumps.size()], draw);
            },
            bumpsOf};
}

/// A shape whose points lie evenly along a curve, which `place` runs through from 0 to 1.
template <Point (*place)(const Draw&, double)>
constexpr ToyShape alongCurve() {
    constexpr double blur = 0.14;
    return {[](Draw& draw) {
                return drawFrom({place(draw, draw.random.uniform()), blur}, draw);
            },
            [](const Draw& draw) {
                // Bumps less than a deviation apart add up to an even ridge.
                const double count = std::ceil(std::clamp(100 / draw.noise, 50.0, 2000.0));
                Bumps bumps;
                while (static_cast<double>(bumps.size()) < count) {
                    bumps.push_back({place(draw, (static_cast<double>(bumps.size()) + 0.5) / count),
                                     blur, 1 / count});
                }
                return bumps;
            }};
}

// The clouds stand clear of the origin, so that the prior and its lines are easy to see.
Bumps paperBumps(const Draw& draw) {
    if (draw.kind == PointKind::Outlier) {
        return {{{-0.45, 1.45}, 0.3}};
    }
    return {draw.minority() ? Bump{{1.25, 1.8}, 0.35} : Bump{{-1.25, 1.5}, 0.42}};
}

Point paperPoint(Draw& draw) {
    const Bump bump = paperBumps(draw).front();
    if (draw.kind == PointKind::Outlier && draw.number == 0) {
        return bump.centre;
    }
    // One point stands on the borderline, so that the methods that look for such points find one.
    return draw.minority() && draw.number == 20 ? Point{0, 1.6} : drawFrom(bump, draw);
}

Bumps cloudBumps(const Draw& draw) {
    if (draw.kind == PointKind::Outlier) {
        return {{{-1.3, 1.8}, 0.4}};
    }
    return {draw.minority() ? Bump{{0.8, 2.3}, 0.5} : Bump{{-0.6, 2}, 0.65}};
}

Point onMoon(const Draw& draw, double share) {
    const double angle = pi * share;
    return draw.minority() ? Point{0.7 - 1.4 * std::cos(angle), 2.3 - 1.4 * std::sin(angle)}
                           : Point{1.4 * std::cos(angle) - 0.7, 1.6 + 1.4 * std::sin(angle)};
}

Point onRing(const Draw& draw, double share) {
    const double angle = 2 * pi * share;
    const double radius = draw.minority() ? 1.2 : 2;
    return {radius * std::cos(angle), radius * std::sin(angle)};
}

Bumps islandBumps(const Draw& draw) {
    if (!draw.minority()) {
        return {{{0, 0}, 0.66}};
    }
    return {{{-2.1, 0.2}, 0.2, 0.25},
            {{1.25, 1.75}, 0.16, 0.25},
            {{-2.1, 0.2}, 0.2, 0.25},
            {{1.1, -1.8}, 0.16, 0.25}};
}

Bumps cornerBumps(const Draw& draw) {
    const double up = draw.minority() ? 1.2 : -1.2;
    return {{{1.2, up}, 0.38, 0.5}, {{-1.2, -up}, 0.38, 0.5}};
}

Bumps unitBumps(const Draw& draw) {
    return {{{draw.minority() ? 0.75 : -0.75, 4}}};
}

Bumps threeBumps(const Draw& draw) {
    if (draw.kind == PointKind::Middle) {
        return {{{0.95, 2.75}, 0.42}};
    }
    return {draw.minority() ? Bump{{0.85, 1.35}, 0.36} : Bump{{-0.6, 2}, 0.6}};
}

// The classes differ a little in every feature, so a plane shows only part of what separates them.
Bumps wideBumps(const Draw& draw) {
    return {{Point(draw.features, draw.minority() ? 3.2 / std::sqrt(draw.features) : 0)}};
}

double wideStretch(Index feature) {
    return feature < 2 ? 1.6 : 0.9;
}

Point widePoint(Draw& draw) {
    Point point = wideBumps(draw).front().centre;
    for (Index j = 0; j < draw.features; ++j) {
        point[j] += draw.noise * wideStretch(j) * draw.random.normal();
    }
    return point;
}

Bumps noiseBumps(const Draw& draw) {
    return {{Point(draw.features)}};
}

Point noisePoint(Draw& draw) {
    Point point(draw.features);
    std::ranges::generate(point, [&] { return draw.noise * draw.random.normal(); });
    return point;
}

} // namespace

const ToyShape paper{paperPoint, paperBumps};
const ToyShape clouds = inTurns<cloudBumps>();
const ToyShape moons = alongCurve<onMoon>();
const ToyShape rings = alongCurve<onRing>();
const ToyShape islands = inTurns<islandBumps>();
const ToyShape exclusiveOr = inTurns<cornerBumps>();
const ToyShape highDimensional{widePoint, wideBumps, wideStretch};
const ToyShape gaussians = inTurns<unitBumps>();
const ToyShape threeClouds = inTurns<threeBumps>();
const ToyShape noise{noisePoint, noiseBumps};

} // namespace ballast::shapes
