#pragma once

#include "core/results/assessment.h"
#include "core/scene/scene.h"

// Checking a student's work.
namespace ballast {

/// "Sensitivity (recall) at least 0.9".
std::string describeTarget(const Target& target);

struct GoalCheck {
    /// One for each target. It is `noScore` where the classifier has none.
    std::vector<double> scores{};
    /// Why the scores do not count. Empty if they do.
    std::string objection{};
    bool isMet = false;
};

/// The panel that the present step's goal is about: the one that the step selects.
Index goalPanelOf(const Scene& scene);

/// For that goal, with the assessment of that panel. Scores count only if the data
/// and the recipe differ from the step's by no more than its controls allow.
GoalCheck checkGoal(const Scene& scene, const Assessment& assessment);

/// "Right, at try 2.", "Goal met with SMOTE (k = 3): sensitivity 0.912.", "The hint was opened."
std::vector<std::string> describeResponse(const Exercise& exercise, const Response& response);

/// Its goal is met and its right choice made, if it has them, or else its solution has been read.
bool isDone(const Exercise& exercise, const Response& response);

/// "2 of 3 solved, 1 of 1 answered in words". Empty if the lesson has no exercise.
std::string describeProgress(const Lesson& lesson);

} // namespace ballast
