#pragma once

#include "core/base/note.h"
#include "core/results/panel_result.h"

// The JSON that commands print. Its fields are a promise to scripts: add, but never rename.
namespace ballast {

std::string methodsJson();
/// One entry of its lists.
std::string componentTypeJson(const ComponentType& type);
std::string inspectionJson(const Workspace& workspace);

std::string resamplingJson(const PanelResult& result, const Notes& notes);

} // namespace ballast
