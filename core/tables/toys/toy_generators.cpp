#include "core/tables/toys/toy_generators.h"

#include "core/base/limits.h"
#include "core/base/parameter_makers.h"
#include "core/base/text.h"
#include "core/tables/toys/toy_shapes.h"

#include <array>
#include <cmath>

namespace ballast {
namespace {

constexpr Key<double> noiseKey{"noise"};
constexpr Key<Index> featureCountKey{"features"};

Table generate(const ToyShape& shape, const Arguments& arguments, Seed seed) {
    const Index features = arguments.given(featureCountKey).value_or(2);
    const Index minority = arguments[minorityCountKey];
    const Index outliers = std::min(arguments[outlierCountKey], minority);
    const Index middle = arguments.given(middleCountKey).value_or(0);
    limits::checkTable(minority + middle + arguments[majorityCountKey], features + 1);

    Table table{.format = Table::generated};
    for (Index j = 1; j <= features; ++j) {
        table.columns.push_back({"x" + std::to_string(j), Column::Declared::Numeric});
    }
    table.columns.push_back({"label", Column::Declared::Label});
    const auto add = [&](PointKind kind, std::string_view purpose, Index count,
                         std::string_view label) {
        for (Index i = 0; i < count; ++i) {
            Draw draw{kind, i, Random(seed, purpose, i), arguments[noiseKey], features};
            const std::vector<double> point = shape.point(draw);
            for (Index j = 0; j < features; ++j) {
                // Six decimals read well in a file, and are the same with every maths library.
                table.columns[j].cells.append(formatExact(std::round(point[j] * 1e6) / 1e6));
            }
            table.columns.back().cells.append(label);
            table.lines.push_back(table.rows() + 2);
        }
    };
    add(PointKind::Minority, "minority", minority - outliers, "1");
    add(PointKind::Outlier, "outlier", outliers, "1");
    add(PointKind::Middle, "middle", middle, "2");
    add(PointKind::Majority, "majority", arguments[majorityCountKey], "0");
    return table;
}

std::optional<ToyDensity> densityOf(const ToyShape& shape, const Arguments& arguments) {
    const double noise = arguments[noiseKey];
    // Coordinates have six decimals.
    if (noise < 1e-4) {
        return std::nullopt;
    }
    const Index features = arguments.given(featureCountKey).value_or(2);
    const auto add = [&](PointKind kind, double share, std::vector<Bump>& bumps) {
        for (const Bump& bump : share > 0 ? shape.bumps({kind, 0, Random(0, ""), noise, features})
                                          : std::vector<Bump>()) {
            bumps.push_back({bump.centre, noise * bump.deviation, share * bump.share});
        }
    };
    const double outliers = std::min(static_cast<double>(arguments[outlierCountKey]) /
                                         static_cast<double>(arguments[minorityCountKey]),
                                     1.0);
    ToyDensity density{.stretch = {}};
    add(PointKind::Minority, 1 - outliers, density.minority);
    add(PointKind::Outlier, outliers, density.minority);
    add(PointKind::Majority, 1, density.majority);
    for (Index j = 0; j < features; ++j) {
        density.stretch.push_back(shape.stretch(j));
    }
    return density;
}

Parameter countParameter(Key<Index> key, std::string label, std::string help, double defaultValue,
                         Range slider) {
    return logParameter(key, std::move(label), std::move(help), defaultValue, slider, {1, 1e6});
}

Toy toy(std::string id, std::string name, std::string summary, const ToyShape& shape,
        double minority, double majority, double outliers = 0) {
    return {{std::move(id),
             std::move(name),
             std::move(summary),
             {},
             {countParameter(minorityCountKey, "Minority",
                             "How many minority points, outliers included.", minority, {2, 300}),
              countParameter(majorityCountKey, "Majority", "How many majority points.", majority,
                             {10, 3000}),
              linearParameter(noiseKey, "Noise", "Scales the scatter of both classes.", 1, {0, 3},
                              {0, 1000}),
              linearParameter(outlierCountKey, "Outliers",
                              "How many of the minority points lie by the majority.", outliers,
                              {0, 10}, {0, 1e6})}},
            std::bind_front(generate, shape),
            std::bind_front(densityOf, shape)};
}

Toy curved(Toy plain) {
    plain.needsCurve = true;
    return plain;
}

} // namespace

std::vector<Toy> generatedToys() {
    Toy wide = toy("high-dimensional", "High-dim", "Two clouds in many dimensions.",
                   shapes::highDimensional, 50, 300);
    wide.parameters.push_back(
        countParameter(featureCountKey, "Features", "How many dimensions.", 20, {3, 300}));
    Toy noise =
        toy("noise", "Noise", "Both classes come from one Gaussian, so there is nothing to learn.",
            shapes::noise, 100, 900);
    noise.parameters.push_back(
        countParameter(featureCountKey, "Features", "How many dimensions.", 2, {2, 300}));
    Toy three = toy("three-classes", "3 classes",
                    "Three clouds of different sizes, each a class of its own.",
                    shapes::threeClouds, 20, 200);
    three.parameters.insert(three.parameters.begin() + 1,
                            countParameter(middleCountKey, "Middle class",
                                           "How many points of the third class.", 60, {2, 1000}));
    // The best boundary is worked out for two classes.
    three.density = nullptr;
    return {toy("paper", "Paper",
                "Two clouds and one minority outlier, like Figure 2 of the OTOS paper.",
                shapes::paper, 42, 201, 1),
            toy("clouds", "Clouds", "Two clouds that overlap.", shapes::clouds, 40, 240),
            curved(toy("moons", "Moons", "Two crescents that no line can separate.", shapes::moons,
                       40, 200)),
            curved(toy("rings", "Rings", "A minority ring inside a majority ring.", shapes::rings,
                       40, 220)),
            curved(toy("islands", "Islands", "Three minority islands around the majority.",
                       shapes::islands, 32, 200)),
            curved(toy("xor", "XOR", "Each class in two opposite corners.", shapes::exclusiveOr, 40,
                       200)),
            wide,
            toy("gaussians", "Rare", "Two unit Gaussians 1.5 apart, with a minority of 5%.",
                shapes::gaussians, 100, 1900),
            three,
            noise};
}

} // namespace ballast
