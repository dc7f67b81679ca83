#pragma once

#include <QList>

class QWidget;

namespace ballast {

/// Gives the keyboard to the next or the previous control, through the regions in their order.
/// False if there is none.
bool moveFocus(const QList<QWidget*>& regions, bool forward);

} // namespace ballast
