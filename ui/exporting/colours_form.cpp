#include "ui/exporting/export_form.h"

#include "core/scene/files/figure_json.h"
#include "ui/controls/banner.h"
#include "ui/controls/file_dialogs.h"
#include "ui/exporting/form_parts.h"
#include "ui/figure/canvas/maths.h"
#include "ui/figure/model/qt_text.h"
#include "ui/figure/paint/paint_marks.h"
#include "ui/look/widgets.h"

#include <QColorDialog>
#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPainter>

namespace ballast {
namespace {

QIcon iconOf(const Mark& sample, const Style& style) {
    QPixmap key(QSizeF(1.9 * style.textSize, 1.2 * style.textSize)
                    .scaled(96, 96, Qt::KeepAspectRatio)
                    .toSize());
    key.fill(style.background());
    QPainter painter(&key);
    painter.scale(key.width() / (1.9 * style.textSize), key.width() / (1.9 * style.textSize));
    Mark shown = sample;
    shown.role = std::holds_alternative<HalfPlane>(sample.geometry) ? Role::ChartArea : sample.role;
    shown.look.strength = std::max(shown.look.strength, 0.8);
    Style heavy = style;
    heavy.markerSize = style.textSize;
    heavy.lineWidth = style.textSize / 10;
    paintKey(painter, shown, {0.1 * style.textSize, 0, 1.7 * style.textSize, 1.2 * style.textSize},
             heavy);
    return key;
}

QString nameOfPart(const StyledPart& part) {
    const bool isLayer = std::ranges::count(layerChoices, part.key, &Named<Layer>::id) > 0;
    return isLayer ? qt(findById(layerChoices, part.key, "layer").label)
                   : setLine(part.sample.legend, QFont()).flat();
}

class ColoursForm : public ExportForm {
public:
    ColoursForm(Document& document, Banner& banner)
        : document_(document), banner_(banner), palette_(makeFigureForm(document)),
          list_(named(new QListWidget, "Layers")) {
        list_->setIconSize({28, 18});
        setLayout(vbox({palette_, {list_, 1}, makeLookControls(), makeStyleButtons()}));
        connect(list_, &QListWidget::currentRowChanged, this, &ColoursForm::showChosen);
    }

    void refresh(const Scene& scene, const PageDraft::Drawn* drawn) override {
        palette_->showSettings(colourParameters(), scene.figure.values);
        if (drawn) {
            listParts(drawn->page);
        }
        showChosen();
    }

private:
    QWidget* makeLookControls() {
        controls_ = new QWidget;
        QLayout* const colour = hbox(
            {makeFieldBox("Colour", "colour"), pushButton("Choose…", [this] { askForColour(); })});
        marker_ = named(new QComboBox, "Marker");
        marker_->addItem("As it is");
        for (const Named<Symbol>& symbol : symbolChoices) {
            marker_->addItem(qt(capitalised(std::string(symbol.label))));
        }
        connect(marker_, &QComboBox::activated, this, [this](int entry) {
            editLook([entry](LayerLook& look) {
                look.marker =
                    entry > 0 ? std::optional(symbolChoices.at(entry - 1).value) : std::nullopt;
            });
        });
        QLineEdit* const opacity = makeFieldBox("Opacity", "opacity");
        opacity->setPlaceholderText("As it is, or up to 1");
        hide_ = pushButton("Leave out", [this] {
            editLook([this](LayerLook& look) {
                look.name = hide_->isChecked() ? std::optional<std::string>("") : std::nullopt;
            });
        });
        hide_->setCheckable(true);

        QFormLayout* const form = makeForm(*controls_);
        form->addRow("Colour", colour);
        form->addRow("Marker", marker_);
        form->addRow("Opacity", opacity);
        form->addRow("In the legend", hbox({makeFieldBox("Legend name", "legend-name"), hide_}));
        return controls_;
    }

    QLayout* makeStyleButtons() {
        const auto load = [this](const QString& path) {
            tryEdit(document_,
                    [&](Scene& scene) { applyStyleFile(path.toStdString(), scene.figure); });
        };
        const auto save = [this](const QString& path) {
            writeAndTell(path, document_, banner_,
                         [this] { return writeStyle(document_.scene().figure); });
        };
        QPushButton* const use = pushButton("Use a style…", [this, load] {
            askForFileToOpen(*window(), "Use a style", load, "Ballast styles (*.ballast-style)");
        });
        QPushButton* const keep = pushButton("Save style…", [this, save] {
            askForFileToWrite(*window(), "Save the style", document_.baseName(),
                              {"Ballast style (*.ballast-style)"}, save);
        });
        QPushButton* const reset = pushButton("Reset layers", [this] {
            document_.edit([](Scene& scene) { scene.figure.looks.clear(); });
        });
        return hbox({use, keep, reset});
    }

