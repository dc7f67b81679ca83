#include "ui/controls/work_progress.h"

#include "ui/controls/widgets.h"
#include "ui/state/long_work.h"

#include <QProgressBar>

namespace ballast {

QWidget* makeWorkProgress(const LongWork& work) {
    auto* const progress = new QProgressBar;
    progress->setAccessibleName("Progress");
    progress->setToolTip("Stop and Resume are in the status bar");
    progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* const holder = widgetWith(hbox({progress}, noMargins));
    const auto refresh = [&work, progress] {
        progress->setValue(work.percent());
        progress->setFormat(work.isStopped() ? "Stopped" : work.progress());
        progress->setVisible(work.isBusy() || work.isStopped());
    };
    QObject::connect(&work, &LongWork::changed, holder, refresh);
    refresh();
    return holder;
}

} // namespace ballast
