#pragma once

#include "core/scene/files/scene_data_json.h"

namespace ballast {

/// The `data` of a scene of format 3, with a reading under which format 4 uses the same columns and
/// rows. A toy's points stay the same too, and so do the leaks in a lesson.
QJsonObject dataIn4(const JsonField& json, bool isOfLesson, KnownTables& known);

} // namespace ballast
