#pragma once

#include "core/io/json_field.h"
#include "core/scene/scene.h"

// The `data` object of a scene file.
namespace ballast {

/// The tables that a file has held so far. One that comes again is written as its place among them.
using KnownTables = std::vector<SharedTable>;

QJsonObject dataToJson(const DataSpec& data, KnownTables& known);
DataSpec dataFromJson(const JsonField& json, KnownTables& known);

QJsonObject readingToJson(const Reading& reading);

/// With the defaults spelt out, so that a scene outlives a change of default.
QJsonObject settingsToJson(const Parameters& parameters, const Settings& settings);

/// Its `id` and its `parameters`.
QJsonObject componentToJson(const ComponentType& type, const Component& component);
Component componentFromJson(const ComponentType& type, const JsonField& json);

} // namespace ballast
