#pragma once

#include "ui/state/assessments.h"

#include <QTableWidget>

namespace ballast {

/// A row for each panel: its scores on unseen points, and how well it matches the real minority.
class ScoresTab : public QTableWidget {
    Q_OBJECT

public:
    ScoresTab(Document& document, const LiveResults& live, const Assessments& assessments);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    const Document& document_;
    const LiveResults& live_;
    const Assessments& assessments_;
};

} // namespace ballast
