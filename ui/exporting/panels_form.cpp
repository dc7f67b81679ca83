#include "ui/exporting/export_form.h"

#include "core/evaluate/grid.h"
#include "core/io/files.h"
#include "core/results/panel_result.h"
#include "core/scene/files/open.h"
#include "core/scene/scene_sliders.h"
#include "core/tables/toys/toys.h"
#include "ui/controls/banner.h"
#include "ui/controls/file_dialogs.h"
#include "ui/exporting/form_parts.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/theme.h"
#include "ui/look/widgets.h"
#include "ui/state/live_results.h"

#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace ballast {
namespace {

QString nameOfData(const DataSpec& data) {
    const auto* const table = std::get_if<SharedTable>(&data.source);
    if (const Component* const toy = data.toy()) {
        return qt(findToy(toy->id).name);
    }
    return table ? qt((*table)->name) : "A painting";
}

class PanelsForm : public ExportForm {
public:
    PanelsForm(Document& document, const LiveResults& live, Banner& banner)
        : document_(document), live_(live), banner_(banner), data_(makeForm(*new QWidget)),
          chart_(makeFigureForm(document)), column_(new QWidget) {
        QLineEdit* const layout = makeValueBox(
            document, "Layout",
            [](const Scene& scene) {
                return scene.figure.layout == PanelCounts() ? ""
                                                            : formatLayout(scene.figure.layout);
            },
            [](Scene& scene, const std::string& text) {
                scene.figure.layout = parseLayout(text.empty() ? "auto" : text);
            });
        layout->setPlaceholderText("Auto, or rows by columns: 2x3");
        QFormLayout* const ofColumn = makeForm(*column_);
        for (const auto& [name, field] : {std::pair("Column", &FigureSettings::chartColumn),
                                          std::pair("Class", &FigureSettings::chartClass)}) {
            QLineEdit* const box = makeWordsBox(document, name, field);
            box->setPlaceholderText("The first in the Features chart");
            ofColumn->addRow(name, box);
        }

        QFormLayout* const form = makeForm(*this);
        form->addRow("Layout", layout);
        form->addRow("Rows", makeSide(sides_[0], "Rows"));
        form->addRow("Columns", makeSide(sides_[1], "Columns"));
        form->addRow("Data sets", makeAddButton());
        form->addRow(data_->parentWidget());
        form->addRow(
            remarkLabel("Each data set gets a row, and each of the window's panels a column. "
                        "Rows and columns can vary a setting instead."));
        form->addRow(chart_);
        form->addRow(column_);
        connect(&opening_, &Job::failed, this,
                [this](const QString& why) { banner_.showError(why); });
    }

    void refresh(const Scene& scene, const PageDraft::Drawn* /*drawn*/) override {
        for (const Side& side : sides_) {
            const std::string& text = scene.figure.*side.field;
            side.what->setCurrentIndex(side.what->findData(qt(keyOf(text))));
            side.values->setEnabled(!text.empty() && text != varying::data &&
                                    text != varying::method);
        }
        listData(scene.figure.moreData);
        const ChartSource chart = chartSourceOf(scene.figure);
        chart_->showSettings(contentParameters(), scene.figure.values, {},
                             [&](const Parameter& parameter) {
                                 return parameter.key != chartOnKey.name || chart.isOfScores();
                             });
        column_->setVisible(chart.kind == ChartKind::Features);
    }

private:
    struct Side {
        std::string FigureSettings::*field;
        QComboBox* what = nullptr;
        QWidget* values = nullptr;
    };

    QLayout* makeSide(Side& side, const QString& name) {
        side.what = narrowComboBox(name);
        side.what->addItem("As usual", "");
        side.what->addItem("Data sets", varying::data);
        side.what->addItem("Methods", varying::method);
        for (const SceneSlider& slider : slidersOf(document_.scene())) {
            if (side.what->findData(qt(slider.entry.key)) < 0) {
                side.what->addItem(qt(slider.entry.label()), qt(slider.entry.key));
            }
        }
        side.what->addItem("Stages of How it works", qt(stageParameter().key));
        side.what->addItem("Seed", qt(seedParameter().key));
        const auto field = side.field;
        connect(side.what, &QComboBox::activated, this, [this, box = side.what, field] {
            const std::string text = firstValuesOf(box->currentData().toString().toStdString());
            document_.edit([&](Scene& scene) { scene.figure.*field = text; });
        });
        side.values = makeValueBox(
            document_, name + " values",
            [field](const Scene& scene) {
                return qt(scene.figure.*field).section('=', 1).toStdString();
            },
            [field](Scene& scene, const std::string& text) {
                scene.figure.*field = keyOf(scene.figure.*field) + '=' + text;
            });
        side.values->setToolTip("Values such as 1,5,20, or a range such as 1:1000");
        return hbox({{side.what, 1}, {side.values, 1}});
    }

