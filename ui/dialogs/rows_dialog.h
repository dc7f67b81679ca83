#pragma once

#include "core/report/csv_options.h"
#include "core/results/rows/written_rows.h"
#include "ui/state/live_results.h"

#include <QDialog>

class QCheckBox;
class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace ballast {

class RowsView;

/// Shows the rows that an export would write, and what there is to warn of, and asks for a file.
class RowsDialog : public QDialog {
    Q_OBJECT

public:
    RowsDialog(const Document& document, const LiveResults& live, QWidget* parent);

    /// These two are set once the dialog is accepted.
    const std::shared_ptr<const WrittenRows>& rows() const { return rows_; }
    const QString& path() const { return path_; }
    CsvOptions options() const;
    bool isBusy() const { return job_.isRunning(); }

private:
    void follow();
    void showRows();
    void showObstacle(const QString& text);
    void copyMethodsText();
    void askForPath();

    const Document& document_;
    const LiveResults& live_;
    Job job_;
    /// What `rows_` is, or is about to be, made from.
    std::pair<SharedResult, Space> source_;
    std::shared_ptr<const WrittenRows> rows_;
    QString path_;
    QLabel* summary_;
    RowsView* table_;
    QPlainTextEdit* warnings_;
    QCheckBox* fromPlane_;
    QCheckBox* provenance_;
    QPushButton* write_ = nullptr;
    QPushButton* copy_ = nullptr;
};

} // namespace ballast
