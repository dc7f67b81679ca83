#include "ui/dialogs/dialect_form.h"

#include "ui/controls/choice_box.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>

namespace ballast {

template <typename Choices, typename Field>
void DialectForm::addChoice(const QString& name, const Choices& choices, Field& target) {
    std::vector<Named<Field>> all{{std::nullopt, "", "Guess"}};
    for (const auto& choice : choices) {
        all.push_back({choice.value, choice.id, choice.label});
    }
    QComboBox* const box = makeChoiceBox(name, all, [this, &target](const Field& choice) {
        target = choice;
        emit changed();
    });
    showChoice(box, all, target);
    form_->addRow(name, box);
}

void DialectForm::followText(QLineEdit& box, std::optional<std::string>& target) {
    box.setText(qt(target.value_or("")));
    connect(&box, &QLineEdit::textChanged, this, [this, &target](const QString& text) {
        // An entry of the list of encodings ends with its script.
        const std::string name = text.section(" — ", 0, 0).trimmed().toStdString();
        target = name.empty() ? std::nullopt : std::optional(name);
        emit changed();
    });
}

DialectForm::DialectForm(Dialect dialect, bool mayHaveParts)
    : dialect_(std::move(dialect)), form_(new QFormLayout(this)) {
    form_->setContentsMargins({});
    form_->setVerticalSpacing(2);
    auto* const encoding = new QComboBox;
    encoding->setObjectName("Encoding");
    encoding->setAccessibleName("Encoding");
    encoding->setEditable(true);
    encoding->setInsertPolicy(QComboBox::NoInsert);
    encoding->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    encoding->setMinimumContentsLength(16);
    encoding->addItems({"", "utf-8 — Unicode", "windows-1252 — Western",
                        "windows-1250 — Central European", "windows-1251 — Cyrillic",
                        "koi8-r — Cyrillic", "windows-1253 — Greek", "windows-1254 — Turkish",
                        "windows-1255 — Hebrew", "windows-1256 — Arabic", "shift_jis — Japanese",
                        "euc-jp — Japanese", "gb18030 — Chinese", "big5 — Chinese",
                        "euc-kr — Korean", "macintosh — old Mac"});
    encoding->lineEdit()->setPlaceholderText("Unicode");
    followText(*encoding->lineEdit(), dialect_.encoding);

    addChoice("Format", fileFormatChoices, dialect_.format);
    form_->addRow("Encoding", encoding);
    addChoice("Separator", separatorChoices, dialect_.separator);
    addChoice("Decimal mark", decimalChoices, dialect_.decimal);
    addChoice("Header", headerChoices, dialect_.header);
    for (const auto& [name, target] :
         {std::pair("Sheet", &dialect_.sheet), std::pair("File in archive", &dialect_.member)}) {
        if (mayHaveParts || *target) {
            auto* const box = new QLineEdit;
            box->setObjectName(name);
            form_->addRow(name, box);
            followText(*box, *target);
        }
    }
    auto* const transposed = new QCheckBox("Each sample is a column");
    transposed->setObjectName("transpose");
    transposed->setChecked(dialect_.transpose);
    form_->addRow(transposed);
    connect(transposed, &QCheckBox::clicked, this, [this](bool on) {
        dialect_.transpose = on;
        emit changed();
    });
}

} // namespace ballast
