#pragma once

#include "ui/state/assessments.h"

#include "ui/tabs/panel_table.h"

namespace ballast {

/// A column for each panel: its scores on unseen points, and how well it matches the real minority.
/// A toy has one more, with the best scores possible.
class QuickScoresTable : public PanelTable {
    Q_OBJECT

public:
    QuickScoresTable(Document& document, const LiveResults& live, const Assessments& assessments);

private:
    void refresh();
    void setColumn(int column, const QString& heading, const QStringList& cells);

    const Document& document_;
    const LiveResults& live_;
    const Assessments& assessments_;
};

} // namespace ballast
