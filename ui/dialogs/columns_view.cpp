#include "ui/dialogs/columns_view.h"

#include "core/tables/columns/column_kinds.h"
#include "ui/controls/small_histogram.h"
#include "ui/look/choice_box.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace ballast {
namespace {

enum ColumnDetail {
    NameDetail,
    ValuesDetail,
    KindDetail,
    MissingDetail,
    CodesDetail,
    RemarkDetail,
    DetailCount
};

/// Edits a kind in a list that opens at once.
class KindDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& /*index*/) const override {
        QComboBox* const box = makeChoiceBox("Kind", kindChoices, [](ColumnKind /*kind*/) {});
        box->setParent(parent);
        connect(box, &QComboBox::activated, this, [self = const_cast<KindDelegate*>(this), box] {
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        QMetaObject::invokeMethod(box, &QComboBox::showPopup, Qt::QueuedConnection);
        return box;
    }
};

} // namespace

class ColumnsView::Columns : public QAbstractTableModel {
public:
    Columns(Reading& reading, ColumnsView& view)
        : QAbstractTableModel(&view), reading_(reading), view_(view) {}

    const std::string& nameOf(int column) const { return table_->columns[column].name; }

    void show(const SharedTable& table, const Preview& preview) {
        const bool isNew = table != table_;
        if (isNew) {
            beginResetModel();
            table_ = table;
            uses_.assign(table ? table->columns.size() : 0, {});
            reasons_.clear();
        }
        label_ = preview.label;
        if (!preview.columns.empty() && preview.columns.size() == uses_.size()) {
            uses_ = preview.columns;
            reasons_.clear();
            for (const IgnoredColumn& ignored : preview.ignored) {
                reasons_[ignored.column] = ignored.reason;
            }
        }
        histograms_.clear();
        if (isNew) {
            endResetModel();
        } else if (!uses_.empty()) {
            emit dataChanged(index(0, 0), index(rowCount({}) - 1, DetailCount - 1));
        }
    }

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(uses_.size());
    }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : DetailCount;
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        constexpr std::array<std::array<const char*, 2>, DetailCount> headings{
            {{"Column", "Untick it to leave it out. Double-click to rename it"},
             {"Values", "How they are spread"},
             {"Kind",
              "Synthetic rows hold only values that are possible for it. Click to change it"},
             {"Gaps", "Missing cells"},
             {"Codes, order", "Of a number: codes such as 999, which are never averaged. Of "
                              "ordinal text: its values from low to high. Double-click to edit"},
             {"", ""}}};
        const bool known =
            orientation == Qt::Horizontal && (role == Qt::DisplayRole || role == Qt::ToolTipRole);
        return known ? headings.at(section).at(role == Qt::DisplayRole ? 0 : 1) : QVariant();
    }

    Qt::ItemFlags flags(const QModelIndex& at) const override {
        Qt::ItemFlags all = QAbstractTableModel::flags(at);
        const bool isLabel = at.row() == label_;
        all.setFlag(Qt::ItemIsUserCheckable, at.column() == NameDetail && !isLabel);
        all.setFlag(Qt::ItemIsEditable,
                    at.column() == NameDetail ||
                        (!isLabel && (at.column() == KindDetail || at.column() == CodesDetail)));
        return all;
    }

    QVariant data(const QModelIndex& at, int role) const override {
        const int column = at.row();
        if (role == Qt::CheckStateRole && at.column() == NameDetail && column != label_) {
            return isUsed(column) ? Qt::Checked : Qt::Unchecked;
        }
        if (role == Qt::DecorationRole && at.column() == ValuesDetail) {
            return histogramOf(column);
        }
        if (role == Qt::ForegroundRole && !isUsed(column)) {
            return view_.palette().color(QPalette::Disabled, QPalette::Text);
        }
        const QString text = textOf(column, at.column());
        if (role == Qt::ToolTipRole && !text.isEmpty()) {
            return plainTip(text);
        }
        if (role == Qt::DisplayRole && at.column() == KindDetail && column != label_) {
            return text + " ▾";
        }
        return role == Qt::DisplayRole || role == Qt::EditRole ? text : QVariant();
    }

    bool setData(const QModelIndex& at, const QVariant& value, int role) override {
        if (role == Qt::EditRole && value.toString() == textOf(at.row(), at.column())) {
            return false;
        }
        try {
            ColumnChoice choice = choiceOf(at.row());
            role == Qt::CheckStateRole ? use(at.row(), value.toInt() == Qt::Checked, choice)
                                       : write(at, value.toString().trimmed(), choice);
            store(at.row(), choice);
        } catch (const InputError& error) {
            emit view_.refused(qt(capitalised(error.what())));
            return false;
        }
        emit dataChanged(at.siblingAtColumn(0), at.siblingAtColumn(DetailCount - 1));
        emit view_.edited();
        return true;
    }

