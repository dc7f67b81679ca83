#pragma once

#include "app/request.h"
#include "core/base/parallel.h"

namespace ballast {

/// Runs work on the threads that `--jobs` allows, and tells standard error how far it is. Returns
/// false if an interrupt stopped it.
bool runLongWork(const Request& request, const std::function<void(const Progress&, Crew)>& work);

} // namespace ballast
