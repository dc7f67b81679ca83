#include "ui/controls/work_progress.h"

#include "ui/look/widgets.h"
#include "ui/state/long_work.h"

#include <QProgressBar>

namespace ballast {

QWidget* makeWorkProgress(const LongWork& work) {
    auto* const progress = new QProgressBar;
    progress->setAccessibleName("Progress");
    progress->setToolTip("Stop and Resume are at the top right");
    progress->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* const holder = widgetWith(hbox({progress}, noMargins));
    followSignal(work, &LongWork::changed, holder, [&work, progress] {
        progress->setValue(work.percent());
        progress->setFormat(work.isStopped() ? "Stopped" : work.progress());
        progress->setVisible(work.isBusy() || work.isStopped());
    });
    return holder;
}

} // namespace ballast
