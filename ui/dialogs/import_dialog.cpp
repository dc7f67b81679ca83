#include "ui/dialogs/import_dialog.h"

#include "core/tables/columns/column_roles.h"
#include "ui/controls/choice_box.h"
#include "ui/controls/theme.h"
#include "ui/dialogs/class_chooser.h"
#include "ui/dialogs/columns_view.h"
#include "ui/dialogs/dialect_form.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>

namespace ballast {
namespace {

constexpr Index mostRowsShown = 50;
constexpr Index mostColumnsShown = 200;

/// The same choices, each under its column's exact name, as the dialog keeps them.
void nameColumnsExactly(const Table& table, Reading& reading) {
    const std::vector<ColumnChoice> choices = choicesByColumn(table, reading);
    reading.columns.clear();
    for (std::size_t i = 0; i < choices.size(); ++i) {
        if (choices[i] != ColumnChoice()) {
            reading.columns[table.columns[i].name] = choices[i];
        }
    }
}

} // namespace

ImportDialog::ImportDialog(DataSpec data, Reread rereadFile, const Dialect& dialect,
                           QWidget* parent)
    : QDialog(parent), data_(std::move(data)), reread_(std::move(rereadFile)),
      classes_(new ClassChooser(data_.reading)), columns_(new ColumnsView(data_.reading)),
      rows_(new QTableWidget), notes_(new QPlainTextEdit) {
    setWindowTitle("Label and features");
    resize(1040, 660);
    for (const auto& [widget, name] : std::initializer_list<std::pair<QWidget*, const char*>>{
             {rows_, "First rows"}, {notes_, "Notes"}}) {
        widget->setObjectName(name);
        widget->setAccessibleName(name);
    }
    rows_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    rows_->setSelectionMode(QAbstractItemView::NoSelection);
    rows_->setTabKeyNavigation(false);
    rows_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    notes_->setReadOnly(true);
    notes_->setTabChangesFocus(true);
    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    accept_ = buttons->button(QDialogButtonBox::Ok);
    accept_->setObjectName("OK");
    QPushButton* const dummies =
        buttons->addButton("Group as dummies", QDialogButtonBox::ResetRole);
    dummies->setObjectName("dummies");
    dummies->setToolTip(plainTip(
        "Of the selected flags, each row has exactly one set. Press again to end the group."));

    auto* const side = new QVBoxLayout;
    side->addWidget(classes_, 1);
    side->addLayout(makeReadingForm());
    if (reread_) {
        dialect_ = new DialectForm(dialect, !table() || table()->format == "Excel");
        side->addWidget(dialect_);
        connect(dialect_, &DialectForm::changed, this, &ImportDialog::reread);
    }
    auto* const main = new QVBoxLayout;
    main->addWidget(rows_, 3);
    main->addWidget(columns_, 6);
    main->addWidget(notes_, 2);
    main->addWidget(buttons);
    for (QWidget* const part : std::initializer_list<QWidget*>{rows_, columns_, notes_}) {
        part->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    }
    auto* const both = new QHBoxLayout(this);
    both->addLayout(side, 1);
    both->addLayout(main, 3);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] {
        if (const std::optional<std::string> encoding = this->dialect().encoding) {
            QSettings().setValue("encoding", qt(*encoding));
        }
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(dummies, &QPushButton::clicked, columns_, &ColumnsView::toggleDummies);
    connect(classes_, &ClassChooser::edited, this, &ImportDialog::recompute);
    connect(classes_, &ClassChooser::refused, this, &ImportDialog::refuse);
    connect(columns_, &ColumnsView::edited, this, &ImportDialog::recompute);
    connect(columns_, &ColumnsView::refused, notes_, &QPlainTextEdit::setPlainText);
    connect(&job_, &Job::progressed, this,
            [this](int percent) { accept_->setText(QString("%1%").arg(percent)); });
    connect(&job_, &Job::failed, this, [this](const QString& message) {
        preview_ = {.error = message.toStdString()};
        data_.source = SharedTable();
        showTable();
        showPreview();
    });
    if (table()) {
        nameColumnsExactly(*table(), data_.reading);
        showTable();
        recompute();
    } else {
        reread();
    }
}

Dialect ImportDialog::dialect() const {
    return dialect_ ? dialect_->dialect() : Dialect();
}

QFormLayout* ImportDialog::makeReadingForm() {
    Reading& reading = data_.reading;
    QComboBox* const categories =
        makeChoiceBox("Text columns", textColumnChoices, [&](TextColumns choice) {
            reading.categories = choice;
            recompute();
        });
    QComboBox* const missing =
        makeChoiceBox("Missing cells", missingCellChoices, [&](MissingCells choice) {
            reading.missing = choice;
            recompute();
        });
    showChoice(categories, textColumnChoices, reading.categories);
    showChoice(missing, missingCellChoices, reading.missing);
    auto* const form = new QFormLayout;
    form->setVerticalSpacing(2);
    for (QComboBox* const box : {categories, missing}) {
        form->addRow(box->accessibleName(), box);
    }
    return form;
}

void ImportDialog::refuse(const QString& why) {
    job_.cancel();
    accept_->setEnabled(false);
    notes_->setPlainText(why);
}

void ImportDialog::reread() {
    accept_->setEnabled(false);
    data_.source = SharedTable();
    job_.start([this, read = reread_, dialect = dialect()](const Progress& progress) {
        return [this, table = read(dialect, progress)] {
            const Reading& before = data_.reading;
            data_ = tableData(table, {.categories = before.categories, .missing = before.missing});
            showTable();
            recompute();
        };
    });
}

void ImportDialog::recompute() {
    if (!table()) {
        return;
    }
    accept_->setEnabled(false);
    // The chosen axes may be gone.
    if (preview_.workspace || !preview_.error.empty()) {
        data_.axes.clear();
    }
    job_.start([this, data = data_](const Progress& progress) {
        return [this, preview = previewOf(data, progress)] {
            preview_ = preview;
            showPreview();
        };
    });
}

void ImportDialog::showTable() {
    const Table none;
    const Table& shown = table() ? *table() : none;
    if (table()) {
        setWindowTitle(qt(shown.name) + ": label and features");
    }
    rows_->setRowCount(static_cast<int>(std::min(shown.rows(), mostRowsShown)));
    rows_->setColumnCount(static_cast<int>(std::min(std::ssize(shown.columns), mostColumnsShown)));
    for (int column = 0; column < rows_->columnCount(); ++column) {
        rows_->setHorizontalHeaderItem(
            column, new QTableWidgetItem(qt(shown.columns[column].name).simplified().left(40)));
        for (int row = 0; row < rows_->rowCount(); ++row) {
            rows_->setItem(row, column,
                           new QTableWidgetItem(qt(shown.columns[column].cells[row]).left(40)));
            rows_->setVerticalHeaderItem(row,
                                         new QTableWidgetItem(QString::number(shown.lines[row])));
        }
    }
    rows_->resizeColumnsToContents();
}

void ImportDialog::tintRows() {
    for (int column = 0; column < rows_->columnCount(); ++column) {
        const bool left = std::ranges::count(preview_.ignored, column, &IgnoredColumn::column) > 0;
        for (int row = 0; row < rows_->rowCount(); ++row) {
            QTableWidgetItem& item = *rows_->item(row, column);
            item.setForeground(
                palette().color(left ? QPalette::Disabled : QPalette::Active, QPalette::Text));
            item.setBackground(blend(palette().color(QPalette::Base), 0xd55e00,
                                     column == preview_.label ? 0.15 : 0));
        }
    }
}

void ImportDialog::showPreview() {
    classes_->showClasses(table(), preview_);
    columns_->showColumns(table(), preview_);
    tintRows();
    notes_->setPlainText(qt(preview_.workspace ? joined(textsOf(preview_.notes), "\n• ")
                                               : "This cannot be used yet. " + preview_.error));
    accept_->setText("OK");
    accept_->setEnabled(preview_.workspace != nullptr);
}

} // namespace ballast
