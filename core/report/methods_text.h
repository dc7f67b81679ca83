#pragma once

#include "core/evaluate/outcome.h"
#include "core/evaluate/sweep.h"
#include "core/pipeline/resampling.h"
#include "core/tables/shared.h"

// A paragraph for the methods section of a paper, then its references, then the command that makes
// the same again, if there is one.
namespace ballast {

std::string methodsText(const Workspace& workspace, const Recipe& recipe,
                        const Resampling& resampling, const std::optional<std::string>& command);

std::string methodsText(const EvaluationResults& results,
                        const std::optional<std::string>& command);

std::string methodsText(const SweepMap& map, Seed seed, const std::optional<std::string>& command);

} // namespace ballast
