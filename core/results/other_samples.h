#pragma once

#include "core/results/panel_result.h"

// How much of a picture is luck.
namespace ballast {

/// The data is a generated toy, so more of it can be had.
bool canBeSampled(const Workspace& workspace);

/// A toy from that seed, in the working space of the workspace.
Dataset sampleOfToy(const Workspace& workspace, const Component& toy, Seed seed);

/// A panel's recipe, fitted to other data of the same size.
struct OtherSamples {
    struct Boundary {
        SharedModel model;
        /// Null for a hyperplane.
        SharedPlaneScores onPlane;
        Decision decision;
    };

    /// Flat models have none.
    std::vector<Boundary> boundaries{};
    /// "20 other samples", "20 bootstrap samples".
    std::string description{};
};

/// Twenty, each with another seed. A toy is drawn anew. Other data is drawn from itself, with
/// replacement and class by class. Throws as `fit` does.
OtherSamples fitOtherSamples(const PanelResult& result, Seed seed,
                             const std::stop_token& stop = {});

} // namespace ballast
