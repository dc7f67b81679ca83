#pragma once

#include "core/scene/files/scene_data_json.h"
#include "core/scene/lesson.h"

// The `lesson` of a scene file.
namespace ballast {

QJsonValue lessonToJson(const Lesson& lesson, KnownTables& known);

/// `root` is the whole scene, and `setup` what has been read of it.
Lesson lessonFromJson(const JsonField& root, const Setup& setup, KnownTables& known);

} // namespace ballast
