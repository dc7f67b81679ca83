#include "ui/controls/offer_row.h"

#include "ui/look/widgets.h"

namespace ballast {

OfferRow::OfferRow() {
    setLayout(hbox({}, noMargins));
    hide();
}

void OfferRow::showOffers(std::vector<Offer> offers) {
    const bool same = std::ranges::equal(offers, offers_, {}, &Offer::label, &Offer::label);
    offers_ = std::move(offers);
    if (same) {
        return;
    }
    for (QPushButton* const button : findChildren<QPushButton*>()) {
        // The keyboard must not fall to a box, where a tool's key would be a digit.
        button->clearFocus();
        button->setParent(nullptr);
        button->deleteLater();
    }
    for (const Offer& offer : offers_) {
        const auto i = &offer - offers_.data();
        auto* const button = new QPushButton(offer.label);
        button->setObjectName(offer.label);
        // A copy, since the action may replace the offers.
        connect(button, &QPushButton::clicked, this, [this, i] { Offer(offers_[i]).action(); });
        layout()->addWidget(button);
    }
    setVisible(!offers_.empty());
}

} // namespace ballast
