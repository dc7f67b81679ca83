#pragma once

#include "core/base/index.h"
#include "core/base/registry.h"

#include <array>

namespace ballast {

/// The stages of "How it works".
enum class MethodStage { Problem, Weights, Plan, NewPoints, Result };

inline constexpr std::array stageChoices{
    Named<MethodStage>{MethodStage::Problem, "1", "The problem"},
    Named<MethodStage>{MethodStage::Weights, "2", "Weights"},
    Named<MethodStage>{MethodStage::Plan, "3", "Plan"},
    Named<MethodStage>{MethodStage::NewPoints, "4", "New points"},
    Named<MethodStage>{MethodStage::Result, "5", "Result"}};

/// A real point by its row of the working data, or a synthetic one by its number.
struct PointId {
    bool synthetic = false;
    Index index = 0;

    bool operator==(const PointId&) const = default;
};

/// A point to explain.
struct PanelPoint {
    Index panel = 0;
    PointId point;

    bool operator==(const PanelPoint&) const = default;
};

} // namespace ballast
