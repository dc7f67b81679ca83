#pragma once

#include "core/scene/files/scene_data_json.h"
#include "core/scene/setup.h"

// The fields that a scene and a lesson's step have in common.
namespace ballast {

Component classifierFromJson(const JsonField& json);

QJsonObject setupToJson(const Setup& setup, KnownTables& known);

/// A step has a `usual` setup, and takes from it each field that it lacks. `usualClassifier` is for
/// the panels of a step that names no classifier.
Setup setupFromJson(const JsonField& json, KnownTables& known, const Setup* usual = nullptr,
                    const Component& usualClassifier = {});

} // namespace ballast
