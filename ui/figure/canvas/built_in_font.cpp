#include "ui/figure/canvas/built_in_font.h"

#include <QDir>
#include <QFontDatabase>

namespace ballast {

void loadBuiltInFont() {
    for (const QFileInfo& face : QDir(":/fonts").entryInfoList()) {
        QFontDatabase::addApplicationFont(face.filePath());
    }
}

} // namespace ballast
