#include "ui/lessons/welcome.h"

#include "ui/controls/theme.h"
#include "ui/controls/widgets.h"
#include "ui/state/document.h"

#include <QEvent>
#include <QLabel>
#include <QSettings>
#include <QToolButton>

namespace ballast {

Welcome::Welcome(const Document& document, std::vector<Offer> offers)
    : document_(document), wanted_(QSettings().value("welcome", true).toBool()) {
    setObjectName("welcome");
    setAutoFillBackground(true);
    setBackgroundRole(QPalette::Base);
    QLabel* const sentence = plainLabel(
        "A classifier tends to overlook a rare class (orange) beside a common one (blue), so "
        "oversampling adds synthetic rare points (green) before the classifier learns its boundary "
        "(the heavy line).");
    sentence->setMinimumWidth(1);
    auto* const buttons = new OfferRow;
    QToolButton* const close =
        iconButton("remove", "Close the welcome", [this] { setWanted(false); });
    setLayout(hbox({{sentence, 1}, buttons, close}, {10, 3, 6, 3}));
    buttons->showOffers(std::move(offers));
    connect(&document, &Document::changed, this, &Welcome::refresh);
}

void Welcome::setWanted(bool wanted) {
    QSettings().setValue("welcome", wanted_ = wanted);
    refresh();
}

bool Welcome::event(QEvent* event) {
    if (event->type() == QEvent::ApplicationFontChange || event->type() == QEvent::ParentChange) {
        refresh();
    }
    return QWidget::event(event);
}

void Welcome::refresh() {
    const bool shown = wanted_ && !document_.inLesson() && document_.scene().data.toy() &&
                       !appearance().presentingOn;
    // With no parent it would be a window of its own.
    setVisible(shown && parent());
}

} // namespace ballast
