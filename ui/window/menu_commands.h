#pragma once

#include <QKeySequence>
#include <QString>

#include <functional>

class QAction;
class QMenu;

// What the window's menus are built with.
namespace ballast {

/// The action is named after its text.
QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& onTrigger);
QAction* addSwitch(QMenu* menu, const QString& text, const QKeySequence& keys,
                   const std::function<void(bool)>& onTrigger);

} // namespace ballast
