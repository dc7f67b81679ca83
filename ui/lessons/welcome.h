#pragma once

#include "ui/controls/offer_row.h"

#include <QWidget>

namespace ballast {

class Document;

/// The way in for a newcomer: a sentence on what is shown, and where to go from here. It stands
/// above a toy until it is closed.
class Welcome : public QWidget {
public:
    Welcome(const Document& document, std::vector<Offer> offers);

    /// The choice is remembered for the next start.
    void setWanted(bool wanted);

protected:
    bool event(QEvent* event) override;

private:
    void refresh();

    const Document& document_;
    bool wanted_;
};

} // namespace ballast
