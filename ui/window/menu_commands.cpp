#include "ui/window/menu_commands.h"

#include <QApplication>
#include <QLineEdit>
#include <QMenu>

namespace ballast {

QAction* addCommand(QMenu* menu, const QString& text, const QKeySequence& keys,
                    const std::function<void()>& onTrigger) {
    QAction* const action = addSwitch(menu, text, keys, [onTrigger](bool /*on*/) { onTrigger(); });
    action->setCheckable(false);
    return action;
}

QAction* addSwitch(QMenu* menu, const QString& text, const QKeySequence& keys,
                   const std::function<void(bool)>& onTrigger) {
    QAction* const action = menu->addAction(text, keys);
    action->setCheckable(true);
    action->setObjectName(QString(text).remove('&').remove(u'…'));
    QObject::connect(action, &QAction::triggered, menu, [onTrigger](bool on) {
        // What has been typed into a box counts before any command, a save above all.
        if (auto* const box = qobject_cast<QLineEdit*>(QApplication::focusWidget())) {
            box->clearFocus();
        }
        onTrigger(on);
    });
    return action;
}

} // namespace ballast
