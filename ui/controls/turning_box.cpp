#include "ui/controls/turning_box.h"

#include "ui/look/widgets.h"

namespace ballast {

TurningBox::TurningBox(QWidget* chart, QWidget* side, int share) : side_(side), share_(share) {
    setLayout(vbox({chart, side}, noMargins, 4));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void TurningBox::resizeEvent(QResizeEvent* /*event*/) {
    const bool wide = 3 * width() > 4 * height();
    auto* const box = static_cast<QBoxLayout*>(layout());
    box->setDirection(wide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    const int share = wide ? 30 : share_;
    box->setStretch(0, 100 - share);
    box->setStretch(1, share);
    side_->setSizePolicy(QSizePolicy::Ignored,
                         share > 0 ? QSizePolicy::Ignored : QSizePolicy::Preferred);
}

} // namespace ballast
