#pragma once

#include <QMap>
#include <QString>

namespace ballast {

/// Labels by position.
using Ticks = QMap<double, QString>;

/// The smallest of 1, 2 or 5 times a power of ten that is at least `least`.
double roundStep(double least);

/// The multiples of `step` from `low` to `high`, with just the digits that tell them apart.
Ticks ticksBetween(double low, double high, double step);

/// With "1e5" as "10⁵", and "2.5e-7" as "2.5×10⁻⁷". For text of Ballast's own.
QString withPowersOfTen(QString text);

} // namespace ballast
