#pragma once

#include "app/request.h"
#include "core/base/parallel.h"
#include "core/tables/shared.h"

namespace ballast {

/// Runs work on the threads that `--jobs` allows, and tells standard error how far it is. Returns
/// false if an interrupt stopped it. Work that is slow to stop is left running, so it must own what
/// it uses.
bool runLongWork(const Request& request, Index fits,
                 const std::function<void(const Progress&, ThreadOptions)>& work);

/// If so, the program must end without running the destructors of statics.
bool leftWorkRunning();

/// Runs work of unknown length. On a terminal, one line tells what it has come to.
void showingSteps(const std::function<void(const ActivityListener&)>& work);

/// The scene's data, with that line shown meanwhile.
SharedWorkspace prepareAndTell(const Scene& scene);

} // namespace ballast
