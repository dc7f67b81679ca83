#include "ui/panes/section.h"

#include "ui/controls/widgets.h"

#include <QPainter>
#include <QScrollArea>
#include <QTimer>

namespace ballast {
namespace {

/// A rule, a bold title, and the summary that follows the tab in its text.
class SectionHeading : public QToolButton {
public:
    QSize sizeHint() const override { return {1, fontMetrics().height() + 7}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        if (underMouse() || hasFocus()) {
            painter.fillRect(rect(), palette().color(QPalette::Base));
        }
        painter.setPen(palette().color(QPalette::Disabled, QPalette::WindowText));
        painter.drawLine(0, 0, width(), 0);
        QRect room = rect().adjusted(1, 1, -2, 0);
        painter.setPen(palette().color(QPalette::WindowText));
        painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, isChecked() ? "▾" : "▸");
        QFont bold = font();
        bold.setBold(true);
        painter.setFont(bold);
        const QString title = text().section('\t', 0, 0);
        painter.drawText(room, Qt::AlignVCenter, title);
        room.adjust(QFontMetrics(bold).horizontalAdvance(title + "  "), 0, -fontMetrics().height(),
                    0);
        painter.setFont(font());
        painter.drawText(
            room, Qt::AlignRight | Qt::AlignVCenter,
            fontMetrics().elidedText(text().section('\t', 1), Qt::ElideRight, room.width()));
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

Section::Section(int number, const QString& name, QWidget* body)
    : title_(QString("%1  %2").arg(number).arg(name)), heading_(checkable(new SectionHeading)),
      body_(body) {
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
    heading_->setText(title_ + '\t' + summary);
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
}

} // namespace ballast
