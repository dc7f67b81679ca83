#pragma once

#include "core/results/panel_result.h"
#include "core/scene/focus.h"

#include <optional>
#include <string>

namespace ballast {

/// One stage of "How it works" for one result, as words and data.
struct StageStory {
    MethodStage stage = MethodStage::Result;
    /// With this data's numbers.
    std::string sentence{};
    /// What the method starts from: its guide, if that is not the plain classifier. Otherwise null.
    SharedModel guide{};
    /// Real rows to ring.
    Indices missed{};
    /// By real minority row, summing to 1. Empty where they are drawn alike.
    std::vector<double> weights{};
    /// The synthetic point that stands for them all, and the real rows that it may draw on.
    std::optional<Index> example{};
    std::vector<Parent> sources{};
};

/// Every method has the problem, its points and the result. Transport and the SMOTE family have all
/// five.
bool hasStage(const PanelResult& result, MethodStage stage);

/// The key of the first step's parameter that matters most there. Empty if none does.
std::string sliderOf(const Recipe& recipe, MethodStage stage);

/// The result must have a model. A stage that it lacks gives the problem. The example is the point
/// in focus, or one that it produced.
StageStory tellStage(const PanelResult& result, MethodStage stage,
                     std::optional<PointId> focus = {}, FixedThreshold threshold = {});

/// The recipe that gives the points as they would be without the margin term. None if it has no
/// such term.
std::optional<Recipe> withoutMarginTerm(const PanelResult& result);

} // namespace ballast
