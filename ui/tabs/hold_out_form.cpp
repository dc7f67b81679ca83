#include "ui/tabs/hold_out_form.h"

#include "core/scene/files/open.h"
#include "core/tables/workspace.h"
#include "ui/controls/file_dialogs.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace ballast {

HoldOutForm::HoldOutForm(Document& document, const LiveResults& live)
    : document_(document), live_(live),
      groups_(makeColumnBox("Group by", "All rows of a group, such as a patient, stay in one fold.",
                            &Grouping::groups)),
      pattern_(new QLineEdit), duplicates_(new QCheckBox("Keep duplicate rows together")),
      order_(makeColumnBox("Order by", "Trains on earlier rows, and tests on later ones.",
                           &Grouping::order)),
      testFile_(
          pushButton("test-data", {},
                     plainTip("Trains on all the open data, and scores on another file, which is "
                              "read with the same columns and classes."),
                     [this] { chooseTestFile(); })),
      error_(plainLabel()) {
    pattern_->setObjectName("group-pattern");
    pattern_->setPlaceholderText("the whole cell");
    pattern_->setToolTip(
        plainTip("A regular expression for the part of a cell that names its group, "
                 "such as S\\d+ for the S01 in phon_S01_3."));
    whenEdited(pattern_, [this] {
        attempt([text = pattern_->text().toStdString()](DataSpec& data, const Progress&) {
            data.reading.grouping.pattern = text;
        });
    });
    duplicates_->setObjectName("group-duplicates");
    connect(duplicates_, &QCheckBox::clicked, this, [this](bool on) {
        attempt([on](DataSpec& data, const Progress&) { data.reading.grouping.duplicates = on; });
    });
    testFile_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    error_->setObjectName("hold-out-error");

    auto* const form = new QFormLayout(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    form->addRow("Group by", groups_);
    form->addRow("Part of the cell", pattern_);
    form->addRow("", duplicates_);
    form->addRow("Order by", order_);
    form->addRow("Test file", testFile_);
    form->addRow(error_);
    error_->hide();

    connect(&checking_, &Job::failed, this, [this](const QString& message) {
        error_->setText("⚠ " + message);
        error_->show();
    });
    connect(&checking_, &Job::finished, this, &HoldOutForm::refresh);
    connect(&document, &Document::replacing, &checking_, &Job::cancel);
    followSignal(live, &LiveResults::updated, this, &HoldOutForm::refresh);
}

QComboBox* HoldOutForm::makeColumnBox(const QString& name, const QString& tip,
                                      std::string Grouping::*field) {
    auto* const box = narrowComboBox(name);
    box->setToolTip(plainTip(tip));
    connect(box, &QComboBox::activated, this, [this, box, field](int index) {
        const std::string column = box->itemData(index).toString().toStdString();
        attempt([field, column](DataSpec& data, const Progress&) {
            Grouping& grouping = data.reading.grouping;
            if (std::exchange(grouping.*field, column) != column && field == &Grouping::groups) {
                grouping.pattern.clear();
            }
        });
    });
    return box;
}

void HoldOutForm::chooseTestFile() {
    if (document_.scene().data.testTable) {
        attempt([](DataSpec& data, const Progress&) { data.testTable.reset(); });
        return;
    }
    askForFileToOpen(*window(), "Open the test data", [this](const QString& chosen) {
        document_.setTestPath(chosen.toStdString());
        attempt([path = chosen.toStdString(),
                 dialect = document_.source().dialect](DataSpec& data, const Progress& progress) {
            data.testTable = openSecondTable(path, dialect, progress);
        });
    });
}

void HoldOutForm::attempt(const Change& change) {
    error_->hide();
    checking_.start([this, change, before = document_.scene().data,
                     seed = document_.scene().seed](const Progress& progress) {
        DataSpec data = before;
        change(data, progress);
        const Index features = std::ssize(prepare(data, seed, progress)->selection.features);
        return [this, data, features] {
            const SharedWorkspace& shown = live_.workspace();
            document_.edit([&](Scene& scene) {
                scene.data.reading.grouping = data.reading.grouping;
                scene.data.testTable = data.testTable;
                if (!shown || std::ssize(shown->selection.features) != features) {
                    scene.view.reset();
                }
            });
        };
    });
}

void HoldOutForm::refresh() {
    const SharedWorkspace& workspace = live_.workspace();
    setEnabled(workspace && workspace->table->rows() > 0);
    if (!workspace || checking_.isRunning()) {
        return;
    }
    const DataSpec& data = workspace->spec;
    const Grouping& grouping = data.reading.grouping;
    const bool isNew = std::exchange(listed_, workspace->table) != workspace->table;
    for (QComboBox* const box : {groups_, order_}) {
        if (isNew) {
            box->clear();
            box->addItem(box == groups_ ? "An ID that repeats" : "Nothing", "");
            if (box == groups_) {
                box->addItem("Nothing", Grouping::byRow);
            }
            for (std::size_t i = 0; i < listed_->columns.size(); ++i) {
                box->addItem(qt(workspace->selection.columns[i].name).simplified(),
                             qt(listed_->columns[i].name));
            }
        }
        const std::string& column = box == groups_ ? grouping.groups : grouping.order;
        const bool isColumn = !column.empty() && column != Grouping::byRow;
        box->setCurrentIndex(box->findData(
            qt(isColumn ? listed_->columns[listed_->findColumn(column)].name : column)));
    }
    pattern_->setEnabled(!grouping.groupColumn().empty());
    if (!pattern_->isModified() && error_->isHidden()) {
        pattern_->setText(qt(grouping.pattern));
    }
    duplicates_->setChecked(grouping.duplicates);
    testFile_->setText(data.testTable ? "Remove " + qt(data.testTable->name).replace('&', "&&")
                                      : "Choose…");
}

} // namespace ballast
