#pragma once

#include "ui/state/document.h"

#include <QWidget>

class QListWidget;
class QToolButton;

namespace ballast {

/// The active panel's steps in their order, to choose, move, switch off and remove.
class ChainList : public QWidget {
public:
    explicit ChainList(Document& document);

private:
    void moveActiveTo(Index place);
    /// The step that going forward or back through the chain would switch, if there is one.
    std::optional<Index> nextToSwitch(bool forward) const;
    void refresh();

    Document& document_;
    QListWidget* list_;
    QToolButton* earlier_;
    QToolButton* later_;
    QToolButton* remove_;
    QToolButton* back_;
    QToolButton* forward_;
};

} // namespace ballast