    /// For one field of the chosen layer's look. Empty text is Ballast's own.
    QLineEdit* makeFieldBox(const QString& name, std::string_view field) {
        const LookField& own = *std::ranges::find(lookFields(), field, &LookField::id);
        auto* const box = named(new QLineEdit, name);
        boxes_.emplace_back(box, &own);
        whenEdited(box, [this, box, &own] {
            editLook([&](LayerLook& look) {
                const LayerLook before = std::exchange(look, {});
                for (const LookField& other : lookFields()) {
                    const std::string typed = box->text().trimmed().toStdString();
                    if (&other == &own ? !typed.empty() : other.write(before).has_value()) {
                        other.read(&other == &own ? typed : *other.write(before), look);
                    }
                }
            });
            showChosen();
        });
        return box;
    }

    void editLook(const std::function<void(LayerLook&)>& change) {
        tryEdit(document_, [&](Scene& scene) {
            if (!chosenKey().empty()) {
                change(scene.figure.looks[chosenKey()]);
            }
            std::erase_if(scene.figure.looks,
                          [](const auto& entry) { return entry.second == LayerLook(); });
        });
    }

    void listParts(const Page& page) {
        const std::string chosen = chosenKey();
        const bool same =
            std::ranges::equal(parts_, page.parts, {}, &StyledPart::key, &StyledPart::key);
        parts_ = page.parts;
        style_ = page.style;
        const QSignalBlocker quiet(list_);
        if (!same) {
            list_->clear();
            list_->addItems(QStringList(std::ssize(parts_)));
            list_->setCurrentRow(0);
        }
        for (int row = 0; row < list_->count(); ++row) {
            list_->item(row)->setText(nameOfPart(parts_[row]));
            list_->item(row)->setIcon(iconOf(parts_[row].sample, style_));
            if (parts_[row].key == chosen) {
                list_->setCurrentRow(row);
            }
        }
    }

    void showChosen() {
        controls_->setEnabled(!chosenKey().empty());
        if (chosenKey().empty()) {
            return;
        }
        const Mark& sample = parts_[list_->currentRow()].sample;
        const LayerLook look = chosenLook(document_.scene());
        for (const auto& [box, field] : boxes_) {
            if (!box->isModified()) {
                box->setText(qt(field->write(look).value_or("")));
            }
        }
        boxes_.front().first->setPlaceholderText(
            style_.colour({.ink = sample.look.ink, .colour = sample.look.colour}).name());
        boxes_.back().first->setPlaceholderText(setLine(sample.legend, QFont()).flat());
        boxes_.back().first->setEnabled(!sample.legend.isEmpty() && look.name != "");
        hide_->setEnabled(!sample.legend.isEmpty());
        hide_->setChecked(look.name == "");
        marker_->setEnabled(std::holds_alternative<Points>(sample.geometry) ||
                            sample.role == Role::ChartLine);
        marker_->setCurrentIndex(look.marker ? static_cast<int>(*look.marker) + 1 : 0);
    }

    void askForColour() {
        auto* const dialog = new QColorDialog(QColor(boxes_[0].first->placeholderText()), this);
        connect(dialog, &QColorDialog::colorSelected, this, [this](const QColor& colour) {
            editLook([&](LayerLook& look) { look.colour = colour.rgb() & 0xffffff; });
        });
        openOnce(dialog);
    }

    std::string chosenKey() const {
        const int row = list_->currentRow();
        return row >= 0 && row < std::ssize(parts_) ? parts_[row].key : "";
    }

    LayerLook chosenLook(const Scene& scene) const {
        const auto found = scene.figure.looks.find(chosenKey());
        return found == scene.figure.looks.end() ? LayerLook() : found->second;
    }

    Document& document_;
    Banner& banner_;
    ParameterForm* palette_;
    QListWidget* list_;
    std::vector<StyledPart> parts_;
    Style style_;
    QWidget* controls_ = nullptr;
    QComboBox* marker_ = nullptr;
    QPushButton* hide_ = nullptr;
    std::vector<std::pair<QLineEdit*, const LookField*>> boxes_;
};

} // namespace

ExportForm* makeColoursForm(Document& document, Banner& banner) {
    return new ColoursForm(document, banner);
}

} // namespace ballast
