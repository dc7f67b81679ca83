#pragma once

#include "core/evaluate/outcome.h"

#include <QJsonArray>
#include <QJsonObject>

namespace ballast {

/// For each data set: its title, how its rows were held out, the choices made, and its leaks.
QJsonArray dataSetsJson(const EvaluationResults& results);

/// For each data set that has an answer to "Does it help?".
QJsonArray verdictsJson(const EvaluationResults& results);

/// By score. Empty unless there are several data sets and methods.
QJsonObject friedmanJson(const EvaluationResults& results);

} // namespace ballast
