#pragma once

#include <QEvent>
#include <QWidget>

#include <functional>

namespace ballast {

/// Tells whenever the widget is shown or hidden. Minimising the window does not count, so work
/// goes on meanwhile.
inline void followVisibility(QWidget& widget, const std::function<void(bool shown)>& tell) {
    struct Filter : QObject {
        std::function<void(bool)> tell;

        bool eventFilter(QObject* /*watched*/, QEvent* event) override {
            if ((event->type() == QEvent::Show || event->type() == QEvent::Hide) &&
                !event->spontaneous()) {
                tell(event->type() == QEvent::Show);
            }
            return false;
        }
    };
    auto* const filter = new Filter;
    filter->tell = tell;
    filter->setParent(&widget);
    widget.installEventFilter(filter);
}

} // namespace ballast