private:
    ColumnChoice choiceOf(int column) const {
        const auto found = reading_.columns.find(nameOf(column));
        return found == reading_.columns.end() ? ColumnChoice() : found->second;
    }

    void store(int column, const ColumnChoice& choice) {
        reading_.columns[nameOf(column)] = choice;
        std::erase_if(reading_.columns,
                      [](const auto& entry) { return entry.second == ColumnChoice(); });
    }

    bool isUsed(int column) const {
        const std::optional<ColumnKind> kind = choiceOf(column).kind;
        return kind ? makesFeatures(*kind) : !reasons_.contains(column);
    }

    void use(int column, bool wanted, ColumnChoice& choice) {
        if (!wanted || choice.kind) {
            choice.kind = wanted ? std::nullopt : std::optional(ColumnKind::Unused);
            reasons_.erase(column);
        } else if (makesFeatures(uses_[column].kind)) {
            choice.kind = uses_[column].kind;
        } else {
            const ParsedColumn parsed(table_->columns[column].cells);
            choice.kind = parsed.isNumeric() ? kindOfNumbers(parsed.values) : ColumnKind::Nominal;
        }
    }

    void write(const QModelIndex& at, const QString& text, ColumnChoice& choice) const {
        if (at.column() == NameDetail) {
            choice.name = text.toStdString() == nameOf(at.row()) ? "" : text.toStdString();
        } else if (at.column() == KindDetail) {
            choice.kind =
                std::ranges::find(kindChoices, text.toStdString(), &Named<ColumnKind>::label)
                    ->value;
            choice.order.clear();
        } else if (uses_[at.row()].order.empty()) {
            choice.codes = withCodes({}, text.toStdString());
        } else {
            choice.kind = ColumnKind::Ordinal;
            choice.order = split(text.toStdString(), ',');
        }
    }

    QString textOf(int column, int detail) const {
        const ColumnUse& known = uses_[column];
        const ColumnChoice choice = choiceOf(column);
        switch (detail) {
        case NameDetail:
            return qt(choice.name.empty() ? nameOf(column) : choice.name).simplified();
        case KindDetail:
            return column == label_
                       ? "Label"
                       : qt(kindChoices
                                .at(static_cast<std::size_t>(choice.kind.value_or(known.kind)))
                                .label);
        case MissingDetail:
            return known.missing > 0 ? QString::number(known.missing) : "";
        case CodesDetail:
            return qt(known.order.empty() ? formatCodes(choice.codes.value_or(known.codes))
                                          : joined(known.order));
        case RemarkDetail:
            if (reasons_.contains(column)) {
                return qt(reasons_.at(column));
            }
            return known.group.empty() ? "" : qt("a dummy of " + known.group);
        default:
            return {};
        }
    }

    QPixmap histogramOf(int column) const {
        if (!histograms_.contains(column)) {
            const Ink ink = column == label_ ? Ink::Minority : Ink::Blue;
            histograms_[column] =
                smallHistogram({{outlineOf(table_->columns[column], uses_[column]),
                                 screenStyle().colour({.ink = ink, .strength = 0.7})}});
        }
        return histograms_[column];
    }

    Reading& reading_;
    ColumnsView& view_;
    SharedTable table_;
    std::optional<Index> label_;
    std::vector<ColumnUse> uses_;
    /// Why a column is left out.
    std::map<Index, std::string> reasons_;
    mutable std::map<int, QPixmap> histograms_;
};

ColumnsView::ColumnsView(Reading& reading)
    : columns_(new Columns(reading, *this)), reading_(reading) {
    named(this, "Features");
    setModel(columns_);
    setItemDelegateForColumn(KindDetail, new KindDelegate(this));
    setSelectionBehavior(SelectRows);
    setEditTriggers(DoubleClicked | EditKeyPressed);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(
        std::max(fontMetrics().height(), smallHistogramSize.height()) + 4);
    horizontalHeader()->setStretchLastSection(true);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    const int letter = fontMetrics().horizontalAdvance('x');
    int detail = 0;
    for (const int width :
         {25 * letter, smallHistogramSize.width() + 12, 18 * letter, 7 * letter, 14 * letter}) {
        setColumnWidth(detail++, width);
    }
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& at) {
        if (at.column() == KindDetail && at.flags().testFlag(Qt::ItemIsEditable) &&
            state() != EditingState) {
            edit(at);
        }
    });
}

void ColumnsView::showColumns(const SharedTable& table, const Preview& preview) {
    columns_->show(table, preview);
}

void ColumnsView::toggleDummies() {
    std::vector<std::string> group;
    for (int column = 0; column < model()->rowCount(); ++column) {
        if (selectionModel()->isRowSelected(column)) {
            group.push_back(columns_->nameOf(column));
        }
    }
    if (group.size() < 2) {
        emit refused("Select the flags that belong together, with Ctrl or Shift.");
        return;
    }
    if (std::erase(reading_.dummies, group) == 0) {
        reading_.dummies.push_back(group);
    }
    emit edited();
}

} // namespace ballast
