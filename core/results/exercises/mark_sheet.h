#pragma once

#include "core/base/note.h"
#include "core/base/progress.h"
#include "core/scene/scene.h"

namespace ballast {

/// The same for a lesson and any copy of it, for as long as its exercises are the same.
std::string fingerprintOf(const Lesson& lesson);

struct MarkSheet {
    /// A line for each student.
    std::string csv{};
    Index students = 0;
    /// One for each file that was not marked, and for each ID that two names share.
    Notes passedOver{};
    /// Those of the most private answers.
    Permissions permissions = Permissions::all;
};

/// Marks the answers in the folder and those within it, from a page or from the window. Goals are
/// worked out again on the teacher's data. The files `ignored` are not answers. Throws InputError
/// and Cancelled.
MarkSheet markFolder(const Scene& lesson, const std::string& folder,
                     const std::vector<std::string>& ignored, const Progress& progress = {});

} // namespace ballast
