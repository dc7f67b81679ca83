#pragma once

#include <QJsonObject>

namespace ballast {

/// A scene file of any format, in the newest. Throws InputError, naming the field, if it is
/// damaged.
QJsonObject migrate(QJsonObject scene);

} // namespace ballast
