#include "ui/dialogs/class_chooser.h"

#include "ui/look/choice_box.h"
#include "ui/look/widgets.h"

#include <QFormLayout>
#include <QLabel>
#include <QListWidget>

namespace ballast {
namespace {

constexpr Index mostClassesShown = 1000;
constexpr std::array classModes{Named<bool>{false, "", "A minority and the rest"},
                                Named<bool>{true, "", "Keep them apart"}};

} // namespace

ClassChooser::ClassChooser(Reading& reading)
    : reading_(reading), label_(narrowComboBox("Label column")),
      candidates_(named(new QLabel, "Other labels")),
      mode_(makeChoiceBox("Classes", classModes,
                          [this](bool apart) {
                              reading_.minority.clear();
                              reading_.classes =
                                  apart ? std::optional(std::vector<std::string>()) : std::nullopt;
                              emit edited();
                          })),
      heading_(new QLabel), classes_(named(new QListWidget, "Minority classes")) {
    candidates_->setWordWrap(true);
    candidates_->setTextFormat(Qt::RichText);
    candidates_->setTextInteractionFlags(Qt::LinksAccessibleByMouse |
                                         Qt::LinksAccessibleByKeyboard);
    auto* const form = new QFormLayout;
    form->addRow("Label column", label_);
    setLayout(vbox({form, candidates_, mode_, heading_, classes_}, noMargins, 3));
    connect(label_, &QComboBox::activated, this, &ClassChooser::chooseLabel);
    connect(candidates_, &QLabel::linkActivated, this,
            [this](const QString& link) { chooseLabel(link.toInt()); });
    connect(classes_, &QListWidget::itemChanged, this, &ClassChooser::chooseClasses);
}

void ClassChooser::chooseLabel(int column) {
    if (!table_) {
        return;
    }
    const std::string& name = table_->columns[column].name;
    reading_.label = name;
    if (column != labelShown_) {
        reading_.minority.clear();
        reading_.classes.reset();
    }
    if (const auto choice = reading_.columns.find(name); choice != reading_.columns.end()) {
        choice->second.kind.reset();
    }
    emit edited();
}

void ClassChooser::chooseClasses() {
    std::vector<std::string> ticked;
    for (int i = 0; i < classes_->count(); ++i) {
        if (classes_->item(i)->checkState() == Qt::Checked) {
            ticked.push_back(names_[i]);
        }
    }
    if (ticked.empty()) {
        emit refused(keepsApart() ? "Tick the classes that take part."
                                  : "Tick the class, or the classes, that are the minority.");
        return;
    }
    if (keepsApart()) {
        reading_.classes = ticked == names_ ? std::vector<std::string>() : ticked;
    } else {
        reading_.minority = ticked;
    }
    emit edited();
}

void ClassChooser::showCandidates(const Preview& preview) {
    const bool asks = !preview.guess.rivals.empty() && !reading_.label;
    QStringList links;
    for (const Index column : preview.guess.candidates) {
        if ((asks || column != preview.label) && links.size() < 3) {
            links << QString("<a href='%1'>%2</a>")
                         .arg(QString::number(column),
                              label_->itemText(static_cast<int>(column)).left(30).toHtmlEscaped());
        }
    }
    candidates_->setText(
        (asks ? "<b>⚠ Which is the label?</b> It is close between " : "Runners-up: ") +
        links.join(", "));
    candidates_->setVisible(!links.isEmpty());
}

void ClassChooser::showClasses(const SharedTable& table, const Preview& preview) {
    if (std::exchange(table_, table) != table) {
        label_->clear();
        for (std::size_t i = 0; table && i < table->columns.size(); ++i) {
            label_->addItem(qt(table->columns[i].name).simplified());
        }
    }
    labelShown_ = preview.label;
    label_->setCurrentIndex(static_cast<int>(preview.label.value_or(-1)));
    showCandidates(preview);
    showChoice(mode_, classModes, keepsApart());
    mode_->setVisible(preview.classes.size() > 2 || keepsApart());
    heading_->setText(keepsApart() ? "Classes that take part" : "Minority classes");

    // The user's place in the list stays.
    const QSignalBlocker silence(classes_);
    const int current = classes_->currentRow();
    const int top = classes_->indexAt({1, 1}).row();
    classes_->clear();
    names_.clear();
    for (Index i = 0; i < std::min(std::ssize(preview.classes), mostClassesShown); ++i) {
        const ClassSummary& entry = preview.classes[i];
        const QString text = qt(entry.name + " — " + counted(entry.rows, "row"));
        auto* const item = new QListWidgetItem(text.simplified(), classes_);
        item->setCheckState((keepsApart() ? entry.takesPart : entry.minority) ? Qt::Checked
                                                                              : Qt::Unchecked);
        item->setToolTip(plainTip(text));
        names_.push_back(entry.name);
    }
    classes_->setCurrentRow(current);
    classes_->scrollToItem(classes_->item(top), QAbstractItemView::PositionAtTop);
}

} // namespace ballast
