#pragma once

#include "core/base/progress.h"
#include "core/scene/scene.h"

#include <QJsonObject>

namespace ballast {

/// What a page shows at one setting of its sliders: a view for each of the stages, the headline's
/// rates, and how the goal of the lesson's step stands. If it cannot be worked out, it says why.
/// Throws Cancelled.
QJsonObject webCellOf(const Scene& scene, const std::vector<MethodStage>& stages,
                      const std::stop_token& stop);

/// The stages that the scene's one panel has, and its view. Several panels have only their result.
std::pair<std::vector<MethodStage>, ViewBox> stagesAndViewOf(const Scene& scene,
                                                             const std::stop_token& stop);

} // namespace ballast
