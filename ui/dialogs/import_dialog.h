#pragma once

#include "core/io/readers/dialect.h"
#include "core/tables/preview.h"
#include "ui/jobs/job.h"

#include <QDialog>

class QPlainTextEdit;
class QPushButton;
class QTableWidget;

namespace ballast {

class ClassChooser;
class ColumnsView;

/// Shows how a table is read, with the guesses filled in, and lets the user change them.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    /// Reads the file again in another dialect. Runs off the GUI thread.
    using Reread = std::function<SharedTable(const Dialect&, const Progress&)>;

    /// If `data` holds a null table, `reread` is tried first. Without `reread`, the dialect is
    /// fixed.
    ImportDialog(DataSpec data, Reread reread, const Dialect& dialect, QWidget* parent);

    /// The data with the choices made. Not null once the dialog is accepted.
    const SharedWorkspace& workspace() const { return preview_.workspace; }
    const Dialect& dialect() const { return dialect_; }
    bool isBusy() const { return job_.isRunning(); }

private:
    void reread();
    void recompute();
    void refuse(const QString& why);
    void showTable();
    void showPreview();
    void tintRows();
    const SharedTable& table() const { return std::get<SharedTable>(data_.source); }

    DataSpec data_;

    Reread reread_;
    Dialect dialect_;
    Preview preview_;
    Job job_;
    ClassChooser* classes_;
    ColumnsView* columns_;
    QTableWidget* rows_;
    QPlainTextEdit* notes_;
    QPushButton* accept_ = nullptr;
};

} // namespace ballast
