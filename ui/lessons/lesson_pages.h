#pragma once

#include "core/base/note.h"
#include "core/base/progress.h"
#include "core/scene/scene.h"

namespace ballast {

/// What the lesson's steps offer that a page cannot do. It takes no time.
Notes whatAPageLacks(const Scene& lesson);

struct WrittenPages {
    /// By the name of their file.
    std::vector<std::pair<std::string, std::string>> pages{};
    /// Of goals that no setting of a page meets.
    Notes warnings{};
};

// These work on any thread, and throw InputError and Cancelled.

/// One page, for students: it has no solutions.
WrittenPages lessonPageOf(const Scene& lesson, const Progress& progress = {});

/// index.html, and a page for each lesson of the course.
WrittenPages coursePages(const Progress& progress = {});

} // namespace ballast
