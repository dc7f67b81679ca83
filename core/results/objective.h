#pragma once

#include "core/results/panel_result.h"

#include <string>
#include <vector>

namespace ballast {

/// One term of what a transport plan minimises.
struct ObjectiveTerm {
    /// In TeX, with its sign.
    std::string formula;
    std::string meaning;
    /// Of the parameter that weighs it. Empty if none does.
    std::string key;
    double value = 0;
};

/// They sum to the objective. Empty if the result has no plan.
std::vector<ObjectiveTerm> objectiveOf(const PanelResult& result);

/// With a row for each prior point, and a column for each minority point that the plan reaches.
struct PlanInNumbers {
    /// Squared distances.
    Matrix cost;
    /// It sums to 1. Each row has an equal share, and each column its point's mass.
    Matrix plan;
};

/// The result must have a plan, and a small one.
PlanInNumbers planInNumbers(const PanelResult& result);

} // namespace ballast
