#pragma once

#include <QString>

namespace ballast {

/// TeX's mathematics, without its $ signs, as rich text. None of the source becomes markup.
QString mathsHtml(const QString& source);

} // namespace ballast
