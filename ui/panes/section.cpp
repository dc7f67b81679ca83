#include "ui/panes/section.h"

#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QPainter>
#include <QScrollArea>
#include <QStyleOption>
#include <QTimer>

namespace ballast {
namespace {

/// A rule, a title, and the summary that follows the tab in its text.
class SectionHeading : public QToolButton {
public:
    QSize sizeHint() const override { return {1, em(2.5)}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (underMouse()) {
            painter.fillRect(rect(), palette().color(QPalette::AlternateBase));
        }
        painter.setPen(palette().color(QPalette::Midlight));
        painter.drawLine(0, 0, width(), 0);
        QRect room = rect().adjusted(0, 1, -2, 0);
        const QString title = text().section('\t', 0, 0);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(room, Qt::AlignVCenter, title);
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, isChecked() ? "▾" : "▸");
        room.adjust(fontMetrics().horizontalAdvance(title + "  "), 0, -em(1.2), 0);
        painter.drawText(
            room, Qt::AlignRight | Qt::AlignVCenter,
            fontMetrics().elidedText(text().section('\t', 1), Qt::ElideRight, room.width()));
        if (hasFocus()) {
            QStyleOptionFocusRect focus;
            focus.initFrom(this);
            style()->drawPrimitive(QStyle::PE_FrameFocusRect, &focus, &painter, this);
        }
    }
};

void scrollTo(QWidget& widget) {
    for (QWidget* holder = &widget; holder; holder = holder->parentWidget()) {
        if (auto* const area = qobject_cast<QScrollArea*>(holder)) {
            area->ensureWidgetVisible(&widget, 0, 0);
        }
    }
}

} // namespace

Section::Section(const QString& name, QWidget* body)
    : title_(name), heading_(checkable(new SectionHeading)), body_(body) {
    named(heading_, "section-" + name, name);
    heading_->setAttribute(Qt::WA_Hover);
    heading_->setFocusPolicy(Qt::TabFocus);
    heading_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(vbox({heading_, body_}, noMargins, 2));
    connect(heading_, &QToolButton::toggled, this, [this](bool open) {
        showBody();
        if (open) {
            // By then the layout has made room for it.
            QTimer::singleShot(30, this, [this] { scrollTo(*this); });
        }
    });
    setSummary({});
    showBody();
}

void Section::setSummary(const QString& summary) {
    if (const QString text = title_ + '\t' + summary; heading_->text() != text) {
        heading_->setText(text);
    }
}

void Section::unfold() {
    heading_->setChecked(true);
}

void Section::setBare(bool bare) {
    heading_->setHidden(bare);

    showBody();
}

void Section::showBody() {
    const bool bare =
        heading_->testAttribute(Qt::WA_WState_ExplicitShowHide) && heading_->isHidden();
    body_->setVisible(bare || heading_->isChecked());
    layout()->setContentsMargins(0, 0, 0, heading_->isChecked() && !bare ? 6 : 0);
}

} // namespace ballast
