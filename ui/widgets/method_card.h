#pragma once

#include <QString>

namespace ballast {

struct Lesson;
struct Sampler;

/// A method's idea, formula, parameters, weakness and source, as rich text. It leaves out the
/// parameters that the lesson hides.
QString methodCard(const Sampler& sampler, const Lesson& lesson);

} // namespace ballast
