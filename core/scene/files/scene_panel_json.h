#pragma once

#include "core/io/json_field.h"
#include "core/scene/panel.h"

namespace ballast {

// The `classifier` and `panels` of a scene file. A panel that names no classifier has the
// scene's.

QJsonObject classifierToJson(const Component& classifier);
Component classifierFromJson(const JsonField& json);

QJsonArray panelsToJson(const std::vector<Panel>& panels, const Component& sceneClassifier);
std::vector<Panel> panelsFromJson(const JsonField& json, const Component& sceneClassifier);

} // namespace ballast
