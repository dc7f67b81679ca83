#pragma once

#include "app/request.h"

namespace ballast {

/// `render` to an .html: a scene, a lesson, or for the DATA "course" all of that.
ExitCode renderWebPage(const Request& request);

} // namespace ballast
