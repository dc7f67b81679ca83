#pragma once

#include "core/evaluate/outcome.h"
#include "core/scene/lesson.h"

#include <functional>

class QDialog;
class QWidget;

namespace ballast {

using OnStep = std::function<void(const LessonStep&)>;

/// Opens the dialog in which a lecturer writes a step: its text, the controls that it offers, and
/// an exercise. `setup` decides which controls there are, and `now` is how its active panel scores,
/// if that is known. The text can point at `place`. `onDraft` follows each change.
QDialog* askForStep(const LessonStep& step, const Setup& setup, const std::optional<Outcome>& now,
                    const std::optional<Spot>& place, QWidget* parent, const OnStep& onDraft,
                    const OnStep& onAccept);

} // namespace ballast
