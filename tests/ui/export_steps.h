#pragma once

#include "core/io/files.h"
#include "tests/ui/window_driver.h"
#include "ui/exporting/export_preview.h"

namespace ballast::test {

inline std::string content(const WindowDriver& user, const QString& name) {
    return readFile(user.path(name).toStdString());
}

inline void exportAs(WindowDriver& user, const QString& format, const QString& name) {
    user.showTab("Page");
    user.choose("Format", format);
    user.click("Export…");
    user.answerFileDialog(user.path(name));
}

/// On the preview, between two places in the numbers of the first panel's axes.
inline void dragOnPage(WindowDriver& user, QPointF from, QPointF to) {
    auto& preview = user.find<ExportPreview>();
    const Axes axes = preview.drawn()->layout.cells[0].axes;
    const QPoint end = preview.positionOf(axes.toDevice(to)).toPoint();
    QTest::mousePress(&preview, Qt::LeftButton, {},
                      preview.positionOf(axes.toDevice(from)).toPoint());
    WindowDriver::dragTo(preview, end);
    QTest::mouseRelease(&preview, Qt::LeftButton, {}, end);
    user.settle();
}

} // namespace ballast::test
