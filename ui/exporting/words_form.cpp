#include "ui/exporting/export_form.h"

#include "ui/exporting/form_parts.h"
#include "ui/figure/model/captions.h"
#include "ui/figure/model/qt_text.h"
#include "ui/look/widgets.h"

#include <QFontComboBox>
#include <QFormLayout>

namespace ballast {
namespace {

class WordsForm : public ExportForm {
public:
    explicit WordsForm(Document& document)
        : document_(document), choices_(makeFigureForm(document)),
          font_(named(new QFontComboBox, "Font")), words_(makeForm(*new QWidget)) {
        font_->setEditable(false);
        font_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(font_, &QComboBox::activated, this, [this] {
            document_.edit(
                [&](Scene& scene) { scene.figure.font = font_->currentText().toStdString(); });
        });
        QFormLayout* const form = makeForm(*this);
        form->addRow(choices_);
        form->addRow("Font", font_);
        form->addRow(words_->parentWidget());
    }

    void refresh(const Scene& scene, const PageDraft::Drawn* /*drawn*/) override {
        const bool ofChart = scene.figure.arguments()[chartKey] != ChartKind::None;
        const bool ofPoints = !ofChart || scene.figure.arguments()[pointsKey];
        choices_->showSettings(
            wordingParameters(), scene.figure.values, {}, [&](const Parameter& parameter) {
                return ofPoints ||
                       (parameter.key != axesKey.name && parameter.key != scoresKey.name);
            });
        font_->setCurrentFont(QFont(qt(scene.figure.font)));
        Boxes wanted{ofPoints ? std::ssize(scene.panels) : 0, 0, 0, ofChart};
        try {
            const FigureGrid grid = ofPoints ? gridOf(scene) : FigureGrid();
            // The methods have their titles.
            const auto countOf = [](const GridSide& side) {
                return side.kind == GridSide::Kind::Data || side.kind == GridSide::Kind::Setting
                           ? side.count
                           : 0;
            };
            wanted.rowHeadings = countOf(grid.rows);
            wanted.columnHeadings = countOf(grid.columns);
        } catch (const InputError&) {
            // The preview says what is wrong with the grid.
            wanted.rowHeadings = wanted.columnHeadings = 0;
        }
        if (std::exchange(boxes_, wanted) != wanted) {
            makeBoxes();
        }
    }

private:
    /// What there are boxes for.
    struct Boxes {
        Index titles = 0;
        Index rowHeadings = 0;
        Index columnHeadings = 0;
        bool ofChart = false;

        bool operator==(const Boxes&) const = default;
    };

    void makeBoxes() {
        clearForm(*words_);
        const auto add = [this](const QString& name, std::string FigureSettings::*field) {
            words_->addRow(name, makeWordsBox(document_, name, field));
        };
        for (Index i = 0; i < boxes_->titles; ++i) {
            const QString name = QString("Title %1").arg(i + 1);
            // A box may hear of a change before it is removed.
            const auto read = [i](const Scene& scene) {
                return i < std::ssize(scene.panels) ? scene.panels[i].title : "";
            };
            QLineEdit* const box =
                makeWordsBox(document_, name, read, [i](Scene& scene, const std::string& text) {
                    scene.panels.at(i).title = text;
                });
            box->setPlaceholderText(titleOf(document_.scene().panels[i].recipe, document_.scene()));
            words_->addRow(name, box);
        }
        addHeadings("Row", boxes_->rowHeadings, &FigureSettings::rowHeadings);
        addHeadings("Column", boxes_->columnHeadings, &FigureSettings::columnHeadings);
        if (boxes_->titles > 0) {
            add("x axis", &FigureSettings::xLabel);
            add("y axis", &FigureSettings::yLabel);
        }
        if (boxes_->ofChart) {
            add("Chart's title", &FigureSettings::chartTitle);
            add("Chart's x axis", &FigureSettings::chartXLabel);
            add("Chart's y axis", &FigureSettings::chartYLabel);
        }
        add("Footnote text", &FigureSettings::footnote);
    }

    void addHeadings(const QString& side, Index count,
                     std::vector<std::string> FigureSettings::*field) {
        for (Index i = 0; i < count; ++i) {
            const QString name = QString("%1 %2").arg(side).arg(i + 1);
            const auto read = [field, i](const Scene& scene) {
                return i < std::ssize(scene.figure.*field) ? (scene.figure.*field)[i] : "";
            };
            const auto write = [field, i](Scene& scene, const std::string& text) {
                std::vector<std::string>& headings = scene.figure.*field;
                headings.resize(std::max(std::ssize(headings), i + 1));
                headings[i] = text;
                while (!headings.empty() && headings.back().empty()) {
                    headings.pop_back();
                }
            };
            words_->addRow(name, makeWordsBox(document_, name, read, write));
        }
    }

    Document& document_;
    ParameterForm* choices_;
    QFontComboBox* font_;
    QFormLayout* words_;
    std::optional<Boxes> boxes_;
};

} // namespace

ExportForm* makeWordsForm(Document& document) {
    return new WordsForm(document);
}

} // namespace ballast
