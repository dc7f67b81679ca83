#pragma once

#include <QBoxLayout>
#include <QComboBox>
#include <QPushButton>
#include <QToolButton>

#include <functional>

class QDialog;
class QLineEdit;
class QMenu;

// Makers of widgets and layouts, for every pane and dialog.

namespace ballast {

/// Tests find a widget by `name`. A screen reader says `spoken`, or else the name.
template <typename Widget>
Widget* named(Widget* widget, const QString& name, const QString& spoken = {}) {
    widget->setObjectName(name);
    widget->setAccessibleName(spoken.isEmpty() ? name : spoken);
    return widget;
}

template <typename Button>
Button* checkable(Button* button) {
    button->setCheckable(true);
    return button;
}

/// Calls `show`, a member of the receiver or a function, now and whenever the sender signals.
template <typename Sender, typename Signal, typename Receiver, typename Show>
void followSignal(const Sender& sender, Signal signal, Receiver* receiver, Show show) {
    QObject::connect(&sender, signal, receiver, show);
    if constexpr (std::is_member_function_pointer_v<Show>) {
        (receiver->*show)();
    } else {
        show();
    }
}

/// A widget or a layout in a row or a column, with its share of the spare room.
struct BoxItem {
    BoxItem(QWidget* widget, int stretch = 0) : widget(widget), stretch(stretch) {}
    BoxItem(QLayout* layout, int stretch = 0) : layout(layout), stretch(stretch) {}
    BoxItem() = default;

    QWidget* widget = nullptr;
    QLayout* layout = nullptr;
    int stretch = 0;
};

/// Empty room that pushes its neighbours apart.
inline constexpr BoxItem spacer;
inline constexpr QMargins noMargins;
/// Qt leaves a negative margin or spacing to the style.
inline constexpr QMargins styleMargins(-1, -1, -1, -1);

QHBoxLayout* hbox(std::initializer_list<BoxItem> items, QMargins margins = styleMargins,
                  int spacing = -1);
QVBoxLayout* vbox(std::initializer_list<BoxItem> items, QMargins margins = styleMargins,
                  int spacing = -1);
QWidget* widgetWith(QLayout* layout);

using OnClick = std::function<void()>;

/// `name` is the object name.
QToolButton* toolButton(const QString& name, const QString& text, const QString& tip,
                        const OnClick& onClick);
/// It has a frame only under the mouse, or while it is checked.
QToolButton* flatButton(const QString& name, const QString& text, const QString& tip,
                        const OnClick& onClick);
/// It opens the menu, which it owns, above or beneath itself.
QToolButton* menuButton(const QString& name, QMenu* menu);
/// Enter does not press it, since in a dialog that key belongs to the text boxes.
QPushButton* pushButton(const QString& name, const QString& text, const QString& tip,
                        const OnClick& onClick);
/// One that is named after its text.
QPushButton* pushButton(const QString& text, const OnClick& onClick);

/// A long entry does not widen it.
QComboBox* narrowComboBox(const QString& name, const QString& spoken = {});

/// Calls back when the user leaves the box or presses Enter, if they have changed its text.
void whenEdited(QLineEdit* box, const std::function<void()>& then);

/// Opens a modal dialog and returns at once. The dialog is deleted when it closes.
void openOnce(QDialog* dialog);
/// The same for a page to read, above a Close button.
QDialog* openPage(QWidget& window, const QString& title, QWidget* page, QSize size);

/// A thin line between two parts of the window.
QWidget* divider(Qt::Orientation orientation);

/// The size is in logical pixels.
QPixmap transparentPixmap(QSize size, double pixelRatio = 1);
/// It keeps its colours when it is selected.
QIcon plainIcon(const QPixmap& picture);

} // namespace ballast
