#include "ui/window/focus_order.h"

#include <QApplication>
#include <QWidget>

namespace ballast {

bool moveFocus(const QList<QWidget*>& regions, bool forward) {
    QList<QWidget*> stops;
    // Depth first, and children in the order in which they were added.
    QList<QWidget*> waiting = regions;
    while (!waiting.isEmpty()) {
        QWidget* const widget = waiting.takeFirst();
        if (!widget->isVisible() || !widget->isEnabled() || widget->isWindow()) {
            continue;
        }
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
            stops << widget;
        }
        waiting = widget->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) + waiting;
    }
    if (stops.isEmpty()) {
        return false;
    }
    const qsizetype now = stops.indexOf(QApplication::focusWidget());
    const qsizetype next = forward ? now + 1 : std::max<qsizetype>(now, 0) + stops.size() - 1;
    stops[next % stops.size()]->setFocus(forward ? Qt::TabFocusReason : Qt::BacktabFocusReason);
    return true;
}

} // namespace ballast