    /// Three values of the parameter to start from, as "KEY=A,B,C".
    std::string firstValuesOf(const std::string& key) const {
        if (key == stageParameter().key) {
            return key + "=1,2,3,4,5";
        }
        const std::vector<SceneSlider> sliders = slidersOf(document_.scene());
        const auto slider =
            std::ranges::find(sliders, key, [](const SceneSlider& one) { return one.entry.key; });
        if (slider == sliders.end()) {
            return key == seedParameter().key ? key + "=1,2,3" : key;
        }
        const Parameter& parameter = *slider->entry.parameter;
        std::vector<std::string> values = idsOf(parameter.choices);
        if (parameter.multiples) {
            values = {"0.1x", "1x", "10x"};
        } else if (values.empty()) {
            const SharedResult result = slider->panel ? live_.result(*slider->panel) : nullptr;
            const std::optional<double> automatic =
                result && parameter.scale == Parameter::Scale::Log
                    ? result->resampling.automatic(slider->entry)
                    : std::nullopt;
            std::ranges::transform(valuesBetween(parameter,
                                                 automatic ? Range{*automatic / 10, *automatic * 10}
                                                           : parameter.slider,
                                                 3),
                                   std::back_inserter(values), formatValue);
        }
        values.resize(std::min<std::size_t>(values.size(), 3));
        return key + '=' + joined(values, ",");
    }

    QWidget* makeAddButton() {
        QPushButton* const button = pushButton("Add a data set", {});
        auto* const menu = new QMenu(button);
        menu->addAction("A file or a scene…", this, [this] {
            askForFileToOpen(*window(), "Add a data set",
                             [this](const QString& path) { addFile(path); });
        });
        menu->addSeparator();
        for (const Toy& toy : toys()) {
            menu->addAction(qt(toy.name), this, [this, &toy] {
                document_.edit(
                    [&](Scene& scene) { scene.figure.moreData.push_back(toyData({toy.id})); });
            });
        }
        button->setMenu(menu);
        return button;
    }

    void addFile(const QString& path) {
        banner_.follow(opening_, "Opening " + QFileInfo(path).fileName());
        opening_.start([this, name = QFileInfo(path).absoluteFilePath().toStdString()](
                           const Progress& progress) {
            const Opened opened = openData(name, {}, progress);
            const DataSpec& data = opened.scene.data;
            return [this, name, data, table = prepare(data, 0, {progress.stop})->table,
                    isWhole = opened.isWhole] {
                if (!isWhole) {
                    document_.addFigureSource({name, {}, table});
                }
                document_.edit([&](Scene& scene) { scene.figure.moreData.push_back(data); });
            };
        });
    }

    void listData(const std::vector<DataSpec>& all) {
        if (std::exchange(listed_, all) == all) {
            return;
        }
        clearForm(*data_);
        for (Index i = 0; i < std::ssize(all); ++i) {
            QToolButton* const remove =
                iconButton("remove", "Remove " + nameOfData(all[i]), [this, i] {
                    document_.edit([i](Scene& scene) {
                        scene.figure.moreData.erase(scene.figure.moreData.begin() + i);
                    });
                });
            data_->addRow(remove, plainLabel(nameOfData(all[i])));
        }
    }

    Document& document_;
    const LiveResults& live_;
    Banner& banner_;
    std::array<Side, 2> sides_{{{&FigureSettings::gridRows}, {&FigureSettings::gridColumns}}};
    QFormLayout* data_;
    std::vector<DataSpec> listed_;
    ParameterForm* chart_;
    QWidget* column_;
    Job opening_;
};

} // namespace

ExportForm* makePanelsForm(Document& document, const LiveResults& live, Banner& banner) {
    return new PanelsForm(document, live, banner);
}

} // namespace ballast
