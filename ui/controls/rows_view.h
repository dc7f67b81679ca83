#pragma once

#include "core/base/index.h"
#include "core/report/csv_options.h"
#include "core/tables/shared.h"

#include <QTableView>

#include <optional>

namespace ballast {

struct Resampling;

/// Real and synthetic rows in the table's own columns. Only those in sight are worked out.
class RowsView : public QTableView {
    Q_OBJECT

public:
    explicit RowsView(const QString& name);

    /// `rows` rise, and are in the resampling's numbering.
    void showRows(SharedWorkspace workspace, std::shared_ptr<const Resampling> resampling,
                  Indices rows, CsvOptions options = {});
    void showNone();

    /// By its place in the view.
    void scrollToRow(Index place);
    /// Selects a row of the resampling and brings it into sight, without `chosen`.
    void markRow(std::optional<Index> row);

signals:
    /// The user has picked this row of the resampling.
    void chosen(ballast::Index row);

protected:
    void changeEvent(QEvent* event) override;

private:
    void fitToFont();

    class Rows;
    Rows* rows_;
    bool marking_ = false;
};

} // namespace ballast
