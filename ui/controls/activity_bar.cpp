#include "ui/controls/activity_bar.h"

#include "ui/look/widgets.h"

#include <QLabel>
#include <QProgressBar>

namespace ballast {

ActivityBar::ActivityBar(AppState& state)
    : state_(state), label_(new QLabel), pulse_(new QProgressBar), button_(new QToolButton) {
    label_->setObjectName("activity");
    pulse_->setAccessibleName("Working");
    pulse_->setRange(0, 0);
    pulse_->setFixedWidth(40);
    setFixedHeight(fontMetrics().height() + 4);
    // If the menu bar grew for them, the whole plot would jump.
    pulse_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    button_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Ignored);
    setLayout(hbox({label_, pulse_, button_}, noMargins));

    ticking_.setInterval(200);
    connect(&ticking_, &QTimer::timeout, this, &ActivityBar::refresh);
    connect(button_, &QToolButton::clicked, this,
            [this] { state_.isBusy() ? state_.stop() : state_.resume(); });
    connect(&state, &AppState::workChanged, this, [this] {
        const bool turned =
            std::exchange(drawing_, !state_.live.isSettled()) == state_.live.isSettled();
        if (turned || !ticking_.isActive() || state_.document.inGesture()) {
            waited_ = {};
        }
        refresh();
    });
    refresh();
}

void ActivityBar::refresh() {
    const bool busy = state_.isBusy();
    if (busy != ticking_.isActive()) {
        busy ? ticking_.start() : ticking_.stop();
    }
    const auto seconds = static_cast<int>(waited_.seconds());
    const bool shown = busy ? seconds > 0 : state_.isStopped();
    if (shown) {
        label_->setText(busy ? QString("%1  ·  %2 s").arg(state_.activity()).arg(seconds)
                             : "Stopped");
        pulse_->setVisible(busy);
        button_->setText(busy ? "Stop" : "Resume");
        named(button_, button_->text());
    }
    setVisible(shown);
}

} // namespace ballast
