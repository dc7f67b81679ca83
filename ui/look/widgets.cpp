#include "ui/look/widgets.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>
#include <QMenu>

namespace ballast {
namespace {

template <typename Box>
Box* makeBoxLayout(std::initializer_list<BoxItem> items, QMargins margins, int spacing) {
    auto* const box = new Box;
    box->setContentsMargins(margins);
    box->setSpacing(spacing);
    for (const BoxItem& item : items) {
        if (item.widget) {
            box->addWidget(item.widget, item.stretch);
        } else if (item.layout) {
            box->addLayout(item.layout, item.stretch);
        } else {
            box->addStretch();
        }
    }
    return box;
}

template <typename Button>
Button* makeTextButton(const QString& name, const QString& text, const QString& tip,
                       const OnClick& onClick) {
    auto* const button = new Button;
    button->setObjectName(name);
    button->setText(text);
    button->setToolTip(tip);
    if (onClick) {
        QObject::connect(button, &Button::clicked, button, onClick);
    }
    return button;
}

} // namespace

QHBoxLayout* hbox(std::initializer_list<BoxItem> items, QMargins margins, int spacing) {
    return makeBoxLayout<QHBoxLayout>(items, margins, spacing);
}

QVBoxLayout* vbox(std::initializer_list<BoxItem> items, QMargins margins, int spacing) {
    return makeBoxLayout<QVBoxLayout>(items, margins, spacing);
}

QWidget* widgetWith(QLayout* layout) {
    auto* const widget = new QWidget;
    widget->setLayout(layout);
    return widget;
}

QToolButton* toolButton(const QString& name, const QString& text, const QString& tip,
                        const OnClick& onClick) {
    return makeTextButton<QToolButton>(name, text, tip, onClick);
}

QToolButton* flatButton(const QString& name, const QString& text, const QString& tip,
                        const OnClick& onClick) {
    QToolButton* const button = toolButton(name, text, tip, onClick);
    button->setAutoRaise(true);
    return button;
}

QToolButton* menuButton(const QString& name, QMenu* menu) {
    QToolButton* const button = named(flatButton(name, name + " ▾", {}, {}), name);
    menu->setParent(button, menu->windowFlags());
    menu->setToolTipsVisible(true);
    QObject::connect(button, &QToolButton::clicked, menu, [button, menu] {
        menu->popup(button->mapToGlobal(
            QPoint(button->width() - menu->sizeHint().width(), -menu->sizeHint().height())));
    });
    return button;
}

QPushButton* pushButton(const QString& name, const QString& text, const QString& tip,
                        const OnClick& onClick) {
    auto* const button = makeTextButton<QPushButton>(name, text, tip, onClick);
    button->setAutoDefault(false);
    return button;
}

QPushButton* pushButton(const QString& text, const OnClick& onClick) {
    return named(pushButton(text, text, {}, onClick), text);
}

QComboBox* narrowComboBox(const QString& name, const QString& spoken) {
    auto* const box = named(new QComboBox, name, spoken);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    return box;
}

void whenEdited(QLineEdit* box, const std::function<void()>& then) {
    QObject::connect(box, &QLineEdit::editingFinished, box, [box, then] {
        if (box->isModified()) {
            box->setModified(false);
            then();
        }
    });
}

void openOnce(QDialog* dialog) {
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

QDialog* openPage(QWidget& window, const QString& title, QWidget* page, QSize size) {
    auto* const dialog = new QDialog(&window);
    dialog->setWindowTitle(title);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    dialog->setLayout(vbox({page, buttons}));
    dialog->resize(size);
    openOnce(dialog);
    return dialog;
}

QWidget* divider(Qt::Orientation orientation) {
    auto* const line = new QWidget;
    orientation == Qt::Horizontal ? line->setFixedHeight(1) : line->setFixedWidth(1);
    line->setAutoFillBackground(true);
    line->setBackgroundRole(QPalette::Midlight);
    return line;
}

QPixmap transparentPixmap(QSize size, double pixelRatio) {
    QPixmap picture(size * pixelRatio);
    picture.setDevicePixelRatio(pixelRatio);
    picture.fill(Qt::transparent);
    return picture;
}

QIcon plainIcon(const QPixmap& picture) {
    QIcon icon(picture);
    icon.addPixmap(picture, QIcon::Selected);
    return icon;
}

} // namespace ballast
