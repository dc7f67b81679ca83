#include "ui/controls/rows_view.h"

#include "core/report/resampled_csv.h"
#include "core/results/point_story.h"
#include "ui/figure/model/plane_points.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QEvent>
#include <QHeaderView>
#include <QScrollBar>

namespace ballast {

class RowsView::Rows : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    const Indices& rows() const { return rows_; }
    const std::vector<std::string>& names() const { return names_; }

    void reset(SharedWorkspace workspace, std::shared_ptr<const Resampling> resampling,
               Indices rows, CsvOptions options) {
        beginResetModel();
        cells_.reset();
        known_.clear();
        workspace_ = std::move(workspace);
        resampling_ = std::move(resampling);
        rows_ = std::move(rows);
        if (workspace_) {
            cells_.emplace(*workspace_, *resampling_, options);
        }
        names_ = cells_ ? cells_->header() : std::vector<std::string>();
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(names_.size());
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (role != Qt::DisplayRole ||
            section >= (orientation == Qt::Horizontal ? columnCount({}) : rowCount({}))) {
            return {};
        }
        return orientation == Qt::Horizontal
                   ? qt(names_[section]).simplified().left(40)
                   : qt(nameOfRow(*workspace_, rows_[section])).remove("point ");
    }

    QVariant data(const QModelIndex& index, int role) const override {
        const Index row = rows_[index.row()];
        if (role == Qt::BackgroundRole) {
            const Style style = screenStyle();
            return blend(style.background(), style.colour(inkOf(row)), 0.12);
        }
        if (role == Qt::ForegroundRole) {
            return screenStyle().colour(resampling_->isRemoved(row) ? Ink::Faint : Ink::Text);
        }
        if (role == Qt::ToolTipRole && resampling_->isRemoved(row)) {
            return "Removed by a step, and not written";
        }
        return role == Qt::DisplayRole
                   ? qt(readableCell(cellsOf(row)[index.column()])).simplified().left(60)
                   : QVariant();
    }

private:
    Ink inkOf(Index row) const {
        const Dataset& data = workspace_->working;
        return data.keepsClassesApart()
                   ? classLook(data.placeOf(resampling_->labelOf(data, row))).ink
                   : kindOfRow(data, row);
    }

    const std::vector<std::string>& cellsOf(Index row) const {
        constexpr std::size_t mostKept = 200;
        if (!known_.contains(row)) {
            if (known_.size() > mostKept) {
                known_.clear();
            }
            known_[row] = (*cells_)[row];
        }
        return known_[row];
    }

    SharedWorkspace workspace_;
    std::shared_ptr<const Resampling> resampling_;
    std::optional<ResampledRows> cells_;
    Indices rows_;
    std::vector<std::string> names_;
    mutable std::map<Index, std::vector<std::string>> known_;
};

RowsView::RowsView(const QString& name) : rows_(new Rows(this)) {
    named(this, name);
    setModel(rows_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setWordWrap(false);
    setHorizontalScrollMode(ScrollPerPixel);
    fitToFont();
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setResizeContentsPrecision(20);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [this](const QItemSelection& selected) {
                if (!marking_ && !selected.isEmpty()) {
                    emit chosen(rows_->rows()[selected.front().top()]);
                }
            });
}

void RowsView::fitToFont() {
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    // A synthetic number may be longer than the real ones that the widths are taken from.
    horizontalHeader()->setMinimumSectionSize(fontMetrics().horizontalAdvance("−0.0000000"));
}

void RowsView::changeEvent(QEvent* event) {
    QTableView::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        fitToFont();
    }
}

void RowsView::showRows(SharedWorkspace workspace, std::shared_ptr<const Resampling> resampling,
                        Indices rows, CsvOptions options) {
    const std::vector<std::string> before = rows_->names();
    const int top = verticalScrollBar()->value();
    rows_->reset(std::move(workspace), std::move(resampling), std::move(rows), options);
    if (rows_->names() != before && before.size() + rows_->names().size() < 500) {
        resizeColumnsToContents();
    }
    // The user's place stays while a slider changes the rows.
    updateGeometries();
    verticalScrollBar()->setValue(top);
}

void RowsView::showNone() {
    rows_->reset(nullptr, nullptr, {}, {});
}

void RowsView::scrollToRow(Index place) {
    scrollTo(rows_->index(static_cast<int>(place), std::max(columnAt(0), 0)), PositionAtTop);
}

void RowsView::markRow(std::optional<Index> row) {
    const Indices& rows = rows_->rows();
    const auto found = std::ranges::lower_bound(rows, row.value_or(-1));
    marking_ = true;
    if (found == rows.end() || *found != row) {
        clearSelection();
    } else {
        const QModelIndex index =
            rows_->index(static_cast<int>(found - rows.begin()), std::max(columnAt(0), 0));
        setCurrentIndex(index);
        scrollTo(index);
    }
    marking_ = false;
}

} // namespace ballast
