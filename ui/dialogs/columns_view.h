#pragma once

#include "core/tables/preview.h"

#include <QTableView>

namespace ballast {

/// A table's columns, one to a row: whether it is used, its name, a histogram, its kind, its gaps
/// and its codes. It edits a reading that its owner keeps.
class ColumnsView : public QTableView {
    Q_OBJECT

public:
    explicit ColumnsView(Reading& reading);

    /// If the preview has no columns, because of an error, the last ones of that table stay.
    void showColumns(const SharedTable& table, const Preview& preview);

    /// Makes the selected columns a group of dummies, or ends the group that they are.
    void toggleDummies();

signals:
    void edited();
    void refused(const QString& why);

private:
    class Columns;
    Columns* columns_;
    Reading& reading_;
};

} // namespace ballast
