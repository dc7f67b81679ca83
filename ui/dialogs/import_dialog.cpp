#include "ui/dialogs/import_dialog.h"

#include "core/base/lists.h"
#include "core/tables/columns/column_roles.h"
#include "ui/dialogs/class_chooser.h"
#include "ui/dialogs/columns_view.h"
#include "ui/look/choice_box.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTableWidget>
#include <QWidget>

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

using OnChange = std::function<void()>;

/// Adds a combo box that shows and edits `field`.
template <typename Choices, typename Field>
void addChoiceRow(QFormLayout& form, const QString& name, const Choices& choices, Field& field,
                  const OnChange& onChange) {
    QComboBox* const box = makeChoiceBox(name, choices, [&field, onChange](const Field& choice) {
        field = choice;
        onChange();
    });
    showChoice(box, choices, field);
    form.addRow(name, box);
}

QFormLayout* makeReadingForm(Reading& reading, const OnChange& onChange) {
    auto* const form = new QFormLayout;
    form->setVerticalSpacing(2);
    addChoiceRow(*form, "Text columns", textColumnChoices, reading.categories, onChange);
    addChoiceRow(*form, "Missing cells", missingCellChoices, reading.missing, onChange);
    return form;
}

void bindText(QLineEdit& box, std::optional<std::string>& field, const OnChange& onChange) {
    box.setText(qt(field.value_or("")));
    QObject::connect(&box, &QLineEdit::textChanged, &box, [&field, onChange](const QString& text) {
        // An entry of the list of encodings ends with its script.
        const std::string name = text.section(" — ", 0, 0).trimmed().toStdString();
        field = name.empty() ? std::nullopt : std::optional(name);
        onChange();
    });
}

/// Settles what is ambiguous in a file: its format, encoding, separator and the like.
/// `mayHaveParts` shows the boxes for a workbook's sheet and an archive's file.
QWidget* makeDialectForm(Dialect& dialect, bool mayHaveParts, const OnChange& onChange) {
    auto* const form = new QFormLayout;
    form->setContentsMargins({});
    form->setVerticalSpacing(2);
    const auto addGuessed = [&]<typename Field>(const QString& name, const auto& choices,
                                                Field& field) {
        std::vector<Named<Field>> all{{std::nullopt, "", "Guess"}};
        for (const auto& choice : choices) {
            all.push_back({choice.value, choice.id, choice.label});
        }
        addChoiceRow(*form, name, all, field, onChange);
    };
    QComboBox* const encoding = narrowComboBox("Encoding");
    encoding->setEditable(true);
    encoding->setInsertPolicy(QComboBox::NoInsert);
    encoding->setMinimumContentsLength(16);
    encoding->addItems({"", "utf-8 — Unicode", "windows-1252 — Western",
                        "windows-1250 — Central European", "windows-1251 — Cyrillic",
                        "koi8-r — Cyrillic", "windows-1253 — Greek", "windows-1254 — Turkish",
                        "windows-1255 — Hebrew", "windows-1256 — Arabic", "shift_jis — Japanese",
                        "euc-jp — Japanese", "gb18030 — Chinese", "big5 — Chinese",
                        "euc-kr — Korean", "macintosh — old Mac"});
    encoding->lineEdit()->setPlaceholderText("Unicode");
    bindText(*encoding->lineEdit(), dialect.encoding, onChange);

    addGuessed("Format", fileFormatChoices, dialect.format);
    form->addRow("Encoding", encoding);
    addGuessed("Separator", separatorChoices, dialect.separator);
    addGuessed("Decimal mark", decimalChoices, dialect.decimal);
    addGuessed("Header", headerChoices, dialect.header);
    for (const auto& [name, field] :
         {std::pair("Sheet", &dialect.sheet), std::pair("File in archive", &dialect.member)}) {
        if (mayHaveParts || *field) {
            auto* const box = new QLineEdit;
            box->setObjectName(name);
            form->addRow(name, box);
            bindText(*box, *field, onChange);
        }
    }
    auto* const transposed = new QCheckBox("Each sample is a column");
    transposed->setObjectName("transpose");
    transposed->setChecked(dialect.transpose);
    form->addRow(transposed);
    QObject::connect(transposed, &QCheckBox::clicked, transposed, [&dialect, onChange](bool on) {
        dialect.transpose = on;
        onChange();
    });
    return widgetWith(form);
}

} // namespace

ImportDialog::ImportDialog(DataSpec data, Reread rereadFile, const Dialect& dialect,
                           QWidget* parent)
    : QDialog(parent), data_(std::move(data)), reread_(std::move(rereadFile)),
      dialect_(reread_ ? dialect : Dialect()), classes_(new ClassChooser(data_.reading)),
      columns_(new ColumnsView(data_.reading)), rows_(named(new QTableWidget, "First rows")),
      notes_(named(new QPlainTextEdit, "Notes")) {
    setWindowTitle("Label and features");
    resize(1040, 660);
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

    QVBoxLayout* const side =
        vbox({{classes_, 1}, makeReadingForm(data_.reading, [this] { recompute(); })});
    if (reread_) {
        const bool mayHaveParts = !table() || table()->format == "Excel";
        side->addWidget(makeDialectForm(dialect_, mayHaveParts, [this] { reread(); }));
    }
    for (QWidget* const part : std::initializer_list<QWidget*>{rows_, columns_, notes_}) {
        part->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    }
    setLayout(hbox({{side, 1}, {vbox({{rows_, 3}, {columns_, 6}, {notes_, 2}, buttons}), 3}}));

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(this, &QDialog::accepted, this, [this] {
        if (dialect_.encoding) {
            QSettings().setValue("encoding", qt(*dialect_.encoding));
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

void ImportDialog::refuse(const QString& why) {
    job_.cancel();
    accept_->setEnabled(false);
    notes_->setPlainText(why);
}

void ImportDialog::reread() {
    accept_->setEnabled(false);
    data_.source = SharedTable();
    job_.start([this, read = reread_, dialect = dialect_](const Progress& progress) {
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
        const bool left = contains(preview_.ignored, column, &IgnoredColumn::column);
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
